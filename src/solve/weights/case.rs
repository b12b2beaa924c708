//! A puzzle's graph as certificates define it, with some edges decided.

use std::rc::Rc;

use super::Weights;
use crate::board::Square;
use crate::budget::{Budget, GaveUp};
use crate::puzzle::Puzzle;
use crate::solve::Node;
use crate::solve::parts::Parts;

#[derive(Clone)]
pub struct Case {
    /// Nodes are places in this list, and then the start and the end.
    pub squares: Rc<[Square]>,
    /// The undecided edges, lower node first.
    pub free: Vec<[Node; 2]>,
    pub needs: Vec<u8>,
    joined: Parts,
}

impl Case {
    /// With the moves of the prefix taken.
    pub fn new(puzzle: &Puzzle) -> Self {
        let Puzzle { board, closed, prefix, start: _, end: _, clues: _, waypoints: _ } = puzzle;
        let (squares, near) = board.adjacency(board.moves());
        let (count, last) = (squares.len() as Node, puzzle.last());
        let first = puzzle.first().or((*closed && last.is_none()).then_some(squares[0]));
        let may_be = |given: Option<Square>, other: Option<Square>, square| match given {
            Some(given) => given == square,
            None => !closed || other.is_some_and(|other| board.joins(other, square)),
        };
        let mut free = Vec::new();
        for ((node, &square), near) in (0..).zip(&squares).zip(&near) {
            free.extend(near.iter().map(|&other| [node, other as Node]).filter(|[a, b]| a < b));
            free.extend(may_be(first, last, square).then_some([node, count]));
            let closes =
                !closed || count > 2 && first.is_none_or(|first| board.joins(first, square));
            free.extend((closes && may_be(last, first, square)).then_some([node, count + 1]));
        }
        let needs = [vec![2; squares.len()], vec![1; 2]].concat();
        let mut case =
            Self { squares: squares.into(), free, joined: Parts::new(needs.len()), needs };
        for [a, b] in prefix.array_windows() {
            case.take([case.node(*a), case.node(*b)]);
        }
        case
    }

    pub fn node(&self, square: Square) -> Node {
        self.squares.partition_point(|other| (other.y, other.x) < (square.y, square.x)) as Node
    }

    /// The edge stays in `free` until [`settle`](Self::settle) finds its nodes joined.
    pub fn take(&mut self, edge: [Node; 2]) {
        edge.iter().for_each(|&node| self.needs[node as usize] -= 1);
        self.joined.join(edge[0], edge[1]);
    }

    fn can_take(&mut self, [a, b]: [Node; 2]) -> bool {
        self.needs[a as usize] > 0
            && self.needs[b as usize] > 0
            && self.joined.root(a) != self.joined.root(b)
    }

    /// Drops the edges that can't be taken any more.
    pub fn tidy(&mut self) {
        let mut free = std::mem::take(&mut self.free);
        free.retain(|&edge| self.can_take(edge));
        self.free = free;
    }

    /// Makes the forced moves, and says whether the case is still open.
    pub fn settle(&mut self, budget: &Budget) -> Result<bool, GaveUp> {
        loop {
            budget.spend(self.free.len() / 2 + self.needs.len() / 4)?;
            self.tidy();
            let mut spare: Vec<i32> = self.needs.iter().map(|&need| -i32::from(need)).collect();
            self.free.iter().flatten().for_each(|&node| spare[node as usize] += 1);
            if spare.iter().any(|&spare| spare < 0) {
                return Ok(false);
            }
            let is_forced = |edge: &[Node; 2]| edge.iter().any(|&node| spare[node as usize] == 0);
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

    pub fn weights(&self) -> Weights {
        Weights::new(self.needs.clone(), self.joined.clone(), self.free.clone())
    }
}
