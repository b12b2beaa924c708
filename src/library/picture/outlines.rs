//! Replaces a drawing's text by the outlines of its glyphs.
//!
//! The text is only digits and letters, set side by side. resvg's own text shaping would add a quarter to
//! the time of a build.

use std::fmt::Write;
use std::sync::LazyLock;

use roxmltree::{Document, Node};
use ttf_parser::{Face, OutlineBuilder};

/// The fonts are built in, so that a machine with none draws the same numbers.
static REGULAR: LazyLock<Face> = LazyLock::new(|| face(dejavu::sans_condensed::regular()));
static BOLD: LazyLock<Face> = LazyLock::new(|| face(dejavu::sans_condensed::bold()));

fn face(file: &'static [u8]) -> Face<'static> {
    Face::parse(file, 0).expect("the fonts are valid")
}

/// Returns the SVG document with a `<path>` in place of each `<text>`.
pub fn without_text(svg: &str) -> String {
    let document = Document::parse(svg).expect("the drawing is valid SVG");
    let mut outlined = String::new();
    let mut copied = 0;
    for text in document.descendants().filter(|node| node.has_tag_name("text")) {
        outlined += &svg[copied..text.range().start];
        outlined += &path(text);
        copied = text.range().end;
    }
    outlined + &svg[copied..]
}

fn path(text: Node) -> String {
    let inherited = |name| text.ancestors().find_map(|node| node.attribute(name));
    let number =
        |value: Option<&str>| value.and_then(|value| value.parse().ok()).unwrap_or(0.0_f32);
    let face = if number(inherited("font-weight")) >= 600.0 { &*BOLD } else { &*REGULAR };

    let mut pen = Pen::default();
    for glyph in text.text().unwrap_or_default().chars().filter_map(|c| face.glyph_index(c)) {
        face.outline_glyph(glyph, &mut pen);
        pen.left += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
    }

    let scale = number(inherited("font-size")) / f32::from(face.units_per_em());
    let width = scale * pen.left;
    let shift = if inherited("text-anchor") == Some("end") { width } else { width / 2.0 };
    let x = number(text.attribute("x")) - shift;
    let y = number(text.attribute("y"));
    let fill = inherited("fill").unwrap_or("#000");
    // A font's y runs upwards.
    format!(
        r#"<path fill="{fill}" transform="translate({x} {y})scale({scale} -{scale})" d="{}"/>"#,
        pen.data
    )
}

/// Writes glyphs as a path's data, in the font's units.
#[derive(Default)]
struct Pen {
    data: String,
    /// Where the current glyph begins.
    left: f32,
}

impl Pen {
    fn write(&mut self, command: char, points: &[(f32, f32)]) {
        self.data.push(command);
        for (x, y) in points {
            _ = write!(self.data, "{} {y} ", self.left + x);
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.write('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.write('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.write('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.write('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.write('Z', &[]);
    }
}
