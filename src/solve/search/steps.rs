//! Clues tie squares to steps, which edges alone don't see. So each square keeps the set of steps
//! that it can still hold, and the sets and the edges narrow each other.

use std::collections::VecDeque;
use std::mem::take;

use fixedbitset::FixedBitSet;

use crate::budget::Budget;
use crate::puzzle::MAX_SMALL_AREA;
use crate::solve::edges::{Edges, Halt};
use crate::solve::{Node, ones};

/// Some of a set's words, a bit each.
type Words = u64;
const _: () = assert!((MAX_SMALL_AREA + 2).div_ceil(64) < Words::BITS as u64);

/// One bit set a node. The source is step 0, and the sink the step after the last.
///
/// A decision changes only the steps near its own, so all work goes by single words.
pub struct Steps {
    /// Each node's first word, then each node's second, and so on, between two rows of zeros.
    bits: Vec<u64>,
    words: usize,
    counts: Vec<u32>,
    /// The steps that a node lost, by word.
    trail: Vec<(Node, u32, u64)>,
    /// The nodes to hold against their neighbours, and in which words.
    queue: VecDeque<Node>,
    stale: Vec<Words>,
    /// The words to hold against all other squares.
    contested: Words,
    /// The edges' mark when the sets last agreed with them.
    seen: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Mark {
    trail: usize,
    seen: Option<usize>,
}

impl Steps {
    pub fn new(edges: &Edges, clues: &[(Node, usize)]) -> Self {
        let (graph, last) = (&edges.free, edges.free.squares().len());
        let (len, words) = (graph.table_len(), (last + 2).div_ceil(64));
        let (bits, counts, stale) =
            (vec![0; len * (words + 2)], vec![last as u32; len], vec![0; len]);
        let (trail, queue, contested, seen) = Default::default();
        let mut steps = Self { bits, words, counts, trail, queue, stale, contested, seen };
        for word in 0..words {
            steps.bits[(word + 1) * len..][..len].fill(real_steps(word, last));
        }
        for &(node, step) in clues.iter().chain(&[(graph.source(), 0), (graph.sink(), last + 1)]) {
            for word in 0..words {
                *steps.word_mut(node, word) = u64::from(word == step / 64) << (step % 64);
            }
            steps.counts[node as usize] = 1;
        }
        steps
    }

    /// How many steps a node can still hold.
    pub fn count(&self, node: Node) -> u32 {
        self.counts[node as usize]
    }

    /// The steps that a node can still hold.
    pub fn of(&self, node: Node) -> impl Iterator<Item = usize> {
        (0..self.words)
            .flat_map(move |word| ones(self.word(node, word)).map(move |bit| 64 * word + bit))
    }

    fn every_word(&self) -> Words {
        (1 << self.words) - 1
    }

    #[inline]
    fn word(&self, node: Node, word: usize) -> u64 {
        self.bits[(word + 1) * self.counts.len() + node as usize]
    }

    fn word_mut(&mut self, node: Node, word: usize) -> &mut u64 {
        &mut self.bits[(word + 1) * self.counts.len() + node as usize]
    }

    /// One word of the steps that can come just after this node, and of those just before it.
    #[inline]
    fn beside(&self, node: Node, word: usize) -> (u64, u64) {
        let row = |row| self.bits[(word + row) * self.counts.len() + node as usize];
        let (below, here, above) = (row(0), row(1), row(2));
        (here << 1 | below >> 63, here >> 1 | above << 63)
    }

    /// Narrows the sets until nothing changes. Then drops the edges that join no two consecutive
    /// steps, and says whether there were any.
    pub fn narrow(&mut self, edges: &mut Edges, budget: &Budget) -> Result<bool, Halt> {
        let every_word = self.every_word();
        self.queue.drain(..).for_each(|node| self.stale[node as usize] = 0);
        self.contested = if self.seen.is_none() { every_word } else { 0 };
        match self.seen.replace(edges.mark()) {
            None => {
                edges.free.squares().iter().for_each(|&node| self.wake(edges, node, every_word))
            }
            Some(mark) => {
                edges.changed_since(mark).for_each(|node| self.wake(edges, node, every_word))
            }
        }
        let mut woken = FixedBitSet::with_capacity(self.counts.len());
        while !self.queue.is_empty() || self.contested != 0 {
            while let Some(node) = self.queue.pop_front() {
                woken.insert(node as usize);
                for word in ones(take(&mut self.stale[node as usize])) {
                    budget.spend(1)?;
                    self.narrow_by_neighbours(edges, node, word)?;
                }
            }
            for word in ones(take(&mut self.contested)) {
                budget.spend(edges.free.squares().len() / 4)?;
                self.narrow_by_uniqueness(edges, word)?;
            }
        }
        // An edge only becomes useless when a set beside it changes, which wakes its other end.
        let woken = woken.ones().map(|node| node as Node);
        let pairs = woken.flat_map(|a| edges.free.neighbours(a).map(move |b| (a, b)));
        let useless: Vec<_> = pairs.filter(|&(a, b)| !self.can_follow(a, b)).collect();
        useless.iter().for_each(|&(a, b)| _ = edges.discard(a, b));
        Ok(!useless.is_empty())
    }

    fn can_follow(&self, a: Node, b: Node) -> bool {
        (0..self.words).any(|word| {
            let set = self.word(b, word);
            set != 0
                && matches!(self.beside(a, word), (after, before) if set & (after | before) != 0)
        })
    }

    /// A step needs one neighbour to hold the step before, and another the step after. Neighbours
    /// by a taken edge must be among the two.
    fn narrow_by_neighbours(&mut self, edges: &Edges, node: Node, word: usize) -> Result<(), Halt> {
        if self.word(node, word) == 0 {
            return Ok(());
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
        self.keep(edges, node, word, both)
    }

    /// A square with one step takes it from the others, and a step with one square takes that square.
    fn narrow_by_uniqueness(&mut self, edges: &Edges, word: usize) -> Result<(), Halt> {
        let (mut once, mut twice, mut owned) = (0, 0, 0);
        for &node in edges.free.squares() {
            let set = self.word(node, word);
            let own = if self.count(node) == 1 { set } else { 0 };
            if owned & own != 0 {
                return Err(Halt::Conflict(node));
            }
            (once, twice, owned) = (once | set, twice | once & set, owned | own);
        }
        if once != real_steps(word, edges.free.squares().len()) {
            return Err(Halt::Conflict(edges.free.source()));
        }
        for &node in edges.free.squares() {
            let only_here = self.word(node, word) & !twice;
            if self.count(node) == 1 {
                continue;
            } else if only_here == 0 {
                self.keep(edges, node, word, !owned)?;
            } else if only_here.is_power_of_two() {
                let allowed = |other| if other == word { only_here } else { 0 };
                (0..self.words)
                    .try_for_each(|other| self.keep(edges, node, other, allowed(other)))?;
            } else {
                return Err(Halt::Conflict(node));
            }
        }
        Ok(())
    }

    #[inline]
    fn keep(&mut self, edges: &Edges, node: Node, word: usize, allowed: u64) -> Result<(), Halt> {
        let lost = self.word(node, word) & !allowed;
        if lost == 0 {
            return Ok(());
        }
        self.trail.push((node, word as u32, lost));
        *self.word_mut(node, word) ^= lost;
        self.counts[node as usize] -= lost.count_ones();
        self.contested |= 1 << word;
        match self.count(node) {
            0 => return Err(Halt::Conflict(node)),
            1 => {
                self.contested |=
                    (0..self.words).map(|w| u64::from(self.word(node, w) != 0) << w).sum::<u64>()
            }
            _ => {}
        }
        // A word's first and last step matter to the words beside it.
        let (here, lost_first, lost_last) = (1 << word, lost & 1, lost >> 63);
        let words = (here | (lost_first * here) >> 1 | (lost_last * here) << 1) & self.every_word();
        let neighbours = edges.free.neighbours(node).chain(edges.taken(node).iter().copied());
        neighbours.for_each(|other| self.wake(edges, other, words));
        Ok(())
    }

    /// The hubs' steps never change.
    #[inline]
    fn wake(&mut self, edges: &Edges, node: Node, words: Words) {
        if !edges.free.is_hub(node) {
            self.queue.extend((self.stale[node as usize] == 0).then_some(node));
            self.stale[node as usize] |= words;
        }
    }

    pub fn mark(&self) -> Mark {
        Mark { trail: self.trail.len(), seen: self.seen }
    }

    pub fn undo(&mut self, mark: Mark) {
        while self.trail.len() > mark.trail
            && let Some((node, word, lost)) = self.trail.pop()
        {
            *self.word_mut(node, word as usize) |= lost;
            self.counts[node as usize] += lost.count_ones();
        }
        self.seen = mark.seen;
    }
}

/// One word of the steps from 1 to `last`.
fn real_steps(word: usize, last: usize) -> u64 {
    let up_to_last = u64::MAX.unbounded_shr((64 * word + 63).saturating_sub(last) as u32);
    up_to_last & !u64::from(word == 0)
}
