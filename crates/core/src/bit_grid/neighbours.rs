//! Counting the neighbours of every cell at once.
//!
//! The counts are bit-sliced: one vector holds the lowest binary digit of each cell's count,
//! another the next digit, and so on. Adding a neighbour is then a few logical operations.

use std::collections::BTreeMap;
use std::ops::{Bound, RangeBounds};

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u64x8};

use super::BitGrid;
use crate::Offset;
use crate::bit_string::{BitString, Block, View};

/// Counts of up to this many binary digits are kept in registers.
const FEW_DIGITS: usize = 4;

impl BitGrid {
    /// The cells of the grid that have a number of neighbours in the set that lies in `counts`.
    ///
    /// The neighbours of `pos` are `pos + offset` for each of `offsets`. It takes time for each
    /// offset and cell.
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
            Bound::Included(&count) => count.saturating_add(1),
            Bound::Excluded(&count) => count,
            Bound::Unbounded => usize::MAX,
        };
        let offsets = offsets.into_iter().map(Into::into);
        let offsets = offsets.filter_map(|by: Offset| Some((by.cols, self.distance_in_bits(by)?)));
        self.count_neighbours(&offsets.collect::<Vec<_>>(), [enough, too_many])
    }

    /// `offsets` gives each neighbour's distance in columns and in bits.
    fn count_neighbours(&self, offsets: &[(isize, isize)], bounds: [usize; 2]) -> Self {
        let (len, width) = (self.bits.len(), self.size.cols);
        let mut masks = BTreeMap::new();
        for &(cols, _) in offsets {
            let count = cols.unsigned_abs();
            let outside = if cols < 0 { 0..count } else { width - count..width };
            masks.entry(cols).or_insert_with(|| BitString::repeating(len, width, outside));
        }
        let neighbour = |&(cols, bits): &(isize, isize)| Neighbour {
            cells: self.bits.view(bits),
            outside: masks[&cols].blocks(),
        };
        let neighbours = &offsets.iter().map(neighbour).collect::<Vec<_>>()[..];
        // No count passes the number of offsets, so a higher bound acts just as this one does.
        let bounds = bounds.map(|count| count.min(offsets.len() + 1));
        let digits = (offsets.len() + 1).ilog2() as usize + 1;
        let mut bits = BitString::zeros(len);
        dispatch!(self.level, simd => bits.update(simd, #[inline(always)] move |at, zero| {
            if digits <= FEW_DIGITS {
                count_block(simd, &mut [zero; FEW_DIGITS], neighbours, at, bounds)
            } else {
                let counts = &mut [zero; usize::BITS as usize][..digits];
                count_block(simd, counts, neighbours, at, bounds)
            }
        }));
        Self::from_bits(self.size, bits, self.level)
    }
}

/// For every cell, its neighbour at one offset.
struct Neighbour<'a> {
    /// Whether the neighbour is in the set, provided that it is inside the grid.
    cells: View<'a>,
    /// Whether it is beyond the grid's left or right edge.
    outside: &'a [Block],
}

/// The cells of one block whose count is at least the first bound, and below the second.
#[inline(always)]
fn count_block<S: Simd>(
    simd: S,
    digits: &mut [u64x8<S>],
    neighbours: &[Neighbour<'_>],
    at: usize,
    [enough, too_many]: [usize; 2],
) -> u64x8<S> {
    for Neighbour { cells, outside } in neighbours {
        let mut carry = cells.block(simd, at) & !u64x8::load_array_ref(simd, &outside[at]);
        for digit in &mut *digits {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }
    at_least(simd, digits, enough) & !at_least(simd, digits, too_many)
}

/// The cells whose count is `bound` or more. The highest digit that differs decides.
#[inline(always)]
fn at_least<S: Simd>(simd: S, digits: &[u64x8<S>], bound: usize) -> u64x8<S> {
    let mut cells = u64x8::splat(simd, u64::MAX);
    for (place, &digit) in digits.iter().enumerate() {
        cells = if bound >> place & 1 == 0 { cells | digit } else { cells & digit };
    }
    cells
}
