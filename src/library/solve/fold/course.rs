//! One way through the folded board: where a path may begin and end, and how it unfolds into a tour.

use super::folded::Folded;
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::obstacles::Colours;
use crate::library::solve::seam::{Crossings, Seam, edges_along};
use crate::library::solve::{Node, Search, Stop};

#[derive(Clone)]
pub struct Course {
    firsts: Vec<Node>,
    lasts: Vec<Node>,
    /// If the folded board has two, with those of the hubs.
    colours: Option<Colours>,
    /// It must be odd for a turning tour.
    seam: Seam,
    /// Whether each tour gives two paths, one in each direction.
    pub is_met_both_ways: bool,
}

impl Course {
    /// A path from the first node to one that has a move back to it. That move is the edge to the sink.
    /// `None` if no cycle could be odd.
    pub fn turning(folded: &Folded) -> Option<Self> {
        let home = folded.nodes[0];
        let mut seam = Seam::odd(crossing_edges(folded));
        for &(edge, crossings) in &folded.edges {
            seam.set(edge, crossings);
        }
        let mut lasts = Vec::new();
        for (node, crossings) in folded.moves_from(home) {
            if node != home || folded.nodes.len() == 1 {
                seam.set([node, folded.sink()], crossings);
                lasts.push(node);
            }
        }
        let course =
            Self { firsts: vec![home], lasts, colours: None, seam, is_met_both_ways: true };
        (folded.nodes.len() == 1 || may_be_odd(folded, &course.seam)).then_some(course)
    }

    /// A path from a pivot. A fixed square can be nowhere but at a pivot, so those are taken first.
    pub fn returning(folded: &Folded) -> Self {
        let pivots = |number: usize| match folded.fixed.get(number) {
            Some(&node) => vec![node],
            None => folded.beside_image.clone(),
        };
        let lasts = match folded.puzzle.start {
            _ if folded.puzzle.closed => pivots(1),
            Some(start) => vec![folded.place(start).node],
            None => folded.nodes.clone(),
        };
        // Any move will do, so all count as even.
        let mut seam = Seam::default();
        for &(edge, Crossings { even, odd }) in &folded.edges {
            seam.set(edge, Crossings { even: even + odd, odd: 0 });
        }
        let is_met_both_ways = folded.puzzle.closed && folded.fixed.is_empty();
        Self { firsts: pivots(0), lasts, colours: None, seam, is_met_both_ways }
    }

    /// Those of its paths that begin on one colour, if the colours add up for that.
    pub fn beginning_on(&self, first: bool, colours: &[bool], folded: &Folded) -> Option<Self> {
        let of_colour = |nodes: &[Node], colour| -> Vec<Node> {
            nodes.iter().copied().filter(|&node| colours[node as usize] == colour).collect()
        };
        let length = folded.nodes.len();
        let last = if length % 2 == 1 { first } else { !first };
        let firsts = of_colour(&self.firsts, first);
        let lasts = of_colour(&self.lasts, last);
        if of_colour(&folded.nodes, first).len() != length.div_ceil(2)
            || firsts.is_empty()
            || lasts.is_empty()
        {
            return None;
        }
        let mut colours = colours.to_vec();
        let sink = folded.sink() as usize;
        colours[sink - 1..].copy_from_slice(&[!first, !last]);
        Some(Self { firsts, lasts, colours: Some(colours), ..self.clone() })
    }

    /// `None` if it is refuted at once.
    pub fn search<'a>(
        &self,
        folded: &Folded,
        seed: Option<u64>,
        budget: &'a Budget,
    ) -> Result<Option<Search<'a>>, GaveUp> {
        let mut graph = folded.graph();
        graph.join_hubs(self.firsts.clone(), self.lasts.clone());
        Stop::unless_refuted(Search::folded(
            graph,
            self.colours.clone(),
            self.seam.clone(),
            seed,
            budget,
        ))
    }

    /// A tour of the whole board. The search has made sure that the path has one.
    pub fn unfold(&self, folded: &Folded, path: &[Node]) -> Vec<Square> {
        let mut is_odd = self.parities(path, folded.sink()).into_iter();
        let mut step_to = |from: Square, node: Node| {
            let wanted = is_odd.next();
            let crosses = |to: Square| (folded.place(from).sheet + folded.place(to).sheet) % 2 == 1;
            let fits = |&to: &Square| {
                folded.place(to).node == node
                    && (!self.seam.must_be_odd || wanted == Some(crosses(to)))
            };
            folded.neighbours(from).find(fits).expect("an edge stands for a move")
        };
        let mut part = vec![folded.puzzle.square(path[0])];
        for &node in &path[1..] {
            part.push(step_to(part[part.len() - 1], node));
        }
        if !self.seam.must_be_odd {
            let moved = part.iter().filter(|&&square| folded.image(square) != square);
            let mut tour: Vec<_> = moved.rev().map(|&square| folded.image(square)).collect();
            tour.extend(part);
            return tour;
        }
        // Each round is the one before, turned as far as its first square is from the next round's.
        let turns = folded.place(step_to(part[part.len() - 1], path[0])).sheet;
        let mut tour = part;
        for position in 0..folded.puzzle.length() as usize - path.len() {
            tour.push((0..turns).fold(tour[position], |square, _| folded.image(square)));
        }
        tour
    }

    /// For each edge of a path, whether to take an odd move. Where there is a choice, the first edge mends the sum.
    fn parities(&self, path: &[Node], sink: Node) -> Vec<bool> {
        let edges: Vec<_> = edges_along(path, sink).map(|edge| self.seam.crossings(edge)).collect();
        let mut is_odd: Vec<_> = edges.iter().map(|crossings| crossings.even == 0).collect();
        let is_sum_odd = is_odd.iter().filter(|&&is_odd| is_odd).count() % 2 == 1;
        if is_sum_odd != self.seam.must_be_odd
            && let Some(free) =
                edges.iter().position(|crossings| crossings.even > 0 && crossings.odd > 0)
        {
            is_odd[free] = true;
        }
        is_odd
    }
}

/// From the middle of the board outwards. Elsewhere, a cycle that must cross once more mostly just crosses
/// back nearby, but there it can go round the middle instead.
fn crossing_edges(folded: &Folded) -> Vec<[Node; 2]> {
    let size = folded.puzzle.size();
    let from_the_middle = |node: Node| {
        let Square { x, y } = folded.puzzle.square(node);
        (2 * x + 1 - size.width).pow(2) + (2 * y + 1 - size.height).pow(2)
    };
    let crossing = folded.edges.iter().filter(|(_, crossings)| crossings.odd > 0);
    let mut edges: Vec<_> = crossing.map(|&(edge, _)| edge).collect();
    edges.sort_by_key(|&[a, b]| from_the_middle(a) + from_the_middle(b));
    edges
}

/// The search would have to go through every cycle to learn that all are even, so two causes of that are
/// looked for first. The nodes may have two sides that just the odd moves go between. Or just the even moves
/// may do so, and then a cycle with an even number of moves has an even number of odd ones.
fn may_be_odd(folded: &Folded, seam: &Seam) -> bool {
    let graph = folded.graph();
    let has_sides = |odd_moves_go_between: bool| {
        let mut sides = vec![None; graph.table_len()];
        let mut to_visit = vec![(folded.nodes[0], false)];
        while let Some((node, side)) = to_visit.pop() {
            match sides[node as usize].replace(side) {
                Some(known) if known != side => return false,
                Some(_) => continue,
                None => {}
            }
            for other in graph.neighbours(node) {
                let Crossings { even, odd } = seam.crossings([node, other]);
                if odd > 0 {
                    to_visit.push((other, side ^ odd_moves_go_between));
                }
                if even > 0 {
                    to_visit.push((other, side ^ !odd_moves_go_between));
                }
            }
        }
        true
    };
    !has_sides(true) && (folded.nodes.len() % 2 == 1 || !has_sides(false))
}
