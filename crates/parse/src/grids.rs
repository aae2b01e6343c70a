//! The parsers for grids of characters and tables of numbers.

use std::fmt::Display;
use std::marker::PhantomData;
use std::str::FromStr;

use gridwalk_core::{Grid, Size};
use nom::Parser;
use nom::combinator::{iterator, verify};
use nom::sequence::terminated;

use crate::lines::{blank_lines, is_line_end, is_separator, line};
use crate::rows::{Digits, Numbers, Packed, WithSpaces};
use crate::{Alphabet, Extent, Fault, ParseError, Parsed, whole};

/// Parses a text that is one rectangle of visible ASCII characters, and gives their bytes.
///
/// ```
/// let maze = gridwalk_parse::grid("S.#\n..E\n")?;
/// assert_eq!(maze.find(&b'E'), Some(gridwalk_parse::Pos::new(1, 2)));
/// # Ok::<(), gridwalk_parse::ParseError>(())
/// ```
///
/// # Errors
///
/// As [`whole`] and [`char_grid`].
pub fn grid(text: &str) -> Result<Grid<u8>, ParseError> {
    let visible = |byte: u8| byte.is_ascii_graphic().then_some(byte);
    grid_of(text, &Alphabet::new("a visible ASCII character", visible))
}

/// Parses a text that is one rectangle of the characters in `alphabet`, and gives their values.
///
/// ```
/// use gridwalk_parse::{Alphabet, digits, grid_of};
///
/// assert_eq!(grid_of("12\n34\n", &digits())?.cells(), [1, 2, 3, 4]);
/// assert_eq!(grid_of(" ..\n..\n", &Alphabet::of(" ."))?.cells(), b" .... ");
/// # Ok::<(), gridwalk_parse::ParseError>(())
/// ```
///
/// # Errors
///
/// As [`whole`] and [`char_grid`].
pub fn grid_of<T: Default>(
    text: &str,
    alphabet: &Alphabet<impl Fn(u8) -> Option<T>>,
) -> Result<Grid<T>, ParseError> {
    whole(text, |text| char_grid(text, alphabet, Extent::Rest))
}

/// Parses rows that have one character for each cell, in time linear in the size of the grid.
///
/// If the alphabet has a space, only an empty line is blank, and a grid without a header is as
/// wide as its longest line.
///
/// ```
/// use gridwalk_parse::nom::character::complete::one_of;
/// use gridwalk_parse::nom::multi::many1;
/// use gridwalk_parse::{Alphabet, Extent, char_grid, whole};
///
/// let map = |text| char_grid(text, &Alphabet::of("#.@"), Extent::UntilBlankLine);
/// let (map, moves) = whole("#.@\n#..\n\n<v\n", (map, many1(one_of("<>^v"))))?;
/// assert_eq!((map.size().rows, moves), (2, vec!['<', 'v']));
/// # Ok::<(), gridwalk_parse::ParseError>(())
/// ```
///
/// # Errors
///
/// If a character is not in the alphabet, the rows do not fit the extent, or there are no rows or
/// more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells.
pub fn char_grid<'a, T: Default>(
    text: &'a str,
    alphabet: &Alphabet<impl Fn(u8) -> Option<T>>,
    extent: Extent,
) -> Parsed<'a, Grid<T>> {
    let packed = Packed { alphabet, chars: alphabet.chars() };
    if !packed.chars.contains(b' ') {
        return extent.grid(text, &packed);
    }
    let cols = extent.size().map_or_else(|| longest_line(text), |size| size.cols);
    extent.grid(text, &WithSpaces { packed, cols }).map_err(|error| {
        error.map(|mut fault: Fault<'a>| {
            fault.counts_spaces = true;
            fault
        })
    })
}

/// The length of the longest line in the first block of lines that are not empty.
fn longest_line(text: &str) -> usize {
    let row = verify(line, |line: &str| !line.is_empty());
    iterator(text.trim_start_matches(is_line_end), row).map(str::len).max().unwrap_or(0)
}

/// Parses `size.rows` rows of `size.cols` separated digits, in time linear in their text.
/// Messages call the grid `name`. For single digits, this is much faster than [`number_table`].
///
/// # Errors
///
/// If a word is not one digit, the rows do not fit the size, or there are more than
/// [`MAX_CELLS`](crate::limits::MAX_CELLS).
pub fn digit_table<'a>(text: &'a str, size: Size, name: &'static str) -> Parsed<'a, Grid<u8>> {
    terminated(|text| Extent::Promised { size, name }.grid(text, &Digits), empty_rows).parse(text)
}

/// Parses rows of separated numbers, of any type that [`str::parse`] reads, in linear time.
///
/// ```
/// use gridwalk_parse::{Extent, number_table, whole};
///
/// let matrix = whole("131, -673\n 20,   96\n", |text| number_table::<i32>(text, Extent::Rest))?;
/// assert_eq!(matrix.cells(), [131, -673, 20, 96]);
/// # Ok::<(), gridwalk_parse::ParseError>(())
/// ```
///
/// # Errors
///
/// If a word is not a `T`, the rows do not fit the extent, or there are no rows or more than
/// [`MAX_CELLS`](crate::limits::MAX_CELLS) cells.
pub fn number_table<T: FromStr<Err: Display>>(text: &str, extent: Extent) -> Parsed<'_, Grid<T>> {
    terminated(|text| extent.grid(text, &Numbers(PhantomData)), empty_rows).parse(text)
}

/// Parses the lines of separators that a spreadsheet may save below a table.
fn empty_rows(text: &str) -> Parsed<'_, ()> {
    blank_lines(text, is_separator)
}
