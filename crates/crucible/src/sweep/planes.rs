//! The digits and the labels, laid out as vectors.

use fearless_simd::prelude::*;
use gridwalk_core::{Grid, Size};

use super::agenda::Review;
use super::lanes::Lanes;
use super::tile::{Rows, TILE_ROWS, Tile, take_row};

/// Three planes with one layout: strip after strip, each a vector for every row.
///
/// A row of walls ends each strip, and a margin of them lies at each end of a plane, so that a
/// vertical run needs no test for the edge.
pub(super) struct Planes<S, V> {
    pub simd: S,
    size: Size,
    margin: usize,
    /// The planes, end to end. An allocator keeps one block for the next grid more readily than
    /// three, and fresh pages are slow.
    vectors: Vec<V>,
}

/// The planes, apart.
pub(super) struct Layers<'a, V> {
    pub digits: &'a mut [V],
    /// The least loss of stopping after a horizontal run.
    pub horizontal: &'a mut [V],
    /// The least loss of stopping after a vertical run.
    pub vertical: &'a mut [V],
}

impl<S: Simd, V: Lanes<S>> Planes<S, V> {
    /// Lays out `losses` for runs of up to `margin` moves, with only the start reached.
    #[inline(always)]
    pub fn new(simd: S, losses: &Grid<u8>, margin: usize) -> Self {
        // The rules treat rows and columns alike, so a grid too thin to fill a vector is flipped.
        let Size { rows, cols } = losses.size();
        let is_flipped = cols < V::LEN / 2 && rows > TILE_ROWS;
        let size = if is_flipped { Size::new(cols, rows) } else { Size::new(rows, cols) };

        let length = size.cols.div_ceil(V::LEN) * (size.rows + 1) + 2 * margin + TILE_ROWS;
        let vectors = vec![V::unreached(simd); 3 * length];
        let mut planes = Self { simd, size, margin, vectors };
        if is_flipped {
            planes.fill_flipped(losses);
        } else {
            planes.fill(losses);
        }
        let Layers { horizontal, vertical, .. } = planes.layers();
        (horizontal[margin][0], vertical[margin][0]) = (0.into(), 0.into());
        planes
    }

    #[inline(always)]
    fn fill(&mut self, losses: &Grid<u8>) {
        let (simd, Size { rows, cols }) = (self.simd, self.size);
        for strip in 0..self.strips() {
            let (left, top) = (strip * V::LEN, self.index(strip, 0));
            let is_wall = V::Mask::from_bitmask(simd, u64::MAX << (cols - left).min(V::LEN));
            for (row, vector) in self.layers().digits[top..][..rows].iter_mut().enumerate() {
                // Reading on into the next row is quicker than stopping at the end of this one.
                let rest = &losses.cells()[row * cols + left..];
                let digits = match rest.get(..V::LEN) {
                    Some(digits) => V::from_fn(
                        simd,
                        #[inline(always)]
                        |lane| digits[lane].into(),
                    ),
                    None => V::from_fn(simd, |lane| rest.get(lane).copied().unwrap_or(0).into()),
                };
                *vector = is_wall.select(*vector, digits);
            }
        }
    }

    fn fill_flipped(&mut self, losses: &Grid<u8>) {
        for (col, digits) in losses.rows().enumerate() {
            let top = self.index(col / V::LEN, 0);
            for (vector, &digit) in self.layers().digits[top..].iter_mut().zip(digits) {
                vector[col % V::LEN] = digit.into();
            }
        }
    }

    pub fn strips(&self) -> usize {
        self.size.cols.div_ceil(V::LEN)
    }

    pub fn rows(&self) -> usize {
        self.size.rows
    }

    /// How far apart a plane keeps neighbouring vectors of one row.
    pub fn stride(&self) -> usize {
        self.size.rows + 1
    }

    #[inline(always)]
    pub fn layers(&mut self) -> Layers<'_, V> {
        let length = self.vectors.len() / 3;
        let (digits, labels) = self.vectors.split_at_mut(length);
        let (horizontal, vertical) = labels.split_at_mut(length);
        Layers { digits, horizontal, vertical: &mut vertical[..length] }
    }

    #[inline(always)]
    pub fn index(&self, strip: usize, row: usize) -> usize {
        self.margin + strip * self.stride() + row
    }

    /// The better label of the last cell, if it is reached in this window.
    #[inline(always)]
    pub fn goal(&mut self) -> Option<u64> {
        let last = self.size.last();
        let (index, lane) = (self.index(last.col / V::LEN, last.row), last.col % V::LEN);
        let Layers { horizontal, vertical, .. } = self.layers();
        let label = horizontal[index][lane].min(vertical[index][lane]).into();
        (label < V::UNREACHED).then_some(label)
    }

    /// Takes `rise` off each reached label in `rows` of `tile`, stopping at 0.
    #[inline(always)]
    pub fn lower(&mut self, tile: Tile, mut rows: Rows, rise: u64) -> Review {
        let (simd, top) = (self.simd, self.index(tile.strip, tile.top()));
        let (zero, unreached) = (V::splat(simd, 0.into()), V::unreached(simd));
        let rise = V::splat(simd, rise.try_into().unwrap_or_default());
        let Layers { digits, horizontal, vertical } = self.layers();
        let is_wall = digits[top].simd_eq(unreached);
        let (horizontal, vertical) =
            (&mut horizontal[top..][..TILE_ROWS], &mut vertical[top..][..TILE_ROWS]);
        let mut review = Review { sources: 0, closed: 0 };
        while let Some(row) = take_row::<true>(&mut rows) {
            let (mut is_open, mut left) = (V::Mask::splat(simd, false), zero);
            for labels in [&mut horizontal[row], &mut vertical[row]] {
                let is_unreached = labels.simd_eq(unreached);
                let lowered = labels.saturating_sub(rise);
                *labels = is_unreached.select(unreached, lowered);
                is_open |= is_unreached;
                left |= is_unreached.select(zero, lowered);
            }
            review.sources |= Rows::from(!left.simd_eq(zero).all_true()) << row;
            review.closed |= Rows::from(!(is_open & !is_wall).any_true()) << row;
        }
        review
    }
}
