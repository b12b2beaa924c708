//! The board's rectangle: its size, its colours and its chess names.

use std::fmt;

use super::{Square, Window};

/// The most letters in a file's name: far more than any board needs, and too few to overflow.
const MAX_FILE_LETTERS: usize = 12;

/// The width and height of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: i64,
    pub height: i64,
}

impl Size {
    /// The cap on numbers read from input. It exceeds every limit, yet a sum of a few can't overflow.
    pub const FAR: i64 = 1 << 60;

    pub const fn new(width: i64, height: i64) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> u64 {
        (self.width * self.height) as u64
    }

    pub fn contains(self, square: Square) -> bool {
        (0..self.width).contains(&square.x) && (0..self.height).contains(&square.y)
    }

    /// Returns a square's index, counting row by row from 0.
    pub fn index(self, square: Square) -> usize {
        (square.y * self.width + square.x) as usize
    }

    pub fn square(self, index: usize) -> Square {
        Square::new(index as i64 % self.width, index as i64 / self.width)
    }

    /// Like [`square`](Self::square), for an index from input, which may lie off the board.
    pub fn at_index(self, index: i64) -> Square {
        Square::new(index.rem_euclid(self.width), index.div_euclid(self.width))
    }

    /// Whether a square is dark. As in chess, the bottom left square is.
    pub fn is_dark(self, square: Square) -> bool {
        (square.x + self.rank(square.y)) % 2 == 1
    }

    /// Returns the chess rank of row `y`, counted from 1 at the bottom.
    pub fn rank(self, y: i64) -> i64 {
        self.height - y
    }

    /// Returns a square's chess name, such as `e4`.
    pub fn name(self, square: Square) -> String {
        format!("{}{}", file_name(square.x), self.rank(square.y))
    }

    /// Like [`name`](Self::name), but writes (x,y) for a square too far left or down to have a chess name.
    pub fn name_or_numbers(self, square: Square) -> String {
        let has_name = square.x >= 0 && square.y <= self.height;
        if has_name { self.name(square) } else { square.to_string() }
    }

    /// Reads a name such as `e4` or `AB30`. The square may lie off the board. `Nf3` is f3, unless the
    /// board has a file nf.
    pub fn named(self, name: &str) -> Option<Square> {
        let square = self.at_name(name)?;
        if square.x >= self.width
            && let Some(rest) = name.strip_prefix(['N', 'n'])
            && let Some(knights_square) = self.at_name(rest)
        {
            return Some(knights_square);
        }
        Some(square)
    }

    fn at_name(self, name: &str) -> Option<Square> {
        let (file, rank) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
        let is_file = (1..=MAX_FILE_LETTERS).contains(&file.len());
        if !is_file || !rank.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        // Files are numerals in base 26 with no zero: a is 1, z is 26, and aa is 27.
        let mut file_number = 0;
        for letter in file.bytes() {
            file_number = file_number * 26 + i64::from(letter.to_ascii_lowercase() - b'a') + 1;
        }
        let rank = i64::from(rank.parse::<u32>().ok()?);
        Some(Square::new(file_number - 1, self.height - rank))
    }

    /// Returns the window that covers the whole board.
    pub fn whole(self) -> Window {
        Window { x: 0, y: 0, width: self.width, height: self.height }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

pub fn file_name(x: i64) -> String {
    file_letters(x).map(char::from).collect()
}

/// Returns the letters of column `x`: a to z, then aa, ab and so on.
pub fn file_letters(x: i64) -> impl Iterator<Item = u8> {
    // Fourteen letters are enough for any `i64`. The buffer is filled from the back.
    let mut letters = [0; 14];
    let mut first = letters.len();
    let mut rest = x + 1;
    while rest > 0 {
        first -= 1;
        letters[first] = b'a' + ((rest - 1) % 26) as u8;
        rest = (rest - 1) / 26;
    }
    letters.into_iter().skip(first)
}
