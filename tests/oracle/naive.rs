//! The textbook program: recursive backtracking that prunes nothing.

/// `[x, y]`, or `[dx, dy]`.
pub type At = [i64; 2];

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
    /// `[x, y, step]`.
    pub clues: Vec<[i64; 3]>,
}

impl Sample {
    pub fn rectangle(width: i64, height: i64) -> Self {
        let (start, end, closed, blocked, prefix, clues) = Default::default();
        Self { width, height, piece: vec![[1, 2]], start, end, closed, blocked, prefix, clues }
    }

    /// Row by row.
    pub fn open(&self) -> Vec<At> {
        let all = (0..self.height).flat_map(|y| (0..self.width).map(move |x| [x, y]));
        all.filter(|square| !self.blocked.contains(square)).collect()
    }

    /// Descending.
    pub fn moves(&self) -> Vec<At> {
        let mirrored = |[a, b]: At| [[a, b], [a, -b], [-a, b], [-a, -b]];
        let leaps = self.piece.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
        let mut moves: Vec<_> = leaps.flat_map(mirrored).collect();
        moves.sort_by(|a, b| b.cmp(a));
        moves.dedup();
        moves
    }

    pub fn joins(&self, [x, y]: At, [u, v]: At) -> bool {
        self.moves().contains(&[u - x, v - y])
    }

    pub fn tours(&self) -> Vec<Vec<At>> {
        self.first_tours(&self.moves(), usize::MAX)
    }

    pub fn first_tours(&self, order: &[At], most: usize) -> Vec<Vec<At>> {
        let open = self.open();
        let index = |square: At| open.iter().position(|&other| other == square);
        let next =
            |&[x, y]: &At| order.iter().filter_map(|[dx, dy]| index([x + dx, y + dy])).collect();
        let mut fixed = vec![None; open.len()];
        let clues = self.clues.iter().map(|&[x, y, step]| (step as usize - 1, [x, y]));
        let ends =
            self.start.map(|at| (0, at)).into_iter().chain(self.end.map(|at| (open.len() - 1, at)));
        for (position, square) in clues.chain(ends).chain(self.prefix.iter().copied().enumerate()) {
            fixed[position] = index(square);
        }
        let next: Vec<Vec<usize>> = open.iter().map(next).collect();
        let mut run =
            Run { closed: self.closed, most, next: &next, fixed, path: vec![], tours: vec![] };
        (0..open.len()).for_each(|start| run.visit(start, 0));
        run.tours.iter().map(|tour| tour.iter().map(|&i| open[i]).collect()).collect()
    }
}

struct Run<'a> {
    closed: bool,
    most: usize,
    next: &'a [Vec<usize>],
    fixed: Vec<Option<usize>>,
    path: Vec<usize>,
    tours: Vec<Vec<usize>>,
}

impl Run<'_> {
    /// `used` has a bit a square, so a board may have 64.
    fn visit(&mut self, square: usize, used: u64) {
        let misplaced = self.fixed[self.path.len()].is_some_and(|fixed| fixed != square);
        if misplaced || self.tours.len() == self.most {
            return;
        }
        self.path.push(square);
        let onward = &self.next[square];
        if self.path.len() < self.next.len() {
            for &next in onward.iter().filter(|&&next| used >> next & 1 == 0) {
                self.visit(next, used | 1 << square);
            }
        } else if !self.closed || self.path.len() > 2 && onward.contains(&self.path[0]) {
            self.tours.push(self.path.clone());
        }
        self.path.pop();
    }
}
