//! Somebody's try at a tour, in whichever field it comes, with its puzzle.

use super::Kind::{Json, List, One};
use super::numbered::{agreed, board, spelled};
use super::{Field, Fields, Value};
use super::{Naming, Style};
use crate::library::board::{Size, Square};
use crate::library::functions::Error;
use crate::library::puzzle::{Invalid, Puzzle};
use crate::library::read::printed::{Attempt, Known, Notation, Output, ReadAs, TextOptions};
use crate::library::read::text::Holes;
use crate::library::tour::Fault;

pub const SUBMISSION_FIELDS: &[Field] = &[
    Field::new(
        "text",
        One("TEXT"),
        "The tour as a program printed it: a grid, or a list of squares",
    ),
    Field::new("notation", One("NAME"), "How to read text: grid, xy, row_col, chess or indices"),
    Field::new("count_from", One("0|1"), "Where the numbers of text begin"),
    Field::new("lines", One("FIRST,LAST"), "Read only these lines of text, counted from 1"),
    Field::new("moves", List("SQUARES"), "The tour, square by square"),
    Field::new("board", Json, "The tour, as rows of step numbers"),
    Field::new("algebraic", List("NAMES"), "The tour, by names in chess"),
    Field::new("indices", List("NUMBERS"), "The tour, as y × width + x"),
    // A reply has these too, and may be sent back as it is.
    Field::new("length", Json, ""),
    Field::new("deltas", Json, ""),
    Field::new("optimal", Json, ""),
];
/// The fields that the reply of `/longest` has besides.
pub const PATH_FIELDS: &[Field] = &[Field::new("missed", Json, ""), Field::new("bound", Json, "")];
/// The fields that can each be the tour. The first is `text`.
pub const TOUR_FIELDS: &[&str] = &["text", "moves", "board", "algebraic", "indices"];

pub struct Submission {
    pub puzzle: Puzzle,
    /// The tour's squares, or the fault of a board whose numbers give no order.
    pub moves: Result<Vec<Square>, Fault>,
    pub read_as: Option<ReadAs>,
}

impl Fields<'_> {
    /// Reads the tour and its puzzle, and refuses a request that has no tour.
    pub fn required_submission(&self, max_area: u64) -> Result<Submission, Error> {
        let detail = "Give the tour as moves, as a board, or as text.";
        self.submission(max_area)?.ok_or_else(|| Invalid::new(detail).at("moves").into())
    }

    /// Reads the tour and its puzzle, if any field holds a tour.
    pub fn submission(&self, max_area: u64) -> Result<Option<Submission>, Error> {
        if self.has("text") {
            return Ok(self.first_wrong_attempt(max_area)?.map(|attempt| self.submitted(attempt)));
        }
        self.refuse(
            &["notation", "count_from", "lines"],
            "This says how to read text, and there is none.",
        )?;
        if !TOUR_FIELDS.iter().any(|field| self.has(field)) {
            return Ok(None);
        }
        let marks = self.hole_marks()?;
        let nulls_block = self.holes()? != Holes::Listed || marks.contains("null");
        let are_named = marks.contains("null") || marks.contains("#");
        let read = |value| board(&value, nulls_block, are_named, max_area, self.budget);
        let grid =
            self.raw.value("board").map(read).transpose().map_err(|error| error.at("board"))?;
        let holes = grid.as_ref().map_or(&[][..], |grid| &grid.holes);
        let puzzle =
            self.puzzle_of(grid.as_ref().map(|grid| ("board", grid.size)), holes, max_area)?;
        if let Some(grid) = &grid {
            grid.check_holes(self.holes()?)?;
        }
        // The reply of `/longest` has 0 on each square that it misses.
        let is_path = self.has("missed");
        let numbered =
            grid.map(|grid| if is_path { grid.moves(1) } else { spelled(&grid, &puzzle.board) });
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

    /// Reads the tour of `text`. Among `many`, that is the first that is wrong, or else the first.
    fn first_wrong_attempt(&self, max_area: u64) -> Result<Option<Attempt>, Error> {
        let many = self.switch("many")?;
        let mut first = None;
        for attempt in self.attempts(max_area)? {
            let attempt = attempt?;
            if !many || attempt.verify().is_err() {
                return Ok(Some(attempt));
            }
            first.get_or_insert(attempt);
        }
        Ok(first)
    }

    /// Reads the tours of `text`. Each is laid on its puzzle when the iterator reaches it.
    pub fn attempts(
        &self,
        max_area: u64,
    ) -> Result<impl Iterator<Item = Result<Attempt, Error>>, Error> {
        self.refuse(&TOUR_FIELDS[1..], "The tour is given as text too. Send one of them.")?;
        let value = self.raw.value("text").expect("there is text");
        let text = value.text().ok_or_else(|| value.expected("text").at("text"))?;
        let output = Output::read(&text, self.known(max_area)?, self.budget)?;

        // Tours nearly always share their board, so its fields are read only once.
        let mut last: Option<(Vec<Square>, Puzzle)> = None;
        let mut make_puzzle = move |size: Size, holes: &[Square]| match &last {
            Some((last_holes, puzzle)) if puzzle.size() == size && last_holes == holes => {
                Ok(puzzle.clone())
            }
            _ => {
                self.budget.spend(self.raw.bytes_without("text"))?;
                let puzzle = self.puzzle_of(Some(("text", size)), holes, max_area)?;
                last = Some((holes.to_vec(), puzzle.clone()));
                Ok(puzzle)
            }
        };
        Ok((0..output.count()).map(move |tour| output.attempt(tour, &mut make_puzzle, self.budget)))
    }

    /// Turns an attempt into a submission, and has later messages name squares in its notation.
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

    fn known(&self, max_area: u64) -> Result<Known, Error> {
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
            lines: self
                .get("lines", |value| value.tuple(["first", "last"]))?
                .map(|lines| lines.map(|line| line.clamp(0, u32::MAX.into()) as u32)),
        };
        let (width, height) = match self.layout(max_area)? {
            Some(layout) => (Some(layout.size.width), Some(layout.size.height)),
            None => (self.get("width", Value::integer)?, self.get("height", Value::integer)?),
        };
        Size::new(width.unwrap_or(1), height.unwrap_or(1)).check()?;
        let holes = self.list("blocked", |_| Ok(()))?;
        Ok(Known {
            options,
            piece: self.piece()?,
            wrap: self.wrap()?,
            width,
            height,
            holes: self.holes()?,
            has_holes: holes.is_some_and(|holes| !holes.is_empty()),
            max_area,
        })
    }

    fn holes(&self) -> Result<Holes, Invalid> {
        Ok(if self.has("layout") || self.has("blocked") {
            Holes::Listed
        } else if self.has("width") && self.has("height") {
            Holes::Unmentioned { length: self.get("length", |value| value.at_least(0))? }
        } else {
            Holes::FromGrid
        })
    }

    fn puzzle_of(
        &self,
        implied: Option<(&str, Size)>,
        holes: &[Square],
        max_area: u64,
    ) -> Result<Puzzle, Error> {
        let mut draft = self.puzzle(implied, max_area)?.at_most(max_area)?;
        draft.builder.blocked.extend(holes);
        // A path that misses squares has no last step for its `end` to fix.
        if self.has("missed") {
            draft.builder.end = None;
        }
        Ok(draft.build()?)
    }

    fn refuse(&self, fields: &[&str], detail: &str) -> Result<(), Invalid> {
        match fields.iter().find(|field| self.has(field)) {
            Some(&field) => Err(Invalid::new(detail).at(field)),
            None => Ok(()),
        }
    }
}
