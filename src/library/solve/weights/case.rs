//! One *case* of a certificate: the puzzle's graph with some edges taken or dropped.
//!
//! The search has stronger rules for forced moves. The ones here must be repeatable by a certificate's
//! checker, so they follow `docs/proofs.md` to the letter.

use std::rc::Rc;

use super::Weights;
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::Node;
use crate::library::solve::union_find::UnionFind;

#[derive(Clone)]
pub struct ProofCase {
    /// The open squares. A node is an index into this list, or one of two more nodes: the start and the
    /// end.
    pub squares: Rc<[Square]>,
    /// The undecided edges, lower node first.
    pub free: Vec<[Node; 2]>,
    /// How many more edges each node must take.
    pub needs: Vec<u8>,
    /// The parts that taken edges make.
    joined: UnionFind,
}

impl ProofCase {
    /// Builds the case of the whole puzzle, with the moves of its prefix taken.
    pub fn new(puzzle: &Puzzle) -> Self {
        let Puzzle { board, closed, prefix, start: _, end: _, clues: _, waypoints: _ } = puzzle;
        let (squares, neighbours) = board.adjacency(board.moves());
        let last = puzzle.last();
        let mut first = puzzle.first();
        // A cycle can be begun anywhere.
        if *closed && first.is_none() && last.is_none() {
            first = Some(squares[0]);
        }
        let closes = |square, other_end: Option<Square>| {
            !closed || other_end.is_none_or(|other_end| board.joins(other_end, square))
        };
        let may_be_first =
            |square| first.map_or_else(|| closes(square, last), |first| first == square);
        let may_be_last = |square| {
            let is_long_enough = !closed || squares.len() > 2;
            last.is_none_or(|last| last == square) && closes(square, first) && is_long_enough
        };

        let start = squares.len() as Node;
        let end = start + 1;
        let mut free = Vec::new();
        for (node, &square) in (0..).zip(&squares) {
            let others = neighbours[node as usize].iter().map(|&other| other as Node);
            free.extend(others.filter(|&other| node < other).map(|other| [node, other]));
            if may_be_first(square) {
                free.push([node, start]);
            }
            if may_be_last(square) {
                free.push([node, end]);
            }
        }
        let mut needs = vec![2; squares.len()];
        needs.extend([1, 1]);
        let joined = UnionFind::new(needs.len());
        let mut case = Self { squares: squares.into(), free, needs, joined };
        for &[a, b] in prefix.array_windows() {
            case.take([case.node(a), case.node(b)]);
        }
        case
    }

    pub fn node(&self, square: Square) -> Node {
        square.place_in(&self.squares) as Node
    }

    pub fn start(&self) -> Node {
        self.squares.len() as Node
    }

    pub fn end(&self) -> Node {
        self.start() + 1
    }

    /// Takes an edge. It stays in `free` until the next [`drop_impossible`](Self::drop_impossible).
    pub fn take(&mut self, [a, b]: [Node; 2]) {
        self.needs[a as usize] -= 1;
        self.needs[b as usize] -= 1;
        self.joined.join(a, b);
    }

    fn can_take(&mut self, [a, b]: [Node; 2]) -> bool {
        self.needs[a as usize] > 0
            && self.needs[b as usize] > 0
            && self.joined.root(a) != self.joined.root(b)
    }

    /// Drops the edges that can't be taken any more.
    pub fn drop_impossible(&mut self) {
        let mut free = std::mem::take(&mut self.free);
        free.retain(|&edge| self.can_take(edge));
        self.free = free;
    }

    /// Makes the forced moves. Returns `false` if they lead to a contradiction.
    pub fn settle(&mut self, budget: &Budget) -> Result<bool, GaveUp> {
        loop {
            budget.spend(self.free.len() / 2 + self.needs.len() / 4)?;
            self.drop_impossible();
            let spare = self.spare_edges();
            if spare.iter().any(|&spare| spare < 0) {
                return Ok(false);
            }
            let is_forced = |&[a, b]: &[Node; 2]| spare[a as usize] == 0 || spare[b as usize] == 0;
            let forced: Vec<_> = self.free.iter().copied().filter(is_forced).collect();
            if forced.is_empty() {
                return Ok(true);
            }
            for edge in forced {
                if !self.can_take(edge) {
                    return Ok(false);
                }
                self.take(edge);
            }
        }
    }

    /// Returns, for each node, how many more free edges it has than it needs.
    fn spare_edges(&self) -> Vec<i32> {
        let mut spare: Vec<i32> = self.needs.iter().map(|&need| -i32::from(need)).collect();
        for &node in self.free.iter().flatten() {
            spare[node as usize] += 1;
        }
        spare
    }

    pub fn weights(&self) -> Weights {
        Weights::new(self.needs.clone(), self.joined.clone(), self.free.clone())
    }

    /// Estimates the memory that the case holds.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.free[..]) + (size_of::<u8>() + size_of::<Node>()) * self.needs.len()
    }
}
