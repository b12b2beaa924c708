//! The service's behaviour, through its router.

mod best;
mod boards;
mod counts;
mod drawn;
mod errors;
mod formats;
mod hard;
mod headers;
mod layouts;
mod levels;
mod lines;
mod longest;
mod paging;
mod pictures;
mod printed;
mod printer;
mod proofs;
mod properties;
mod puzzles;
mod ratings;
mod rectangles;
mod spellings;
mod spoiled;
mod symmetry;
mod teaching;
mod verify;
