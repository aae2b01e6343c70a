//! From the paths that a user gives to the inputs that they mean.

mod candidate;
mod glob;
mod order;
mod packages;
mod search;
mod walk;

use std::io;
use std::path::{Path, PathBuf};

use self::glob::Glob;
use self::search::Search;
use crate::Source;

/// Why no search could be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FindError {
    /// A path does not exist.
    #[error("cannot find {}", path.display())]
    NoSuchPath {
        /// The path as it was given.
        path: PathBuf,
        /// The system's error.
        source: io::Error,
    },
    /// The pattern is not a valid glob.
    #[error("{0}")]
    Pattern(String),
}

/// The inputs under some paths, in the order of the paths and within a folder in natural order.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    sources: Vec<Source>,
    answer_files: Vec<PathBuf>,
    left_out: usize,
    archive: Option<PathBuf>,
}

impl Inputs {
    /// Takes each file among `paths`, and searches each folder to any depth. `-` is standard input.
    ///
    /// A search takes the files that are named as inputs, such as `1.in` or `input1.txt`, those
    /// that have an answer file, and any other `*.txt` or numbered file. It leaves out hidden
    /// entries, pipes, devices, and the parts of a Kattis or Polygon package that are not its
    /// tests. It follows links, except in circles. Answer files are never inputs, even if they are
    /// among `paths`.
    ///
    /// # Errors
    ///
    /// If one of `paths` does not exist. Any other fault becomes the error of one input.
    pub fn find(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<Self, FindError> {
        Search::new(None).run(paths)
    }

    /// Like [`find`](Self::find), but a search takes the files that match `glob`, in any letter case.
    ///
    /// The glob is matched against the end of a path, so `*.dat` and `large/*.in` work at any depth.
    ///
    /// # Errors
    ///
    /// If `glob` is malformed, or one of `paths` does not exist.
    pub fn find_matching(
        paths: impl IntoIterator<Item: AsRef<Path>>,
        glob: &str,
    ) -> Result<Self, FindError> {
        Search::new(Some(Glob::new(glob)?)).run(paths)
    }

    /// The inputs.
    ///
    /// A file that is not named as an input, such as `week3.txt`, may turn out to be a note when it
    /// is read. A batch has no outcome for it, and [`Solver::load`](crate::Solver::load) gives
    /// [`NotAnInput`](crate::InputError::NotAnInput).
    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// The answer files that were named or found.
    pub fn answer_files(&self) -> &[PathBuf] {
        &self.answer_files
    }

    /// How many entries were neither sources nor answer files. A whole folder counts as one.
    pub fn left_out(&self) -> usize {
        self.left_out
    }

    /// An archive that a search left out, which may be why it found no inputs.
    pub fn archive(&self) -> Option<&Path> {
        self.archive.as_deref()
    }
}
