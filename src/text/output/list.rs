//! A tour as a list of squares, and the ways to lay it on a board.
//!
//! `(1, 2)` may be x and y or row and column, counted from 0 or 1, on a board whose size was not given. So
//! a list keeps its *items* as they were printed, and each *placing* is one answer to those questions.

use rustc_hash::FxHashSet;

use super::{Notation, Setting};
use crate::board::{Size, Square};

/// A square as it was printed: a file from 0 and a rank, two numbers, or an index and 0.
pub type Item = [i32; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ItemKind {
    Name,
    Pair,
    Index,
}

#[derive(Clone)]
pub struct List {
    pub kind: ItemKind,
    pub items: Vec<Item>,
}

/// All that it takes to make squares of items.
#[derive(Clone, Copy)]
pub struct Placing {
    pub notation: Notation,
    pub count_from: i64,
    pub size: Size,
}

impl Placing {
    pub fn square(&self, item: Item) -> Square {
        let [a, b] = item.map(i64::from);
        let from = self.count_from;
        match self.notation {
            Notation::Chess => Square::new(a, self.size.height - b),
            Notation::Indices => self.size.at_index(a - from),
            Notation::RowCol => Square::new(b - from, a - from),
            Notation::Xy | Notation::Grid => Square::new(a - from, b - from),
        }
    }
}

impl List {
    pub fn squares(&self, placing: Placing) -> impl Iterator<Item = Square> {
        self.items.iter().map(move |&item| placing.square(item))
    }

    /// Each placing that the request allows, the likelier first. There is at least one.
    pub fn placings(&self, setting: &Setting) -> Vec<Placing> {
        let notations: &[_] = match (self.kind, &setting.options.notation) {
            (_, Some(given)) => std::slice::from_ref(given),
            (ItemKind::Name, None) => &[Notation::Chess],
            (ItemKind::Pair, None) => &[Notation::Xy, Notation::RowCol],
            (ItemKind::Index, None) => &[Notation::Indices],
        };
        let has_zero =
            || self.items.iter().any(|&[a, b]| a == 0 || (b == 0 && self.kind == ItemKind::Pair));
        let counts_from = match setting.options.count_from {
            _ if self.kind == ItemKind::Name => 1..=1,
            Some(given) => given.into()..=given.into(),
            None if setting.width.is_some() || setting.height.is_some() => 0..=1,
            None if has_zero() => 0..=0,
            None => 1..=1,
        };
        let mut placings = Vec::new();
        for count_from in counts_from {
            for &notation in notations {
                let size = self.size(notation, count_from, setting);
                placings.push(Placing { notation, count_from, size });
            }
        }
        placings
    }

    /// Those of its placings that leave the fewest squares off the board. There is at least one.
    pub fn best_placings(&self, setting: &Setting) -> Vec<Placing> {
        let placings = self.placings(setting);
        let strays = |&placing: &Placing| {
            self.squares(placing).filter(|&square| !placing.size.contains(square)).count()
        };
        let strays: Vec<_> = placings.iter().map(strays).collect();
        let fewest = strays.iter().min();
        let counted = placings.into_iter().zip(&strays);
        counted.filter(|&(_, strays)| Some(strays) == fewest).map(|(placing, _)| placing).collect()
    }

    /// The smallest board that holds the list. But a lone square beyond the others is off the board,
    /// if the list is long enough to fill the rest.
    fn size(&self, notation: Notation, count_from: i64, setting: &Setting) -> Size {
        if let Some(size) = setting.size() {
            return size;
        }
        let board_to = |corner| smallest_board(corner, notation, count_from, setting);
        let [highest_a, next_a] = two_highest(self.items.iter().map(|&[a, _]| a));
        let [highest_b, next_b] = two_highest(self.items.iter().map(|&[_, b]| b));
        let with_all = board_to([highest_a, highest_b]);
        let without_highest = board_to([next_a, next_b]);

        let length = self.items.len() as u64;
        let fills_the_rest =
            length > 2 && without_highest.area() <= length && length < with_all.area();
        let is_lone = || self.items.iter().filter(|&&[a, b]| a > next_a || b > next_b).count() == 1;
        if fills_the_rest && is_lone() && !setting.has_holes { without_highest } else { with_all }
    }

    /// How many moves are the piece's own and lead to a new square, in the best placing.
    pub fn legal_moves(&self, setting: &Setting) -> usize {
        let mut placings = self.placings(setting);
        // A pair's moves are the same wherever it counts from, and with its numbers swapped.
        if self.kind == ItemKind::Pair && setting.wrap.is_flat() {
            placings.truncate(1);
        }
        let counts = placings.into_iter().map(|placing| self.legal_moves_in(placing, setting));
        counts.max().unwrap_or(0)
    }

    fn legal_moves_in(&self, placing: Placing, setting: &Setting) -> usize {
        /// After so many wrong moves in a row, the rest of a long list is not worth a look.
        const PATIENCE: usize = 1000;
        let board = setting.board(placing.size);
        let mut visited = FxHashSet::default();
        visited.reserve(self.items.len().min(placing.size.area() as usize));
        let mut previous = None;
        let mut legal = 0;
        let mut wrong_in_a_row = 0;
        for &item in &self.items {
            let square = placing.square(item);
            let is_new = visited.insert(item) && square.x >= 0 && square.y >= 0;
            if previous.replace(square).is_some_and(|from| is_new && board.joins(from, square)) {
                legal += 1;
                wrong_in_a_row = 0;
            } else if wrong_in_a_row == PATIENCE {
                break;
            } else {
                wrong_in_a_row += 1;
            }
        }
        legal
    }
}

/// The smallest board that holds an item, and has any side that the request gives.
fn smallest_board(item: Item, notation: Notation, count_from: i64, setting: &Setting) -> Size {
    let [a, b] = item.map(|number| i64::from(number) - count_from);
    let sides = match (notation, setting.width.or(setting.height)) {
        (Notation::Indices, Some(given_side)) => [a / given_side + 1; 2],
        (Notation::Indices, None) => [a.max(0).isqrt() + 1; 2],
        // Ranks count from 1, but a file was never a number, and is kept from 0.
        (Notation::Chess, _) => [a + 2, b + 1],
        (Notation::RowCol, _) => [b + 1, a + 1],
        (Notation::Xy | Notation::Grid, _) => [a + 1, b + 1],
    };
    let [width, height] = sides.map(|side| side.max(1));
    Size::new(setting.width.unwrap_or(width), setting.height.unwrap_or(height))
}

fn two_highest(numbers: impl Iterator<Item = i32>) -> [i32; 2] {
    numbers.fold([0; 2], |[first, second], n| [first.max(n), second.max(first.min(n))])
}
