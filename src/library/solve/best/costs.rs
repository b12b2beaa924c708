//! Tables that give the cost of a corner or a crossing in one look.
//!
//! A *cell* is a square's index on a grid with a margin round the board. The difference of two cells then
//! tells the move between them, and an *edge*, a cell with a direction, crosses others at fixed offsets.

use super::Goal;
use super::annealing::CELLS_PER_WORK;
use crate::library::board::{Delta, Size, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::tour::Measure;

pub type Cell = u16;

/// The number of a move that is none of the piece's. Its corners and crossings cost nothing.
const NO_MOVE: u8 = 32;
/// A row of the table of corners is a power of two long, which makes its index cheap.
const CORNER_ROW: usize = 64;

pub struct Costs {
    /// The grid's size, and where the board's top left square is on it.
    grid: Size,
    corner: Delta,
    /// A cell that is no move from any square. It stands between the two ends of an open tour.
    pub hub: Cell,
    pub is_closed: bool,
    /// The start and the end, where the puzzle fixes them.
    pub fixed_ends: [Option<Cell>; 2],
    /// The move between those, if the tour is closed, with its lesser cell first. Else it is the hub twice.
    closing_move: [Cell; 2],
    /// The column and the row of each cell.
    coordinates: Vec<[i16; 2]>,
    /// The neighbours of each cell in turn, and where each cell's begin.
    neighbours: Vec<Cell>,
    first_neighbour: Vec<u32>,
    /// The number of the move from one cell to another, by their difference plus `hub`.
    moves: Vec<u8>,
    /// The cost of a corner, by the numbers of its two moves.
    corners: Box<[i8; CORNER_ROW * CORNER_ROW]>,
    /// For each move, the offsets from its edge to the edges that cross it. Empty if crossings cost nothing.
    crossed: Vec<Vec<i32>>,
    /// What one crossing costs: 1, -1 or 0.
    pub crossing: i32,
    move_count: usize,
}

impl Costs {
    pub fn new(puzzle: &Puzzle, goal: Goal, budget: &Budget) -> Result<Self, GaveUp> {
        let board = &*puzzle.board;
        let Size { width, height } = board.size;
        let fits = |delta: &Delta| delta.dx.abs() < width && delta.dy.abs() < height;
        let deltas: Vec<_> = board.moves().iter().copied().filter(fits).collect();
        let reach = |along: fn(&Delta) -> i64| deltas.iter().map(along).max().unwrap_or(0);
        let reach = Delta::new(reach(|delta| delta.dx), reach(|delta| delta.dy));
        let grid = Size::new(width + 2 * reach.dx, height + 2 * reach.dy + 1);
        let hub = (grid.area() as i64 + reach.dy * grid.width) as Cell;
        let step = |delta: &Delta| delta.dy * grid.width + delta.dx;

        let mut moves = vec![NO_MOVE; 2 * usize::from(hub) + 1];
        let mut corners = Box::new([0; CORNER_ROW * CORNER_ROW]);
        for (i, a) in deltas.iter().enumerate() {
            moves[(i64::from(hub) + step(a)) as usize] = i as u8;
            for (j, b) in deltas.iter().enumerate() {
                corners[i * CORNER_ROW + j] =
                    goal.sign() as i8 * i8::from(goal.measure().counts_corner(*a, *b));
            }
        }
        let is_crossings = goal.measure() == Measure::Crossings;
        let offsets = |&delta| offsets_of_crossings(delta, &deltas, grid.width);
        let crossed: Vec<_> = deltas.iter().filter(|_| is_crossings).map(offsets).collect();
        let can_cross = crossed.iter().any(|offsets| !offsets.is_empty());
        let mut costs = Self {
            grid,
            corner: reach,
            hub,
            is_closed: puzzle.closed,
            closing_move: [hub; 2],
            fixed_ends: [None; 2],
            coordinates: Vec::new(),
            neighbours: Vec::new(),
            first_neighbour: vec![0],
            moves,
            corners,
            crossed,
            crossing: if can_cross { goal.sign() } else { 0 },
            move_count: deltas.len(),
        };
        for cell in 0..=hub {
            let square = costs.square(cell);
            costs.coordinates.push([square.x as i16, square.y as i16]);
            if board.is_open(square) {
                let around: Vec<_> =
                    board.neighbours(square, &deltas).map(|to| costs.cell(to)).collect();
                costs.neighbours.extend(around);
            }
            costs.first_neighbour.push(costs.neighbours.len() as u32);
        }
        budget.spend(costs.neighbours.len() + costs.crossed.iter().map(Vec::len).sum::<usize>())?;
        costs.fixed_ends =
            [puzzle.first(), puzzle.last()].map(|end| end.map(|end| costs.cell(end)));
        if let (true, [Some(start), Some(end)]) = (puzzle.closed, costs.fixed_ends) {
            costs.closing_move = [start.min(end), start.max(end)];
        }
        Ok(costs)
    }

    pub fn cycle_of(&self, tour: impl Iterator<Item = Square>) -> Vec<Cell> {
        tour.map(|square| self.cell(square)).chain((!self.is_closed).then_some(self.hub)).collect()
    }

    /// Returns the tour that goes round a cycle, from its hub or a fixed end, and in the direction that fits.
    pub fn tour_of(&self, cycle: &[Cell]) -> Vec<Square> {
        let [start, end] = self.fixed_ends;
        let mut cells = cycle.to_vec();
        let place = |cells: &[Cell], wanted| cells.iter().position(|&cell| Some(cell) == wanted);
        let first = place(&cells, Some(self.hub)).map(|hub| hub + 1);
        let first = first.or(place(&cells, end).map(|end| end + 1)).or(place(&cells, start));
        cells.rotate_left(first.unwrap_or(0));
        cells.retain(|&cell| cell != self.hub);
        let fits = |wanted: Option<Cell>, cell: Option<&Cell>| {
            wanted.is_none_or(|wanted| Some(&wanted) == cell)
        };
        if !fits(start, cells.first()) || !fits(end, cells.last()) {
            // A closed tour's end stays last, and only the rest changes direction.
            let turned = cells.len() - usize::from(self.is_closed);
            cells[..turned].reverse();
        }
        cells.into_iter().map(|cell| self.square(cell)).collect()
    }

    /// Whether a tour must keep the move between two cells: one at the hub, or the closing move between two
    /// fixed ends.
    #[inline]
    pub fn is_fixed(&self, a: Cell, b: Cell) -> bool {
        a.max(b) == self.hub || self.closing_move == [a.min(b), a.max(b)]
    }

    /// How many edges cross one, on average.
    pub fn mean_crossed(&self) -> usize {
        2 * self.crossed.iter().map(Vec::len).sum::<usize>() / self.move_count.max(1)
    }

    /// The work of counting the crossings of a tour with this many moves.
    pub fn work_of_laying(&self, moves: usize) -> usize {
        (moves * self.mean_crossed() + self.edge_count() / 16) / CELLS_PER_WORK
    }

    fn cell(&self, square: Square) -> Cell {
        self.grid.index(square.moved(self.corner)) as Cell
    }

    fn square(&self, cell: Cell) -> Square {
        self.grid.square(cell.into()).moved(self.corner * -1)
    }

    #[inline]
    pub fn neighbours(&self, cell: Cell) -> &[Cell] {
        let cell = usize::from(cell);
        &self.neighbours
            [self.first_neighbour[cell] as usize..self.first_neighbour[cell + 1] as usize]
    }

    /// How many columns and rows apart two cells are, in all.
    #[inline]
    pub fn distance(&self, a: Cell, b: Cell) -> i32 {
        let [[ax, ay], [bx, by]] = [a, b].map(|cell| self.coordinates[usize::from(cell)]);
        ((ax - bx).abs() + (ay - by).abs()).into()
    }

    #[inline]
    fn move_between(&self, from: Cell, to: Cell) -> usize {
        self.moves[usize::from(self.hub) + usize::from(to) - usize::from(from)].into()
    }

    /// The cost of the corner at `b`, on a path through `a`, `b` and `c`.
    #[inline]
    pub fn corner(&self, a: Cell, b: Cell, c: Cell) -> i32 {
        let index = self.move_between(b, a) * CORNER_ROW + self.move_between(b, c);
        self.corners[index % (CORNER_ROW * CORNER_ROW)].into()
    }

    /// The length of a table that is indexed by edge.
    pub fn edge_count(&self) -> usize {
        usize::from(self.hub) * self.move_count
    }

    /// The edge between two cells that are one move apart, and the offsets of those that cross it.
    #[inline]
    pub fn edge(&self, a: Cell, b: Cell) -> (usize, &[i32]) {
        let direction = self.move_between(a.min(b), a.max(b));
        (usize::from(a.min(b)) * self.move_count + direction, &self.crossed[direction])
    }

    /// A cost that no tour is below: each square has its cheapest corner, and up to two have none.
    pub fn least(&self) -> i32 {
        if self.crossing < 0 {
            return i32::MIN;
        }
        let cheapest = |cell| {
            let around = self.neighbours(cell);
            let pairs = around
                .iter()
                .flat_map(|&a| around.iter().filter(move |&&c| a < c).map(move |&c| (a, c)));
            pairs.map(|(a, c)| self.corner(a, cell, c)).min()
        };
        let mut costs: Vec<_> = (0..self.hub).filter_map(cheapest).collect();
        costs.sort_unstable();
        let spared: i32 = costs
            .iter()
            .rev()
            .take(if self.is_closed { 0 } else { 2 })
            .map(|&cost| cost.max(0))
            .sum();
        costs.iter().sum::<i32>() - spared
    }
}

/// Returns the offsets from an edge along `u` to the edges that cross it. An edge leads from its lesser cell,
/// so a `u` that leads backwards has none.
fn offsets_of_crossings(u: Delta, deltas: &[Delta], grid_width: i64) -> Vec<i32> {
    let leads_on = |delta: &Delta| (delta.dy, delta.dx) > (0, 0);
    let own = deltas.iter().position(|&delta| delta == u).unwrap_or(0) as i64;
    let mut offsets = Vec::new();
    for (direction, &v) in (0..).zip(deltas).filter(|(_, v)| leads_on(&u) && leads_on(v)) {
        // The move from `origin` along `v` crosses if `origin = s·u - t·v`, with `s` and `t` between 0 and 1.
        let area = u.cross(v);
        let is_inside = |product: i64| (1..area.abs()).contains(&(product * area.signum()));
        let reach = u.dx.abs() + v.dx.abs();
        for dy in -v.dy..=u.dy {
            let origins = (-reach..=reach).map(|dx| Delta::new(dx, dy));
            for origin in
                origins.filter(|origin| is_inside(origin.cross(v)) && is_inside(origin.cross(u)))
            {
                let cells = origin.dy * grid_width + origin.dx;
                offsets.push((cells * deltas.len() as i64 + direction - own) as i32);
            }
        }
    }
    offsets
}
