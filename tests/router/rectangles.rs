//! Whole rectangles, which are built and not searched.

use std::collections::HashSet;

use knight_tour::{Budget, Error, Method, Puzzle, Square, find_tour, verify};
use serde_json::json;

use crate::client::{checked_moves, post, with};
use crate::oracle::Sample;

fn every_start(width: i64, height: i64) -> impl Iterator<Item = Sample> {
    let whole = Sample::rectangle(width, height);
    let starts = whole.open().into_iter().map(Some).chain([None]);
    let kinds = starts.flat_map(|start| [(start, false), (start, true)]);
    kinds.map(move |(start, closed)| Sample { start, closed, ..whole.clone() })
}

/// Through the library, which is quick enough for all of them. Returns whether there is a tour.
fn solves(sample: &Sample) -> bool {
    let puzzle = Puzzle::builder(sample.width as u32, sample.height as u32).closed(sample.closed);
    let puzzle =
        sample.start.into_iter().fold(puzzle, |puzzle, [x, y]| puzzle.start(Square::new(x, y)));
    let puzzle = puzzle.build().unwrap();
    let tour = match find_tour(&puzzle, &Method::Auto, &Budget::unlimited()) {
        Ok(tour) => tour,
        Err(Error::NoTour(_)) => return false,
        Err(error) => panic!("no answer for {sample:?}: {error}"),
    };
    assert_eq!(verify(&puzzle, &Vec::from_iter(tour.iter())), Ok(()), "{sample:?}");
    true
}

#[test]
fn small_rectangles_agree_with_the_naive_solver() {
    let sizes = (1..=28).flat_map(|width| (1..=28 / width).map(move |height| (width, height)));
    for (width, height) in sizes {
        let tours = Sample::rectangle(width, height).tours();
        let ends: HashSet<_> = tours.iter().map(|tour| (tour[0], tour[tour.len() - 1])).collect();
        for sample in every_start(width, height) {
            let fits = |&(first, last): &_| {
                sample.start.is_none_or(|start| start == first)
                    && (!sample.closed || sample.joins(last, first))
            };
            assert_eq!(solves(&sample), ends.iter().any(fits), "{sample:?}");
        }
    }
}

/// 25 is the first side with margins on both sides of a start.
#[test]
fn every_rectangle_to_25_has_a_tour_wherever_colours_and_four_lines_allow() {
    let sizes = (3..=25).flat_map(|width| (3..=25).map(move |height| (width, height)));
    for (width, height) in sizes.filter(|(width, height)| width * height > 28) {
        for sample in every_start(width, height) {
            let [x, y] = sample.start.unwrap_or([0, 0]);
            let odd = width * height % 2 == 1 && (sample.closed || (x + y) % 2 == 1);
            let four = |side, line| side == 4 && (sample.closed || line == 1 || line == 2);
            assert_eq!(solves(&sample), !(odd || four(width, x) || four(height, y)), "{sample:?}");
        }
    }
}

/// A start that is given as a prefix makes the puzzle go to the search.
#[test]
fn the_search_agrees_with_the_rule_for_rectangles() {
    for (width, height) in [(3, 7), (8, 3), (3, 10), (3, 13), (4, 9), (17, 4), (5, 6), (7, 7)] {
        for sample in every_start(width, height) {
            let searched = with(&sample, json!({ "prefix": sample.start.as_slice(), "seed": 1 }));
            assert_eq!(
                post("/tour", searched).status,
                if solves(&sample) { 200 } else { 422 },
                "{sample:?}"
            );
        }
    }
}

#[test]
fn long_and_large_rectangles_come_whole() {
    for (width, height, start, closed) in [
        (3, 1000, [1, 777], true),
        (40_001, 3, [20_000, 2], false),
        (4, 333, [3, 100], false),
        (333, 4, [0, 0], false),
        (301, 203, [300, 0], false),
        (200, 301, [57, 299], true),
    ] {
        let sample = Sample { start: Some(start), closed, ..Sample::rectangle(width, height) };
        checked_moves(&sample, &post("/tour", json!(sample)).ok());
    }
}

#[test]
fn the_library_reads_any_part_of_the_largest_board() {
    let puzzle =
        Puzzle::builder(1_000_000, 1_000_000).start(Square::new(123_456, 7)).build().unwrap();
    let Ok(tour) = find_tour(&puzzle, &Method::Auto, &Budget::unlimited()) else {
        panic!("no tour")
    };
    for step in (1..tour.length()).step_by(999_999_937) {
        let [from, to] = [step, step + 1].map(|step| tour.square_at(step).unwrap());
        assert_eq!((from.x - to.x).abs() * (from.y - to.y).abs(), 2);
        assert_eq!(tour.step_at(from), Some(step));
    }
    assert_eq!([0, tour.length() + 1].map(|step| tour.square_at(step)), [None, None]);
    assert_eq!(tour.step_at(Square::new(-1, 0)), None);
    let fault = verify(&puzzle, &[tour.start()]).unwrap_err();
    assert_eq!((fault.code(), fault.step()), ("incomplete", Some(2)));
}
