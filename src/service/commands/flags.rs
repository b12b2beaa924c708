//! A question's fields as flags.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::library::puzzle::{Invalid, Limit};
use crate::library::read::json::{Field, Kind, RawFields, TOUR_FIELDS};
use crate::service::questions::{Limits, Question, input};

const NOTES: &str = "A value of '@FILE' is read from that file, and '@-' from standard input.\n\
    Exit status: 0 an answer, 1 no tour or not valid, 2 an error, 3 out of time.";

pub fn command(question: &Question) -> Command {
    let name = &question.route[1..];
    let json = Arg::new("json").long("json").value_name("FILE").allow_hyphen_values(true);
    let output = Arg::new("output")
        .long("output")
        .value_name("FILE")
        .value_parser(clap::value_parser!(PathBuf));
    let files = Arg::new("files")
        .value_name("FILE")
        .num_args(1..)
        .value_parser(clap::value_parser!(PathBuf));
    let files =
        files.help("Files to judge, each as text; off a terminal, each gets a line of JSON");
    Command::new(name)
        .args(takes_files(question).then_some(files))
        .about(question.about)
        .after_help(format!("Example:\n  knight-tour {name} {}\n\n{NOTES}", question.example))
        .args(question.offered_fields().map(flag))
        .arg(json.help("Read the fields from a JSON body; - is standard input"))
        .arg(output.help("Write the reply to this file, byte for byte"))
        // These keep the service's address out of the help.
        .args(["host", "port"].map(|name| Arg::new(name).long(name).hide(true)))
        .mut_arg("port", |port| port.value_parser(clap::value_parser!(u16)))
}

fn flag(field: &Field) -> Arg {
    let flag = Arg::new(field.name).long(field.name.replace('_', "-")).help(field.help);
    match field.kind {
        Kind::One(value) => flag.value_name(value).allow_hyphen_values(true),
        Kind::List(value) => {
            flag.value_name(value).allow_hyphen_values(true).action(ArgAction::Append)
        }
        Kind::Switch => flag.value_name("BOOL").num_args(0..=1).default_missing_value("true"),
        Kind::Json => flag.value_name("JSON"),
    }
}

/// The fields that the flags give, with the files that they name.
pub fn fields(
    question: &Question,
    flags: &ArgMatches,
    limits: &Limits,
) -> Result<RawFields, Invalid> {
    let mut fields = RawFields::default();
    if let Some(path) = flags.get_one::<String>("json") {
        input::add_body(question, &mut fields, &file(path, limits)?)?;
    }
    for field in question.offered_fields() {
        for value in flags.get_many::<String>(field.name).into_iter().flatten() {
            let text = match value.strip_prefix('@') {
                _ if is_file_after_switch(question, field, value) => "true".into(),
                Some(path) => file(path, limits)?,
                None => value.clone(),
            };
            match field.kind {
                Kind::Json => {
                    let value = input::json(&text).map_err(|error| error.at(field.name))?;
                    fields.add_json(field, value)?;
                }
                _ => fields.add_text(field, text.into())?,
            }
        }
    }
    // The command that checks a tour is made to be piped into.
    let has_subject = TOUR_FIELDS.iter().chain(&["proof"]).any(|field| fields.has(field));
    let has_source = flags.contains_id("json") || !files(question, flags).is_empty();
    if takes_files(question) && !has_subject && !has_source {
        fields.add_text(question.field("text")?, file("-", limits)?.into())?;
    }
    Ok(fields)
}

fn takes_files(question: &Question) -> bool {
    question.route == "/verify"
}

/// A switch may be followed by its value, so in `--many out.txt` the parser gives it the file.
fn is_file_after_switch(question: &Question, field: &Field, value: &str) -> bool {
    let is_boolean = ["true", "false"].iter().any(|word| value.eq_ignore_ascii_case(word));
    takes_files(question) && field.kind == Kind::Switch && !is_boolean && !value.starts_with('@')
}

/// The files that are each to be judged as `text`.
pub fn files<'a>(question: &Question, flags: &'a ArgMatches) -> Vec<&'a Path> {
    let after_switches = question.offered_fields().filter_map(|field| {
        flags
            .get_one::<String>(field.name)
            .filter(|value| is_file_after_switch(question, field, value))
    });
    let listed = flags.try_get_many::<PathBuf>("files").ok().flatten().into_iter().flatten();
    after_switches.map(Path::new).chain(listed.map(PathBuf::as_path)).collect()
}

/// A file's text, without its last line break. `-` is standard input.
pub fn file(path: impl AsRef<Path>, limits: &Limits) -> Result<String, Invalid> {
    let path = path.as_ref();
    let is_input = path == Path::new("-");
    let name = if is_input { "standard input".into() } else { path.to_string_lossy() };
    let most = limits.max_body_bytes;
    let mut bytes = Vec::new();
    let mut load = |source: &mut dyn Read| {
        source.take((most as u64).saturating_add(1)).read_to_end(&mut bytes)
    };
    let read = if is_input {
        load(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| load(&mut file))
    };
    if read.map_err(|error| Invalid::new(error.to_string()).at(&*name))? > most {
        let detail =
            format!("It may be at most {most} bytes, unless --max-body-bytes allows more.");
        return Err(Invalid::past(Limit::Value, detail).at(name));
    }
    Ok(input::decode(&bytes).map_err(|error| error.at(name))?.trim_end_matches(['\r', '\n']).into())
}
