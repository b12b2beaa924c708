//! Answers a question's command.

use std::path::Path;
use std::time::Duration;

use clap::ArgMatches;
use serde::Serialize;
use serde_json::json;

use super::output::{Destination, complain, printable};
use super::{flags, progress};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Invalid;
use crate::library::read::json::{Fields, RawFields};
use crate::service::questions::{Limits, Problem, Question, Request};
use crate::service::replies::{Document, PNG};

// The exit statuses. The higher is the worse.
const SAYS_NO: u8 = 1;
const FAILED: u8 = 2;
const OUT_OF_TIME: u8 = 3;

struct Invocation<'a> {
    question: &'a Question,
    limits: Limits,
    /// A limit that was given before the command's name.
    timeout: Option<Duration>,
    output: Destination,
    is_person: bool,
}

/// A verdict or a problem, with the name of the file that it is about.
#[derive(Serialize)]
struct OfFile<'a> {
    file: &'a str,
    #[serde(flatten)]
    reply: serde_json::Value,
}

/// Answers the question, and returns the exit status.
pub fn run(
    question: &Question,
    flags: &ArgMatches,
    limits: Limits,
    timeout: Option<Duration>,
) -> u8 {
    let raw = match flags::fields(question, flags, &limits) {
        Ok(raw) => raw,
        Err(invalid) => return complain(describe(&invalid.into()), FAILED),
    };
    let output = Destination::new(flags.get_one("output"));
    let mut invocation =
        Invocation { question, limits, timeout, is_person: output.is_terminal(), output };
    let files = flags::files(question, flags);
    if files.is_empty() {
        return invocation.answer(&raw);
    }
    let statuses = files.into_iter().map(|path| invocation.judge_file(raw.clone(), path));
    statuses.max().unwrap_or_default()
}

impl Invocation<'_> {
    fn answer(&mut self, raw: &RawFields) -> u8 {
        let answer = self.ask(raw);
        let status = status(&answer);
        match answer {
            Ok(document) if self.is_person && document.media_type == PNG => {
                complain("A terminal can't show a PNG. Save it: add --output picture.png.", FAILED)
            }
            Ok(document) => self.write(document, status),
            Err(problem @ Problem::NoTour { .. }) => {
                // A problem is no answer, so it leaves any file of `--output` as it was.
                self.output = Destination::new(None);
                let is_person = self.output.is_terminal();
                let text = if is_person { describe(&problem) + "\n" } else { problem.body() };
                self.write([text.into()], status)
            }
            Err(problem) => complain(describe(&problem), status),
        }
    }

    /// Judges a file as `text`, and writes the verdict or the problem with the file's name.
    fn judge_file(&mut self, mut raw: RawFields, path: &Path) -> u8 {
        let answer = flags::file(path, &self.limits).map_err(Problem::from).and_then(|text| {
            raw.add_text(self.question.field("text")?, text.into())?;
            self.ask(&raw)
        });
        let status = status(&answer);
        let reply = match answer {
            Ok(document) => String::from_utf8_lossy(&document.collect::<Vec<_>>().concat()).into(),
            Err(problem) if self.is_person => describe(&problem) + "\n",
            Err(problem) => problem.body(),
        };
        let name = path.to_string_lossy();
        let text = if self.is_person {
            format!("{}: {reply}\n", printable(&name))
        } else {
            let reply = serde_json::from_str(&reply).expect("a verdict and a problem are JSON");
            format!("{}\n", json!(OfFile { file: &name, reply }))
        };
        self.write([text.into()], status)
    }

    fn ask(&self, raw: &RawFields) -> Result<Document, Problem> {
        let timeout = [raw.timeout()?, self.timeout].into_iter().flatten().min();
        let budget = timeout.map_or_else(Budget::unlimited, Budget::new);
        let request = Request::new(Fields::new(raw, &budget), self.limits, self.is_person);
        let answer = progress::showing(&budget, || self.question.ask(&request));
        answer.map_err(|GaveUp| self.question.late(timeout.unwrap_or_default()))?
    }

    fn write(&mut self, chunks: impl IntoIterator<Item = Vec<u8>>, status: u8) -> u8 {
        self.output.write(chunks).map_or_else(|error| complain(error, FAILED), |()| status)
    }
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

/// Puts a problem in words for a person.
fn describe(problem: &Problem) -> String {
    match problem {
        Problem::Invalid(Invalid { field: Some(field), .. }) => {
            format!("{}: {problem}", printable(field))
        }
        Problem::NoTour { read_as: None, .. } => format!("No tour exists. {problem}"),
        Problem::NoTour { read_as: Some(read_as), .. } => {
            format!("No tour exists. {problem}\n{read_as}")
        }
        _ => problem.to_string(),
    }
}
