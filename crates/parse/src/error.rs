//! Errors: as nom passes them between parsers, and as users get them, with a line and a column.

use std::cmp::Reverse;
use std::fmt::Display;
use std::ops::Range;

use nom::error::{ContextError, ErrorKind, FromExternalError, ParseError as _};
use nom::{Offset, Parser};

use crate::Cause;
use crate::lines::{BYTE_ORDER_MARK, count_line_ends};

/// What a parser returns: the rest of the text and a value, or a [`Fault`].
pub type Parsed<'a, T> = nom::IResult<&'a str, T, Fault<'a>>;

/// nom's error type for these parsers. [`whole`](crate::whole) turns it into a [`ParseError`].
///
/// When every branch of an `alt` fails, it keeps the error of the branch that got furthest.
#[derive(Debug)]
pub struct Fault<'a> {
    pub(crate) spot: &'a str,
    /// nom's own parsers give no cause, so that backtracking over them allocates nothing.
    cause: Option<Box<Cause>>,
    /// Whether it comes from a grid whose spaces are cells, which must keep its indentation.
    pub(crate) counts_spaces: bool,
}

impl<'a> Fault<'a> {
    pub(crate) fn new(spot: &'a str, cause: Cause) -> Self {
        Self { spot, cause: Some(Box::new(cause)), counts_spaces: false }
    }

    pub(crate) fn locate(self, text: &str) -> ParseError {
        // A spot in some other string is reported at the end of the text, instead of panicking.
        let is_inside = text.as_bytes().as_ptr_range().contains(&self.spot.as_ptr());
        let start = if is_inside { text.offset(self.spot) } else { text.len() };
        let cause = match self.cause {
            Some(cause) => *cause,
            None if self.spot.is_empty() => Cause::CutShort,
            None => Cause::unexpected(self.spot, "expected here"),
        };
        ParseError::new(text, start..start + self.spot.len(), cause)
    }
}

impl<'a> nom::error::ParseError<&'a str> for Fault<'a> {
    #[inline]
    fn from_error_kind(rest: &'a str, _: ErrorKind) -> Self {
        Self { spot: &rest[..rest.ceil_char_boundary(1)], cause: None, counts_spaces: false }
    }

    fn append(_: &'a str, _: ErrorKind, inner: Self) -> Self {
        inner
    }

    fn or(self, other: Self) -> Self {
        // Of two errors at one place, the more specific has a cause and marks less of the text.
        let rank = |it: &Self| (it.spot.as_ptr(), it.cause.is_some(), Reverse(it.spot.len()));
        if rank(&other) > rank(&self) { other } else { self }
    }
}

/// Supports nom's `context`, whose text completes the message "`x` is not …".
impl<'a> ContextError<&'a str> for Fault<'a> {
    fn add_context(_: &'a str, wanted: &'static str, inner: Self) -> Self {
        if inner.cause.is_some() || inner.spot.is_empty() {
            return inner;
        }
        Self::new(inner.spot, Cause::unexpected(inner.spot, wanted))
    }
}

/// Supports nom's `map_res`. The error's own message becomes a [`Cause::Rule`].
impl<'a, E: Display> FromExternalError<&'a str, E> for Fault<'a> {
    fn from_external_error(rest: &'a str, kind: ErrorKind, error: E) -> Self {
        Self::new(Self::from_error_kind(rest, kind).spot, Cause::Rule(error.to_string()))
    }
}

/// Runs `parser`. If it fails, `explain` makes the error from the character where it stopped.
#[inline]
pub(crate) fn explained<'a, T>(
    mut parser: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
    explain: impl Fn(&'a str) -> nom::Err<Fault<'a>>,
) -> impl Parser<&'a str, Output = T, Error = Fault<'a>> {
    move |text| match parser.parse_complete(text) {
        Err(nom::Err::Error(fault)) => Err(explain(fault.spot)),
        other => other,
    }
}

/// Turns a `Failure` of `parser` into an `Error`, so that its callers can still backtrack.
#[inline]
pub(crate) fn recoverable<'a, T>(
    mut parser: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> impl Parser<&'a str, Output = T, Error = Fault<'a>> {
    move |text| match parser.parse_complete(text) {
        Err(nom::Err::Failure(fault)) => Err(nom::Err::Error(fault)),
        other => other,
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
    /// An error at the bytes `span` of `text`. The span is cut to fit the text, and widened to
    /// whole characters.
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

    /// The bytes that are wrong. Both ends lie on character boundaries, and they may be equal.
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
