//! `/rate` and its hints, against the naive solver and the rules as the docs state them.

use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::client::{clues_of, moves_of, post, square, squares, with};
use crate::oracle::{At, Sample, samples, seeded};
use crate::tracer::move_difficulty;

fn has_move_rules(sample: &Sample) -> bool {
    let start = sample.start.or(sample.prefix.first().copied());
    let has_two_ends = start.is_some() && sample.end.is_some() && start != sample.end;
    !sample.waypoints.is_empty() && has_two_ends && !sample.closed && sample.clues.is_empty()
}

/// The product of the choices that break no condition at once.
fn naive_odds(sample: &Sample, tour: &[At]) -> u128 {
    let clues = sample.clues.iter().map(|&[x, y, _]| [x, y]);
    let given: Vec<_> = clues.chain(sample.end).chain(sample.prefix.iter().copied()).collect();
    let choices = |step: usize| {
        let seen = &tour[..step];
        let later: Vec<_> =
            sample.waypoints.iter().filter(|at| !seen.contains(at)).skip(1).collect();
        let is_choice = |at: &&At| !seen.contains(at) && !given.contains(at) && !later.contains(at);
        tour.iter().filter(is_choice).filter(|&&at| sample.joins(tour[step - 1], at)).count()
            as u128
    };
    (1..tour.len()).filter(|&step| !given.contains(&tour[step])).map(choices).product()
}

/// Each move that was not played comes once, the right way round, and the hardest rule is the difficulty.
fn check_moves(rating: &Value, solution: &[At], played: usize) {
    let steps = rating["steps"].as_array().unwrap();
    let mut moves: Vec<_> = steps.iter().map(|step| squares(&step["move"])).collect();
    moves.sort_by_key(|ends| solution.iter().position(|&at| at == ends[0]));
    assert!(moves.iter().eq(solution[played.max(1) - 1..].windows(2)), "{rating}");
    let level =
        |name: &Value| ["easy", "medium", "hard", "expert"].iter().position(|known| name == known);
    let hardest = steps.iter().map(|step| level(&step["rule"])).max();
    assert_eq!(hardest.unwrap_or(Some(0)), level(&rating["difficulty"]));
    assert_eq!(rating["next_move"], rating["steps"][0]);
    for step in steps {
        assert!(
            squares(&step["move"]).iter().all(|at| squares(&step["squares"]).contains(at)),
            "{step}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// A rule that removed a true placement would lose a solution, or give a wrong next step.
    #[test]
    fn a_rating_agrees_with_the_naive_solver(sample in samples()) {
        let (rating, tours) = (post("/rate", json!(sample)).ok(), sample.tours());
        let is_cycle = sample.closed && sample.end.is_none() && sample.prefix.len() + sample.clues.len() + sample.waypoints.len() == 0;
        let twins = if !is_cycle { 1 } else if sample.start.is_some() { 2 } else { 2 * sample.open().len() };
        let boards: HashSet<_> = rating["boards"].as_array().unwrap().iter().map(moves_of).collect();
        prop_assert_eq!(boards.len(), (tours.len() / twins).min(2));
        prop_assert_eq!(&rating["solutions"], ["none", "one", "many"][boards.len()]);
        prop_assert!(boards.iter().all(|moves| tours.contains(moves)));
        prop_assert_eq!(rating["difficulty"].is_string(), boards.len() == 1 && !is_cycle && (sample.waypoints.is_empty() || has_move_rules(&sample)));
        let has_first = sample.start.is_some() || !sample.prefix.is_empty() || sample.clues.iter().any(|clue| clue[2] == 1);
        let odds = (boards.len() == 1 && has_first).then(|| naive_odds(&sample, &moves_of(&rating["boards"][0])).to_string());
        prop_assert_eq!(&rating["odds"], &json!(odds));
        if let Some(step) = rating["next"]["step"].as_u64() {
            prop_assert_eq!(tours[0][step as usize - 1], square(&rating["next"]));
        }
        if tours.is_empty() {
            let clues = clues_of(&rating["conflict"]);
            prop_assert!(clues.iter().all(|clue| sample.clues.contains(clue)));
            let doubted = Sample { clues, ..sample };
            prop_assert!(doubted.tours().is_empty());
        }
    }

    #[test]
    fn no_rule_decides_a_move_wrongly(sample in samples(), stride in 2..9_usize) {
        let sample = Sample { closed: false, clues: vec![], waypoints: vec![], ..sample };
        let Some(tour) = sample.first_tours(&sample.moves(), 1).pop().filter(|tour| tour.len() > 1) else { return Ok(()) };
        let waypoints = tour.iter().copied().step_by(stride).collect();
        let sample = Sample { start: Some(tour[0]), end: tour.last().copied(), waypoints, ..sample };
        let rating = post("/rate", with(&sample, json!({ "steps": true }))).ok();
        let is_unique = sample.first_tours(&sample.moves(), 2).len() == 1;
        prop_assert_eq!(&rating["solutions"], if is_unique { "one" } else { "many" });
        if is_unique {
            prop_assert_eq!(&rating["difficulty"], move_difficulty(&sample));
            check_moves(&rating, &tour, sample.prefix.len());
        }
    }
}

/// Small random puzzles are nearly all easy. These are not.
#[test]
fn each_level_of_the_move_rules_is_as_stated() {
    let mut levels = HashSet::new();
    for seed in 0..12 {
        let (side, piece) = if seed % 2 == 0 { (6, [0, 1]) } else { (5, [1, 2]) };
        let board = Sample { piece: vec![piece], ..Sample::rectangle(side, side) };
        let difficulty = ["easy", "medium", "hard", "hard"][seed / 3];
        let made = post(
            "/generate",
            with(&board, json!({ "kind": "order", "difficulty": difficulty, "seed": seed })),
        )
        .ok();
        let all = squares(&made["puzzle"]["waypoints"]);
        for left_out in 0..all.len() - 1 {
            let mut waypoints = all.clone();
            waypoints.remove(left_out);
            let sample = Sample {
                start: Some(all[0]),
                end: all.last().copied(),
                waypoints,
                ..board.clone()
            };
            let rating = post("/rate", with(&sample, json!({ "steps": true }))).ok();
            if rating["solutions"] == "one" {
                assert_eq!(rating["difficulty"], move_difficulty(&sample), "{sample:?}");
                // Leaving the start out of the waypoints changes nothing, but no other can be spared.
                assert_eq!(rating["difficulty"] == made["difficulty"], left_out == 0);
                check_moves(&rating, &moves_of(&made["solution"]), 0);
                levels.insert(move_difficulty(&sample));
            }
        }
    }
    assert_eq!(levels.len(), 3, "{levels:?}");
}

#[test]
fn where_no_rule_helps_a_hint_gives_a_move_away() {
    let waypoints = vec![[0, 3], [0, 2], [1, 2], [3, 4], [5, 5], [2, 0], [3, 1]];
    let sample =
        Sample { start: Some([0, 3]), end: Some([3, 1]), waypoints, ..Sample::rectangle(6, 6) };
    let rating = post("/rate", with(&sample, json!({ "steps": true }))).ok();
    assert_eq!([rating["difficulty"].as_str().unwrap(), move_difficulty(&sample)], ["expert"; 2]);
    check_moves(&rating, &moves_of(&rating["boards"][0]), 0);
}

#[test]
fn the_steps_are_what_next_gives_again_and_again() {
    let mut rules = HashSet::new();
    for seed in 0..4 {
        let made = post(
            "/generate",
            json!({ "width": 7, "height": 7, "difficulty": "hard", "seed": seed }),
        )
        .ok();
        let mut puzzle = made["puzzle"].clone();
        let solution = moves_of(&made["solution"]);
        let rating = post("/rate", with(&puzzle, json!({ "steps": true }))).ok();
        for step in rating["steps"].as_array().unwrap() {
            assert_eq!(&post("/rate", &puzzle).ok()["next"], step);
            assert_eq!(solution[step["step"].as_u64().unwrap() as usize - 1], square(step));
            assert!(
                step["detail"]
                    .as_str()
                    .unwrap()
                    .contains(&format!("({},{})", step["x"], step["y"]))
            );
            assert!(squares(&step["squares"]).contains(&square(step)));
            assert_eq!(step["chain"].is_array(), step["rule"] == "hard");
            if step["rule"] == "hard" {
                check_chains(&Sample::rectangle(7, 7), &clues_of(&puzzle["clues"]), step);
            }
            rules.insert(step["rule"].as_str().unwrap().to_owned());
            puzzle["clues"]
                .as_array_mut()
                .unwrap()
                .push(json!({ "x": step["x"], "y": step["y"], "step": step["step"] }));
        }
        assert_eq!(puzzle["clues"].as_array().unwrap().len(), 49);
    }
    assert_eq!(rules, ["easy", "medium", "hard"].map(String::from).into());
}

#[test]
fn an_expert_step_is_explained_by_guesses_that_fail() {
    let (mut of_one_step, mut of_several) = (0, 0);
    for seed in 0..8 {
        let made = post(
            "/generate",
            json!({ "width": 6, "height": 6, "difficulty": "hard", "seed": seed }),
        )
        .ok();
        let rate = |clues: &[[i64; 3]]| {
            post("/rate", json!({ "width": 6, "height": 6, "clues": clues, "steps": true })).ok()
        };
        let mut clues = clues_of(&made["puzzle"]["clues"]);
        for i in (1..clues.len() - 1).rev() {
            let fewer = [&clues[..i], &clues[i + 1..]].concat();
            if rate(&fewer)["solutions"] == "one" {
                clues = fewer;
            }
        }
        for hint in rate(&clues)["steps"].as_array().unwrap() {
            if hint["rule"] == "expert" && hint["chain"].is_array() {
                let guesses = check_chains(&Sample::rectangle(6, 6), &clues, hint);
                let is_of_one_step = guesses.iter().all(|guess| guess[2] == hint["step"]);
                *(if is_of_one_step { &mut of_one_step } else { &mut of_several }) += 1;
            }
            let [x, y] = square(hint);
            clues.push([x, y, hint["step"].as_i64().unwrap()]);
        }
    }
    assert!(of_one_step > 0 && of_several > 0, "{of_one_step}, {of_several}");
}

/// A player who writes a chain in sees each number forced, and at last a step or a square left out. With all the
/// guesses crossed out, the hint's own number is forced. Returns the guesses.
fn check_chains(board: &Sample, given: &[[i64; 3]], hint: &Value) -> Vec<[i64; 3]> {
    let is_forced = |sets: &[Vec<At>], [x, y, step]: [i64; 3]| {
        let own = &sets[step as usize - 1];
        own.contains(&[x, y])
            && (own.len() == 1 || sets.iter().filter(|set| set.contains(&[x, y])).count() == 1)
    };
    let mut guesses = Vec::new();
    for chain in
        [&hint["chain"]].into_iter().chain(hint["other_chains"].as_array().into_iter().flatten())
    {
        let chain = clues_of(chain);
        let sets_after =
            |count| squares_of_each_step(board, &[given, &chain[..count]].concat(), &guesses);
        assert!(
            (1..chain.len()).all(|count| is_forced(&sets_after(count), chain[count])),
            "{hint}"
        );
        let sets = sets_after(chain.len());
        let reached: HashSet<_> = sets.iter().flatten().collect();
        assert!(sets.iter().any(Vec::is_empty) || reached.len() < sets.len(), "{hint}");
        guesses.push(chain[0]);
    }
    let ([x, y], step) = (square(hint), hint["step"].as_i64().unwrap());
    assert!(is_forced(&squares_of_each_step(board, given, &guesses), [x, y, step]), "{hint}");
    let has_two_squares = squares_of_each_step(board, given, &[])[step as usize - 1].len() == 2;
    assert_eq!(
        hint["rule"] == "hard",
        has_two_squares && guesses.len() == 1 && guesses[0][2] == step,
        "{hint}"
    );
    guesses
}

/// By counting moves over free squares.
fn squares_of_each_step(
    board: &Sample,
    written: &[[i64; 3]],
    crossed_out: &[[i64; 3]],
) -> Vec<Vec<At>> {
    let mut free = board.open();
    free.retain(|at| written.iter().all(|clue| clue[..2] != *at));
    let mut sets = vec![free; board.open().len()];
    for &[x, y, step] in written {
        sets[step as usize - 1] = vec![[x, y]];
    }
    for &[x, y, step] in crossed_out {
        sets[step as usize - 1].retain(|&at| at != [x, y]);
    }
    let forwards = (1..sets.len()).map(|step| (step - 1, step));
    for (from, to) in forwards.clone().chain(forwards.rev().map(|(a, b)| (b, a))) {
        let reach: Vec<_> =
            sets[from].iter().flat_map(|&at| board.reach(at, &board.moves())).collect();
        sets[to].retain(|at| reach.contains(at));
    }
    sets
}

#[test]
fn the_hint_with_the_fewest_moves_to_count_comes_first() {
    for seed in 0..30 {
        let made =
            post("/generate", json!({ "width": 6, "height": 6, "seed": seed, "steps": true })).ok();
        let mut written = clues_of(&made["puzzle"]["clues"]);
        for hint in made["steps"].as_array().unwrap() {
            let step = hint["step"].as_i64().unwrap();
            if hint["rule"] == "medium" {
                let gap = |step: i64| {
                    let steps = || written.iter().map(|clue| clue[2]);
                    Some(
                        steps().filter(|&other| other >= step).min()?
                            - steps().filter(|&other| other <= step).max()?,
                    )
                };
                let sets = squares_of_each_step(&Sample::rectangle(6, 6), &written, &[]);
                let placed = (1..).zip(sets).filter(|(_, set)| set.len() == 1);
                assert!(
                    placed
                        .map(|(other, _)| gap(other))
                        .all(|other| other == Some(0) || other >= gap(step))
                );
            }
            let [x, y] = square(hint);
            written.push([x, y, step]);
        }
    }
}

#[test]
fn a_move_hint_says_why_each_other_move_is_out() {
    let request = json!({ "layout": ["1 . 3", ". . .", "2 . 4"], "piece": "wazir", "numbers": "order", "start": "a3", "steps": true });
    let rating = post("/rate", request).ok();
    let details: Vec<_> =
        rating["steps"].as_array().unwrap().iter().map(|step| &step["detail"]).collect();
    assert_eq!(details[0], "c3 (waypoint 3) needs two moves, and can only be joined to b3 and c2.");
    assert!(details.contains(&&json!("a3 (waypoint 1) needs one move, and can only be joined to a2. A move to b3 would lead from a3 (waypoint 1) to c3 (waypoint 3), and skip the waypoints between them.")), "{details:?}");
}

#[test]
fn an_echo_is_the_puzzle_without_its_layout() {
    let request = json!({ "layout": ["1..", ".#.", "..5"] });
    let echoed = &post("/rate", with(&request, json!({ "echo": true }))).ok()["puzzle"];
    assert_eq!(
        (squares(&echoed["blocked"]), clues_of(&echoed["clues"])),
        (vec![[1, 1]], vec![[0, 0, 1], [2, 2, 5]])
    );
    assert_eq!(post("/rate", request).ok()["puzzle"], Value::Null);
}
