//! A certificate, as JSON.

use super::{Fields, Value, members};
use crate::library::puzzle::{Invalid, Puzzle};
use crate::library::tour::certificate::{MAX_WEIGHT, ProofStep, Vertex};

impl Fields<'_> {
    /// The steps of `proof`. Parsed, they can be many times their text. So all are read once, to see
    /// that they are well formed, and then each again when it is asked for.
    pub fn certificate(&self, puzzle: &Puzzle) -> Result<impl Iterator<Item = ProofStep>, Invalid> {
        let steps = self.get("proof", Value::objects)?.unwrap_or_default();
        for (i, &step) in steps.iter().enumerate() {
            self.budget.spend(step.len())?;
            self.proof_step(&Value::Json(step), puzzle)
                .map_err(|error| error.at(format!("proof[{i}]")))?;
        }
        Ok(steps.into_iter().map_while(|step| self.proof_step(&Value::Json(step), puzzle).ok()))
    }

    fn proof_step(&self, step: &Value, puzzle: &Puzzle) -> Result<ProofStep, Invalid> {
        let mut is_split = false;
        let raw = step.json('{').ok_or_else(|| step.expected("an object with split or weights"))?;
        members::each(raw, |name, _| {
            is_split |= name == "split";
            Ok(())
        })?;
        if is_split {
            let [edge] = step.object(["split"])?;
            return self.edge(&edge).map(ProofStep::Split).map_err(|error| error.at("split"));
        }
        let [squares, start, end] = step.object(["weights", "start", "end"])?;
        Ok(ProofStep::Weights {
            squares: grid(&squares, puzzle).map_err(|error| error.at("weights"))?,
            start: weight(&start).map_err(|error| error.at("start"))?,
            end: weight(&end).map_err(|error| error.at("end"))?,
        })
    }

    fn edge(&self, value: &Value) -> Result<[Vertex; 2], Invalid> {
        let hubs = [("start", Vertex::Start), ("end", Vertex::End)];
        let node =
            |node: &Value| node.choice(&hubs).or_else(|_| self.square(node).map(Vertex::Square));
        value.list(2, node)?.try_into().map_err(|_| value.expected("two nodes"))
    }
}

fn grid(value: &Value, puzzle: &Puzzle) -> Result<Vec<Vec<Option<i32>>>, Invalid> {
    let width = puzzle.width() as usize;
    let height = puzzle.height() as usize;
    let cell = |cell: &Value| if cell.is_null() { Ok(None) } else { weight(cell).map(Some) };
    let rows = value.list(height, |row| row.list(width, cell))?;
    let is_whole = rows.len() == height
        && rows.iter().all(|row| row.len() == width)
        && puzzle.board.open_squares().all(|open| rows[open.y as usize][open.x as usize].is_some());
    let expected =
        || value.expected(&format!("{height} rows of {width}, with a number on each open square"));
    if is_whole { Ok(rows) } else { Err(expected()) }
}

fn weight(value: &Value) -> Result<i32, Invalid> {
    let weight =
        i32::try_from(value.integer()?).ok().filter(|n| (-MAX_WEIGHT..=MAX_WEIGHT).contains(n));
    weight.ok_or_else(|| value.expected(&format!("a weight within ±{MAX_WEIGHT}")))
}
