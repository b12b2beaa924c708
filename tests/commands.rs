//! The commands, as a shell runs them.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

fn start(line: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knight-tour"));
    // The service's time limit is not a command's.
    command.args(shlex::split(line).unwrap()).env("TOUR_TIMEOUT_MS", "1");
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
