//! A reply as a sequence of small fragments, each written only when it is to be sent.

use std::iter::{self, Peekable};
use std::ops::Range;

use crate::library::board::Window;

/// Writes a bounded part of a document, when its turn comes.
pub type Fragment = Box<dyn FnOnce(&mut Vec<u8>) + Send>;
pub type Fragments = Box<dyn Iterator<Item = Fragment> + Send>;

/// A chunk is sent once it has this many bytes.
const CHUNK_BYTES: usize = 128 << 10;
/// The most items of a list in one fragment, which makes about one chunk.
const LIST_FRAGMENT: u64 = 4096;
/// The most squares of a board in one fragment, which makes about one chunk.
const BOARD_FRAGMENT: i64 = 16_384;

/// An iterator of chunks. Each is written when it is asked for, so a slow reader holds no thread.
pub struct Document {
    pub media_type: &'static str,
    /// The memory that it holds until it has been read.
    pub bytes_held: usize,
    /// Whether it says that something is wrong, which a command's exit status shows.
    pub says_no: bool,
    /// The capacity that the last chunk needed. The next starts with as much, and so need not grow.
    room: usize,
    fragments: Peekable<Fragments>,
}

impl Document {
    pub fn new(
        media_type: &'static str,
        bytes_held: usize,
        fragments: impl Iterator<Item = Fragment> + Send + 'static,
    ) -> Self {
        Self {
            media_type,
            bytes_held,
            says_no: false,
            room: 0,
            fragments: (Box::new(fragments) as Fragments).peekable(),
        }
    }

    pub fn whole(media_type: &'static str, bytes: Vec<u8>) -> Self {
        Self::new(media_type, bytes.len(), iter::once(fragment(|out| *out = bytes)))
    }

    pub fn followed_by(self, text: String) -> Self {
        Self::new(self.media_type, self.bytes_held, self.fragments.chain(string(text)))
    }

    pub fn saying_no(self, says_no: bool) -> Self {
        Self { says_no, ..self }
    }

    pub fn is_finished(&mut self) -> bool {
        self.fragments.peek().is_none()
    }
}

impl Iterator for Document {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        self.fragments.peek()?;
        let mut chunk = Vec::with_capacity(self.room);
        while chunk.len() < CHUNK_BYTES
            && let Some(fragment) = self.fragments.next()
        {
            fragment(&mut chunk);
        }
        self.room = chunk.capacity();
        Some(chunk)
    }
}

pub fn fragment(write: impl FnOnce(&mut Vec<u8>) + Send + 'static) -> Fragment {
    Box::new(write)
}

pub fn text(text: &'static str) -> iter::Once<Fragment> {
    iter::once(fragment(|out| out.extend(text.as_bytes())))
}

pub fn string(text: String) -> iter::Once<Fragment> {
    iter::once(fragment(move |out| out.extend(text.as_bytes())))
}

/// Cuts a list into stretches of one fragment each.
pub fn stretches(Range { start, end }: Range<u64>) -> impl Iterator<Item = Range<u64>> {
    (start..end)
        .step_by(LIST_FRAGMENT as usize)
        .map(move |from| from..end.min(from + LIST_FRAGMENT))
}

/// Cuts a window into tiles of one fragment each, in reading order: several whole rows, which share
/// the cost of finding their squares, or part of one very long row.
pub fn tiles(window: Window) -> impl Iterator<Item = Window> {
    let width = window.width.min(BOARD_FRAGMENT);
    let height = (BOARD_FRAGMENT / window.width).max(1);
    let tile = move |x, y| window.overlap(Window { x, y, width, height });
    let row = move |y| (window.x..).step_by(width as usize).map_while(move |x| tile(x, y));
    (window.y..window.y + window.height).step_by(height as usize).flat_map(row)
}
