//! Simulated annealing over a tour's [rotations](super::ring).
//!
//! The tour is kept as a cycle: an open one passes through the *hub*, from its last square to its first. Each
//! *excursion* cuts the cycle at a costly move, and rotates the two tips until they meet again. A rotation that
//! adds cost is made only with odds that fall as the *heat* does. A cut beside the hub lets a free end wander,
//! and then every rotation gives a tour.
//!
//! All arithmetic is in whole numbers, so that every machine finds the same tour.

use super::costs::{Cell, Costs};
use super::ring::{Ring, Rotation};
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::Random;

/// One turn, angle or crossing, in the units of heat and of attraction.
pub const ONE: i32 = 256;

/// The most places that are tried for a cut, of which the costliest is taken. A small board has fewer.
const CUTS_TRIED: usize = 32;
const SQUARES_PER_CUT_TRIED: usize = 8;
/// The most rotations that are proposed before an excursion is given up.
const LONGEST_EXCURSION: usize = 5000;
/// The rotations that are proposed for a free end at a time.
const WANDERING: usize = 300;
/// Moving this many cells of the ring, or counting this many crossings, is one unit of work.
pub const CELLS_PER_WORK: usize = 16;
/// The work between two reports of progress.
const STRETCH: u64 = 1_000_000;

/// The heat at the start and at the finish. A rotation's odds halve with each `heat` of cost that it adds.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub hot: i32,
    pub cold: i32,
    /// The cost of each column or row between the two tips, without which they seldom meet on a large board.
    pub attraction: i32,
}

/// A tour with its cost. Its cells are a cycle, with the hub among them unless it is closed.
#[derive(Clone)]
pub struct Found {
    pub cost: i32,
    pub cycle: Vec<Cell>,
}

impl Found {
    pub fn of(costs: &Costs, tour: impl Iterator<Item = Square>) -> Self {
        let cycle = costs.cycle_of(tour);
        Self { cost: Ring::new(costs, cycle.clone()).closed_cost(), cycle }
    }
}

pub struct Annealing<'a> {
    costs: &'a Costs,
    ring: Ring<'a>,
    random: Random,
    pub best: Found,
    /// The work so far.
    done: u64,
    /// The rotations of this excursion, each as the tip that it freed and its pivot.
    trail: Vec<[Cell; 2]>,
}

impl<'a> Annealing<'a> {
    pub fn new(costs: &'a Costs, best: Found, seed: u64) -> Self {
        let ring = Ring::new(costs, best.cycle.clone());
        Self { costs, ring, random: Random::new(seed), best, done: 0, trail: Vec::new() }
    }

    /// Does a stretch of `work`, over all of which the heat falls. Returns whether any is left.
    pub fn advance(
        &mut self,
        schedule: Schedule,
        work: u64,
        budget: &Budget,
    ) -> Result<bool, GaveUp> {
        let until = work.min(self.done + STRETCH);
        while self.done < until {
            let began = budget.spent();
            let range = u64::from((schedule.hot - schedule.cold).unsigned_abs());
            let heat = schedule.hot - (range * self.done / work) as i32;
            match self.free_end() {
                Some(place) => self.wander(place, heat, budget)?,
                None => self.excursion(heat, schedule.attraction, budget)?,
            }
            self.done += budget.spent() - began;
        }
        Ok(self.done < work)
    }

    /// Picks a move at the hub half the time, and returns the place to cut it if that end is free.
    fn free_end(&mut self) -> Option<usize> {
        if self.costs.is_closed {
            return None;
        }
        let (place, end) = *self.ring.cuts_beside(self.costs.hub).get(self.random.below(4))?;
        (!self.costs.fixed_ends.contains(&Some(end))).then_some(place)
    }

    fn wander(&mut self, place: usize, heat: i32, budget: &Budget) -> Result<(), GaveUp> {
        self.ring.move_gap(place);
        let mut moved = 0;
        for _ in 0..WANDERING {
            let tips = self.ring.tips();
            if let Some(rotation) = self.propose(tips[0] != self.costs.hub, heat, 0) {
                moved += self.ring.rotate(rotation);
                self.record();
            }
        }
        budget.spend(WANDERING + moved / CELLS_PER_WORK)
    }

    fn excursion(&mut self, heat: i32, attraction: i32, budget: &Budget) -> Result<(), GaveUp> {
        let tries = (self.ring.len() / SQUARES_PER_CUT_TRIED).clamp(1, CUTS_TRIED);
        budget.spend(tries)?;
        let places = (0..tries).map(|_| self.random.below(self.ring.len()));
        let cuts = places.filter(|&place| self.ring.may_cut(place));
        let Some(place) = cuts.max_by_key(|&place| self.ring.cost_of_move_before(place)) else {
            return Ok(());
        };
        self.ring.move_gap(place);
        self.trail.clear();
        for step in 0..LONGEST_EXCURSION {
            budget.spend(1)?;
            let Some(rotation) = self.propose(step % 2 == 0, heat, attraction) else { continue };
            budget.spend(self.ring.rotate(rotation) / CELLS_PER_WORK)?;
            if self.costs.neighbours(rotation.freed).contains(&rotation.far) {
                self.record();
                return Ok(());
            }
            // A rotation often takes back the one before, and then neither needs undoing.
            match self.trail.last() {
                Some(&last) if last == [rotation.tip, rotation.pivot] => _ = self.trail.pop(),
                _ => self.trail.push([rotation.freed, rotation.pivot]),
            }
        }
        // The tips have lost each other, so they go back the way that they came.
        while let Some([tip, pivot]) = self.trail.pop() {
            let back = self.ring.rotation(self.ring.tips()[0] == tip, pivot);
            budget.spend(
                1 + self.ring.rotate(back.expect("a rotation can be undone")) / CELLS_PER_WORK,
            )?;
        }
        Ok(())
    }

    /// Picks a rotation of one tip, and returns it if the heat allows it.
    #[inline]
    fn propose(&mut self, is_at_head: bool, heat: i32, attraction: i32) -> Option<Rotation> {
        let bits = self.random.bits();
        let neighbours = self.costs.neighbours(self.ring.tips()[usize::from(!is_at_head)]);
        let pivot = neighbours[(usize::from(bits as u16) * neighbours.len()) >> 16];
        let rotation = self.ring.rotation(is_at_head, pivot)?;
        let apart = |cell| self.costs.distance(cell, rotation.far);
        let cost =
            ONE * rotation.change + attraction * (apart(rotation.freed) - apart(rotation.tip));
        (cost <= heat * surprise((bits >> 32) as u32) / ONE).then_some(rotation)
    }

    #[inline]
    fn record(&mut self) {
        let cost = self.ring.closed_cost();
        if cost < self.best.cost {
            self.best = Found { cost, cycle: self.ring.path().collect() };
        }
    }
}

/// Returns about `-log₂(bits / 2³²)`, times [`ONE`]. For random bits, the odds that it reaches a cost halve with
/// each further `ONE`.
#[inline]
fn surprise(bits: u32) -> i32 {
    let zeros = (bits | 1).leading_zeros();
    let fraction = (bits << zeros >> 23) as u8;
    ONE * zeros as i32 + i32::from(!fraction)
}
