//! What a stencil reads and writes.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::costs::Costs;
use super::layout::{MARGIN, Patch, TILE_ROWS};
use super::row::{ROW_BYTES, Row};

/// The labels and costs in and around a tile.
pub(super) struct View<'a, S, V> {
    pub simd: S,
    labels: &'a mut Patch,
    costs: Costs<'a>,
    rows: PhantomData<V>,
}

impl<'a, S: Simd, V: Row<S>> View<'a, S, V> {
    #[inline(always)]
    pub fn new(simd: S, labels: &'a mut Patch, costs: Costs<'a>) -> Self {
        Self { simd, labels, costs, rows: PhantomData }
    }

    #[inline(always)]
    fn at(row: usize, down: isize, right: isize) -> usize {
        let row = (MARGIN + row % TILE_ROWS).wrapping_add_signed(down);
        (row * ROW_BYTES).wrapping_add_signed(right * V::LANE_BYTES.cast_signed())
    }

    /// The labels `down` rows below `row`.
    #[inline(always)]
    pub fn labels(&self, row: usize, down: isize) -> V {
        V::load(self.simd, self.labels, Self::at(row, down, 0))
    }

    #[inline(always)]
    pub fn set_labels(&mut self, row: usize, labels: V) {
        labels.store(self.labels, Self::at(row, 0, 0));
    }

    /// The costs of `step` into the cells `down` and `right` of those in `row`. Lanes that this
    /// takes out of the strip hold anything.
    #[inline(always)]
    pub fn costs(&self, step: usize, row: usize, down: isize, right: isize) -> V {
        V::load(self.simd, self.costs[step], Self::at(row, down, right))
    }
}
