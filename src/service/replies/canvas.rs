//! A picture as a reply.

use super::Document;
use super::document::string;
use crate::library::budget::Budget;
use crate::library::{DrawOptions, Error, Line, Picture};

pub const PNG: &str = "image/png";
const SVG: &str = "image/svg+xml";

#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    pub options: DrawOptions,
    /// Whether only the path is wanted, as one line. The options are then of no use.
    pub is_line: bool,
    /// The longer side of a PNG. With none, the picture is an SVG.
    pub pixels: Option<u32>,
}

#[cfg_attr(not(feature = "png"), allow(unused_variables))]
impl Canvas {
    pub fn document(&self, picture: &Picture, budget: &Budget) -> Result<Document, Error> {
        match self.pixels {
            #[cfg(feature = "png")]
            Some(pixels) => Ok(Document::whole(PNG, picture.png(pixels, budget)?)),
            _ => Ok(Document::whole(SVG, picture.svg().into())),
        }
    }

    pub fn line_document(&self, line: Line, budget: &Budget) -> Result<Document, Error> {
        match self.pixels {
            #[cfg(feature = "png")]
            Some(pixels) => Ok(Document::whole(PNG, line.png(pixels, budget)?)),
            _ => Ok(Document::new(SVG, line.bytes(), line.svg_pieces().flat_map(string))),
        }
    }
}
