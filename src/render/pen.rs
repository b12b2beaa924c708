//! Writes numbers quickly. A big reply is little else, and a general formatter is several times slower.

use crate::board::{Size, Square, file_letters};

/// The four decimal digits of each number below 10,000, as byte values in writing order.
static DIGITS: [u32; 10_000] = {
    let (mut table, mut n) = ([0; 10_000], 0);
    while n < 10_000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

/// Room for any one item, and for the spare bytes that are stored after a number.
const ROOM: usize = 128;

/// Writes one item. Its room has a fixed size, so the compiler can drop most bounds checks.
pub struct Pen<'a> {
    room: &'a mut [u8; ROOM],
    at: usize,
}

/// Appends what `write` writes for each item, which must be at most `bytes_each`.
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

/// How many digits a number has.
pub fn digits(number: u64) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}

impl Pen<'_> {
    #[inline(always)]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.put(text.as_bytes(), text.len())
    }

    /// Writes a number below 10¹⁶.
    #[inline(always)]
    pub fn number(&mut self, number: u64) -> &mut Self {
        const ZEROS: u64 = u64::from_le_bytes(*b"00000000");
        let four = |n: u64| u64::from(DIGITS[n as usize]);
        let eight = |n: u64| four(n / 10_000) | four(n % 10_000) << 32;
        let mut trimmed = |digits: u64, len: u32| {
            let zeros = (digits | 1 << (8 * len - 8)).trailing_zeros() / 8;
            self.put(&(digits >> (8 * zeros) | ZEROS).to_le_bytes(), (len - zeros).min(8) as usize);
        };
        match number {
            ..10_000 => trimmed(four(number), 4),
            10_000..100_000_000 => trimmed(eight(number), 8),
            _ => {
                trimmed(eight(number / 100_000_000), 8);
                self.put(&(eight(number % 100_000_000) | ZEROS).to_le_bytes(), 8);
            }
        }
        self
    }

    #[inline]
    pub fn signed(&mut self, number: i64) -> &mut Self {
        self.put(b"-", usize::from(number < 0)).number(number.unsigned_abs())
    }

    /// Writes a square's name in chess, which has 12 bytes at most.
    pub fn name(&mut self, size: Size, square: Square) -> &mut Self {
        file_letters(square.x).for_each(|letter| _ = self.put(&[letter], 1));
        self.number(size.rank(square.y) as u64)
    }

    #[inline(always)]
    fn put(&mut self, bytes: &[u8], keep: usize) -> &mut Self {
        self.room[self.at..self.at + bytes.len()].copy_from_slice(bytes);
        self.at += keep;
        self
    }
}
