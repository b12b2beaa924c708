//! Layouts, written in random styles, are read back as they were meant.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use super::printer::{grid, styles, tours};
use crate::client::{post, with};
use crate::oracle::seeded;

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_printed_puzzle_is_read_as_it_was_meant(
        (size, moves) in tours(), style in styles(), titled: bool, holes in 0..4_usize,
        open in select(&[".", "0", "_", "__", "-", "?", "O"][..]), blocked in select(&["#", "X", "*", "-1"][..]),
    ) {
        let (path, blocked_squares) = moves.split_at(moves.len() - holes);
        let is_given = |i: &usize| i % 7 != 3;
        let cell = |square| match path.iter().position(|&at| at == square) {
            Some(i) if is_given(&i) => (i + 1).to_string(),
            Some(_) => open.into(),
            None => blocked.into(),
        };
        let clues: Vec<_> = (0..path.len()).filter(is_given).map(|i| [path[i][0], path[i][1], i as i64 + 1]).collect();
        let meant = json!({ "width": size[0], "height": size[1], "blocked": blocked_squares, "clues": clues });
        let text = style.print(grid(size, cell));
        let text = if titled { format!("Puzzle for start a1:\n{text}\nMade in 0.25 seconds") } else { text };
        prop_assert_eq!(post("/tour", json!({ "layout": text })).ok(), post("/tour", meant).ok(), "{}", text);
    }
}

#[test]
fn empty_cells_and_other_marks_keep_their_places() {
    let meant = post("/tour", json!({ "layout": "1...\n..2.\n...." })).ok();
    for layout in [
        json!("1,,,\n,,2,\n,,,"),
        json!("array([[1, 0, 0, 0],\n  [0, 0, 2, 0],\n  [0, 0, 0, 0]])"),
        json!("4x3\n1___\n__2_\n____"),
        json!("4 3\r\n1;;;\r\n;;2;\r\n;;;\r\n"),
        json!("[1][ ][ ][ ]\n[ ][ ][2][ ]\n[ ][ ][ ][ ]"),
        json!("|  1 |    |    |    |\n|    |    |  2 |    |\n|    |    |    |    |"),
        json!("Puzzle of the day\n1___\n__2_\n____"),
        json!("{{1, 0, 0, 0}, {0, 0, 2, 0},\n {0, 0, 0, 0}}"),
        json!([[1, -1, -1, -1], [-1, -1, 2, -1], [-1, -1, -1, -1]]),
        json!("```text\n1 . . .\n. . 2 .\n. . . .\n```"),
        json!("[[1, None, None, None], [None, None, 2, None], [None, None, None, None]]"),
        json!([[1, null, null, null], [null, null, 2, null], [null, null, null, null]]),
        json!("\u{1b}[1m01\u{1b}[0m . . .\n. . 02 .\n. . . ."),
        json!("level_2 = [1, 0, 0, 0,\n 0, 0, 2, 0,\n 0, 0, 0, 0]"),
        json!(
            "let b = Board::new(vec![\n vec![1, 0, 0, 0],\n vec![0, 0, 2, 0],\n vec![0, 0, 0, 0],\n]);"
        ),
        json!("int b[3][4] = {{1, , , }, { , , 2, }, { , , , }};"),
        json!(r#"["1...", "..2.", "...."]"#),
        json!("1,,,\n,?,2,\n,,,"),
        json!(
            "+-+-+---+-+\n|1| |   | |\n| | |   | |\n+-+-+---+-+\n| | |   | |\n| | | 2 | |\n+-+-+---+-+\n| | |   | |\n| | |   | |\n+-+-+---+-+"
        ),
        json!("k · · ·\n· · 2 ·\n· · · ·"),
        json!([["1", "", "", ""], ["", "", "2", ""], ["", "", "", ""]]),
    ] {
        assert_eq!(post("/tour", json!({ "layout": layout })).ok(), meant, "{layout}");
    }
    assert_eq!(
        post("/tour", json!({ "layout": "1 0 0\n0 . 0\n0 0 0", "hole_marks": "." })).ok()["length"],
        8
    );
}

#[test]
fn an_ambiguous_layout_is_refused_with_its_cause() {
    for (text, words) in [
        ("1 0 0\n0 . 0", "hole_marks"),
        ("1 -1 0\n-1 -1 0\n-1 -1 7", "hole_marks"),
        ("5 5\n_ _ _\n_ _ _", "Line 1"),
        ("_ _ _\n_ _\n_ _ _", "Line 2 has 2"),
        ("go _ _\n_ _ _", "\"go _ _\""),
        ("1 . . . // top\n. . . .\n. . . .", "Line 1"),
        ("1,,,\n,,,\n,,2, bottom row", "Line 3"),
        ("rows=S...\n....\n....", "Line 1"),
        ("1\nLDLD\nDLDL", "one row or one column"),
        ("1 . .\n. . 2\n1 4 5\n6 3 2", "Line 1 has the number 1, and line 3"),
        ("...\n...\n...\n\n...\n.#.\n...", "another on line 5"),
        (r#"{"ends": [0, 5], "answer": [[0, 1, 2], [5, 4, 3]]}"#, "Line 1"),
        ("S..\n..s", "the start"),
        ("n/a,0,0\n0,0,0\n0,0,0", "Line 1"),
        ("[[to, do, 0], [0, 0, 0], [0, 0, 0]]", "no known mark"),
        ("0 1 0\n1 0 0", "hole_marks"),
        ("1|. .\n. . .", "strokes"),
        ("1   .   .\n    ---\n.   .   .", "strokes"),
        ("│1┃.│.│\n│.│.│.│", "strokes"),
        ("  abcd\n3 ....\n2 ....\n1 ....", "run together"),
    ] {
        let problem = post("/tour", json!({ "layout": text })).problem(400, "invalid_request");
        assert_eq!(problem["field"], "layout");
        assert!(problem["detail"].as_str().unwrap().contains(words), "{text}: {problem}");
    }
    assert_eq!(post("/tour", json!({ "layout": "3 4\n____\n____\n____" })).ok()["length"], 12);
}

#[test]
fn numbers_along_an_edge_are_labels_only_if_the_piece_could_not_walk_them() {
    let count = |layout, more| post("/count", with(json!({ "layout": layout }), more)).ok();
    for layout in [
        "3 . . . .\n2 . . . .\n1 . . . .",
        "....1\n....2\n....3",
        "1 2 3 4\n. . . .\n. . . .\n. . . .",
        "3 _ _ _ _ 3\n2 _ _ _ _ 2\n1 _ _ _ _ 1",
    ] {
        assert_eq!(count(layout, json!({}))["count"], "16", "{layout}");
    }
    let edged = "1 2 3\n. . .\n. . 9";
    assert_eq!(count(edged, json!({ "piece": "wazir" }))["count"], "1");
    assert_eq!(count(edged, json!({ "width": 3, "height": 3 }))["count"], "0");
    let waypoints = json!({ "layout": "1 . . .\n2 . . .\n3 . . .", "numbers": "order" });
    assert_eq!(post("/tour", waypoints).problem(422, "no_tour")["read_as"]["width"], 4);
}

#[test]
fn a_second_1_shows_that_an_edge_is_labels_whatever_the_piece() {
    let tour = |layout| post("/tour", json!({ "layout": layout, "piece": "king" })).ok();
    for labelled in ["1 2 3\n. 1 .\n. . .", "2 . 1 .\n1 . . ."] {
        assert_eq!(tour(labelled), tour(". 1 .\n. . ."), "{labelled}");
    }
}

#[test]
fn no_tour_says_how_the_layout_was_read() {
    let problem = post("/tour", json!({ "layout": "1 . .\n. . .\n. . #" })).problem(422, "no_tour");
    assert_eq!(problem["read_as"], json!({ "width": 3, "height": 3, "blocked": 1, "clues": 1 }));
    let problem = post("/tour", json!({ "width": 3, "height": 3 })).problem(422, "no_tour");
    assert!(problem.get("read_as").is_none());
}

#[test]
fn every_question_says_how_its_layout_was_read() {
    for route in ["/count", "/tours", "/hint", "/rate"] {
        let read_as = &post(route, json!({ "layout": "1 . .\n. . .\n. . #" })).ok()["read_as"];
        assert_eq!(
            read_as,
            &json!({ "width": 3, "height": 3, "blocked": 1, "clues": 1 }),
            "{route}"
        );
        assert!(post(route, json!({ "width": 3, "height": 3 })).ok().get("read_as").is_none());
    }
}

#[test]
fn a_list_of_lists_has_no_labels() {
    let rows = json!([[1, 2, 3, 4], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]);
    for layout in [json!(rows.to_string()), rows] {
        let reply = post("/count", json!({ "layout": layout })).ok();
        assert_eq!([&reply["count"], &reply["read_as"]["height"]], [&json!("0"), &json!(4)]);
    }
}

#[test]
fn a_number_may_mark_the_holes() {
    for (layout, hole) in [
        (json!("111\n101\n111"), 0),
        (json!("3 3\n000\n010\n000"), 1),
        (json!([[0, 0, 0], [0, 1, 0], [0, 0, 0]]), 1),
        (json!("0 0 0\n0 -2 0\n0 0 0"), -2),
    ] {
        let reply =
            post("/rate", json!({ "layout": layout, "hole_marks": hole, "echo": true })).ok();
        assert_eq!(
            reply["puzzle"],
            json!({ "width": 3, "height": 3, "blocked": [{ "x": 1, "y": 1 }] })
        );
    }
}
