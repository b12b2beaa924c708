//! The limits on size that an operator can move, and the ways round every limit.

use clap::{Args, value_parser};

use crate::library::puzzle::{Limit, MAX_SEARCH_AREA};

#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Sizes", about = None, long_about = None)]
pub struct Limits {
    /// Bytes of one request's body, or of a file that a command reads
    #[arg(long, global = true, env = "TOUR_MAX_BODY_BYTES", value_name = "BYTES", default_value_t = 8 << 20)]
    pub max_body_bytes: usize,

    /// Squares in one list or board of a reply, or in a batch of tours
    #[arg(long, global = true, env = "TOUR_MAX_REPLY_SQUARES", value_name = "N", default_value_t = 1 << 24)]
    pub max_reply_squares: u64,

    /// Width × height to verify, measure, fill or draw as a line, or to solve unless it is a plain rectangle
    #[arg(long, global = true, env = "TOUR_MAX_SEARCH_SQUARES", value_name = "N", default_value_t = 1 << 20, value_parser = value_parser!(u64).range(..=MAX_SEARCH_AREA))]
    pub max_search_squares: u64,

    /// Memory of one count
    #[arg(
        long,
        global = true,
        env = "TOUR_MAX_COUNT_MIB",
        value_name = "MIB",
        default_value_t = 512
    )]
    pub max_count_mib: u32,
}

pub const COUNTABLE: &str = "What can be counted in seconds is a puzzle with up to about a million tours, \
    or a narrow board: for a knight, open tours to 5×100 or 6×8, and closed ones to 6×40 or 7×8. Fix \
    more of the tour, or ask /tours for the first few.";

const MORE_MEMORY: &str = "The flag --max-count-mib allows more: 700 is enough for a knight's open tours \
    of 7×7, and 3200 for its closed ones of 8×8.";

/// What a caller can do instead, when a request is past this limit: the fields to change, and how.
pub fn workaround(limit: Limit) -> Option<(&'static [&'static str], String)> {
    let fields: &[_] = match limit {
        Limit::Steps => &["steps"],
        Limit::Batch => &["max_tours"],
        Limit::Picture | Limit::Numbers => &["window"],
        _ => &["width", "height"],
    };
    let way = match limit {
        Limit::Value => return None,
        Limit::Search => {
            "Ask for a knight's whole rectangle with only start and closed, or use a smaller board."
        }
        Limit::Clues | Limit::Waypoints => "Fix only start, end or prefix, or use a smaller board.",
        Limit::Backtracking => "Leave out algorithm and move_order, or use a smaller board.",
        Limit::Proof => "Leave out proof, or use a smaller board.",
        Limit::Question | Limit::Line => "Use a smaller board.",
        Limit::Steps => "Leave out steps, and ask for one hint at a time.",
        Limit::Batch => "Ask for fewer, and go on with after.",
        Limit::Picture => "Ask for a window of it, or for an svg whose show is line.",
        Limit::Numbers => "Ask for a window of it, or leave numbers out of show.",
        Limit::PaintedLine => "Ask for svg, or use a smaller board.",
        Limit::Symmetry => "Leave out symmetry, or use a smaller board.",
        Limit::Measures => "Leave measures out of include, or use a smaller board.",
        Limit::CountMemory => &format!("{MORE_MEMORY} {COUNTABLE}"),
        Limit::Count => COUNTABLE,
    };
    Some((fields, way.into()))
}
