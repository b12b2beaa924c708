//! The reference solver and the random puzzles that tests check the solver with. They share no code
//! with it.

mod naive;
mod samples;

pub use naive::{At, Sample};
pub use samples::samples;

/// Returns a proptest configuration that runs the same `cases` every time. `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let default = proptest::test_runner::Config::default();
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    let cases = cases.max(default.cases);
    // A test may reject a share of its cases, so the limit on rejections must grow with their number.
    let max_global_rejects = cases.max(default.max_global_rejects);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        max_global_rejects,
        failure_persistence: None,
        ..default
    }
}
