//! A question's fields as flags.

use std::fs::File;
use std::io::{self, Read};

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::api::{Limits, Problem, Question};
use crate::puzzle::{Invalid, Limit};
use crate::read::{Field, Fields, Kind, TOUR_FIELDS, decode};

const NOTES: &str = "A value of @FILE is read from that file, and @- from standard input.\n\
    Exit status: 0 an answer, 1 no tour or not valid, 2 an error, 3 out of time.";

pub fn command(question: &Question) -> Command {
    let name = &question.route[1..];
    let json = Arg::new("json").long("json").value_name("FILE").allow_hyphen_values(true);
    Command::new(name)
        .about(question.about)
        .after_help(format!("Example:\n  knight-tour {name} {}\n\n{NOTES}", question.example))
        .args(offered(question).map(flag))
        .arg(json.help("Read the fields from a JSON body; - is standard input"))
        // These keep the service's address out of the help.
        .args(["host", "port"].map(|name| Arg::new(name).long(name).hide(true)))
        .mut_arg("port", |port| port.value_parser(clap::value_parser!(u16)))
}

fn offered(question: &Question) -> impl Iterator<Item = &'static Field> {
    question.fields.iter().copied().flatten().filter(|field| !field.help.is_empty())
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

/// The text of a command's flags, with the files that they name.
pub struct Given {
    body: Option<String>,
    values: Vec<(&'static Field, String)>,
}

impl Given {
    pub fn load(question: &Question, flags: &ArgMatches, limits: &Limits) -> Result<Self, Problem> {
        let body = flags.get_one::<String>("json").map(|path| file(path, limits)).transpose()?;
        let mut values = Vec::new();
        for field in offered(question) {
            for text in flags.get_many::<String>(field.name).into_iter().flatten() {
                let loaded = text.strip_prefix('@').map(|path| file(path, limits)).transpose()?;
                values.push((field, loaded.unwrap_or_else(|| text.clone())));
            }
        }
        // The command that checks a tour is made to be piped into.
        let has_subject = values
            .iter()
            .any(|(field, _)| TOUR_FIELDS.contains(&field.name) || field.name == "proof");
        if question.route == "/verify" && body.is_none() && !has_subject {
            let text = offered(question).find(|field| field.name == "text");
            values.extend(text.zip(Some(file("-", limits)?)));
        }
        Ok(Self { body, values })
    }

    pub fn fields(&self, question: &Question) -> Result<Fields<'_>, Invalid> {
        let mut fields = Fields::new(question.fields);
        self.body.iter().try_for_each(|body| fields.add_body(body))?;
        for (field, text) in &self.values {
            match field.kind {
                Kind::Json => fields.add_json(field.name, text)?,
                _ => fields.add_text(field.name, text.into())?,
            }
        }
        Ok(fields)
    }
}

/// A file's text, without its last line break.
fn file(path: &str, limits: &Limits) -> Result<String, Invalid> {
    let (mut bytes, most) = (Vec::new(), limits.max_body_bytes);
    let name = if path == "-" { "standard input" } else { path };
    let mut load = |source: &mut dyn Read| {
        source.take((most as u64).saturating_add(1)).read_to_end(&mut bytes)
    };
    let read = if path == "-" {
        load(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| load(&mut file))
    };
    if read.map_err(|error| Invalid::new(error.to_string()).at(name))? > most {
        let detail =
            format!("It may be at most {most} bytes, unless --max-body-bytes allows more.");
        return Err(Invalid::past(Limit::Value, detail).at(name));
    }
    Ok(decode(&bytes).map_err(|error| error.at(name))?.trim_end_matches(['\r', '\n']).into())
}
