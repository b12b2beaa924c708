//! Broken logs, idle and slow clients, and the environment.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::server::{BINARY, Server, expect, read};

/// Asks for `/health`, and leaves the connection open.
fn ask(socket: &mut BufReader<TcpStream>) {
    socket.get_mut().write_all(b"GET /health HTTP/1.1\r\nhost: x\r\n\r\n").unwrap();
    assert!(socket.lines().any(|line| line.unwrap().contains(r#""status":"ok""#)));
}

#[test]
fn a_log_that_cannot_be_written_only_loses_lines() {
    let full_disk = std::fs::File::create("/dev/full").ok().filter(|_| cfg!(target_os = "linux"));
    for log in full_disk.map(Stdio::from).into_iter().chain([Stdio::piped()]) {
        let mut server = Server::logging_to(log);
        let mut socket = BufReader::new(server.send(""));
        (0..10_000).for_each(|_| ask(&mut socket));
        let metrics = read(server.get("/metrics"));
        let lost = metrics.lines().find_map(|line| line.strip_prefix("tour_log_lines_lost_total "));
        assert_ne!(lost.unwrap(), "0");
        server.signal("TERM");
        assert!(server.process.wait().unwrap().success());
    }
}

#[test]
fn an_idle_connection_outlasts_the_client_timeout_but_half_a_request_does_not() {
    let server = Server::start("--client-timeout-ms=300");
    let mut socket = BufReader::new(server.send(""));
    ask(&mut socket);
    sleep(Duration::from_secs(1));
    ask(&mut socket);
    socket.get_mut().write_all(b"GET /hea").unwrap();
    assert_eq!(read(socket.into_inner()), "");
}

#[test]
fn idle_connections_make_room() {
    let server = Server::start("--max-connections=2");
    let mut idle = [(); 2].map(|()| BufReader::new(server.send("")));
    idle.iter_mut().for_each(ask);
    expect(server.get("/health"), 200);
}

#[cfg(target_os = "linux")]
#[test]
fn a_slow_but_steady_reader_gets_the_whole_reply() {
    let server = Server::start("--client-timeout-ms=1500");
    let mut socket = server.post("/tour", r#"{"width":1000,"height":1000}"#);
    for _ in 0..30 {
        socket.read_exact(&mut [0; 30_000]).unwrap();
        sleep(Duration::from_millis(100));
    }
    assert!(read(socket).ends_with("}\n\r\n0\r\n\r\n"));
}

#[test]
fn an_empty_variable_is_not_set() {
    let server = Server::after(
        "export TOUR_TIMEOUT_MS= TOUR_WORKERS= TOUR_MAX_COUNT_MIB= TOUR_CORS_ORIGIN=",
        "",
    );
    expect(server.get("/tour?width=5&height=5"), 200);
}

#[test]
fn an_invalid_traceparent_is_ignored() {
    let (server, trace, parent) = (Server::start(""), "ab".repeat(16), "cd".repeat(8));
    for header in [
        format!("00-{trace}"),
        format!("ff-{trace}-{parent}-01"),
        format!("00-{}-{parent}-01", "0".repeat(32)),
    ] {
        expect(
            server.send(&format!(
                "GET /health HTTP/1.1\r\nhost: x\r\nconnection: close\r\ntraceparent: {header}\r\n\r\n"
            )),
            200,
        );
        assert!(server.logged("route", "/health")["trace_id"].is_null(), "{header}");
    }
}

#[test]
fn a_slow_upload_that_is_too_large_still_gets_the_reason() {
    let server = Server::start("--max-body-bytes=1000");
    let mut socket = server.send("POST /tour HTTP/1.1\r\nhost: x\r\ncontent-length: 4000\r\n\r\n");
    for _ in 0..4 {
        sleep(Duration::from_millis(250));
        socket.write_all(&[b' '; 1000]).unwrap();
    }
    assert!(expect(socket, 413).contains("connection: close"));
}

#[test]
fn a_second_interrupt_ends_the_drain() {
    let mut server = Server::start("--drain-ms=600000");
    let _endless = server.post("/trace", crate::ENDLESS);
    server.reaches("tour_busy_workers 1");
    server.signal("INT");
    server.logged("message", "draining");
    server.signal("INT");
    server.logged("message", "interrupted with requests in flight");
    assert!(server.process.wait().unwrap().success());
}

/// The first line that the service logs on a terminal, and all that it says on standard error.
fn first_words(variables: &[(&str, &str)]) -> (String, String) {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut command = Command::new(BINARY);
    command
        .arg("--port=0")
        .env_remove("NO_COLOR")
        .env_remove("RUST_LOG")
        .envs(variables.iter().copied());
    let mut service = command.stdout(terminal.slave).stderr(Stdio::piped()).spawn().unwrap();
    let (sender, lines) = std::sync::mpsc::channel();
    let screen = BufReader::new(std::fs::File::from(terminal.master));
    std::thread::spawn(move || sender.send(screen.lines().next()));
    let logged = lines.recv_timeout(Duration::from_secs(60));
    service.kill().unwrap();
    let complaints = service.wait_with_output().unwrap().stderr;
    (logged.unwrap().unwrap().unwrap(), String::from_utf8(complaints).unwrap())
}

#[test]
fn the_log_has_no_colour_if_it_is_asked_not_to() {
    assert!(first_words(&[]).0.contains('\x1b'));
    assert!(!first_words(&[("NO_COLOR", "1")]).0.contains('\x1b'));
}

#[test]
fn a_misspelt_log_level_is_named_and_silences_nothing() {
    let (logged, complaints) = first_words(&[("RUST_LOG", "warning")]);
    assert!(logged.contains("listening") && complaints.contains(r#""warning" in RUST_LOG"#));
    assert_eq!(first_words(&[("RUST_LOG", "INFO,knight_tour::service::routes=info")]).1, "");
}
