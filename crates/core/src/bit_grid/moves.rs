//! Moving every cell of a set at once.
//!
//! A move by `rows` and `cols` shifts the string of bits by `rows` × width + `cols`. That carries
//! some cells over the end of a row and into the next, and a mask of columns picks those out.
//!
//! The closures here are `move`, so that what they capture stays in registers.

use std::mem;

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
            let mask = BitString::repeating(size.cells() + size.cols, size.cols, 0..width);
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

impl BitGrid {
    /// Moves every cell by an [`Offset`] or a [`Dir`](crate::Dir). Cells that leave the grid are
    /// lost.
    pub fn shift(&mut self, by: impl Into<Offset>) {
        let by = by.into();
        let Some(distance) = self.distance_in_bits(by) else { return self.clear() };
        let Self { size, bits, level, scratch: Scratch { old, margin } } = self.begin_move();
        let (moved, exposed) = (old.view(-distance), margin.exposed_by(by.cols, *size));
        dispatch!(*level, simd => bits.update(simd, #[inline(always)] move |at, _| {
            moved.block(simd, at) & !exposed.block(simd, at)
        }));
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

    /// How far a move shifts the string of bits, or `None` if it takes every cell off the grid.
    pub(super) fn distance_in_bits(&self, by: Offset) -> Option<isize> {
        let Size { rows, cols } = self.size;
        let stays = by.rows.unsigned_abs() < rows && by.cols.unsigned_abs() < cols;
        stays.then(|| by.rows * cols.cast_signed() + by.cols)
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
