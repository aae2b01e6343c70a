//! How a grid's cells become squares on the page.

use gridwalk_core::{Pos, Size};

// The sides of a square, in pixels.
const LARGEST_SIDE: usize = 64;
const SMALLEST_LABELLED_SIDE: usize = 26;
/// A grid with more rows or columns than this is drawn with several cells to a square.
const MOST_SQUARES: usize = 210;

#[derive(Clone, Copy)]
pub struct Scale {
    /// The cells that one square stands for.
    pub block: Size,
    pub squares: Size,
    /// The side of a square, in pixels.
    pub side: usize,
}

impl Scale {
    /// Fits a grid of `size` into `width` by `height` pixels, with at least one pixel for a square.
    pub fn fit(grid: Size, width: usize, height: usize) -> Self {
        let grid = Size::new(grid.rows.max(1), grid.cols.max(1));
        let block = Size::new(grid.rows.div_ceil(MOST_SQUARES), grid.cols.div_ceil(MOST_SQUARES));
        let squares = Size::new(grid.rows.div_ceil(block.rows), grid.cols.div_ceil(block.cols));
        let side = (width / squares.cols).min(height / squares.rows).clamp(1, LARGEST_SIDE);
        Self { block, squares, side }
    }

    /// Whether each cell has a square of its own.
    pub fn is_one_to_one(self) -> bool {
        self.block.cells() == 1
    }

    /// Whether there is room to write on the cells.
    pub fn has_labels(self) -> bool {
        self.side >= SMALLEST_LABELLED_SIDE && self.is_one_to_one()
    }

    pub fn width(self) -> usize {
        self.squares.cols * self.side
    }

    pub fn height(self) -> usize {
        self.squares.rows * self.side
    }

    /// The square that holds `cell`.
    pub fn square(self, cell: Pos) -> Pos {
        Pos::new(cell.row / self.block.rows, cell.col / self.block.cols)
    }

    /// How many pixels it is to the middle of a row or column of squares.
    pub fn middle(self, square: usize) -> usize {
        square * self.side + self.side / 2
    }

    /// The x and y of the middle of a square.
    pub fn centre(self, square: Pos) -> (usize, usize) {
        (self.middle(square.col), self.middle(square.row))
    }

    /// A percentage of a square's side, in pixels.
    pub fn percent(self, percent: usize) -> usize {
        (self.side * percent + 50) / 100
    }
}
