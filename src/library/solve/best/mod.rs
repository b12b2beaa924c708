//! The tour with the fewest or the most of a measure.
//!
//! Where the tours are few, all are listed, which proves the best. Elsewhere several first tours compete: each
//! is improved by [`annealing`], and after each round only the best few go on, with more work.

mod annealing;
mod costs;
mod listing;
mod ring;

use annealing::{Annealing, Found, ONE, Schedule};
use costs::Costs;

use super::{Method, Random, Stop, solve};
use crate::library::board::{Delta, Square};
use crate::library::budget::{Budget, GaveUp, Progress};
use crate::library::puzzle::Puzzle;
use crate::library::tour::{Measure, Tour};

/// The work of annealing, for each unit of effort.
const WORK: u64 = 42_000_000;
/// The most work of finding one more first tour, and of finding all.
const FIRST_TOUR: u64 = 10_000_000;
const ALL_FIRST_TOURS: u64 = 40_000_000;
/// Each round's number of tours, and its percentage of the work.
const ROUNDS: [(usize, u64); 3] = [(12, 30), (3, 30), (1, 40)];

/// What makes one tour better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// As little of this measure as can be.
    Fewest(Measure),
    /// As much of this measure as can be.
    Most(Measure),
}

impl Goal {
    pub(crate) fn measure(self) -> Measure {
        let (Self::Fewest(measure) | Self::Most(measure)) = self;
        measure
    }

    /// The cost of one more of the measure. The search makes the cost low.
    fn sign(self) -> i32 {
        if matches!(self, Self::Fewest(_)) { 1 } else { -1 }
    }
}

/// Returns the best tour that it finds, and whether it is proved that none is better. The puzzle must be flat,
/// and have no condition but its ends and `closed`.
pub fn best(
    puzzle: &Puzzle,
    goal: Goal,
    effort: u64,
    seed: u64,
    budget: &Budget,
) -> Result<(Vec<Square>, bool), Stop> {
    let any = solve(puzzle, &Method::Auto, budget)?;
    let costs = Costs::new(puzzle, goal, budget)?;
    let least = costs.least();
    let mut best = Found::of(&costs, any.iter());
    let is_proved = best.cost == least || listing::improve(&mut best, puzzle, &costs, budget)?;
    if !is_proved {
        best = compete(best, puzzle, &costs, WORK * effort, &mut Random::new(seed), budget)?;
    }
    Ok((costs.tour_of(&best.cycle), is_proved || best.cost == least))
}

/// Has first tours compete with the `known` one, for `all_work` of annealing.
fn compete(
    known: Found,
    puzzle: &Puzzle,
    costs: &Costs,
    all_work: u64,
    random: &mut Random,
    budget: &Budget,
) -> Result<Found, GaveUp> {
    let least = costs.least();
    let mut rivals = vec![known];
    let until = budget.spent() + ALL_FIRST_TOURS;
    for number in (1..ROUNDS[0].0).take_while(|_| budget.spent() < until) {
        let method =
            if number % 4 == 0 { Method::Seeded(random.bits()) } else { straight(puzzle, random) };
        rivals
            .extend(first_tour(puzzle, &method, budget)?.map(|tour| Found::of(costs, tour.iter())));
    }
    let began = budget.spent();
    for (tours, percent) in ROUNDS {
        rivals.sort_by_key(|rival| rival.cost);
        rivals.truncate(tours);
        let work = all_work * percent / 100 / rivals.len() as u64;
        for i in 0..rivals.len() {
            let mut annealing = Annealing::new(costs, rivals[i].clone(), random.bits());
            while annealing.best.cost > least && annealing.advance(schedule(costs), work, budget)? {
                let lowest =
                    rivals.iter().map(|rival| rival.cost).fold(annealing.best.cost, i32::min);
                let percent = (100 * (budget.spent() - began) / all_work).min(99);
                budget.report(Some(Progress::Best { percent, value: lowest.unsigned_abs() }));
            }
            if annealing.best.cost == least {
                return Ok(annealing.best);
            }
            rivals[i] = annealing.best;
        }
    }
    Ok(rivals.swap_remove(0))
}

/// Backtracking that tries each move and then its opposite, which fills a board with straight lines. From an
/// irregular tour, a large board settles into patches of different grain, with turns along every border.
fn straight(puzzle: &Puzzle, random: &mut Random) -> Method {
    let onward = puzzle.board.moves().iter().copied().filter(|&delta| delta > Delta::new(0, 0));
    let mut order = Vec::new();
    for delta in random.shuffled(onward) {
        order.extend(random.shuffled([delta, delta * -1].into_iter()));
    }
    Method::Backtracking(Some(order))
}

fn first_tour(puzzle: &Puzzle, method: &Method, budget: &Budget) -> Result<Option<Tour>, GaveUp> {
    Ok(Stop::unless_refuted(budget.within(FIRST_TOUR, || solve(puzzle, method, budget)))?.flatten())
}

/// The heats were tuned on the knight. A longer move crosses more of the others, so its heat is higher.
fn schedule(costs: &Costs) -> Schedule {
    /// How many of a knight's moves can cross one of them.
    const KNIGHTS_CROSSINGS: i32 = 9;
    if costs.crossing == 0 {
        return Schedule { hot: ONE / 4, cold: ONE / 10, attraction: ONE / 32 };
    }
    let scale = (ONE * ONE / KNIGHTS_CROSSINGS * costs.mean_crossed() as i32).isqrt();
    Schedule { hot: scale * 6 / 10, cold: scale * 2 / 10, attraction: scale / 8 }
}
