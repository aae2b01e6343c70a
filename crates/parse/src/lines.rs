//! Lines, the words in them, and the space around them.

use std::iter;

use nom::bytes::complete::{take_till1, take_while};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use crate::limits::MAX_BYTES;
use crate::{Cause, Fault, ParseError};

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// Spaces, tabs and the three no-break spaces.
#[inline]
fn is_padding(char: char) -> bool {
    matches!(char, ' ' | '\t' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

#[inline]
fn is_separator(char: char) -> bool {
    is_padding(char) || matches!(char, ',' | ';')
}

#[inline]
fn is_line_end(char: char) -> bool {
    matches!(char, '\n' | '\r')
}

#[inline]
pub(crate) fn skip_padding(text: &str) -> &str {
    text.trim_start_matches(is_padding)
}

#[inline]
pub(crate) fn skip_blank_lines(text: &str) -> &str {
    text.trim_start_matches(|char| is_padding(char) || is_line_end(char))
}

/// Skips to the next word. A spreadsheet saves a blank row as a line of separators.
#[inline]
pub(crate) fn skip_to_word(text: &str) -> &str {
    text.trim_start_matches(|char| is_separator(char) || is_line_end(char))
}

/// Takes one line and its ending. Returns the rest, as nom does, then the line without padding.
#[inline]
pub(crate) fn take_line(text: &str) -> (&str, &str) {
    let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
    let (line, rest) = text.split_at(end);
    let rest = rest.strip_prefix('\r').unwrap_or(rest);
    (rest.strip_prefix('\n').unwrap_or(rest), line.trim_matches(is_padding))
}

/// The words of `text` over all its lines, parted as the numbers of a header are, in linear time.
///
/// ```
/// assert!(gridwalk_parse::all_words("102,\r\n\t94").eq(["102", "94"]));
/// ```
pub fn all_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_line_end).flat_map(words)
}

/// Counts each LF, CR and CRLF once.
pub(crate) fn count_line_ends(text: &str) -> usize {
    /// As many as a byte can count, which lets a vector count in each of its bytes.
    const CHUNK: usize = 224;

    let bytes = text.as_bytes();
    let chunks = bytes.chunks(CHUNK).zip(bytes.get(1..).unwrap_or_default().chunks(CHUNK));
    let ends = |(&byte, &next)| {
        u8::from(byte == b'\n') | (u8::from(byte == b'\r') & u8::from(next != b'\n'))
    };
    let counts = chunks.map(|(these, next)| iter::zip(these, next).map(ends).sum::<u8>());
    counts.map(usize::from).sum::<usize>() + usize::from(text.ends_with(is_line_end))
}

/// Takes the next word of a line, and the separators before it.
#[inline(always)]
fn word(line: &str) -> IResult<&str, &str, ()> {
    preceded(take_while(is_separator), take_till1(is_separator)).parse_complete(line)
}

#[inline]
pub(crate) fn words(mut line: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let (rest, word) = word(line).ok()?;
        line = rest;
        Some(word)
    })
}

/// Runs `grammar` on all of `text`, less a byte-order mark and blank lines at either end.
///
/// # Errors
///
/// If the text is empty or past [`MAX_BYTES`], if the grammar fails, or if it leaves any text.
pub fn whole<'a, T>(
    text: &'a str,
    mut grammar: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> Result<T, ParseError> {
    let mut parse = || {
        if text.len() > MAX_BYTES {
            return Err(Cause::TOO_MANY_BYTES.at(&text[..0]));
        }
        let body = skip_blank_lines(text.trim_start_matches(BYTE_ORDER_MARK));
        if body.is_empty() {
            return Err(Cause::Empty.at(&text[..0]));
        }
        let (rest, value) = grammar.parse_complete(body)?;
        match skip_blank_lines(rest) {
            "" => Ok(value),
            extra => Err(Cause::TrailingText.at(take_line(extra).1)),
        }
    };
    parse().map_err(|error| match error {
        nom::Err::Error(fault) | nom::Err::Failure(fault) => fault.locate(text),
        nom::Err::Incomplete(_) => ParseError::new(text, text.len()..text.len(), Cause::CutShort),
    })
}
