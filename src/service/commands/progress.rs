//! Shows a terminal that long work is going on.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::library::budget::{Budget, BudgetHandle, Progress};

const CLEAR_LINE: &str = "\r\x1b[K";

pub fn showing<T>(budget: &Budget, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let handle = budget.handle();
    // Nothing is sent: dropping the sender tells the other thread that the work has ended.
    let (working, ended) = channel();
    thread::scope(|scope| {
        scope.spawn(move || show_until(&ended, &handle));
        let _until_the_end = working;
        work()
    })
}

fn show_until(ended: &Receiver<()>, budget: &BudgetHandle) {
    let began = Instant::now();
    let mut is_shown = false;
    while ended.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
        let seconds = began.elapsed().as_secs();
        let done = match budget.progress() {
            Some(Progress::Sweep { stage, stages, bytes }) => {
                format!("the sweep is at stage {stage} of {stages}, with {} MiB", bytes >> 20)
            }
            Some(Progress::Best { percent, value }) => {
                format!("{percent}% done, and the best so far is {value}")
            }
            Some(Progress::Filling { doing }) => doing.into(),
            None => format!("{} million steps", budget.work_done() / 1_000_000),
        };
        let line = format!("Working: {seconds} s, {done}. Ctrl-C stops it.");
        _ = write!(io::stderr(), "{CLEAR_LINE}{line}");
        is_shown = true;
    }
    if is_shown {
        _ = write!(io::stderr(), "{CLEAR_LINE}");
    }
}
