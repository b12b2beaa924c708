//! The examples in the README, the docs and the specification give the replies that they show.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::Value;

use crate::client::{DEFAULT, get, post};

/// How many routes answer a question. Each test counts what it has tried, so that none can pass by skipping.
const QUESTIONS: usize = 10;

/// Whether a reply is what the docs show, where spacing is free and `…` stands for any text.
fn matches(shown: &str, reply: &str) -> bool {
    let [shown, reply] =
        [shown, reply].map(|text| format!("^{}$", text.replace(char::is_whitespace, "")));
    shown.split('…').try_fold(&*reply, |rest, part| Some(rest.split_once(part)?.1)).is_some()
}

fn pages() -> String {
    let pages = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain(["README.md".into()]);
    let pages = pages.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[cfg(unix)]
#[test]
fn every_command_prints_what_is_shown() {
    let (text, binary) = (pages(), format!("'{}'", env!("CARGO_BIN_EXE_knight-tour")));
    let examples = text
        .split("\n$ ")
        .skip(1)
        .filter_map(|example| example.split("```").next()?.split_once('\n'));
    // The README's table shows no replies, and some of its commands need the reader's own files.
    let listed = text
        .split('`')
        .filter(|code| code.starts_with("knight-tour ") && code.contains("--width"))
        .map(|line| (line, "…"));
    let commands: Vec<_> =
        examples.filter(|(line, _)| !line.starts_with("curl")).chain(listed).collect();
    let shown = text
        .lines()
        .map(str::trim_start)
        .filter(|line| line.starts_with("$ ") && !line.starts_with("$ curl"));
    assert_eq!(commands.iter().filter(|(_, shown)| *shown != "…").count(), shown.count());
    assert!(commands.len() > 8);
    for (line, shown) in commands {
        let output = std::process::Command::new("sh")
            .args(["-c", &line.replace("knight-tour", &binary)])
            .output()
            .unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(!printed.is_empty() && output.stderr.is_empty(), "{line}: {output:?}");
        assert!(matches(shown, &printed), "{line}: {output:?}");
    }
}

#[test]
fn every_curl_line_gives_the_reply_shown() {
    let text = pages();
    assert!(!text.contains("\ncurl "), "write a curl line as `$ curl …`, above its reply");
    let examples: Vec<_> = text.split("\n$ curl ").skip(1).map(str::to_owned).collect();
    assert!(examples.len() > 10 && examples.len() == text.matches("$ curl ").count());
    for example in examples {
        // The command ends with the first line that closes its quotes.
        let example = example.split("```").next().unwrap();
        let mut splits = example.match_indices('\n').map(|(at, _)| example.split_at(at));
        let (words, shown) =
            splits.find_map(|(command, shown)| Some((shlex::split(command)?, shown))).unwrap();
        let path = words[0].strip_prefix("localhost:8080").unwrap();
        let reply = match &words[1..] {
            [] => get(path),
            [flag, body] if flag == "-d" => post(path, body),
            _ => panic!("unknown flags in {words:?}"),
        };
        assert!(matches(shown, reply.text()), "{words:?}\n{}", reply.text());
    }
}

#[test]
fn each_picture_is_what_the_service_draws() {
    for (name, link) in [
        ("tour", "/tour?width=10&height=10&closed=true&symmetry=quarter_turn&show=path"),
        ("numbers", "/generate?width=7&height=7&symmetry=quarter_turn&seed=2&show=numbers"),
        (
            "order",
            "/generate?width=7&height=7&piece=wazir&kind=order&symmetry=half_turn&seed=1&show=numbers",
        ),
        ("shape", "/generate?width=8&height=8&kind=shape&symmetry=mirror_x&seed=1&show=numbers"),
    ] {
        let drawn = get(&format!("{link}&format=svg"));
        let stored = fs::read_to_string(format!("docs/{name}.svg")).unwrap();
        assert!(stored.lines().eq(drawn.text().lines()), "docs/{name}.svg is not {link}");
    }
}

/// A request's example and its reply's have the same name.
#[test]
fn the_examples_in_the_specification_are_real() {
    let specification: Value = serde_saphyr::from_str(get("/openapi.yaml").text()).unwrap();
    assert_eq!(specification["info"]["version"], env!("CARGO_PKG_VERSION"));
    let mut routes = BTreeSet::new();
    for (path, operations) in specification["paths"].as_object().unwrap() {
        let operation = &operations["post"];
        // A picture has no example.
        if operation["tags"][0] != "questions" || path == "/draw" {
            continue;
        }
        for (name, example) in
            operation["requestBody"]["content"]["application/json"]["examples"].as_object().unwrap()
        {
            let reply = DEFAULT.post(path, &example["value"]);
            let response = &operation["responses"][reply.status.to_string()];
            let response = response["$ref"]
                .as_str()
                .map_or(response, |link| specification.pointer(&link[1..]).unwrap());
            let media_type = reply.header("content-type").split(';').next().unwrap();
            let real =
                serde_json::from_slice(&reply.body).unwrap_or_else(|_| Value::from(reply.text()));
            assert_eq!(
                response["content"][media_type]["examples"][name]["value"], real,
                "{path} {name}"
            );
            routes.insert(path);
        }
    }
    assert_eq!(routes.len(), QUESTIONS - 1);
}

/// The refusal of an unknown field lists those that a route takes.
#[test]
fn the_specification_has_every_field_of_every_route() {
    fn fields(schema: &Value, specification: &Value) -> Vec<String> {
        let linked = schema["$ref"].as_str().map(|link| specification.pointer(&link[1..]).unwrap());
        let parts = linked.into_iter().chain(schema["allOf"].as_array().into_iter().flatten());
        let own = schema["properties"]
            .as_object()
            .into_iter()
            .flat_map(|properties| properties.keys().cloned());
        parts.flat_map(|part| fields(part, specification)).chain(own).collect()
    }
    let specification: Value = serde_saphyr::from_str(get("/openapi.yaml").text()).unwrap();
    let mut routes = BTreeMap::<_, BTreeSet<_>>::new();
    for (path, operations) in specification["paths"].as_object().unwrap() {
        if let Some(schema) =
            operations.pointer("/post/requestBody/content/application~1json/schema")
        {
            routes
                .entry(path.split('#').next().unwrap())
                .or_default()
                .extend(fields(schema, &specification));
        }
    }
    assert_eq!(routes.len(), QUESTIONS);
    for (route, specified) in routes {
        let problem = post(route, r#"{"?":1}"#).problem(400, "invalid_request");
        let known = problem["detail"]
            .as_str()
            .unwrap()
            .split_once("Use ")
            .unwrap()
            .1
            .trim_end_matches('.')
            .split(", ");
        let known = known
            .filter(|name| !["length", "deltas", "missed", "bound", "optimal"].contains(name))
            .map(String::from);
        assert_eq!(specified, known.collect(), "{route}");
    }
}

/// The reference fills in each parameter's example, so together they must make a request that works.
#[test]
fn the_examples_of_each_link_are_answered_in_each_format() {
    let specification: Value = serde_saphyr::from_str(get("/openapi.yaml").text()).unwrap();
    let mut routes = 0;
    for (path, operations) in specification["paths"].as_object().unwrap() {
        let Some(links) = operations["get"]["parameters"].as_array() else { continue };
        routes += 1;
        let parameters = links
            .iter()
            .map(|link| specification.pointer(&link["$ref"].as_str().unwrap()[1..]).unwrap());
        let examples = parameters.clone().filter_map(|parameter| {
            let example = parameter.get("example")?.to_string().replace('"', "").replace(' ', "+");
            Some(format!("{}={example}&", parameter["name"].as_str()?))
        });
        let link = format!("{path}?{}", String::from_iter(examples));
        assert_eq!(get(&link).status, 200, "{link}");

        let has_format = post(path, r#"{"?":1}"#).text().contains("format");
        let format = parameters.clone().find(|parameter| parameter["name"] == "format");
        assert_eq!(format.is_some(), has_format, "{path}");
        for name in
            format.into_iter().flat_map(|format| format["schema"]["enum"].as_array().unwrap())
        {
            assert_eq!(
                get(&format!("{link}format={}", name.as_str().unwrap())).status,
                200,
                "{link} {name}"
            );
        }
    }
    assert_eq!(routes, QUESTIONS);
}
