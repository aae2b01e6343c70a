//! Lines, the words in them, and the space around them.

use std::iter;

use nom::Parser;
use nom::error::{ErrorKind, ParseError};
use nom::sequence::{preceded, terminated};

use crate::{Fault, Parsed};

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// Spaces, tabs and the three no-break spaces.
#[inline]
pub(crate) fn is_padding(char: char) -> bool {
    matches!(char, ' ' | '\t' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

/// What may stand between two numbers.
#[inline]
pub(crate) fn is_separator(char: char) -> bool {
    is_padding(char) || matches!(char, ',' | ';')
}

#[inline]
pub(crate) fn is_line_end(char: char) -> bool {
    matches!(char, '\n' | '\r')
}

#[inline]
pub(crate) fn is_blank(char: char) -> bool {
    is_padding(char) || is_line_end(char)
}

/// This is `take_while`, but quicker for short runs, since it decodes only what is not ASCII.
#[inline(always)]
pub(crate) fn span<'a>(wants: impl Fn(char) -> bool) -> impl Fn(&'a str) -> Parsed<'a, &'a str> {
    #[inline(always)]
    move |text| {
        let stop = text.bytes().position(|byte| !(byte.is_ascii() && wants(byte.into())));
        let mut rest = &text[stop.unwrap_or(text.len())..];
        if rest.as_bytes().first().is_some_and(|byte| !byte.is_ascii()) {
            rest = rest.trim_start_matches(&wants);
        }
        Ok((rest, &text[..text.len() - rest.len()]))
    }
}

/// Parses everything up to the next word. A spreadsheet saves a blank row as a line of separators.
#[inline]
pub(crate) fn gap(text: &str) -> Parsed<'_, &str> {
    span(|char| is_separator(char) || is_line_end(char)).parse_complete(text)
}

/// Parses one line and its ending, if it has one. Gives the line without the ending.
#[inline(always)]
pub(crate) fn line(text: &str) -> Parsed<'_, &str> {
    terminated(till_line_end, line_ending).parse_complete(text)
}

/// Parses LF, CRLF, CR or the end of the text.
#[inline(always)]
pub(crate) fn line_ending(text: &str) -> Parsed<'_, ()> {
    match text.as_bytes() {
        [] => Ok((text, ())),
        [b'\r', b'\n', ..] => Ok((&text[2..], ())),
        [b'\r' | b'\n', ..] => Ok((&text[1..], ())),
        _ => Err(nom::Err::Error(Fault::from_error_kind(text, ErrorKind::CrLf))),
    }
}

/// Parses the margin after the last word or cell of a line, and the line's ending.
#[inline(always)]
pub(crate) fn end_of_line(text: &str, is_margin: impl Fn(char) -> bool) -> Parsed<'_, ()> {
    line_ending(span(is_margin)(text)?.0)
}

/// This is `take_till(is_line_end)`, but searches many bytes at a time.
#[inline]
#[expect(clippy::unnecessary_wraps, reason = "a nom parser returns a result")]
fn till_line_end(text: &str) -> Parsed<'_, &str> {
    let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
    Ok((&text[end..], &text[..end]))
}

/// Parses the next line that has a word, and gives it without its padding.
pub(crate) fn line_of_words(text: &str) -> Parsed<'_, &str> {
    preceded(gap, line).map(|line| line.trim_end_matches(is_padding)).parse_complete(text)
}

/// Parses the lines that hold nothing but `is_filler`, and leaves the next line its indentation.
pub(crate) fn blank_lines(text: &str, is_filler: impl Fn(char) -> bool) -> Parsed<'_, ()> {
    let (rest, blank) = span(|char| is_filler(char) || is_line_end(char)).parse_complete(text)?;
    let line_start = blank.rfind(is_line_end).map_or(0, |end| end + 1);
    Ok((if rest.is_empty() { rest } else { &text[line_start..] }, ()))
}

/// Parses the next word of a line, and the separators before it.
#[inline(always)]
pub(crate) fn word(line: &str) -> Parsed<'_, &str> {
    let (start, _) = span(is_separator)(line)?;
    match span(|char| !is_separator(char) && !is_line_end(char))(start)? {
        (_, "") => Err(nom::Err::Error(Fault::from_error_kind(start, ErrorKind::TakeTill1))),
        found => Ok(found),
    }
}

#[inline]
pub(crate) fn words(mut line: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let (rest, word) = word(line).ok()?;
        line = rest;
        Some(word)
    })
}

/// The words on all the lines of `text`, split as the numbers of a header are, in linear time.
///
/// ```
/// assert!(gridwalk_parse::all_words("102,\r\n\t94").eq(["102", "94"]));
/// ```
pub fn all_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_line_end).flat_map(words)
}

/// Counts each LF, CR and CRLF once.
pub(crate) fn count_line_ends(text: &str) -> usize {
    /// A chunk's count fits in a byte, which lets the compiler count in every lane of a vector.
    const CHUNK: usize = 224;

    let bytes = text.as_bytes();
    let chunks = bytes.chunks(CHUNK).zip(bytes.get(1..).unwrap_or_default().chunks(CHUNK));
    let ends = |(&byte, &next)| {
        u8::from(byte == b'\n') | (u8::from(byte == b'\r') & u8::from(next != b'\n'))
    };
    let counts = chunks.map(|(these, next)| iter::zip(these, next).map(ends).sum::<u8>());
    counts.map(usize::from).sum::<usize>() + usize::from(text.ends_with(is_line_end))
}
