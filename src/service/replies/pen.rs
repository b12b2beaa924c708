//! Formats numbers quickly. A large reply is mostly numbers, and a general formatter is several times
//! slower.
//!
//! Digits come from a table, four at a time, packed into an integer that is copied to the output whole.

use crate::library::board::{Size, Square, file_letters};

/// The four decimal digits of each number below 10,000, one to a byte, with the leading digit in the
/// lowest byte.
static DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

/// Eight ASCII zeros. A bitwise or with them turns packed digits into characters.
const ZEROS: u64 = u64::from_le_bytes(*b"00000000");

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
            ..10_000 => self.without_leading_zeros(four_digits(number), 4),
            10_000..100_000_000 => self.without_leading_zeros(eight_digits(number), 8),
            _ => {
                self.without_leading_zeros(eight_digits(number / 100_000_000), 8);
                self.put(&(eight_digits(number % 100_000_000) | ZEROS).to_le_bytes(), 8)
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

    #[inline(always)]
    fn without_leading_zeros(&mut self, digits: u64, count: u32) -> &mut Self {
        // The last digit is kept even if it is 0.
        let last_digit = 1 << (8 * (count - 1));
        let zeros = (digits | last_digit).trailing_zeros() / 8;
        let characters = digits >> (8 * zeros) | ZEROS;
        self.put(&characters.to_le_bytes(), (count - zeros).min(8) as usize)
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

#[inline(always)]
fn four_digits(number: u64) -> u64 {
    DIGITS[number as usize].into()
}

#[inline(always)]
fn eight_digits(number: u64) -> u64 {
    four_digits(number / 10_000) | four_digits(number % 10_000) << 32
}
