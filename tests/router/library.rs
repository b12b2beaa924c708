//! The library as a Rust program uses it, and its JSON against the service's.

use knight_tour::{Budget, Difficulty, DrawOptions, Error, FaultKind, Level, Method, Piece};
use knight_tour::{ProofStep, Puzzle, Reason, Square, TextOptions, Tour, Wrap};
use knight_tour::{check_proof, count, draw_tour, find_tour, generate, longest, prove, read_tours};
use proptest::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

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

fn tour_of(puzzle: &Puzzle, method: Method) -> Tour {
    find_tour(puzzle, &method, &Budget::unlimited()).unwrap()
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
    fn a_saved_tour_is_the_services_reply_with_its_rules(sample in samples()) {
        let puzzle: Puzzle = load(&json!(sample));
        match find_tour(&puzzle, &Method::Auto, &Budget::unlimited()) {
            Ok(tour) => {
                let saved = json!(tour);
                prop_assert_eq!(&load::<Tour>(&saved), &tour);
                prop_assert_eq!(&with(&saved, post("/tour", json!(sample)).ok()), &saved);
                prop_assert_eq!(&post("/verify", saved).ok()["valid"], &json!(true));
            }
            Err(error) => prop_assert!(matches!(error, Error::NoTour(_)) && sample.tours().is_empty()),
        }
    }
}

#[test]
fn loading_checks_a_puzzle() {
    let puzzle = |more| with(json!({ "width": 5, "height": 5 }), more);
    let loaded: Puzzle = load(&puzzle(json!({ "start": "b1", "piece": "King" })));
    assert_eq!((loaded.first(), loaded.piece()), (Some(Square::new(1, 4)), Some(Piece::King)));
    for (more, cause) in [
        (json!({ "start": [5, 0] }), "start: (5,0) is off the 5×5 board"),
        (json!({ "start": [i64::MIN, i64::MAX] }), "is off the 5×5 board"),
        (json!({ "end": "here" }), "end: Expected a square's name"),
        (json!({ "prefix": ["a1", "a2"] }), "prefix[1]: The piece can't move"),
        (json!({ "clues": [[0, 0, 26]] }), "clues[0]: (0,0) can't be step 26"),
        (json!({ "piece": "queen" }), "piece: Expected one of knight"),
        (json!({ "piece": [[i64::MIN, 1]], "wrap": "x" }), "piece[0]: On a wrapped board"),
        (json!({ "wrap": "z" }), "wrap: Expected x, y or xy"),
        (json!({ "width": i64::MAX }), "width: The width may be at most"),
        (json!({ "layout": "1.." }), "unknown field `layout`"),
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
        (json!({ "moves": swapped }), "moves: Step"),
        (json!({ "moves": moves[..24] }), "moves: The moves visit 24 of 25"),
        (json!({ "moves": [] }), "moves: The moves visit 0 of 25"),
        (json!({ "piece": "camel" }), "moves: Step 2"),
        (json!({ "walls": [moves[..2]] }), "behind a wall"),
        (json!({ "start": moves[1] }), "as step 1"),
        (json!({ "board": renumbered }), "board: This does not agree"),
        (json!({ "closed": true }), "closed: This does not agree"),
        (json!({ "length": 24 }), "length: This does not agree"),
        (json!({ "height": 1_000_000 }), "board: Expected 1000000 rows of 5"),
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
}

#[test]
fn tours_are_equal_by_their_moves_at_any_size() {
    let chessboard = Puzzle::builder(8, 8).build().unwrap();
    let [first, again, other] = [1, 1, 2].map(|seed| tour_of(&chessboard, Method::Seeded(seed)));
    assert!(first == again && first != other);

    let huge = |x| Puzzle::builder(1_000_000, 1_000_000).start(Square::new(x, 0)).build().unwrap();
    let [first, again, other] = [0, 0, 1].map(|x| tour_of(&huge(x), Method::Auto));
    assert!(first == again && first != other);
    assert!(serde_json::to_string(&first).unwrap_err().to_string().contains("Save its puzzle"));
    let elsewhere = draw_tour(&chessboard, &first, &DrawOptions::default(), &Budget::unlimited());
    assert!(matches!(elsewhere, Err(Error::Invalid(_))));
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
    assert_refused::<ProofStep>(with(&split, json!({ "start": 0 })), "Expected a step");
}

#[test]
fn a_puzzle_tells_what_it_was_built_from() {
    let square = |name| Square::named(name, 4, 3).unwrap();
    let wrap = Wrap { x: true, y: false };
    let wall = [square("a1"), square("b1")];
    let builder = Puzzle::builder(4, 3).wrap(wrap).walls([wall]).blocked([square("a2")]);
    let puzzle = builder.clone().piece(Piece::Wazir).build().unwrap();
    assert_eq!((puzzle.piece(), puzzle.leaps()), (Some(Piece::Wazir), vec![[0, 1]]));
    assert_eq!((puzzle.wrap(), puzzle.walls().collect()), (wrap, vec![wall]));
    assert!(puzzle.blocked().eq([Square::new(0, 1)]));
    assert_eq!(puzzle.neighbours(square("a1")), [square("d1")]);
    assert_eq!(puzzle.neighbours(Square::new(i64::MAX, 0)), []);
    assert_eq!(builder.leaps([[1, 0], [2, 0]]).build().unwrap().piece(), None);

    assert_eq!(puzzle.name_of(Square::new(3, 0)).as_deref(), Some("d3"));
    assert_eq!(puzzle.name_of(Square::new(4, 0)), None);
    assert!(puzzle.square_named("e1").is_err() && puzzle.square_named("1e").is_err());
    for &piece in Piece::ALL {
        assert_eq!(piece.to_string().parse(), Ok(piece));
        assert_eq!(Puzzle::builder(9, 9).piece(piece).build().unwrap().piece(), Some(piece));
    }
}

#[test]
fn a_layout_parses_and_a_proof_has_a_kind() {
    let puzzle: Puzzle = "1 . .\n. . .\n. . #".parse().unwrap();
    let built = Puzzle::builder(3, 3).clue(Square::new(0, 0), 1).blocked([Square::new(2, 2)]);
    assert_eq!(puzzle, built.build().unwrap());

    let odd = Puzzle::builder(7, 7).closed(true).build().unwrap();
    let Err(Error::NoTour(proof)) = find_tour(&odd, &Method::Auto, &Budget::unlimited()) else {
        panic!()
    };
    assert!(matches!(proof.kind(), Reason::Parity { light: 24, dark: 25, .. }));
}

#[test]
fn a_fingerprint_is_the_tours_and_not_the_texts() {
    let fingerprint = |text| {
        let tours = read_tours(text, None, &TextOptions::default(), &Budget::unlimited());
        tours.unwrap()[0].fingerprint()
    };
    let grid = fingerprint("1 4 7 10\n12 9 2 5\n3 6 11 8");
    assert_eq!(grid, fingerprint("a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2"));
    assert_ne!(grid, fingerprint("1 4 7 10\n8 11 2 5\n3 6 9 12"));
}

#[test]
fn a_cancelled_budget_ends_work_that_has_begun() {
    let budget = Budget::unlimited();
    let handle = budget.handle();
    let long = Puzzle::builder(5, 500).build().unwrap();
    let worker = std::thread::spawn(move || count(&long, 512, &budget));
    while handle.work_done() == 0 && !worker.is_finished() {
        std::thread::yield_now();
    }
    handle.cancel();
    assert_eq!(worker.join().unwrap(), Err(Error::TimedOut));
}
