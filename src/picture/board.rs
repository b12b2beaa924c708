//! The paper and the board on it: squares, holes and coordinates.

use super::digits;
use crate::board::{Size, Window, file_name};

/// A square's side in the picture's units. It is even, so that centres are whole numbers.
pub const CELL: i64 = 20;

const LIGHT: &str = "#faf6ec";
const DARK: &str = "#e3d9c3";
const INK: &str = "#4a463f";
/// A character's width, as a share of the font's size.
const CHARACTER: f64 = 0.65;

/// The picture's measures. The window's top left corner is the origin.
pub struct Sheet {
    size: Size,
    window: Window,
    pixels_a_unit: f64,
    /// The size of the coordinates, which is the same on the screen whatever the board's.
    pub font: f64,
}

impl Sheet {
    pub fn new(size: Size, window: Window, numbered: bool) -> Self {
        let least = if numbered { 32 } else { 5 };
        let pixels = (1000 / window.width.max(window.height)).clamp(least, 56);
        let pixels_a_unit = pixels as f64 / CELL as f64;
        Self { size, window, pixels_a_unit, font: (13.0 / pixels_a_unit).round() }
    }

    pub fn opening(&self) -> String {
        let Self { size, window, pixels_a_unit, font } = *self;
        let left = (font * (1.0 + CHARACTER * digits(size.rank(window.y) as u64) as f64)).ceil();
        let width = left + (window.width * CELL) as f64 + 2.0 * font;
        let height = (window.height * CELL) as f64 + 3.0 * font;
        let [across, down] = [width, height].map(|units| (units * pixels_a_unit).round());
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{across}" height="{down}" viewBox="-{left} -{font} {width} {height}" font-family="Helvetica,Arial,sans-serif" text-anchor="middle">"#
        )
    }

    /// `steps` has 0 for each blocked square of the window.
    pub fn board(&self, steps: &[u64]) -> String {
        let Self { size, window, font, .. } = *self;
        let (width, height, pair) = (window.width * CELL, window.height * CELL, 2 * CELL);
        let (corner, other) =
            if size.is_dark(window.corners()[0]) { (DARK, LIGHT) } else { (LIGHT, DARK) };
        let square = format!("h{CELL}v{CELL}h-{CELL}z");
        let blocked = window.size().whole().squares().zip(steps).filter(|&(_, &step)| step == 0);
        let holes: String =
            blocked.map(|(at, _)| format!("M{} {}{square}", at.x * CELL, at.y * CELL)).collect();
        format!(
            r##"<rect x="-50%" y="-50%" width="200%" height="200%" fill="#fff"/>
<pattern id="squares" width="{pair}" height="{pair}" patternUnits="userSpaceOnUse"><path d="M0 0{square}m{CELL} {CELL}{square}" fill="{corner}"/></pattern>
<pattern id="holes" width="3" height="3" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M0 0h3v3H0z" fill="#b9b6b0"/><path d="M0 0h1v3H0z" fill="#8a8780"/></pattern>
<rect width="{width}" height="{height}" fill="{other}"/>
<rect width="{width}" height="{height}" fill="url(#squares)"/>
<path d="M0 0{holes}" fill="url(#holes)"/>
<rect width="{width}" height="{height}" fill="none" stroke="{INK}" stroke-width="{:.1}"/>
<g fill="{INK}" font-size="{font}">{}<g text-anchor="end">{}</g></g>"##,
            font / 12.0,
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
