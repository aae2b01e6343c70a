//! The line of numbers that opens a file.

use gridwalk_core::Size;
use nom::Parser;
use nom::character::complete::digit1;
use nom::combinator::all_consuming;
use nom::multi::fill;

use crate::cause::quoted;
use crate::error::explained;
use crate::limits::MAX_CELLS;
use crate::lines::{end_of_line, gap, is_separator, line_of_words, word, words};
use crate::{Cause, Fault, Parsed};

/// One number of a [`header`].
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    /// The name that messages call it by.
    pub name: &'static str,
    /// Its value, or `u64::MAX` if it is larger, which is past every limit anyway.
    pub value: u64,
    /// Its digits in the text, for [`Cause::at`].
    pub spot: &'a str,
}

impl<'a> Field<'a> {
    /// The value as a count of things, or `usize::MAX` if it is larger.
    ///
    /// # Errors
    ///
    /// If it is 0.
    pub fn count(self) -> Result<usize, nom::Err<Fault<'a>>> {
        match self.value {
            0 => Err(Cause::Zero(self.name).recoverable_at(self.spot)),
            value => Ok(usize::try_from(value).unwrap_or(usize::MAX)),
        }
    }

    /// The size of a grid with this many rows, and `cols` columns.
    ///
    /// # Errors
    ///
    /// If either is 0, or there would be more than [`MAX_CELLS`].
    pub fn by(self, cols: Self) -> Result<Size, nom::Err<Fault<'a>>> {
        let size = Size::new(self.count()?, cols.count()?);
        if size.cells() > MAX_CELLS {
            let larger = if size.rows >= size.cols { self } else { cols };
            return Err(Cause::TOO_MANY_CELLS.at(larger.spot));
        }
        Ok(size)
    }
}

/// Parses a line with one whole number for each of `names`.
///
/// # Errors
///
/// If the line has another number of words, or a word is not all digits.
pub fn header<'a, const N: usize>(
    text: &'a str,
    names: [&'static str; N],
) -> Parsed<'a, [Field<'a>; N]> {
    let (text, _) = gap(text)?;
    let wrong_length = |_| match line_of_words(text) {
        Ok((_, line)) => {
            let (found, names) = (words(line).count(), names.join(" "));
            Cause::HeaderLength { found, names }.recoverable_at(line)
        }
        Err(error) => error,
    };
    let mut spots = [text; N];
    let (after, ()) = fill(word, &mut spots).parse(text).map_err(wrong_length)?;
    let (rest, ()) = end_of_line(after, is_separator).map_err(wrong_length)?;

    let mut fields = names.map(|name| Field { name, value: 0, spot: text });
    for (field, spot) in fields.iter_mut().zip(spots) {
        (_, *field) = number(field.name, spot)?;
    }
    Ok((rest, fields))
}

/// Parses all of `word` as the number called `name`.
#[inline]
fn number<'a>(name: &'static str, word: &'a str) -> Parsed<'a, Field<'a>> {
    let field = |spot: &'a str| Field { name, value: spot.parse().unwrap_or(u64::MAX), spot };
    let not_a_number = |_| Cause::NotANumber { name, found: quoted(word) }.recoverable_at(word);
    explained(all_consuming(digit1), not_a_number).map(field).parse(word)
}
