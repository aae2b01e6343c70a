//! Where one input comes from.

use std::fs::{self, File, FileType};
use std::io;
use std::path::{Path, PathBuf};

use crate::read::Reader;
use crate::{InputError, Problem, Puzzle, Solver};

/// A file or a stream that should hold one input. [`Inputs`](crate::Inputs) finds them.
#[derive(Clone, Debug)]
pub struct Source {
    pub(crate) path: PathBuf,
    pub(crate) kind: Kind,
    /// Whether it may be a note or an answer file, so that its text must show it to be an input.
    pub(crate) is_tentative: bool,
    /// How many components of the path lie below the folder that was searched.
    pub(crate) depth: u16,
}

/// What a path leads to, through any links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A regular file, or a broken link, whose fault shows when it is opened.
    File,
    Folder,
    /// A named pipe, a socket or a device, which it is not safe to open.
    Special,
    Stdin,
    /// A stream that the shell hands over by name, as for `<(command)`.
    Stream,
    /// A folder that could not be listed.
    Unlisted(io::ErrorKind),
}

impl Kind {
    /// The kind of an entry in a folder. Only a link needs its `path`, and a system call.
    pub(crate) fn of<P: AsRef<Path>>(file_type: FileType, path: impl FnOnce() -> P) -> Self {
        let target = if file_type.is_symlink() {
            fs::metadata(path()).map(|target| target.file_type())
        } else {
            Ok(file_type)
        };
        match target {
            Ok(target) if target.is_dir() => Self::Folder,
            Ok(target) if !target.is_file() => Self::Special,
            _ => Self::File,
        }
    }
}

impl Source {
    pub(crate) fn new(path: PathBuf, kind: Kind) -> Self {
        Self { path, kind, is_tentative: false, depth: 1 }
    }

    /// The path as it was given or found, and `-` for standard input.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether this is standard input or a stream like it, which has no folder for answer files.
    pub fn is_stream(&self) -> bool {
        matches!(self.kind, Kind::Stdin | Kind::Stream)
    }

    /// Reads and parses the input as `puzzle`, or else as the built-in puzzle that accepts it.
    ///
    /// # Errors
    ///
    /// The same as for [`Solver::load`], which also knows puzzles of your own.
    pub fn load(&self, puzzle: Option<&'static dyn Puzzle>) -> Result<Problem, InputError> {
        Solver { puzzle, ..Solver::default() }.load(self)
    }

    pub(crate) fn text<'r>(&self, reader: &'r mut Reader) -> Result<&'r str, InputError> {
        match self.kind {
            Kind::File | Kind::Stream => {
                let file = File::open(&self.path).map_err(InputError::Unreadable)?;
                reader.read(&file, || file.metadata().map_or(0, |metadata| metadata.len()))
            }
            Kind::Stdin => reader.read(io::stdin().lock(), || 0),
            Kind::Folder | Kind::Special => Err(InputError::NotAFile),
            Kind::Unlisted(kind) => Err(InputError::Unreadable(kind.into())),
        }
    }

    /// Whether it is a file that holds nothing but a number or two, as an answer file does.
    pub(crate) fn holds_only_answers(&self, reader: &mut Reader) -> bool {
        /// No such file is longer, so a larger one need not be read.
        const MOST_BYTES: u64 = 1024;

        self.kind == Kind::File
            && self.path.metadata().is_ok_and(|file| file.len() <= MOST_BYTES)
            && self.text(reader).is_ok_and(crate::answers::is_a_number_or_two)
    }
}
