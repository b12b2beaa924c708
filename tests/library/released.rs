//! The files in `released/` were saved by release 0.3.0. They must never be changed.

use std::fs;

use knight_tour::{Budget, Level, ProofStep, Puzzle, Tour, check_proof};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Loads a file, and checks that saving it again loses nothing.
#[track_caller]
fn load_whole<T: DeserializeOwned + Serialize>(name: &str) -> T {
    let text = fs::read_to_string(format!("tests/library/released/{name}.json")).unwrap();
    let loaded = serde_json::from_str(&text).unwrap();
    let mut saved: Value = serde_json::from_str(&text).unwrap();
    let again = json!(loaded);
    // A level's layout is written anew from its puzzle, and may be drawn otherwise.
    if let Some(layout) = saved.get_mut("layout") {
        *layout = again["layout"].clone();
    }
    assert_eq!(again, saved, "{name}");
    loaded
}

#[test]
fn puzzles_load_whole() {
    for name in ["puzzle", "puzzle_with_leaps"] {
        load_whole::<Puzzle>(name);
    }
}

#[test]
fn tours_load_whole() {
    for name in
        ["tour", "tour_with_rules", "tour_with_leaps", "tour_that_misses", "tour_of_one_square"]
    {
        load_whole::<Tour>(name);
    }
}

#[test]
fn levels_load_whole() {
    for name in ["level_of_numbers", "level_of_order", "level_of_shape", "level_from_service"] {
        load_whole::<Level>(name);
    }
}

#[test]
fn a_certificate_still_proves() {
    let steps: Vec<ProofStep> = load_whole("certificate");
    assert!(steps.iter().any(|step| matches!(step, ProofStep::Split(_))));
    assert_eq!(
        check_proof(&load_whole("puzzle_without_tour"), &steps, &Budget::unlimited()),
        Ok(())
    );
}
