//! Where a command's reply goes, and its complaints.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;

use crate::library::read::text::is_unprintable;

/// Standard output, or a file.
pub struct Destination {
    path: Option<PathBuf>,
    /// The file is made at the first write, so that an error leaves an older file as it was.
    file: Option<File>,
}

impl Destination {
    /// `-` is standard output.
    pub fn new(path: Option<&PathBuf>) -> Self {
        Self { path: path.filter(|path| *path != "-").cloned(), file: None }
    }

    pub fn is_terminal(&self) -> bool {
        self.path.is_none() && io::stdout().is_terminal()
    }

    /// Writes chunks, and returns any error as a message. A reader who has left is no error.
    pub fn write(&mut self, chunks: impl IntoIterator<Item = Vec<u8>>) -> Result<(), String> {
        match (self.try_write(chunks), &self.path) {
            (Ok(()), _) => Ok(()),
            (Err(error), Some(path)) => {
                Err(format!("{}: {error}", printable(&path.to_string_lossy())))
            }
            (Err(error), None) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            (Err(error), None) => Err(error.to_string()),
        }
    }

    fn try_write(&mut self, chunks: impl IntoIterator<Item = Vec<u8>>) -> io::Result<()> {
        let sink: &mut dyn Write = match (&mut self.file, &self.path) {
            (Some(file), _) => file,
            (file, Some(path)) => file.insert(File::create(path)?),
            (None, None) => &mut io::stdout().lock(),
        };
        chunks.into_iter().try_for_each(|chunk| sink.write_all(&chunk))?;
        sink.flush()
    }
}

/// Tells standard error, and returns the exit status.
pub fn complain(error: impl Display, status: u8) -> u8 {
    _ = writeln!(io::stderr(), "knight-tour: {error}");
    status
}

/// Replaces any characters in a file's name that could steer the terminal.
pub fn printable(name: &str) -> String {
    name.replace(is_unprintable, "\u{fffd}")
}
