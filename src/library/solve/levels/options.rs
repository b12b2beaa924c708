//! What kind of level is asked for, and which boards can have one.

use super::MAX_LEVEL_AREA;
use crate::library::board::{Size, Square, Symmetry};
use crate::library::puzzle::{Invalid, Limit, Puzzle};
use crate::library::solve::Difficulty;

/// What a level gives the player to go by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelKind {
    /// Squares whose step is given, as in Hidato and Numbrix.
    #[default]
    Numbers,
    /// A start, an end, and waypoints between them, as in Zip.
    Order,
    /// A start, an end, and holes that leave one way to fill the board.
    Shape,
}

/// Which level to make.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LevelOptions {
    /// The kind of level. By default, numbers.
    pub kind: LevelKind,
    /// The difficulty to aim for. By default, medium.
    pub difficulty: Difficulty,
    /// Picks the level. One seed gives unrelated solutions at different difficulties.
    pub seed: u64,
    /// A symmetry that the squares of the clues, waypoints or holes, and any new walls, must have. The solution need not have
    /// it.
    pub symmetry: Option<Symmetry>,
    /// The fewest clues or waypoints to keep, the ends included. The level may then be easier than asked.
    pub min_clues: Option<u64>,
    /// How many walls to add to an order, between squares that share a side. A symmetry may add up to three more.
    pub new_walls: u64,
    /// Whether to work out every hint.
    pub steps: bool,
}

impl Default for LevelOptions {
    fn default() -> Self {
        Self {
            kind: LevelKind::Numbers,
            difficulty: Difficulty::Medium,
            seed: 0,
            symmetry: None,
            min_clues: None,
            new_walls: 0,
            steps: false,
        }
    }
}

impl LevelOptions {
    /// Makes a level of this kind.
    #[must_use]
    pub fn kind(self, kind: LevelKind) -> Self {
        Self { kind, ..self }
    }

    /// Aims for this difficulty. The level is easier if a fixed effort finds none that hard.
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// Picks the level by this seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Gives the level's clues, waypoints or holes this symmetry.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry: Some(symmetry), ..self }
    }

    /// Keeps at least `min_clues` clues or waypoints, the ends included.
    #[must_use]
    pub fn min_clues(self, min_clues: u64) -> Self {
        Self { min_clues: Some(min_clues), ..self }
    }

    /// Adds this many walls to an order: at most a third of its open squares.
    #[must_use]
    pub fn new_walls(self, new_walls: u64) -> Self {
        Self { new_walls, ..self }
    }

    /// Sets whether to work out every hint.
    #[must_use]
    pub fn steps(self, steps: bool) -> Self {
        Self { steps, ..self }
    }

    /// Returns a square and its images under the level's symmetry, which are added or removed together.
    pub(super) fn orbit(&self, size: Size, square: Square) -> Vec<Square> {
        match self.symmetry {
            Some(symmetry) => symmetry.isometry().orbit(size, square).collect(),
            None => vec![square],
        }
    }

    pub(crate) fn check(&self, board: &Puzzle) -> Result<(), Invalid> {
        board.size().at_most(MAX_LEVEL_AREA, Limit::Question)?;
        if let Some(symmetry) = self.symmetry {
            board.check_outline_has(symmetry.isometry())?;
        }
        if !board.waypoints.is_empty() {
            let detail = "A level makes its own waypoints, if its kind is order. Leave these out.";
            return Err(Invalid::new(detail).at("waypoints"));
        }
        self.check_new_walls(board).map_err(|error| error.at("new_walls"))?;
        if self.kind == LevelKind::Numbers {
            return Ok(());
        }
        let condition = if board.closed { Some("closed") } else { board.condition_past_start() };
        if let Some(field) = condition {
            let detail = "An order or a shape takes a board and a start, and no other condition.";
            return Err(Invalid::new(detail).at(field));
        }
        if self.kind == LevelKind::Shape && self.min_clues.is_some() {
            let detail = "A shape has no clues but its ends. Leave out min_clues.";
            return Err(Invalid::new(detail).at("min_clues"));
        }
        if board.length() < 2 {
            let detail = "An order or a shape has two ends, so it takes two open squares or more.";
            return Err(Invalid::new(detail).at("kind"));
        }
        Ok(())
    }

    fn check_new_walls(&self, board: &Puzzle) -> Result<(), Invalid> {
        let most = board.length() / 3;
        let detail = match self.new_walls {
            0 => return Ok(()),
            _ if self.kind != LevelKind::Order => {
                "New walls are for a level whose kind is order.".into()
            }
            _ if !board.leaps().contains(&[0, 1]) => {
                "New walls are for a piece that moves to the squares beside it, such as the wazir."
                    .into()
            }
            count if count > most => {
                format!("A level may get {most} new walls at most, a third of its open squares.")
            }
            _ => return Ok(()),
        };
        Err(Invalid::new(detail))
    }
}
