//! What some lines hold that could be squares.

use super::list::Item;
use super::tokens::{Token, Tokenizer};

#[derive(Default)]
pub struct Values {
    /// Every number, those of the pairs and the ranks of the names included.
    pub numbers: Vec<i32>,
    pub names: Vec<Item>,
    /// Two numbers in brackets, as in `(3, 4)` and `{"x": 3, "y": 4}`.
    pub bracketed: Vec<Item>,
    /// Two numbers and no third that are linked, as in `3,4`, outside such brackets.
    pub linked: Vec<Item>,
    /// For each bracket that is open, how many numbers came before it.
    open: Vec<usize>,
    /// How many of the numbers can't be part of a new bracketed pair.
    paired: usize,
}

impl Values {
    /// Deeper brackets are ignored.
    const MAX_DEPTH: usize = 16;
    /// For fewer numbers, growing costs little.
    const WORTH_RESERVING: usize = 1 << 16;

    pub fn of<'a>(lines: impl IntoIterator<Item = &'a str> + Clone, tokenizer: Tokenizer) -> Self {
        let mut values = Self::default();
        // Room that is never used costs no memory, while growing in steps would leave much behind.
        let most = lines.clone().into_iter().map(|line| line.len() / 2 + 1).sum();
        if most > Self::WORTH_RESERVING {
            values.numbers.reserve(most);
            for squares in [&mut values.names, &mut values.bracketed, &mut values.linked] {
                squares.reserve(most);
            }
        }
        for line in lines {
            values.add(line, tokenizer);
        }
        values
    }

    /// Whether it has two numbers that span a range, as `1 to 8` does.
    pub fn has_range(&self) -> bool {
        self.paired > 0 && self.bracketed.is_empty()
    }

    /// Keeps its memory for the next line.
    pub fn clear(&mut self) {
        self.numbers.clear();
        self.names.clear();
        self.bracketed.clear();
        self.linked.clear();
        self.open.clear();
        self.paired = 0;
    }

    pub fn add(&mut self, line: &str, tokenizer: Tokenizer) {
        // How many tokens have gone on from a first number: a link, a number, a link, and so on.
        let mut chain = 0;
        for token in tokenizer.tokens(line).map(|(_, token)| token).chain([Token::Other]) {
            let is_in_pair = token == Token::Close && self.close_bracket();
            let follows_link = chain % 2 == 1;
            let goes_on =
                token == Token::Link || (follows_link && matches!(token, Token::Number(_)));
            if goes_on {
                chain += 1;
            } else {
                // One link and one number make a pair; a longer chain is a list.
                if chain == 2 && !is_in_pair {
                    self.linked.extend(self.numbers.last_chunk());
                }
                chain = 0;
            }
            match token {
                Token::Number(number) => self.numbers.push(number),
                Token::Name(name @ [_, rank]) => {
                    self.names.push(name);
                    self.numbers.push(rank);
                }
                Token::Open if self.open.len() < Self::MAX_DEPTH => {
                    self.open.push(self.numbers.len())
                }
                // A prompt's `(0-7)` or `(1 to 8)` is no pair.
                Token::Range | Token::Word("to") => self.paired = self.numbers.len(),
                _ => {}
            }
        }
    }

    /// Says whether the bracket held a pair.
    fn close_bracket(&mut self) -> bool {
        let Some(before) = self.open.pop() else { return false };
        let is_pair = self.numbers.len() == before + 2 && before >= self.paired;
        if is_pair {
            self.bracketed.extend(self.numbers.last_chunk());
            self.paired = self.numbers.len();
        }
        is_pair
    }
}
