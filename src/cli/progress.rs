//! Shows a terminal that long work is going on.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::budget::Budget;

const CLEAR_LINE: &str = "\r\x1b[K";

pub fn showing<T>(budget: &Budget, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (began, remote, (working, ended)) = (Instant::now(), &*budget.remote, channel::<()>());
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut shown = false;
            while ended.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                let (seconds, millions) =
                    (began.elapsed().as_secs(), remote.spent.load(Relaxed) / 1_000_000);
                _ = write!(
                    io::stderr(),
                    "{CLEAR_LINE}Working: {seconds} s, {millions} million steps. Ctrl-C stops it."
                );
                shown = true;
            }
            _ = write!(io::stderr(), "{}", if shown { CLEAR_LINE } else { "" });
        });
        let _until_the_end = working;
        work()
    })
}
