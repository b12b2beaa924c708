//! Each job as a function, and all that those need. Each module uses only those above it.

pub mod budget;

pub mod board;

pub mod puzzle;

pub mod tour;

pub mod solve;

pub mod picture;

pub mod functions;

pub mod read;

mod saved;
