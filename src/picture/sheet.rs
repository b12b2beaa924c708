//! The paper and the board on it: squares, holes and coordinates.

use super::layer::strokes;
use super::{CELL, Scene, Theme, digits, marks};
use crate::board::{Size, Window, file_name};

/// Viewers take no picture with a side over 32,767 pixels. This leaves room for the margins.
const MAX_PIXELS: f64 = 32_000.0;
/// A character's width, as a share of the font's size.
const CHARACTER: f64 = 0.65;

/// The picture's measures. The window's top left corner is the origin.
pub struct Sheet<'a> {
    scene: &'a Scene<'a>,
    theme: Theme,
    size: Size,
    window: Window,
    pixels_a_unit: f64,
    /// The size of the coordinates, which is the same on the screen whatever the board's.
    pub font: f64,
}

impl<'a> Sheet<'a> {
    pub fn new(scene: &'a Scene, theme: Theme) -> Self {
        let (size, window) = (scene.puzzle.size(), scene.window);
        let (least, longest) =
            (if scene.is_numbered() { 32 } else { 5 }, window.width.max(window.height));
        let pixels = ((1000 / longest).clamp(least, 56) as f64).min(MAX_PIXELS / longest as f64);
        let pixels_a_unit = pixels / CELL as f64;
        Self { scene, theme, size, window, pixels_a_unit, font: (13.0 / pixels_a_unit).round() }
    }

    pub fn opening(&self) -> String {
        let Self { size, window, pixels_a_unit, font, .. } = *self;
        let left = (font * (1.0 + CHARACTER * digits(size.rank(window.y) as u64) as f64)).ceil();
        let width = left + (window.width * CELL) as f64 + 2.0 * font;
        let height = (window.height * CELL) as f64 + 3.0 * font;
        let [across, down] = [width, height].map(|units| (units * pixels_a_unit).round());
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{across}" height="{down}" viewBox="-{left} -{font} {width} {height}" font-family="Helvetica,Arial,sans-serif" text-anchor="middle">"#
        )
    }

    /// The squares: chequered on a screen, and ruled for print or to be filled in.
    pub fn board(&self) -> String {
        let Self { scene, theme, size, window, .. } = *self;
        let (width, height) = (window.width * CELL, window.height * CELL);
        let mut board = format!(
            r##"<rect width="{width}" height="{height}" fill="{}"/>"##,
            if theme == Theme::Print { "#fff" } else { "#faf6ec" }
        );
        if theme == Theme::Screen {
            // Each line of squares along the longer side is one dashed stroke.
            let first = i64::from(!size.is_dark(window.corners()[0]));
            let dashes = (0..window.width.min(window.height)).map(|line| {
                match ((line + first) % 2 * CELL, line * CELL + CELL / 2) {
                    (from, at) if width >= height => format!("M{from} {at}H{width}"),
                    (from, at) => format!("M{at} {from}V{height}"),
                }
            });
            board += &format!(
                r##"<g stroke="#e9e0cc" stroke-width="{CELL}" stroke-dasharray="{CELL}"><path d="{}"/></g>"##,
                String::from_iter(dashes)
            );
        }
        if (theme == Theme::Print || scene.span.is_none()) && scene.is_numbered() {
            let columns = (1..window.width).map(|x| format!("M{} 0v{height}", x * CELL));
            let rules: String = columns
                .chain((1..window.height).map(|y| format!("M0 {}h{width}", y * CELL)))
                .collect();
            let thickness = if scene.span.is_none() {
                r#"stroke-width=".35""#
            } else {
                r#"stroke-width=".15""#
            };
            board += &strokes("rules", theme.ink(), thickness, &rules);
        }
        board + &marks::holes(scene, theme)
    }

    /// White paper, which hides the moves that leave the window; the border; and the coordinates.
    /// The border is dashed where the board wraps.
    pub fn margin(&self) -> String {
        let Self { scene, theme, window, font, .. } = *self;
        let (width, height, ink, wrap) =
            (window.width * CELL, window.height * CELL, theme.ink(), scene.puzzle.board.wrap());
        let (far, thickness) = (8.0 * font, font / if scene.span.is_none() { 5.0 } else { 10.0 });
        let border = |id, wraps, data: String| {
            let dashes = if wraps {
                format!(r#" stroke-dasharray="{:.1} {:.1}""#, font / 2.0, font / 1.5)
            } else {
                String::new()
            };
            strokes(id, ink, &format!(r#"stroke-width="{thickness:.1}"{dashes}"#), &data)
        };
        format!(
            r##"<path d="M-{far} -{far}H{}V{}H-{far}zM0 0v{height}h{width}V0z" fill="#fff"/>{}{}<g fill="{ink}" font-size="{font}">{}<g text-anchor="end">{}</g></g>"##,
            width as f64 + far,
            height as f64 + far,
            border("sides", wrap.x, format!("M0 0v{height}M{width} 0v{height}")),
            border("ends", wrap.y, format!("M0 0h{width}M0 {height}h{width}")),
            self.files(),
            self.ranks(),
        )
    }

    fn files(&self) -> String {
        let Self { window, font, .. } = *self;
        let letters = file_name(window.x + window.width - 1).len() as f64;
        let y = (window.height * CELL) as f64 + 1.3 * font;
        let label = |i| {
            let (x, name) = (i * CELL + CELL / 2, file_name(window.x + i));
            format!(r#"<text x="{x}" y="{y:.1}">{name}</text>"#)
        };
        spaced(window.width, font * (1.0 + CHARACTER * letters)).map(label).collect()
    }

    fn ranks(&self) -> String {
        let Self { size, window, font, .. } = *self;
        let label = |from_bottom| {
            let i = window.height - 1 - from_bottom;
            let (y, rank) = ((i * CELL + CELL / 2) as f64 + 0.35 * font, size.rank(window.y + i));
            format!(r#"<text x="-{}" y="{y:.1}">{rank}</text>"#, font / 2.0)
        };
        spaced(window.height, 1.6 * font).map(label).collect()
    }
}

/// The lines to label when each label needs so much room. A long strip gets 1,000 at most.
fn spaced(lines: i64, room: f64) -> impl Iterator<Item = i64> {
    let stride = (room / CELL as f64).max(lines as f64 / 1000.0).ceil();
    (0..lines).step_by(stride as usize)
}
