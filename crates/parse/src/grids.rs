//! Grids of cells. One row is read with care, then all those that follow its layout in bulk.

use gridwalk_core::{Grid, Size};
use nom::Offset;

use crate::limits::MAX_CELLS;
use crate::lines::{skip_blank_lines, skip_padding, skip_to_word, take_line, whole};
use crate::rows::{Packed, Separated, Style};
use crate::runs::{Lattice, repeating};
use crate::{Alphabet, Cause, ParseError, Parsed, digits};

/// The most bytes taken in bulk at once, so that they are still in the cache when read again.
const BAND: usize = 128 << 10;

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
/// assert_eq!(maze.find(&b'E'), Some(gridwalk_parse::Pos::new(1, 2)));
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

/// Parses rows that have one character for each cell, in time linear in their text.
///
/// # Errors
///
/// If a character is not in the alphabet, the rows do not fit the extent, or there are no rows or
/// more than [`MAX_CELLS`] cells.
pub fn char_grid<'a, T: Default>(
    text: &'a str,
    alphabet: &Alphabet<impl Fn(u8) -> Option<T>>,
    extent: Extent,
) -> Parsed<'a, Grid<T>> {
    match extent {
        Extent::Rest => open_ended_grid(text, alphabet),
        Extent::Promised { size, name } => promised_grid::<Packed, T>(text, alphabet, size, name),
    }
}

/// Parses `size.rows` rows of `size.cols` separated digits, in time linear in their text.
/// Messages call the grid `name`.
///
/// # Errors
///
/// If a word is not one digit, the rows do not fit the size, or there are more than
/// [`MAX_CELLS`].
pub fn digit_table<'a>(text: &'a str, size: Size, name: &'static str) -> Parsed<'a, Grid<u8>> {
    let (rest, table) = promised_grid::<Separated, u8>(text, &digits(), size, name)?;
    Ok((skip_to_word(rest), table))
}

fn promised_grid<'a, S: Style, T: Default>(
    mut text: &'a str,
    alphabet: &Alphabet<impl Fn(u8) -> Option<T>>,
    size: Size,
    name: &'static str,
) -> Parsed<'a, Grid<T>> {
    let Size { rows, cols } = size;
    if size.cells() > MAX_CELLS {
        return Err(Cause::TOO_MANY_CELLS.at(&text[..0]));
    }
    let (mut cells, mut found) = (Lattice::buffer(size.cells().min(text.len())), 0);
    while found < rows {
        let start = S::skip_gap(text);
        let (rest, line) = take_line(start);
        if line.is_empty() {
            return Err(Cause::MissingRows { name, found, wanted: rows }.at(&text[..0]));
        }
        let row = S::read(line, cols, alphabet, &mut cells)?;
        if row.cells != cols {
            return Err(Cause::RowLength { name, found: row.cells, wanted: cols }.at(line));
        }
        (text, found) = (rest, found + 1);
        if let Some(stride) = row.stride {
            let pitch = start.offset(S::skip_gap(rest));
            let most = Lattice { rows: rows - found, cols, pitch, stride };
            let taken = read_alike(start, most, alphabet, &mut cells);
            (text, found) = (&start[start.offset(rest) + taken * pitch..], found + taken);
        }
    }
    Ok((text, filled(size, cells)))
}

fn open_ended_grid<'a, T: Default>(
    text: &'a str,
    alphabet: &Alphabet<impl Fn(u8) -> Option<T>>,
) -> Parsed<'a, Grid<T>> {
    let mut text = skip_blank_lines(text);
    let (mut rows, cols) = (0, take_line(text).1.len());
    let most_rows = MAX_CELLS.checked_div(cols).ok_or_else(|| Cause::Empty.at(text))?;
    let mut cells = Lattice::buffer(text.len().min(MAX_CELLS));
    loop {
        let (rest, line) = take_line(text);
        if line.is_empty() {
            return match skip_blank_lines(rest) {
                "" => Ok(("", filled(Size::new(rows, cols), cells))),
                _ => Err(Cause::BlankLine.at(&text[..0])),
            };
        }
        let room = if rows < most_rows { cols } else { 0 };
        let found = Packed::read(line, room, alphabet, &mut cells)?.cells;
        if found != cols {
            return Err(Cause::Ragged { found, wanted: cols }.at(line));
        }
        if room == 0 {
            return Err(Cause::TOO_MANY_CELLS.at(line));
        }
        let start = &text[text.offset(line)..];
        let pitch = start.offset(skip_padding(rest));
        let most = Lattice { rows: most_rows - rows - 1, cols, pitch, stride: 1 };
        let taken = read_alike(start, most, alphabet, &mut cells);
        (text, rows) = (&start[start.offset(rest) + taken * pitch..], rows + 1 + taken);
    }
}

/// `text` starts with a good row. Appends those that follow in just its layout, with the same gap
/// after each, up to `most.rows`. Returns how many there were.
#[inline]
fn read_alike<T: Default>(
    text: &str,
    most: Lattice,
    alphabet: &Alphabet<impl Fn(u8) -> Option<T>>,
    cells: &mut Vec<T>,
) -> usize {
    let Lattice { pitch, .. } = most;
    // Rows of uneven length mostly fail this, which spares them the rest.
    if text.as_bytes().get(2 * pitch - 1) != text.as_bytes().get(pitch - 1) {
        return 0;
    }
    // A space may be a cell in one place and padding in another, so it has to match exactly.
    let is_cell = |byte: u8| (byte > b' ') & alphabet.knows(byte);
    let band = &text.as_bytes()[..text.len().min(BAND).min(pitch.saturating_mul(most.rows + 2))];
    // Each gap is seen to end, since a CR that ends one row may be half of a CRLF in the next.
    let rows = ((repeating(band, pitch, is_cell) - 1) / pitch).saturating_sub(1);
    let rest = text.as_bytes().get(pitch..).unwrap_or_default();
    Lattice { rows, ..most }.read(rest, |byte| alphabet.value(byte), cells);
    rows
}

fn filled<T>(size: Size, cells: Vec<T>) -> Grid<T> {
    Grid::from_cells(size, cells).expect("every row was checked to be as long as the grid is wide")
}
