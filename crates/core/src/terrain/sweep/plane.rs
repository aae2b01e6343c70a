//! The labels of the whole grid.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::layout::{Layout, PATCH_BYTES, Patch, Rows, Tile, each_row, row_start};
use super::row::{ROW_BYTES, Row, outlined};
use crate::lanes::{Aligned, Lane};

/// Strip after strip, each a vector for every row and an unreached one to end it. A margin at both
/// ends lets a move from above or below need no test for the edge.
pub(super) struct Plane<S, V> {
    simd: S,
    layout: Layout,
    bytes: Aligned<u8>,
    rows: PhantomData<V>,
}

impl<S: Simd, V: Row<S>> Plane<S, V> {
    pub fn new(simd: S, layout: Layout) -> Self {
        let len = layout.strips * (layout.size.rows + 1) * ROW_BYTES + PATCH_BYTES;
        Self { simd, layout, bytes: Aligned::filled(len, u8::MAX), rows: PhantomData }
    }

    #[inline(always)]
    fn start(&self, tile: Tile) -> usize {
        (tile.strip * (self.layout.size.rows + 1) + tile.top()) * ROW_BYTES
    }

    /// The labels of `tile` and its margins.
    #[inline(always)]
    pub fn patch(&mut self, tile: Tile) -> &mut Patch {
        let start = self.start(tile);
        &mut self.bytes[start..].as_chunks_mut().0[0]
    }

    /// Lowers one label to `label`, if that is lower.
    pub fn offer(&mut self, tile: Tile, row: usize, lane: usize, label: u64) {
        let (simd, patch) = (self.simd, self.patch(tile));
        let mut labels = V::load(simd, patch, row_start(row));
        labels[lane] = Lane::saturating_from(label.min(labels[lane].into()));
        labels.store(patch, row_start(row));
    }

    /// The least label in `rows` that is not below `floor`.
    pub fn least_from(&mut self, tile: Tile, rows: Rows, floor: u64) -> u64 {
        let (simd, patch) = (self.simd, self.patch(tile));
        outlined(
            simd,
            #[inline(always)]
            || {
                let (floor, unreached) = (V::filled(simd, floor.max(1)), V::unreached(simd));
                let mut least = unreached;
                for row in each_row(rows) {
                    let labels = V::load(simd, patch, row_start(row));
                    least = least.min(labels.simd_lt(floor).select(unreached, labels));
                }
                least.reduce_min().into()
            },
        )
    }

    /// Offers the labels in `rows` of one tile to the tile beside it, where the two overlap.
    /// Returns the rows that improved there, and their least new label.
    pub fn share(&mut self, from: Tile, to: Tile, rows: Rows) -> (Rows, u64) {
        let (simd, Layout { pitch, reach, .. }) = (self.simd, self.layout);
        let (source, target, overlap) =
            (self.start(from) + row_start(0), self.start(to) + row_start(0), (1 << reach) - 1);
        let (source, overlap) = if from.strip < to.strip {
            (source + pitch * V::LANE_BYTES, overlap)
        } else {
            (source - pitch * V::LANE_BYTES, overlap << pitch)
        };
        let bytes = &mut *self.bytes;
        outlined(
            simd,
            #[inline(always)]
            move || {
                let (unreached, elsewhere) = (V::unreached(simd), V::walls_except(simd, overlap));
                let (mut improved, mut least) = (0, unreached);
                for row in each_row(rows) {
                    let old = V::load(simd, bytes, target + row * ROW_BYTES);
                    let new = old.min(V::load(simd, bytes, source + row * ROW_BYTES) | elsewhere);
                    new.store(bytes, target + row * ROW_BYTES);
                    let is_same = new.simd_eq(old);
                    least = least.min(is_same.select(unreached, new));
                    improved |= Rows::from(is_same.any_false()) << row;
                }
                (improved, least.reduce_min().into())
            },
        )
    }

    /// Takes `rise` off each reached label in `rows`, which retires those that it brings to 0.
    pub fn subtract(&mut self, tile: Tile, rows: Rows, rise: u64) -> Census {
        let (simd, patch) = (self.simd, self.patch(tile));
        outlined(
            simd,
            #[inline(always)]
            || {
                let (rise, unreached) = (V::filled(simd, rise), V::unreached(simd));
                let mut census = Census { before: 0, after: 0, rows: 0 };
                for row in each_row(rows) {
                    let old = V::load(simd, patch, row_start(row));
                    let new = old.simd_eq(unreached).select(unreached, old.saturating_sub(rise));
                    new.store(patch, row_start(row));
                    census.before += count_in_window(old);
                    census.after += count_in_window(new);
                    census.rows |= Rows::from(count_in_window(new) > 0) << row;
                }
                census
            },
        )
    }
}

/// The labels that are in the window, being neither retired nor unreached, around a subtraction.
pub(super) struct Census {
    pub before: usize,
    pub after: usize,
    /// The rows that have any afterwards.
    pub rows: Rows,
}

#[inline(always)]
fn count_in_window<S: Simd, V: Row<S>>(labels: V) -> usize {
    // Adding 1 wraps the two values outside the window round to 1 and 0.
    let one = V::filled(labels.token(), 1);
    (labels + one).simd_gt(one).to_bitmask().count_ones() as usize
}
