//! Where one input comes from.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use gridwalk_puzzle::{Input, Puzzle};

use crate::read::Reader;
use crate::{InputError, parse};

/// A valid input, and the puzzle that it is an input of.
#[derive(Debug)]
pub struct Problem {
    /// Its kind.
    pub puzzle: &'static dyn Puzzle,
    /// The input itself.
    pub input: Box<dyn Input>,
}

/// A file or a stream that should hold one input. [`Inputs`](crate::Inputs) finds them.
#[derive(Clone, Debug)]
pub struct Source {
    pub(crate) path: PathBuf,
    pub(crate) kind: SourceKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SourceKind {
    File,
    Stdin,
    /// A stream that the shell hands over by name, as for `<(command)`.
    Stream,
    /// Something that it is not safe to open.
    Special,
    /// A folder that could not be listed.
    Unlisted(io::ErrorKind),
}

impl Source {
    /// The path as it was given or found, and `-` for standard input.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether this is standard input or a stream like it, which has no folder for answer files.
    pub fn is_stream(&self) -> bool {
        matches!(self.kind, SourceKind::Stdin | SourceKind::Stream)
    }

    /// Reads and [parses](parse) the input, in time and memory linear in its size.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is not a valid input, or passes a limit.
    pub fn load(&self, puzzle: Option<&'static dyn Puzzle>) -> Result<Problem, InputError> {
        self.load_with(&mut Reader::new(), puzzle)
    }

    pub(crate) fn load_with(
        &self,
        reader: &mut Reader,
        puzzle: Option<&'static dyn Puzzle>,
    ) -> Result<Problem, InputError> {
        let text = self.text(reader)?;
        parse(text, puzzle).map_err(|error| InputError::invalid(text, error))
    }

    pub(crate) fn text<'r>(&self, reader: &'r mut Reader) -> Result<&'r str, InputError> {
        match self.kind {
            SourceKind::File | SourceKind::Stream => {
                let file = File::open(&self.path).map_err(InputError::Unreadable)?;
                reader.read(&file, || file.metadata().map_or(0, |metadata| metadata.len()))
            }
            SourceKind::Stdin => reader.read(io::stdin().lock(), || 0),
            SourceKind::Special => Err(InputError::NotAFile),
            SourceKind::Unlisted(kind) => Err(InputError::Unreadable(kind.into())),
        }
    }
}
