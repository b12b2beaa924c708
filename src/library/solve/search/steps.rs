//! Enforces clues, which tie squares to step numbers. Each square keeps the set of steps that it can still
//! hold, and the sets and the edges narrow each other by three rules:
//!
//! - A square can hold a step only if one neighbour can hold the step before, and another the step after.
//! - Squares and steps pair off one to one.
//! - An edge is of use only if its ends can hold two consecutive steps.
//!
//! A set is a row of 64-bit words. A decision mostly changes nearby steps only, so the rules are applied to
//! one word at a time.

use std::collections::VecDeque;
use std::mem::take;

use fixedbitset::FixedBitSet;

use super::ends::PathClue;
use crate::library::budget::Budget;
use crate::library::puzzle::MAX_SMALL_AREA;
use crate::library::solve::Node;
use crate::library::solve::bits::{Occurrences, ones, only};
use crate::library::solve::edges::{Edges, Halt};

/// With more gaps in the known steps than this, the branching does not aim at them: the sets narrow enough.
const MAX_GAPS_TO_FILL: usize = 4;

/// A selection of a step set's words: bit `i` stands for word `i`.
type WordMask = u64;
const _: () = assert!((MAX_SMALL_AREA + 2).div_ceil(64) < WordMask::BITS as u64);

/// For each node, the set of steps that it can still hold. The source is step 0, and the sink is the step
/// after the last.
pub struct Steps {
    /// Each node's first word, then each node's second, and so on, between two rows of zeros.
    bits: Vec<u64>,
    /// The number of words in one set.
    word_count: usize,
    /// The size of each node's set.
    counts: Vec<u32>,
    trail: Vec<Loss>,
    /// The nodes whose sets must be checked against their neighbours' sets.
    queue: VecDeque<Node>,
    /// For each node in `queue`, the words to check.
    stale: Vec<WordMask>,
    /// The words in which to check that squares and steps pair off one to one.
    contested: WordMask,
    /// The [`Edges::mark`] at which the sets were last narrowed.
    agreed_at: Option<usize>,
}

/// The steps that were removed from one word of a node's set, kept for undoing.
struct Loss {
    node: Node,
    word: u32,
    steps: u64,
}

#[derive(Clone, Copy, Default)]
pub struct StepsMark {
    trail: usize,
    agreed_at: Option<usize>,
}

/// One word of the steps that can come just `after` a square's own step, and just `before` it.
#[derive(Default)]
struct Adjacent {
    after: u64,
    before: u64,
}

impl Steps {
    pub fn new(edges: &Edges, clues: &[PathClue]) -> Self {
        let graph = &edges.free;
        let last_step = graph.squares().len();
        let len = graph.table_len();
        let word_count = (last_step + 2).div_ceil(64);
        let mut steps = Self {
            bits: vec![0; len * (word_count + 2)],
            word_count,
            counts: vec![last_step as u32; len],
            trail: Vec::new(),
            queue: VecDeque::new(),
            stale: vec![0; len],
            contested: 0,
            agreed_at: None,
        };
        for word in 0..word_count {
            steps.bits[(word + 1) * len..][..len].fill(steps_of_squares(word, last_step));
        }
        let hubs = [
            PathClue { node: graph.source(), step: 0 },
            PathClue { node: graph.sink(), step: last_step + 1 },
        ];
        for &PathClue { node, step } in clues.iter().chain(&hubs) {
            for word in 0..word_count {
                *steps.word_mut(node, word) = only(step, word);
            }
            steps.counts[node as usize] = 1;
        }
        steps
    }

    /// Returns how many steps a node can still hold.
    pub fn count(&self, node: Node) -> u32 {
        self.counts[node as usize]
    }

    /// Iterates over the steps that a node can still hold, in rising order.
    pub fn of(&self, node: Node) -> impl Iterator<Item = usize> {
        (0..self.word_count)
            .flat_map(move |word| ones(self.word(node, word)).map(move |bit| 64 * word + bit))
    }

    /// Returns a square at one end of the shortest gap in the known steps, if there are 2 to
    /// [`MAX_GAPS_TO_FILL`] gaps. A short gap has few fillings, and a wrong one soon leads to a conflict.
    pub fn beside_shortest_gap(&self, edges: &Edges) -> Option<Node> {
        let known = edges.free.nodes.iter().filter(|&&node| self.count(node) == 1);
        let mut known: Vec<_> = known
            .filter_map(|&node| Some(PathClue { node, step: self.of(node).next()? }))
            .collect();
        known.sort_unstable_by_key(|clue| clue.step);
        let gaps = known.array_windows().filter(|[before, after]| after.step > before.step + 1);
        if !(2..=MAX_GAPS_TO_FILL).contains(&gaps.clone().count()) {
            return None;
        }
        let [before, after] = gaps.min_by_key(|[before, after]| after.step - before.step)?;
        let is_open_square = |&node: &Node| edges.need(node) > 0 && !edges.free.is_hub(node);
        [before.node, after.node].into_iter().find(is_open_square)
    }

    pub fn mark(&self) -> StepsMark {
        StepsMark { trail: self.trail.len(), agreed_at: self.agreed_at }
    }

    pub fn undo(&mut self, mark: StepsMark) {
        while self.trail.len() > mark.trail
            && let Some(Loss { node, word, steps }) = self.trail.pop()
        {
            *self.word_mut(node, word as usize) |= steps;
            self.counts[node as usize] += steps.count_ones();
        }
        self.agreed_at = mark.agreed_at;
    }

    /// Narrows the sets until nothing changes. Then drops the edges that join no two consecutive
    /// steps, and says whether there were any.
    pub fn narrow(&mut self, edges: &mut Edges, budget: &Budget) -> Result<bool, Halt> {
        self.wake_changed_nodes(edges);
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
                self.narrow_by_pairing(edges, word)?;
            }
        }
        // An edge only becomes useless when a set beside it changes, which wakes its other end.
        let suspects = edges.free.edges_at(woken.ones().map(|node| node as Node));
        let useless: Vec<_> = suspects.filter(|&[a, b]| !self.can_be_consecutive(a, b)).collect();
        for &[a, b] in &useless {
            edges.discard(a, b);
        }
        Ok(!useless.is_empty())
    }

    /// Queues the nodes whose edges have changed since the last call. The first call queues every square.
    fn wake_changed_nodes(&mut self, edges: &Edges) {
        // A conflict may have left nodes in the queue.
        for node in self.queue.drain(..) {
            self.stale[node as usize] = 0;
        }
        let every_word = self.every_word();
        if let Some(mark) = self.agreed_at {
            self.contested = 0;
            for node in edges.changed_since(mark) {
                self.wake(edges, node, every_word);
            }
        } else {
            self.contested = every_word;
            for &node in edges.free.squares() {
                self.wake(edges, node, every_word);
            }
        }
        self.agreed_at = Some(edges.mark());
    }

    fn can_be_consecutive(&self, a: Node, b: Node) -> bool {
        (0..self.word_count).any(|word| {
            let steps = self.word(b, word);
            if steps == 0 {
                return false;
            }
            let Adjacent { after, before } = self.adjacent(a, word);
            steps & (after | before) != 0
        })
    }

    /// Keeps a step of `node` only if one neighbour can hold the step before, and another the step after. A
    /// neighbour by a taken edge must be one of those two.
    fn narrow_by_neighbours(&mut self, edges: &Edges, node: Node, word: usize) -> Result<(), Halt> {
        if self.word(node, word) == 0 {
            return Ok(());
        }
        // `earlier` is the union over the neighbours so far, and `allowed` the steps that fit between two
        // of them.
        let mut earlier = Adjacent::default();
        let mut allowed = 0;
        for other in edges.free.neighbours(node) {
            let this = self.adjacent(other, word);
            allowed |= earlier.between(&this);
            earlier.after |= this.after;
            earlier.before |= this.before;
        }
        // A neighbour by a taken edge must be in the pair, so `allowed` is replaced, not extended.
        for &other in edges.taken(node) {
            let this = self.adjacent(other, word);
            allowed = earlier.between(&this);
            earlier = this;
        }
        self.keep(edges, node, word, allowed)
    }

    /// Pairs off squares and steps within one word. A square's only step is removed from the other squares,
    /// and a step that only one square can hold becomes that square's only step.
    fn narrow_by_pairing(&mut self, edges: &Edges, word: usize) -> Result<(), Halt> {
        let squares = edges.free.squares();
        let mut held = Occurrences::default();
        let mut placed = 0;
        for &node in squares {
            let steps = self.word(node, word);
            let own_step = if self.count(node) == 1 { steps } else { 0 };
            if placed & own_step != 0 {
                return Err(Halt::Conflict(node));
            }
            placed |= own_step;
            held.add(steps);
        }
        if held.once != steps_of_squares(word, squares.len()) {
            return Err(Halt::Conflict(edges.free.source()));
        }

        for &node in squares {
            if self.count(node) == 1 {
                continue;
            }
            let only_here = self.word(node, word) & !held.twice;
            if only_here == 0 {
                self.keep(edges, node, word, !placed)?;
            } else if only_here.is_power_of_two() {
                let step = 64 * word + only_here.trailing_zeros() as usize;
                for each_word in 0..self.word_count {
                    self.keep(edges, node, each_word, only(step, each_word))?;
                }
            } else {
                return Err(Halt::Conflict(node));
            }
        }
        Ok(())
    }

    /// Removes all but the `allowed` steps from one word of a node's set, and queues the checks that this
    /// affects.
    #[inline]
    fn keep(&mut self, edges: &Edges, node: Node, word: usize, allowed: u64) -> Result<(), Halt> {
        let lost = self.word(node, word) & !allowed;
        if lost == 0 {
            return Ok(());
        }
        self.trail.push(Loss { node, word: word as u32, steps: lost });
        *self.word_mut(node, word) ^= lost;
        self.counts[node as usize] -= lost.count_ones();
        if self.count(node) == 0 {
            return Err(Halt::Conflict(node));
        }
        self.contested |= 1 << word;
        if self.count(node) == 1
            && let Some(its_word) = (0..self.word_count).find(|&word| self.word(node, word) != 0)
        {
            self.contested |= 1 << its_word;
        }

        // A word's first and last step matter to the words beside it.
        let here: WordMask = 1 << word;
        let mut affected = here;
        if lost & 1 != 0 {
            affected |= here >> 1;
        }
        if lost >> 63 != 0 {
            affected |= (here << 1) & self.every_word();
        }
        edges.possible_neighbours(node).for_each(|other| self.wake(edges, other, affected));
        Ok(())
    }

    #[inline]
    fn wake(&mut self, edges: &Edges, node: Node, words: WordMask) {
        // The hubs' steps never change.
        if edges.free.is_hub(node) {
            return;
        }
        if self.stale[node as usize] == 0 {
            self.queue.push_back(node);
        }
        self.stale[node as usize] |= words;
    }

    fn every_word(&self) -> WordMask {
        (1 << self.word_count) - 1
    }

    #[inline]
    fn word(&self, node: Node, word: usize) -> u64 {
        self.bits[(word + 1) * self.counts.len() + node as usize]
    }

    fn word_mut(&mut self, node: Node, word: usize) -> &mut u64 {
        &mut self.bits[(word + 1) * self.counts.len() + node as usize]
    }

    /// Returns one word of the node's set, shifted one step up and one step down. The rows of zeros in
    /// `bits` save special cases for the first and last word.
    #[inline]
    fn adjacent(&self, node: Node, word: usize) -> Adjacent {
        let in_row = |row: usize| self.bits[row * self.counts.len() + node as usize];
        let lower = in_row(word);
        let here = in_row(word + 1);
        let higher = in_row(word + 2);
        Adjacent { after: here << 1 | lower >> 63, before: here >> 1 | higher << 63 }
    }
}

impl Adjacent {
    /// Returns the steps that can come just after one of the two squares and just before the other.
    #[inline]
    fn between(&self, other: &Self) -> u64 {
        (self.after & other.before) | (self.before & other.after)
    }
}

/// Returns word number `word` of the set of steps from 1 to `last`.
fn steps_of_squares(word: usize, last: usize) -> u64 {
    let up_to_last = u64::MAX.unbounded_shr((64 * word + 63).saturating_sub(last) as u32);
    up_to_last & !only(0, word)
}
