//! The command line: each question as a command, `health`, and with no command the service.

mod answer;
mod flags;
mod output;
mod progress;

use std::process::{self, ExitCode};
use std::sync::Arc;
use std::{env, io};

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, CommandFactory, FromArgMatches};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag::register_conditional_shutdown;

use crate::service::questions::{Limits, QUESTIONS, Question};
use crate::service::routes::{self, Config};

/// Does what the command line says.
pub fn main() -> ExitCode {
    let matches = matches();
    let config = Config::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let served =
        |result: io::Result<()>| result.map_or_else(|error| output::complain(error, 1), |()| 0);
    ExitCode::from(match matches.subcommand() {
        None => {
            let is_default =
                |flag: &str| matches.value_source(flag) == Some(ValueSource::DefaultValue);
            served(routes::run(config, is_default))
        }
        Some((name, flags)) => match question(name) {
            Some(question) => {
                end_on_signals();
                // The service's default and its variable set no limit for a command.
                let is_given = matches.value_source("timeout") == Some(ValueSource::CommandLine);
                answer::run(question, flags, config.limits, is_given.then_some(config.timeout))
            }
            None => served(routes::probe(&config)),
        },
    })
}

/// A container's first process gets no default action for a signal, so it has to end itself.
fn end_on_signals() {
    // Elsewhere Ctrl-C keeps its default, by which a shell knows to stop its script too.
    let signals: &[_] = if process::id() == 1 { &[SIGTERM, SIGINT] } else { &[SIGTERM] };
    for &signal in signals {
        _ = register_conditional_shutdown(signal, 128 + signal, Arc::new(true.into()));
    }
}

fn question(name: &str) -> Option<&'static Question> {
    QUESTIONS.iter().find(|question| question.route[1..] == *name)
}

/// Parses the command line. A question's command reads none of the service's variables, since `PORT` may well be set for
/// something else. Only parsing tells whether this is one, so that is tried first.
fn matches() -> ArgMatches {
    let limits = Limits::augment_args(Command::new("limits"));
    let keep_only_limits = |flag: Arg| {
        let is_limit = limits.get_arguments().any(|limit| limit.get_id() == flag.get_id());
        if is_limit { flag } else { flag.env(None) }
    };
    let names_a_question = || env::args_os().any(|word| word.to_str().and_then(question).is_some());
    match command().mut_args(keep_only_limits).try_get_matches() {
        Ok(matches) if matches.subcommand_name().and_then(question).is_some() => matches,
        Err(error) if names_a_question() => error.exit(),
        _ => command().get_matches(),
    }
}

fn command() -> Command {
    let health =
        Command::new("health").about("Exit with 0 if the service at --host and --port is healthy");
    Config::command()
        .mut_args(unset_if_empty)
        .subcommands(QUESTIONS.iter().map(flags::command))
        .subcommand(health)
}

/// Compose passes a variable that is not set as an empty one.
fn unset_if_empty(flag: Arg) -> Arg {
    let is_empty = flag.get_env().and_then(env::var_os).is_some_and(|value| value.is_empty());
    if is_empty { flag.env(None) } else { flag }
}
