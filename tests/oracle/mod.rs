//! What the solver is checked against. It shares no code with the solver.

mod naive;
mod samples;

pub use naive::{At, Sample};
pub use samples::samples;

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let default = proptest::test_runner::Config::default();
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    let cases = cases.max(default.cases);
    // A test may pass over a share of its cases, so a fixed allowance would run out on enough of them.
    let max_global_rejects = cases.max(default.max_global_rejects);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        max_global_rejects,
        failure_persistence: None,
        ..default
    }
}
