//! What it takes to make an answer file right.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::write::{replace, write_new};

/// The creation or correction of one answer file. [`Checker::with_changes`] proposes these.
///
/// [`Checker::with_changes`]: crate::Checker::with_changes
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The answer file.
    pub path: PathBuf,
    /// Its bytes now, if it exists.
    pub old: Option<Vec<u8>>,
    /// Its text with our answers.
    pub new: String,
}

/// Why an answer file that is wrong is left as it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unchangeable {
    /// It was paired by its text, so it may be some other file.
    #[error("its name does not say that it is this input's answer file: rename it to {}", .0.display())]
    Guessed(PathBuf),
    /// It holds a puzzle, so it may be an input with an unlucky name.
    #[error("it holds a puzzle: if it is an input, make its name end in .in")]
    Puzzle,
    /// It holds sentences besides the answers, which a correction would lose.
    #[error("it holds other text besides the answers: move that to another file")]
    Notes,
    /// It is a link, so a change would reach a file that may belong to another input.
    #[error("it is a link: change the file that it leads to")]
    Link,
}

impl Change {
    pub(crate) fn correction(path: &Path, new: String) -> io::Result<Self> {
        Ok(Self { path: path.into(), old: Some(fs::read(path)?), new })
    }

    /// Writes the file, whole or not at all. Applying a change twice does no harm.
    ///
    /// # Errors
    ///
    /// If the file cannot be written, or someone else has changed it since it was compared.
    pub fn apply(&self) -> io::Result<()> {
        let now = match fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            read => Some(read?),
        };
        match now {
            Some(now) if now == self.new.as_bytes() => Ok(()),
            _ if now != self.old => Err(io::Error::other("it has changed since it was compared")),
            Some(_) => replace(&self.path, self.new.as_bytes()),
            None => write_new(&self.path, self.new.as_bytes()),
        }
    }
}
