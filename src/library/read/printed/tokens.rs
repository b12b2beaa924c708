//! Cuts a line into numbers, names in chess, words, and the punctuation that matters.

use std::ops::Range;

use super::list::Item;
use crate::library::board::Size;
use crate::library::read::text::cells::{Cell, digits, leading_number};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Number(i32),
    /// A number that is not whole, such as `0.25`.
    Fraction,
    /// What a program prints in place of a value that it lacks, such as `None` or `?`.
    Garbled,
    /// A square as in chess, such as `e4`.
    Name(Item),
    /// Two letters or more.
    Word(&'a str),
    /// What ends a label or a prompt: `:`, `?` or `=`.
    Prompt,
    Open,
    Close,
    /// A comma or a slash with no space around it, as in `3,4`.
    Link,
    /// The dash of `0-7`.
    Range,
    Other,
}

#[derive(Clone, Copy)]
pub struct Tokenizer {
    /// How many files (columns) a name in chess may have. With 26, `z3` is a square and `ab3` is not.
    files: i64,
}

impl Tokenizer {
    const ALPHABET: i64 = 26;

    /// Makes a tokenizer for a text. Without a `width`, files of two letters are allowed only if the text
    /// names a square on file `z`, as a tour of so wide a board must; three letters need `zz`, and so on.
    pub fn new(text: &str, width: Option<i64>) -> Self {
        if let Some(width) = width {
            return Self { files: width.max(Self::ALPHABET) };
        }
        let mut tokenizer = Self { files: Self::ALPHABET };
        let mut last_file = "z".to_owned();
        while tokenizer.files < crate::library::puzzle::MAX_SIDE && has_file(text, &last_file) {
            tokenizer.files = Self::ALPHABET * (tokenizer.files + 1);
            last_file.push('z');
        }
        tokenizer
    }

    /// Iterates over the tokens of a text, each with its range of bytes.
    pub fn tokens(self, text: &str) -> impl Iterator<Item = (Range<usize>, Token<'_>)> {
        let mut at = 0;
        std::iter::from_fn(move || {
            at += text[at..].bytes().take_while(|&byte| byte == b' ').count();
            let (before, rest) = text.split_at(at);
            let (length, token) = self.first_token(before, rest)?;
            at += length;
            Some((before.len()..at, token))
        })
    }

    /// Returns the length and the kind of the token that begins `text`. `before` is the line up to there.
    fn first_token<'a>(self, before: &str, text: &'a str) -> Option<(usize, Token<'a>)> {
        let first = text.chars().next()?;
        let after = &text[first.len_utf8()..];
        let previous = before.chars().next_back();
        let follows_digit = previous.is_some_and(|c| c.is_ascii_digit());
        // A dash that follows a number, a word or a closing bracket only separates.
        let may_be_sign = || previous.is_none_or(|c| c.is_whitespace() || "([{,;:=/>|".contains(c));
        if (first != '-' || may_be_sign())
            && let Some((length, value)) = leading_number(text)
        {
            return Some((length, value.map_or(Token::Fraction, Token::Number)));
        }
        let ends_question = || {
            previous.is_some_and(|c| c.is_alphanumeric() || c == ')')
                || before.trim_end().ends_with(char::is_alphabetic)
        };
        let token = match first {
            _ if first.is_alphabetic() => return Some(self.name_or_word(text, follows_digit)),
            '-' if follows_digit => Token::Range,
            // An escaped line break, as in a JSON string, is no file n.
            '\\' if after.starts_with('n') => return Some((2, Token::Other)),
            '?' if !ends_question() => Token::Garbled,
            // These come just before `a` and `A`, so a program prints them for the file -1.
            '`' | '@' if digits(after) > 0 && previous != Some('`') => Token::Garbled,
            ':' | '?' | '=' => Token::Prompt,
            '(' | '[' | '{' => Token::Open,
            ')' | ']' | '}' => Token::Close,
            ',' | '/' if follows_digit && digits(after.trim_start_matches('-')) > 0 => Token::Link,
            _ => Token::Other,
        };
        Some((first.len_utf8(), token))
    }

    /// Returns the length and the kind of a token that begins with a letter.
    fn name_or_word(self, text: &str, follows_digit: bool) -> (usize, Token<'_>) {
        let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or(text);
        let with_digits = word.len() + digits(&text[word.len()..]);
        // The `x8` of `8x8` is no square.
        let is_times = follows_digit && word.eq_ignore_ascii_case("x");
        if with_digits > word.len() && !is_times {
            if let Some(name) = self.name(&text[..with_digits]) {
                return (with_digits, Token::Name(name));
            } else if text[with_digits..].starts_with('(') {
                // The digits of `int64(3)` are no number.
                return (with_digits, Token::Word(word));
            }
        }
        let token = match Cell::of(word) {
            Cell::Null => Token::Garbled,
            // After a digit, letters are a unit or an ending, as in `3ms` and `2nd`.
            Cell::Other if !follows_digit => Token::Word(word),
            _ => Token::Other,
        };
        (word.len(), token)
    }

    /// Reads a name such as `e4` or `Ne4` as a file from 0 and a rank.
    fn name(self, text: &str) -> Option<Item> {
        let without_piece =
            text.strip_prefix(['N', 'K']).filter(|rest| rest.starts_with(char::is_lowercase));
        let square = Size::new(self.files, 0).named(without_piece.unwrap_or(text))?;
        let rank = i32::try_from(-square.y).unwrap_or(i32::MAX);
        (square.x < self.files).then_some([square.x as i32, rank])
    }
}

/// Whether a text has the letters `file`, in either case, with a digit after them.
fn has_file(text: &str, file: &str) -> bool {
    let is_followed_by_digit = |(at, _): (usize, &str)| digits(&text[at + file.len()..]) > 0;
    [file, &file.to_uppercase()]
        .iter()
        .any(|file| text.match_indices(file).any(is_followed_by_digit))
}
