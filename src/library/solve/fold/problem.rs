//! One search problem on the folded board: where a path may begin and end, and how it unfolds into a tour.
//!
//! See [`fold`](super) for *turning* and *returning* tours, and for the *pivots* where the latter turn
//! round.

use super::folded::Folded;
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::obstacles::Colours;
use crate::library::solve::seam::{Crossings, Seam, edges_along};
use crate::library::solve::{Node, Search, Stop};

#[derive(Clone)]
pub struct FoldedProblem {
    firsts: Vec<Node>,
    lasts: Vec<Node>,
    /// Each node's colour, the source and the sink included, if the folded board is two-coloured.
    colours: Option<Colours>,
    /// The seam crossings of each edge. Their total must be odd for a turning tour.
    seam: Seam,
    /// Whether each tour gives two paths, one in each direction.
    pub is_met_both_ways: bool,
}

impl FoldedProblem {
    /// Builds the problem for turning tours: a path from the first node to a node with a move back to it.
    /// That move is the edge to the sink. Returns `None` if no cycle can cross the seam an odd number of
    /// times.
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
        let problem =
            Self { firsts: vec![home], lasts, colours: None, seam, is_met_both_ways: true };
        (folded.nodes.len() == 1 || may_be_odd(folded, &problem.seam)).then_some(problem)
    }

    /// Builds the problem for returning tours: a path from a pivot. A square that is its own image can only
    /// be a pivot, so such squares are used first.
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
        // A returning tour may cross the seam any number of times, so all moves count as even.
        let mut seam = Seam::default();
        for &(edge, Crossings { even, odd }) in &folded.edges {
            seam.set(edge, Crossings { even: even + odd, odd: 0 });
        }
        let is_met_both_ways = folded.puzzle.closed && folded.fixed.is_empty();
        Self { firsts: pivots(0), lasts, colours: None, seam, is_met_both_ways }
    }

    /// Restricts the problem to the paths that begin on the colour `first`. Returns `None` if the colour
    /// counts or the possible ends rule that out.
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

    /// Sets up the search for this problem, or returns `None` if the set-up already shows that it has no
    /// path.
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

    /// Unfolds a path into a tour of the whole board. It must be a path that this problem's search
    /// accepted.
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
        // Each lap of the folded board is the one before, with the symmetry applied `turns` times.
        let turns = folded.place(step_to(part[part.len() - 1], path[0])).sheet;
        let mut tour = part;
        for position in 0..folded.puzzle.length() as usize - path.len() {
            tour.push((0..turns).fold(tour[position], |square, _| folded.image(square)));
        }
        tour
    }

    /// Chooses, for each edge of a path, whether to use a move that crosses the seam an odd number of
    /// times. Even moves are preferred, but the first edge that has both kinds corrects the total if need
    /// be.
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

/// Returns the edges that can cross the seam, nearest to the middle of the board first.
///
/// A cycle that is forced over the seam far from the middle mostly just crosses back nearby. Near the
/// middle it can go round the centre instead, which changes its parity.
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

/// Returns `false` if a two-colouring shows that every complete cycle crosses the seam an even number of
/// times. The search could only learn that by going through all the cycles.
///
/// There are two such cases. If exactly the odd moves change colour, every cycle has an even number of
/// them. If exactly the even moves do, every cycle has an even number of those, so a cycle of even length
/// has an even number of odd moves too.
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
