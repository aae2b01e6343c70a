//! The vectors that the kernel works in.

use fearless_simd::prelude::*;

/// A vector of labels or digits, one lane for each of some neighbouring cells in a row.
pub(super) trait Lanes<S: Simd>: SimdInt<S, Element: From<u8> + Into<u64>> {
    /// The greatest value of a lane.
    const UNREACHED: u64 = (1 << Self::Element::BITS) - 1;
    /// A run of nines this long takes up half of what a lane can hold.
    const LONGEST_RUN: usize = (1 << (Self::Element::BITS - 1)) / 9;

    #[inline(always)]
    fn unreached(simd: S) -> Self {
        Self::splat(simd, !Self::Element::default())
    }
}

impl<S: Simd, V: SimdInt<S, Element: From<u8> + Into<u64>>> Lanes<S> for V {}

/// Cells as a run meets them: what it costs to start on each, and to enter each.
#[derive(Clone, Copy)]
pub(super) struct Cells<V> {
    pub labels: V,
    pub digits: V,
}

impl<V> Cells<V> {
    /// Cells beyond the grid, which no run starts on or gets through.
    #[inline(always)]
    pub fn walls<S: Simd>(simd: S) -> Self
    where
        V: Lanes<S>,
    {
        Self { labels: V::unreached(simd), digits: V::unreached(simd) }
    }
}
