//! Areas of equal cells.

use crate::{Grid, Pos};

/// The sizes of a grid's regions: the sets of equal cells that connect through shared edges.
#[derive(Debug)]
pub struct Regions<'a, T> {
    grid: &'a Grid<T>,
    /// Zero until the cell's region is measured.
    sizes: Grid<usize>,
}

impl<'a, T: Eq> Regions<'a, T> {
    /// Measures nothing until asked.
    pub fn new(grid: &'a Grid<T>) -> Self {
        Self { grid, sizes: Grid::filled(grid.size(), 0) }
    }

    /// The number of cells in the region around `pos`, or 0 outside the grid.
    pub fn size_at(&mut self, pos: Pos) -> usize {
        if self.sizes.get(pos) == Some(&0) {
            let (mut region, mut done) = (vec![pos], 0);
            self.sizes[pos] = 1;
            while let Some(&cell) = region.get(done) {
                done += 1;
                for next in cell.neighbours() {
                    if self.grid.get(next) == self.grid.get(pos) && self.sizes[next] == 0 {
                        self.sizes[next] = 1;
                        region.push(next);
                    }
                }
            }
            for cell in region {
                self.sizes[cell] = done;
            }
        }
        self.sizes.get(pos).copied().unwrap_or(0)
    }
}
