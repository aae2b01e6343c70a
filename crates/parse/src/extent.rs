//! Putting rows together into a grid, and deciding where the grid ends.

use gridwalk_core::{Grid, Size};
use nom::Offset;

use crate::bulk::{Layout, OVERRUN};
use crate::limits::MAX_CELLS;
use crate::lines::{blank_lines, is_line_end, is_padding, line_ending, span};
use crate::rows::RowFormat;
use crate::{Cause, Parsed};

/// The fast path is tried at most once in this many rows, since uneven rows make it fail each time.
const BULK_INTERVAL: usize = 16;

/// How a grid's parser knows where the grid ends.
#[derive(Clone, Copy, Debug)]
pub enum Extent {
    /// It fills the rest of the text, and is as wide as its first row.
    Rest,
    /// It ends at a blank line or with the text, and is as wide as its first row. The next parser
    /// starts on the first line after it that is not blank.
    UntilBlankLine,
    /// A header gave its size, so blank lines between the rows do no harm.
    Promised {
        /// What the header said.
        size: Size,
        /// What messages call the grid, such as `smoke`.
        name: &'static str,
    },
}

impl Extent {
    pub(crate) fn size(self) -> Option<Size> {
        match self {
            Self::Promised { size, .. } => Some(size),
            Self::Rest | Self::UntilBlankLine => None,
        }
    }

    /// Parses a grid of this extent, whose rows are written in `format`.
    pub(crate) fn grid<'a, F: RowFormat>(
        self,
        text: &'a str,
        format: &F,
    ) -> Parsed<'a, Grid<F::Cell>> {
        let promised = self.size();
        if promised.is_some_and(|size| size.cells() > MAX_CELLS) {
            return Err(Cause::TOO_MANY_CELLS.at(&text[..0]));
        }
        let before_row =
            span(|char| F::is_margin(char) || (promised.is_some() && is_line_end(char)));

        let mut cells = Vec::with_capacity(self.likely_cells(text) + OVERRUN);
        let (mut rows, mut next_bulk_row, mut width) = (0, 0, promised.map(|size| size.cols));
        let mut text = if promised.is_some() { text } else { blank_lines(text, F::is_margin)?.0 };
        while promised.is_none_or(|size| rows < size.rows) {
            let (start, _) = before_row(text)?;
            if line_ending(start).is_ok() {
                break;
            }
            let room = width.unwrap_or(MAX_CELLS).min(MAX_CELLS - cells.len());
            let (rest, row) = format.row(start, room, &mut cells)?;
            let line = || {
                start[..start.offset(rest)]
                    .trim_end_matches(|it| F::is_margin(it) || is_line_end(it))
            };
            let cols = *width.get_or_insert(row.cells);
            if row.cells != cols {
                return Err(self.wrong_length(row.cells, cols).recoverable_at(line()));
            }
            if cols > room {
                return Err(Cause::TOO_MANY_CELLS.at(line()));
            }
            (text, rows) = (rest, rows + 1);

            if let Some(stride) = row.stride.filter(|_| rows >= next_bulk_row) {
                next_bulk_row = rows + BULK_INTERVAL;
                let pitch = start.offset(before_row(rest)?.0);
                let rows_left = promised.map_or(MAX_CELLS / cols, |size| size.rows) - rows;
                let layout = Layout { rows: rows_left, cols, pitch, stride };
                let repeats = format.repeats(start.as_bytes(), layout, &mut cells);
                (text, rows) = (&rest[repeats * pitch..], rows + repeats);
            }
        }
        let (rest, ()) = self.end(text, rows, F::is_margin)?;
        let grid = Grid::from_cells(Size::new(rows, width.unwrap_or(0)), cells);
        Ok((rest, grid.expect("every row was checked to be as long as the grid is wide")))
    }

    /// How many cells to make room for. It is never more than `text` could fill.
    fn likely_cells(self, text: &str) -> usize {
        text.len().min(match self {
            Self::Rest => MAX_CELLS,
            // Many grids may follow, so the length of the text says nothing about this one.
            Self::UntilBlankLine => 0,
            Self::Promised { size, .. } => size.cells(),
        })
    }

    fn wrong_length(self, found: usize, wanted: usize) -> Cause {
        match self {
            Self::Promised { name, .. } => Cause::RowLength { name, found, wanted },
            Self::Rest | Self::UntilBlankLine => Cause::Ragged { found, wanted },
        }
    }

    /// Parses the end of a grid, after `found` rows.
    fn end(self, text: &str, found: usize, is_margin: fn(char) -> bool) -> Parsed<'_, ()> {
        let cause = match self {
            Self::Promised { size, .. } if found == size.rows => return Ok((text, ())),
            Self::Promised { size, name } => Cause::MissingRows { name, found, wanted: size.rows },
            _ if found == 0 => Cause::CutShort,
            Self::UntilBlankLine => return blank_lines(text, is_margin),
            Self::Rest => match blank_lines(text, |char| is_margin(char) || is_padding(char))? {
                (rest @ "", ()) => return Ok((rest, ())),
                _ => Cause::BlankLine,
            },
        };
        Err(cause.recoverable_at(&text[..0]))
    }
}
