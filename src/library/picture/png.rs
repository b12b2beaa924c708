//! The same picture as pixels.

use std::io::Write;
use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

use super::Picture;
use super::overlay::Overlay;
use crate::library::budget::{Budget, GaveUp};

/// The fonts are built in, so that a machine with none draws the same numbers.
static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    for font in [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()] {
        fonts.load_font_source(Source::Binary(Arc::new(font)));
    }
    let family = fonts.faces().next().expect("the fonts are valid").families[0].0.clone();
    fonts.set_sans_serif_family(family);
    fonts.into()
});

/// More than a first try allows, since even a small picture takes several milliseconds.
const SETTING_UP: usize = 100_000;
/// Enough that the budget is polled after each batch.
const A_BATCH: usize = 10_000;

impl Picture {
    pub(crate) fn paint(&self, pixels: u32, budget: &Budget) -> Result<Vec<u8>, GaveUp> {
        budget.spend(SETTING_UP)?;
        let options = Options::default();
        let font = FontdbResolver::new(|| FONTS.clone());
        let resolvers = Resolvers { font: &font, ..Resolvers::default() };
        let parse = |batch: &str| {
            Tree::from_str(&format!("{}{batch}</svg>", self.opening), &options, &resolvers)
                .expect("the drawing is valid SVG")
        };
        let size = parse("").size();
        let scale = pixels as f32 / size.width().max(size.height());
        let scaled = |side: f32| ((side * scale).round() as u32).clamp(1, pixels);
        let width = scaled(size.width());
        let height = scaled(size.height());
        let mut pixmap = Pixmap::new(width, height).expect("neither side is 0");
        pixmap.fill(Color::WHITE);
        for batch in self.overlays.iter().flat_map(Overlay::batches) {
            resvg::render(
                &parse(&batch),
                Transform::from_scale(scale, scale),
                &mut pixmap.as_mut(),
            );
            budget.spend(A_BATCH)?;
        }
        encode(&pixmap, budget)
    }
}

/// Row by row, so that it can be stopped and needs no copy. The pixels are opaque, so they are the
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
