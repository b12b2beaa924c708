//! Makes *shape* levels, boards whose holes leave one tour between two given ends, by a random walk among
//! the boards that have a tour.
//!
//! Each *change* blocks or opens a few squares, finds a tour of the new board, and gives its two ends to
//! the deduction rules. While the rules can't solve that puzzle, the next change blocks squares where they
//! got stuck. Once they can, it opens holes again. So the walk stays near the shapes that have only just
//! one solution. It keeps returning to the toughest one so far, since hard shapes lie near that.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::LevelOptions;
use crate::library::board::{Board, Delta, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::{Difficulty, MoveDeducer, MovePuzzle, Random, Search, Stop};

/// The number of changes between two returns of the walk to its toughest shape.
const RETURN_INTERVAL: usize = 16;
/// The number of changes without a tougher shape after which the walk starts again from the whole board.
const MAX_AGE: usize = 800;
/// The work that may go into a tour of a changed board, for each of its squares.
const WORK_PER_SQUARE: u64 = 200;

pub struct Carver<'a> {
    whole: &'a Puzzle,
    options: &'a LevelOptions,
    budget: &'a Budget,
    must_be_one_piece: bool,
    /// The squares that the walk has blocked.
    holes: Vec<Square>,
    /// The squares where a new hole may help: all while there is no tour, and none once the rules solve the
    /// shape.
    undecided: Vec<Square>,
    has_tour: bool,
    failures: usize,
    toughest: Option<Toughest>,
}

/// Of the shapes that were solved, the one that the easy rule left with the most undecided squares.
struct Toughest {
    holes: Vec<Square>,
    left_by_easy_rule: usize,
    /// The number of changes since the shape was found.
    age: usize,
}

impl<'a> Carver<'a> {
    pub fn new(whole: &'a Puzzle, options: &'a LevelOptions, budget: &'a Budget) -> Self {
        Self {
            whole,
            options,
            budget,
            must_be_one_piece: is_one_piece(&whole.board),
            holes: Vec::new(),
            // Left empty so that the first change opens holes. There are none, so it tries the whole board.
            undecided: Vec::new(),
            has_tour: false,
            failures: 0,
            toughest: None,
        }
    }

    /// Takes one step of the walk. Returns the new shape if the rules of the wanted difficulty solve it.
    pub fn change(&mut self, random: &mut Random) -> Result<Option<Puzzle>, GaveUp> {
        self.budget.spend(2 * self.whole.length() as usize)?;
        self.go_back_if_due();
        let is_stuck = self.undecided.is_empty() || self.failures >= self.patience();
        let holes = if is_stuck { self.fewer_holes(random) } else { self.more_holes(random) };
        // The change counts as a failure unless it is kept below.
        self.failures += 1;
        let Some(board) = self.board_with(&holes) else { return Ok(None) };
        let ends = self.ends_of_a_tour(&board, random)?;
        if ends.is_none() && self.has_tour {
            return Ok(None);
        }
        self.holes = holes;
        self.failures = 0;
        let Some(ends) = ends else {
            self.undecided = board.open_squares().collect();
            return Ok(None);
        };
        self.has_tour = true;

        let puzzle = Puzzle::through(board, ends.into());
        Ok(self.try_the_rules(&puzzle)?.then_some(puzzle))
    }

    /// Returns how many changes in a row may fail before holes are opened again. A larger board has more
    /// places to try.
    fn patience(&self) -> usize {
        4 + self.whole.length() as usize / 4
    }

    fn go_back_if_due(&mut self) {
        let Some(toughest) = &mut self.toughest else { return };
        toughest.age += 1;
        if toughest.age > MAX_AGE {
            *self = Self::new(self.whole, self.options, self.budget);
        } else if toughest.left_by_easy_rule > 0 && toughest.age.is_multiple_of(RETURN_INTERVAL) {
            self.holes.clone_from(&toughest.holes);
            self.undecided.clear();
        }
    }

    /// Says whether the rules of the wanted difficulty solve `puzzle`, and updates `undecided` and
    /// `toughest`.
    fn try_the_rules(&mut self, puzzle: &Puzzle) -> Result<bool, GaveUp> {
        let moves = MovePuzzle::new(puzzle).expect("it has two ends");
        let mut deducer = MoveDeducer::new(&moves, &moves.stops, self.budget);
        deducer.grade(Difficulty::Easy)?;
        let left_by_easy_rule = deducer.undecided_squares().len();
        let is_solved = deducer.grade(self.options.difficulty)?.is_some();
        self.undecided = deducer.undecided_squares();
        let to_beat = self.toughest.as_ref().map(|toughest| toughest.left_by_easy_rule);
        if is_solved && Some(left_by_easy_rule) > to_beat {
            self.toughest = Some(Toughest { holes: self.holes.clone(), left_by_easy_rule, age: 0 });
        }
        Ok(is_solved)
    }

    /// Returns the holes plus one or two new ones and their symmetric images. Two holes a move apart keep
    /// the colours in balance, and a tour can often be led past them.
    fn more_holes(&self, random: &mut Random) -> Vec<Square> {
        let first = *random.one_of(&self.undecided);
        let board = &self.whole.board;
        let second = match random.below(3) {
            0 => None,
            1 => Some(*random.one_of(&self.undecided)),
            _ => random.pick(board.neighbours(first, board.moves())),
        };
        let mut holes = self.holes.clone();
        for hole in [first].into_iter().chain(second) {
            holes.extend(self.options.orbit(board.size, hole));
        }
        holes.sort_unstable();
        holes.dedup();
        holes
    }

    /// Returns the holes without some random ones and their symmetric images. The more changes have failed
    /// in a row, the more holes may be opened at once.
    fn fewer_holes(&self, random: &mut Random) -> Vec<Square> {
        let mut holes = self.holes.clone();
        for _ in 0..=random.below(2 + self.failures / self.patience()) {
            if !holes.is_empty() {
                let opened = self.options.orbit(self.whole.size(), *random.one_of(&holes));
                holes.retain(|hole| !opened.contains(hole));
            }
        }
        holes
    }

    /// Returns the board with `holes` blocked, or `None` if that blocks the start, leaves under half the
    /// squares, or breaks a connected outline into pieces.
    fn board_with(&self, holes: &[Square]) -> Option<Arc<Board>> {
        let mut board = Board::clone(&self.whole.board);
        for &hole in holes {
            board.block(hole);
        }
        let is_fair = self.whole.start.is_none_or(|start| board.is_open(start))
            && board.open_count() >= self.whole.length().div_ceil(2).max(2)
            && (!self.must_be_one_piece || is_one_piece(&board));
        is_fair.then(|| board.into())
    }

    fn ends_of_a_tour(
        &self,
        board: &Arc<Board>,
        random: &mut Random,
    ) -> Result<Option<[Square; 2]>, GaveUp> {
        let puzzle = Puzzle { start: self.whole.start, ..Puzzle::bare(board.clone()) };
        let seed = Some(random.below(1 << 31) as u64);
        let attempt = || Stop::unless_refuted(Search::solved(&puzzle, seed, self.budget));
        let found = self.budget.within(WORK_PER_SQUARE * puzzle.length(), attempt)?.flatten();
        Ok(found.map(|(_, tour)| [tour[0], tour[tour.len() - 1]].map(|node| puzzle.square(node))))
    }
}

/// Says whether the open squares are one piece, joined by their sides.
fn is_one_piece(board: &Board) -> bool {
    const SIDES: [Delta; 4] =
        [Delta::new(1, 0), Delta::new(-1, 0), Delta::new(0, 1), Delta::new(0, -1)];
    let mut reached = FixedBitSet::with_capacity(board.size.area() as usize);
    let mut to_visit: Vec<_> = board.open_squares().take(1).collect();
    while let Some(square) = to_visit.pop() {
        if board.is_open(square) && !reached.put(board.size.index(square)) {
            to_visit.extend(SIDES.map(|side| square.moved(side)));
        }
    }
    reached.count_ones(..) as u64 == board.open_count()
}
