//! The real binary on a free port, and plain sockets to talk to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_knight-tour");
/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    pub process: Child,
    pub port: u16,
    /// The first line of its log.
    pub first_line: Value,
    log: Receiver<Value>,
}

impl Server {
    pub fn start(flags: &str) -> Self {
        Self::after("true", flags)
    }

    /// Runs a shell command first, in the service's own process.
    pub fn after(setup: &str, flags: &str) -> Self {
        Self::under("", setup, flags)
    }

    /// Like [`after`](Self::after), with the service started by the program `runner`.
    pub fn under(runner: &str, setup: &str, flags: &str) -> Self {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{setup} && exec {runner} \"$0\" --port=0 {flags}"), BINARY]);
        shell.env_remove("RUST_LOG").env("TOUR_TIMEOUT_MS", "600000");
        let mut process = shell.stdout(Stdio::piped()).spawn().unwrap();
        let (lines, (sender, log)) =
            (BufReader::new(process.stdout.take().unwrap()).lines(), channel());
        thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        let mut server = Self { process, port: 0, first_line: Value::Null, log };
        server.first_line = server.logged("message", "listening");
        let address = &server.first_line["address"];
        server.port = address.as_str().unwrap().rsplit(':').next().unwrap().parse().unwrap();
        server
    }

    /// With its log going where no test reads it.
    pub fn logging_to(log: impl Into<Stdio>) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let process = Command::new(BINARY)
            .env("PORT", port.to_string())
            .env_remove("RUST_LOG")
            .stdout(log)
            .spawn()
            .unwrap();
        let began = Instant::now();
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            assert!(began.elapsed() < PATIENCE, "it never listened");
            thread::sleep(Duration::from_millis(5));
        }
        Self { process, port, first_line: Value::Null, log: channel().1 }
    }

    /// Waits for a line of the log with this value.
    pub fn logged(&self, field: &str, value: &str) -> Value {
        std::iter::repeat_with(|| self.log.recv_timeout(PATIENCE).unwrap())
            .find(|line| line[field] == value)
            .unwrap()
    }

    pub fn send(&self, text: &str) -> TcpStream {
        let mut socket = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.write_all(text.as_bytes()).unwrap();
        socket
    }

    pub fn post(&self, path: &str, body: &str) -> TcpStream {
        self.send(&post_request(path, body))
    }

    /// For a thread that has only the port, and may be refused before all of its body is sent.
    #[allow(dead_code, reason = "only the benchmarks use it")]
    pub fn try_post(port: u16, path: &str, body: &str) -> std::io::Result<TcpStream> {
        let mut socket = TcpStream::connect(("127.0.0.1", port))?;
        socket.write_all(post_request(path, body).as_bytes())?;
        Ok(socket)
    }

    pub fn get(&self, path: &str) -> TcpStream {
        self.send(&format!("GET {path} HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n"))
    }

    /// Waits until the metrics have this line.
    pub fn reaches(&self, line: &str) {
        let began = Instant::now();
        while !read(self.get("/metrics")).lines().any(|found| found == line) {
            assert!(began.elapsed() < PATIENCE, "never reached {line}");
            thread::sleep(Duration::from_millis(5));
        }
    }

    pub fn signal(&self, name: &str) {
        signal(&self.process, name);
    }
}

pub fn signal(process: &Child, name: &str) {
    let kill = format!("kill -{name} {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn post_request(path: &str, body: &str) -> String {
    format!(
        "POST {path} HTTP/1.1\r\nhost: x\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    )
}

/// All that comes until the service closes the connection.
pub fn read(mut socket: TcpStream) -> String {
    let mut text = String::new();
    socket.read_to_string(&mut text).unwrap();
    text
}

#[track_caller]
pub fn expect(socket: TcpStream, status: u16) -> String {
    let reply = read(socket);
    assert!(reply.starts_with(&format!("HTTP/1.1 {status}")), "{reply:.300}");
    reply
}
