//! The command line: each question as a command, `health`, and with no command the service.

mod flags;
mod progress;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, CommandFactory, FromArgMatches};
use serde_json::json;

use crate::api::{Limits, Problem, QUESTIONS, Question, Request};
use crate::budget::{Budget, GaveUp};
use crate::http::{self, Config};
use crate::puzzle::Invalid;
use crate::read::LayoutSummary;
use crate::render::{Document, PNG};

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
            Some(question) => command(question, flags, config.limits),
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
fn command(question: &Question, flags: &ArgMatches, limits: Limits) -> u8 {
    let request = match flags::fields(question, flags, &limits) {
        Ok(fields) => Request { fields, limits, is_person: io::stdout().is_terminal() },
        Err(invalid) => return complain(describe(&invalid.into()), FAILED),
    };
    let files = flags::files(flags);
    if !files.is_empty() {
        return files
            .into_iter()
            .map(|path| judge_file(question, &request, path))
            .max()
            .unwrap_or(0);
    }
    let answer = ask(question, &request);
    let status = status(&answer);
    match answer {
        Ok(document) if request.is_person && document.media_type == PNG => complain(
            "A terminal can't show a PNG. Save it: add > picture.png to the command.",
            FAILED,
        ),
        Ok(document) => print(document, status),
        Err(problem @ Problem::NoTour { .. }) => {
            let text = if request.is_person { describe(&problem) + "\n" } else { problem.body() };
            print([text.into()], status)
        }
        Err(problem) => complain(describe(&problem), status),
    }
}

/// Writes the verdict or the problem with the file's name, and returns its exit status.
fn judge_file(question: &Question, flags: &Request, path: &Path) -> u8 {
    let answer = flags::file(path, &flags.limits).map_err(Problem::from).and_then(|text| {
        let mut fields = flags.fields.clone();
        fields.add_text("text", text.into())?;
        ask(question, &Request { fields, ..*flags })
    });
    let status = status(&answer);
    let name = path.to_string_lossy();
    let reply = match answer {
        Ok(document) => String::from_utf8_lossy(&document.collect::<Vec<_>>().concat()).into(),
        Err(problem) if flags.is_person => describe(&problem) + "\n",
        Err(problem) => problem.body(),
    };
    let text = if flags.is_person {
        format!("{}: {reply}\n", printable(&name))
    } else {
        format!("{{\"file\":{},{}", json!(name), &reply[1..])
    };
    print([text.into()], status)
}

fn ask(question: &Question, request: &Request) -> Result<Document, Problem> {
    let timeout = request.timeout()?;
    let budget = timeout.map_or_else(Budget::unlimited, Budget::new);
    let answer = progress::showing(&budget, || question.ask(request, &budget));
    answer.map_err(|GaveUp| question.late(timeout.unwrap_or_default()))?
}

fn status(answer: &Result<Document, Problem>) -> u8 {
    match answer {
        Ok(document) if document.says_no => SAYS_NO,
        Ok(_) => 0,
        Err(Problem::NoTour { .. }) => SAYS_NO,
        Err(Problem::Timeout { .. }) => OUT_OF_TIME,
        Err(_) => FAILED,
    }
}

/// A problem, for a person.
fn describe(problem: &Problem) -> String {
    match problem {
        Problem::Invalid(Invalid { field: Some(field), .. }) => {
            format!("{}: {problem}", printable(field))
        }
        Problem::NoTour { read_as: None, .. } => format!("No tour exists. {problem}"),
        Problem::NoTour {
            read_as: Some(LayoutSummary { width, height, blocked, clues }), ..
        } => format!(
            "No tour exists. {problem}\nThe layout was read as {width}×{height}, with {blocked} blocked and {clues} numbered."
        ),
        _ => problem.to_string(),
    }
}

/// A file's name could hold codes that steer the terminal.
fn printable(name: &str) -> String {
    name.replace(char::is_control, "\u{fffd}")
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
