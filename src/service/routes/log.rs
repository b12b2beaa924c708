//! The log. A thread of its own writes it, so that a full disk or an unread pipe only loses lines.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{env, thread};

use prometheus_client::metrics::counter::Counter;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::fmt;
use tracing_subscriber::prelude::*;

use super::config::LogFormat;

/// The most log lines that may wait to be written, which is about 2 MiB.
const WAITING_LINES: usize = 8192;

pub static LOST_LINES: LazyLock<Counter> = LazyLock::new(Counter::default);

pub struct Log {
    lines: SyncSender<Vec<u8>>,
    sent: Counter,
    done: Counter,
}

pub fn start(format: Option<LogFormat>) -> Arc<Log> {
    let (lines, waiting) = sync_channel(WAITING_LINES);
    let log = Arc::new(Log { lines, sent: Counter::default(), done: Counter::default() });
    let done = log.done.clone();
    thread::spawn(move || write_all(&waiting, &done));

    let terminal = io::stdout().is_terminal();
    let has_colour = terminal && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let lines = fmt::layer().with_target(false).with_writer(log.clone()).log_internal_errors(false);
    let filtered = tracing_subscriber::registry().with(filter());
    match format.unwrap_or(if terminal { LogFormat::Text } else { LogFormat::Json }) {
        LogFormat::Text => filtered.with(lines.with_ansi(has_colour)).init(),
        LogFormat::Json => filtered.with(lines.json().flatten_event(true)).init(),
    }
    std::panic::set_hook(Box::new(|panic| tracing::error!(panic = panic.to_string(), "panic")));
    log
}

/// Builds the log filter from `RUST_LOG`, a list of levels and of `module=level`.
///
/// A bare word that is no level would be read as the only module to log, so a slip such as `warning` would
/// silence everything. It is ignored, unless it names this crate.
fn filter() -> Targets {
    let is_understood = |directive: &&str| {
        let is_meant = directive.contains('=')
            || directive.parse::<LevelFilter>().is_ok()
            || directive.starts_with("knight_tour");
        is_meant && directive.parse::<Targets>().is_ok()
    };
    let directives = env::var("RUST_LOG").unwrap_or_default();
    let directives = directives.split(',').map(str::trim).filter(|directive| !directive.is_empty());
    let (kept, slips): (Vec<_>, Vec<_>) = directives.partition(is_understood);
    for slip in slips {
        _ = writeln!(
            io::stderr(),
            "knight-tour: ignoring {slip:?} in RUST_LOG. The levels are off, error, warn, info, debug and trace."
        );
    }
    let directives = if kept.is_empty() { "info".into() } else { kept.join(",") };
    directives.parse().expect("each directive was parsed by itself")
}

fn write_all(waiting: &Receiver<Vec<u8>>, done: &Counter) {
    while let Ok(first) = waiting.recv() {
        let lines: Vec<_> = [first].into_iter().chain(waiting.try_iter().take(255)).collect();
        if io::stdout().write_all(&lines.concat()).is_err() {
            LOST_LINES.inc_by(lines.len() as u64);
        }
        done.inc_by(lines.len() as u64);
    }
}

impl Log {
    /// Waits up to one second for the queued lines to be written.
    pub fn finish(&self) {
        let began = Instant::now();
        while self.done.get() < self.sent.get() && began.elapsed() < Duration::from_secs(1) {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// The subscriber writes each line in one call.
impl Write for &Log {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        match self.lines.try_send(line.into()) {
            Ok(()) => self.sent.inc(),
            Err(_) => LOST_LINES.inc(),
        };
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
