//! What the library saves and loads, against what the service takes and gives.

use knight_tour::{Budget, Difficulty, Error, FaultKind, Level, Method, Piece};
use knight_tour::{ProofStep, Puzzle, Square, Tour};
use knight_tour::{check_proof, count, find_tour, generate, longest, prove};
use proptest::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::tour_of;
use crate::client::{post, with};
use crate::oracle::{samples, seeded};

#[track_caller]
fn load<T: DeserializeOwned>(saved: &Value) -> T {
    serde_json::from_value(saved.clone()).unwrap()
}

#[track_caller]
fn assert_refused<T: DeserializeOwned>(saved: Value, cause: &str) {
    let Err(error) = serde_json::from_value::<T>(saved.clone()) else {
        panic!("{saved} was loaded")
    };
    assert!(error.to_string().contains(cause), "{saved}: {error}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_saved_puzzle_is_the_same_puzzle_to_the_library_and_the_service(sample in samples()) {
        let puzzle: Puzzle = load(&json!(sample));
        let saved = json!(puzzle);
        prop_assert_eq!(&load::<Puzzle>(&saved), &puzzle);
        prop_assert_eq!(&puzzle.to_builder().build().unwrap(), &puzzle);
        let tours = sample.tours().len();
        prop_assert_eq!(count(&puzzle, 64, &Budget::unlimited()).unwrap().tours_as(), Some(tours));
        prop_assert_eq!(&post("/count", saved).ok()["count"], &json!(tours.to_string()));
    }

    #[test]
    fn a_saved_tour_is_the_services_reply(sample in samples()) {
        let puzzle: Puzzle = load(&json!(sample));
        match find_tour(&puzzle, &Method::Auto, &Budget::unlimited()) {
            Ok(tour) => {
                let saved = json!(tour);
                prop_assert_eq!(&load::<Tour>(&saved), &tour);
                let reply = post("/tour", json!(sample));
                prop_assert_eq!(reply.text().trim_end(), saved.to_string());
                prop_assert_eq!(&post("/verify", &saved).ok()["valid"], &json!(true));
                prop_assert_eq!(post("/draw", &saved).status, 200);
            }
            Err(error) => prop_assert!(matches!(error, Error::NoTour(_)) && sample.tours().is_empty()),
        }
    }
}

#[test]
fn a_puzzle_loads_however_the_service_would_take_it() {
    for body in [
        r#"{"width":"5","height":5.0,"closed":"true","start":null,"timeout_ms":100}"#,
        r##"{"layout":"S . .\n. \u0023 .\n. . .","piece":"KING","wrap":"X"}"##,
        r#"{"layout":[["1",""],["x","2"]],"hole_marks":"x","numbers":"order","piece":"wazir"}"#,
        r#"{"width":4,"height":3,"walls":["a1-b3"],"clues":[[0,0,1]],"piece":[{"dx":1,"dy":2}]}"#,
    ] {
        let read =
            post("/rate", with(body.parse::<Value>().unwrap(), json!({ "echo": true }))).ok();
        assert_eq!(json!(serde_json::from_str::<Puzzle>(body).unwrap()), read["puzzle"], "{body}");
    }
    assert_refused::<Puzzle>(json!({ "width": "\"\\,]" }), r#"but found "\"\\,]""#);
    let twice = serde_json::from_str::<Puzzle>(r#"{"width":5,"height":5,"width":6}"#);
    assert!(twice.unwrap_err().to_string().contains("given twice"));
}

#[test]
fn loading_checks_a_puzzle() {
    let puzzle = |more| with(json!({ "width": 5, "height": 5 }), more);
    let loaded: Puzzle = load(&puzzle(json!({ "start": "b1", "piece": "King" })));
    assert_eq!((loaded.first(), loaded.piece()), (Some(Square::new(1, 4)), Some(Piece::King)));
    for (more, cause) in [
        (json!({ "start": [5, 0] }), "start: (5,0) is off the 5×5 board"),
        (json!({ "start": [i64::MIN, i64::MAX] }), "is off the 5×5 board"),
        (json!({ "end": "here" }), "end: Expected a square"),
        (json!({ "prefix": ["a1", "a2"] }), "prefix[1]: The piece can't move"),
        (json!({ "clues": [[0, 0, 26]] }), "clues[0]: (0,0) can't be step 26"),
        (json!({ "piece": "queen" }), "piece: Expected one of knight"),
        (json!({ "piece": [[i64::MIN, 1]], "wrap": "x" }), "piece[0]: On a wrapped board"),
        (json!({ "wrap": "z" }), "wrap: Expected one of x, y, xy"),
        (json!({ "width": i64::MAX }), "width: The width may be at most"),
        (json!({ "layout": "1.." }), "layout: The layout is 3×1"),
        (json!({ "symmetry": "half_turn" }), "There is no field \"symmetry\""),
    ] {
        assert_refused::<Puzzle>(puzzle(more), cause);
    }
}

#[test]
fn loading_checks_a_tour() {
    let reply = post("/tour", json!({ "width": 5, "height": 5 })).ok();
    assert_eq!(
        load::<Tour>(&reply),
        tour_of(&Puzzle::builder(5, 5).build().unwrap(), Method::Auto)
    );
    let moves = reply["moves"].as_array().unwrap();
    let mut swapped = moves.clone();
    swapped.swap(3, 5);
    let mut renumbered = reply["board"].clone();
    renumbered[2][2] = json!(99);
    for (more, cause) in [
        (json!({ "moves": swapped }), "board: The moves and the board disagree"),
        (json!({ "moves": swapped, "board": null }), "moves: Step"),
        (json!({ "moves": moves[..24], "board": null }), "moves: The moves visit 24 of 25"),
        (json!({ "moves": [], "board": null }), "moves: The moves visit 0 of 25"),
        (json!({ "piece": "camel" }), "moves: Step 2"),
        (json!({ "walls": [moves[..2]] }), "behind a wall"),
        (json!({ "start": moves[1] }), "as step 1"),
        (json!({ "board": renumbered }), "board: The moves and the board disagree"),
        (json!({ "closed": true }), "moves: The tour must close"),
        (json!({ "length": 24 }), "length: This does not agree"),
        (json!({ "height": 1_000_000 }), "board: The board is 5×5"),
    ] {
        assert_refused::<Tour>(with(&reply, more), cause);
    }
}

#[test]
fn a_longest_path_is_saved_with_the_squares_that_it_misses() {
    let found = longest(&Puzzle::builder(4, 4).build().unwrap(), &Budget::unlimited()).unwrap();
    assert_eq!(load::<Tour>(&json!(found.path)), found.path);
    assert_eq!(
        load::<Tour>(&post("/longest", json!({ "width": 4, "height": 4 })).ok()),
        found.path
    );
    assert_refused::<Tour>(with(&found.path, json!({ "missed": [] })), "visit 15 of 16");

    // With a start, the one square that is missed may be a move from it, as a step 0 would be.
    let mut requests = vec![json!({ "width": 2, "height": 2 })];
    requests.extend((0..16).map(|i| json!({ "width": 4, "height": 4, "start": [i % 4, i / 4] })));
    for request in requests {
        let reply = post("/longest", &request).ok();
        assert_eq!(json!(load::<Tour>(&reply))["moves"], reply["moves"]);
        assert!(post("/draw", &reply).text().contains(r#"id="missed""#), "{request}");
    }
}

#[test]
fn a_level_is_the_services_and_loading_checks_it() {
    let request = json!({ "width": 6, "height": 6, "blocked": ["a1"], "piece": "king" });
    let reply = post("/generate", with(&request, json!({ "seed": 7 }))).ok();
    let level = generate(&load(&request), Difficulty::Medium, 7, &Budget::unlimited()).unwrap();
    assert_eq!(load::<Level>(&reply), level);

    let mut wrong_solution = reply["solution"].clone();
    wrong_solution.as_array_mut().unwrap().swap(0, 1);
    let few_clues = with(&reply["puzzle"], json!({ "clues": [reply["puzzle"]["clues"][0]] }));
    for (more, cause) in [
        (json!({ "solution": wrong_solution }), "solution: "),
        (json!({ "solution": [[1]] }), "solution: Expected 6 rows of 6"),
        (json!({ "puzzle": few_clues }), "puzzle: Its clues do not lead to one solution"),
    ] {
        assert_refused::<Level>(with(&reply, more), cause);
    }
}

#[test]
fn a_level_keeps_the_grade_that_it_was_saved_with() {
    let reply = post("/generate", json!({ "width": 5, "height": 5, "difficulty": "easy" })).ok();
    let level: Level = load(&with(&reply, json!({ "difficulty": "hard", "odds": "7" })));
    assert_eq!((level.difficulty, &*level.odds), (Difficulty::Hard, "7"));
}

#[test]
fn many_walls_are_all_in_the_reply() {
    let walls: Vec<_> =
        (0..99 * 99).map(|i| [[1 + i % 99, i / 99], [1 + i % 99, i / 99 + 1]]).take(5000).collect();
    let request = json!({ "width": 101, "height": 100, "piece": "wazir", "walls": walls });
    let reply = post("/tour", &request).ok();
    assert_eq!(reply["walls"], json!(load::<Puzzle>(&request))["walls"]);
    assert_eq!(
        post("/tour", with(&request, json!({ "include": ["moves"] }))).ok().get("walls"),
        None
    );
}

#[test]
fn an_order_is_saved_and_loaded_with_its_steps() {
    let board = json!({ "width": 6, "height": 6, "piece": "wazir" });
    let reply = post("/generate", with(&board, json!({ "kind": "order", "steps": true }))).ok();
    let options =
        knight_tour::LevelOptions::default().kind(knight_tour::LevelKind::Order).steps(true);
    let level = knight_tour::generate_level(&load(&board), &options, &Budget::unlimited()).unwrap();
    assert!(
        matches!(&level.steps, Some(knight_tour::Walkthrough::Moves(moves)) if moves.len() == 35)
    );
    assert_eq!(json!(load::<Level>(&reply)), reply);
    assert_eq!(load::<Level>(&json!(level)), level);
}

#[test]
fn a_false_certificate_is_an_error() {
    let budget = Budget::unlimited();
    let request = json!({ "width": 4, "height": 8, "closed": true });
    let reply = post("/tour", with(&request, json!({ "proof": true })));
    let saved = &serde_json::from_slice::<Value>(&reply.body).unwrap()["proof"];
    let steps: Vec<ProofStep> = load(saved);
    let puzzle: Puzzle = load(&request);
    let Err(Error::NoTour(proof)) = prove(&puzzle, &Method::Auto, &budget) else { panic!() };
    assert_eq!(proof.certificate(), Some(&steps[..]));
    assert_eq!(check_proof(&puzzle, &steps, &budget), Ok(()));

    let has_tours = puzzle.to_builder().closed(false).build().unwrap();
    let Err(Error::Fault(fault)) = check_proof(&has_tours, &steps, &budget) else { panic!() };
    assert_eq!(fault.kind(), FaultKind::BadProof);
}

#[test]
fn loading_checks_the_form_of_a_certificates_step() {
    let split = json!({ "split": ["start", { "x": 1, "y": 2 }] });
    assert_eq!(json!(load::<ProofStep>(&split)), split);
    let weights = |rows| json!({ "weights": rows, "start": 0, "end": 0 });
    assert_refused::<ProofStep>(weights(json!([[1, 2], [3]])), "equally long");
    assert_refused::<ProofStep>(weights(json!([[1_000_001]])), "within ±1000000");
    assert_refused::<ProofStep>(with(&split, json!({ "start": 0 })), "There is no field \"start\"");
    assert_refused::<ProofStep>(
        json!({ "split": ["start", "a1"] }),
        "split[1]: Expected whole numbers",
    );
}
