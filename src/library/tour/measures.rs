//! The turns, crossings and angles of a path whose moves are drawn as straight lines between centres.

use serde::Serialize;

use super::crossings::crossings;
use crate::library::board::{Delta, Square};
use crate::library::budget::{Budget, GaveUp};

/// Something that can be counted in the drawing of a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// The squares where the tour does not go straight on.
    Turns,
    /// The pairs of moves that cross in a point inside both.
    Crossings,
    /// The squares whose two moves meet at less than a right angle.
    Acute,
    /// The squares whose two moves meet at a right angle.
    Right,
    /// The squares whose two moves meet at more than a right angle. A straight line is one.
    Obtuse,
}

impl Measure {
    /// Each measure, with its name in JSON.
    pub(crate) const NAMED: [(&str, Self); 5] = [
        ("turns", Self::Turns),
        ("crossings", Self::Crossings),
        ("acute", Self::Acute),
        ("right", Self::Right),
        ("obtuse", Self::Obtuse),
    ];

    /// Whether it counts a square from which the tour's two moves lead along `a` and `b`.
    #[inline]
    pub(crate) fn counts_corner(self, a: Delta, b: Delta) -> bool {
        let dot = a.dx * b.dx + a.dy * b.dy;
        match self {
            Self::Turns => dot > 0 || a.cross(b) != 0,
            Self::Crossings => false,
            Self::Acute => dot > 0,
            Self::Right => dot == 0,
            Self::Obtuse => dot < 0,
        }
    }
}

/// The value of each [`Measure`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Measures {
    /// See [`Measure::Turns`].
    pub turns: u64,
    /// See [`Measure::Crossings`].
    pub crossings: u64,
    /// See [`Measure::Acute`].
    pub acute: u64,
    /// See [`Measure::Right`].
    pub right: u64,
    /// See [`Measure::Obtuse`].
    pub obtuse: u64,
}

impl Measures {
    /// The value of one measure.
    pub fn get(&self, measure: Measure) -> u64 {
        match measure {
            Measure::Turns => self.turns,
            Measure::Crossings => self.crossings,
            Measure::Acute => self.acute,
            Measure::Right => self.right,
            Measure::Obtuse => self.obtuse,
        }
    }

    /// Measures a legal path on a flat board. With `closed`, the move back to its start counts too.
    pub(crate) fn of(path: &[Square], closed: bool, budget: &Budget) -> Result<Self, GaveUp> {
        let around = || path.iter().copied().cycle();
        let move_count = if closed { path.len() } else { path.len().saturating_sub(1) };
        let moves = || around().zip(around().skip(1));
        let mut measures =
            Self { crossings: crossings(moves().take(move_count), budget)?, ..Self::default() };

        let corner_count = if closed { path.len() } else { path.len().saturating_sub(2) };
        for ((before, corner), after) in moves().zip(around().skip(2)).take(corner_count) {
            let counts = |measure: Measure| {
                u64::from(measure.counts_corner(corner.towards(before), corner.towards(after)))
            };
            measures.turns += counts(Measure::Turns);
            measures.acute += counts(Measure::Acute);
            measures.right += counts(Measure::Right);
            measures.obtuse += counts(Measure::Obtuse);
        }
        Ok(measures)
    }
}
