//! Where a cell is, and how far a grid reaches.

use std::fmt;

use crate::Dir;

/// A cell's row and column, counted from 0 at the top left.
///
/// Stepping off the top or left edge wraps round to a position that no grid contains, so one
/// test, such as [`Grid::get`](crate::Grid::get), catches all four edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Pos {
    /// How far down.
    pub row: usize,
    /// How far to the right.
    pub col: usize,
}

impl Pos {
    /// The top-left cell.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The cell at `row` and `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The next cell towards `dir`.
    #[inline]
    #[must_use]
    pub const fn step(self, dir: Dir) -> Self {
        self.stride(dir, 1)
    }

    /// The cell `count` steps towards `dir`.
    #[inline]
    #[must_use]
    pub const fn stride(self, dir: Dir, count: usize) -> Self {
        const STEPS: &[(isize, isize); 4] = &[(-1, 0), (0, 1), (1, 0), (0, -1)];
        let (down, right) = STEPS[dir as usize];
        Self {
            row: self.row.wrapping_add(count.wrapping_mul(down.cast_unsigned())),
            col: self.col.wrapping_add(count.wrapping_mul(right.cast_unsigned())),
        }
    }

    /// The four cells that share an edge with this one, in the order of [`Dir::ALL`].
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    /// The fewest steps to `other` with nothing in the way: the Manhattan distance.
    #[inline]
    pub const fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }

    /// The way to `other`, if the two are different cells of one row or one column.
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        let distance = self.distance(other);
        Dir::ALL.into_iter().find(|&dir| distance > 0 && self.stride(dir, distance) == other)
    }
}

/// How many rows and columns a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// A size of `rows` by `cols`.
    #[inline]
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The number of cells, or `usize::MAX` if there are more.
    #[inline]
    pub const fn cells(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// Whether `pos` lies inside.
    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// The bottom-right cell. If there are no cells, it lies outside.
    #[inline]
    pub const fn last(self) -> Pos {
        Pos::new(self.rows.wrapping_sub(1), self.cols.wrapping_sub(1))
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }
}

/// Writes rows, then columns, such as `13×12`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}
