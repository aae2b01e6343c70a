//! How a grid is printed.

use std::any::Any;
use std::fmt::{self, Debug, Display, Formatter};

use super::Grid;

/// Writes one line for each row, with no line break after the last.
///
/// Bytes are shown as characters if all of them are printable ASCII, and booleans as `#` and `.`.
/// If any cell is wider than one character, the columns are aligned and separated by spaces.
///
/// ```
/// use gridwalk_core::Grid;
///
/// assert_eq!(Grid::from_rows([*b"S.", *b"#E"]).unwrap().to_string(), "S.\n#E");
/// assert_eq!(Grid::from_rows([[1, 20], [300, 4]]).unwrap().to_string(), "  1  20\n300   4");
/// ```
impl<T: Display + 'static> Display for Grid<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_text = |grid: &&Grid<u8>| grid.cells.iter().all(|byte| matches!(byte, b' '..=b'~'));
        let grid: &dyn Any = self;
        if let Some(bytes) = grid.downcast_ref().filter(is_text) {
            write_rows(f, bytes, "", |&byte| char::from(byte).into())
        } else if let Some(flags) = grid.downcast_ref::<Grid<bool>>() {
            write_rows(f, flags, "", |&flag| if flag { "#" } else { "." }.into())
        } else {
            write_rows(f, self, "", T::to_string)
        }
    }
}

/// Writes the size, and then one line for each row.
impl<T: Debug> Debug for Grid<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "Grid {} [", self.size)?;
        write_rows(f, self, "    ", |cell| format!("{cell:?},"))?;
        f.write_str("\n]")
    }
}

fn write_rows<T>(
    f: &mut Formatter<'_>,
    grid: &Grid<T>,
    indent: &str,
    text: impl Fn(&T) -> String,
) -> fmt::Result {
    let width = grid.cells.iter().map(|cell| text(cell).chars().count()).max().unwrap_or(0);
    let gap = if width > 1 { " " } else { "" };
    for (pos, cell) in grid.iter() {
        match (pos.row, pos.col) {
            (0, 0) => f.write_str(indent)?,
            (_, 0) => write!(f, "\n{indent}")?,
            _ => f.write_str(gap)?,
        }
        // A width in a format string may not pass 16 bits, so the padding is written out.
        let text = text(cell);
        write!(f, "{}{text}", " ".repeat(width.saturating_sub(text.chars().count())))?;
    }
    Ok(())
}
