//! Cuts one line into cells.

use super::marks::{EMPTY, MINUS_ONE, NULL};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// From 1.
    Number(u32),
    /// One character, once or repeated, in lower case.
    Mark(char),
    /// Nothing between two separators. It is `weak` if they are commas or tabs.
    Gap { weak: bool },
    /// Anything else.
    Other,
}

impl Cell {
    pub fn of(token: &str) -> Self {
        // Some programs print whole numbers as 12. or 12.0.
        let whole = token.split_once('.').filter(|(_, rest)| rest.bytes().all(|b| b == b'0'));
        let digits = whole.map_or(token, |(digits, _)| digits);
        let mut chars = token.chars().map(|c| c.to_ascii_lowercase());
        match chars.next() {
            _ if !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()) => {
                match digits.parse().unwrap_or(u32::MAX) {
                    0 => Self::Mark('0'),
                    number => Self::Number(number),
                }
            }
            _ if digits.strip_prefix('-').is_some_and(|one| one.trim_start_matches('0') == "1") => {
                Self::Mark(MINUS_ONE)
            }
            _ if matches!(token, "null" | "None") => Self::Mark(NULL),
            Some(first) if chars.all(|c| c == first) => Self::Mark(first),
            _ => Self::Other,
        }
    }

    pub fn is_gap(self) -> bool {
        matches!(self, Self::Gap { .. })
    }
}

pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub cells: Vec<Cell>,
    /// Whether spaces alone separate some of its cells, which shows that it is no spreadsheet's.
    pub is_spaced: bool,
    pub has_word: bool,
    /// Its first cell that is [`Cell::Other`].
    pub other: Option<&'a str>,
    /// Whether it has different such cells.
    pub has_others: bool,
}

fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║' | '¦')
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | ':')
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’')
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str) -> Self {
        let mut line = Self {
            number,
            text,
            cells: Vec::new(),
            is_spaced: false,
            has_word: false,
            other: None,
            has_others: false,
        };
        let is_strong = |c| c == ';' || is_bar(c);
        // Beside other separators, tabs are only padding.
        let tabs = !text.contains(|c| c == ',' || is_strong(c));
        let inner = text.trim_matches(|c| is_blank(c) && !(tabs && c == '\t')).trim_matches(is_bar);
        let inner = inner
            .strip_suffix([',', ';'])
            .filter(|list| list.ends_with([']', ')', '}']))
            .unwrap_or(inner);
        let inner = inner
            .get(..4)
            .filter(|word| word.eq_ignore_ascii_case("row "))
            .map_or(inner, |_| &inner[4..]);
        let weak = !text.contains(is_strong);
        for field in inner.split(|c| c == ',' || is_strong(c) || tabs && c == '\t') {
            let before = line.cells.len();
            line.read_field(field);
            match line.cells[before..] {
                [] if field.len() < text.len() && (field.len() < inner.len() || !weak) => {
                    line.cells.push(Cell::Gap { weak })
                }
                [Cell::Mark(EMPTY)] if field.len() < inner.len() => {
                    line.cells[before] = Cell::Gap { weak }
                }
                [_, _, ..] => line.is_spaced = true,
                _ => {}
            }
        }
        line
    }

    /// A pair of brackets or quotes with nothing in it is a cell too.
    fn read_field(&mut self, field: &'a str) {
        let is_soft = |c| is_blank(c) || is_quote(c) || "[](){}".contains(c);
        let (mut in_quotes, mut opened_at) = (false, None);
        for piece in field.split_inclusive(is_soft) {
            let token = piece.trim_end_matches(is_soft);
            if !token.is_empty() {
                self.cells.push(Cell::of(token));
                if self.cells.last() == Some(&Cell::Other) {
                    self.has_word |= token.chars().filter(|c| c.is_alphabetic()).count() > 1
                        || token.starts_with(char::is_alphabetic)
                            && token.ends_with(char::is_numeric);
                    self.has_others |= *self.other.get_or_insert(token) != token;
                }
            }
            let Some(end) = piece[token.len()..].chars().next().filter(|&c| !is_blank(c)) else {
                continue;
            };
            in_quotes ^= is_quote(end);
            if "[({".contains(end) || is_quote(end) && in_quotes {
                opened_at = Some(self.cells.len());
            } else if opened_at.take() == Some(self.cells.len()) {
                self.cells.push(Cell::Mark(EMPTY));
            }
        }
    }

    /// Reads a line with no separator in it: each mark is a cell, and so is each run of digits.
    pub fn split_marks(&mut self) {
        let mut rest = self
            .text
            .trim_matches(|c| is_blank(c) || is_bar(c) || is_quote(c) || "[](){},".contains(c));
        self.cells.clear();
        self.other = None;
        while let Some(first) = rest.chars().next() {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let (token, after) =
                rest.split_at(if digits == 0 || first == '0' { first.len_utf8() } else { digits });
            self.cells.push(Cell::of(token));
            rest = after;
        }
    }

    /// Whether it could be a ruled line, or part of a frame.
    pub fn looks_ruled(&self) -> bool {
        let rules =
            |c| "-=_+*#~—".contains(c) || ('\u{2500}'..='\u{259f}').contains(&c) && !is_bar(c);
        self.text.chars().all(|c| rules(c) || is_blank(c) || is_bar(c) || ".,'`/\\".contains(c))
            && self
                .text
                .split(|c| !rules(c))
                .any(|run| run.chars().count() >= 3 || run.contains('+'))
            && !self.cells.contains(&Cell::Mark('.'))
    }

    /// Whether it could give a size, as `5`, `5 4` and `5x4` do.
    pub fn looks_like_size(&self) -> bool {
        self.text.chars().all(|c| c.is_ascii_digit() || is_blank(c) || "xX×,".contains(c))
            && matches!(self.numbers().count(), 1 | 2)
            && !self.cells.iter().any(|cell| cell.is_gap())
    }

    /// Its runs of digits.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
    }
}
