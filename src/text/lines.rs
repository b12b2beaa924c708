//! Cuts text into lines.

use std::borrow::Cow;

use anstyle_parse::{DefaultCharAccumulator, Parser, Perform};

/// The lines that hold anything, each with its number from 1. Tabs do, since they may be empty cells.
/// A Markdown fence does not, but more than three tildes may be a row of marks.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']));
    (1..).zip(lines).filter(|(_, line)| {
        let line = line.trim_start_matches(' ');
        !line.is_empty() && !line.starts_with("```") && line != "~~~"
    })
}

/// The text without a terminal's codes for colours and the cursor.
pub fn without_colours(text: &str) -> Cow<'_, str> {
    struct Shown(String);

    impl Perform for Shown {
        fn print(&mut self, c: char) {
            self.0.push(c);
        }

        /// Line breaks and tabs come this way.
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
