//! Random puzzles of each kind.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use serde_json::{Value, json};

use crate::client::{post, squares, with};
use crate::oracle::{At, Sample};

pub const KNIGHT: &[At] = &[[1, 2]];
pub const WAZIR: &[At] = &[[0, 1]];
pub const KING: &[At] = &[[0, 1], [1, 1]];

pub struct Dice(pub Pcg64Mcg);

impl Dice {
    pub fn roll(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + i64::from(self.0.next_u32()) % (range.end() - range.start() + 1)
    }

    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty())
            .then(|| items.swap_remove(self.roll(0..=items.len() as i64 - 1) as usize))
    }

    /// Blocks `pairs` random pairs of squares, one of each colour, and picks random end conditions.
    /// More squares are blocked to balance the colours, since parity would otherwise refute most
    /// puzzles.
    pub fn dress(&mut self, board: Sample, pairs: i64) -> Sample {
        let (mut even, mut odd): (Vec<_>, Vec<_>) =
            board.open().into_iter().partition(|[x, y]| (x + y) % 2 == 0);
        if odd.len() > even.len() {
            std::mem::swap(&mut even, &mut odd);
        }
        let mut blocked: Vec<_> = (0..pairs)
            .flat_map(|_| [self.take(&mut even), self.take(&mut odd)])
            .flatten()
            .collect();
        while even.len() > odd.len() && board.piece != KING {
            blocked.extend(self.take(&mut even));
        }
        blocked.extend(&board.blocked);
        let (start, end, kind) = (self.take(&mut even), self.take(&mut odd), self.roll(0..=3));
        Sample {
            blocked,
            start: start.filter(|_| kind > 1),
            end: end.filter(|_| kind > 2),
            closed: kind == 0,
            ..board
        }
    }

    pub fn holed(&mut self, sides: RangeInclusive<i64>) -> Sample {
        let board = Sample::rectangle(self.roll(sides.clone()), self.roll(sides));
        let pairs = self.roll(0..=board.width * board.height / 14);
        self.dress(board, pairs)
    }

    pub fn strip(&mut self, lengths: RangeInclusive<i64>) -> Sample {
        let (board, pairs) =
            (Sample::rectangle(self.roll(3..=5), self.roll(lengths)), self.roll(0..=3));
        self.dress(board, pairs)
    }

    pub fn leaper(&mut self, leaps: usize) -> Sample {
        let named = [[1, 3], [1, 4], [2, 3], [3, 4]][self.roll(0..=3) as usize];
        let piece = [named, [self.roll(0..=3), self.roll(1..=4)]][..leaps].to_vec();
        let board = Sample { piece, ..Sample::rectangle(self.roll(4..=24), self.roll(6..=24)) };
        let pairs = self.roll(0..=2);
        self.dress(board, pairs)
    }

    pub fn game(&mut self) -> Sample {
        let board = Sample::rectangle(self.roll(6..=20), self.roll(6..=20));
        let (mut prefix, open) = (Vec::new(), board.open());
        for _ in 0..self.roll(1..=board.width * board.height / 3) {
            let is_next = |at: &At| {
                prefix.last().is_none_or(|&head| board.joins(head, *at)) && !prefix.contains(at)
            };
            let next = self.take(&mut open.iter().copied().filter(is_next).collect());
            prefix.extend(next);
        }
        Sample { prefix, closed: self.roll(0..=3) == 0, ..board }
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(0..=items.len() as i64 - 1) as usize]
    }

    /// A square board with only some squares open.
    fn carved(
        &mut self,
        side: i64,
        piece: &[At],
        mut is_open: impl FnMut(&mut Self, At) -> bool,
    ) -> Sample {
        let board = Sample { piece: piece.into(), ..Sample::rectangle(side, side) };
        let blocked = board.open().into_iter().filter(|&at| !is_open(self, at)).collect();
        self.dress(Sample { blocked, ..board }, 0)
    }

    pub fn long_leaper(&mut self) -> Sample {
        let (short, side) = (self.roll(1..=4), self.roll(8..=30));
        let leap = [short, short + self.pick(&[1, 3, 5])];
        self.carved(side, &[leap], |_, _| true)
    }

    /// Makes a board shaped as an X, a frame, a ring or a diamond.
    pub fn shape(&mut self) -> Sample {
        let (side, kind, thick) = (self.roll(8..=30), self.roll(0..=3), self.roll(2..=4));
        let piece = self.pick(&[KNIGHT, KNIGHT, KING, WAZIR]);
        self.carved(side, piece, |_, at| {
            let [x, y] = at.map(|n| (2 * n + 1 - side).abs());
            match kind {
                0 => (x - y).abs() <= 2 * thick,
                1 => x.max(y) > side - 2 * thick,
                2 => (side - 2 * thick - 2..=side).contains(&(x * x + y * y).isqrt()),
                _ => x + y <= side,
            }
        })
    }

    /// Makes a king's board crossed by a few straight lines of blocked squares, each with some gaps.
    pub fn walled(&mut self) -> Sample {
        let side = self.roll(8..=30);
        let wall = |dice: &mut Self| {
            let gaps: Vec<_> = (0..dice.roll(1..=3)).map(|_| dice.roll(0..=side - 1)).collect();
            (dice.pick(&[0, 1]), dice.roll(2..=side - 3), gaps)
        };
        let walls: Vec<_> = (0..self.roll(1..=side / 4)).map(|_| wall(self)).collect();
        self.carved(side, KING, |_, at| {
            walls
                .iter()
                .all(|(axis, line, gaps)| at[*axis] != *line || gaps.contains(&at[1 - axis]))
        })
    }

    pub fn scattered(&mut self) -> Sample {
        let (side, percent) = (self.roll(8..=30), self.roll(10..=30));
        self.carved(side, KING, |dice, _| dice.roll(1..=100) > percent)
    }

    /// Makes a grid of rooms, with a gap `door` squares wide in every wall.
    pub fn rooms(&mut self, piece: &[At], door: i64) -> Sample {
        let (rooms, pitch) = (self.roll(2..=5), self.roll(4..=6));
        let doors: Vec<_> =
            (0..2 * rooms * rooms).map(|_| self.roll(0..=pitch - 1 - door)).collect();
        self.carved(rooms * pitch - 1, piece, |_, at| {
            let room = (at[0] / pitch * rooms + at[1] / pitch) as usize;
            let is_door =
                |axis: usize| (0..door).contains(&(at[1 - axis] % pitch - doors[2 * room + axis]));
            (0..2).all(|axis| at[axis] % pitch < pitch - 1 || is_door(axis))
        })
    }

    /// A board, and one of its tours.
    pub fn toured(&mut self, sides: RangeInclusive<i64>, piece: &[At]) -> (Sample, Vec<At>) {
        let board = Sample {
            piece: piece.into(),
            ..Sample::rectangle(self.roll(sides.clone()), self.roll(sides))
        };
        let tour = post("/tour", with(&board, json!({ "seed": self.roll(0..=999_999) }))).ok();
        (board, squares(&tour["moves"]))
    }

    /// Makes a puzzle whose clues are 2% to 50% of a real tour's steps. In about a quarter of the
    /// puzzles, one clue is off by two.
    pub fn clued(&mut self, sides: RangeInclusive<i64>, piece: &[At]) -> Sample {
        let ((board, tour), percent) = (self.toured(sides, piece), self.roll(2..=50));
        let steps = tour.iter().zip(1..).map(|(&[x, y], step)| [x, y, step]);
        let mut clues: Vec<_> = steps.filter(|_| self.roll(1..=100) <= percent).collect();
        if let Some([x, y, step]) = self.take(&mut clues) {
            let slip = step + self.pick(&[-2, 2, 0, 0, 0, 0, 0, 0]);
            let is_free =
                (1..=tour.len() as i64).contains(&slip) && clues.iter().all(|clue| clue[2] != slip);
            clues.push([x, y, if is_free { slip } else { step }]);
        }
        Sample { clues, ..board }
    }

    pub fn level(&mut self, side: i64, piece: &[At], kind: &str, difficulty: &str) -> Value {
        let seed = self.0.next_u32();
        json!({ "width": side, "height": side, "piece": piece, "kind": kind, "difficulty": difficulty, "seed": seed })
    }

    /// Makes a request for a tour with a random symmetry, on a board whose few holes have that symmetry.
    pub fn symmetric(&mut self) -> Value {
        let name = self.pick(&["half_turn", "half_turn", "quarter_turn", "mirror_x", "mirror_y"]);
        let width = self.roll(4..=30);
        let height = if name == "quarter_turn" { width } else { self.roll(4..=30) };
        let piece = self.pick(&[
            KNIGHT,
            KNIGHT,
            KING,
            WAZIR,
            &[[1, 4]],
            &[[0, 1], [0, 2]],
            &[[1, 2], [2, 2]],
        ]);
        let mut blocked = Vec::new();
        for _ in 0..self.roll(0..=3) {
            let [mut x, mut y] = [self.roll(0..=width - 1), self.roll(0..=height - 1)];
            for _ in 0..4 {
                [x, y] = match name {
                    "half_turn" => [width - 1 - x, height - 1 - y],
                    "quarter_turn" => [width - 1 - y, x],
                    "mirror_x" => [width - 1 - x, y],
                    _ => [x, height - 1 - y],
                };
                blocked.push([x, y]);
            }
        }
        let board = Sample {
            piece: piece.into(),
            blocked,
            closed: self.roll(0..=2) > 0,
            ..Sample::rectangle(width, height)
        };
        with(board, json!({ "symmetry": name, "seed": self.roll(0..=999) }))
    }

    /// Makes a wazir's puzzle with a few random waypoints. In half of them, the first and the last are
    /// the ends.
    pub fn guessed_waypoints(&mut self) -> Sample {
        let board = Sample::rectangle(self.roll(5..=10), self.roll(5..=10));
        let mut squares = board.open();
        let waypoints: Vec<_> =
            (0..self.roll(3..=8)).filter_map(|_| self.take(&mut squares)).collect();
        let has_ends = self.roll(0..=1) == 1;
        let start = waypoints.first().copied().filter(|_| has_ends);
        let end = waypoints.last().copied().filter(|_| has_ends);
        Sample { piece: WAZIR.into(), start, end, waypoints, ..board }
    }

    /// Makes a puzzle with a few random clues on squares of the right colour. They may fit no tour.
    pub fn guessed(&mut self, piece: &[At]) -> Sample {
        let board = Sample::rectangle(self.roll(5..=10), self.roll(5..=10));
        let mut squares = board.open();
        let mut steps: Vec<i64> = (1..=squares.len() as i64).collect();
        let mut clues = Vec::new();
        for _ in 0..self.roll(2..=8) {
            let [x, y] = self.take(&mut squares).unwrap();
            let has_the_colour = |step: &i64| piece == KING || (x + y + step) % 2 == 1;
            let step =
                self.take(&mut steps.iter().copied().filter(has_the_colour).collect()).unwrap();
            steps.retain(|&other| other != step);
            clues.push([x, y, step]);
        }
        Sample { piece: piece.into(), clues, ..board }
    }
}
