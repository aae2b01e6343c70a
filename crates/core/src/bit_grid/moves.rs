//! Moving every cell of a set at once.
//!
//! A move by `rows` and `cols` shifts the string of bits by `rows` × width + `cols`. That carries
//! some cells over the end of a row and into the next, and a mask of columns picks those out.
//!
//! The closures here are `move`, so that what they capture stays in registers.

use std::mem;
use std::ops::{Bound, RangeBounds};

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u64x8};

use super::BitGrid;
use crate::bit_string::{BitString, View};
use crate::{Axis, Offset, Size};

/// What a set keeps between moves, so that repeating a move allocates nothing.
#[derive(Default)]
pub(super) struct Scratch {
    /// A move reads the old bits from here while it writes the new ones.
    old: BitString,
    margin: Margin,
}

/// A mask of the first few columns, with one row more than the grid.
#[derive(Default)]
struct Margin {
    width: usize,
    mask: BitString,
}

impl Margin {
    fn mask(&mut self, width: usize, size: Size) -> &BitString {
        if width != self.width {
            let mask = BitString::repeating(size.cells() + size.cols, size.cols, width);
            *self = Self { width, mask };
        }
        &self.mask
    }

    /// The cells that a move by `cols` columns would fill from beyond the left or right edge.
    fn exposed_by(&mut self, cols: isize, size: Size) -> View<'_> {
        match cols {
            0 => View::ZEROS,
            1.. => self.mask(cols.unsigned_abs(), size).view(0),
            // The last columns of a row are followed by the first columns of the next.
            _ => self.mask(cols.unsigned_abs(), size).view(-cols),
        }
    }
}

/// A set as it is after a move, less the cells that left the grid.
#[derive(Clone, Copy)]
struct Shifted<'a> {
    cells: View<'a>,
    exposed: View<'a>,
}

impl<'a> Shifted<'a> {
    /// `None` if every cell leaves the grid.
    fn new(bits: &'a BitString, size: Size, by: Offset, margin: &'a mut Margin) -> Option<Self> {
        (by.rows.unsigned_abs() < size.rows && by.cols.unsigned_abs() < size.cols).then(|| Self {
            cells: bits.view(-(by.rows * size.cols.cast_signed() + by.cols)),
            exposed: margin.exposed_by(by.cols, size),
        })
    }

    #[inline(always)]
    fn block<S: Simd>(self, simd: S, number: usize) -> u64x8<S> {
        self.cells.block(simd, number) & !self.exposed.block(simd, number)
    }
}

impl BitGrid {
    /// Moves every cell by an [`Offset`] or a [`Dir`](crate::Dir). Cells that leave the grid are
    /// lost.
    pub fn shift(&mut self, by: impl Into<Offset>) {
        let Self { size, bits, level, scratch } = self.begin_move();
        let Some(shifted) = Shifted::new(&scratch.old, *size, by.into(), &mut scratch.margin)
        else {
            return self.clear();
        };
        dispatch!(*level, simd => bits.update(simd, #[inline(always)] move |at, _| shifted.block(simd, at)));
    }

    /// Moves every cell by an [`Offset`] or a [`Dir`](crate::Dir). Cells that leave the grid come
    /// back in at the opposite edge.
    pub fn wrap(&mut self, by: impl Into<Offset>) {
        if self.bits.len() == 0 {
            return;
        }
        let reduce = |by: isize, side: usize| {
            if by.unsigned_abs() < side { by } else { by % side.cast_signed() }
        };
        let by = by.into();
        let (rows, cols) = (reduce(by.rows, self.size.rows), reduce(by.cols, self.size.cols));
        let (width, cells) = (self.size.cols.cast_signed(), self.bits.len().cast_signed());
        if rows != 0 {
            let Self { bits, level, scratch: Scratch { old, .. }, .. } = self.begin_move();
            let (moved, wrapped) =
                (old.view(-rows * width), old.view(rows.signum() * cells - rows * width));
            dispatch!(*level, simd => bits.update(simd, #[inline(always)] move |at, _| {
                moved.block(simd, at) | wrapped.block(simd, at)
            }));
        }
        if cols != 0 {
            let Self { size, bits, level, scratch: Scratch { old, margin } } = self.begin_move();
            let (moved, wrapped) = (old.view(-cols), old.view(cols.signum() * width - cols));
            let exposed = margin.exposed_by(cols, *size);
            dispatch!(*level, simd => bits.update(simd, #[inline(always)] move |at, _| {
                let exposed = exposed.block(simd, at);
                (moved.block(simd, at) & !exposed) | (wrapped.block(simd, at) & exposed)
            }));
        }
    }

    /// Adds every cell that shares an edge with a cell of the set.
    pub fn spread(&mut self) {
        self.spread_along(&Axis::ALL);
    }

    /// Adds every cell that shares an edge or a corner with a cell of the set.
    pub fn spread8(&mut self) {
        self.spread_along(&[Axis::Horizontal]);
        self.spread_along(&[Axis::Vertical]);
    }

    /// The cells of the grid that have a number of neighbours in the set that lies in `counts`.
    ///
    /// The neighbours of `pos` are `pos + offset` for each of `offsets`. Time and memory grow with
    /// the larger finite bound of `counts`.
    ///
    /// ```
    /// use gridwalk_core::{Grid, Offset};
    ///
    /// // One generation of Conway's Game of Life.
    /// let live = Grid::from_rows([*b".#.", *b".#.", *b".#."]).unwrap().bits(|&it| it == b'#');
    /// let around = |counts| live.with_neighbours(Offset::NEIGHBOURS8, counts);
    /// let next = around(3..=3) | (around(2..=2) & &live);
    /// assert_eq!(next.to_string(), "...\n###\n...");
    /// ```
    #[must_use]
    pub fn with_neighbours(
        &self,
        offsets: impl IntoIterator<Item: Into<Offset>>,
        counts: impl RangeBounds<usize>,
    ) -> Self {
        let enough = match counts.start_bound() {
            Bound::Included(&count) => count,
            Bound::Excluded(&count) => count.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let too_many = match counts.end_bound() {
            Bound::Included(&count) => count.checked_add(1),
            Bound::Excluded(&count) => Some(count),
            Bound::Unbounded => None,
        };
        let empty = || Self::from_bits(self.size, BitString::zeros(self.bits.len()), self.level);
        // `at_least[n]` holds the cells with `n` or more neighbours among the offsets so far.
        let (mut at_least, mut margin) = (vec![!empty()], Margin::default());
        for offset in offsets {
            let Some(shifted) = Shifted::new(&self.bits, self.size, -offset.into(), &mut margin)
            else {
                continue;
            };
            if at_least.len() <= too_many.unwrap_or(0).max(enough) {
                at_least.push(empty());
            }
            for count in (1..at_least.len()).rev() {
                let (fewer, more) = at_least.split_at_mut(count);
                let (fewer, more) = (fewer[count - 1].bits.blocks(), &mut more[0].bits);
                dispatch!(self.level, simd => more.update(simd, #[inline(always)] move |at, more| {
                    more | (u64x8::load_array_ref(simd, &fewer[at]) & shifted.block(simd, at))
                }));
            }
        }
        match (at_least.get(enough), too_many.and_then(|count| at_least.get(count))) {
            (Some(enough), Some(too_many)) => enough - too_many,
            (Some(enough), None) => enough.clone(),
            (None, _) => empty(),
        }
    }

    /// Adds each cell's neighbours along `axes`.
    fn spread_along(&mut self, axes: &[Axis]) {
        if self.bits.len() == 0 {
            return;
        }
        let Self { size, bits, level, scratch: Scratch { old, margin } } = self.begin_move();
        let across = isize::from(axes.contains(&Axis::Horizontal));
        let down = isize::from(axes.contains(&Axis::Vertical)) * size.cols.cast_signed();
        let [left, right, above, below] = [-across, across, -down, down].map(|it| old.view(it));
        let (here, mask) = (old.blocks(), margin.mask(1, *size));
        let (first_column, last_column) = (mask.blocks(), mask.view(1));
        dispatch!(*level, simd => bits.update(simd, #[inline(always)] move |at, _| {
            u64x8::load_array_ref(simd, &here[at])
                | (left.block(simd, at) & !u64x8::load_array_ref(simd, &first_column[at]))
                | (right.block(simd, at) & !last_column.block(simd, at))
                | above.block(simd, at)
                | below.block(simd, at)
        }));
    }

    /// Puts the bits in `scratch.old`, and leaves `bits` to be overwritten.
    #[inline]
    fn begin_move(&mut self) -> &mut Self {
        if self.scratch.old.len() == 0 {
            self.scratch.old = BitString::zeros(self.bits.len());
        }
        mem::swap(&mut self.bits, &mut self.scratch.old);
        self
    }
}
