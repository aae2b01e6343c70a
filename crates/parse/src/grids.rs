//! Grids of cells, taken a row at a time so that the loops over cells are vectorised.

use gridwalk_core::{Grid, Size};

use crate::limits::MAX_CELLS;
use crate::lines::{skip_blank_lines, skip_to_word, take_line, whole, words};
use crate::{Cause, Fault, ParseError, Parsed};

const A_DIGIT: &str = "a digit 0–9";

/// The characters that a grid may hold, and what each means.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet<F> {
    description: &'static str,
    meaning: F,
}

impl<T: Default, F: Fn(u8) -> Option<T>> Alphabet<F> {
    /// The ASCII characters to which `meaning` gives a value.
    ///
    /// `description` completes the message "`x` is not …". A `meaning` without branches or table
    /// look-ups is applied to many cells at once.
    pub const fn new(description: &'static str, meaning: F) -> Self {
        Self { description, meaning }
    }

    #[inline]
    fn check<'a>(&self, row: &'a str) -> Result<(), nom::Err<Fault<'a>>> {
        let is_known = |byte: u8| byte.is_ascii() & (self.meaning)(byte).is_some();
        if row.bytes().fold(true, |all, byte| all & is_known(byte)) {
            return Ok(());
        }
        let start = row.bytes().take_while(|&byte| is_known(byte)).count();
        Err(Cause::unexpected(&row[start..row.ceil_char_boundary(start + 1)], self.description))
    }

    #[inline]
    fn append(&self, row: &str, cells: &mut Vec<T>) {
        cells.extend(row.bytes().map(|byte| (self.meaning)(byte).unwrap_or_default()));
    }
}

/// The digits 0–9, each meaning its value.
pub fn digits() -> Alphabet<impl Fn(u8) -> Option<u8>> {
    Alphabet::new(A_DIGIT, |byte: u8| Some(byte.wrapping_sub(b'0')).filter(|&digit| digit <= 9))
}

/// How a [`char_grid`] knows where it ends.
#[derive(Clone, Copy, Debug)]
pub enum Extent {
    /// It fills the rest of the text, and is as wide as its first row.
    Rest,
    /// A header gave its size, so blank lines between the rows do no harm.
    Promised {
        /// What the header said.
        size: Size,
        /// What messages call the grid, such as `smoke`.
        name: &'static str,
    },
}

/// Parses a text that is one rectangle of visible ASCII characters, and gives their bytes.
///
/// ```
/// let maze = gridwalk_parse::grid("S.#\n..E\n")?;
/// assert_eq!(maze.find(&b'E'), Some(gridwalk_core::Pos::new(1, 2)));
/// # Ok::<(), gridwalk_parse::ParseError>(())
/// ```
///
/// # Errors
///
/// As [`whole`] and [`char_grid`].
pub fn grid(text: &str) -> Result<Grid<u8>, ParseError> {
    let visible = |byte: u8| byte.is_ascii_graphic().then_some(byte);
    whole(text, |text| {
        char_grid(text, &Alphabet::new("a visible ASCII character", visible), Extent::Rest)
    })
}

/// Parses rows that have one character for each cell.
///
/// # Errors
///
/// If a character is not in the alphabet, the rows do not fit the extent, or there are more than
/// [`MAX_CELLS`].
pub fn char_grid<'a, T: Default>(
    text: &'a str,
    alphabet: &Alphabet<impl Fn(u8) -> Option<T>>,
    extent: Extent,
) -> Parsed<'a, Grid<T>> {
    let Extent::Promised { size, name } = extent else {
        return open_ended_grid(text, alphabet);
    };
    promised_grid(text, size, name, skip_blank_lines, |row, cells| {
        alphabet.check(row)?;
        if row.len() == size.cols {
            alphabet.append(row, cells);
        }
        Ok(row.len())
    })
}

/// Parses `size.rows` rows of `size.cols` separated digits. Messages call the grid `name`.
///
/// # Errors
///
/// If a word is not one digit, the rows do not fit the size, or there are more than
/// [`MAX_CELLS`].
pub fn digit_table<'a>(text: &'a str, size: Size, name: &'static str) -> Parsed<'a, Grid<u8>> {
    let (rest, table) = promised_grid(text, size, name, skip_to_word, |row, cells| {
        let mut found = 0;
        for word in words(row) {
            let &[digit @ b'0'..=b'9'] = word.as_bytes() else {
                return Err(Cause::unexpected(word, A_DIGIT));
            };
            found += 1;
            if found <= size.cols {
                cells.push(digit - b'0');
            }
        }
        Ok(found)
    })?;
    Ok((skip_to_word(rest), table))
}

/// Reads each row with `append`, which returns how many cells the row has.
fn promised_grid<'a, T>(
    mut text: &'a str,
    size: Size,
    name: &'static str,
    skip_gap: impl Fn(&'a str) -> &'a str,
    mut append: impl FnMut(&'a str, &mut Vec<T>) -> Result<usize, nom::Err<Fault<'a>>>,
) -> Parsed<'a, Grid<T>> {
    if size.cells() > MAX_CELLS {
        return Err(Cause::TOO_MANY_CELLS.at(&text[..0]));
    }
    let mut cells = Vec::with_capacity(size.cells().min(text.len()));
    for found in 0..size.rows {
        let (rest, row) = take_line(skip_gap(text));
        if row.is_empty() {
            return Err(Cause::MissingRows { name, found, wanted: size.rows }.at(&text[..0]));
        }
        let found = append(row, &mut cells)?;
        if found != size.cols {
            return Err(Cause::RowLength { name, found, wanted: size.cols }.at(row));
        }
        text = rest;
    }
    Ok((text, filled(size, cells)))
}

fn open_ended_grid<'a, T: Default>(
    text: &'a str,
    alphabet: &Alphabet<impl Fn(u8) -> Option<T>>,
) -> Parsed<'a, Grid<T>> {
    let mut text = skip_blank_lines(text);
    let mut size = Size::new(0, take_line(text).1.len());
    let mut cells = Vec::with_capacity(text.len().min(MAX_CELLS));
    loop {
        let (rest, row) = take_line(text);
        if row.is_empty() {
            return match skip_blank_lines(rest) {
                "" => Ok(("", filled(size, cells))),
                _ => Err(Cause::BlankLine.at(&text[..0])),
            };
        }
        alphabet.check(row)?;
        if row.len() != size.cols {
            return Err(Cause::Ragged { found: row.len(), wanted: size.cols }.at(row));
        }
        size.rows += 1;
        if size.cells() > MAX_CELLS {
            return Err(Cause::TOO_MANY_CELLS.at(row));
        }
        alphabet.append(row, &mut cells);
        text = rest;
    }
}

fn filled<T>(size: Size, cells: Vec<T>) -> Grid<T> {
    Grid::from_cells(size, cells).expect("every row was checked to be as long as the grid is wide")
}
