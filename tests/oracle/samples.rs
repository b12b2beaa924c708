//! Small random puzzles of every kind.
//!
//! Random holes and clues would nearly always be hopeless for a trivial reason. So each board is
//! made from a walk, which solves it until the puzzle is disturbed a little.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{At, Sample};

/// The leaps of each piece, with the most open squares on which the naive solver is quick.
const PIECES: &[(&[At], usize)] = &[
    (&[[1, 2]], 24),
    (&[[1, 2]], 20),
    (&[[1, 2]], 3),
    (&[[1, 3]], 20),
    (&[[2, 3]], 24),
    (&[[1, 4]], 20),
    (&[[3, 4]], 20),
    (&[[0, 1]], 20),
    (&[[1, 1]], 16),
    (&[[0, 3], [2, 2]], 18),
    (&[[1, 2], [0, 2]], 12),
    (&[[0, 1], [1, 1]], 9),
    (&[[0, 1], [1, 1]], 3),
    (&[[0, 1], [1, 2], [0, 9], [2, 2]], 8),
];

/// Like `PIECES`, for larger, sparse boards, which exercise the solver's rules about the whole graph.
const ROOMY_PIECES: &[(&[At], usize)] =
    &[(&[[1, 2]], 26), (&[[0, 1]], 28), (&[[2, 3]], 32), (&[[1, 4]], 30)];

pub fn samples() -> impl Strategy<Value = Sample> {
    let wraps = select(&[None, None, None, None, Some("x"), Some("y"), Some("xy")][..]);
    prop_oneof![
        30 => walked((select(PIECES), 1..=7_i64, 2..=7_i64, wraps)),
        1 => walked((select(ROOMY_PIECES), 8..=9_i64, 8..=9_i64, Just(None))),
    ]
}

/// A piece with its most open squares, and the board's width, height and wrap.
type Ground = ((&'static [At], usize), i64, i64, Option<&'static str>);

fn walked(ground: impl Strategy<Value = Ground>) -> impl Strategy<Value = Sample> {
    let sometimes = || proptest::bool::weighted(0.3);
    let picks = |most| prop_oneof![2 => Just(Vec::new()), 1 => vec(any::<Index>(), 1..=most)];
    let board = (ground, vec(any::<Index>(), 32), vec(any::<Index>(), 0..3));
    let conditions =
        (sometimes(), sometimes(), sometimes(), 0..12_usize, picks(3), picks(3), picks(6));
    (board, conditions, sometimes()).prop_map(|(board, conditions, disturbed)| {
        let (((piece, most), width, height, wrap), turns, extras) = board;
        let (start, end, closed, played, clues, walls, waypoints) = conditions;
        let whole = Sample { piece: piece.to_vec(), wrap, ..Sample::rectangle(width, height) };
        // A wrapped board has more moves, and so far more tours.
        let most = if wrap.is_some() {
            most.min(if width * height > 24 && piece.len() == 1 { 13 } else { 7 })
        } else {
            most
        };
        let (mut order, mut rest) = walk(&whole, &turns[..most]);
        let walked = order.len();
        for extra in extras.iter().filter(|_| disturbed) {
            order.extend((!rest.is_empty()).then(|| rest.remove(extra.index(rest.len()))));
        }
        let played = if played < 6 { played.min(walked) } else { 0 };
        if disturbed && played < order.len() {
            order[played..].rotate_left(extras.len() % 2);
        }
        let clue = |pick: &Index| {
            let i = pick.index(order.len());
            [order[i][0], order[i][1], i as i64 + 1]
        };
        let pairs = order
            .iter()
            .flat_map(|&a| whole.reach(a, &whole.moves()).into_iter().map(move |b| [a, b]));
        let is_spare = |[a, b]: &[At; 2]| {
            order.contains(b) && !(order[..played].contains(a) && order[..played].contains(b))
        };
        let pairs: Vec<_> = pairs.filter(is_spare).collect();
        let is_waypoint = |&i: &usize| waypoints.iter().any(|pick| pick.index(order.len()) == i);
        let mut waypoints: Vec<_> =
            (0..order.len()).filter(is_waypoint).map(|i| order[i]).collect();
        if disturbed && waypoints.len() > 2 {
            waypoints.swap(1, extras.len());
        }
        Sample {
            walls: walls
                .iter()
                .filter(|_| !pairs.is_empty())
                .map(|pick| *pick.get(&pairs))
                .collect(),
            waypoints,
            start: start.then_some(order[0]),
            end: end.then_some(order[order.len() - 1]),
            closed,
            blocked: rest,
            prefix: order[..played].to_vec(),
            clues: clues.iter().map(clue).collect(),
            ..whole
        }
    })
}

/// Makes a random walk, in which each of `turns` picks a move, or switches to the other end if there is
/// none. Returns the walk, and the squares that it leaves out.
fn walk(board: &Sample, turns: &[Index]) -> (Vec<At>, Vec<At>) {
    let (mut walk, mut rest) = (Vec::<At>::new(), board.open());
    for turn in turns {
        let reachable = |&i: &usize| walk.last().is_none_or(|&from| board.joins(from, rest[i]));
        let choices: Vec<_> = (0..rest.len()).filter(reachable).collect();
        if choices.is_empty() {
            walk.reverse();
        } else {
            walk.push(rest.remove(*turn.get(&choices)));
        }
    }
    (walk, rest)
}
