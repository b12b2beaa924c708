//! A picture as a reply.

use super::Document;
use crate::library::budget::Budget;
use crate::library::{DrawOptions, Error, Picture};

pub const PNG: &str = "image/png";

#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    pub options: DrawOptions,
    /// The longer side of a PNG. With none, the picture is an SVG.
    pub pixels: Option<u32>,
}

impl Canvas {
    #[cfg_attr(not(feature = "png"), allow(unused_variables))]
    pub fn document(&self, picture: &Picture, budget: &Budget) -> Result<Document, Error> {
        match self.pixels {
            None => Ok(Document::whole("image/svg+xml", picture.svg().into())),
            #[cfg(feature = "png")]
            Some(pixels) => Ok(Document::whole(PNG, picture.png(pixels, budget)?)),
            #[cfg(not(feature = "png"))]
            Some(_) => Err(crate::Invalid::new("This build has no png feature. Ask for svg.")
                .at("format")
                .into()),
        }
    }
}
