//! What went wrong, and where.

use std::fmt::Display;
use std::ops::Range;

use nom::Offset;
use nom::error::{ErrorKind, FromExternalError, ParseError as _};

use crate::lines::{BYTE_ORDER_MARK, count_line_ends};

/// The most characters of the input that a message quotes.
const LONGEST_QUOTE: usize = 24;

/// What a grammar returns: the rest of the text and a value, or a [`Fault`].
pub type Parsed<'a, T> = nom::IResult<&'a str, T, Fault<'a>>;

/// Why a text was refused. Text quoted from the input is cut short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// There is nothing but blank lines.
    #[error("the file is empty")]
    Empty,
    /// Something stands where it may not.
    #[error("{found} is not {wanted}")]
    Unexpected {
        /// What is there, quoted.
        found: String,
        /// What may be there.
        wanted: &'static str,
    },
    /// The header has too few or too many words.
    #[error("the header has {}, where it needs `{names}`", counted(*.found, "value"))]
    HeaderLength {
        /// How many it has.
        found: usize,
        /// The names of those that it needs.
        names: String,
    },
    /// A word of the header is not made of digits.
    #[error("{name} is not a whole number: it is {found}")]
    NotANumber {
        /// Which word.
        name: &'static str,
        /// What is there, quoted.
        found: String,
    },
    /// A number of the header is 0, and may not be.
    #[error("{0} must be at least 1")]
    Zero(&'static str),
    /// A row is not as long as those above it.
    #[error("this row has {}, where the rows above have {wanted}", counted(*.found, "cell"))]
    Ragged {
        /// Its length.
        found: usize,
        /// Theirs.
        wanted: usize,
    },
    /// A row is not as long as the header says.
    #[error("this {name} row has {}, where the header promises {wanted}", counted(*.found, "cell"))]
    RowLength {
        /// The grid's name.
        name: &'static str,
        /// The row's length.
        found: usize,
        /// The header's number.
        wanted: usize,
    },
    /// The text ends before the last row.
    #[error(
        "the file ends after {}, where the header promises {wanted}",
        counted(*.found, &format!("{name} row"))
    )]
    MissingRows {
        /// The grid's name.
        name: &'static str,
        /// How many rows there are.
        found: usize,
        /// The header's number.
        wanted: usize,
    },
    /// A blank line splits a grid whose size no header gives.
    #[error("a blank line inside the grid: a file holds one grid, and nothing after it")]
    BlankLine,
    /// The text ends where a grammar needs more.
    #[error("the file ends too soon")]
    CutShort,
    /// Something follows the puzzle.
    #[error("text after the end of the puzzle")]
    TrailingText,
    /// The input passes a limit.
    #[error("{what} is past the limit of {limit}")]
    Limit {
        /// What is too large.
        what: &'static str,
        /// The limit, with its unit.
        limit: &'static str,
    },
    /// One of the puzzle's own rules is broken. The message is shown as it is given.
    #[error("{0}")]
    Rule(String),
}

impl Cause {
    /// The text has more than [`MAX_BYTES`](crate::limits::MAX_BYTES).
    pub const TOO_MANY_BYTES: Self = Self::Limit { what: "the input", limit: "128 MiB" };
    /// A grid has more than [`MAX_CELLS`](crate::limits::MAX_CELLS).
    pub const TOO_MANY_CELLS: Self = Self::Limit { what: "the grid", limit: "25,000,000 cells" };

    /// Blames `spot`, which must be a slice of the text being parsed, and ends the parse.
    #[cold]
    pub fn at(self, spot: &str) -> nom::Err<Fault<'_>> {
        nom::Err::Failure(Fault { spot, cause: Some(self) })
    }

    pub(crate) fn unexpected<'a>(spot: &'a str, wanted: &'static str) -> nom::Err<Fault<'a>> {
        Self::Unexpected { found: quoted(spot), wanted }.at(spot)
    }
}

/// A count with a noun whose plural ends in s, as in `1 move` and `2 moves`.
pub fn counted<T: Copy + Display + PartialEq + From<u8>>(count: T, noun: &str) -> String {
    let ending = if count == T::from(1) { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// Puts `text` in backticks, with whatever would not show as itself escaped.
pub(crate) fn quoted(text: &str) -> String {
    let mut quote = String::from('`');
    let mut chars = text.chars();
    for char in chars.by_ref().take(LONGEST_QUOTE) {
        match char {
            '"' | '\'' | '\\' => quote.push(char),
            _ => quote.extend(char.escape_debug()),
        }
    }
    quote + if chars.next().is_some() { "…`" } else { "`" }
}

/// nom's error type for these parsers. [`whole`](crate::whole) turns it into a [`ParseError`].
#[derive(Debug)]
pub struct Fault<'a> {
    spot: &'a str,
    /// `None` from nom's own parsers, which fail cheaply because failing is how they backtrack.
    cause: Option<Cause>,
}

impl Fault<'_> {
    pub(crate) fn locate(self, text: &str) -> ParseError {
        // A grammar that blames some other string gets the end of the text, not a panic.
        let is_inside = text.as_bytes().as_ptr_range().contains(&self.spot.as_ptr());
        let start = if is_inside { text.offset(self.spot) } else { text.len() };
        let cause = self.cause.unwrap_or_else(|| match self.spot {
            "" => Cause::CutShort,
            spot => Cause::Unexpected { found: quoted(spot), wanted: "expected here" },
        });
        ParseError::new(text, start..start + self.spot.len(), cause)
    }
}

impl<'a> nom::error::ParseError<&'a str> for Fault<'a> {
    fn from_error_kind(rest: &'a str, _: ErrorKind) -> Self {
        Self { spot: &rest[..rest.ceil_char_boundary(1)], cause: None }
    }

    fn append(_: &'a str, _: ErrorKind, inner: Self) -> Self {
        inner
    }
}

/// What nom's `map_res` needs. The error's own message becomes a [`Cause::Rule`].
impl<'a, E: Display> FromExternalError<&'a str, E> for Fault<'a> {
    fn from_external_error(rest: &'a str, kind: ErrorKind, error: E) -> Self {
        Self { cause: Some(Cause::Rule(error.to_string())), ..Self::from_error_kind(rest, kind) }
    }
}

/// A [`Cause`] and its place in the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct ParseError {
    cause: Cause,
    span: Range<usize>,
    line: usize,
    column: usize,
}

impl ParseError {
    /// Blames the bytes `span` of `text`, cut to fit the text and widened to whole characters.
    ///
    /// Finding the line takes time linear in the text before the span.
    pub fn new(text: &str, span: Range<usize>, cause: Cause) -> Self {
        let start = text.floor_char_boundary(span.start);
        let span = start..text.ceil_char_boundary(span.end).max(start);
        let before = text[..start].trim_start_matches(BYTE_ORDER_MARK);
        let line = 1 + count_line_ends(before);
        let line_start = memchr::memrchr2(b'\n', b'\r', before.as_bytes()).map_or(0, |end| end + 1);
        Self { cause, span, line, column: 1 + before[line_start..].chars().count() }
    }

    /// What is wrong.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The bytes at fault. Both ends lie on character boundaries, and they may be equal.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The character in that line, from 1.
    pub fn column(&self) -> usize {
        self.column
    }
}
