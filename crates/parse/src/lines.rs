//! Lines, the words in them, and the space around them.

use nom::{Finish, Parser};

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

pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|word| !word.is_empty())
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
            "" => Ok(("", value)),
            extra => Err(Cause::TrailingText.at(take_line(extra).1)),
        }
    };
    parse().finish().map(|(_, value)| value).map_err(|fault| fault.locate(text))
}

/// The first two lines of a text that are not blank, which are enough to tell its format.
#[derive(Clone, Copy, Debug)]
pub struct Opening<'a> {
    /// The first line without its padding, as a slice of the text. Empty if there is none.
    pub first: &'a str,
    /// The second, likewise.
    pub second: &'a str,
}

impl<'a> Opening<'a> {
    /// Reads no further into `text` than the end of the second line.
    pub fn of(text: &'a str) -> Self {
        let (rest, first) = take_line(skip_to_word(text.trim_start_matches(BYTE_ORDER_MARK)));
        Self { first, second: take_line(skip_to_word(rest)).1 }
    }

    /// Whether the first line looks meant as `count` numbers, even if some are mistyped.
    pub fn starts_with_numbers(&self, count: usize) -> bool {
        let is_numeric = |word: &str| {
            let sample = &word.as_bytes()[..word.len().min(16)];
            2 * sample.iter().filter(|byte| byte.is_ascii_digit()).count() >= sample.len()
        };
        let mut words = words(self.first);
        words.next().is_some_and(is_numeric) && 1 + words.take(count).count() == count
    }
}
