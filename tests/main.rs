//! The tests of the routes, the library and the docs. They share a client and a naive solver.

mod client;
mod oracle;
#[path = "oracle/tracer.rs"]
mod tracer;

mod docs;
mod library;
mod router;
