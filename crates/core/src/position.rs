//! Positions and sizes.

use std::fmt;

use crate::{Dir, Offset};

/// A cell's row and column, counted from 0 at the top left.
///
/// A step off the top or left edge wraps round to a position that no grid contains, so one test,
/// such as [`Grid::get`](crate::Grid::get), catches all four edges. Arithmetic with an [`Offset`],
/// distances, [`Size::wrap`] and printing all treat such a row or column as negative, so positions
/// also serve on an endless plane. Only comparison with `<` treats it as very large.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
        let Offset { rows: down, cols: right } = dir.offset();
        Self {
            row: self.row.wrapping_add(count.wrapping_mul(down.cast_unsigned())),
            col: self.col.wrapping_add(count.wrapping_mul(right.cast_unsigned())),
        }
    }

    /// The four cells that share an edge with this one, in the order of [`Dir::ALL`].
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        // `map` on an array is not always inlined.
        [self.step(Dir::North), self.step(Dir::East), self.step(Dir::South), self.step(Dir::West)]
    }

    /// The eight cells that share an edge or a corner with this one, clockwise from north.
    #[inline]
    pub fn neighbours8(self) -> [Self; 8] {
        Offset::NEIGHBOURS8.map(|by| self + by)
    }

    /// The fewest steps to `other` with nothing in the way: the Manhattan distance.
    #[inline]
    pub const fn distance(self, other: Self) -> usize {
        self.offset_to(other).length()
    }

    /// `other - self`, for constant functions.
    #[inline]
    pub(crate) const fn offset_to(self, other: Self) -> Offset {
        let (rows, cols) = (other.row.wrapping_sub(self.row), other.col.wrapping_sub(self.col));
        Offset::new(rows.cast_signed(), cols.cast_signed())
    }

    /// The direction of `other`, if the two are different cells of one row or one column.
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        let distance = self.distance(other);
        Dir::ALL.into_iter().find(|&dir| distance > 0 && self.stride(dir, distance) == other)
    }
}

/// Takes the row, then the column.
impl From<(usize, usize)> for Pos {
    #[inline]
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

/// Writes the row, then the column, such as `(3, -1)`.
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({}, {})", self.row.cast_signed(), self.col.cast_signed()))
    }
}

impl fmt::Debug for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pos {{ row: {}, col: {} }}", self.row.cast_signed(), self.col.cast_signed())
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

    /// The size with rows and columns exchanged.
    #[inline]
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self::new(self.cols, self.rows)
    }

    /// Where `pos` lies if the grid repeats in every direction, as on a torus.
    ///
    /// ```
    /// use gridwalk_core::{Dir, Pos, Size};
    ///
    /// assert_eq!(Size::new(3, 5).wrap(Pos::ORIGIN + Dir::West * 7), Pos::new(0, 3));
    /// ```
    ///
    /// # Panics
    ///
    /// If there are no cells.
    #[inline]
    pub fn wrap(self, pos: Pos) -> Pos {
        let wrap = |place: usize, side: usize| match place.cast_signed() {
            _ if place < side => place,
            0.. => place % side,
            _ => side - 1 - !place % side,
        };
        Pos::new(wrap(pos.row, self.rows), wrap(pos.col, self.cols))
    }

    /// Every position, in reading order.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }

    /// The number of `pos` in reading order. Panics if it is outside.
    #[inline]
    #[track_caller]
    pub(crate) fn index_inside(self, pos: Pos) -> usize {
        // Taking plain numbers lets the caller keep them in registers.
        #[cold]
        #[inline(never)]
        #[track_caller]
        fn outside(row: usize, col: usize, rows: usize, cols: usize) -> ! {
            panic!("position {} is outside the {} grid", Pos { row, col }, Size { rows, cols })
        }

        if !self.contains(pos) {
            outside(pos.row, pos.col, self.rows, self.cols);
        }
        pos.row * self.cols + pos.col
    }
}

/// Writes rows, then columns, such as `13×12`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}
