//! What a program printed gets the verdict of its tour.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::printer::{ARRANGEMENTS, Slip, grid, spellings, styles, surroundings, tours};
use crate::client::{post, with};
use crate::oracle::{At, seeded};

pub const GRID: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
const MIRRORED: &str = "10 7 4 1\n5 2 9 12\n8 11 6 3\n";
const SWAPPED: &str = "1 4 7 10\n9 12 2 5\n3 6 11 8\n";
/// The tour of `GRID`.
pub const NAMES: &str = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2";
pub const PAIRS: &str = "0 0\n2 1\n0 2\n1 0\n3 1\n1 2\n2 0\n3 2\n1 1\n3 0\n2 2\n0 1";
const INDICES: &str = "0 6 8 1 7 9 2 11 5 3 10 4";

/// `valid`, or the fault's code and step.
fn gist(request: Value) -> String {
    let verdict = post("/verify", request).ok();
    match verdict["fault"]["code"].as_str() {
        Some(code) => format!("{code} at {}", verdict["fault"]["step"]),
        None => "valid".into(),
    }
}

fn on_4x3(text: &str) -> String {
    gist(json!({ "text": text, "width": 4, "height": 3 }))
}

fn clean([width, height]: At, moves: &[At]) -> String {
    gist(json!({ "width": width, "height": height, "moves": moves }))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn whatever_surrounds_a_grid_it_is_judged_as_its_moves_are(
        (size, mut moves) in tours(), style in styles(), around in surroundings(), slip in select(Slip::IN_GRIDS), at: Index,
        (first, unvisited) in select(&[(0, "-1"), (1, "0"), (1, "-1"), (0, "."), (1, "--")][..]),
    ) {
        slip.make(&mut moves, at);
        let step = |square| moves.iter().position(|&at| at == square).map_or(unvisited.into(), |i| (i + first).to_string());
        let text = around.around(&style.print(grid(size, step)), size, ["(1, 2)", "c3"]);
        prop_assert_eq!(gist(json!({ "text": text })), clean(size, &moves), "{:?}", text);
    }

    #[test]
    fn whatever_surrounds_a_list_it_is_judged_as_its_moves_are(
        (size, mut moves) in tours(), spelling in spellings(), arrange in select(ARRANGEMENTS), around in surroundings(),
        slip in select(Slip::IN_LISTS), at: Index,
    ) {
        slip.make(&mut moves, at);
        let squares: Vec<_> = moves.iter().map(|&square| spelling.of(square, size)).collect();
        let text = around.around(&arrange(&squares), size, [&squares[0], &squares[squares.len() - 1]]);
        let read = gist(json!({ "text": text, "width": size[0], "height": size[1] }));
        prop_assert_eq!(read, clean(size, &moves), "{:?}", text);
    }
}

#[test]
fn other_forms_are_read_too() {
    let squares = || PAIRS.lines().map(|pair| pair.replace(' ', ", ")).zip(1..);
    let lines = |line: fn((String, u32)) -> String| Vec::from_iter(squares().map(line));
    let mut by_square = lines(|(pair, step)| format!("Cell {pair} has step {step}"));
    by_square.sort();
    for text in [
        format!("4 3\n{PAIRS}"),
        format!("1\n{PAIRS}\n12"),
        format!("4 3\n{INDICES}"),
        format!("Case 6:\n{INDICES}\n2 backtracks"),
        format!("{NAMES}\nFrom a3 to a2"),
        NAMES.replace(' ', ""),
        "Route: a3 c2 a1 b3 d2 b1\nc3 d1 b2 d3 c1 a2 (open)".into(),
        by_square.join("\n"),
        lines(|(pair, _)| format!("(np.int64({}))", pair.replace(", ", "), np.int64("))).join(", "),
        lines(|(pair, step)| format!("Move {step}: ({pair})\n  choices: {}", step % 3)).join("\n"),
        lines(|(pair, step)| format!("{} to ({pair})", ["Up", "Down", "Over"][step as usize % 3]))
            .join("\n"),
        "Row 1: 1 4 7 10\nRow 2: 12 9 2 5\nRow 3: 3 6 11 8".into(),
        "1\t4\t7\t10\t\n12\t9\t2\t5\t\n3\t6\t11\t8".into(),
        "# 1 4 7 10\n# 12 9 2 5\n# 3 6 11 8".into(),
        ",0,1,2,3\n0,1,4,7,10\n1,12,9,2,5\n2,3,6,11,8".into(),
        "| 1 | 4 | 7 | 10 |\n|---|---|---|---|\n| 12 | 9 | 2 | 5 |\n| 3 | 6 | 11 | 8 |".into(),
        serde_json::to_string_pretty(&[[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]).unwrap(),
        format!("```\n{}```", GRID.replace("12", "\x1b[31m12\x1b[0m")),
        GRID.replace('\n', " "),
        GRID.replace(' ', "||"),
        GRID.replacen('1', "-1-", 1),
        GRID.replace([' ', '\n'], ".0e+00 ").replace("10.0e+00", "1.0e+01"),
        format!("0 0 0 0\n0 0 0 0\n0 0 0 0\n{GRID}"),
        format!("My tour;;;\n;;;\n{};;;", GRID.replace(' ', ";")),
        GRID.lines()
            .map(|row| format!("+---+\n| | | | |\n|{}|\n| | | | |\n", row.replace(' ', "|")))
            .collect(),
        Vec::from_iter(NAMES.split(' '))
            .array_windows()
            .map(|[a, b]| format!("{a} | {b} | {a}-{b}\n"))
            .collect(),
        format!("{NAMES}\nNone"),
        NAMES.replacen("a3", "Start: a3 Path:", 1),
        lines(|(pair, step)| format!("Move {step} to row {}", pair.replace(",", " and column")))
            .join("\n")
            .replacen("Move 1", "Start", 1),
        format!("1 . . .\n. . 2 .\n. . . .\nPath: {NAMES}"),
    ] {
        assert_eq!(on_4x3(&text), "valid", "{text}");
    }
    let wide = post("/tour", json!({ "width": 30, "height": 5, "include": ["algebraic"] })).ok();
    assert_eq!(gist(json!({ "text": wide["algebraic"].to_string() })), "valid");
}

#[test]
fn no_reading_explains_a_fault_away() {
    for (text, fault) in [
        (format!("d3\n{NAMES}"), "illegal_move at 2"),
        (format!("2 1\n{PAIRS}"), "repeated_square at 3"),
        (format!("Start: b1\n{NAMES}"), "repeated_square at 7"),
        (format!("{NAMES}\nFinal move: c3"), "repeated_square at 13"),
        ("a3 c2 c2 a1".into(), "repeated_square at 3"),
        (PAIRS.replace("3 1", "-3 1"), "off_board at 5"),
        ("1 2 3 4\n5 6 7 8\n9 10 11 12".into(), "illegal_move at 2"),
        (
            "Before\n1 0 0 0\n0 0 0 0\n0 0 0 0\nAfter\n1 2 0 0\n0 0 0 0\n0 0 0 0".into(),
            "illegal_move at 2",
        ),
    ] {
        assert_eq!(on_4x3(&text), fault, "{text}");
    }
    for unreached in ["- - - -", "0 0 0 0", "NA NA NA NA", "% % % %"] {
        assert_eq!(gist(json!({ "text": format!("{GRID}{unreached}") })), "incomplete at 13");
    }
    assert_eq!(
        gist(json!({ "text": "|1|4|7|10| |\n|12|9|2|5| |\n|3|6|11|8| |" })),
        "incomplete at 13"
    );
}

#[test]
fn a_size_above_a_list_is_no_square_whatever_words_come_with_it() {
    // As a square, (4,3) would be one move from (2,2).
    let list = "2 2\n0 1\n2 0\n3 2\n1 1\n3 0";
    for title in ["Board 4 x 3", "Matrix 4 x 3"] {
        let verdict =
            post("/verify", json!({ "text": format!("{title}\n{list}"), "width": 4, "height": 3 }));
        assert_eq!(verdict.ok()["read_as"]["lines"], json!([2, 7]), "{title}");
    }
}

#[test]
fn a_total_under_indices_is_no_square_past_the_board() {
    // As a square, 12 would be (0,3), which is one move from 5.
    let text = "7 1 8 6 0 9 2 11 5\nTotal squares: 12";
    let verdict = post("/verify", json!({ "text": text, "width": 4, "height": 3 })).ok();
    assert_eq!(verdict["fault"]["code"], "incomplete");
}

#[test]
fn a_list_without_a_size_gets_the_smallest_board_but_for_a_lone_square() {
    let read = |text: &str| {
        let verdict = post("/verify", json!({ "text": text })).ok();
        let read_as = &verdict["read_as"];
        json!([
            verdict["fault"]["code"],
            read_as["count_from"],
            read_as["width"],
            read_as["height"]
        ])
    };
    assert_eq!(read(PAIRS), json!([null, 0, 4, 3]));
    assert_eq!(read("(2,2) (3,4) (5,3)"), json!(["incomplete", 1, 5, 4]));
    assert_eq!(read(&PAIRS.replace("0 1", "4 3")), json!(["off_board", 0, 4, 3]));
    assert_eq!(gist(json!({ "text": "(0,0) (1,0) (2,0) (3,0)", "piece": "wazir" })), "valid");
}

#[test]
fn a_tour_that_is_shown_twice_or_as_it_grows_is_one() {
    let frame = |last: u32| {
        let cell = |cell: &str| {
            if cell.parse::<u32>().unwrap() > last { ".".into() } else { cell.to_owned() }
        };
        let rows = GRID.lines().map(|row| Vec::from_iter(row.split(' ').map(cell)).join(" "));
        format!(
            "Move {last}: {}\n{}\n",
            NAMES.split(' ').nth(last as usize - 1).unwrap(),
            Vec::from_iter(rows).join("\n")
        )
    };
    for text in [
        format!("{GRID}{NAMES}"),
        format!("{INDICES}\n\n{GRID}"),
        format!("{NAMES}\n{PAIRS}"),
        format!("0 0 0 0\n0 0 0 0\n0 0 0 0\n\n{GRID}"),
        format!("Ways out:\n2 3 3 2\n2 2 2 2\n2 3 3 2\nTour:\n{GRID}"),
        (1..=12).map(frame).collect(),
    ] {
        assert_eq!(gist(json!({ "text": text })), "valid", "{text}");
    }
}

#[test]
fn what_is_no_single_tour_is_refused_with_its_cause() {
    for (text, words) in [
        (GRID.repeat(2), "many"),
        (format!("{GRID}Another:\n{MIRRORED}"), "many"),
        (format!("{GRID}\n1 2 3 4\n5 6 7 8\n9 10 11 12"), "many"),
        (format!("{SWAPPED}{NAMES}"), "many"),
        (format!("{NAMES}\n{NAMES}"), "many"),
        (format!("{GRID}13"), "Line 4 is too short"),
        (
            GRID.repeat(5),
            "5 in all, on lines 1 to 3, lines 4 to 6, lines 7 to 9, …, and lines 13 to 15",
        ),
        ("(2,1) (-2,1) (1,-2) (2,1) (-2,1) (1,-2) (1,2)".into(), "give its notation"),
        ("line 31, in go(3, 3)\nline 12, in go(0, 4)".into(), "give its notation"),
        ("Found 304 tours in 12 ms".into(), "no tour in the text"),
        ("No tour of 4x4 from (0, 0)".into(), "no tour in the text"),
    ] {
        let problem = post("/verify", json!({ "text": text })).problem(400, "invalid_request");
        assert_eq!(problem["field"], "text");
        assert!(problem["detail"].as_str().unwrap().contains(words), "{text}: {problem}");
    }
}

#[test]
fn the_verdict_accounts_for_the_lines() {
    let text = format!("Board 4 x 3\nFound:\n{GRID}\n17 backtracks");
    let read_as = &post("/verify", json!({ "text": text })).ok()["read_as"];
    assert_eq!([&read_as["lines"], &read_as["skipped"]], [&json!([3, 5]), &json!([1, 7])]);
    let text = "try 1 failed\n".repeat(20) + NAMES;
    let read_as = &post("/verify", json!({ "text": text })).ok()["read_as"];
    assert_eq!(read_as["skipped"], json!(Vec::from_iter(1..=16)));
}

#[test]
fn many_tours_are_each_judged() {
    let batch = json!({ "width": 3, "height": 4, "max_tours": 16, "include": ["board", "algebraic", "indices"] });
    let mut all = post("/tours", batch).ok()["tours"].as_array().unwrap().clone();
    all.push(all[0].clone());
    let part = |name: &str| Vec::from_iter(all.iter().map(|tour| tour[name].to_string()));
    let titled = |tours: Vec<String>| {
        String::from_iter((1..).zip(tours).map(|(i, tour)| format!("Tour {i}\n{tour}\n")))
    };
    for text in [
        part("board").join("\n"),
        part("board").join("\n").replace("],", "\n").replace(['[', ']'], ""),
        format!("[{}]", part("board").join(",")),
        part("algebraic").join("\n") + "\n17",
        part("algebraic").join("\n").replace(',', "\n"),
        titled(part("indices")),
    ] {
        let verdict =
            post("/verify", json!({ "text": text, "many": true, "width": 3, "height": 4 })).ok();
        assert_eq!(verdict, json!({ "valid": true, "tours": 17, "different": 16 }), "{text}");
    }
}

#[test]
fn among_many_a_wrong_tour_is_found_however_wrong() {
    for (right, wrong, code, lines) in [
        (GRID, SWAPPED, "illegal_move", [5, 7]),
        (GRID, "7 7 7 7\n7 7 7 7\n7 7 7 7\n", "repeated_step", [5, 7]),
        (GRID, "1 4 7 10\n12 9 2 5\n", "missing_step", [5, 6]),
        (NAMES, "a3 c2 a1 b3", "incomplete", [2, 2]),
        (NAMES, "Next: a1 a2 a3 b1 b2 b3 c1 c2 c3 d1 d2 d3", "illegal_move", [2, 2]),
    ] {
        let verdict =
            post("/verify", json!({ "text": ([right, wrong, right].join("\n")), "many": true }))
                .ok();
        let found = [
            &verdict["tours"],
            &verdict["tour"],
            &verdict["fault"]["code"],
            &verdict["read_as"]["lines"],
        ];
        assert_eq!(json!(found), json!([3, 2, code, lines]), "{wrong}");
        assert_eq!(verdict["valid"], false);
    }
}

#[test]
fn a_stuck_run_is_never_a_tour() {
    let stuck = |mark: Value| json!([[1, 4, 7, mark], [mark, 9, 2, 5], [3, 6, mark, 8]]);
    for mark in [0, -1] {
        assert_eq!(gist(json!({ "board": stuck(json!(mark)) })), "incomplete at 10");
    }
    for tour in
        [json!({ "board": stuck(Value::Null) }), json!({ "text": "1 4 7 #\n# 9 2 5\n3 6 # 8" })]
    {
        for holes in [
            json!({ "layout": "....\n....\n...." }),
            json!({ "blocked": [] }),
            json!({ "blocked": ["d3"] }),
        ] {
            assert_eq!(gist(with(&tour, holes)), "incomplete at 10");
        }
    }
}

#[test]
fn a_grid_gives_the_holes_that_the_request_does_not() {
    for request in [
        json!({ "text": "1 4 7\n6 # 2\n3 8 5" }),
        json!({ "board": [[1, 4, 7], [6, null, 2], [3, 8, 5]] }),
        json!({ "text": "1 4 7\n6 . 2\n3 8 5", "hole_marks": ".", "blocked": [] }),
    ] {
        assert_eq!(post("/verify", request).ok()["blocked"], 1);
    }
}

#[test]
fn squares_are_named_as_the_caller_named_them() {
    for (request, named) in [
        (json!({ "moves": ["Na1", "Nb2"] }), "b2, is not one move from a1."),
        (json!({ "moves": [[0, 7], [1, 6]] }), "(1,6), is not one move from (0,7)."),
        (
            json!({ "text": "8,1 7,2", "notation": "row_col", "count_from": 1 }),
            "(7,2), is not one move from (8,1).",
        ),
        (json!({ "indices": [56, 49] }), "b2 (1,6), is not one move from a1 (0,7)."),
    ] {
        let verdict = post("/verify", with(request, json!({ "width": 8, "height": 8 }))).ok();
        assert_eq!(verdict["fault"]["detail"], format!("Step 2, {named}"));
    }
}

#[test]
fn with_a_size_the_holes_are_the_askers_to_give() {
    let ring = post("/tour", json!({ "layout": "1..\n.#.\n..." })).ok();
    for tour in [json!({ "text": "1 4 7\n6 # 2\n3 8 5" }), json!({ "board": ring["board"] })] {
        let sized = with(tour, json!({ "width": 3, "height": 3 }));
        for unallowed in [json!({}), json!({ "length": 9 }), json!({ "hole_marks": "." })] {
            let problem = post("/verify", with(&sized, unallowed)).problem(400, "invalid_request");
            assert_eq!(problem["field"], "blocked");
        }
        for allowed in
            [json!({ "blocked": ["b2"] }), json!({ "hole_marks": "#" }), json!({ "length": 8 })]
        {
            assert_eq!(gist(with(&sized, allowed)), "valid");
        }
    }
    assert_eq!(gist(json!({ "text": "1 4 7\n6 -2 2\n3 8 5", "hole_marks": -2 })), "valid");
}

#[test]
fn a_spreadsheets_empty_row_counts_if_the_size_includes_it() {
    let text = GRID.replace(' ', ",") + ",,,";
    assert_eq!(gist(json!({ "text": text })), "valid");
    assert_eq!(gist(json!({ "text": text, "width": 4, "height": 4 })), "incomplete at 13");
}

#[test]
fn only_the_lines_that_are_asked_for_are_read() {
    let text = format!("{SWAPPED}Tour 2:\n{GRID}a1 a2 a3");
    let verdict = post("/verify", json!({ "text": text, "lines": [4, 7] })).ok();
    let found = [&verdict["valid"], &verdict["read_as"]["lines"], &verdict["read_as"]["skipped"]];
    assert_eq!(json!(found), json!([true, [5, 7], [4]]));
    // They also vouch for a list with no legal move, and may go past the end.
    assert_eq!(gist(json!({ "text": text, "lines": [8, 99] })), "illegal_move at 2");
    assert_eq!(
        crate::client::get("/verify?text=b1+b2%0Aa1+c2&lines=2,2").ok()["fault"]["code"],
        "incomplete"
    );
}
