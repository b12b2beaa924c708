//! Formats numbers quickly. A large reply is mostly numbers, and a general formatter is several times
//! slower.
//!
//! Digits come from a table, four at a time.

use crate::library::board::{Size, Square, file_letters};

/// The four decimal digits of each number below 10,000, with any leading zeros.
static PADDED: [[u8; 4]; 10_000] = {
    let mut table = [[0; 4]; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n] = [digit(n / 1000), digit(n / 100), digit(n / 10), digit(n)];
        n += 1;
    }
    table
};

/// The digits of each number below 10,000 without leading zeros, and how many they are.
static BARE: [([u8; 4], u8); 10_000] = {
    let mut table = [(*b"0   ", 1); 10_000];
    let mut n = 1;
    while n < 10_000 {
        let count = (n as u32).ilog10() + 1;
        let bytes = u32::from_le_bytes(PADDED[n]) >> (8 * (4 - count));
        table[n] = (bytes.to_le_bytes(), count as u8);
        n += 1;
    }
    table
};

const fn digit(number: usize) -> u8 {
    b'0' + (number % 10) as u8
}

/// The bytes available to one item, including the spare bytes that are written past the end of a number.
const ROOM: usize = 128;

/// A cursor that writes one item into a buffer. The buffer's fixed size lets the compiler drop most
/// bounds checks.
pub struct Pen<'a> {
    room: &'a mut [u8; ROOM],
    at: usize,
}

/// Calls `write` for each item, and appends its output to `out`. No item may take more than `bytes_each`.
#[inline]
pub fn write<T>(
    out: &mut Vec<u8>,
    items: impl ExactSizeIterator<Item = T>,
    bytes_each: usize,
    mut write: impl FnMut(&mut Pen, T),
) {
    let mut written = out.len();
    out.resize(written + items.len() * bytes_each + ROOM, 0);
    let bytes = &mut out[..];
    for item in items {
        let room = bytes[written..].first_chunk_mut().expect("no item is longer than promised");
        let mut pen = Pen { room, at: 0 };
        write(&mut pen, item);
        written += pen.at;
    }
    out.truncate(written);
}

impl Pen<'_> {
    #[inline(always)]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.put(text.as_bytes(), text.len())
    }

    /// Writes a number below 10¹⁶.
    #[inline(always)]
    pub fn number(&mut self, number: u64) -> &mut Self {
        match number {
            ..10_000 => self.bare(number),
            10_000..100_000_000 => self.bare(number / 10_000).padded(number),
            100_000_000..1_000_000_000_000 => {
                self.bare(number / 100_000_000).padded(number / 10_000).padded(number)
            }
            _ => {
                self.bare(number / 1_000_000_000_000).padded(number / 100_000_000);
                self.padded(number / 10_000).padded(number)
            }
        }
    }

    #[inline]
    pub fn signed(&mut self, number: i64) -> &mut Self {
        let sign_length = if number < 0 { 1 } else { 0 };
        self.put(b"-", sign_length).number(number.unsigned_abs())
    }

    /// Writes a square's name in chess, which has 12 bytes at most.
    pub fn name(&mut self, size: Size, square: Square) -> &mut Self {
        for letter in file_letters(square.x) {
            self.put(&[letter], 1);
        }
        self.number(size.rank(square.y) as u64)
    }

    /// Writes a number below 10,000.
    #[inline(always)]
    fn bare(&mut self, number: u64) -> &mut Self {
        let (digits, count) = &BARE[number as usize];
        // The `%` changes nothing, but lets the compiler omit later bounds checks.
        self.put(digits, usize::from(count % 8))
    }

    /// Writes a number's last four digits.
    #[inline(always)]
    fn padded(&mut self, number: u64) -> &mut Self {
        self.put(&PADDED[(number % 10_000) as usize], 4)
    }

    /// Copies all of `bytes`, but advances by only `keep`. A copy of fixed length is one instruction,
    /// and the next copy overwrites the excess.
    #[inline(always)]
    fn put(&mut self, bytes: &[u8], keep: usize) -> &mut Self {
        self.room[self.at..self.at + bytes.len()].copy_from_slice(bytes);
        self.at += keep;
        self
    }
}
