//! Counts the pairs of a path's moves that cross, in a time that does not depend on how long the moves are.
//!
//! A piece moves in 16 directions at most. A move from `a` along `u` crosses a move from `b` along `v` if
//! `b - a = s·u - t·v` for some `s` and `t` between 0 and 1. With `u` and `v` as the axes, that says that `b`
//! lies in a square box at `a`. So for each pair of directions, a sweep counts the points in such boxes.

use std::collections::BTreeMap;

use crate::library::board::{Delta, Square};
use crate::library::budget::{Budget, GaveUp};

/// The work of sorting and sweeping one move.
const WORK_PER_MOVE: usize = 3;

pub fn crossings(
    moves: impl Iterator<Item = (Square, Square)>,
    budget: &Budget,
) -> Result<u64, GaveUp> {
    // Each move is taken from its lesser square, so that opposite moves share a direction.
    let mut origins = BTreeMap::<Delta, Vec<Square>>::new();
    for (a, b) in moves {
        budget.spend(1)?;
        origins.entry(a.min(b).towards(a.max(b))).or_default().push(a.min(b));
    }
    let mut count = 0;
    for (&u, along_u) in &origins {
        for (&v, along_v) in origins.iter().filter(|&(&v, _)| u.cross(v) > 0) {
            budget.spend(WORK_PER_MOVE * (along_u.len() + along_v.len()))?;
            let in_axes = |&square: &Square| {
                let offset = Square::default().towards(square);
                [offset.cross(v), offset.cross(u)]
            };
            let [corners, points] =
                [along_u, along_v].map(|origins| origins.iter().map(in_axes).collect());
            count += pairs_in_boxes(corners, points, u.cross(v));
        }
    }
    Ok(count)
}

/// Counts the pairs of a corner and a point, where the point is past the corner by more than 0 and less than
/// `side` along both axes.
fn pairs_in_boxes(mut corners: Vec<[i64; 2]>, mut points: Vec<[i64; 2]>, side: i64) -> u64 {
    corners.sort_unstable_by_key(|corner| corner[0]);
    points.sort_unstable_by_key(|point| point[0]);
    let mut heights: Vec<_> = corners.iter().map(|corner| corner[1]).collect();
    heights.sort_unstable();
    heights.dedup();
    let below = |height: i64| heights.partition_point(|&other| other < height);

    // The tally holds the corners from `left` to `entered`, whose boxes span the current point's first axis.
    let mut tally = Tally(vec![0; heights.len() + 1]);
    let mut left = 0;
    let mut entered = 0;
    let mut pairs = 0;
    for [x, y] in points {
        while let Some(corner) = corners.get(entered).filter(|corner| corner[0] < x) {
            tally.add(below(corner[1]), 1);
            entered += 1;
        }
        while let Some(corner) = corners.get(left).filter(|corner| corner[0] <= x - side) {
            tally.add(below(corner[1]), -1);
            left += 1;
        }
        if left < entered {
            pairs += (tally.sum(below(y)) - tally.sum(below(y - side + 1))) as u64;
        }
    }
    pairs
}

/// A Fenwick tree: counts by index, whose running sums are quick to change and to read.
struct Tally(Vec<i32>);

impl Tally {
    fn add(&mut self, index: usize, change: i32) {
        let mut node = index + 1;
        while let Some(count) = self.0.get_mut(node) {
            *count += change;
            node += node & node.wrapping_neg();
        }
    }

    /// The sum of the counts before `end`.
    fn sum(&self, mut end: usize) -> i32 {
        let mut sum = 0;
        while end > 0 {
            sum += self.0[end];
            end &= end - 1;
        }
        sum
    }
}
