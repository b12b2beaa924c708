//! Clues tie squares to steps, which edges alone don't see. So each square keeps the set of steps
//! that it can still hold, and the sets and the edges narrow each other.

use std::collections::VecDeque;

use crate::solve::Budget;
use crate::solve::edges::{Edges, Halt};
use crate::solve::graph::Node;

/// One bit set a node. The source is step 0, and the sink the step after the last.
pub struct Steps {
    /// The sets in a row, with a zero word around each, so that a shift can read past its ends.
    bits: Vec<u64>,
    words: usize,
    /// Changed words, with what they held.
    trail: Vec<(usize, u64)>,
    queue: VecDeque<Node>,
    queued: Vec<bool>,
    /// The edges' mark when the sets last agreed with them.
    seen: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Mark {
    trail: usize,
    seen: Option<usize>,
}

impl Steps {
    pub fn new(edges: &Edges, pins: &[(Node, usize)]) -> Self {
        let graph = &edges.free;
        let last = graph.nodes.len() - 2;
        let words = (last + 2).div_ceil(64);
        let bits = vec![0; graph.table_len() * (words + 1) + 1];
        let queued = vec![false; graph.table_len()];
        let mut steps =
            Self { bits, words, trail: Vec::new(), queue: VecDeque::new(), queued, seen: None };
        let mut any = vec![0; words];
        (1..=last).for_each(|step| any[step / 64] |= 1 << (step % 64));
        for &node in &graph.nodes {
            let first = steps.first_word(node);
            steps.bits[first..][..words].copy_from_slice(&any);
        }
        for &(node, step) in pins.iter().chain(&[(graph.source(), 0), (graph.sink(), last + 1)]) {
            let first = steps.first_word(node);
            steps.bits[first..][..words].fill(0);
            steps.bits[first + step / 64] = 1 << (step % 64);
        }
        steps
    }

    fn first_word(&self, node: Node) -> usize {
        node as usize * (self.words + 1) + 1
    }

    fn set(&self, node: Node) -> &[u64] {
        &self.bits[self.first_word(node)..][..self.words]
    }

    /// How many steps a node can still hold.
    pub fn count(&self, node: Node) -> u32 {
        self.set(node).iter().map(|word| word.count_ones()).sum()
    }

    /// One word of the steps that can come just after this node, and of those just before it.
    #[inline]
    fn beside(&self, node: Node, word: usize) -> (u64, u64) {
        let at = self.first_word(node) + word;
        let (below, here, above) = (self.bits[at - 1], self.bits[at], self.bits[at + 1]);
        (here << 1 | below >> 63, here >> 1 | above << 63)
    }

    /// Narrows the sets until nothing changes. Then drops the edges that join no two consecutive
    /// steps, and says whether there were any.
    pub fn narrow(&mut self, edges: &mut Edges, budget: &Budget) -> Result<bool, Halt> {
        let squares = &edges.free.nodes[..edges.free.nodes.len() - 2];
        self.queue.drain(..).for_each(|node| self.queued[node as usize] = false);
        match self.seen {
            None => squares.iter().for_each(|&node| self.enqueue(edges, node)),
            Some(mark) => edges.changed_since(mark).for_each(|node| self.enqueue(edges, node)),
        }
        self.seen = Some(edges.mark());
        let mut visited = Vec::new();
        while !self.queue.is_empty() {
            while let Some(node) = self.queue.pop_front() {
                budget.spend(self.words)?;
                self.queued[node as usize] = false;
                visited.push(node);
                self.narrow_by_neighbours(edges, node)?;
            }
            budget.spend(squares.len() * self.words / 4)?;
            self.narrow_by_uniqueness(edges, squares)?;
        }
        let follows = |a, b| {
            let fits = |(word, set): (usize, &u64)| {
                let (after, before) = self.beside(a, word);
                set & (after | before) != 0
            };
            self.set(b).iter().enumerate().any(fits)
        };
        // An edge can only have become useless if a set beside it changed, which queued its other end.
        visited.sort_unstable();
        visited.dedup();
        let pairs = visited.iter().flat_map(|&a| edges.free.neighbours(a).map(move |b| (a, b)));
        let useless: Vec<_> = pairs.filter(|&(a, b)| !follows(a, b)).collect();
        useless.iter().for_each(|&(a, b)| _ = edges.discard(a, b));
        Ok(!useless.is_empty())
    }

    /// A step needs one neighbour to hold the step before, and another the step after. Neighbours
    /// by a taken edge must be among the two.
    fn narrow_by_neighbours(&mut self, edges: &Edges, node: Node) -> Result<(), Halt> {
        for word in 0..self.words {
            if self.set(node)[word] == 0 {
                continue;
            }
            let (mut entered, mut left, mut both) = (0, 0, 0);
            for other in edges.free.neighbours(node) {
                let (after, before) = self.beside(other, word);
                both |= entered & before | left & after;
                (entered, left) = (entered | after, left | before);
            }
            for &other in edges.taken(node) {
                let (after, before) = self.beside(other, word);
                both = entered & before | left & after;
                (entered, left) = (after, before);
            }
            self.keep(edges, node, word, both);
        }
        if self.set(node).iter().all(|&word| word == 0) {
            Err(Halt::Conflict(node))
        } else {
            Ok(())
        }
    }

    /// A square with one step takes it from the others, and a step with one square takes that square.
    fn narrow_by_uniqueness(&mut self, edges: &Edges, squares: &[Node]) -> Result<(), Halt> {
        let mut tallies = vec![[0_u64; 3]; self.words];
        for &node in squares {
            let single = self.count(node) == 1;
            for ([once, twice, owned], &set) in tallies.iter_mut().zip(self.set(node)) {
                if single && *owned & set != 0 {
                    return Err(Halt::Conflict(node));
                }
                *owned |= if single { set } else { 0 };
                *twice |= *once & set;
                *once |= set;
            }
        }
        if tallies.iter().map(|[once, ..]| once.count_ones() as usize).sum::<usize>()
            < squares.len()
        {
            return Err(Halt::Conflict(edges.free.source()));
        }
        for &node in squares {
            if self.count(node) == 1 {
                continue;
            }
            let only_here = |word: usize, set: u64| set & !tallies[word][1];
            let sets = self.set(node).iter().enumerate();
            let unique: u32 = sets.map(|(word, &set)| only_here(word, set).count_ones()).sum();
            for (word, [.., owned]) in tallies.iter().enumerate() {
                let allowed = match unique {
                    0 => !owned,
                    1 => only_here(word, self.set(node)[word]),
                    _ => return Err(Halt::Conflict(node)),
                };
                self.keep(edges, node, word, allowed);
            }
        }
        Ok(())
    }

    #[inline]
    fn keep(&mut self, edges: &Edges, node: Node, word: usize, allowed: u64) {
        let at = self.first_word(node) + word;
        if self.bits[at] & !allowed == 0 {
            return;
        }
        self.trail.push((at, self.bits[at]));
        self.bits[at] &= allowed;
        let neighbours = edges.free.neighbours(node).chain(edges.taken(node).iter().copied());
        neighbours.for_each(|other| self.enqueue(edges, other));
    }

    /// The hubs' steps never change.
    fn enqueue(&mut self, edges: &Edges, node: Node) {
        if !edges.free.is_hub(node) && !std::mem::replace(&mut self.queued[node as usize], true) {
            self.queue.push_back(node);
        }
    }

    pub fn mark(&self) -> Mark {
        Mark { trail: self.trail.len(), seen: self.seen }
    }

    pub fn undo(&mut self, mark: Mark) {
        self.trail.drain(mark.trail..).rev().for_each(|(at, word)| self.bits[at] = word);
        self.seen = mark.seen;
    }
}
