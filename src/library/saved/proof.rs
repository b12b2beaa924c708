//! A certificate's steps, as `docs/proofs.md` defines them. Whether they prove anything depends on
//! the puzzle, so loading checks only their form.

use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::refusal;
use super::transcript::json_text;
use crate::library::read::json::{Value, proof_step};
use crate::library::tour::certificate::ProofStep;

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
        // A square's name in chess would depend on the board's height, which a step does not have.
        proof_step(&Value::Json(&json_text(deserializer)?), |square| square.coordinates())
            .map_err(refusal)
    }
}
