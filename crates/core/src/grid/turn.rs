//! Copies of a grid that are transposed, rotated or mirrored.

use super::Grid;
use crate::Size;

/// Rows are transposed this many at a time, so that the cells being read stay in the cache.
const BAND: usize = 32;

impl<T: Clone> Grid<T> {
    /// A copy whose rows are this grid's columns.
    #[must_use]
    pub fn transposed(&self) -> Self {
        let Size { rows, cols } = self.size;
        let mut cells = self.cells.clone();
        for top in (0..rows).step_by(BAND) {
            let bottom = rows.min(top + BAND);
            let band = &self.cells[top * cols..bottom * cols];
            for (col, column) in cells.chunks_exact_mut(rows).enumerate() {
                for (row, cell) in column[top..bottom].iter_mut().enumerate() {
                    cell.clone_from(&band[row * cols + col]);
                }
            }
        }
        Self { size: self.size.transposed(), cells }
    }

    /// A copy turned a quarter clockwise.
    #[must_use]
    pub fn rotated_right(&self) -> Self {
        self.transposed().with_rows_reversed()
    }

    /// A copy turned a quarter counter-clockwise.
    #[must_use]
    pub fn rotated_left(&self) -> Self {
        self.mirrored().transposed()
    }

    /// A copy with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        self.clone().with_rows_reversed()
    }

    fn with_rows_reversed(mut self) -> Self {
        self.rows_mut().for_each(<[T]>::reverse);
        self
    }
}
