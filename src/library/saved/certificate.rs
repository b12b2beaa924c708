//! A certificate's steps, as `docs/proofs.md` defines them. Whether they prove anything depends on
//! the puzzle, so loading checks only their form.

use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::refusal;
use crate::library::puzzle::Invalid;
use crate::library::tour::certificate::{MAX_WEIGHT, ProofStep, Vertex};

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "Expected a step with a split, or with weights, start and end.")]
enum SavedStep {
    Split { split: [Vertex; 2] },
    Weights { weights: Vec<Vec<Option<i32>>>, start: i32, end: i32 },
}

impl SavedStep {
    fn load(self) -> Result<ProofStep, Invalid> {
        let (squares, start, end) = match self {
            Self::Split { split } => return Ok(ProofStep::Split(split)),
            Self::Weights { weights, start, end } => (weights, start, end),
        };
        if squares.iter().any(|row| row.len() != squares[0].len()) {
            return Err(Invalid::new("The rows must be equally long.").at("weights"));
        }
        let is_allowed = |weight| (-MAX_WEIGHT..=MAX_WEIGHT).contains(weight);
        if !squares.iter().flatten().flatten().chain([&start, &end]).all(is_allowed) {
            return Err(Invalid::new(format!("A weight must be within ±{MAX_WEIGHT}.")));
        }
        Ok(ProofStep::Weights { squares, start, end })
    }
}

impl Serialize for ProofStep {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match self {
            Self::Split(edge) => map.serialize_entry("split", edge)?,
            Self::Weights { squares, start, end } => {
                map.serialize_entry("weights", squares)?;
                map.serialize_entry("start", start)?;
                map.serialize_entry("end", end)?;
            }
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for ProofStep {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedStep::deserialize(deserializer)?.load().map_err(refusal)
    }
}
