//! The paper and the board on it: squares, holes and coordinates.

use super::overlay::strokes;
use super::{CELL, Scene, Theme, digits, marks};
use crate::library::board::{Square, file_name};

/// The most pixels along the board's side. Viewers reject a side over 32,767, and the margins need room.
const MAX_PIXELS: f64 = 32_000.0;
/// A character's width, as a share of the font's size.
const CHARACTER: f64 = 0.65;
/// The pixels along the board's longer side, unless that makes its squares too small or too large.
const BOARD_PIXELS: i64 = 1000;
const MAX_SQUARE_PIXELS: i64 = 56;
const MIN_SQUARE_PIXELS: i64 = 5;
const MIN_NUMBERED_SQUARE_PIXELS: i64 = 32;
const FONT_PIXELS: f64 = 13.0;
/// The most coordinates along one side of a long strip.
const MAX_LABELS: f64 = 1000.0;

/// The picture's dimensions, and the drawing of its board. The window's top left corner is the origin.
pub struct Sheet<'a> {
    scene: &'a Scene<'a>,
    theme: Theme,
    /// The window's sides, in the picture's units.
    width: i64,
    height: i64,
    pixels_a_unit: f64,
    /// The font size of the coordinates, in the picture's units. It is about `FONT_PIXELS` on any board.
    pub font: f64,
}

/// The whole picture, with its margins.
struct Paper {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

impl<'a> Sheet<'a> {
    pub fn new(scene: &'a Scene, theme: Theme) -> Self {
        let window = scene.window;
        let longer_side = window.width.max(window.height);
        let least =
            if scene.has_large_squares() { MIN_NUMBERED_SQUARE_PIXELS } else { MIN_SQUARE_PIXELS };
        let wanted = (BOARD_PIXELS / longer_side).clamp(least, MAX_SQUARE_PIXELS);
        let square_pixels = (wanted as f64).min(MAX_PIXELS / longer_side as f64);
        let pixels_a_unit = square_pixels / CELL as f64;
        Self {
            scene,
            theme,
            width: window.width * CELL,
            height: window.height * CELL,
            pixels_a_unit,
            font: (FONT_PIXELS / pixels_a_unit).round(),
        }
    }

    /// Returns the picture's opening `<svg>` tag.
    pub fn opening(&self) -> String {
        let Paper { x, y, width, height } = self.paper();
        let across = (width * self.pixels_a_unit).round();
        let down = (height * self.pixels_a_unit).round();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{across}" height="{down}" viewBox="{x} {y} {width} {height}" font-family="Helvetica,Arial,sans-serif" text-anchor="middle">"#
        )
    }

    /// Returns the opening tag of an inner `<svg>`, whose only effect is to hide what is off the paper.
    pub fn clip(&self) -> String {
        let Paper { x, y, width, height } = self.paper();
        format!(
            r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}">"#
        )
    }

    /// Returns the picture's bounds, enlarged to include a faulty move off the board.
    fn paper(&self) -> Paper {
        let paper = self.paper_of_window();
        let Some(square) = self.scene.landing_off_board() else { return paper };
        let centre = self.scene.centre(square);
        let reach = self.font.max(CELL as f64 / 2.0) * 1.2;
        let x = paper.x.min((centre.x as f64 - reach).floor());
        let y = paper.y.min((centre.y as f64 - reach).floor());
        let right = (paper.x + paper.width).max((centre.x as f64 + reach).ceil());
        let bottom = (paper.y + paper.height).max((centre.y as f64 + reach).ceil());
        Paper { x, y, width: right - x, height: bottom - y }
    }

    /// Returns the window's bounds plus a margin of one font size, and more for the ranks and files if
    /// shown.
    fn paper_of_window(&self) -> Paper {
        let font = self.font;
        let width = self.width as f64;
        let height = self.height as f64;
        if !self.scene.shows_coordinates() {
            return Paper {
                x: -font,
                y: -font,
                width: width + 2.0 * font,
                height: height + 2.0 * font,
            };
        }
        let top_rank = self.scene.puzzle.size().rank(self.scene.window.y);
        let left = (font * (1.0 + CHARACTER * digits(top_rank as u64) as f64)).ceil();
        Paper { x: -left, y: -font, width: left + width + 2.0 * font, height: height + 3.0 * font }
    }

    /// Draws the squares and holes: chequered for the screen, and with grid lines for print or for
    /// filling in.
    pub fn board(&self) -> String {
        let Self { scene, theme, width, height, .. } = *self;
        let fill = if theme == Theme::Print { "#fff" } else { "#faf6ec" };
        let mut board = format!(r#"<rect width="{width}" height="{height}" fill="{fill}"/>"#);
        if theme == Theme::Screen {
            board += &self.dark_squares();
        }
        if (theme == Theme::Print || !scene.shows_path()) && scene.has_large_squares() {
            board += &self.rules();
        }
        board + &marks::holes(scene, theme)
    }

    /// Draws the dark squares. Each row or column along the longer side is one dashed stroke, to keep
    /// the SVG small.
    fn dark_squares(&self) -> String {
        let Self { scene, width, height, .. } = *self;
        let window = scene.window;
        let begins_dark = scene.puzzle.size().is_dark(Square::new(window.x, window.y));
        let mut data = String::new();
        for line in 0..window.width.min(window.height) {
            let first_dark = if begins_dark == (line % 2 == 0) { 0 } else { CELL };
            let middle = line * CELL + CELL / 2;
            data += &if width >= height {
                format!("M{first_dark} {middle}H{width}")
            } else {
                format!("M{middle} {first_dark}V{height}")
            };
        }
        format!(
            r##"<g stroke="#e9e0cc" stroke-width="{CELL}" stroke-dasharray="{CELL}"><path d="{data}"/></g>"##
        )
    }

    /// Draws the grid lines, thinner under a path.
    fn rules(&self) -> String {
        let Self { scene, width, height, .. } = *self;
        let mut data = String::new();
        for x in 1..scene.window.width {
            data += &format!("M{} 0v{height}", x * CELL);
        }
        for y in 1..scene.window.height {
            data += &format!("M0 {}h{width}", y * CELL);
        }
        let thickness = if scene.shows_path() { ".15" } else { ".35" };
        strokes("rules", self.theme.ink(), &format!(r#"stroke-width="{thickness}""#), &data)
    }

    /// Draws what surrounds the squares: the white margin, the border and the coordinates.
    pub fn margin(&self) -> String {
        let Self { scene, theme, width, height, font, .. } = *self;
        let wrap = scene.puzzle.board.wrap();
        let sides = self.border("sides", wrap.x, &format!("M0 0v{height}M{width} 0v{height}"));
        let ends = self.border("ends", wrap.y, &format!("M0 0h{width}M0 {height}h{width}"));
        let margin = self.white_frame() + &sides + &ends;
        if !scene.shows_coordinates() {
            return margin;
        }
        let coordinates = format!(
            r#"<g fill="{}" font-size="{font}">{}<g text-anchor="end">{}</g></g>"#,
            theme.ink(),
            self.files(),
            self.ranks(),
        );
        margin + &coordinates
    }

    /// Paints the margin white, to hide the moves that leave the window.
    fn white_frame(&self) -> String {
        let Self { width, height, .. } = *self;
        let Paper { x, y, width: across, height: down } = self.paper();
        format!(
            r##"<path d="M{x} {y}h{across}v{down}H{x}zM0 0v{height}h{width}V0z" fill="#fff"/>"##
        )
    }

    /// Draws two opposite edges of the board, dashed if they are joined.
    fn border(&self, id: &str, is_wrapped: bool, data: &str) -> String {
        let font = self.font;
        let thickness = if self.scene.shows_path() { font / 10.0 } else { font / 5.0 };
        let mut style = format!(r#"stroke-width="{thickness:.1}""#);
        if is_wrapped {
            style += &format!(r#" stroke-dasharray="{:.1} {:.1}""#, font / 2.0, font / 1.5);
        }
        strokes(id, self.theme.ink(), &style, data)
    }

    fn files(&self) -> String {
        let window = self.scene.window;
        let letters = file_name(window.x + window.width - 1).len() as f64;
        let y = self.height as f64 + 1.3 * self.font;
        let label = |column| {
            let x = column * CELL + CELL / 2;
            format!(r#"<text x="{x}" y="{y:.1}">{}</text>"#, file_name(window.x + column))
        };
        spaced(window.width, self.font * (1.0 + CHARACTER * letters)).map(label).collect()
    }

    fn ranks(&self) -> String {
        let window = self.scene.window;
        let label = |from_bottom| {
            let row = window.height - 1 - from_bottom;
            let y = (row * CELL + CELL / 2) as f64 + 0.35 * self.font;
            let rank = self.scene.puzzle.size().rank(window.y + row);
            format!(r#"<text x="-{}" y="{y:.1}">{rank}</text>"#, self.font / 2.0)
        };
        spaced(window.height, 1.6 * self.font).map(label).collect()
    }
}

/// Returns which of `lines` rows or columns to label, when each label needs `room` of the picture's units.
fn spaced(lines: i64, room: f64) -> impl Iterator<Item = i64> {
    let stride = (room / CELL as f64).max(lines as f64 / MAX_LABELS).ceil();
    (0..lines).step_by(stride as usize)
}
