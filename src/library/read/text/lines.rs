//! Cuts text into lines.

use std::borrow::Cow;
use std::ops::Range;

use anstyle_parse::{DefaultCharAccumulator, Parser, Perform};

/// Iterates over every line, with its number from 1.
pub fn all_lines(text: &str) -> impl Iterator<Item = (u32, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}'])))
}

/// Iterates over the lines that hold anything, each with its number from 1. A line of tabs is kept, since
/// they may be empty cells. A Markdown fence is not.
pub fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> + Clone {
    all_lines(text).filter(|(_, line)| !is_void(line))
}

/// Whether a line is blank or only a Markdown fence.
pub fn is_void(line: &str) -> bool {
    let line = line.trim_matches(' ');
    match line.strip_prefix("```") {
        Some(language) => language.chars().all(|c| c.is_alphabetic() || "` ".contains(c)),
        None => line.is_empty() || line == "~~~",
    }
}

/// Returns the byte at which `part`, a slice of `text`, begins.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Counts the line breaks in a text.
pub fn line_breaks(text: &str) -> u32 {
    let Some((count, last)) = all_lines(text).last() else { return 0 };
    count - u32::from(offset(text, last) + last.len() == text.len())
}

/// Iterates over the byte ranges of the bracketed lists that have no other inside them, brackets included.
/// These may be a table's rows, as in `[[1, 2], [3, 4]]`.
pub fn innermost_lists(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut opening = None;
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        if b"[({".contains(&byte) {
            opening = Some(at);
        }
        opening.take_if(|_| b"])}".contains(&byte)).map(|begin| begin..at + 1)
    })
}

/// Splits rows wherever they are further apart than the nearest two, as at an extra blank line. Rows on
/// lines 1, 3, 5, 8 and 10 make two groups.
pub fn group_by_spacing<T>(
    rows: &[T],
    line: impl Fn(&T) -> u32 + Copy,
) -> impl Iterator<Item = &[T]> {
    let least = rows.array_windows().map(|[a, b]| line(b) - line(a)).min().unwrap_or(1);
    rows.chunk_by(move |a, b| line(b) - line(a) <= least)
}

/// Removes a terminal's codes for colours and the cursor.
pub fn without_colours(text: &str) -> Cow<'_, str> {
    struct Shown(String);

    impl Perform for Shown {
        fn print(&mut self, c: char) {
            self.0.push(c);
        }

        /// Keeps line breaks and tabs, which the parser reports as controls.
        fn execute(&mut self, control: u8) {
            self.0.push(control.into());
        }
    }

    if !text.contains('\x1b') {
        return text.into();
    }
    let mut parser = Parser::<DefaultCharAccumulator>::new();
    let mut shown = Shown(String::with_capacity(text.len()));
    for byte in text.bytes() {
        parser.advance(&mut shown, byte);
    }
    shown.0.into()
}
