//! The same picture as pixels.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

use super::Picture;
use crate::budget::{Budget, GaveUp};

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

impl Picture {
    pub(crate) fn paint(&self, pixels: u32, budget: &Budget) -> Result<Vec<u8>, GaveUp> {
        let (options, font) = (Options::default(), FontdbResolver::new(|| FONTS.clone()));
        let resolvers = Resolvers { font: &font, ..Resolvers::default() };
        let parse = |layer| {
            Tree::from_str(&format!("{}{layer}</svg>", self.opening), &options, &resolvers)
                .expect("the drawing is valid SVG")
        };
        let work = 100_000 + (pixels * pixels) as usize / 8;
        budget.spend(work)?;
        let size = parse("").size();
        let scale = pixels as f32 / size.width().max(size.height());
        let [width, height] = [size.width(), size.height()]
            .map(|side| ((side * scale).round() as u32).clamp(1, pixels));
        let mut pixmap = Pixmap::new(width, height).expect("neither side is 0");
        pixmap.fill(Color::WHITE);
        for layer in &self.layers {
            resvg::render(&parse(layer), Transform::from_scale(scale, scale), &mut pixmap.as_mut());
            budget.spend(work)?;
        }
        Ok(pixmap.encode_png().expect("a Vec takes any bytes"))
    }
}
