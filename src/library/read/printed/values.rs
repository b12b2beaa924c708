//! Finds the numbers and the explicit squares in some lines.

use super::list::{Item, ItemKind};
use super::tokens::{Token, Tokenizer};

/// Which of some lines' values are taken as the squares, the clearest first. The first three are explicit
/// squares, and the last two are bare numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    /// Names in chess, such as `e4`.
    Names,
    /// Two numbers in brackets, as in `(3, 4)` and `{"x": 3, "y": 4}`.
    BracketedPairs,
    /// Exactly two numbers joined by a comma or a slash, as in `3,4`, outside such brackets.
    LinkedPairs,
    /// All the numbers, two by two, as in `0 0 1 2`.
    BarePairs,
    /// All the numbers, each a square, as in `0 7 14`.
    Indices,
}

impl Source {
    pub fn kind(self) -> ItemKind {
        match self {
            Self::Names => ItemKind::Name,
            Self::Indices => ItemKind::Index,
            Self::BracketedPairs | Self::LinkedPairs | Self::BarePairs => ItemKind::Pair,
        }
    }

    /// Whether the squares are plain numbers, with no letter or punctuation to show that they are squares.
    pub fn is_bare(self) -> bool {
        self >= Self::BarePairs
    }

    pub fn numbers_per_square(self) -> usize {
        if self.kind() == ItemKind::Pair { 2 } else { 1 }
    }
}

#[derive(Clone, Copy)]
pub enum Value {
    /// Any number, those of the pairs and the ranks of the names included.
    Number(i32),
    /// An explicit square. Its numbers come first: `(3, 4)` gives 3, 4, and then the square.
    Square(Source, Item),
    Fraction,
    Garbled,
}

/// Finds the values in one line after another. A bracket may close on a later line.
#[derive(Default)]
pub struct Scanner {
    /// How many numbers there have been, and the last two.
    numbers: usize,
    last_two: Item,
    /// For each bracket that is open, how many numbers came before it.
    open: Vec<usize>,
    /// How many of the first numbers can't be part of a new bracketed pair, being in a pair or a range.
    paired: usize,
}

impl Scanner {
    /// Deeper brackets are ignored.
    const MAX_DEPTH: usize = 16;

    /// Calls `visit` with each value of a line.
    pub fn scan(&mut self, line: &str, tokenizer: Tokenizer, mut visit: impl FnMut(Value)) {
        // How many links and numbers have followed a first number: 2 after `3,4`, and 4 after `3,4,5`.
        let mut chain = 0;
        for token in tokenizer.tokens(line).map(|(_, token)| token).chain([Token::Other]) {
            let follows_link = chain % 2 == 1;
            let goes_on =
                token == Token::Link || (follows_link && matches!(token, Token::Number(_)));
            if token == Token::Close && self.close_bracket() {
                visit(Value::Square(Source::BracketedPairs, self.last_two));
            } else if !goes_on && chain == 2 {
                visit(Value::Square(Source::LinkedPairs, self.last_two));
            }
            chain = if goes_on { chain + 1 } else { 0 };
            match token {
                Token::Number(number) => visit(self.note_number(number)),
                Token::Name(name @ [_, rank]) => {
                    visit(self.note_number(rank));
                    visit(Value::Square(Source::Names, name));
                }
                Token::Fraction => visit(Value::Fraction),
                Token::Garbled => visit(Value::Garbled),
                Token::Open if self.open.len() < Self::MAX_DEPTH => self.open.push(self.numbers),
                // A prompt's `(0-7)` or `(1 to 8)` is no pair.
                Token::Range | Token::Word("to") => self.paired = self.numbers,
                _ => {}
            }
        }
    }

    fn note_number(&mut self, number: i32) -> Value {
        self.numbers += 1;
        self.last_two = [self.last_two[1], number];
        Value::Number(number)
    }

    /// Closes the innermost bracket, and returns whether it held a pair.
    fn close_bracket(&mut self) -> bool {
        let Some(before) = self.open.pop() else { return false };
        let is_pair = self.numbers == before + 2 && before >= self.paired;
        if is_pair {
            self.paired = self.numbers;
        }
        is_pair
    }
}

/// The numbers and the explicit squares of some lines.
#[derive(Default)]
pub struct Values {
    pub numbers: Vec<i32>,
    /// The explicit squares, indexed by their [`Source`].
    squares: [Vec<Item>; 3],
}

impl Values {
    pub fn of<'a>(lines: impl IntoIterator<Item = &'a str>, tokenizer: Tokenizer) -> Self {
        let mut values = Self::default();
        let mut scanner = Scanner::default();
        for line in lines {
            scanner.scan(line, tokenizer, |value| match value {
                Value::Number(number) => values.numbers.push(number),
                Value::Square(source, item) => values.squares[source as usize].push(item),
                Value::Fraction | Value::Garbled => {}
            });
        }
        values
    }

    /// Returns the explicit squares of one kind, or `None` if `source` is bare numbers.
    pub fn explicit_squares(&self, source: Source) -> Option<&[Item]> {
        self.squares.get(source as usize).map(Vec::as_slice)
    }
}
