//! Certificates, and plain arguments.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::client::{checked_moves, post, with};
use crate::oracle::{Sample, samples, seeded};

fn certified(puzzle: &Value) -> Value {
    post("/tour", with(puzzle, json!({ "proof": true }))).problem(422, "no_tour")
}

fn verdict(puzzle: &Value, proof: &Value) -> Value {
    post("/verify", with(puzzle, json!({ "proof": proof }))).ok()
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// A certificate of a puzzle with no tour must fail once its conditions allow one.
    #[test]
    fn certificates_hold_only_where_there_is_no_tour(sample in samples()) {
        let sample = Sample { clues: vec![], waypoints: vec![], ..sample };
        let has_tour = |sample: &Sample| !sample.first_tours(&sample.moves(), 1).is_empty();
        if has_tour(&sample) {
            checked_moves(&sample, &post("/tour", with(&sample, json!({ "proof": true }))).ok());
        } else {
            let proof = &certified(&json!(sample))["proof"];
            prop_assert_eq!(verdict(&json!(sample), proof), json!({ "valid": true }));
            let freer = Sample { closed: false, end: None, walls: vec![], prefix: vec![], ..sample };
            prop_assert!(!has_tour(&freer) || verdict(&json!(freer), proof)["valid"] == false);
        }
    }
}

#[test]
fn a_bad_proof_names_its_step() {
    let puzzle = json!({ "width": 8, "height": 8, "piece": "giraffe" });
    let good = &certified(&puzzle)["proof"][0];
    let zeros = json!({ "weights": vec![[0; 8]; 8], "start": 0, "end": 0 });
    let split = json!({ "split": ["start", "d4"] });
    for (proof, step, words) in [
        (json!([]), 1, "missing"),
        (json!([zeros]), 1, "proves nothing"),
        (json!([good, good]), 2, "left over"),
        (json!([{ "split": ["a1", "a2"] }]), 1, "no undecided edge"),
        (json!([split, split]), 2, "no undecided edge"),
    ] {
        let fault = &verdict(&puzzle, &proof)["fault"];
        assert_eq!(
            (&fault["code"], &fault["step"]),
            (&json!("bad_proof"), &json!(step)),
            "{proof}"
        );
        assert!(fault["detail"].as_str().unwrap().contains(words), "{fault}");
    }
}

#[test]
fn plain_arguments_are_made_in_words() {
    let rooms = ["...#...", ".......", "...#...", "#######"].map(|row| row.to_owned());
    for (request, reason, words) in [
        (
            json!({ "layout": rooms, "piece": "king", "closed": true }),
            "exhausted",
            "Without the square",
        ),
        (json!({ "width": 4, "height": 4, "prefix": ["a1"] }), "exhausted", "falls into"),
        (
            json!({ "width": 8, "height": 8, "piece": "camel" }),
            "unreachable",
            "never leaves its colour",
        ),
        (
            json!({ "width": 8, "height": 8, "start": "a1", "end": "h1", "closed": true }),
            "exhausted",
            "from h1 to a1",
        ),
        (json!({ "width": 8, "height": 8, "blocked": ["b3", "c2"] }), "parity", "the square a1"),
    ] {
        let problem = post("/tour", &request).problem(422, "no_tour");
        assert!(
            problem["reason"] == reason && problem["detail"].as_str().unwrap().contains(words),
            "{problem}"
        );
        assert!(problem["squares"][0].is_object() && problem["proof"].is_null());
    }
}

#[test]
fn puzzles_that_branching_alone_never_finishes_are_settled() {
    let is_off_cross = |&[x, y]: &[i64; 2]| (x - y).abs().min((x + y - 19).abs()) > 3;
    let cross = Sample::rectangle(20, 20).open().into_iter().filter(is_off_cross).collect();
    for sample in [
        Sample { piece: vec![[2, 5]], ..Sample::rectangle(16, 16) },
        Sample { blocked: cross, ..Sample::rectangle(20, 20) },
    ] {
        assert_eq!(certified(&json!(sample))["reason"], "exhausted");
    }
    let strip = Sample {
        blocked: vec![[0, 331], [1, 120], [1, 1155], [1, 1445]],
        ..Sample::rectangle(3, 2000)
    };
    checked_moves(&strip, &post("/tour", json!(strip)).ok());
}

#[test]
fn a_certificate_leaves_the_words_as_they_are() {
    let detail = |proof: bool| {
        let puzzle = json!({ "width": 8, "height": 8, "blocked": ["b3", "c2"], "proof": proof });
        post("/tour", puzzle).problem(422, "no_tour")["detail"].clone()
    };
    assert_eq!(detail(true), detail(false));
}
