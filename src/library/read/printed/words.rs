//! The words of a line, which show what lines belong together, and where a label ends.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::tokens::{Token, Tokenizer};
use crate::library::read::text::lines::innermost_lists;

/// How many of a line's words or tokens are looked at. The first ones tell enough about it.
const SAMPLE: usize = 256;
/// A word that comes this often on a line is part of the tour, as in `a1 to b3 to c5 to d7`. A label may
/// have a word twice, but hardly three times.
const RECURRENCES: u32 = 3;
/// A prompt may follow a few numbers, as in `Row (1 to 8):`. After more, it is part of the tour.
const MAX_NUMBERS_IN_PROMPT: usize = 4;
/// How many prompts are tried at the start of a line, as in `Width? Height? Move to a1`.
const MAX_PROMPTS: usize = 8;

impl Tokenizer {
    /// Hashes the set of a line's words. Returns 0 if it has none.
    pub fn words_hash(self, line: &str) -> u32 {
        let words: BTreeSet<_> = self.words(line).collect();
        // The lowest bit keeps a hash from being 0.
        if words.is_empty() { 0 } else { FxBuildHasher.hash_one(words) as u32 | 1 }
    }

    /// Returns a line's first run of words, and whether a number follows it: `(["Move"], true)` for
    /// `Move 7: a1`. Returns `None` for a line without words.
    pub fn opening(self, line: &str) -> Option<(Vec<&str>, bool)> {
        let mut words = Vec::new();
        for (_, token) in self.tokens(line).take(SAMPLE).chain([(0..0, Token::Close)]) {
            match token {
                Token::Word(word) => words.push(word),
                Token::Other => {}
                _ if words.is_empty() => {}
                _ => return Some((words, matches!(token, Token::Number(_)))),
            }
        }
        None
    }

    /// Returns the rest of a line after a prompt, if the words of that rest have the hash `words_hash`.
    pub fn after_prompt(self, line: &str, words_hash: u32) -> Option<&str> {
        let mut rests =
            line.match_indices([':', '?']).take(MAX_PROMPTS).map(|(at, _)| &line[at + 1..]);
        rests.find(|rest| words_hash != 0 && self.words_hash(rest) == words_hash)
    }

    /// Returns the part of a line where a tour may lie: `a1 b3 c5` of `Tour 1: a1 b3 c5 found in 3 ms`.
    ///
    /// The line is cut at its words, and the stretch with the most digits wins, less any prompt. A word
    /// does not cut if it recurs, or if it is a key, as in `{"row": 1, "col": 2}`.
    pub fn body(self, line: &str) -> &str {
        let mut counts = FxHashMap::<&str, u32>::default();
        for word in self.words(line) {
            *counts.entry(word).or_default() += 1;
        }
        if counts.is_empty() {
            return line;
        }
        let is_remark = |word| counts.get(word).is_none_or(|&count| count < RECURRENCES);
        let mut lists = innermost_lists(line).peekable();
        let mut is_key = |at: usize| {
            while lists.next_if(|list| list.end <= at).is_some() {}
            lists.peek().is_some_and(|list| list.contains(&at))
        };
        let remarks = self.tokens(line).filter_map(|(place, token)| match token {
            Token::Word(word) if is_remark(word) && !is_key(place.start) => Some(place),
            _ => None,
        });
        let mut begin = 0;
        let stretches = remarks.chain(Some(line.len()..line.len())).map(|word| {
            let start = std::mem::replace(&mut begin, word.end);
            let stretch = &line[start..word.start];
            if start > 0 { self.after_first_prompt(stretch) } else { stretch }
        });
        stretches
            .max_by_key(|stretch| (stretch.matches(char::is_numeric).count(), stretch.len()))
            .unwrap_or(line)
    }

    /// Drops the end of a label from the text that follows a word, such as the `1:` of `1: a1 b3`.
    fn after_first_prompt(self, text: &str) -> &str {
        let mut depth = 0_usize;
        let mut numbers = 0;
        for (place, token) in self.tokens(text) {
            match token {
                Token::Prompt if depth == 0 => return &text[place.end..],
                Token::Garbled if place.start == 0 => return &text[place.end..],
                Token::Open => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                Token::Number(_) | Token::Name(_) if numbers == MAX_NUMBERS_IN_PROMPT => break,
                Token::Number(_) | Token::Name(_) => numbers += 1,
                _ => {}
            }
        }
        text
    }

    fn words(self, line: &str) -> impl Iterator<Item = &str> {
        let line = if line.contains(char::is_alphabetic) { line } else { "" };
        let words = self.tokens(line).filter_map(|(_, token)| match token {
            Token::Word(word) => Some(word),
            _ => None,
        });
        words.take(SAMPLE)
    }
}
