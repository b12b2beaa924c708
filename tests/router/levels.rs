//! `/generate`, against the naive solver.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::client::{clues_of, moves_of, post, square, squares, with};
use crate::oracle::{At, Sample, samples, seeded};

const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

fn generate(request: Value) -> Value {
    post("/generate", request).ok()
}

fn hang_together(squares: &[At]) -> bool {
    let mut reached = vec![squares[0]];
    let touches = |a: &At, b: &At| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() == 1;
    while let Some(&next) = squares
        .iter()
        .find(|at| !reached.contains(at) && reached.iter().any(|other| touches(at, other)))
    {
        reached.push(next);
    }
    reached.len() == squares.len()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_generated_puzzle_has_one_solution(sample in samples(), seed: u8, level in select(&LEVELS[..])) {
        let sample = Sample { waypoints: vec![], ..sample };
        let reply = post("/generate", with(&sample, json!({ "seed": seed, "difficulty": level })));
        if sample.first_tours(&sample.moves(), 1).is_empty() {
            reply.problem(422, "no_tour");
        } else {
            let made = reply.ok();
            let puzzle = Sample { clues: clues_of(&made["puzzle"]["clues"]), ..sample.clone() };
            prop_assert_eq!(Sample { start: None, end: None, prefix: vec![], ..puzzle }.tours(), [moves_of(&made["solution"])]);
            prop_assert!(sample.clues.iter().all(|clue| clues_of(&made["puzzle"]["clues"]).contains(clue)));
            prop_assert_eq!(&post("/rate", &made["puzzle"]).ok()["difficulty"], &made["difficulty"]);
        }
    }

    #[test]
    fn an_order_or_a_shape_has_one_solution(sample in samples(), seed: u8, is_shape: bool, level in select(&LEVELS[..])) {
        let board = Sample { end: None, closed: false, prefix: vec![], clues: vec![], waypoints: vec![], ..sample };
        // A shape that can't be as hard as asked takes the whole effort, so only small ones are.
        let level = if is_shape && board.open().len() > 10 { "easy" } else { level };
        let kind = if is_shape { "shape" } else { "order" };
        let reply = post("/generate", with(&board, json!({ "kind": kind, "seed": seed, "difficulty": level })));
        if board.open().len() == 1 || (is_shape && reply.status == 400) {
            prop_assert_eq!(&reply.problem(400, "invalid_request")["field"], "kind");
        } else if !is_shape && board.first_tours(&board.moves(), 1).is_empty() {
            reply.problem(422, "no_tour");
        } else {
            let made = reply.ok();
            let solution = moves_of(&made["solution"]);
            let waypoints = squares(&made["puzzle"]["waypoints"]);
            let ends = [solution[0], solution[solution.len() - 1]];
            prop_assert_eq!(["start", "end"].map(|name| square(&made["puzzle"][name])), ends);
            prop_assert_eq!([waypoints[0], waypoints[waypoints.len() - 1]], ends);
            prop_assert!(board.start.is_none_or(|start| start == ends[0]));
            let open = board.open();
            if is_shape {
                prop_assert!(waypoints.len() == 2 && 2 * solution.len() >= open.len());
                prop_assert!(hang_together(&solution) || !hang_together(&open));
            }
            let mut blocked = board.blocked.clone();
            blocked.extend(open.iter().filter(|at| is_shape && !solution.contains(at)));
            let puzzle = Sample { start: Some(ends[0]), end: Some(ends[1]), waypoints, blocked, ..board.clone() };
            prop_assert_eq!(puzzle.tours(), [solution]);
            let again = json!({ "layout": made["layout"], "numbers": "order", "piece": board.piece, "wrap": board.wrap, "walls": board.walls });
            let rating = post("/rate", again).ok();
            prop_assert_eq!([&rating["boards"][0], &rating["difficulty"], &rating["odds"]], [&made["solution"], &made["difficulty"], &made["odds"]]);
        }
    }
}

#[test]
fn each_kind_comes_at_each_level_with_each_symmetry() {
    type Image = fn(At) -> At;
    let symmetries: [(&str, Image); 4] = [
        ("half_turn", |[x, y]| [6 - x, 6 - y]),
        ("quarter_turn", |[x, y]| [6 - y, x]),
        ("mirror_x", |[x, y]| [6 - x, y]),
        ("mirror_y", |[x, y]| [x, 6 - y]),
    ];
    for (kind, marks) in [("numbers", "clues"), ("order", "waypoints"), ("shape", "blocked")] {
        let board = json!({ "width": 7, "height": 7, "piece": "wazir", "kind": kind });
        for level in LEVELS {
            assert_eq!(
                generate(with(&board, json!({ "difficulty": level })))["difficulty"],
                level,
                "{kind}"
            );
        }
        for (symmetry, image) in symmetries {
            let made =
                generate(with(&board, json!({ "symmetry": symmetry, "difficulty": "easy" })));
            let marked = squares(&made["puzzle"][marks]);
            assert!(
                marked.len() < 36 && marked.iter().all(|&at| marked.contains(&image(at))),
                "{made}"
            );
        }
    }
}

#[test]
fn a_beginner_keeps_the_clues_that_were_asked_for() {
    for (kind, marks) in [("numbers", "clues"), ("order", "waypoints")] {
        let made = generate(json!({ "width": 6, "height": 6, "kind": kind, "min_clues": 30 }));
        assert_eq!(
            (squares(&made["puzzle"][marks]).len(), &made["difficulty"]),
            (30, &json!("easy"))
        );
    }
}

#[test]
fn one_seed_gives_each_difficulty_its_own_solution() {
    let solution = |level| {
        generate(json!({ "width": 8, "height": 8, "seed": "2027-01-01", "difficulty": level }))["solution"].to_string()
    };
    assert_eq!(HashSet::from(LEVELS.map(solution)).len(), 3);
}

#[test]
fn the_ends_are_spread_over_the_board() {
    let solution = |seed| {
        moves_of(
            &generate(json!({ "width": 8, "height": 8, "seed": seed, "difficulty": "easy" }))["solution"],
        )
    };
    let solutions: Vec<_> = (0..160).map(solution).collect();
    for position in [0, 63] {
        let in_a_corner =
            solutions.iter().filter(|moves| moves[position].iter().all(|line| line % 7 == 0));
        // A sixteenth of the squares are corners.
        assert!((3..=20).contains(&in_a_corner.count()));
    }
}

#[test]
fn seeds_reach_many_tours_of_a_small_board() {
    let solution = |seed| {
        post("/generate", json!({ "width": 5, "height": 5, "seed": seed })).ok()["solution"]
            .to_string()
    };
    assert!((0..100).map(solution).collect::<HashSet<_>>().len() > 85);
}

fn walls_of(made: &Value) -> Vec<[At; 2]> {
    let ends = |wall: &Value| [square(&wall[0]), square(&wall[1])];
    made["puzzle"]["walls"].as_array().unwrap().iter().map(ends).collect()
}

#[test]
fn a_zip_gets_its_new_walls_and_a_layout_that_shows_them() {
    for seed in 0..20 {
        let count = 1 + seed % 12;
        let request = json!({ "width": 6, "height": 6, "piece": "wazir", "kind": "order", "new_walls": count, "seed": seed });
        let made = generate(with(&request, json!({ "walls": [[[0, 0], [1, 0]]] })));
        assert_eq!(walls_of(&made).len(), count + 1);
        let again = post(
            "/rate",
            json!({ "layout": made["layout"], "piece": "wazir", "numbers": "order" }),
        )
        .ok();
        assert_eq!(
            [&again["boards"], &again["difficulty"]],
            [&json!([made["solution"]]), &made["difficulty"]]
        );

        let walls = walls_of(&generate(with(&request, json!({ "symmetry": "quarter_turn" }))));
        let has_image = |wall: &[At; 2]| {
            let [a, b] = wall.map(|[x, y]| [5 - y, x]);
            walls.contains(&[a, b]) || walls.contains(&[b, a])
        };
        assert!(
            (count..=count + 3).contains(&walls.len()) && walls.iter().all(has_image),
            "{walls:?}"
        );
    }
}

#[test]
fn new_walls_lie_in_runs_that_the_level_needs() {
    for seed in 0..10 {
        let made = generate(
            json!({ "width": 7, "height": 7, "piece": "wazir", "kind": "order", "new_walls": 9, "seed": seed }),
        );
        let walls = walls_of(&made);
        // With all lengths doubled, a wall's middle is the sum of its squares, and its ends lie to each side.
        let ends = |&[a, b]: &[At; 2]| {
            [-1, 1].map(|side| {
                [a[0] + b[0] + side * (b[1] - a[1]), a[1] + b[1] + side * (b[0] - a[0])]
            })
        };
        for wall in &walls {
            let mut run = vec![*wall];
            let touches = |run: &[[At; 2]], other| {
                run.iter().flat_map(ends).any(|end| ends(other).contains(&end))
            };
            while let Some(next) =
                walls.iter().find(|other| !run.contains(other) && touches(&run, other))
            {
                run.push(*next);
            }
            assert!((2..=4).contains(&run.len()), "{walls:?}");
            let others: Vec<_> = walls.iter().filter(|other| !run.contains(other)).collect();
            let without = post("/rate", with(&made["puzzle"], json!({ "walls": others }))).ok();
            assert!(without["difficulty"] != "easy" && without["difficulty"] != "medium", "{made}");
        }
    }
}
