//! An output with anything wrong in it is never valid, though it may be refused.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::printed::{GRID, NAMES, PAIRS};
use super::printer::{ARRANGEMENTS, Spelling, grid, spellings, styles, surroundings, tours};
use crate::client::{post, with};
use crate::oracle::{At, seeded};

/// What a program prints in place of a square that it failed to work out.
const GARBAGE: &[&str] = &["(nan, 3)", "(2, None)", "(?, 4)", "undefined 0", "?1", "@2"];

#[derive(Clone, Copy, Debug)]
enum Damage {
    Drop,
    Replace,
    Insert,
    Garble,
    InsertGarbage,
}

const DAMAGES: &[Damage] =
    &[Damage::Drop, Damage::Replace, Damage::Insert, Damage::Garble, Damage::InsertGarbage];

impl Damage {
    /// Spoils the part at `at`, which may be the first or the last. The other part is two places or more
    /// away, and no end, so that no spoiled list is another tour or a closed one.
    fn apply(self, parts: &mut Vec<String>, at: usize, garbage: &str) {
        let other = parts[if at < 8 { at + 6 } else { at - 6 }].clone();
        match self {
            Self::Drop => _ = parts.remove(at),
            Self::Replace => parts[at] = other,
            Self::Insert => parts.insert(at, other),
            Self::Garble => parts[at] = garbage.into(),
            Self::InsertGarbage => parts.insert(at.max(1), garbage.into()),
        }
    }
}

fn is_valid(request: &Value) -> bool {
    let reply = post("/verify", request);
    reply.status != 400 && reply.ok()["valid"] == true
}

fn sized(text: String, [width, height]: At, has_size: bool) -> Value {
    if has_size {
        json!({ "text": text, "width": width, "height": height })
    } else {
        json!({ "text": text })
    }
}

fn steps_of(moves: &[At], size: At) -> Vec<Vec<String>> {
    grid(size, |square| {
        moves.iter().position(|&at| at == square).map_or("0".into(), |i| (i + 1).to_string())
    })
}

/// The tour's squares in an order that is no tour: row by row.
fn nonsense(moves: &[At]) -> Vec<At> {
    let mut sorted = moves.to_vec();
    sorted.sort_by_key(|&[x, y]| [y, x]);
    sorted
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_list_with_any_part_spoiled_never_passes(
        (size, moves) in tours(), spelling in spellings(), arrange in select(ARRANGEMENTS), around in surroundings(),
        damage in select(DAMAGES), garbage in select(GARBAGE), at: Index, is_near_end: bool, has_size: bool,
    ) {
        let mut squares: Vec<_> = moves.iter().map(|&square| spelling.of(square, size)).collect();
        let ends = [0, 1, 2, squares.len() - 2, squares.len() - 1];
        let at = if is_near_end { *at.get(&ends) } else { at.index(squares.len()) };
        damage.apply(&mut squares, at, garbage);
        let printed = arrange(&squares);
        // A bare number after a prompt or a label may be anything, unless the list goes on from it.
        let is_bare = matches!(spelling, Spelling::Spaces(_) | Spelling::Index(_));
        let is_alone = !printed.contains("->") && printed.lines().count() == squares.len();
prop_assume!(!(is_bare && is_alone && at == 0 && matches!(damage, Damage::Insert)));
        let request = sized(around.around(&printed, size, [&squares[0], &squares[squares.len() - 1]]), size, has_size);
        prop_assert!(!is_valid(&request), "{}", request);
    }

    #[test]
    fn a_grid_with_any_cell_spoiled_never_passes(
        (size, moves) in tours(), style in styles(), around in surroundings(),
        damage in select(DAMAGES), garbage in select(&["None", "?", "2.5", "x1", "999"][..]), at: Index, has_size: bool,
    ) {
        let mut rows = steps_of(&moves, size);
        let mut cells = rows.concat();
        let at = at.index(cells.len());
        let (y, width) = (at / size[0] as usize, size[0] as usize);
        damage.apply(&mut cells, at, garbage);
        let end = (y + 1) * width + cells.len() - moves.len();
        rows[y] = cells[y * width..end].into();
        // An extra cell that holds no step leaves every step where it was.
        prop_assume!(!matches!(damage, Damage::InsertGarbage) || garbage == "999");
        let request = sized(around.around(&style.print(rows), size, ["(1, 2)", "c3"]), size, has_size);
        prop_assert!(!is_valid(&request), "{}", request);
    }

    #[test]
    fn a_wrong_grid_beside_a_right_list_never_passes(
        (size, moves) in tours(), style in styles(), spelling in spellings(), arrange in select(ARRANGEMENTS),
        steps in 3..200_usize, is_above: bool,
    ) {
        let squares: Vec<_> = moves.iter().map(|&square| spelling.of(square, size)).collect();
        let wrong = style.print(steps_of(&nonsense(&moves)[..steps.min(moves.len())], size));
        let mut parts = [wrong, arrange(&squares)];
        parts.rotate_left(is_above.into());
        let request = sized(parts.join("\nand\n"), size, true);
        prop_assert!(!is_valid(&request), "{}", request);
    }

    #[test]
    fn among_many_nothing_that_is_printed_like_a_tour_is_skipped(
        (size, moves) in tours(), spelling in spellings(), arrange in select(ARRANGEMENTS), squares in 3..40_usize, place in 0..3_usize,
    ) {
        let print = |moves: &[At]| arrange(&Vec::from_iter(moves.iter().map(|&square| spelling.of(square, size))));
        let many = |tours: &[String]| {
            let titled = (1..).zip(tours).map(|(i, tour)| format!("Tour {i}:\n{tour}\nFound {i} in {} ms\n", 37 * i));
            with(sized(titled.collect(), size, true), json!({ "many": true }))
        };
        let mut tours = vec![print(&moves); 2];
        // `Begin on 4` looks just like the title `Tour 4`.
prop_assume!(!(matches!(spelling, Spelling::Index(_)) && tours[0].starts_with("Begin")));
prop_assert!(is_valid(&many(&tours)), "{}", many(&tours));
        tours.insert(place, print(&nonsense(&moves)[..squares.min(moves.len())]));
        prop_assert!(!is_valid(&many(&tours)), "{}", many(&tours));
    }
}

#[test]
fn a_refusal_names_the_line_in_doubt() {
    let numbered = |pairs: &str| {
        String::from_iter((1..).zip(pairs.lines()).map(|(i, pair)| format!("Move {i}: ({pair})\n")))
    };
    for (text, words) in [
        (numbered(&PAIRS.replace("3 1", "nan 3\n3 1")), "Line 5,"),
        (numbered(PAIRS) + "Done.\nMove 13: None", "Line 14,"),
        (NAMES.replace(" d2", " ?3 d2"), "Line 1,"),
        (NAMES.replace(' ', "\n").replace("d2", "{4\nd2"), "Line 5,"),
        (format!("Start: d3\n{NAMES}"), "Line 1,"),
        (format!("1 2 3 4\n5 6 7 8\n9 10 11 12\nPath: {NAMES}"), "lines 1 to 3 and line 4"),
        (format!("{GRID}Path: a1 a2 a3 b1 b2 b3 c1 c2 c3 d1 d2 d3"), "lines 1 to 3 and line 4"),
        (
            format!(r#"{{"board": [[1,2,3,4],[5,6,7,8],[9,10,11,12]], "path": "{NAMES}"}}"#),
            "line 1 and line 1",
        ),
    ] {
        let problem = post("/verify", json!({ "text": text })).problem(400, "invalid_request");
        let detail = problem["detail"].as_str().unwrap();
        assert!(detail.contains(words) && detail.contains("lines"), "{text}: {detail}");
    }
}
