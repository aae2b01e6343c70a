//! Text in aligned columns.
//!
//! A [`Layout`] holds only the widths, so rows can be written one at a time as they arrive. To fit
//! the columns to rows that are all known, pass each to [`Layout::fit`] first.
//!
//! ```
//! use gridwalk_render::style::PLAIN;
//! use gridwalk_render::table::{Align, Layout};
//!
//! let rows = [["maze", "7"], ["warehouse", "1024"]];
//! let mut layout = Layout::new([("input", Align::Left), ("cost", Align::Right)]);
//! rows.iter().for_each(|row| layout.fit(row));
//!
//! let mut out = Vec::new();
//! for row in rows {
//!     layout.write_row(&mut out, row.map(|text| (text, PLAIN)))?;
//! }
//! assert_eq!(out, b"maze          7\nwarehouse  1024\n");
//! # Ok::<(), std::io::Error>(())
//! ```

use std::io::{self, Write};

use anstyle::Style;
pub use gridwalk_puzzle::explain::Align;
use unicode_width::UnicodeWidthStr;

use crate::safe;
use crate::style::HEADING;

/// The number of spaces between two columns.
const GAP: usize = 2;
const SPACES: [u8; 32] = [b' '; 32];

/// The title, alignment and width of each column of a table. Widths count terminal cells.
#[derive(Clone, Debug)]
pub struct Layout {
    columns: Vec<Column>,
}

#[derive(Clone, Debug)]
struct Column {
    title: String,
    align: Align,
    width: usize,
}

impl Layout {
    /// Columns that are each as wide as their title.
    pub fn new<'a>(columns: impl IntoIterator<Item = (&'a str, Align)>) -> Self {
        let column = |(title, align)| Column { width: width(title), title: title.into(), align };
        Self { columns: columns.into_iter().map(column).collect() }
    }

    /// Widens the columns as far as the cells of `row` need.
    pub fn fit(&mut self, row: impl IntoIterator<Item: AsRef<str>>) {
        self.widen(row.into_iter().map(|cell| width(cell.as_ref())));
    }

    /// Widens the columns to at least `widths`.
    pub fn widen(&mut self, widths: impl IntoIterator<Item = usize>) {
        for (column, width) in self.columns.iter_mut().zip(widths) {
            column.width = column.width.max(width);
        }
    }

    /// Writes the line of titles.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_titles(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_row(out, self.columns.iter().map(|column| (&column.title, HEADING)))
    }

    /// Writes one line, with its text made [`safe`]. A cell that is too wide for its column pushes
    /// the rest of that line to the right.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_row(
        &self,
        out: &mut dyn Write,
        row: impl IntoIterator<Item = (impl AsRef<str>, Style)>,
    ) -> io::Result<()> {
        // Padding is only written before a cell that has text, so that no line ends in spaces.
        let mut padding = 0;
        for ((text, style), column) in row.into_iter().zip(&self.columns) {
            let text = safe(text.as_ref());
            let spare = column.width.saturating_sub(width_of_safe(&text));
            let before = if column.align == Align::Right { spare } else { 0 };
            padding += before;
            if !text.is_empty() {
                for start in (0..padding).step_by(SPACES.len()) {
                    out.write_all(&SPACES[..SPACES.len().min(padding - start)])?;
                }
                if style.is_plain() {
                    out.write_all(text.as_bytes())?;
                } else {
                    write!(out, "{style}{text}{style:#}")?;
                }
                padding = 0;
            }
            padding += spare - before + GAP;
        }
        writeln!(out)
    }
}

/// How many terminal cells `text` takes once it is made [`safe`].
pub fn width(text: &str) -> usize {
    width_of_safe(&safe(text))
}

fn width_of_safe(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}
