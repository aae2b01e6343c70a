//! How a grid's cells become squares on the page.

use gridwalk_core::{Pos, Size};

/// A longer side is drawn with several cells to a square.
const MOST_SQUARES: usize = 210;
/// The side of a square in pixels: the most, and the least that can be written on.
const WIDEST_PITCH: usize = 64;
const ROOMY_PITCH: usize = 26;

#[derive(Clone, Copy)]
pub struct Scale {
    /// The cells that one square stands for.
    pub block: Size,
    pub squares: Size,
    /// The side of a square, in pixels.
    pub pitch: usize,
}

impl Scale {
    /// Fits a grid of `size` into so many pixels.
    pub fn fit(size: Size, width: usize, height: usize) -> Self {
        let block = Size::new(size.rows.div_ceil(MOST_SQUARES), size.cols.div_ceil(MOST_SQUARES));
        let squares = Size::new(size.rows.div_ceil(block.rows), size.cols.div_ceil(block.cols));
        let pitch = (width / squares.cols).min(height / squares.rows).clamp(1, WIDEST_PITCH);
        Self { block, squares, pitch }
    }

    /// Whether each cell has a square of its own.
    pub fn is_whole(self) -> bool {
        self.block.cells() == 1
    }

    /// Whether there is room to write on the cells.
    pub fn is_roomy(self) -> bool {
        self.pitch >= ROOMY_PITCH
    }

    pub fn width(self) -> usize {
        self.squares.cols * self.pitch
    }

    pub fn height(self) -> usize {
        self.squares.rows * self.pitch
    }

    /// The square that holds `cell`.
    pub fn square(self, cell: Pos) -> Pos {
        Pos::new(cell.row / self.block.rows, cell.col / self.block.cols)
    }

    /// How many pixels it is to the middle of a row or column of squares.
    pub fn middle(self, square: usize) -> usize {
        square * self.pitch + self.pitch / 2
    }

    /// The x and y of the middle of a square.
    pub fn centre(self, square: Pos) -> (usize, usize) {
        (self.middle(square.col), self.middle(square.row))
    }

    /// This many hundredths of a square's side, in pixels.
    pub fn percent(self, percent: usize) -> usize {
        (self.pitch * percent + 50) / 100
    }
}
