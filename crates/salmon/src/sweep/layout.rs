//! Where each cell's lane is, and the floor and the smoke laid out to match.
//!
//! Colour the kitchen like a chessboard. Every move changes colour, so the chef is on her first
//! colour at even times and on the other at odd times. Each colour is packed into a *plane* of its
//! own, where lane `k` of a row is column `2k` or `2k + 1`, and no lane is idle.
//!
//! Vectors lie along rows, so a kitchen whose corridors mostly run north and south is transposed.
//! A plane has an empty row above and below, and an empty lane at the end of each row. It is cut
//! into *tiles* that are one vector wide and two rows high.

use std::iter;

use fearless_simd::prelude::*;
use gridwalk_core::lanes::{Aligned, Lane};
use gridwalk_core::{Grid, Pos, Size};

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
    /// The kitchen's [`useful_phases`].
    pub phases: usize,
    /// The rows of smoke, and the lanes in each.
    smoke: Size,
    /// How far the smoke drifts in each phase, and, for each plane, how far it has drifted over a
    /// tile's upper and lower row in phase 0.
    drift: (usize, [[usize; 2]; 2]),
    is_transposed: bool,
    /// The empty rows, 0 or 1, that are put on top to start the chef in plane 0.
    margin: usize,
}

impl Layout {
    #[expect(clippy::cast_possible_truncation, reason = "a row has under 2^25 cells")]
    pub fn new(kitchen: &Kitchen, width: usize, is_transposed: bool) -> Self {
        let Size { rows, cols } = kitchen.size();
        let (rows, cols) = if is_transposed { (cols, rows) } else { (rows, cols) };
        let margin = kitchen.column_parity(0);
        let tiles = Size::new((margin + rows).div_ceil(2), (cols.div_ceil(2) + 1).div_ceil(width));
        let stride = tiles.cols * width;
        let phases = useful_phases(kitchen);
        let (smoke, drift) = if is_transposed {
            let smoke = Size::new(2 * (tiles.rows + phases), stride);
            (smoke, (2 * stride, [[0, stride], [stride, 2 * stride]]))
        } else {
            let cols = stride + phases.next_multiple_of(width);
            (Size::new(2 * tiles.rows, cols), (1, [[0, cols], [1, cols]]))
        };
        Self { width, tiles, stride: stride as u32, phases, smoke, drift, is_transposed, margin }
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

    /// Where a cell of the kitchen lies after the transposition and the margin. A `pos` in this
    /// module is such a position.
    pub fn position(&self, Pos { row, col }: Pos) -> Pos {
        let (row, col) = if self.is_transposed { (col, row) } else { (row, col) };
        Pos::new(row + self.margin, col)
    }

    /// The plane that holds `pos`, and its lane there.
    pub fn locate(&self, pos: Pos) -> (usize, usize) {
        ((pos.row + pos.col) % 2, (pos.row + 1) * self.stride() + pos.col / 2)
    }

    /// The cell of the kitchen that a lane of plane 0 stands for.
    pub fn cell_at(&self, lane: usize) -> Pos {
        let row = lane / self.stride() - 1;
        let (row, col) = (row - self.margin, 2 * (lane % self.stride()) + row % 2);
        if self.is_transposed { Pos::new(col, row) } else { Pos::new(row, col) }
    }

    /// The tile that holds `pos`.
    pub fn tile_of(&self, pos: Pos) -> Pos {
        Pos::new(pos.row / 2, pos.col / (2 * self.width))
    }

    /// The fewest steps from `tile` to `pos`, with nothing in the way.
    #[inline(always)]
    pub fn distance(&self, tile: Pos, pos: Pos) -> usize {
        let gap = |index: usize, length: usize, to: usize| {
            to.abs_diff(to.clamp(index * length, (index + 1) * length - 1))
        };
        gap(tile.row, 2, pos.row) + gap(tile.col, 2 * self.width, pos.col)
    }

    /// The lane above the first one of `tile`.
    #[inline(always)]
    pub fn above(&self, tile: Pos) -> usize {
        2 * tile.row * self.stride() + tile.col * self.width
    }

    /// The smoke over the first lane of `tile` at time 0.
    #[inline(always)]
    pub fn smoke_over(&self, tile: Pos) -> usize {
        2 * tile.row * self.smoke.cols + tile.col * self.width
    }

    /// How far from there the smoke over a tile's upper and lower row lies, in a plane and phase.
    #[inline(always)]
    pub fn drift(&self, plane: usize, phase: usize) -> [usize; 2] {
        let (per_phase, [upper, lower]) = (self.drift.0, self.drift.1[plane]);
        [upper + phase * per_phase, lower + phase * per_phase]
    }

    /// Both planes, with all bits set in each lane that is floor.
    #[inline(always)]
    pub fn floor<T: Lane, S: Simd>(&self, simd: S, kitchen: &Kitchen) -> [Aligned<T>; 2] {
        let transposed = self.is_transposed.then(|| kitchen.floor().transposed());
        let mut planes = [(); 2].map(|()| Aligned::zeros(self.plane_len()));
        let mut line = vec![T::ZERO; 2 * self.stride()];
        let zero = T::Vector::splat(simd, T::ZERO);
        let rows = transposed.as_ref().unwrap_or(kitchen.floor()).rows();
        for (row, cells) in iter::zip(self.margin.., rows) {
            repeat_into(&mut line[..cells.len()], cells);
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
    /// Only every second cell of it can meet the chef, as on a chessboard. It drifts along the rows
    /// by a lane in two steps or, once transposed, up by a row in each step.
    #[inline(always)]
    pub fn smoke<T: Lane, S: Simd>(&self, simd: S, kitchen: &Kitchen) -> Aligned<T> {
        let transposed = self.is_transposed.then(|| kitchen.smoke().transposed());
        let patterns = transposed.as_ref().unwrap_or(kitchen.smoke());
        let mut smoke = Aligned::zeros(self.smoke.cells());
        let mut line = vec![T::ZERO; 2 * self.smoke.cols];
        for (row, index) in
            iter::zip(self.margin..self.smoke.rows, (0..patterns.size().rows).cycle())
        {
            repeat_into(&mut line, patterns.row(index));
            for lane in (0..self.smoke.cols).step_by(self.width) {
                let [even, odd] = unzip(simd, &line, lane);
                let kept = if row % 2 == 0 { even } else { odd };
                T::store(kept, &mut smoke, row * self.smoke.cols + lane);
            }
        }
        smoke
    }
}

/// The phases that a cheapest route can reach. Within the limits there are under 20,000, which
/// 16-bit lanes can take.
pub(super) fn useful_phases(kitchen: &Kitchen) -> usize {
    kitchen.phases().min(kitchen.cost_bound().div_ceil(2))
}

/// Whether the kitchen should be transposed, because clearly more of its moves are vertical.
#[inline(always)]
pub(super) fn should_transpose(floor: &Grid<bool>) -> bool {
    let (cells, Size { rows, cols }) = (floor.cells(), floor.size());
    // A long strip must lie along the vectors, or their unused lanes would take too much memory.
    if rows.min(cols) < 64 && rows.max(cols) > 10_000 {
        return rows > cols;
    }
    let across_edges = (1..rows).filter(|row| cells[row * cols - 1] & cells[row * cols]).count();
    let horizontal_moves = count_both(cells, &cells[1..]) - across_edges;
    count_both(cells, &cells[cols..]) > horizontal_moves + horizontal_moves / 16
}

/// At how many indices both `a` and `b` are true.
#[inline(always)]
fn count_both(a: &[bool], b: &[bool]) -> usize {
    let mut count = 0;
    // A count in 16 bits is vectorised far better than a wider one.
    for (a, b) in iter::zip(a.chunks(1 << 15), b.chunks(1 << 15)) {
        count += usize::from(iter::zip(a, b).map(|(&a, &b)| u16::from(a & b)).sum::<u16>());
    }
    count
}

/// The even and the odd columns of `line` that go in the vector that starts at lane `at`.
#[inline(always)]
fn unzip<T: Lane, S: Simd>(simd: S, line: &[T], at: usize) -> [T::Vector<S>; 2] {
    let second = T::load(simd, line, 2 * at + T::Vector::<S>::LEN);
    T::load(simd, line, 2 * at).deinterleave(second).into()
}

/// Fills `line` with `pattern`, as numbers, repeated as often as it fits.
#[inline(always)]
fn repeat_into<T: Copy + From<bool>>(line: &mut [T], pattern: &[bool]) {
    for (number, &cell) in line.iter_mut().zip(pattern) {
        *number = cell.into();
    }
    let mut filled = pattern.len();
    while filled < line.len() {
        let more = filled.min(line.len() - filled);
        line.copy_within(..more, filled);
        filled += more;
    }
}
