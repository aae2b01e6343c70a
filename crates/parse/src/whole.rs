//! Running a grammar on a whole file.

use nom::Parser;
use nom::sequence::terminated;

use crate::limits::MAX_BYTES;
use crate::lines::{BYTE_ORDER_MARK, is_blank, is_line_end, is_padding, line, span};
use crate::{Cause, Fault, ParseError, Parsed};

/// Runs `grammar` on all of `text`, less a byte-order mark and blank lines at either end.
///
/// The grammar is offered the spaces at the start of the text, since they may be cells. If it
/// fails right there, it is run again without them.
///
/// # Errors
///
/// If the text is empty or past [`MAX_BYTES`], if the grammar fails, or if it leaves any text.
pub fn whole<'a, T>(
    text: &'a str,
    grammar: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> Result<T, ParseError> {
    if text.len() > MAX_BYTES {
        return Err(ParseError::new(text, 0..0, Cause::TOO_MANY_BYTES));
    }
    let indented = text.trim_start_matches(BYTE_ORDER_MARK).trim_start_matches(is_line_end);
    let unindented = indented.trim_start_matches(is_blank);
    if unindented.is_empty() {
        return Err(ParseError::new(text, 0..0, Cause::Empty));
    }
    let is_about_indentation = |fault: &Fault<'_>| {
        indented.len() > unindented.len()
            && fault.spot.as_ptr() <= unindented.as_ptr()
            && !fault.counts_spaces
    };
    let mut file = terminated(grammar, end_of_file);
    let mut result = file.parse_complete(indented);
    if let Err(nom::Err::Error(fault) | nom::Err::Failure(fault)) = &result
        && is_about_indentation(fault)
    {
        result = file.parse_complete(unindented);
    }
    result.map(|(_, value)| value).map_err(|error| match error {
        nom::Err::Error(fault) | nom::Err::Failure(fault) => fault.locate(text),
        nom::Err::Incomplete(_) => ParseError::new(text, text.len()..text.len(), Cause::CutShort),
    })
}

#[inline]
fn end_of_file(text: &str) -> Parsed<'_, ()> {
    let (extra, _) = span(is_blank)(text)?;
    if extra.is_empty() {
        return Ok((extra, ()));
    }
    Err(Cause::TrailingText.at(line(extra)?.1.trim_end_matches(is_padding)))
}
