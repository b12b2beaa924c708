//! Tours and puzzles, printed in random styles, are read back as they were meant.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::client::{post, squares, with};
use crate::oracle::{At, seeded};

/// What comes before a row, between its cells and after it, and the ruled line that goes with those.
const ROWS: &[[&str; 4]] = &[
    ["", " ", "", ""],
    ["", ",", "", ""],
    ["", ", ", ",", ""],
    ["\t", "\t", "", ""],
    ["", ";", "", ""],
    ["[", ", ", "],", ""],
    ["\"", "\",\"", "\"", ""],
    ["| ", " | ", " |", "+----+----+----+"],
    ["│", "│", "│", "├────┼────┤"],
    ["", "  ", " ", "=============================================="],
];

#[derive(Clone, Debug)]
struct Style {
    row: [&'static str; 4],
    padded: usize,
    labelled: bool,
    titled: bool,
    line_end: &'static str,
}

fn styles() -> impl Strategy<Value = Style> {
    (select(ROWS), 0..4_usize, any::<[bool; 2]>(), select(&["\n", "\r\n", "\n\n"][..])).prop_map(
        |(row, padded, [labelled, titled], line_end)| Style {
            row,
            padded,
            labelled,
            titled,
            line_end,
        },
    )
}

impl Style {
    fn print(&self, cells: Vec<Vec<String>>) -> String {
        let [before, between, after, rule] = self.row;
        let (width, height) = (cells[0].len() as u8, cells.len());
        let line = |cells: Vec<String>| {
            let cells: Vec<_> =
                cells.iter().map(|cell| format!("{cell:>0$}", self.padded)).collect();
            [format!("{before}{}{after}", cells.join(between)), rule.into()]
        };
        let rows = cells.into_iter().enumerate().map(|(y, row)| {
            [Vec::from_iter(self.labelled.then(|| (height - y).to_string())), row].concat()
        });
        let files =
            self.labelled.then(|| (0..width).map(|x| char::from(b'a' + x).to_string()).collect());
        let lines: Vec<_> = rows.chain(files).flat_map(line).collect();
        self.around(lines.join(self.line_end))
    }

    fn around(&self, text: String) -> String {
        if self.titled {
            format!("Solution for start a1:{0}{text}{0}Elapsed: 0.25 seconds{0}", self.line_end)
        } else {
            text
        }
    }
}

/// A size, and a tour of it.
fn tours() -> impl Strategy<Value = (At, Vec<At>)> {
    (5..=11_i64, 5..=11_i64, any::<u16>()).prop_map(|(width, height, seed)| {
        ([width, height], squares(&post("/tour", json!({ "width": width, "height": height, "seed": seed })).ok()["moves"]))
    })
}

fn grid([width, height]: At, cell: impl Fn(At) -> String) -> Vec<Vec<String>> {
    (0..height).map(|y| (0..width).map(|x| cell([x, y])).collect()).collect()
}

/// Leaves a tour right, swaps two of its steps, or cuts it short.
fn spoil(moves: &mut Vec<At>, how: u8, at: Index) {
    let at = 8 + at.index(moves.len() - 9);
    match how {
        0 => moves.swap(at, at + 1),
        1 => moves.truncate(at),
        _ => {}
    }
}

fn gist(request: Value) -> [Value; 3] {
    let verdict = post("/verify", request).ok();
    [verdict["valid"].clone(), verdict["fault"]["code"].clone(), verdict["fault"]["step"].clone()]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_printed_grid_is_judged_as_its_moves_are(
        (size, mut moves) in tours(), style in styles(), how in 0..4_u8, at: Index,
        (first, unvisited) in select(&[(0, "-1"), (1, "0"), (1, "-1"), (0, "."), (1, "--")][..]),
    ) {
        spoil(&mut moves, how, at);
        let step = |square| moves.iter().position(|&at| at == square).map_or(unvisited.into(), |i| (i + first).to_string());
        let text = style.print(grid(size, step));
        prop_assert_eq!(gist(json!({ "text": text })), gist(json!({ "width": size[0], "height": size[1], "moves": moves })), "{}", text);
    }

    #[test]
    fn a_printed_list_is_judged_as_its_moves_are(
        ([width, height], mut moves) in tours(), style in styles(), how in 0..4_u8, at: Index, from in 0..2_i64, form in 0..8_usize,
        between in select(&[" ", " -> ", "\n", "; "][..]),
    ) {
        spoil(&mut moves, how, at);
        let item = |(&[x, y], step): (&At, u32)| {
            let (name, u, v) = (format!("{}{}", char::from(b'a' + x as u8), height - y), x + from, y + from);
            [format!("({u}, {v})"), format!("[{v} {u}]"), format!("{u},{v}"), format!("{step}: {v}/{u}"), format!("{step}. N{name}"), name.to_uppercase(), format!("Move {step} to ({u},{v})"), format!("{}", y * width + x + from)][form].clone()
        };
        let text = style.around(Vec::from_iter(moves.iter().zip(1..).map(item)).join(between));
        let board = json!({ "width": width, "height": height });
        let (read, meant) = (gist(with(&board, json!({ "text": text }))), gist(with(&board, json!({ "moves": moves }))));
        prop_assert_eq!(read, meant, "{}", text);
    }

    #[test]
    fn a_printed_puzzle_is_read_as_it_was_meant(
        (size, moves) in tours(), style in styles(), holes in 0..4_usize,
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
fn what_is_ambiguous_is_refused_with_its_cause() {
    let tour = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
    for (field, text, words) in [
        ("layout", "1 0 0\n0 . 0", "hole_marks"),
        ("layout", "5 5\n_ _ _\n_ _ _", "Line 1"),
        ("layout", "_ _ _\n_ _\n_ _ _", "Line 2 has 2"),
        ("layout", "go _ _\n_ _ _", "\"go\""),
        ("layout", "  abcd\n3 ....\n2 ....\n1 ....", "run together"),
        ("text", &format!("{tour}NA NA NA NA"), "\"NA\""),
        ("text", &tour.repeat(2), "more than one tour"),
        ("text", &format!("{tour}Another:\n{tour}"), "Line 4"),
        ("text", &format!("{tour}13"), "too short"),
        ("text", &format!("{tour}a1 b3 d2 b1 a3 c2 a1"), "two tours"),
        ("text", &"a1 b3 c1 a2\n".repeat(2), "more than one tour"),
        ("text", "Found 304 tours in 12 ms", "no tour in the text"),
    ] {
        let problem = post("/verify", json!({ field: text, "algebraic": [] }))
            .problem(400, "invalid_request");
        assert!(
            problem["field"] == field && problem["detail"].as_str().unwrap().contains(words),
            "{text}: {problem}"
        );
    }
}

#[test]
fn a_stuck_run_is_never_a_tour() {
    let stuck = |mark: Value| json!([[1, 4, 7, mark], [mark, 9, 2, 5], [3, 6, mark, 8]]);
    for request in [
        json!({ "board": stuck(json!(0)) }),
        json!({ "board": stuck(json!(-1)) }),
        json!({ "board": stuck(Value::Null), "layout": "....\n....\n...." }),
    ] {
        assert_eq!(gist(request), [json!(false), json!("incomplete"), json!(10)]);
    }
    assert_eq!(post("/verify", json!({ "board": stuck(Value::Null) })).ok()["blocked"], 3);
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
fn what_surrounds_a_tour_neither_spoils_it_nor_hides_its_fault() {
    let pairs = "0 0\n2 1\n0 2\n1 0\n3 1\n1 2\n2 0\n3 2\n1 1\n3 0\n2 2\n0 1";
    let names = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2";
    let indices =
        [0, 6, 8, 1, 7, 9, 2, 11, 5, 3, 10, 4].map(|index| format!("Move to {index}\n")).concat();
    for (text, fault) in [
        (format!("4 3\n{pairs}"), None),
        (format!("{names}\nFrom a3 to a2"), None),
        (indices, None),
        ("Row 1: 1 4 7 10\nRow 2: 12 9 2 5\nRow 3: 3 6 11 8".into(), None),
        ("1\t4\t7\t10\t\n12\t9\t2\t5\t\n3\t6\t11\t8".into(), None),
        (pairs.replace("3 1", "-3 1"), Some("off_board")),
        (format!("{names}\nand back to a3"), Some("unmet_condition")),
        (format!("{names}\nFinal move: b3"), Some("repeated_square")),
    ] {
        assert_eq!(
            gist(json!({ "text": text, "width": 4, "height": 3 }))[1],
            json!(fault),
            "{text}"
        );
    }
    assert_eq!(
        gist(json!({ "text": "|1|4|7|10| |\n|12|9|2|5| |\n|3|6|11|8| |" }))[1],
        "incomplete"
    );
    assert_eq!(post("/tour", json!({ "layout": "3 4\n____\n____\n____" })).ok()["length"], 12);
}
