//! A rectangle of cells in one allocation.

mod text;
mod turn;

use std::ops::{Index, IndexMut};

use crate::{Offset, Pos, Size, Space};

/// A rectangle of cells, stored row after row.
///
/// Index it with a [`Pos`] or with `(row, col)`. Outside the grid that panics, as it does for a
/// slice, while [`get`](Self::get) gives `None`. Getting a cell or a row takes constant time.
/// Making, mapping, turning or searching a grid takes time linear in its cells.
///
/// ```
/// use gridwalk_core::{Dir, Grid, Pos};
///
/// let grid = Grid::from_rows([[1, 2], [3, 4]]).unwrap();
/// assert_eq!(grid[Pos::new(1, 0)], 3);
/// assert_eq!(grid.rotated_right()[(0, 0)], 3);
/// assert_eq!(grid.get(Pos::ORIGIN.step(Dir::West)), None);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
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

    /// Every cell, in reading order.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The cells of one row.
    ///
    /// # Panics
    ///
    /// If there is no such row.
    #[inline]
    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        assert!(row < self.size.rows, "row {row} is outside the {} grid", self.size);
        &self.cells[row * self.size.cols..][..self.size.cols]
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        (0..self.size.rows).map(|row| self.row(row))
    }

    /// The rows, from the top. A grid without columns gives none.
    pub fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator {
        self.cells.chunks_exact_mut(self.size.cols.max(1))
    }

    /// The cells of one column, from the top.
    ///
    /// # Panics
    ///
    /// If there is no such column.
    #[track_caller]
    pub fn column(
        &self,
        col: usize,
    ) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone {
        assert!(col < self.size.cols, "column {col} is outside the {} grid", self.size);
        self.rows().map(move |row| &row[col])
    }

    /// The columns, from the left.
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<Item: DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone>
    + ExactSizeIterator
    + Clone {
        (0..self.size.cols).map(|col| self.column(col))
    }

    /// Every cell with its position, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> + Clone {
        self.size.positions().zip(&self.cells)
    }

    /// Every cell with its position, in reading order.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Pos, &mut T)> {
        self.size.positions().zip(&mut self.cells)
    }

    /// Those of the four [neighbours](Pos::neighbours) of `pos` that are inside, with their cells.
    #[inline]
    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = (Pos, &T)> + Clone {
        // Given a table of offsets, the compiler adds them as vectors, which is slower here.
        const STEPS: [i8; 5] = [-1, 0, 1, 0, -1];
        (0..4).filter_map(move |dir| {
            let to = pos + Offset::new(STEPS[dir].into(), STEPS[dir + 1].into());
            Some((to, self.get(to)?))
        })
    }

    /// Those of the eight [neighbours](Pos::neighbours8) of `pos` that are inside, with their
    /// cells.
    #[inline]
    pub fn neighbours8(&self, pos: Pos) -> impl Iterator<Item = (Pos, &T)> + Clone {
        Offset::NEIGHBOURS8.iter().filter_map(move |&by| Some((pos + by, self.get(pos + by)?)))
    }

    /// The first position in reading order that holds `value`.
    pub fn find(&self, value: &T) -> Option<Pos>
    where
        T: PartialEq,
    {
        // Testing a whole block without a branch lets the compiler use vector instructions.
        const BLOCK: usize = 64;
        #[expect(clippy::needless_bitwise_bool, reason = "`||` would branch")]
        let lacks = |block: &&[T; BLOCK]| !block.iter().fold(false, |any, it| any | (it == value));
        let start = BLOCK * self.cells.as_chunks().0.iter().take_while(lacks).count();
        let index = start + self.cells[start..].iter().position(|cell| cell == value)?;
        Some(self.size.state(index))
    }

    /// Every position that holds `value`, in reading order.
    pub fn find_all(&self, value: &T) -> impl Iterator<Item = Pos> + Clone
    where
        T: PartialEq,
    {
        let found = self.cells.iter().enumerate().filter(move |&(_, cell)| cell == value);
        found.map(|(index, _)| self.size.state(index))
    }

    /// Exchanges two cells.
    ///
    /// # Panics
    ///
    /// If either position is outside the grid.
    #[inline]
    #[track_caller]
    pub fn swap(&mut self, a: Pos, b: Pos) {
        self.cells.swap(self.size.index_inside(a), self.size.index_inside(b));
    }

    /// A grid of the same size, with each cell passed through `convert`.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }
}

impl<T, P: Into<Pos>> Index<P> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, pos: P) -> &T {
        &self.cells[self.size.index_inside(pos.into())]
    }
}

impl<T, P: Into<Pos>> IndexMut<P> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, pos: P) -> &mut T {
        &mut self.cells[self.size.index_inside(pos.into())]
    }
}

/// Writes a sequence of rows.
#[cfg(feature = "serde")]
impl<T: serde::Serialize> serde::Serialize for Grid<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}
