//! One layer of a picture, split into batches so that painting a PNG can check the budget between them.

use crate::library::budget::{Budget, GaveUp};

/// The bytes of SVG in a batch: a few hundred lines or a few dozen numbers, which take milliseconds to
/// paint.
const BATCH_BYTES: usize = 4096;

/// A layer of independent SVG items, in batches, between opening and closing markup that they share.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    opening: String,
    batches: Vec<String>,
    closing: &'static str,
}

impl Overlay {
    /// Makes a layer of one batch, for SVG that is quick to paint however large the board is.
    pub fn whole(svg: String) -> Self {
        Self { batches: if svg.is_empty() { Vec::new() } else { vec![svg] }, ..Self::default() }
    }

    pub fn of(
        opening: String,
        items: impl Iterator<Item = String>,
        closing: &'static str,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let mut batches = Vec::<String>::new();
        for item in items {
            budget.spend(1 + item.len() / 8)?;
            match batches.last_mut() {
                Some(batch) if batch.len() < BATCH_BYTES => *batch += &item,
                _ => batches.push(item),
            }
        }
        Ok(Self { opening, batches, closing })
    }

    /// Makes a layer of lines in one style. Each item is SVG path data.
    pub fn strokes(
        id: &str,
        colour: &str,
        style: &str,
        items: impl Iterator<Item = String>,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        Self::of(stroke_opening(id, colour, style), items, STROKE_CLOSING, budget)
    }

    pub fn is_empty(&self) -> bool {
        self.batches.is_empty()
    }

    pub fn write(&self, svg: &mut String) {
        *svg += &self.opening;
        svg.extend(self.batches.iter().map(String::as_str));
        *svg += self.closing;
    }

    /// Returns each batch wrapped in the opening and closing markup, so that it can be painted alone.
    #[cfg(feature = "png")]
    pub fn batches(&self) -> impl Iterator<Item = String> {
        self.batches.iter().map(|batch| format!("{}{batch}{}", self.opening, self.closing))
    }
}

const STROKE_CLOSING: &str = r#""/></g>"#;

fn stroke_opening(id: &str, colour: &str, style: &str) -> String {
    format!(
        r#"<g id="{id}" fill="none" stroke="{colour}" stroke-linecap="round" {style}><path d=""#
    )
}

/// Returns the SVG that draws the path `data` in one style, or an empty string if `data` is empty.
pub fn strokes(id: &str, colour: &str, style: &str, data: &str) -> String {
    if data.is_empty() {
        String::new()
    } else {
        stroke_opening(id, colour, style) + data + STROKE_CLOSING
    }
}
