//! The line of numbers that opens a file.

use gridwalk_core::Size;

use crate::error::quoted;
use crate::limits::MAX_CELLS;
use crate::lines::{skip_to_word, take_line, words};
use crate::{Cause, Fault, Parsed};

/// One number of a [`header`].
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    /// The name that messages call it by.
    pub name: &'static str,
    /// Its value, or `u64::MAX` if it is larger: past any limit, either way.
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
            0 => Err(Cause::Zero(self.name).at(self.spot)),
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
    let (rest, line) = take_line(skip_to_word(text));
    let wrong_length =
        || Cause::HeaderLength { found: words(line).count(), names: names.join(" ") }.at(line);
    let mut fields = names.map(|name| Field { name, value: 0, spot: line });
    let mut words = words(line);
    for field in &mut fields {
        field.spot = words.next().ok_or_else(wrong_length)?;
        if !field.spot.bytes().all(|byte| byte.is_ascii_digit()) {
            let cause = Cause::NotANumber { name: field.name, found: quoted(field.spot) };
            return Err(cause.at(field.spot));
        }
        field.value = field.spot.parse().unwrap_or(u64::MAX);
    }
    if words.next().is_some() { Err(wrong_length()) } else { Ok((rest, fields)) }
}
