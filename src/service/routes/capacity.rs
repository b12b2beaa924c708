//! Fits the service's limits to the descriptors and the memory that its process may have.

use super::config::Config;
use super::process;

/// Descriptors for all but connections: the listener, the log, the runtimes, and one socket that waits for room.
const OTHER_DESCRIPTORS: u64 = 32;

// The terms of the sum in `docs/operations.md`, in MiB.
const IDLE: u64 = 24;
const SHORT_JOB: u64 = 96;
const OTHER_LONG_JOB: u64 = 256;
const MILLION_SQUARES: u64 = 160;
const MEGABYTE_OF_BODY: u64 = 20;

/// Raises the process's limit of descriptors, and lowers the service's limits to what the process has.
/// `is_default` says whether the operator left a flag, named as its field, at its default.
pub fn fit(config: &mut Config, is_default: impl Fn(&str) -> bool) {
    if let Ok(descriptors) = rlimit::increase_nofile_limit(u64::MAX) {
        let room = descriptors.saturating_sub(OTHER_DESCRIPTORS).max(1);
        config.max_connections = room.min(config.max_connections.into()) as u32;
    }
    if let Some(mib) = process::memory_limit_mib() {
        shrink_requests(config, mib / 2, &is_default);
        shed_load(config, mib, &is_default);
    }
}

/// An upper estimate of the memory that the service takes with every limit reached at once.
pub fn worst_mib(config: &Config) -> u64 {
    let limits = config.limits;
    let count = limits.max_count_mib.into();
    let search = (MILLION_SQUARES * limits.max_search_squares) >> 20;
    let body = MEGABYTE_OF_BODY.saturating_mul(limits.max_body_bytes as u64) >> 20;
    let long_job = OTHER_LONG_JOB.max(count).max(search).max(body);
    IDLE + u64::from(config.max_connections) / 2
        + 2 * u64::from(config.max_held_mib)
        + u64::from(config.workers) * (SHORT_JOB + long_job)
}

/// Lowers the defaults that would let one request take more than `mib`.
fn shrink_requests(config: &mut Config, mib: u64, is_default: impl Fn(&str) -> bool) {
    let limits = &mut config.limits;
    if is_default("max_count_mib") {
        limits.max_count_mib = mib.min(limits.max_count_mib.into()) as u32;
    }
    if is_default("max_search_squares") {
        limits.max_search_squares = limits.max_search_squares.min((mib << 20) / MILLION_SQUARES);
    }
    if is_default("max_body_bytes") {
        let bytes = (mib << 20) / MEGABYTE_OF_BODY;
        limits.max_body_bytes = bytes.min(limits.max_body_bytes as u64) as usize;
    }
}

/// Lowers defaults, a step at a time, until the worst case fits in `mib` or none can go lower.
fn shed_load(config: &mut Config, mib: u64, is_default: impl Fn(&str) -> bool) {
    /// Lowers one limit, and says whether it could.
    type Step = fn(&mut Config) -> bool;
    // The steps that callers would notice least come first.
    let steps: [(&str, Step); 6] = [
        ("max_connections", |config| halve(&mut config.max_connections, 512)),
        ("max_held_mib", |config| halve(&mut config.max_held_mib, 64)),
        ("max_count_mib", |config| halve(&mut config.limits.max_count_mib, OTHER_LONG_JOB as u32)),
        ("workers", drop_a_worker),
        ("max_connections", |config| halve(&mut config.max_connections, 64)),
        ("max_held_mib", |config| halve(&mut config.max_held_mib, 16)),
    ];
    for (_, step) in steps.into_iter().filter(|(flag, _)| is_default(flag)) {
        while worst_mib(config) > mib && step(config) {}
    }
}

fn halve(limit: &mut u32, least: u32) -> bool {
    let can = *limit > least;
    if can {
        *limit = least.max(*limit / 2);
    }
    can
}

fn drop_a_worker(config: &mut Config) -> bool {
    let can = config.workers > 1;
    if can {
        config.workers -= 1;
    }
    can
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    /// The connections, held memory, count's memory and workers of four cores with `mib` of memory.
    fn fitted(mib: u64, given: &str) -> ([u32; 4], u64) {
        let mut config = Config::parse_from(["knight-tour", "--workers=4"]);
        shrink_requests(&mut config, mib / 2, |flag| flag != given);
        shed_load(&mut config, mib, |flag| flag != given);
        let Config { max_connections, max_held_mib, workers, limits, .. } = config;
        ([max_connections, max_held_mib, limits.max_count_mib, workers.into()], worst_mib(&config))
    }

    #[test]
    fn defaults_are_lowered_only_as_far_as_the_memory_needs() {
        assert_eq!(fitted(8192, ""), ([4096, 256, 512, 4], 5016));
        assert_eq!(fitted(4096, ""), ([2048, 256, 512, 4], 3992));
        assert_eq!(fitted(1280, ""), ([512, 64, 256, 2], 1112));
        assert_eq!(fitted(512, ""), ([64, 32, 256, 1], 472));
    }

    #[test]
    fn where_the_sum_cannot_fit_one_count_still_does() {
        assert_eq!(fitted(128, "").0, [64, 16, 64, 1]);
    }

    #[test]
    fn a_flag_that_was_given_is_kept() {
        assert_eq!(fitted(1280, "max_count_mib").0, [512, 64, 512, 1]);
    }
}
