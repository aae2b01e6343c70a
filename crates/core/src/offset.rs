//! Signed differences between positions.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use crate::{Dir, Pos};

/// A signed move across a grid: the difference between two positions.
///
/// An offset or a [`Dir`] can be added to a [`Pos`] or subtracted from it, and multiplied by a
/// number. Like a step, this arithmetic wraps on overflow and never panics.
///
/// ```
/// use gridwalk_core::{Dir, Offset, Pos};
///
/// let (from, to) = (Pos::new(4, 4), Pos::new(3, 6));
/// assert_eq!(to - from, Offset::new(-1, 2));
/// assert_eq!(to + (to - from) * 2, Pos::new(1, 10));
/// assert_eq!(from + Dir::North + Dir::East * 2, to);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Offset {
    /// How far down, or up if it is negative.
    pub rows: isize,
    /// How far to the right, or to the left if it is negative.
    pub cols: isize,
}

impl Offset {
    /// The offsets of the four cells that share an edge with a cell, clockwise from north.
    pub const NEIGHBOURS: [Self; 4] =
        [Self::new(-1, 0), Self::new(0, 1), Self::new(1, 0), Self::new(0, -1)];

    /// The offsets of the four cells that share only a corner with a cell, clockwise from
    /// north-east.
    pub const DIAGONALS: [Self; 4] =
        [Self::new(-1, 1), Self::new(1, 1), Self::new(1, -1), Self::new(-1, -1)];

    /// The offsets of all eight cells around a cell, clockwise from north.
    pub const NEIGHBOURS8: [Self; 8] = {
        let ([n, e, s, w], [ne, se, sw, nw]) = (Self::NEIGHBOURS, Self::DIAGONALS);
        [n, ne, e, se, s, sw, w, nw]
    };

    /// The move by `rows` down and `cols` to the right.
    #[inline]
    pub const fn new(rows: isize, cols: isize) -> Self {
        Self { rows, cols }
    }

    /// Every offset whose [`length`](Self::length) is at most `radius`, in reading order. The
    /// zero offset is among them.
    #[inline]
    pub fn within(radius: usize) -> impl Iterator<Item = Self> + Clone {
        let radius = isize::try_from(radius).unwrap_or(isize::MAX);
        (-radius..=radius).flat_map(move |rows| {
            let reach = radius - rows.abs();
            (-reach..reach.saturating_add(1)).map(move |cols| Self::new(rows, cols))
        })
    }

    /// How many steps along rows and columns this move takes: its Manhattan length.
    #[inline]
    pub const fn length(self) -> usize {
        self.rows.unsigned_abs().saturating_add(self.cols.unsigned_abs())
    }

    /// The same move, turned a quarter clockwise.
    #[inline]
    #[must_use]
    pub const fn right(self) -> Self {
        Self::new(self.cols, self.rows.wrapping_neg())
    }

    /// The same move, turned a quarter counter-clockwise.
    #[inline]
    #[must_use]
    pub const fn left(self) -> Self {
        Self::new(self.cols.wrapping_neg(), self.rows)
    }
}

impl From<Dir> for Offset {
    #[inline]
    fn from(dir: Dir) -> Self {
        dir.offset()
    }
}

impl Neg for Offset {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self * -1
    }
}

impl Mul<isize> for Offset {
    type Output = Self;

    #[inline]
    fn mul(self, times: isize) -> Self {
        Self::new(self.rows.wrapping_mul(times), self.cols.wrapping_mul(times))
    }
}

impl Mul<isize> for Dir {
    type Output = Offset;

    #[inline]
    fn mul(self, times: isize) -> Offset {
        self.offset() * times
    }
}

impl Sub for Pos {
    type Output = Offset;

    #[inline]
    fn sub(self, from: Self) -> Offset {
        from.offset_to(self)
    }
}

/// Lets a type be moved by an offset or a direction, with `+`, `-`, `+=` and `-=`.
macro_rules! movable {
    ($type:ident { $row:ident, $col:ident }, $add:ident) => {
        impl<By: Into<Offset>> Add<By> for $type {
            type Output = Self;

            #[inline]
            fn add(self, by: By) -> Self {
                let by = by.into();
                Self::new(self.$row.$add(by.rows), self.$col.$add(by.cols))
            }
        }

        impl<By: Into<Offset>> Sub<By> for $type {
            type Output = Self;

            #[inline]
            fn sub(self, by: By) -> Self {
                self + -by.into()
            }
        }

        impl<By: Into<Offset>> AddAssign<By> for $type {
            #[inline]
            fn add_assign(&mut self, by: By) {
                *self = *self + by;
            }
        }

        impl<By: Into<Offset>> SubAssign<By> for $type {
            #[inline]
            fn sub_assign(&mut self, by: By) {
                *self = *self - by;
            }
        }
    };
}

movable!(Pos { row, col }, wrapping_add_signed);
movable!(Offset { rows, cols }, wrapping_add);
