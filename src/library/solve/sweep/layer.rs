//! All the frontiers at one stage of a sweep, each with the number of ways to reach it.
//!
//! They are kept in [groups](super::group) by their needs. Which edges a stage may take, and the needs that this
//! leaves, is then worked out once for a whole group.
//!
//! A stage changes the needs of only a few nodes; the others are its *bystanders*. Groups that agree in the
//! bystanders' needs form a *bin*. No two bins can lead to the same frontier, so each goes through the stage by
//! itself, within the processor's cache, and on any thread.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use num_bigint::BigUint;

use super::frontier::Frontier;
use super::group::Group;
use super::outcomes::Outcomes;
use super::plan::Multiplier;
use super::stage::Stage;

/// The bytes by which a number of ways can grow in one stage.
///
/// A new number is a sum of far fewer than 2²⁴ old ones. The old frontiers differ from the new one only in
/// the stage's edges, under 2¹⁰ choices, and in the ends of the paths that those edges join, at most 25³
/// choices. With waypoints, the figures are 2⁹ and 31³.
const GROWTH_BYTES: u16 = 3;
/// The fewest rows to give to a thread. Their work far outweighs starting it.
const WORTH_A_THREAD: usize = 8192;
/// How many bins a thread takes at a time.
const BINS_AT_ONCE: usize = 16;

#[derive(Default)]
pub struct Layer {
    groups: Vec<Group>,
    pub rows: usize,
    pub bytes: usize,
}

impl Layer {
    /// Makes the first layer, in which each of `frontiers` is reached in one way.
    pub fn first(frontiers: &[Frontier]) -> Self {
        let mut layer = Self::default();
        layer.extend(
            frontiers.iter().map(|&frontier| Group::new(frontier.needs(), &[frontier], &[1])),
        );
        layer
    }

    fn extend(&mut self, groups: impl IntoIterator<Item = Group>) {
        for group in groups {
            self.rows += group.rows as usize;
            self.bytes += group.size();
            self.groups.push(group);
        }
    }

    /// Puts the groups of each of the stage's bins together.
    pub fn sort_into_bins(&mut self, stage: &Stage) {
        let bystanders = stage.bystanders();
        self.groups.sort_unstable_by_key(|group| group.needs.within(bystanders));
    }

    /// Removes whole bins from a sorted layer until they hold `bytes`, or none is left.
    pub fn take(&mut self, bytes: usize, stage: &Stage) -> Self {
        let (mut taken, mut left) = (0, self.groups.len());
        for bin in self.bins(stage).rev() {
            taken += bin.iter().map(Group::size).sum::<usize>();
            left -= bin.len();
            if taken >= bytes {
                break;
            }
        }
        let mut batch = Self::default();
        batch.extend(self.groups.drain(left..));
        self.rows -= batch.rows;
        self.bytes -= batch.bytes;
        batch
    }

    fn bins(&self, stage: &Stage) -> impl DoubleEndedIterator<Item = &[Group]> + Send {
        let bystanders = stage.bystanders();
        self.groups.chunk_by(move |a, b| a.needs.within(bystanders) == b.needs.within(bystanders))
    }

    /// Applies `stage` to some whole bins of the layer before, on up to `threads()` threads, and adds their
    /// outcomes to this layer. It may stop early once those take more than `room` bytes.
    pub fn add_outcomes(
        &mut self,
        batch: &Self,
        stage: &Stage,
        room: usize,
        threads: impl FnOnce() -> usize,
    ) {
        let bins = Mutex::new(batch.bins(stage));
        let bytes_made = AtomicUsize::new(0);
        let work = || {
            let mut table = Outcomes::default();
            let mut groups = Vec::new();
            while bytes_made.load(Relaxed) <= room {
                let next_bins: Vec<_> = bins
                    .lock()
                    .expect("no thread panics while it takes bins")
                    .by_ref()
                    .take(BINS_AT_ONCE)
                    .collect();
                if next_bins.is_empty() {
                    break;
                }
                let count_before = groups.len();
                for bin in next_bins {
                    pass(bin, stage, &mut table, &mut groups);
                }
                bytes_made.fetch_add(groups[count_before..].iter().map(Group::size).sum(), Relaxed);
            }
            groups
        };
        let worth = batch.rows / WORTH_A_THREAD;
        if worth < 2 {
            return self.extend(work());
        }
        thread::scope(|scope| {
            // If the system has no thread to spare, the others do its share.
            let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..threads().min(worth)).filter_map(start).collect();
            self.extend(work());
            for other in others {
                self.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
        });
    }

    /// Returns the number of tours that the sweep's last layer stands for.
    pub fn total(&self, multiplier: &Multiplier) -> BigUint {
        let mut total = BigUint::ZERO;
        for group in &self.groups {
            group.for_each(|frontier, ways| total += ways.number() * multiplier.of(frontier));
        }
        total
    }
}

/// Takes one bin through a stage, and adds its outcomes to `groups`. `table` is scratch space.
fn pass(bin: &[Group], stage: &Stage, table: &mut Outcomes, groups: &mut Vec<Group>) {
    let mut moves = Vec::with_capacity(4 * bin.len());
    for source in bin {
        let needs = source.needs.with(stage.entering.needs());
        stage.choices(needs, |choice, needs_left| moves.push((needs_left, source, choice)));
    }
    moves.sort_unstable_by_key(|&(needs_left, ..)| needs_left);
    for alike in moves.chunk_by(|a, b| a.0 == b.0) {
        let sources = alike.iter().map(|&(_, source, _)| source);
        let ways_bytes =
            sources.clone().map(|source| source.ways_bytes).max().unwrap_or(0) + GROWTH_BYTES;
        table
            .reset(sources.map(|source| source.rows as usize).sum(), ways_bytes.div_ceil(8).into());
        for &(_, source, choice) in alike {
            source.for_each(|frontier, ways| {
                if let Some(outcome) = stage.outcome(frontier.with(stage.entering), choice) {
                    table.add(outcome, ways);
                }
            });
        }
        groups.extend(table.group(alike[0].0));
    }
}
