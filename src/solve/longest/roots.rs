//! Turns a puzzle into cases of one problem, the longest cycle.

use super::case::{Case, Network};
use crate::board::Square;
use crate::puzzle::Puzzle;
use crate::solve::Node;

/// A connected set of the squares that are left, and the cases that share out its paths.
pub struct Root {
    pub squares: Vec<Square>,
    pub cases: Vec<Case>,
}

/// A path runs between two hubs, but a closed one with no square fixed is a cycle as it is. On a
/// two-coloured graph, each choice of the ends' colours is a case, which tells the length's parity.
pub fn roots(puzzle: &Puzzle) -> Vec<Root> {
    let Puzzle { board, closed, prefix, start: _, end: _, clues: _, waypoints: _ } = puzzle;
    let (all, near) = board.adjacency(board.moves());
    let mut ends = [puzzle.played().last().copied(), puzzle.last()];
    let home = puzzle.first().or(ends[1]).filter(|_| *closed);
    if ends[0].is_none() {
        ends.reverse();
    }
    let behind = &prefix[..prefix.len().saturating_sub(1)];
    let mut colours: Vec<_> =
        all.iter().map(|square| behind.contains(square).then_some(false)).collect();
    let (mut places, mut roots) = (vec![0; all.len()], Vec::new());
    let is_left = Vec::from_iter(colours.iter().map(Option::is_none));
    for first in 0..all.len() {
        if colours[first].is_some() {
            continue;
        }
        let (mut part, mut next, mut is_two_coloured) = (vec![first], 0, true);
        colours[first] = Some(false);
        while let Some(&node) = part.get(next) {
            (places[node], next) = (next as Node, next + 1);
            for &other in near[node].iter().filter(|&&other| is_left[other]) {
                let opposite = colours[node].map(|colour| !colour);
                part.extend(colours[other].is_none().then_some(other));
                colours[other] = colours[other].or(opposite);
                is_two_coloured &= colours[other] == opposite;
            }
        }
        let squares: Vec<_> = part.iter().map(|&node| all[node]).collect();
        if !ends.iter().flatten().all(|end| squares.contains(end)) {
            continue;
        }
        let moves = part
            .iter()
            .flat_map(|&a| near[a].iter().filter(move |&&b| a < b).map(move |&b| [a, b]));
        let moves: Vec<_> = moves
            .filter(|edge| is_left[edge[1]])
            .map(|edge| edge.map(|node| places[node]))
            .collect();
        let (count, hubs) = (squares.len(), [0, 1].map(|hub| (squares.len() + hub) as Node));
        let spokes = |hub: usize, colour: Option<bool>| {
            let closes = |square| hub == 0 || home.is_none_or(|home| board.joins(square, home));
            let fits = |&&node: &&usize| {
                ends[hub].is_none_or(|end| end == all[node])
                    && closes(all[node])
                    && colour.is_none_or(|colour| colours[node] == Some(colour))
            };
            Vec::from_iter(part.iter().filter(fits).map(|&node| [places[node], hubs[hub]]))
        };
        let between = |colours: Option<[bool; 2]>| {
            let [firsts, lasts] =
                [0, 1].map(|hub| spokes(hub, colours.map(|colours| colours[hub])));
            let is_mirror = ends[0].is_none() && colours == Some([true, false]);
            (!firsts.is_empty() && !lasts.is_empty() && !is_mirror).then(|| {
                let edges = [&[hubs][..], &firsts, &lasts, &moves].concat();
                Case::new(Network::new(count, edges, colours.map(|[a, b]| a == b)), count + 2)
            })
        };
        let cases = match (*closed && home.is_none(), is_two_coloured) {
            (true, _) => vec![Case::new(
                Network::new(count, moves.clone(), is_two_coloured.then_some(false)),
                count,
            )],
            (false, true) => [[false, false], [false, true], [true, false], [true, true]]
                .map(Some)
                .into_iter()
                .filter_map(between)
                .collect(),
            (false, false) => between(None).into_iter().collect(),
        };
        roots.push(Root { squares, cases });
    }
    roots
}
