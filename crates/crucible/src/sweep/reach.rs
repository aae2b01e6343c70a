//! The cheapest run into each of a vector of cells.
//!
//! A run is built by Horner's rule, from the farthest cell that it could start on to the nearest:
//! pay for passing through the cell, then take the better of that and starting there. The additions
//! saturate, so "unreached" stays unreached, and a digit of that value is a wall.

use fearless_simd::prelude::*;

use super::lanes::{Cells, Lanes};
use super::tile::{Rows, shifted};
use crate::Runs;

/// The lengths of run to try. Where they are constants, the loops over them are unrolled.
pub(super) trait Reach: Copy {
    /// No value of this type has a greater `max`.
    const BOUND: usize;

    fn min(self) -> usize;

    fn max(self) -> usize;

    /// These lengths, less any above `max` that are worth leaving out. The shortest stays.
    fn up_to(self, max: usize) -> Self;

    /// The rows of a tile on which a run from any of `starts` can end, going `DOWN` or up.
    #[inline(always)]
    fn ends<const DOWN: bool>(self, starts: Rows) -> Rows {
        let (mut ends, mut longest) = (shifted::<DOWN>(starts, self.min()), self.min());
        while longest < self.max() {
            let more = (longest - self.min() + 1).min(self.max() - longest);
            ends |= shifted::<DOWN>(ends, more);
            longest += more;
        }
        ends
    }

    /// One step of Horner's rule, over the cells that lie `distance` back from the run's end.
    #[inline(always)]
    fn pass<S: Simd, V: Lanes<S>>(self, best: V, distance: usize, cells: Cells<V>) -> V {
        let through = best.saturating_add(cells.digits);
        if distance >= self.min() { through.min(cells.labels) } else { through }
    }

    /// The cheapest run going `DOWN` or up that ends at index `end`, short of its last digit.
    /// `previous` is the labels of the row before that, which the caller has at hand.
    #[inline(always)]
    fn along_columns<const DOWN: bool, S: Simd, V: Lanes<S>>(
        self,
        Cells { labels, digits }: Cells<&[V]>,
        end: usize,
        previous: V,
    ) -> V {
        let max = self.max();
        let behind = if DOWN { end - max } else { end + 1 };
        let (labels, digits) = (&labels[behind..][..max], &digits[behind..][..max]);
        let index = |distance: usize| if DOWN { max - distance } else { distance - 1 };
        let mut best = V::unreached(previous.token());
        for distance in (1..max).rev().map(|between| between + 1) {
            let cells = Cells { labels: labels[index(distance)], digits: digits[index(distance)] };
            best = self.pass(best, distance, cells);
        }
        self.pass(best, 1, Cells { labels: previous, digits: digits[index(1)] })
    }

    /// The cheapest run going `EAST` or west, short of its last digit. `back(n)` is the vector `n`
    /// before the one that it ends in.
    ///
    /// Cells are lined up by sliding in registers: loading a row just stored, at an offset, stalls.
    #[inline(always)]
    fn along_row<const EAST: bool, S: Simd, V: Lanes<S>>(
        self,
        simd: S,
        back: impl Fn(usize) -> Cells<V>,
    ) -> V {
        const { assert!(V::LEN == 16 || (V::LEN == 32 && V::LONGEST_RUN <= 16)) };
        let mut best = V::unreached(simd);
        for vectors in (0..self.max().div_ceil(V::LEN)).rev() {
            let (near, far) = (back(vectors), back(vectors + 1));
            // A slide takes its distance as a constant, so this loop over lanes is a macro.
            macro_rules! for_lanes {
                ($($lanes:literal)*) => {$(
                    let distance = vectors * V::LEN + $lanes;
                    if const { $lanes <= Self::BOUND } && distance <= self.max() {
                        let labels = for_lanes!(near.labels, far.labels, $lanes);
                        let digits = for_lanes!(near.digits, far.digits, $lanes);
                        best = self.pass(best, distance, Cells { labels, digits });
                    }
                )*};
                ($near:expr, $far:expr, $lanes:literal) => {
                    if const { !EAST } {
                        $near.slide::<$lanes>($far)
                    } else if const { V::LEN == 32 } {
                        $far.slide::<{ 32 - $lanes }>($near)
                    } else {
                        $far.slide::<{ 16 - $lanes }>($near)
                    }
                };
            }
            for_lanes!(16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1);
        }
        best
    }
}

/// Lengths known when compiling. All of them are always tried.
#[derive(Clone, Copy)]
pub(super) struct Fixed<const MIN: usize, const MAX: usize>;

impl<const MIN: usize, const MAX: usize> Reach for Fixed<MIN, MAX> {
    const BOUND: usize = MAX;

    #[inline(always)]
    fn min(self) -> usize {
        MIN
    }

    #[inline(always)]
    fn max(self) -> usize {
        MAX
    }

    #[inline(always)]
    fn up_to(self, _: usize) -> Self {
        self
    }
}

impl Reach for Runs {
    const BOUND: usize = usize::MAX;

    #[inline(always)]
    fn min(self) -> usize {
        self.min()
    }

    #[inline(always)]
    fn max(self) -> usize {
        self.max()
    }

    #[inline(always)]
    fn up_to(self, max: usize) -> Self {
        Self::new(self.min(), max.clamp(self.min(), self.max())).unwrap_or(self)
    }
}
