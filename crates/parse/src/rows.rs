//! The two ways to write a row of cells: packed, or with separators between them.

use nom::Offset;

use crate::lines::{skip_blank_lines, skip_to_word, words};
use crate::runs::{Lattice, position, repeating};
use crate::{Alphabet, Fault};

/// What a row turned out to hold.
pub(crate) struct Row {
    pub cells: usize,
    /// The bytes from each cell to the next, if that is known to be the same all along.
    pub stride: Option<usize>,
}

/// A way to write rows.
pub(crate) trait Style {
    /// Skips what may stand before a row's first cell, blank lines included.
    fn skip_gap(text: &str) -> &str;

    /// Checks all of `line`, which starts where a gap ends, and appends up to `cols` cells.
    fn read<'a, T: Default>(
        line: &'a str,
        cols: usize,
        alphabet: &Alphabet<impl Fn(u8) -> Option<T>>,
        cells: &mut Vec<T>,
    ) -> Result<Row, nom::Err<Fault<'a>>>;
}

/// Each character is a cell.
pub(crate) struct Packed;

impl Style for Packed {
    fn skip_gap(text: &str) -> &str {
        skip_blank_lines(text)
    }

    fn read<'a, T: Default>(
        line: &'a str,
        cols: usize,
        alphabet: &Alphabet<impl Fn(u8) -> Option<T>>,
        cells: &mut Vec<T>,
    ) -> Result<Row, nom::Err<Fault<'a>>> {
        if let Some(bad) = position(line.as_bytes(), |byte| !alphabet.knows(byte)) {
            return Err(alphabet.refuse(&line[bad..line.ceil_char_boundary(bad + 1)]));
        }
        cells.extend(line.bytes().take(cols).map(|byte| alphabet.value(byte)));
        Ok(Row { cells: line.len(), stride: Some(1) })
    }
}

/// Each word is a cell.
pub(crate) struct Separated;

impl Style for Separated {
    fn skip_gap(text: &str) -> &str {
        skip_to_word(text)
    }

    fn read<'a, T: Default>(
        line: &'a str,
        cols: usize,
        alphabet: &Alphabet<impl Fn(u8) -> Option<T>>,
        cells: &mut Vec<T>,
    ) -> Result<Row, nom::Err<Fault<'a>>> {
        let cell = |word: &'a str| match *word.as_bytes() {
            [byte] if alphabet.knows(byte) => Ok(alphabet.value(byte)),
            _ => Err(alphabet.refuse(word)),
        };
        // As far as the line repeats its first cell and gap, it needs no splitting into words.
        let mut opening = words(line);
        opening.next().map(cell).transpose()?;
        let stride = opening.next().map_or(line.len(), |second| line.offset(second));
        let even = (repeating(line.as_bytes(), stride, |byte| alphabet.knows(byte)) - 1) / stride;
        let lattice = Lattice::row(even.min(cols), stride);
        lattice.read(line.as_bytes(), |byte| alphabet.value(byte), cells);

        let (mut found, mut is_even) = (even, true);
        for word in words(&line[even * stride..]) {
            let value = cell(word)?;
            is_even &= line.offset(word) == found.saturating_mul(stride);
            found += 1;
            if found <= cols {
                cells.push(value);
            }
        }
        Ok(Row { cells: found, stride: is_even.then_some(stride) })
    }
}
