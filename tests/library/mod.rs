//! The library, as a Rust program uses it.

mod functions;
mod released;
mod saved;

use knight_tour::{Budget, Method, Puzzle, Tour, find_tour};

fn tour_of(puzzle: &Puzzle, method: Method) -> Tour {
    find_tour(puzzle, &method, &Budget::unlimited()).unwrap()
}
