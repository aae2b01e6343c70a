//! Where each cell's lane is, and the floor and the smoke laid out to match.
//!
//! Colour the kitchen like a chessboard. Every move changes colour, so the chef is on her first
//! colour at even times and on the other at odd times. Each colour is packed into a *plane* of its
//! own, where lane `k` of a row is column `2k` or `2k + 1`, and no lane idles.
//!
//! A plane has an empty row above and below, and an empty lane at the end of each row. It is cut
//! into *tiles* that are one vector wide and two rows high.

use fearless_simd::prelude::*;
use gridwalk_core::{Pos, Size};

use super::lanes::{Aligned, Lane};
use crate::Kitchen;

/// The measurements of a plane.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The lanes in a vector.
    pub width: usize,
    /// How many tiles there are, down and across.
    pub tiles: Size,
    /// Narrow, so that the compiler sees that offsets cannot overflow, and drops those checks.
    stride: u32,
    /// The lanes in a row of smoke.
    pub smoke_stride: usize,
    /// [`Kitchen::lap`].
    pub lap: usize,
    /// The empty columns, 0 or 1, that are put on the left to start the chef in plane 0.
    margin: usize,
}

impl Layout {
    #[expect(clippy::cast_possible_truncation, reason = "a row has under 2^25 cells")]
    pub fn new(kitchen: &Kitchen, width: usize) -> Self {
        let (Size { rows, cols }, lap) = (kitchen.size(), kitchen.lap());
        let margin = (kitchen.chef().row + kitchen.chef().col) % 2;
        let tiles = Size::new(rows.div_ceil(2), ((margin + cols).div_ceil(2) + 1).div_ceil(width));
        let stride = tiles.cols * width;
        let smoke_stride = stride + lap.next_multiple_of(width);
        Self { width, tiles, stride: stride as u32, smoke_stride, lap, margin }
    }

    /// The lanes in a row.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.stride as usize
    }

    /// The lanes in a plane.
    pub fn plane_len(&self) -> usize {
        (2 * self.tiles.rows + 2) * self.stride()
    }

    /// The lanes of all the smoke.
    pub fn smoke_len(&self) -> usize {
        2 * self.tiles.rows * self.smoke_stride
    }

    /// The plane that holds `cell`, and its lane there.
    pub fn locate(&self, cell: Pos) -> (usize, usize) {
        let col = cell.col + self.margin;
        ((cell.row + col) % 2, (cell.row + 1) * self.stride() + col / 2)
    }

    /// The tile that holds `cell`.
    pub fn tile_of(&self, cell: Pos) -> Pos {
        Pos::new(cell.row / 2, (cell.col + self.margin) / (2 * self.width))
    }

    /// The lane above the first one of `tile`.
    #[inline(always)]
    pub fn above(&self, tile: Pos) -> usize {
        2 * tile.row * self.stride() + tile.col * self.width
    }

    /// The smoke over the first lane of `tile` at time 0.
    #[inline(always)]
    pub fn smoke_over(&self, tile: Pos) -> usize {
        2 * tile.row * self.smoke_stride + tile.col * self.width
    }

    /// The fewest steps from any cell of `tile` to `cell`, with nothing in the way.
    #[inline(always)]
    pub fn distance(&self, tile: Pos, cell: Pos) -> usize {
        let gap = |index: usize, length: usize, to: usize| {
            to.abs_diff(to.clamp(index * length, (index + 1) * length - 1))
        };
        gap(tile.row, 2, cell.row) + gap(tile.col, 2 * self.width, cell.col + self.margin)
    }

    /// Both planes, with all bits set in each lane that is floor.
    #[inline(always)]
    pub fn floor<T: Lane, S: Simd>(&self, simd: S, kitchen: &Kitchen) -> [Aligned<T>; 2] {
        let mut planes = [(); 2].map(|()| Aligned::zeros(self.plane_len()));
        let mut line = vec![T::ZERO; 2 * self.stride()];
        let zero = T::Vector::splat(simd, T::ZERO);
        for (row, cells) in kitchen.floor().rows().enumerate() {
            widen(cells, &mut line[self.margin..]);
            for lane in (0..self.stride()).step_by(self.width) {
                let [even, odd] = unzip(simd, &line, lane);
                let at = (row + 1) * self.stride() + lane;
                T::store(zero - even, &mut planes[row % 2], at);
                T::store(zero - odd, &mut planes[1 - row % 2], at);
            }
        }
        planes
    }

    /// The smoke, 1 or 0 in each lane, so that what lies over a vector at any time is a slice.
    ///
    /// In one row, `column + time` has the same parity wherever and whenever the chef gets there.
    /// So only every second column of the repeating pattern counts, and those drift by one lane
    /// in two steps.
    #[inline(always)]
    pub fn smoke<T: Lane, S: Simd>(&self, simd: S, kitchen: &Kitchen) -> Aligned<T> {
        let mut smoke = Aligned::zeros(self.smoke_len());
        let mut line = vec![T::ZERO; 2 * self.smoke_stride];
        let period = kitchen.period();
        for (row, pattern) in kitchen.smoke().rows().enumerate() {
            widen(&pattern[period - self.margin..], &mut line);
            widen(pattern, &mut line[self.margin..]);
            let mut filled = period;
            while filled < line.len() {
                let more = filled.min(line.len() - filled);
                line.copy_within(..more, filled);
                filled += more;
            }
            for lane in (0..self.smoke_stride).step_by(self.width) {
                let [even, odd] = unzip(simd, &line, lane);
                let kept = if row % 2 == 0 { even } else { odd };
                T::store(kept, &mut smoke, row * self.smoke_stride + lane);
            }
        }
        smoke
    }
}

#[inline(always)]
fn widen<T: Lane>(cells: &[bool], lanes: &mut [T]) {
    for (lane, &cell) in lanes.iter_mut().zip(cells) {
        *lane = cell.into();
    }
}

/// The even and the odd columns of `line` that go in the vector that starts at lane `at`.
#[inline(always)]
fn unzip<T: Lane, S: Simd>(simd: S, line: &[T], at: usize) -> [T::Vector<S>; 2] {
    let second = T::load(simd, line, 2 * at + T::Vector::<S>::LEN);
    T::load(simd, line, 2 * at).deinterleave(second).into()
}
