//! Pages and windows against the whole tour.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::client::{post, squares, with};
use crate::oracle::seeded;

const LISTS: [&str; 4] = ["moves", "deltas", "algebraic", "indices"];

fn part(list: &Value, skip: usize, take: usize) -> Vec<Value> {
    list.as_array().unwrap().iter().skip(skip).take(take).cloned().collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_page_is_a_part_of_the_whole(half in 3..45_usize, height in 5..90_usize, seed: Option<u8>, picks: [Index; 8]) {
        let width = 2 * half;
        let pick = |i: usize, bound: usize| picks[i].index(bound);
        let include = [&LISTS[..], &["board"]].concat();
        let request = json!({ "width": width, "height": height, "start": [pick(0, width), pick(1, height)], "seed": seed, "include": include });
        let (offset, limit) = (pick(2, width * height + 9), 1 + pick(3, 5000));
        let (x, y) = (pick(4, width), pick(5, height));
        let (across, down) = (1 + pick(6, width - x), 1 + pick(7, height - y));
        let window = json!({ "x": x, "y": y, "width": across, "height": down });

        let whole = post("/tour", &request).ok();
        let page = post("/tour", with(&request, json!({ "offset": offset, "limit": limit, "window": window }))).ok();
        for list in LISTS {
            prop_assert_eq!(&page[list], &json!(part(&whole[list], offset, limit)));
        }
        let rows: Vec<_> = part(&whole["board"], y, down).iter().map(|row| part(row, x, across)).collect();
        prop_assert_eq!([&page["board"], &page["offset"], &page["window"]], [&json!(rows), &json!(offset), &window]);
        prop_assert!(whole["tour_id"].is_null());
    }
}

#[test]
fn the_other_lists_follow_the_moves() {
    let tour = post("/tour", json!({ "width": 703, "height": 10, "include": LISTS })).ok();
    let moves = squares(&tour["moves"]);
    let deltas: Vec<_> =
        moves.array_windows().map(|[[x, y], [u, v]]| json!({ "dx": u - x, "dy": v - y })).collect();
    assert_eq!(tour["deltas"], json!(deltas));
    assert_eq!(tour["indices"], json!(moves.iter().map(|[x, y]| y * 703 + x).collect::<Vec<_>>()));
    for (square, name) in
        [([0, 9], "a1"), ([25, 0], "z10"), ([26, 1], "aa9"), ([701, 9], "zz1"), ([702, 9], "aaa1")]
    {
        assert_eq!(tour["algebraic"][moves.iter().position(|&at| at == square).unwrap()], name);
    }
}

#[test]
fn a_page_and_a_window_of_the_largest_board_agree() {
    let board = json!({ "width": 1_000_000, "height": 1_000_000, "start": [999_999, 4321], "closed": true });
    for offset in [0, 99_999_990, 654_321_098_765, 999_999_999_990_u64] {
        let page = post(
            "/tour",
            with(&board, json!({ "offset": offset, "limit": 20, "include": ["moves"] })),
        )
        .ok();
        for ([x, y], step) in squares(&page["moves"]).into_iter().zip(offset + 1..) {
            let window = json!({ "window": { "x": x, "y": y, "width": 1, "height": 1 }, "include": ["board"] });
            let cell = post("/tour", with(&board, window)).ok();
            assert_eq!((&cell["board"], &cell["tour_id"]), (&json!([[step]]), &page["tour_id"]));
        }
    }
}

#[test]
fn different_tours_have_different_ids() {
    let id = |more| {
        post("/tour", with(json!({ "width": 30, "height": 30, "limit": 1 }), more)).ok()["tour_id"]
            .to_string()
    };
    let ids = [
        json!({}),
        json!({ "start": "c9" }),
        json!({ "seed": 1 }),
        json!({ "seed": 2 }),
        json!({ "width": 38 }),
    ]
    .map(id);
    assert_eq!(ids.iter().collect::<std::collections::HashSet<_>>().len(), ids.len());
}

#[test]
fn any_offset_past_the_end_is_repeated_with_an_empty_page() {
    let page =
        post("/tour", json!({ "width": 8, "height": 8, "offset": u64::MAX, "limit": u64::MAX }))
            .ok();
    assert_eq!((&page["offset"], &page["moves"]), (&json!(u64::MAX), &json!([])));
}
