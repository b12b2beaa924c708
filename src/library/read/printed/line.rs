//! Cuts a program's output into lines, and notes what each holds.

use std::cell::Cell;

use super::Reader;
use super::row::Width;
use super::values::{Scanner, Source, Value};
use crate::library::functions::Error;
use crate::library::puzzle::{Invalid, Limit};
use crate::library::read::text::MIN_ROOM;
use crate::library::read::text::cells::{self, is_bar, is_blank, is_ruled_line};
use crate::library::read::text::lines::{all_lines, innermost_lists, is_void, line_breaks};

/// A line of the text, or a list in brackets that may be a row, such as each half of
/// `[[1, 4, 7], [6, 9, 2]]`. It keeps no tokens, since there may be a million lines.
pub struct Line<'a> {
    pub text: &'a str,
    /// The line's number in the text, from 1. Several lists in brackets may share one.
    pub number: u32,
    /// The line's position, counted as if each list in brackets had a line of its own.
    pub place: u32,
    /// A hash of the set of its words, or 0 if it has none. `Move 1: a1` and `Move 2: b3` share one.
    pub words_hash: u32,
    /// How many numbers it has.
    pub numbers: u32,
    /// The clearest kind of explicit square on the line, or `None` if it has only bare numbers.
    pub explicit: Option<Source>,
    /// How many cells its body has, as a row of a grid.
    pub width: Width,
    /// Whether it is part of a tour that has been chosen.
    pub is_taken: Cell<bool>,
}

impl Line<'_> {
    pub fn has_words(&self) -> bool {
        self.words_hash != 0
    }

    /// Whether the line names a square as in chess, such as `e4`.
    pub fn has_names(&self) -> bool {
        self.explicit == Some(Source::Names)
    }

    /// Whether the line has at most two numbers, and no word, name or bracket, as the size `8 8` or the
    /// count `64` has.
    pub fn may_be_size(&self) -> bool {
        !self.has_words()
            && !self.has_names()
            && self.numbers <= 2
            && !self.text.contains(['(', '[', '{'])
    }
}

/// Returns the line of `all` that is just above the lines `some`, and the one just below them.
pub fn beside<'a>(all: &[&'a Line], some: &[&Line]) -> [Option<&'a Line<'a>>; 2] {
    let above = all[..all.partition_point(|line| line.place < some[0].place)].last();
    let below = all.get(all.partition_point(|line| line.place <= some[some.len() - 1].place));
    [above.copied(), below.copied()]
}

impl<'a> Reader<'_> {
    /// Returns the lines that are not blank, of a text that begins on line `first`.
    pub(super) fn cut_into_lines(&self, text: &'a str, first: u32) -> Result<Vec<Line<'a>>, Error> {
        // Room for the largest tour, with a line, a step and two numbers for each square.
        let squares = self.known.max_area.max(MIN_ROOM) as usize;
        let (max_lines, max_numbers) = (squares + squares / 8, 3 * squares);
        let mut lines = Vec::<Line>::with_capacity(max_lines.min(text.len() / 2 + 1));
        let mut numbers = 0;
        for (place, (count, text)) in
            (0..).zip(self.parts(text)).filter(|(_, (_, text))| !is_void(text))
        {
            self.budget.spend(1 + text.len())?;
            let line = self.line(text, first + count, place);
            numbers += line.numbers as usize;
            if lines.len() == max_lines || numbers > max_numbers {
                let detail =
                    format!("A text may have {max_numbers} numbers at most, on {max_lines} lines.");
                return Err(Invalid::past(Limit::Value, detail).into());
            }
            // A prompt may stand before a list's first line, as in `Size? Move to a1` above `Move to b3`.
            if let Some(above) =
                lines.last_mut().filter(|above| above.words_hash != line.words_hash)
                && let Some(rest) = self.tokenizer.after_prompt(above.text, line.words_hash)
            {
                *above = self.line(rest, above.number, above.place);
            }
            lines.push(line);
        }
        drop_padding_of_tall_cells(&mut lines);
        Ok(lines)
    }

    /// Splits a text into its bracketed lists that may be rows, and the lines around them. Each part comes
    /// with the number of line breaks before it.
    fn parts(&self, text: &'a str) -> impl Iterator<Item = (u32, &'a str)> {
        // Two values in brackets are a square, as in `(3, 4)`, unless the board is two wide.
        let least = if self.known.width == Some(2) { 2 } else { 3 };
        let rows =
            innermost_lists(text).filter(move |list| count_values(&text[list.clone()]) >= least);
        let lists = rows.chain(Some(text.len()..text.len()));
        let (mut done, mut breaks) = (0, 0);
        lists.flat_map(move |list| {
            let (before, row) = (&text[done..list.start], &text[list.clone()]);
            let (first, own) = (breaks, breaks + line_breaks(before));
            (done, breaks) = (list.end, own + line_breaks(row));
            // A comma or a single line break between two lists only separates them, and is no line.
            let has_lines_between =
                own > first + 1 || !before.chars().all(|c| c == ',' || c.is_whitespace());
            let lines = all_lines(before).filter(move |_| has_lines_between);
            lines.map(move |(count, line)| (first + count - 1, line)).chain([(own, row)])
        })
    }

    fn line(&self, text: &'a str, number: u32, place: u32) -> Line<'a> {
        let mut numbers = 0;
        let mut explicit = None;
        Scanner::default().scan(text, self.tokenizer, |value| match value {
            Value::Number(_) => numbers += 1,
            Value::Square(source, _) => explicit = Some(source.min(explicit.unwrap_or(source))),
            Value::Fraction | Value::Garbled => {}
        });
        let words_hash = self.tokenizer.words_hash(text);
        // A name in chess, or a pair among words, shows that a line is no row.
        let is_no_row = explicit == Some(Source::Names)
            || (explicit == Some(Source::BracketedPairs) && words_hash != 0);
        let body = if is_no_row { "" } else { self.tokenizer.body(text) };
        let width = Width::of(body, self.tokenizer, &self.known.options.hole_marks);
        Line { text, number, place, words_hash, numbers, explicit, width, is_taken: false.into() }
    }
}

/// Counts the values of a bracketed list. A word or a letter is none, since it may be a key, as in
/// `{"x": 1, "y": 2}`.
fn count_values(list: &str) -> usize {
    let mut values = 0;
    cells::cut(list, |cell, token| {
        let is_key = cell != cells::Cell::Null && token.chars().all(char::is_alphabetic);
        values += usize::from(!is_key && !cell.is_gap());
    });
    values
}

/// Keeps one line for each row of a table with tall cells, and drops those like `|   |   |`. A row is the
/// band between two ruled lines, if at most one of its lines holds anything but bars.
fn drop_padding_of_tall_cells(lines: &mut Vec<Line>) {
    let is_ruled = |line: &Line| line.numbers == 0 && is_ruled_line(line.text);
    let is_filled = |line: &Line| !line.text.chars().all(|c| is_bar(c) || is_blank(c));
    let mut padding = Vec::new();
    for band in
        lines.split(is_ruled).filter(|band| band.iter().filter(|line| is_filled(line)).count() < 2)
    {
        let row = band.iter().position(is_filled).unwrap_or(band.len() / 2);
        padding
            .extend(band.iter().map(|line| line.place).filter(|&place| place != band[row].place));
    }
    // Two ruled lines may be only the top and the bottom of a frame.
    if lines.iter().filter(|line| is_ruled(line)).count() > 2 {
        lines.retain(|line| padding.binary_search(&line.place).is_err());
    }
}
