//! The commands, as a shell runs them.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

fn start(line: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knight-tour"));
    // The service's time limit is not a command's.
    command.args(shlex::split(line).unwrap()).env("TOUR_TIMEOUT_MS", "1");
    // Nor are its other variables, which may be set for something else.
    command.env("PORT", "tcp://database:80").env("TOUR_WORKERS", "0");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn run(line: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = start(line);
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

#[test]
fn flags_files_and_bodies_mean_the_same() {
    let utf16: Vec<_> =
        "\u{feff}1..\r\n.#.\r\n...\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (line, input) in [
        ("tour --width 3 --height 3 --blocked b2 --start 0,0 --closed --format text", &b""[..]),
        (
            r#"tour --layout '...
            .#.
            ...' --clues '[{"x":0,"y":0,"step":1}]' --format text"#,
            b"",
        ),
        ("tour --layout @- --format text", &utf16),
        ("tour --json - --format text", br#"{"layout":["1..",".#.","..."]}"#),
    ] {
        assert_eq!(run(line, input), (0, "1 4 7\n6 # 2\n3 8 5\n".into(), String::new()), "{line}");
    }
}

#[test]
fn the_exit_status_tells_the_outcome() {
    for (line, status, out, error) in [
        ("count --width 6 --height 6", 0, "6637920", ""),
        ("tour --width 4 --height 4", 1, r#""code":"no_tour""#, ""),
        ("verify --width 5 --height 5 --moves a1 --moves b3", 1, "incomplete", ""),
        ("tour --width 0 --height 5", 2, "", "width"),
        ("tour --widht 5", 2, "", "--width"),
        ("tour --layout @nothing.txt", 2, "", "nothing.txt"),
        ("tour --width 9 --height 9 --max-reply-squares 80", 2, "", "80 squares"),
        ("count --width 6 --height 7 --timeout-ms 1", 3, "", "time limit"),
        ("--timeout-ms 1 count --width 6 --height 7", 3, "", "time limit"),
        ("tour --layout '@no\x1b[2Jfile'", 2, "", "no\u{fffd}[2Jfile"),
        ("tour --width 5 --height 5 --output no/such/folder", 2, "", "no/such/folder"),
    ] {
        let ran = run(line, "");
        assert!(ran.0 == status && ran.1.contains(out) && ran.2.contains(error), "{line}: {ran:?}");
        assert_eq!((ran.1.is_empty(), ran.2.is_empty()), (out.is_empty(), error.is_empty()));
    }
}

#[test]
fn each_help_has_an_example_that_is_answered() {
    let help = run("--help", "").1;
    let listed = help.split("Commands:\n").nth(1).unwrap().lines();
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    let names: Vec<_> = names.take_while(|&name| name != "health").collect();
    assert!(names.len() >= 5);
    for name in names {
        let help = run(&format!("{name} --help"), "").1;
        let example =
            help.split("Example:\n  knight-tour ").nth(1).unwrap().lines().next().unwrap();
        let (status, out, error) = run(example, "");
        assert!(status < 2 && !out.is_empty() && error.is_empty(), "{example}: {error}");
    }
}

#[test]
fn verify_reads_what_is_piped_in() {
    let (status, out, _) = run("verify", "Found:\n1 4 7 10\n12 9 2 5\n3 6 11 8\n");
    assert!(status == 0 && out.starts_with(r#"{"valid":true"#), "{out}");
}

#[test]
fn a_closed_pipe_ends_it_in_silence() {
    let mut child = start("tour --width 2000 --height 2000");
    child.stdout.take().unwrap().read_exact(&mut [0; 9]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

/// A folder with a right tour, a wrong one, and none.
fn class(name: &str) -> String {
    let folder = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::create_dir_all(&folder).unwrap();
    for (file, text) in [
        ("right", "Size: 4 3\n1 4 7 10\n12 9 2 5\n3 6 11 8\n"),
        ("wrong", "a3 c2 a1 b2\n"),
        ("none", "It crashed.\n"),
    ] {
        std::fs::write(format!("{folder}/{file}"), text).unwrap();
    }
    folder
}

#[test]
fn each_file_gets_a_line_and_the_worst_status_counts() {
    let folder = class("lines");
    let judge = |names: &[&str]| {
        let files: String = names.iter().map(|name| format!(" '{folder}/{name}'")).collect();
        run(&format!("verify --width 4 --height 3{files}"), "")
    };
    assert_eq!([judge(&["right"]).0, judge(&["wrong", "right"]).0], [0, 1]);
    assert!(run(&format!("verify --many '{folder}/right'"), "").1.contains(r#""tours":1"#));
    let names = ["right", "none", "absent", "wrong"];
    let (status, out, error) = judge(&names);
    assert_eq!((status, &*error), (2, ""));
    let lines: Vec<serde_json::Value> =
        out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let outcomes = lines.iter().map(|line| line.get("valid").unwrap_or(&line["code"]).to_string());
    assert!(
        outcomes.eq(["true", r#""invalid_request""#, r#""invalid_request""#, "false"]),
        "{out}"
    );
    assert!(lines.iter().zip(names).all(|(line, name)| line["file"] == format!("{folder}/{name}")));
}

/// What a terminal is shown.
#[cfg(unix)]
fn on_terminal(line: &str) -> String {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut screen = std::fs::File::from(terminal.slave);
    let mut command = Command::new(env!("CARGO_BIN_EXE_knight-tour"));
    command.args(shlex::split(line).unwrap()).stdout(screen.try_clone().unwrap()).status().unwrap();
    // Another test's child may hold the terminal open, so a mark ends the reading.
    screen.write_all(b"\0").unwrap();
    let mut shown = Vec::new();
    BufReader::new(std::fs::File::from(terminal.master)).read_until(0, &mut shown).unwrap();
    String::from_utf8(shown).unwrap().replace(['\r', '\0'], "")
}

/// The first line of progress that a long command shows on a terminal.
#[cfg(unix)]
fn progress(arguments: &[&str]) -> String {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_knight-tour"))
        .args(arguments)
        .stderr(terminal.slave)
        .spawn()
        .unwrap();
    let mut shown = Vec::new();
    BufReader::new(std::fs::File::from(terminal.master)).read_until(b'.', &mut shown).unwrap();
    command.kill().unwrap();
    command.wait().unwrap();
    String::from_utf8(shown).unwrap()
}

#[cfg(unix)]
#[test]
fn a_long_count_shows_a_terminal_how_far_it_has_come() {
    let shown = progress(&["count", "--width=6", "--height=400"]);
    assert!(shown.contains("the sweep is at stage ") && shown.ends_with(" MiB."), "{shown}");
}

#[cfg(unix)]
#[test]
fn a_terminal_is_told_the_verdict_and_what_was_read() {
    let folder = class("terminal");
    assert_eq!(
        on_terminal(&format!("verify '{folder}/right' '{folder}/wrong'")).replace(&folder, ""),
        "/right: Right: this is an open tour of the 4×3 board.\n\
         Read lines 2 to 4 as a grid of steps from 1, and skipped line 1.\n\n\
         /wrong: Wrong, on the 3×3 board. Step 4, b2, is not one move from a1.\n\
         Read line 1 as names in chess.\n\n\
         3 |   1   .   .\n2 |   . [4]   2\n1 |   3   .   .\n      a   b   c\n\n"
    );
    let many =
        on_terminal("verify --many --text 'a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2\na3 c2 a1 b3'");
    assert!(many.starts_with(
        "There are 2 tours, 2 of them different. The first wrong one is number 2.\nWrong"
    ));
    let refuted = on_terminal("tour --layout '1..\n...\n..#'");
    assert!(refuted.ends_with("The layout was read as 3×3, with 1 blocked and 1 numbered.\n"));
}

#[cfg(unix)]
#[test]
fn a_terminal_is_shown_the_search_for_the_best_tour_and_its_measures() {
    let shown = progress(&["best", "--width=12", "--height=12", "--fewest=turns", "--effort=1000"]);
    assert!(shown.contains("% done, and the best so far is "), "{shown}");
    let found = on_terminal("best --width 3 --height 2 --piece wazir --fewest turns");
    assert!(found.ends_with("Turns: 2. Crossings: 0. Angles: 0 acute, 2 right, 2 obtuse.\nIt is proved that no tour is better.\n"), "{found}");
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_every_start_as_a_board() {
    assert_eq!(
        on_terminal("trace --width 4 --height 3 --algorithm warnsdorff"),
        "3 | 12  .  . 12\n2 | 12  .  . 12\n1 | 12  .  . 12\n     a  b  c  d\n\n\
         It found a tour from 6 of the 6 starts that have one.\n\
         A number is its placements, and . is a start with no tour.\n"
    );
}

#[test]
fn output_gets_the_reply_and_a_problem_leaves_it_alone() {
    let path = format!("{}/picture.png", env!("CARGO_TARGET_TMPDIR"));
    let line = "tour --width 5 --height 5 --format png --pixels 64";
    let piped = start(line).wait_with_output().unwrap().stdout;
    assert_eq!(run(&format!("{line} --output '{path}'"), ""), (0, String::new(), String::new()));
    assert_eq!(run(&format!("tour --width 0 --output '{path}'"), "").0, 2);
    let (status, out, _) =
        run(&format!("tour --width 4 --height 4 --format png --output '{path}'"), "");
    assert!(status == 1 && out.contains("no_tour"));
    assert!(piped.starts_with(b"\x89PNG") && std::fs::read(path).unwrap() == piped);
}
