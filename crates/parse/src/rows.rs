//! Parsers for one row of a grid, in each of the ways that a row can be written.

use std::fmt::Display;
use std::iter;
use std::marker::PhantomData;
use std::str::FromStr;

use fearless_simd::Level;
use nom::combinator::all_consuming;
use nom::multi::fold_many0;
use nom::{Offset, Parser};

use crate::bulk::Layout;
use crate::cause::quoted;
use crate::char_set::CharSet;
use crate::error::{explained, recoverable};
use crate::lines::{is_padding, is_separator, word, words};
use crate::{Alphabet, Cause, Fault, Parsed, digits};

/// What a row was found to hold.
pub(crate) struct Row {
    pub cells: usize,
    /// The distance in bytes between its cells, if they are single bytes and evenly spaced.
    pub stride: Option<usize>,
}

/// A way to write rows.
pub(crate) trait RowFormat {
    type Cell;

    /// Whether `char` means nothing at either end of a line.
    fn is_margin(char: char) -> bool;

    /// Parses all of `line`, which has no margins, and appends at most `room` of its cells.
    fn row<'a>(&self, line: &'a str, room: usize, cells: &mut Vec<Self::Cell>) -> Parsed<'a, Row>;

    /// Appends as many of the rows of `layout` as repeat the valid row that `text` starts with, and
    /// returns their number. This is only a shortcut: [`row`](Self::row) reads whatever it leaves.
    fn repeats(&self, _text: &[u8], _layout: Layout, _cells: &mut Vec<Self::Cell>) -> usize {
        0
    }
}

/// Each character is a cell, and padding is ignored.
pub(crate) struct Packed<'p, F> {
    pub alphabet: &'p Alphabet<F>,
    pub chars: CharSet,
}

impl<T: Default, F: Fn(u8) -> Option<T>> RowFormat for Packed<'_, F> {
    type Cell = T;

    fn is_margin(char: char) -> bool {
        is_padding(char)
    }

    fn row<'a>(&self, line: &'a str, room: usize, cells: &mut Vec<T>) -> Parsed<'a, Row> {
        let not_a_cell = |char| self.alphabet.rejection(char).recoverable_at(char);
        let mut only_cells = explained(all_consuming(take_all(self.chars)), not_a_cell);
        let (rest, row) = only_cells.parse(line)?;
        cells.extend(row.bytes().take(room).map(|byte| self.alphabet.value(byte)));
        Ok((rest, Row { cells: row.len(), stride: Some(1) }))
    }

    fn repeats(&self, text: &[u8], layout: Layout, cells: &mut Vec<T>) -> usize {
        let layout = layout.limit_to_repeats(text, self.chars);
        if layout.rows > 0 {
            layout.copy_packed(&text[layout.pitch..], |byte| self.alphabet.value(byte), cells);
        }
        layout.rows
    }
}

/// This is `take_while` for a set of characters, but tests many bytes at a time.
fn take_all<'a>(chars: CharSet) -> impl Fn(&'a str) -> Parsed<'a, &'a str> {
    move |text| {
        let (taken, rest) = text.split_at(chars.prefix_len(Level::new(), text.as_bytes()));
        Ok((rest, taken))
    }
}

/// Each character is a cell, and that includes every space.
///
/// Editors often remove the spaces at the end of a line, so a row is filled up to the grid's width.
pub(crate) struct WithSpaces<'p, F> {
    pub packed: Packed<'p, F>,
    pub cols: usize,
}

impl<T: Default, F: Fn(u8) -> Option<T>> RowFormat for WithSpaces<'_, F> {
    type Cell = T;

    fn is_margin(_: char) -> bool {
        false
    }

    fn row<'a>(&self, line: &'a str, room: usize, cells: &mut Vec<T>) -> Parsed<'a, Row> {
        let (rest, row) = self.packed.row(line.trim_end_matches(' '), room, cells)?;
        let missing = self.cols.min(room).saturating_sub(row.cells);
        cells.extend(iter::repeat_with(|| self.packed.alphabet.value(b' ')).take(missing));
        Ok((rest, Row { cells: row.cells.max(self.cols), stride: None }))
    }
}

/// Each word is one digit.
pub(crate) struct Digits;

impl RowFormat for Digits {
    type Cell = u8;

    fn is_margin(char: char) -> bool {
        is_separator(char)
    }

    fn row<'a>(&self, line: &'a str, room: usize, cells: &mut Vec<u8>) -> Parsed<'a, Row> {
        let digit = |word: &str| match *word.as_bytes() {
            [byte @ b'0'..=b'9'] => Ok(byte - b'0'),
            _ => Err(digits().rejection(word)),
        };
        // As far as the line repeats its first digit and separator, it is read in bulk.
        let (after_first, _) = recoverable(cell(digit)).parse(line)?;
        let stride = words(after_first).next().map_or(line.len(), |second| line.offset(second));
        let periodic = CharSet::DIGITS.periodic_len(Level::new(), line.as_bytes(), stride);
        let even = (periodic - 1) / stride;
        Self::copy(Layout::row(even.min(room), stride), line.as_bytes(), cells);

        let start = || Row { cells: even, stride: Some(stride) };
        let add = |row: Row, (word, value)| {
            if row.cells < room {
                cells.push(value);
            }
            let stride = row.stride.filter(|it| line.offset(word) == row.cells.saturating_mul(*it));
            Row { cells: row.cells + 1, stride }
        };
        recoverable(fold_many0(cell(digit), start, add)).parse(&line[even * stride..])
    }

    fn repeats(&self, text: &[u8], layout: Layout, cells: &mut Vec<u8>) -> usize {
        let layout = layout.limit_to_repeats(text, CharSet::DIGITS);
        if layout.rows > 0 {
            Self::copy(layout, &text[layout.pitch..], cells);
        }
        layout.rows
    }
}

impl Digits {
    fn copy(layout: Layout, text: &[u8], cells: &mut Vec<u8>) {
        layout.copy(text, |byte| byte.wrapping_sub(b'0'), cells);
    }
}

/// Each word is a number of type `T`.
pub(crate) struct Numbers<T>(pub PhantomData<T>);

impl<T: FromStr<Err: Display>> RowFormat for Numbers<T> {
    type Cell = T;

    fn is_margin(char: char) -> bool {
        is_separator(char)
    }

    fn row<'a>(&self, line: &'a str, room: usize, cells: &mut Vec<T>) -> Parsed<'a, Row> {
        let number = |word: &str| {
            T::from_str(word).map_err(|error| Cause::BadNumber {
                found: quoted(word),
                reason: error.to_string(),
            })
        };
        let add = |count, (_, value)| {
            if count < room {
                cells.push(value);
            }
            count + 1
        };
        let count = recoverable(fold_many0(cell(number), || 0, add));
        count.map(|cells| Row { cells, stride: None }).parse(line)
    }
}

/// Parses the next word as a cell, and gives the word too.
///
/// A word that is not a cell is a `Failure`, since a repetition would otherwise stop there silently.
#[inline]
fn cell<'a, T>(
    convert: impl Fn(&str) -> Result<T, Cause>,
) -> impl Parser<&'a str, Output = (&'a str, T), Error = Fault<'a>> {
    move |line| {
        let (rest, word) = word(line)?;
        Ok((rest, (word, convert(word).map_err(|cause| cause.at(word))?)))
    }
}
