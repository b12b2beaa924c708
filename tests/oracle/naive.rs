//! The textbook program: recursive backtracking. Its one shortcut is to turn back once a square is cut off.

/// A square `[x, y]`, or a move `[dx, dy]`.
pub type At = [i64; 2];

/// A puzzle, which serializes as a request to the service.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Sample {
    pub width: i64,
    pub height: i64,
    pub piece: Vec<At>,
    pub start: Option<At>,
    pub end: Option<At>,
    pub closed: bool,
    pub blocked: Vec<At>,
    pub prefix: Vec<At>,
    /// Each clue as `[x, y, step]`.
    pub clues: Vec<[i64; 3]>,
    pub wrap: Option<&'static str>,
    pub walls: Vec<[At; 2]>,
    pub waypoints: Vec<At>,
}

impl Sample {
    pub fn rectangle(width: i64, height: i64) -> Self {
        let (start, end, closed, blocked, prefix, clues, wrap, walls, waypoints) =
            Default::default();
        Self {
            width,
            height,
            piece: vec![[1, 2]],
            start,
            end,
            closed,
            blocked,
            prefix,
            clues,
            wrap,
            walls,
            waypoints,
        }
    }

    /// Returns the open squares, row by row.
    pub fn open(&self) -> Vec<At> {
        let all = (0..self.height).flat_map(|y| (0..self.width).map(move |x| [x, y]));
        all.filter(|square| !self.blocked.contains(square)).collect()
    }

    /// Returns the piece's moves, in descending order of `[dx, dy]`.
    pub fn moves(&self) -> Vec<At> {
        let mirrored = |[a, b]: At| [[a, b], [a, -b], [-a, b], [-a, -b]];
        let leaps = self.piece.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
        let mut moves: Vec<_> = leaps.flat_map(mirrored).collect();
        moves.sort_by(|a, b| b.cmp(a));
        moves.dedup();
        moves
    }

    /// Returns the squares that the moves in `order` lead to, each once. Walls are obeyed, but a square
    /// may be blocked or off the board.
    pub fn reach(&self, from: At, order: &[At]) -> Vec<At> {
        let wrapped = |axis, at: i64, side| {
            if self.wrap.is_some_and(|wrap| wrap.contains(axis)) { at.rem_euclid(side) } else { at }
        };
        let mut found = Vec::new();
        for [dx, dy] in order {
            let to =
                [wrapped('x', from[0] + dx, self.width), wrapped('y', from[1] + dy, self.height)];
            let walled = self.walls.contains(&[from, to]) || self.walls.contains(&[to, from]);
            if to != from && !walled && !found.contains(&to) {
                found.push(to);
            }
        }
        found
    }

    pub fn joins(&self, from: At, to: At) -> bool {
        self.reach(from, &self.moves()).contains(&to)
    }

    pub fn tours(&self) -> Vec<Vec<At>> {
        self.first_tours(&self.moves(), usize::MAX)
    }

    pub fn first_tours(&self, order: &[At], most: usize) -> Vec<Vec<At>> {
        self.run::<true>(order, most)
    }

    /// Returns the first `most` tours, trying moves in `order`. `LOOKS_AHEAD` turns back once a square
    /// is cut off; the benchmarks switch it off, to time plain backtracking.
    pub fn run<const LOOKS_AHEAD: bool>(&self, order: &[At], most: usize) -> Vec<Vec<At>> {
        let open = self.open();
        let index = |square: At| open.iter().position(|&other| other == square);
        let next = |&from: &At| self.reach(from, order).into_iter().filter_map(index).collect();
        let mut fixed = vec![None; open.len()];
        let clues = self.clues.iter().map(|&[x, y, step]| (step as usize - 1, [x, y]));
        let ends =
            self.start.map(|at| (0, at)).into_iter().chain(self.end.map(|at| (open.len() - 1, at)));
        for (position, square) in clues.chain(ends).chain(self.prefix.iter().copied().enumerate()) {
            fixed[position] = index(square);
        }
        let next: Vec<Vec<usize>> = open.iter().map(next).collect();
        let waypoints = self.waypoints.iter().copied().filter_map(index).collect();
        let mut run = Run {
            closed: self.closed,
            most,
            next: &next,
            around: next
                .iter()
                .map(|squares| squares.iter().map(|square| 1 << square).sum())
                .collect(),
            fixed,
            waypoints,
            path: vec![],
            tours: vec![],
        };
        (0..open.len()).for_each(|start| run.visit::<LOOKS_AHEAD>(start, 0));
        run.tours.iter().map(|tour| tour.iter().map(|&i| open[i]).collect()).collect()
    }
}

struct Run<'a> {
    closed: bool,
    most: usize,
    next: &'a [Vec<usize>],
    /// Each square's neighbours, as in `next`, but as a bit set.
    around: Vec<u64>,
    fixed: Vec<Option<usize>>,
    waypoints: Vec<usize>,
    path: Vec<usize>,
    tours: Vec<Vec<usize>>,
}

impl Run<'_> {
    /// Extends the path to `square`, and tries every way on. `used` has a bit for each visited square,
    /// so a board may have at most 64.
    fn visit<const LOOKS_AHEAD: bool>(&mut self, square: usize, used: u64) {
        let misplaced = self.fixed[self.path.len()].is_some_and(|fixed| fixed != square);
        if misplaced
            || self.tours.len() == self.most
            || (LOOKS_AHEAD && !self.reaches_all(square, used))
        {
            return;
        }
        self.path.push(square);
        let onward = &self.next[square];
        if self.path.len() < self.next.len() {
            for &next in onward.iter().filter(|&&next| used >> next & 1 == 0) {
                self.visit::<LOOKS_AHEAD>(next, used | 1 << square);
            }
        } else if !self.closed || self.path.len() > 2 && onward.contains(&self.path[0]) {
            let met = self.path.iter().filter(|square| self.waypoints.contains(square));
            self.tours.extend(met.eq(&self.waypoints).then(|| self.path.clone()));
        }
        self.path.pop();
    }

    /// Whether every square that is not `used` can be reached from `square`.
    fn reaches_all(&self, square: usize, used: u64) -> bool {
        let mut reached = used | 1 << square;
        let mut to_visit: u64 = 1 << square;
        while to_visit != 0 {
            let new = self.around[to_visit.trailing_zeros() as usize] & !reached;
            to_visit = (to_visit & (to_visit - 1)) | new;
            reached |= new;
        }
        reached.count_ones() as usize == self.next.len()
    }
}
