#![forbid(unsafe_code)]

use std::process::ExitCode;

use clap::Parser;
use knight_tour::http::{Config, run};

fn main() -> ExitCode {
    match run(Config::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("knight-tour: {error}");
            ExitCode::FAILURE
        }
    }
}
