//! The examples in the README, the docs and the specification give the replies that they show.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::client::{DEFAULT, get, post};

/// How many routes answer a question. Each test counts what it has tried, so that none can pass by skipping.
const QUESTIONS: usize = 11;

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
        let output = Command::new("sh")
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
        ("best", "/best?width=8&height=8&closed=true&fewest=turns&show=path"),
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
    let layout = include_str!("router/knight.txt");
    let request = json!({ "layout": layout, "piece": "wazir", "closed": true, "format": "svg", "show": ["line"] });
    assert!(include_str!("../docs/line.svg").lines().eq(post("/longest", request).text().lines()));
}

/// A request's example and its reply's have the same name.
#[test]
fn the_examples_in_the_specification_are_real() {
    let specification = get("/openapi.json").ok();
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

/// The fields of a route, as the help of its command lists them.
fn flags(route: &str) -> BTreeSet<String> {
    let help = Command::new(env!("CARGO_BIN_EXE_knight-tour")).args([&route[1..], "-h"]).output();
    let help = String::from_utf8(help.unwrap().stdout).unwrap();
    let lines = help.lines().take_while(|line| !line.trim().starts_with("--json"));
    let names = lines.filter_map(|line| line.strip_prefix("      --")?.split(' ').next());
    names.map(|name| name.replace('-', "_")).collect()
}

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
    let specification = get("/openapi.json").ok();
    let mut routes = BTreeMap::new();
    for (path, operations) in specification["paths"].as_object().unwrap() {
        if let Some(schema) =
            operations.pointer("/post/requestBody/content/application~1json/schema")
        {
            routes.insert(path, BTreeSet::from_iter(fields(schema, &specification)));
        }
    }
    assert_eq!(routes.len(), QUESTIONS);
    for (route, specified) in routes {
        assert_eq!(specified, flags(route), "{route}");
    }
}

/// The reference fills in each parameter's example, so together they must make a request that works.
#[test]
fn the_examples_of_each_link_are_answered_in_each_format() {
    let specification = get("/openapi.json").ok();
    let mut routes = 0;
    for (path, operations) in specification["paths"].as_object().unwrap() {
        let Some(links) = operations["get"]["parameters"].as_array() else { continue };
        routes += 1;
        let linked =
            |link: &Value| specification.pointer(&link["$ref"].as_str().unwrap()[1..]).unwrap();
        let parameters = links.iter().map(linked);
        let examples = parameters.clone().filter_map(|parameter| {
            let example = parameter.get("example")?.to_string().replace('"', "").replace(' ', "+");
            Some(format!("{}={example}&", parameter["name"].as_str()?))
        });
        let link = format!("{path}?{}", String::from_iter(examples));
        assert_eq!(get(&link).status, 200, "{link}");

        let has_format = flags(path).contains("format");
        let format = parameters.clone().find(|parameter| parameter["name"] == "format");
        assert_eq!(format.is_some(), has_format, "{path}");
        for name in format
            .into_iter()
            .flat_map(|format| linked(&format["schema"])["enum"].as_array().unwrap())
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

#[test]
fn a_generated_client_can_call_every_path_and_read_any_reply() {
    let specification = get("/openapi.json").ok();
    assert_eq!(
        specification,
        serde_saphyr::from_str::<Value>(get("/openapi.yaml").text()).unwrap()
    );
    for path in specification["paths"].as_object().unwrap().keys() {
        assert_ne!(get(&path.replace('#', "%23")).status, 404, "{path}");
    }
    let at =
        |pointer: &str| specification.pointer(&format!("/components/schemas/{pointer}")).unwrap();
    assert_eq!(at("Board/items/items/format"), "int64");
    for open in
        ["Explained/properties/code", "NoTour/allOf/1/properties/reason", "Fault/properties/code"]
    {
        assert!(at(open)["type"] == "string" && at(open)["enum"].is_null(), "{open}");
    }
    assert!(at("Layout/anyOf").is_array() && at("Piece/anyOf").is_array());
}

#[test]
fn nothing_is_published_beyond_the_machine_by_default() {
    let compose = fs::read_to_string("deploy/compose.yaml").unwrap();
    let text = pages() + &compose;
    assert_eq!(text.matches("8080:8080").count(), 2);
    assert_eq!(text.matches("127.0.0.1:8080:8080").count(), 2);
    assert!(
        fs::read_to_string("deploy/nginx.conf")
            .unwrap()
            .contains("location = /metrics { return 404; }")
    );
}
