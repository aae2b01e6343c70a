//! A rectangle of cells in one allocation.

use std::ops::{Index, IndexMut};

use crate::{Pos, Size, Space};

/// A rectangle of cells, stored row after row.
///
/// Indexing with a [`Pos`] panics outside the grid, as a slice does; [`get`](Self::get) does not.
/// Finding a cell or a row takes constant time. Making, mapping or searching a grid is linear.
///
/// ```
/// use gridwalk_core::{Dir, Grid, Pos};
///
/// let grid = Grid::from_rows([[1, 2], [3, 4]]).unwrap();
/// assert_eq!(grid[Pos::new(1, 0)], 3);
/// assert_eq!(grid.get(Pos::ORIGIN.step(Dir::West)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Takes `cells` in reading order, or gives `None` if they do not fill `size` exactly.
    pub fn from_cells(size: Size, cells: Vec<T>) -> Option<Self> {
        (cells.len() == size.cells()).then_some(Self { size, cells })
    }

    /// Takes `rows` from the top, or gives `None` if they differ in length.
    pub fn from_rows(rows: impl IntoIterator<Item: IntoIterator<Item = T>>) -> Option<Self> {
        let mut grid = Self { size: Size::new(0, 0), cells: Vec::new() };
        for row in rows {
            grid.cells.extend(row);
            let cols = if grid.size.rows == 0 { grid.cells.len() } else { grid.size.cols };
            grid = Self::from_cells(Size::new(grid.size.rows + 1, cols), grid.cells)?;
        }
        Some(grid)
    }

    /// Calls `cell` for each position, in reading order.
    pub fn from_fn(size: Size, mut cell: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.cells());
        for row in 0..size.rows {
            cells.extend((0..size.cols).map(|col| cell(Pos::new(row, col))));
        }
        Self { size, cells }
    }

    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.cells()] }
    }

    /// How many rows and columns there are.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell at `pos`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.cells.get(self.size.index(pos)?)
    }

    /// The cell at `pos`, or `None` outside the grid.
    #[inline]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.cells.get_mut(self.size.index(pos)?)
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The cells of one row.
    ///
    /// # Panics
    ///
    /// If there is no such row.
    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[row * self.size.cols..][..self.size.cols]
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        (0..self.size.rows).map(|row| self.row(row))
    }

    /// Every cell with its position, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> + Clone {
        self.size.positions().zip(&self.cells)
    }

    /// The first position in reading order that holds `value`.
    pub fn find(&self, value: &T) -> Option<Pos>
    where
        T: PartialEq,
    {
        self.cells.iter().position(|cell| cell == value).map(|index| self.size.state(index))
    }

    /// A grid of the same size, with each cell passed through `convert`.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("the position is outside the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        self.get_mut(pos).expect("the position is outside the grid")
    }
}

/// Writes a sequence of rows.
#[cfg(feature = "serde")]
impl<T: serde::Serialize> serde::Serialize for Grid<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}
