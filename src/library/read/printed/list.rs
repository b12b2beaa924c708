//! A tour as a list of squares, and the ways to lay it on a board.
//!
//! `(1, 2)` may be x and y or row and column, counted from 0 or 1, on a board whose size was not given. So
//! a list keeps its *items* as they were printed, and [`Coordinates`] are one answer to those questions.

use rustc_hash::FxHashSet;

use super::{Known, Notation};
use crate::library::board::{Size, Square};

/// A square as it was printed: a file from 0 and a rank, two numbers, or an index and 0.
pub type Item = [i32; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ItemKind {
    Name,
    Pair,
    Index,
}

impl ItemKind {
    /// The notations that write such items, the likelier first.
    pub fn notations(self) -> &'static [Notation] {
        match self {
            Self::Name => &[Notation::Chess],
            Self::Pair => &[Notation::Xy, Notation::RowCol],
            Self::Index => &[Notation::Indices],
        }
    }
}

#[derive(Clone)]
pub struct List {
    pub kind: ItemKind,
    pub items: Vec<Item>,
}

/// One way to make squares of items.
#[derive(Clone, Copy)]
pub struct Coordinates {
    pub notation: Notation,
    pub count_from: i64,
    pub size: Size,
}

impl Coordinates {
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
    pub fn squares(&self, way: Coordinates) -> impl Iterator<Item = Square> {
        self.items.iter().map(move |&item| way.square(item))
    }

    /// Returns each way to make squares of the items that the request allows, the likelier first. There is
    /// at least one.
    pub fn coordinates(&self, known: &Known) -> Vec<Coordinates> {
        let given = known.options.notation.as_ref().map(std::slice::from_ref);
        let notations = given.unwrap_or(self.kind.notations());
        let has_zero =
            || self.items.iter().any(|&[a, b]| a == 0 || (b == 0 && self.kind == ItemKind::Pair));
        let counts_from = match known.options.count_from {
            _ if self.kind == ItemKind::Name => 1..=1,
            Some(given) => given.into()..=given.into(),
            None if known.width.is_some() || known.height.is_some() => 0..=1,
            None if has_zero() => 0..=0,
            None => 1..=1,
        };
        let mut ways = Vec::new();
        for count_from in counts_from {
            for &notation in notations {
                let size = self.size(notation, count_from, known);
                ways.push(Coordinates { notation, count_from, size });
            }
        }
        ways
    }

    /// Returns the coordinates that leave the fewest squares off the board. There is at least one.
    pub fn best_coordinates(&self, known: &Known) -> Vec<Coordinates> {
        let ways = self.coordinates(known);
        let strays = |&way: &Coordinates| {
            self.squares(way).filter(|&square| !way.size.contains(square)).count()
        };
        let strays: Vec<_> = ways.iter().map(strays).collect();
        let fewest = strays.iter().min();
        let counted = ways.into_iter().zip(&strays);
        counted.filter(|&(_, strays)| Some(strays) == fewest).map(|(way, _)| way).collect()
    }

    /// Returns the given size, or else the smallest board that holds the list. A lone square beyond the
    /// others is left off the board if the list is long enough to fill the rest: one `(8, 3)` does not
    /// widen an 8×8 tour.
    fn size(&self, notation: Notation, count_from: i64, known: &Known) -> Size {
        if let Some(size) = known.size() {
            return size;
        }
        let board_to = |corner| smallest_board(corner, notation, count_from, known);
        let [highest_a, next_a] = two_highest(self.items.iter().map(|&[a, _]| a));
        let [highest_b, next_b] = two_highest(self.items.iter().map(|&[_, b]| b));
        let with_all = board_to([highest_a, highest_b]);
        let without_highest = board_to([next_a, next_b]);

        let length = self.items.len() as u64;
        let fills_the_rest =
            length > 2 && without_highest.area() <= length && length < with_all.area();
        let is_lone = || self.items.iter().filter(|&&[a, b]| a > next_a || b > next_b).count() == 1;
        if fills_the_rest && is_lone() && !known.has_holes { without_highest } else { with_all }
    }

    /// Counts the list's legal moves, in the coordinates that give the most.
    pub fn legal_moves(&self, known: &Known) -> LegalMoves {
        let mut ways = self.coordinates(known);
        // A pair's moves are the same wherever it counts from, and with its numbers swapped.
        if self.kind == ItemKind::Pair && known.wrap.is_flat() {
            ways.truncate(1);
        }
        ways.into_iter().map(|way| self.legal_moves_in(way, known)).max().unwrap_or_default()
    }

    fn legal_moves_in(&self, way: Coordinates, known: &Known) -> LegalMoves {
        /// After this many illegal moves in a row, the rest of a long list is not worth a look.
        const PATIENCE: usize = 1000;
        let board = known.board(way.size);
        let mut visited = FxHashSet::default();
        visited.reserve(self.items.len().min(way.size.area() as usize));
        let mut previous = None;
        let mut legal = LegalMoves::default();
        let mut illegal_in_a_row = 0;
        for &item in &self.items {
            let square = way.square(item);
            let is_new = visited.insert(item);
            let is_move = previous.replace(square).is_some_and(|from| board.joins(from, square));
            // An index past the last is no square at all, as in `Total moves: 64` under 0 to 63.
            let is_square = square.x >= 0
                && square.y >= 0
                && (self.kind != ItemKind::Index || way.size.contains(square));
            if is_move && is_square {
                *(if is_new { &mut legal.to_new_squares } else { &mut legal.back }) += 1;
            }
            illegal_in_a_row = if is_move { 0 } else { illegal_in_a_row + 1 };
            if illegal_in_a_row == PATIENCE {
                break;
            }
        }
        legal
    }

    /// Whether the piece can move between two items, in any of the best coordinates.
    pub fn joins(&self, from: Item, to: Item, known: &Known) -> bool {
        let ways = self.best_coordinates(known);
        ways.iter().any(|way| known.board(way.size).joins(way.square(from), way.square(to)))
    }

    /// Whether an item lies on the list's board, in any of the best coordinates.
    pub fn has_room_for(&self, item: Item, known: &Known) -> bool {
        self.best_coordinates(known).iter().any(|way| way.size.contains(way.square(item)))
    }

    /// Whether some numbers are the two sides of the list's board, its longer side, or its area.
    pub fn has_size(&self, numbers: &[i32], known: &Known) -> bool {
        let numbers: Vec<_> = numbers.iter().map(|&number| i64::from(number)).collect();
        self.best_coordinates(known).iter().any(|way| {
            let Size { width, height } = way.size;
            match numbers[..] {
                [number] => number == width.max(height) || number == width * height,
                _ => numbers == [width, height] || numbers == [height, width],
            }
        })
    }
}

/// How many legal moves a reading has.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LegalMoves {
    pub to_new_squares: usize,
    /// The moves to a square that was visited before.
    pub back: usize,
}

/// Returns the smallest board that holds an item, and has any side that the request gives.
fn smallest_board(item: Item, notation: Notation, count_from: i64, known: &Known) -> Size {
    let [a, b] = item.map(|number| i64::from(number) - count_from);
    let sides = match (notation, known.width.or(known.height)) {
        (Notation::Indices, Some(given_side)) => [a / given_side + 1; 2],
        (Notation::Indices, None) => [a.max(0).isqrt() + 1; 2],
        // `count_from` is 1 here, and was taken off a file that already counts from 0.
        (Notation::Chess, _) => [a + 2, b + 1],
        (Notation::RowCol, _) => [b + 1, a + 1],
        (Notation::Xy | Notation::Grid, _) => [a + 1, b + 1],
    };
    let [width, height] = sides.map(|side| side.max(1));
    Size::new(known.width.unwrap_or(width), known.height.unwrap_or(height))
}

fn two_highest(numbers: impl Iterator<Item = i32>) -> [i32; 2] {
    numbers.fold([0; 2], |[first, second], n| [first.max(n), second.max(first.min(n))])
}
