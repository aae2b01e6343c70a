//! Parsers for one row of a grid, in each of the ways that a row can be written.

use std::fmt::Display;
use std::iter;
use std::marker::PhantomData;
use std::str::FromStr;

use fearless_simd::Level;
use nom::multi::fold_many0;
use nom::sequence::terminated;
use nom::{Offset, Parser};

use crate::bulk::Layout;
use crate::cause::quoted;
use crate::char_set::CharSet;
use crate::error::recoverable;
use crate::lines::{
    end_of_line, is_line_end, is_padding, is_separator, line, line_ending, span, word,
};
use crate::{Alphabet, Cause, Parsed, digits};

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

    /// Parses a line from its first cell to its ending, and appends at most `room` of its cells.
    fn row<'a>(&self, text: &'a str, room: usize, cells: &mut Vec<Self::Cell>) -> Parsed<'a, Row>;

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

    #[inline]
    fn row<'a>(&self, text: &'a str, room: usize, cells: &mut Vec<T>) -> Parsed<'a, Row> {
        let (after, row) = take_all(self.chars)(text)?;
        let not_a_cell = |_| {
            let char = &after[..after.ceil_char_boundary(1)];
            self.alphabet.rejection(char).recoverable_at(char)
        };
        let (rest, ()) = end_of_line(after, Self::is_margin).map_err(not_a_cell)?;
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

    fn row<'a>(&self, text: &'a str, room: usize, cells: &mut Vec<T>) -> Parsed<'a, Row> {
        let (rest, line) = line(text)?;
        let line = line.trim_end_matches(' ');
        if let Some(char) = line.matches(|char| char != ' ' && is_padding(char)).next() {
            return Err(self.packed.alphabet.rejection(char).recoverable_at(char));
        }
        let (_, row) = self.packed.row(line, room, cells)?;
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

    #[inline]
    fn row<'a>(&self, text: &'a str, room: usize, cells: &mut Vec<u8>) -> Parsed<'a, Row> {
        // As far as the line repeats its first digit and separator, it is read in bulk.
        let (second, _) = span(is_separator)(digit(text)?.0)?;
        let (stride, bytes) = (text.offset(second), text.as_bytes());
        let even = match second.as_bytes() {
            [b'0'..=b'9', ..] => {
                (CharSet::DIGITS.periodic_len(Level::new(), bytes, stride) - 1) / stride
            }
            _ => 0,
        };
        Self::copy(Layout::row(even.min(room), stride), bytes, cells);

        let (mut count, mut is_even, mut rest) = (even, true, &text[even * stride..]);
        loop {
            is_even &= text.offset(rest) == count.saturating_mul(stride);
            let (after, value) = digit(rest)?;
            if count < room {
                cells.push(value);
            }
            (count, rest) = (count + 1, span(is_separator)(after)?.0);
            if let Ok((rest, ())) = line_ending(rest) {
                return Ok((rest, Row { cells: count, stride: is_even.then_some(stride) }));
            }
        }
    }

    fn repeats(&self, text: &[u8], layout: Layout, cells: &mut Vec<u8>) -> usize {
        let layout = layout.limit_to_repeats(text, CharSet::DIGITS);
        if layout.rows > 0 {
            Self::copy(layout, &text[layout.pitch..], cells);
        }
        layout.rows
    }
}

/// Parses a word that is one digit.
#[inline(always)]
fn digit(text: &str) -> Parsed<'_, u8> {
    let stands_alone =
        || text[1..].chars().next().is_none_or(|it| is_separator(it) || is_line_end(it));
    match text.as_bytes() {
        [byte @ b'0'..=b'9', ..] if stands_alone() => Ok((&text[1..], byte - b'0')),
        _ => word(text).and_then(|(_, word)| Err(digits().rejection(word).recoverable_at(word))),
    }
}

impl Digits {
    #[inline]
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

    fn row<'a>(&self, text: &'a str, room: usize, cells: &mut Vec<T>) -> Parsed<'a, Row> {
        // A word that is no number is a `Failure`, or the repetition would stop there silently.
        let number = |text| {
            let (rest, word) = word(text)?;
            let bad =
                |error: T::Err| Cause::BadNumber { found: quoted(word), reason: error.to_string() };
            Ok((rest, word.parse().map_err(|error| bad(error).at(word))?))
        };
        let add = |count, value| {
            if count < room {
                cells.push(value);
            }
            count + 1
        };
        let count = recoverable(fold_many0(number, || 0, add));
        terminated(count, |rest| end_of_line(rest, Self::is_margin))
            .map(|cells| Row { cells, stride: None })
            .parse(text)
    }
}
