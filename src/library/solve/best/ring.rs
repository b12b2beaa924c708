//! A path that can be rotated, with the cost of its corners and crossings.
//!
//! The path lies in a ring of cells, with a *gap* between its two *tips*. A *rotation* joins a tip to a
//! neighbour, the *pivot*, and cuts the pivot's move towards that tip. The square that this frees is the new
//! tip. Only two moves change, so the cost of a rotation is known before it is made.

use super::costs::{Cell, Costs};

pub struct Ring<'a> {
    costs: &'a Costs,
    cells: Vec<Cell>,
    /// Each cell's index in `cells`.
    places: Vec<u16>,
    /// The index of the first tip. The path runs upwards from it, round to the index before it.
    head: usize,
    /// For each edge, how many of the path's moves cross it.
    loads: Vec<i16>,
    cost: i32,
}

/// A rotation that has not been made yet.
#[derive(Clone, Copy)]
pub struct Rotation {
    pub tip: Cell,
    pub pivot: Cell,
    pub freed: Cell,
    /// The tip that stays.
    pub far: Cell,
    pub change: i32,
    is_at_head: bool,
}

impl<'a> Ring<'a> {
    pub fn new(costs: &'a Costs, cells: Vec<Cell>) -> Self {
        let mut places = vec![0; usize::from(costs.hub) + 1];
        for (place, &cell) in (0..).zip(&cells) {
            places[usize::from(cell)] = place;
        }
        let loads = vec![0; if costs.crossing == 0 { 0 } else { costs.edge_count() }];
        let cost = cells.array_windows().map(|&[a, b, c]| costs.corner(a, b, c)).sum();
        let mut ring = Self { costs, cells, places, head: 0, loads, cost };
        for place in 1..ring.len() {
            let [a, b] = [ring.cells[place - 1], ring.cells[place]];
            ring.cost += ring.crossings(a, b);
            ring.lay(a, b, 1);
        }
        ring
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn path(&self) -> impl Iterator<Item = Cell> {
        self.cells[self.head..].iter().chain(&self.cells[..self.head]).copied()
    }

    #[inline]
    fn beside(&self, place: usize, upwards: bool) -> usize {
        let moved = place + if upwards { 1 } else { self.len() - 1 };
        if moved >= self.len() { moved - self.len() } else { moved }
    }

    #[inline]
    pub fn tips(&self) -> [Cell; 2] {
        [self.cells[self.head], self.cells[self.beside(self.head, false)]]
    }

    /// Returns the rotation that joins one tip to `pivot`, unless they are joined or it would cut a fixed move.
    #[inline]
    pub fn rotation(&self, is_at_head: bool, pivot: Cell) -> Option<Rotation> {
        let tail = self.beside(self.head, false);
        let (at_tip, at_far) = if is_at_head { (self.head, tail) } else { (tail, self.head) };
        let at_pivot = self.places[usize::from(pivot)].into();
        let at_freed = self.beside(at_pivot, !is_at_head);
        let [tip, far, freed] = [at_tip, at_far, at_freed].map(|place| self.cells[place]);
        if freed == tip || self.costs.is_fixed(freed, pivot) {
            return None;
        }
        let change = if self.costs.crossing != 0 {
            self.crossings(tip, pivot) - self.crossings(freed, pivot)
        } else {
            let inner = self.cells[self.beside(at_tip, is_at_head)];
            let behind = self.cells[self.beside(at_freed, !is_at_head)];
            let beyond = if pivot == far {
                self.costs.hub
            } else {
                self.cells[self.beside(at_pivot, is_at_head)]
            };
            let corner = |a, b, c| self.costs.corner(a, b, c);
            corner(inner, tip, pivot) + corner(tip, pivot, beyond)
                - corner(behind, freed, pivot)
                - corner(freed, pivot, beyond)
        };
        Some(Rotation { tip, pivot, freed, far, change, is_at_head })
    }

    /// Makes a rotation, and returns how many cells it moved or edges it crossed.
    #[inline]
    pub fn rotate(
        &mut self,
        Rotation { tip, pivot, freed, far, change, is_at_head }: Rotation,
    ) -> usize {
        self.cost += change;
        let crossed = self.lay(freed, pivot, -1) + self.lay(tip, pivot, 1);
        let place = |cell| usize::from(self.places[usize::from(cell)]);
        let [near, other] =
            if is_at_head { [[tip, freed], [pivot, far]] } else { [[freed, tip], [far, pivot]] }
                .map(|ends| ends.map(place));
        let length =
            if near[1] >= near[0] { near[1] - near[0] } else { near[1] + self.len() - near[0] } + 1;
        // To reverse the rest of the ring gives the same path, with the gap in another place.
        if 2 * length <= self.len() {
            self.reverse(near, length);
            crossed + length
        } else {
            self.reverse(other, self.len() - length);
            self.head = if is_at_head { other[0] } else { near[0] };
            crossed + self.len() - length
        }
    }

    #[inline]
    fn reverse(&mut self, [mut from, mut to]: [usize; 2], length: usize) {
        let mut swaps = length / 2;
        while swaps > 0 {
            let run = swaps.min(self.len() - from).min(to + 1);
            for (i, j) in (from..from + run).zip((to + 1 - run..=to).rev()) {
                let [a, b] = [self.cells[i], self.cells[j]];
                self.cells[i] = b;
                self.cells[j] = a;
                self.places[usize::from(a)] = j as u16;
                self.places[usize::from(b)] = i as u16;
            }
            swaps -= run;
            from = self.beside(from + run - 1, true);
            to = self.beside(to + 1 - run, false);
        }
    }

    /// The cost of the path with a move across its gap.
    #[inline]
    pub fn closed_cost(&self) -> i32 {
        self.cost + self.cost_of_move_before(self.head)
    }

    /// The two places to cut the ring beside a cell, each with the neighbour that this cuts off.
    pub fn cuts_beside(&self, cell: Cell) -> [(usize, Cell); 2] {
        let place = self.places[usize::from(cell)].into();
        let after = self.beside(place, true);
        [(place, self.cells[self.beside(place, false)]), (after, self.cells[after])]
    }

    /// What the move into the cell at `place` adds to the cost of the closed ring.
    #[inline]
    pub fn cost_of_move_before(&self, place: usize) -> i32 {
        let before = self.beside(place, false);
        let [a, b, c, d] = [self.beside(before, false), before, place, self.beside(place, true)]
            .map(|place| self.cells[place]);
        self.crossings(b, c) + self.costs.corner(a, b, c) + self.costs.corner(b, c, d)
    }

    /// Whether the ring may be cut before `place`, which it may not at a fixed move.
    pub fn may_cut(&self, place: usize) -> bool {
        !self.costs.is_fixed(self.cells[place], self.cells[self.beside(place, false)])
    }

    /// Joins the tips, which must be one move apart, and cuts the ring before `place` instead.
    pub fn move_gap(&mut self, place: usize) {
        let [a, b] = self.tips();
        self.cost = self.closed_cost();
        self.lay(a, b, 1);
        self.head = place;
        let [a, b] = self.tips();
        self.lay(a, b, -1);
        self.cost -= self.cost_of_move_before(place);
    }

    /// The cost of the path's moves that cross the move between two cells.
    #[inline]
    fn crossings(&self, a: Cell, b: Cell) -> i32 {
        if self.costs.crossing == 0 || a.max(b) == self.costs.hub {
            return 0;
        }
        self.costs.crossing * i32::from(self.loads[self.costs.edge(a, b).0])
    }

    /// Adds a move to the loads, or with -1 takes it off. Returns how many edges it crosses.
    #[inline]
    fn lay(&mut self, a: Cell, b: Cell, change: i16) -> usize {
        if self.costs.crossing == 0 || a.max(b) == self.costs.hub {
            return 0;
        }
        let (edge, offsets) = self.costs.edge(a, b);
        for &offset in offsets {
            self.loads[edge.wrapping_add_signed(offset as isize)] += change;
        }
        offsets.len()
    }
}
