//! The service's behaviour, through its router.

mod client;
#[path = "../oracle/mod.rs"]
mod oracle;
#[path = "../oracle/tracer.rs"]
mod tracer;

mod boards;
mod counts;
mod docs;
mod drawn;
mod errors;
mod formats;
mod headers;
mod layouts;
mod levels;
mod library;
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
