//! The ways in which an input can be handed to a program.

use std::path::PathBuf;

/// How a program gets its input, as [`Program::discover`](crate::Program::discover) found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Delivery {
    /// The files that are replaced by the input. With none, it reads standard input or an argument.
    pub files: Vec<PathBuf>,
    /// Whether the input's file is passed as an argument.
    pub is_argument: bool,
    /// How the input's lines end.
    pub line_ends: LineEnds,
    /// Whether Python's `assert` is turned off, because the program checks for its owner's answers.
    pub skips_assertions: bool,
    /// Missing files that are given the puzzle's sample, with its text.
    pub(super) samples: Vec<(PathBuf, &'static str)>,
}

/// How the lines of a file end. Many programs work only with the kind that their owner's file has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineEnds {
    /// Whether they end with CR and LF.
    pub is_crlf: bool,
    /// Whether the last line has no ending.
    pub lacks_last: bool,
}

impl LineEnds {
    pub(super) fn of(bytes: &[u8]) -> Self {
        let lacks_last = bytes.contains(&b'\n') && !bytes.ends_with(b"\n");
        Self { is_crlf: bytes.contains(&b'\r'), lacks_last }
    }

    pub(super) fn apply(self, text: &str) -> String {
        let text = if self.lacks_last { text.trim_end_matches('\n') } else { text };
        if self.is_crlf { text.replace('\n', "\r\n") } else { text.into() }
    }
}
