//! The unit of work.
//!
//! The grid is cut into strips one vector wide, and each strip into tiles of 64 rows, so that a set
//! of a tile's rows is one word.

use std::num::NonZero;
use std::ops::Range;

/// A set of one tile's rows. The lowest bit is the top row.
pub(super) type Rows = u64;

pub(super) const TILE_ROWS: usize = Rows::BITS as usize;

#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// Counted from the left.
    pub strip: usize,
    /// Counted from the top.
    pub band: usize,
}

impl Tile {
    /// The grid row that the tile starts on.
    #[inline(always)]
    pub fn top(self) -> usize {
        self.band * TILE_ROWS
    }

    /// Those of the grid's `rows` that lie in this tile.
    #[inline(always)]
    pub fn share(self, rows: &Range<usize>) -> Rows {
        let from = |row: usize| shifted::<true>(Rows::MAX, row.saturating_sub(self.top()));
        from(rows.start) & !from(rows.end)
    }
}

/// The rows that lie `distance` further `DOWN`, or up, and are still in the tile.
#[inline(always)]
pub(super) fn shifted<const DOWN: bool>(rows: Rows, distance: usize) -> Rows {
    match distance {
        TILE_ROWS.. => 0,
        _ if DOWN => rows << distance,
        _ => rows >> distance,
    }
}

/// Removes the row that a sweep `DOWN`, or up, meets first.
#[inline(always)]
pub(super) fn take_row<const DOWN: bool>(rows: &mut Rows) -> Option<usize> {
    let all = NonZero::new(*rows)?;
    let row = if DOWN { all.trailing_zeros() } else { all.ilog2() };
    *rows = if DOWN { *rows & (*rows - 1) } else { *rows ^ (1 << row) };
    Some(row as usize)
}
