//! The ways in which an input can be handed to a program.

use std::path::PathBuf;

use memchr::memchr_iter;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// How a program gets its input, as [`Program::discover`](crate::Program::discover) found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Delivery {
    /// The files that are replaced by the input. With none, it reads standard input or an argument.
    pub files: Vec<PathBuf>,
    /// Whether the input's file is passed as an argument.
    pub is_argument: bool,
    /// How the input is saved.
    pub form: FileForm,
    /// Whether Python's `assert` is turned off, because the program checks for its owner's answers.
    pub skips_assertions: bool,
    /// Missing files that are given the puzzle's sample, with its text.
    pub(super) samples: Vec<(PathBuf, &'static str)>,
}

/// How a file is saved. Many programs work only with the form that their owner's file has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileForm {
    /// Whether it starts with a byte-order mark.
    pub has_mark: bool,
    /// Whether its lines end with CR and LF.
    pub is_crlf: bool,
    /// How many line ends follow its last line of text. Usually there is one.
    pub final_line_ends: usize,
}

impl Default for FileForm {
    fn default() -> Self {
        Self { has_mark: false, is_crlf: false, final_line_ends: 1 }
    }
}

impl FileForm {
    pub(super) fn of(bytes: &[u8]) -> Self {
        let (text, tail) = bytes.split_at(bytes.trim_ascii_end().len());
        let line_ends = memchr_iter(b'\n', tail).count();
        Self {
            has_mark: bytes.starts_with(BYTE_ORDER_MARK.as_bytes()),
            is_crlf: bytes.contains(&b'\r'),
            // A file of one line or none is no input, and so shows nothing.
            final_line_ends: if text.contains(&b'\n') { line_ends } else { 1 },
        }
    }

    pub(super) fn apply(self, text: &str) -> String {
        let mark = if self.has_mark { BYTE_ORDER_MARK } else { "" };
        let text = [mark, text.trim_end_matches('\n'), &"\n".repeat(self.final_line_ends)].concat();
        if self.is_crlf { text.replace('\n', "\r\n") } else { text }
    }
}
