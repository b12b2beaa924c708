//! Paints a picture as a PNG.

use std::io::Write;

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::outlines::without_text;
use super::overlay::Overlay;
use super::{Line, Picture};
use crate::library::budget::{Budget, GaveUp};

/// The work of starting to paint. It is more than the service's first try allows, since even a small
/// picture takes several milliseconds.
const SETTING_UP: usize = 100_000;
/// The work of painting one batch. It is enough to have the budget polled after each.
const A_BATCH: usize = 10_000;

impl Picture {
    pub(crate) fn paint(&self, pixels: u32, budget: &Budget) -> Result<Vec<u8>, GaveUp> {
        paint(&self.opening, self.overlays.iter().flat_map(Overlay::batches), pixels, budget)
    }
}

impl Line {
    pub(crate) fn paint(&self, pixels: u32, budget: &Budget) -> Result<Vec<u8>, GaveUp> {
        paint(&self.opening(), self.batches(), pixels, budget)
    }
}

/// Paints each batch of shapes as if it stood alone after the `opening` tag of an SVG.
fn paint(
    opening: &str,
    batches: impl Iterator<Item = String>,
    pixels: u32,
    budget: &Budget,
) -> Result<Vec<u8>, GaveUp> {
    budget.spend(SETTING_UP)?;
    let parse = |batch: &str| {
        let svg = without_text(&format!("{opening}{batch}</svg>"));
        Tree::from_str(&svg, &Options::default(), &Resolvers::default())
            .expect("the drawing is valid SVG")
    };
    let size = parse("").size();
    let scale = pixels as f32 / size.width().max(size.height());
    let scaled = |side: f32| ((side * scale).round() as u32).clamp(1, pixels);
    let width = scaled(size.width());
    let height = scaled(size.height());
    let mut pixmap = Pixmap::new(width, height).expect("neither side is 0");
    pixmap.fill(Color::WHITE);
    for batch in batches {
        resvg::render(&parse(&batch), Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        budget.spend(A_BATCH)?;
    }
    encode(&pixmap, budget)
}

/// Encodes row by row, so that it can be stopped and needs no copy.
/// The pixels are opaque, so they are the
/// same whether or not their colours are multiplied by their alpha.
fn encode(pixmap: &Pixmap, budget: &Budget) -> Result<Vec<u8>, GaveUp> {
    const INFALLIBLE: &str = "a Vec takes any bytes";
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().expect(INFALLIBLE);
    let mut rows = writer.stream_writer().expect(INFALLIBLE);
    for row in pixmap.data().chunks(4 * pixmap.width() as usize) {
        budget.spend(pixmap.width() as usize)?;
        rows.write_all(row).expect(INFALLIBLE);
    }
    rows.finish().expect(INFALLIBLE);
    writer.finish().expect(INFALLIBLE);
    Ok(bytes)
}
