//! Where one input comes from.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use crate::InputError;
use crate::read::Reader;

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
