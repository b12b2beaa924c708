//! A line of output: what makes it like another, and where a label ends on it.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::row;
use super::tokens::{Token, Tokenizer};
use super::values::Values;
use crate::text::marks::HoleMarks;

/// A label may have a word twice, but hardly three times.
const RECURRENCES: u32 = 3;

/// The most telling thing that a line holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holds {
    /// Only marks, so it may be a row of a grid.
    Marks,
    /// So many bare numbers.
    Numbers(u16),
    Pairs,
    Names,
}

/// It keeps no token, since there may be a million lines.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    /// From 1.
    pub number: u32,
    /// A hash of the set of its words, or 0 if it has none.
    pub words: u32,
    pub holds: Holds,
    pub width: row::Width,
}

impl<'a> Line<'a> {
    /// `scratch` saves an allocation for each line.
    pub fn new(
        number: u32,
        text: &'a str,
        tokenizer: Tokenizer,
        marks: &HoleMarks,
        scratch: &mut Values,
    ) -> Self {
        scratch.clear();
        scratch.add(text, tokenizer);
        let holds = if !scratch.names.is_empty() {
            Holds::Names
        } else if !scratch.bracketed.is_empty() || !scratch.linked.is_empty() {
            Holds::Pairs
        } else if !scratch.numbers.is_empty() {
            Holds::Numbers(scratch.numbers.len().try_into().unwrap_or(u16::MAX))
        } else {
            Holds::Marks
        };
        let words = words(text, tokenizer);
        // The lowest bit keeps a hash from being 0.
        let words = if words.is_empty() { 0 } else { FxBuildHasher.hash_one(words) as u32 | 1 };
        let mut line = Self { text, number, words, holds, width: row::Width::default() };
        if holds != Holds::Names {
            line.width = row::Width::of(&line, tokenizer, marks);
        }
        line
    }

    pub fn has_words(&self) -> bool {
        self.words != 0
    }

    /// Whether both could be lines of one list.
    pub fn is_like(&self, other: &Self) -> bool {
        self.words == other.words && (self.holds == Holds::Names) == (other.holds == Holds::Names)
    }

    /// Its longest stretch without a word, from after a label's prompt.
    pub fn without_label(&self, tokenizer: Tokenizer) -> &'a str {
        if !self.has_words() {
            return self.text;
        }
        let parts = LineParts::of(self.text, &BTreeSet::new(), tokenizer);
        parts.after_prompt(self.text, tokenizer).unwrap_or(parts).body
    }

    /// Whether it is one or two numbers and nothing else, as a size or a count is.
    pub fn is_bare(&self) -> bool {
        let has_brackets = self.text.contains(['(', '[', '{']);
        let is_short = self.width.without_gaps <= 2 && self.holds != Holds::Names;
        !self.has_words() && is_short && !has_brackets
    }
}

pub fn words(text: &str, tokenizer: Tokenizer) -> BTreeSet<&str> {
    each_word(text, tokenizer).collect()
}

/// The words that a line has again and again, so that they belong to its list and not to a label.
pub fn recurring_words(text: &str, tokenizer: Tokenizer) -> BTreeSet<&str> {
    let mut counts = FxHashMap::<&str, u32>::default();
    for word in each_word(text, tokenizer) {
        *counts.entry(word).or_default() += 1;
    }
    counts.into_iter().filter(|&(_, count)| count >= RECURRENCES).map(|(word, _)| word).collect()
}

fn each_word(text: &str, tokenizer: Tokenizer) -> impl Iterator<Item = &str> {
    /// So many words tell enough about a line.
    const SAMPLE: usize = 256;
    let text = if text.contains(char::is_alphabetic) { text } else { "" };
    let words = tokenizer.tokens(text).filter_map(|(_, token)| match token {
        Token::Word(word) => Some(word),
        _ => None,
    });
    words.take(SAMPLE)
}

/// Where a tour may lie on a line that has other words too.
#[derive(Clone, Copy)]
pub struct LineParts<'a> {
    pub label: &'a str,
    pub body: &'a str,
    pub trailer: &'a str,
}

impl<'a> LineParts<'a> {
    /// The body is the longest stretch that has no word but `own` ones.
    pub fn of(text: &'a str, own: &BTreeSet<&str>, tokenizer: Tokenizer) -> Self {
        let others = tokenizer.tokens(text).filter_map(|(place, token)| match token {
            Token::Word(word) if !own.contains(word) => Some(place),
            _ => None,
        });
        let mut body = 0..0;
        let mut begin = 0;
        for word in others.chain(std::iter::once(text.len()..text.len())) {
            if word.start - begin >= body.len() {
                body = begin..word.start;
            }
            begin = word.end;
        }
        Self { label: &text[..body.start], trailer: &text[body.end..], body: &text[body] }
    }

    /// The same, with the label going on to the first prompt outside brackets, if there is one.
    pub fn after_prompt(self, text: &'a str, tokenizer: Tokenizer) -> Option<Self> {
        let mut depth = 0_usize;
        let (prompt, _) = tokenizer.tokens(self.body).find(|&(_, token)| {
            match token {
                Token::Open => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                _ => {}
            }
            token == Token::Prompt && depth == 0
        })?;
        let label = &text[..self.label.len() + prompt.end];
        (!self.label.is_empty()).then_some(Self { label, body: &self.body[prompt.end..], ..self })
    }
}

/// The lines just above and just below those from `first` to `last`.
pub fn beside<'l, 'a>(
    lines: &[&'l Line<'a>],
    [first, last]: [u32; 2],
) -> [Option<&'l Line<'a>>; 2] {
    let above = lines[..lines.partition_point(|line| line.number < first)].last();
    let below = lines.get(lines.partition_point(|line| line.number <= last));
    [above.copied(), below.copied()]
}

/// The same for a list. A line below it that is like the one above begins the next tour.
pub fn beside_list<'l, 'a>(lines: &[&'l Line<'a>], span: [u32; 2]) -> [Option<&'l Line<'a>>; 2] {
    let [above, below] = beside(lines, span);
    [above, below.filter(|below| !above.is_some_and(|above| above.is_like(below)))]
}

/// Cuts a block wherever more lines were left out than is usual in it.
pub fn cut_at_gaps<'b, 'a>(block: &'b [&'b Line<'a>]) -> impl Iterator<Item = &'b [&'b Line<'a>]> {
    let usual = usual_gap(block);
    block.chunk_by(move |a, b| b.number - a.number <= usual)
}

/// The least difference between the numbers of two lines.
pub fn usual_gap(block: &[&Line]) -> u32 {
    block.array_windows().map(|[a, b]| b.number - a.number).min().unwrap_or(1)
}
