//! Somebody's try at a tour, in whichever field and notation it comes, with its puzzle.

use serde::Serialize;

use super::Kind::{Json, List, One};
use super::numbered::{agreed, board, spelled};
use super::text::{Grid, Notation, Printed};
use super::{Field, Fields, Value};
use crate::board::{Names, Size, Square, Style};
use crate::puzzle::{Invalid, Limit, Puzzle};
use crate::tour::{Fault, FaultKind, verify};

pub const ATTEMPT_FIELDS: &[Field] = &[
    Field::new(
        "text",
        One("TEXT"),
        "The tour as a program printed it: a grid, or a list of squares",
    ),
    Field::new("notation", One("NAME"), "How to read text: grid, xy, row_col, chess or indices"),
    Field::new("count_from", One("0|1"), "Where the numbers of text begin"),
    Field::new("moves", List("SQUARES"), "The tour, square by square"),
    Field::new("board", Json, "The tour, as rows of step numbers"),
    Field::new("algebraic", List("NAMES"), "The tour, by names in chess"),
    Field::new("indices", List("NUMBERS"), "The tour, as y × width + x"),
    // So that a tour can be sent back as it came. With no help, they are no flags.
    Field::new("length", Json, ""),
    Field::new("deltas", Json, ""),
];
/// The fields that can each be the tour.
pub const TOUR_FIELDS: &[&str] = &["text", "moves", "board", "algebraic", "indices"];

pub struct Attempt {
    pub puzzle: Puzzle,
    /// A board that is numbered wrongly spells no moves.
    pub moves: Result<Vec<Square>, Fault>,
    pub read_as: Option<ReadAs>,
}

#[derive(Clone, Copy, Serialize)]
pub struct ReadAs {
    pub notation: Notation,
    pub count_from: i64,
    pub width: i64,
    pub height: i64,
}

impl Attempt {
    /// Whether the tour closes, or its first fault.
    pub fn verdict(&self) -> Result<bool, Fault> {
        verify::check(&self.puzzle, self.moves.as_ref().map_err(Fault::clone)?)
    }

    /// How far it goes without a fault.
    fn reach(&self) -> (bool, u64) {
        self.verdict().map_or_else(
            |fault| (fault.kind == FaultKind::UnmetCondition, fault.step.unwrap_or(0)),
            |_| (true, u64::MAX),
        )
    }
}

impl Fields<'_> {
    /// `None` if no field holds a tour.
    pub fn attempt(&self, max_area: u64) -> Result<Option<Attempt>, Invalid> {
        let (has_text, strangers) =
            (self.has("text"), [["notation", "count_from"], ["moves", "board"]]);
        if let Some(&field) = strangers[usize::from(has_text)].iter().find(|field| self.has(field))
        {
            let detail = if has_text {
                "Give the tour either as text or so."
            } else {
                "This says how to read text, and there is none."
            };
            return Err(Invalid::new(detail).at(field));
        } else if has_text {
            return self.printed(max_area).map(Some);
        } else if !TOUR_FIELDS.iter().any(|field| self.has(field)) {
            return Ok(None);
        }
        let grid = self.get("board", |value| board(value, !self.has("layout"), max_area))?;
        let puzzle = self.puzzle_of(
            grid.as_ref().map(|grid| ("board", grid.size)),
            grid.as_ref(),
            max_area,
        )?;
        let moves = match (
            self.squares("moves")?,
            grid.map(|grid| spelled(&puzzle, grid, false, None).0),
        ) {
            (Some(listed), Some(numbered)) => Ok(agreed(listed, numbered)?),
            (Some(listed), None) => Ok(listed),
            (None, Some(numbered)) => numbered,
            (None, None) if self.has("algebraic") => {
                Ok(self.squares("algebraic")?.unwrap_or_default())
            }
            (None, None) => {
                let square = |item: &Value| Ok(at_index(item.integer()?, puzzle.size().width));
                Ok(self.get("indices", |value| value.list(usize::MAX, square))?.unwrap_or_default())
            }
        };
        Ok(Some(Attempt { puzzle, moves, read_as: None }))
    }

    fn puzzle_of(
        &self,
        implied: Option<(&str, Size)>,
        grid: Option<&Grid>,
        max_area: u64,
    ) -> Result<Puzzle, Invalid> {
        let puzzle = self.puzzle(implied, max_area)?;
        puzzle.size.at_most(max_area, Limit::Question)?;
        puzzle.blocked(grid.into_iter().flat_map(|grid| grid.blocked.iter().copied())).build()
    }

    fn printed(&self, max_area: u64) -> Result<Attempt, Invalid> {
        use Notation::{Chess, Grid, Indices, RowCol, Xy};
        let notations = [
            ("grid", Grid),
            ("xy", Xy),
            ("row_col", RowCol),
            ("chess", Chess),
            ("indices", Indices),
        ];
        let notation = self.get("notation", |value| value.choice(&notations))?;
        let count_from =
            self.get("count_from", |value| value.integer_in(0..=1))?.map(|from| from as i64);
        let sides = match self.has("layout") {
            true => self
                .puzzle(None, max_area)
                .map(|puzzle| [Some(puzzle.size.width), Some(puzzle.size.height)])?,
            false => [self.get("width", Value::integer)?, self.get("height", Value::integer)?],
        };
        let marks = self.hole_marks()?;
        let read = |value: &Value| {
            Printed::read(
                &value.text().ok_or_else(|| value.expected("text"))?,
                notation,
                sides,
                &marks,
                max_area,
            )
        };
        let Printed { grid, list } = self.get("text", read)?.expect("there is text");

        // Each way to read a list, the likelier first.
        let ways = [(0, false), (0, true), (1, false), (1, true)].into_iter().filter_map(
            |(from, swapped)| {
                let (shape, items) = list.as_ref()?;
                let way = if swapped { (*shape == Xy).then_some(RowCol)? } else { *shape };
                let is_allowed = if way == Chess {
                    from == 1
                } else {
                    count_from.is_none_or(|given| given == from)
                };
                (is_allowed && notation.is_none_or(|given| given == way))
                    .then_some((way, from, items))
            },
        );
        if let Some(grid) = grid {
            let Size { width, height } = grid.size;
            let puzzle = self.puzzle_of(Some(("text", grid.size)), Some(&grid), max_area)?;
            let (moves, count_from) = spelled(&puzzle, grid, true, count_from);
            let is_same = |(way, from, items): (_, _, &Vec<_>)| {
                agreed(placed(way, from, items, [Some(width), Some(height)]).1, moves.clone())
                    .is_ok()
            };
            if list.is_some() && !ways.into_iter().any(is_same) {
                let detail = "There are two tours, a grid and a list, and they differ. Send one, or give its notation.";
                return Err(Invalid::new(detail).at("text"));
            }
            return Ok(Attempt {
                puzzle,
                moves,
                read_as: Some(ReadAs { notation: Grid, count_from, width, height }),
            });
        }
        let mut best: Option<Result<(_, Attempt), Invalid>> = None;
        for (notation, count_from, items) in ways {
            let (size @ Size { width, height }, moves) = placed(notation, count_from, items, sides);
            let read_as = Some(ReadAs { notation, count_from, width, height });
            let attempt = self
                .puzzle_of(Some(("text", size)), None, max_area)
                .map(|puzzle| Attempt { puzzle, moves: Ok(moves), read_as });
            let ranked = attempt.map(|attempt| (attempt.reach(), attempt));
            let reach =
                |ranked: &Result<(_, Attempt), _>| ranked.as_ref().ok().map(|ranked| ranked.0);
            if best.as_ref().is_none_or(|best| reach(best) < reach(&ranked)) {
                best = Some(ranked);
            }
        }
        let (_, attempt) = best.expect("a list can be read in some way")?;
        let style = match attempt.read_as.map(|read| (read.notation, read.count_from)) {
            Some((Chess, _)) => Style::Chess,
            Some((way @ (Xy | RowCol), from)) => Style::Numbers { row_first: way == RowCol, from },
            _ => self.names.get().style,
        };
        self.names.set(Names { size: attempt.puzzle.size(), style });
        Ok(attempt)
    }
}

/// A list's squares, on the smallest board that holds them unless its sides are given.
fn placed(
    notation: Notation,
    from: i64,
    items: &[[i64; 2]],
    sides: [Option<i64>; 2],
) -> (Size, Vec<Square>) {
    let most =
        |axis: usize| items.iter().map(|item| item[axis] - from + 1).max().unwrap_or(1).max(1);
    let (width, height) = match (notation, sides) {
        (Notation::Indices, [None, None]) => ((most(0) - 1).isqrt() + 1, (most(0) - 1).isqrt() + 1),
        (Notation::Indices, [Some(side), _] | [_, Some(side)]) => {
            ((most(0) - 1) / side.max(1) + 1, (most(0) - 1) / side.max(1) + 1)
        }
        (Notation::Chess, _) => (items.iter().map(|item| item[0] + 1).max().unwrap_or(1), most(1)),
        (Notation::RowCol, _) => (most(1), most(0)),
        _ => (most(0), most(1)),
    };
    let size = Size::new(sides[0].unwrap_or(width), sides[1].unwrap_or(height));
    let square = |&[a, b]: &[i64; 2]| match notation {
        Notation::Indices => at_index(a - from, size.width.max(1)),
        Notation::Chess => Square::new(a, size.height - b),
        Notation::RowCol => Square::new(b - from, a - from),
        _ => Square::new(a - from, b - from),
    };
    (size, items.iter().map(square).collect())
}

fn at_index(index: i64, width: i64) -> Square {
    Square::new(index.rem_euclid(width), index.div_euclid(width))
}
