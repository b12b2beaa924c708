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

/// A line of the text, or a list in brackets. It keeps no token, since there may be a million.
pub struct Line<'a> {
    pub text: &'a str,
    /// From 1. Several lists may share one.
    pub number: u32,
    /// Like `number`, as if each list had a line of its own.
    pub place: u32,
    /// Equal on lines that have the same words, and 0 on those that have none.
    pub wording: u32,
    /// How many numbers it has.
    pub numbers: u32,
    /// The most telling of the marked squares that it has.
    pub marked: Option<Source>,
    /// Of its body, as a row of a grid.
    pub width: Width,
    /// Whether it is part of a tour that has been chosen.
    pub is_taken: Cell<bool>,
}

impl Line<'_> {
    pub fn has_words(&self) -> bool {
        self.wording != 0
    }

    pub fn has_names(&self) -> bool {
        self.marked == Some(Source::Names)
    }

    /// Whether it is one or two numbers and nothing else, as a size or a count is.
    pub fn may_be_size(&self) -> bool {
        !self.has_words()
            && !self.has_names()
            && self.numbers <= 2
            && !self.text.contains(['(', '[', '{'])
    }
}

/// The lines just above and just below some of `all` lines.
pub fn beside<'a>(all: &[&'a Line], some: &[&Line]) -> [Option<&'a Line<'a>>; 2] {
    let above = all[..all.partition_point(|line| line.place < some[0].place)].last();
    let below = all.get(all.partition_point(|line| line.place <= some[some.len() - 1].place));
    [above.copied(), below.copied()]
}

impl<'a> Reader<'_> {
    /// The lines that hold anything, of a text that begins on line `first`.
    pub(super) fn cut_into_lines(&self, text: &'a str, first: u32) -> Result<Vec<Line<'a>>, Error> {
        // Room for the largest tour, with a line, a step and two numbers for each square.
        let squares = self.known.max_area.max(MIN_ROOM) as usize;
        let (max_lines, max_numbers) = (squares + squares / 8, 3 * squares);
        let mut lines = Vec::<Line>::with_capacity(max_lines.min(text.len() / 2 + 1));
        let mut numbers = 0;
        for (place, (count, text)) in
            (0..).zip(self.pieces(text)).filter(|(_, (_, text))| !is_void(text))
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
            if let Some(above) = lines.last_mut().filter(|above| above.wording != line.wording)
                && let Some(rest) = self.tokenizer.after_prompt(above.text, line.wording)
            {
                *above = self.line(rest, above.number, above.place);
            }
            lines.push(line);
        }
        drop_padding_of_tall_cells(&mut lines);
        Ok(lines)
    }

    /// Each list of three values or more, and the lines between those, with how many lines come before it.
    fn pieces(&self, text: &'a str) -> impl Iterator<Item = (u32, &'a str)> {
        let least = if self.known.width == Some(2) { 2 } else { 3 };
        let rows =
            innermost_lists(text).filter(move |list| count_values(&text[list.clone()]) >= least);
        let lists = rows.chain(Some(text.len()..text.len()));
        let (mut done, mut breaks) = (0, 0);
        lists.flat_map(move |list| {
            let (before, row) = (&text[done..list.start], &text[list.clone()]);
            let (first, own) = (breaks, breaks + line_breaks(before));
            (done, breaks) = (list.end, own + line_breaks(row));
            // A comma or one line break between two lists makes no gap.
            let is_gap = own > first + 1 || !before.chars().all(|c| c == ',' || c.is_whitespace());
            let lines = all_lines(before).filter(move |_| is_gap);
            lines.map(move |(count, line)| (first + count - 1, line)).chain([(own, row)])
        })
    }

    fn line(&self, text: &'a str, number: u32, place: u32) -> Line<'a> {
        let mut numbers = 0;
        let mut marked = None;
        Scanner::default().scan(text, self.tokenizer, |value| match value {
            Value::Number(_) => numbers += 1,
            Value::Square(source, _) => marked = Some(source.min(marked.unwrap_or(source))),
            Value::Fraction | Value::Garbled => {}
        });
        let wording = self.tokenizer.wording(text);
        // A name in chess, or a pair among words, shows that a line is no row.
        let is_no_row = marked == Some(Source::Names)
            || (marked == Some(Source::BracketedPairs) && wording != 0);
        let body = if is_no_row { "" } else { self.tokenizer.body(text) };
        let width = Width::of(body, self.tokenizer, &self.known.options.hole_marks);
        Line { text, number, place, wording, numbers, marked, width, is_taken: false.into() }
    }
}

/// A word or a letter is no value, since it may be a key, as in `{"x": 1, "y": 2}`.
fn count_values(list: &str) -> usize {
    let mut values = 0;
    cells::cut(list, |cell, token| {
        let is_key = cell != cells::Cell::Null && token.chars().all(char::is_alphabetic);
        values += usize::from(!is_key && !cell.is_gap());
    });
    values
}

/// Between two ruled lines, one line with cells and others with nothing but bars are one row.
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
    if lines.iter().filter(|line| is_ruled(line)).count() > 2 {
        lines.retain(|line| padding.binary_search(&line.place).is_err());
    }
}
