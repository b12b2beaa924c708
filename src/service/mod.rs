//! Each function of the library as a route and as a command. Each module uses only those above it.

mod replies;

mod questions;

pub mod routes;

pub mod commands;
