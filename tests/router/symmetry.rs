//! Symmetric tours and distinct counts, against the naive solver and published figures.

use std::collections::{BTreeSet, HashSet};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use crate::client::{checked_moves, post, with};
use crate::oracle::{At, Sample, seeded};

type MoveSet = BTreeSet<[At; 2]>;

const SYMMETRIES: [&str; 4] = ["half_turn", "quarter_turn", "mirror_x", "mirror_y"];
const OTHERS: [&str; 4] = ["none", "three_quarters", "diagonal", "other_diagonal"];

/// Each with the most squares at which the naive solver is quick. All but the knight and the wazir have
/// orbits that several moves join.
const PIECES: &[(&[At], usize)] = &[
    (&[[1, 2]], 22),
    (&[[0, 1]], 24),
    (&[[0, 1], [1, 1]], 10),
    (&[[0, 1], [1, 2]], 10),
    (&[[0, 1], [0, 2]], 10),
    (&[[1, 2], [0, 2]], 12),
    (&[[0, 1], [0, 3]], 12),
    (&[[1, 1], [1, 2], [0, 3]], 10),
];

fn image(board: &Sample, name: &str, [x, y]: At) -> At {
    let [right, bottom] = [board.width - 1, board.height - 1];
    match name {
        "half_turn" => [right - x, bottom - y],
        "quarter_turn" => [right - y, x],
        "three_quarters" => [y, bottom - x],
        "mirror_x" => [right - x, y],
        "mirror_y" => [x, bottom - y],
        "diagonal" => [y, x],
        "other_diagonal" => [right - y, bottom - x],
        _ => [x, y],
    }
}

fn move_set(pairs: impl Iterator<Item = [At; 2]>) -> MoveSet {
    pairs.map(|[a, b]| [a.min(b), a.max(b)]).collect()
}

fn moves_of(board: &Sample, tour: &[At]) -> MoveSet {
    let closing = board.closed.then(|| [tour[tour.len() - 1], tour[0]]);
    move_set(tour.array_windows().copied().chain(closing))
}

fn mapped(board: &Sample, name: &str, moves: &MoveSet) -> MoveSet {
    move_set(moves.iter().map(|ends| ends.map(|at| image(board, name, at))))
}

fn all_moves(board: &Sample) -> MoveSet {
    let open = board.open();
    move_set(
        open.iter()
            .flat_map(|&a| open.iter().map(move |&b| [a, b]))
            .filter(|&[a, b]| board.joins(a, b)),
    )
}

/// A small board whose holes and walls have a symmetry, and that symmetry.
fn symmetric_boards() -> impl Strategy<Value = (Sample, &'static str)> {
    let shape = (select(PIECES), select(&SYMMETRIES[..]), 1..=6_i64, 1..=5_i64, any::<bool>());
    let picks = (
        vec(any::<Index>(), 36),
        0..3_usize,
        vec(any::<Index>(), 0..3),
        proptest::option::weighted(0.3, any::<Index>()),
    );
    (shape, picks).prop_map(
        |(((piece, most), name, width, height, closed), (holes, extra_holes, walls, start))| {
            let height = if name == "quarter_turn" { width } else { height };
            let mut board =
                Sample { piece: piece.into(), closed, ..Sample::rectangle(width, height) };
            for (number, pick) in holes.iter().enumerate() {
                let open = board.open();
                if open.len() > most || (number < extra_holes && open.len() > 4) {
                    let mut hole = *pick.get(&open);
                    for _ in 0..4 {
                        hole = image(&board, name, hole);
                        board.blocked.push(hole);
                    }
                }
            }
            let moves = Vec::from_iter(all_moves(&board));
            for pick in walls.iter().filter(|_| !moves.is_empty()) {
                let mut wall = *pick.get(&moves);
                for _ in 0..4 {
                    wall = wall.map(|at| image(&board, name, at));
                    board.walls.push(wall);
                }
            }
            board.start = start.map(|pick| *pick.get(&board.open()));
            (board, name)
        },
    )
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_symmetric_tours_are_the_naive_solvers((board, name) in symmetric_boards(), seed: Option<u8>, pick: Index) {
        let is_symmetric = |tour: &&Vec<At>| mapped(&board, name, &moves_of(&board, tour)) == moves_of(&board, tour);
        let all = board.tours();
        let symmetric: Vec<_> = all.iter().filter(is_symmetric).collect();
        let request = with(&board, json!({ "symmetry": name }));
        prop_assert_eq!(&post("/count", &request).ok()["count"], &symmetric.len().to_string());

        let reply = post("/tour", with(&request, json!({ "seed": seed })));
        if symmetric.is_empty() {
            let problem = reply.problem(422, "no_tour");
            let blames_symmetry = problem["detail"].as_str().unwrap().contains("this symmetry");
            prop_assert!(blames_symmetry || all.is_empty(), "{problem}");
        } else {
            prop_assert!(symmetric.contains(&&checked_moves(&board, &reply.ok())));
        }
        if !all.is_empty() {
            let tour = pick.get(&all);
            let verdict = post("/verify", with(&request, json!({ "moves": tour }))).ok();
            prop_assert_eq!(&verdict["fault"]["code"], &json!((!is_symmetric(&tour)).then_some("unmet_condition")));
        }
    }

    #[test]
    fn distinct_is_the_number_of_classes((board, _) in symmetric_boards()) {
        let board = Sample { start: None, ..board };
        let open = board.open();
        let is_the_boards = |name: &&str| {
            let fits = board.width == board.height || matches!(*name, "none" | "half_turn" | "mirror_x" | "mirror_y");
            fits && open.iter().all(|&at| open.contains(&image(&board, name, at)))
                && mapped(&board, name, &all_moves(&board)) == all_moves(&board)
        };
        let names: Vec<_> = SYMMETRIES.into_iter().chain(OTHERS).filter(is_the_boards).collect();
        let sets: HashSet<_> = board.tours().iter().map(|tour| moves_of(&board, tour)).collect();
        let classes: HashSet<_> = sets.iter().map(|set| names.iter().map(|name| mapped(&board, name, set)).min()).collect();
        prop_assert_eq!(&post("/count", with(&board, json!({ "distinct": true }))).ok()["distinct"], &classes.len().to_string());
    }
}

#[test]
fn published_counts_are_met() {
    for (side, more, field, count) in [
        (5, json!({ "distinct": true }), "distinct", "112"),
        (6, json!({ "closed": true, "distinct": true }), "distinct", "1245"),
        (8, json!({ "closed": true, "symmetry": "half_turn" }), "cycles", "2432932"),
        (10, json!({ "closed": true, "symmetry": "quarter_turn" }), "cycles", "831804"),
    ] {
        assert_eq!(
            post("/count", with(json!({ "width": side, "height": side }), more)).ok()[field],
            count
        );
    }
}

#[test]
fn a_knights_rectangle_has_a_symmetry_or_a_plain_argument() {
    let sizes = (6..=11).flat_map(|width| (6..=11).map(move |height| (width, height)));
    for (width, height) in sizes.chain([(50, 50), (49, 49), (30, 21)]) {
        for (name, closed) in SYMMETRIES.into_iter().flat_map(|name| [(name, false), (name, true)])
        {
            let exists = match name {
                "half_turn" if closed => width % 2 == 0 || height % 2 == 0,
                "half_turn" => width % 2 == 1 || height % 2 == 1,
                "quarter_turn" if width != height => continue,
                "quarter_turn" => closed && width % 4 == 2,
                "mirror_x" => closed && width % 4 == 2 && height % 2 == 1,
                _ => closed && height % 4 == 2 && width % 2 == 1,
            };
            let board = Sample { closed, ..Sample::rectangle(width, height) };
            let reply = post("/tour", with(&board, json!({ "symmetry": name })));
            if exists {
                let moves = moves_of(&board, &checked_moves(&board, &reply.ok()));
                assert_eq!(mapped(&board, name, &moves), moves);
            } else {
                let is_parity = closed && width * height % 2 == 1;
                assert_eq!(
                    reply.problem(422, "no_tour")["reason"],
                    if is_parity { "parity" } else { "symmetry" }
                );
            }
        }
    }
}

#[test]
fn seeds_give_different_symmetric_tours() {
    let request = json!({ "width": 10, "height": 10, "closed": true, "start": "a1", "symmetry": "quarter_turn" });
    let tours: HashSet<_> =
        (0..20).map(|seed| post("/tour", with(&request, json!({ "seed": seed }))).body).collect();
    assert!(tours.len() > 17);
}

#[test]
fn each_of_many_tours_must_have_the_symmetry() {
    let text = "1 2 3\n6 5 4\n7 8 9\n\n1 2 3\n8 9 4\n7 6 5";
    let verdict = post(
        "/verify",
        json!({ "text": text, "piece": "wazir", "many": true, "symmetry": "half_turn" }),
    )
    .ok();
    assert_eq!(
        [&verdict["tour"], &verdict["fault"]["code"]],
        [&json!(2), &json!("unmet_condition")]
    );
}

#[test]
fn a_symmetric_tours_own_reply_is_verified() {
    let asked = json!({ "symmetry": "half_turn" });
    let reply =
        post("/tour", with(&asked, json!({ "width": 6, "height": 6, "closed": true }))).ok();
    assert_eq!(post("/verify", with(&reply, asked)).ok()["valid"], true);
    assert_eq!(
        post("/verify", with(&reply, json!({ "symmetry": "mirror_x" }))).ok()["valid"],
        false
    );
}
