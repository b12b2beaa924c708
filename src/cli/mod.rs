//! The command line: each question as a command, `health`, and with no command the service.

mod flags;
mod progress;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, CommandFactory, FromArgMatches};

use crate::api::{Limits, Problem, QUESTIONS, Question, Request};
use crate::budget::{Budget, GaveUp};
use crate::http::{self, Config};
use crate::render::PNG;

const SAYS_NO: u8 = 1;
const FAILED: u8 = 2;
const OUT_OF_TIME: u8 = 3;

/// Does what the command line says.
pub fn main() -> ExitCode {
    let health =
        Command::new("health").about("Exit with 0 if the service at --host and --port is healthy");
    let matches = Config::command()
        .mut_args(unset_if_empty)
        .subcommands(QUESTIONS.iter().map(flags::command))
        .subcommand(health)
        .get_matches();
    let config = Config::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let served = |result: io::Result<()>| result.map_or_else(|error| complain(error, 1), |()| 0);
    ExitCode::from(match matches.subcommand() {
        None => served(http::run(config)),
        Some((name, flags)) => match QUESTIONS.iter().find(|question| question.route[1..] == *name)
        {
            Some(question) => command(question, flags, &config.limits),
            None => served(http::probe(&config)),
        },
    })
}

/// Compose passes a variable that is not set as an empty one.
fn unset_if_empty(flag: Arg) -> Arg {
    let is_empty = flag.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
    if is_empty { flag.env(None) } else { flag }
}

/// Answers a question, and returns the exit status.
fn command(question: &Question, flags: &ArgMatches, limits: &Limits) -> u8 {
    let is_person = io::stdout().is_terminal();
    let answer = flags::Given::load(question, flags, limits).and_then(|given| {
        let asked =
            question.ask(&Request { fields: given.fields(question)?, limits, is_person })?;
        let budget = asked.timeout.map_or_else(Budget::unlimited, Budget::new);
        let answer = progress::showing(&budget, || asked.answer(&budget));
        answer.map_err(|GaveUp| question.late(asked.timeout.unwrap_or_default()))?
    });
    match answer {
        Ok(document) if is_person && document.media_type == PNG => complain(
            "A terminal can't show a PNG. Save it: add > picture.png to the command.",
            FAILED,
        ),
        Ok(document) => {
            let status = if document.says_no { SAYS_NO } else { 0 };
            print(document, status)
        }
        Err(problem @ Problem::NoTour(_)) => {
            let text =
                if is_person { format!("No tour exists. {problem}\n") } else { problem.body() };
            print([text.into()], SAYS_NO)
        }
        Err(problem @ Problem::Timeout { .. }) => complain(problem, OUT_OF_TIME),
        Err(Problem::Invalid(invalid)) => match invalid.field() {
            Some(field) => complain(format_args!("{field}: {invalid}"), FAILED),
            None => complain(invalid, FAILED),
        },
        Err(problem) => complain(problem, FAILED),
    }
}

fn print(chunks: impl IntoIterator<Item = Vec<u8>>, status: u8) -> u8 {
    let mut out = io::stdout().lock();
    match chunks.into_iter().try_for_each(|chunk| out.write_all(&chunk)).and_then(|()| out.flush())
    {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => complain(error, FAILED),
        _ => status,
    }
}

fn complain(error: impl std::fmt::Display, status: u8) -> u8 {
    _ = writeln!(io::stderr(), "knight-tour: {error}");
    status
}
