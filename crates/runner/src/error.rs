//! Why one input has no result.

use std::io;
use std::ops::Range;
use std::path::PathBuf;

use gridwalk_parse::{Cause, ParseError};
use gridwalk_puzzle::{NoSuchPart, Panicked};

/// The most characters that an [`Excerpt`] keeps of each of its three parts.
const LONGEST_PART: usize = 40;

/// Why one input could not be solved, checked or saved.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// The file or folder cannot be opened or read.
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    /// It is a named pipe, a socket or a device, so reading it could hang the batch.
    #[error("not a regular file: to read a pipe, redirect it to standard input")]
    NotAFile,
    /// It has more than [`MAX_BYTES`](gridwalk_parse::limits::MAX_BYTES).
    #[error("{}", Cause::TOO_MANY_BYTES)]
    TooLarge,
    /// It is a compressed file in this format.
    #[error("this is a {0} archive: unpack it first")]
    Archive(&'static str),
    /// A search found it, but it holds notes or just a number or two. A batch leaves such a file out.
    #[error("not an input: its name does not say that it is one, and nor does its text")]
    NotAnInput,
    /// Its text is not a valid input.
    #[error("{}", .0.error)]
    Invalid(Box<Invalid>),
    /// Its puzzle does not have the part that was asked for.
    #[error(transparent)]
    NoSuchPart(#[from] NoSuchPart),
    /// Its puzzle's code has a bug.
    #[error("the puzzle's code {0}")]
    Panicked(#[from] Panicked),
    /// One of its answer files cannot be read.
    #[error("answer file {}: {error}", path.display())]
    AnswerFile {
        /// The answer file.
        path: PathBuf,
        /// What is wrong with it.
        error: Box<Self>,
    },
    /// Another input has the same answer file, so the answers could be those of either.
    #[error(
        "ambiguous: it shares the answer file {} with {}; rename one of the inputs",
        answer_file.display(),
        other.display()
    )]
    SharedAnswerFile {
        /// The answer file.
        answer_file: PathBuf,
        /// The other input.
        other: PathBuf,
    },
    /// In a strict check: it breaks a constraint of the original problem.
    #[error("outside the official constraints: {0}")]
    Unofficial(String),
    /// In a strict check: an earlier input has the same text.
    #[error("identical to {}", original.display())]
    Duplicate {
        /// The earlier input.
        original: PathBuf,
    },
    /// In a strict check: it is an answer file without an input.
    #[error("this answer file belongs to no input")]
    Orphan,
}

impl InputError {
    /// Keeps what is needed to show `error`, so that `text` can be dropped.
    #[cold]
    pub(crate) fn invalid(text: &str, mut error: ParseError) -> Self {
        let excerpt = Excerpt::of(text, error.span());
        if excerpt.spot.contains('\0') {
            let cause = "a zero byte: the file is binary, or UTF-16 without a byte-order mark";
            error = ParseError::new(text, error.span(), Cause::Rule(cause.into()));
        }
        Self::Invalid(Box::new(Invalid { error, excerpt }))
    }
}

/// An error in a text, with the part of the text that shows it.
#[derive(Clone, Debug)]
pub struct Invalid {
    /// The cause, the line and the column.
    pub error: ParseError,
    /// The line, or as much of it as is worth showing.
    pub excerpt: Excerpt,
}

/// One line of a text, split around an error. A long part is cut, and `…` marks the cut.
///
/// The text is as the file has it, control characters included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The text before the error.
    pub before: String,
    /// The text that is wrong. It is empty where something is missing.
    pub spot: String,
    /// The text after it.
    pub after: String,
}

impl Excerpt {
    fn of(text: &str, span: Range<usize>) -> Self {
        let before = clip(text[..span.start].chars().rev()).chars().rev().collect();
        let spot = clip(text[span.clone()].chars());
        let is_whole = spot == text[span.clone()];
        let after = if is_whole { clip(text[span.end..].chars()) } else { String::new() };
        Self { before, spot, after }
    }
}

/// The first few of `chars`, up to the end of the line.
fn clip(chars: impl Iterator<Item = char>) -> String {
    let line = chars.take_while(|char| !matches!(char, '\n' | '\r'));
    let kept = line.take(LONGEST_PART + 1).enumerate();
    kept.map(|(index, char)| if index < LONGEST_PART { char } else { '…' }).collect()
}
