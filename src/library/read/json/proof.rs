//! A certificate, as JSON. `docs/proofs.md` defines it.

use super::{Fields, Value};
use crate::library::board::Square;
use crate::library::functions::Error;
use crate::library::puzzle::{Invalid, MAX_SMALL_AREA, Puzzle};
use crate::library::tour::certificate::{MAX_WEIGHT, ProofStep, Vertex};

impl Fields<'_> {
    /// Reads the steps of `proof`. A parsed step can be many times the size of its text, so none is kept:
    /// all are read once to check their form, and each again when the iterator reaches it.
    pub fn certificate(&self, puzzle: &Puzzle) -> Result<impl Iterator<Item = ProofStep>, Error> {
        let read = |step: &Value| {
            let step = proof_step(step, |square| self.square(square))?;
            check_fits(&step, puzzle).map(|()| step)
        };
        let steps = self.raw.value("proof").unwrap_or(Value::Json("[]"));
        let each = || steps.items().map_err(|error| error.at("proof"));
        for (i, step) in each()?.enumerate() {
            self.budget.spend(step.raw().len())?;
            read(&step).map_err(|error| error.at(format!("proof[{i}]")))?;
        }
        Ok(each()?.map_while(move |step| read(&step).ok()))
    }
}

/// Reads one step, and checks its form. `square` reads the squares of a split.
pub fn proof_step(
    step: &Value,
    square: impl Fn(&Value) -> Result<Square, Invalid>,
) -> Result<ProofStep, Invalid> {
    let mut members =
        step.members().map_err(|_| step.expected("an object with split or weights"))?;
    if members.any(|(name, _)| name == "split") {
        let [edge] = step.object(["split"])?;
        let hubs = [("start", Vertex::Start), ("end", Vertex::End)];
        let node = |node: &Value| node.choice(&hubs).or_else(|_| square(node).map(Vertex::Square));
        let ends = edge.pair(node, "two nodes").map_err(|error| error.at("split"))?;
        return Ok(ProofStep::Split(ends));
    }
    let [squares, start, end] = step.object(["weights", "start", "end"])?;
    Ok(ProofStep::Weights {
        squares: rows_of_weights(&squares).map_err(|error| error.at("weights"))?,
        start: weight(&start).map_err(|error| error.at("start"))?,
        end: weight(&end).map_err(|error| error.at("end"))?,
    })
}

fn rows_of_weights(value: &Value) -> Result<Vec<Vec<Option<i32>>>, Invalid> {
    const MAX_SIDE: usize = MAX_SMALL_AREA as usize;
    let cell = |cell: &Value| if cell.is_null() { Ok(None) } else { weight(cell).map(Some) };
    let rows = value.list(MAX_SIDE, |row| row.list(MAX_SIDE, cell))?;
    if rows.iter().any(|row| row.len() != rows[0].len()) {
        return Err(value.expected("equally long rows"));
    }
    Ok(rows)
}

fn weight(value: &Value) -> Result<i32, Invalid> {
    let weight =
        i32::try_from(value.integer()?).ok().filter(|n| (-MAX_WEIGHT..=MAX_WEIGHT).contains(n));
    weight.ok_or_else(|| value.expected(&format!("a weight within ±{MAX_WEIGHT}")))
}

/// Checks that a step with weights has the puzzle's size, and a weight on each open square.
fn check_fits(step: &ProofStep, puzzle: &Puzzle) -> Result<(), Invalid> {
    let ProofStep::Weights { squares: rows, .. } = step else { return Ok(()) };
    let width = puzzle.width() as usize;
    let height = puzzle.height() as usize;
    if rows.len() == height
        && rows[0].len() == width
        && puzzle.board.open_squares().all(|open| rows[open.y as usize][open.x as usize].is_some())
    {
        return Ok(());
    }
    let detail = format!("Expected {height} rows of {width}, with a number on each open square.");
    Err(Invalid::new(detail).at("weights"))
}
