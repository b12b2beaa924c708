//! Somebody's try at a tour, in whichever field it comes, with its puzzle.

use super::Kind::{Json, List, One};
use super::numbered::{agreed, board, spelled};
use super::{Field, Fields, Value};
use super::{Naming, Style};
use crate::board::{Size, Square};
use crate::puzzle::{Invalid, Puzzle};
use crate::text::{Attempt, Notation, Output, ReadAs, Setting, TextOptions};
use crate::tour::Fault;

pub const SUBMISSION_FIELDS: &[Field] = &[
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

pub struct Submission {
    pub puzzle: Puzzle,
    /// A board that is numbered wrongly spells no moves.
    pub moves: Result<Vec<Square>, Fault>,
    pub read_as: Option<ReadAs>,
}

impl Fields<'_> {
    /// `None` if no field holds a tour.
    pub fn submission(&self, max_area: u64) -> Result<Option<Submission>, Invalid> {
        if self.has("text") {
            let attempt = self.attempts(max_area)?.next().transpose()?;
            return Ok(attempt.map(|attempt| self.submitted(attempt)));
        }
        self.refuse(&["notation", "count_from"], "This says how to read text, and there is none.")?;
        if !TOUR_FIELDS.iter().any(|field| self.has(field)) {
            return Ok(None);
        }
        let nulls_block = !self.knows_holes() || self.hole_marks()?.contains("null");
        let grid = self.get("board", |value| board(value, nulls_block, max_area, self.budget))?;
        let holes = grid.as_ref().map_or(&[][..], |grid| &grid.holes);
        let puzzle =
            self.puzzle_of(grid.as_ref().map(|grid| ("board", grid.size)), holes, max_area)?;
        let numbered = grid.map(|grid| spelled(&grid, &puzzle.board));
        let moves = match (self.squares("moves")?, numbered) {
            (Some(listed), Some(numbered)) => Ok(agreed(listed, numbered)?),
            (Some(listed), None) => Ok(listed),
            (None, Some(numbered)) => numbered,
            (None, None) if self.has("algebraic") => {
                Ok(self.squares("algebraic")?.unwrap_or_default())
            }
            (None, None) => {
                let square = |item: &Value| Ok(puzzle.size().at_index(item.integer()?));
                Ok(self.list("indices", square)?.unwrap_or_default())
            }
        };
        Ok(Some(Submission { puzzle, moves, read_as: None }))
    }

    /// The tours of `text`, each made when it is asked for.
    pub fn attempts(
        &self,
        max_area: u64,
    ) -> Result<impl Iterator<Item = Result<Attempt, Invalid>>, Invalid> {
        self.refuse(&["moves", "board"], "Give the tour either as text or so.")?;
        let setting = self.setting(max_area)?;
        let read = |value: &Value| {
            let text = value.text().ok_or_else(|| value.expected("text"))?;
            Output::read(&text, setting, self.budget)
        };
        let output = self.get("text", read)?.expect("there is text");

        // Tours nearly always share their board, so its fields are read only once.
        let mut last: Option<(Vec<Square>, Puzzle)> = None;
        let mut make_puzzle = move |size: Size, holes: &[Square]| match &last {
            Some((last_holes, puzzle)) if puzzle.size() == size && last_holes == holes => {
                Ok(puzzle.clone())
            }
            _ => {
                self.budget.spend(self.given.bytes_without("text"))?;
                let puzzle = self.puzzle_of(Some(("text", size)), holes, max_area)?;
                last = Some((holes.to_vec(), puzzle.clone()));
                Ok(puzzle)
            }
        };
        Ok((0..output.count()).map(move |tour| output.attempt(tour, &mut make_puzzle, self.budget)))
    }

    /// From now on, messages name squares as this tour does.
    pub fn submitted(&self, attempt: Attempt) -> Submission {
        let Attempt { puzzle, moves, read_as, .. } = attempt;
        let from = read_as.count_from.into();
        let style = match read_as.notation {
            Notation::Chess => Style::Chess,
            Notation::Xy => Style::Xy { from },
            Notation::RowCol => Style::RowCol { from },
            Notation::Grid | Notation::Indices => self.names.get().style,
        };
        self.names.set(Naming { size: puzzle.size(), style });
        Submission { puzzle, moves, read_as: Some(read_as) }
    }

    fn setting(&self, max_area: u64) -> Result<Setting, Invalid> {
        let notations = [
            ("grid", Notation::Grid),
            ("xy", Notation::Xy),
            ("row_col", Notation::RowCol),
            ("chess", Notation::Chess),
            ("indices", Notation::Indices),
        ];
        let options = TextOptions {
            notation: self.get("notation", |value| value.choice(&notations))?,
            count_from: self
                .get("count_from", |value| value.integer_in(0..=1))?
                .map(|from| from as u8),
            hole_marks: self.hole_marks()?,
            many: self.switch("many")?,
        };
        let (width, height) = match self.layout(max_area)? {
            Some(layout) => (Some(layout.size.width), Some(layout.size.height)),
            None => (self.get("width", Value::integer)?, self.get("height", Value::integer)?),
        };
        Size::new(width.unwrap_or(1), height.unwrap_or(1)).check()?;
        let holes = self.list("blocked", |_| Ok(()))?;
        Ok(Setting {
            options,
            piece: self.piece()?,
            wrap: self.wrap()?,
            width,
            height,
            knows_holes: self.knows_holes(),
            has_holes: holes.is_some_and(|holes| !holes.is_empty()),
            max_area,
        })
    }

    /// Whether the request has said which squares are holes, so that a tour can't add its own.
    fn knows_holes(&self) -> bool {
        self.has("layout") || self.has("blocked")
    }

    fn puzzle_of(
        &self,
        implied: Option<(&str, Size)>,
        holes: &[Square],
        max_area: u64,
    ) -> Result<Puzzle, Invalid> {
        let mut draft = self.puzzle(implied, max_area)?.at_most(max_area)?;
        draft.builder.blocked.extend(holes);
        draft.build()
    }

    fn refuse(&self, fields: &[&str], detail: &str) -> Result<(), Invalid> {
        match fields.iter().find(|field| self.has(field)) {
            Some(&field) => Err(Invalid::new(detail).at(field)),
            None => Ok(()),
        }
    }
}
