//! How the grid is cut into tiles.
//!
//! A *strip* is as many columns as a vector has lanes. Neighbouring strips overlap by the longest
//! move, so every move lies within some strip. A *band* is 64 rows, so that a set of its rows is
//! one word. A *tile* is where a strip and a band meet.

use std::iter;

use super::row::ROW_BYTES;
use crate::{Pos, Size};

/// A set of one tile's rows. The lowest bit is the top row.
pub(super) type Rows = u64;

pub(super) const TILE_ROWS: usize = Rows::BITS as usize;

/// The most rows or columns that one move may cross.
pub const MAX_REACH: usize = 24;

/// The rows kept above and below a tile: those that a move can come from, and one to load across.
pub(super) const MARGIN: usize = MAX_REACH + 1;

pub(super) const PATCH_BYTES: usize = (TILE_ROWS + 2 * MARGIN) * ROW_BYTES;

/// The rows of a tile with its margins. The fixed size spares the loops their bounds checks.
pub(super) type Patch = [u8; PATCH_BYTES];

/// Where a row of a tile begins in its patch.
#[inline(always)]
pub(super) fn row_start(row: usize) -> usize {
    (MARGIN + row) * ROW_BYTES
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Tile {
    pub strip: usize,
    pub band: usize,
}

impl Tile {
    /// The grid row that the tile starts on.
    #[inline(always)]
    pub fn top(self) -> usize {
        self.band * TILE_ROWS
    }
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub size: Size,
    /// The most rows or columns that one move crosses.
    pub reach: usize,
    /// How many columns apart the strips begin.
    pub pitch: usize,
    pub strips: usize,
    pub bands: usize,
}

impl Layout {
    #[inline(always)]
    pub fn new(size: Size, lanes: usize, reach: usize) -> Self {
        let pitch = lanes - reach;
        let strips = size.cols.saturating_sub(reach).div_ceil(pitch).max(1);
        Self { size, reach, pitch, strips, bands: size.rows.div_ceil(TILE_ROWS) }
    }

    /// A tile that holds `pos`, and its row and lane there.
    #[inline(always)]
    pub fn locate(self, pos: Pos) -> (Tile, usize, usize) {
        let strip = (pos.col / self.pitch).min(self.strips - 1);
        let tile = Tile { strip, band: pos.row / TILE_ROWS };
        (tile, pos.row % TILE_ROWS, pos.col - strip * self.pitch)
    }

    /// Those of a tile's rows that are in the grid.
    #[inline(always)]
    pub fn rows_of(self, tile: Tile) -> Rows {
        Rows::MAX >> (tile.top() + TILE_ROWS).saturating_sub(self.size.rows)
    }

    /// The number of the first cell in a row of a tile.
    #[inline(always)]
    pub fn first_cell(self, tile: Tile, row: usize) -> usize {
        (tile.top() + row) * self.size.cols + tile.strip * self.pitch
    }

    #[inline(always)]
    pub fn above_and_below(self, tile: Tile) -> [Option<Tile>; 2] {
        let at = |band| (band < self.bands).then_some(Tile { band, ..tile });
        [at(tile.band.wrapping_sub(1)), at(tile.band + 1)]
    }

    #[inline(always)]
    pub fn beside(self, tile: Tile) -> [Option<Tile>; 2] {
        let at = |strip| (strip < self.strips).then_some(Tile { strip, ..tile });
        [at(tile.strip.wrapping_sub(1)), at(tile.strip + 1)]
    }
}

/// The members of `rows`, from the top.
#[inline(always)]
pub(super) fn each_row(mut rows: Rows) -> impl Iterator<Item = usize> {
    iter::from_fn(
        #[inline(always)]
        move || {
            let row = (rows != 0).then_some(rows.trailing_zeros() as usize % TILE_ROWS);
            rows &= rows.wrapping_sub(1);
            row
        },
    )
}

/// The rows that lie `distance` further `DOWN`, or up, and are still in the tile.
#[inline(always)]
pub(super) fn shifted<const DOWN: bool>(rows: Rows, distance: usize) -> Rows {
    if DOWN { rows << distance } else { rows >> distance }
}
