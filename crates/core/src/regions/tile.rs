//! Squares of 8×8 cells, called tiles.
//!
//! A set of a tile's cells is one `u64`, with a byte for each column and a bit for each row.

use crate::bit_string::ones;
use crate::{Grid, Pos, Size};

const SIDE: usize = 8;
const FIRST_COLUMN: u64 = 0xff;
const FIRST_ROW: u64 = 0x0101_0101_0101_0101;
const LAST_ROW: u64 = FIRST_ROW << (SIDE - 1);
/// How far a cell's bit is from that of its eastern neighbour.
const COLUMN: usize = SIDE;
/// How far the first column's bits are from the last one's.
const ACROSS: usize = COLUMN * (SIDE - 1);
/// How far the first row's bits are from the last one's.
const DOWN: usize = SIDE - 1;

/// Some of the cells of one tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    /// The tile's number, in reading order.
    pub tile: usize,
    pub cells: u64,
}

/// How a grid is cut into tiles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tiling {
    grid: Size,
    tiles: Size,
}

impl Tiling {
    pub fn new(grid: Size) -> Self {
        Self { grid, tiles: Size::new(grid.rows.div_ceil(SIDE), grid.cols.div_ceil(SIDE)) }
    }

    pub fn count(self) -> usize {
        self.tiles.cells()
    }

    /// The one cell at `pos`.
    #[inline]
    pub fn cell(self, pos: Pos) -> Patch {
        let tile = pos.row / SIDE * self.tiles.cols + pos.col / SIDE;
        Patch { tile, cells: 1 << (pos.col % SIDE * COLUMN + pos.row % SIDE) }
    }

    /// The top-left cell of `tile`.
    #[inline]
    pub fn corner(self, tile: usize) -> Pos {
        Pos::new(tile / self.tiles.cols * SIDE, tile % self.tiles.cols * SIDE)
    }

    /// The cells that lie inside the grid, of the tile whose top-left cell is `corner`.
    #[inline]
    pub fn inside(self, corner: Pos) -> u64 {
        let rows = (self.grid.rows - corner.row).min(SIDE);
        let cols = (self.grid.cols - corner.col).min(SIDE);
        if cols == 0 { 0 } else { (FIRST_ROW * ((1 << rows) - 1)) >> ((SIDE - cols) * COLUMN) }
    }

    /// The cells across the tile's east and south edges that `patch` has `links` to.
    #[inline]
    pub fn east_and_south(self, Patch { tile, cells }: Patch, links: Links) -> [Patch; 2] {
        [
            Patch { tile: tile + 1, cells: (cells & links.east) >> ACROSS },
            Patch { tile: tile + self.tiles.cols, cells: (cells & links.south & LAST_ROW) >> DOWN },
        ]
    }

    /// The cells across the tile's west and north edges that link to `patch`.
    #[inline(always)]
    pub fn west_and_north(self, patch: Patch, mut links: impl FnMut(usize) -> Links) -> [Patch; 2] {
        let mut linked = |back, cells, side: fn(Links) -> u64| match patch.tile.checked_sub(back) {
            Some(tile) if cells != 0 => Patch { tile, cells: cells & side(links(tile)) },
            _ => Patch { cells: 0, ..patch },
        };
        // The tile before a row's first is the last of the row above. That does no harm, because
        // the cells on the east edge of the grid have no links to the east.
        [
            linked(1, patch.cells << ACROSS, |links| links.east),
            linked(self.tiles.cols, (patch.cells & FIRST_ROW) << DOWN, |links| links.south),
        ]
    }
}

/// Where `cells` are, in the tile whose top-left cell is `corner`.
#[inline]
pub(super) fn positions(corner: Pos, cells: u64) -> impl Iterator<Item = Pos> {
    ones(cells).map(move |bit| Pos::new(corner.row + bit % COLUMN, corner.col + bit / COLUMN))
}

/// The cells of a tile that equal their neighbour to the east, and to the south.
#[derive(Clone, Copy, Debug)]
pub(super) struct Links {
    east: u64,
    south: u64,
}

impl Links {
    #[inline(never)]
    pub fn of<T: Eq>(grid: &Grid<T>, tiling: Tiling, tile: usize) -> Self {
        let (corner, Size { rows, cols }) = (tiling.corner(tile), grid.size());
        let (mut east, mut south) = (0, 0);
        for down in 0..SIDE.min(rows - corner.row) {
            let cells = &grid.cells()[(corner.row + down) * cols + corner.col..];
            east |= equal_row(cells, 1) << down;
            south |= equal_row(cells, cols) << down;
        }
        // The comparisons run on past the end of each row, where they mean nothing.
        let has_east = tiling.inside(Pos::new(corner.row, corner.col + 1));
        Self { east: east & has_east, south: south & tiling.inside(corner) }
    }

    /// The cells that these links alone show to have no equal neighbour.
    #[inline]
    pub fn isolated_cells(self) -> u64 {
        let (west, north) = ((self.east << COLUMN) | FIRST_COLUMN, (self.south << 1) | FIRST_ROW);
        !(self.east | self.south | west | north)
    }

    /// Extends `cells` to every cell that they connect to without leaving the tile.
    #[inline]
    pub fn spread(self, mut cells: u64) -> u64 {
        let (east, south) = (self.east, self.south & !LAST_ROW);
        loop {
            let horizontal = ((cells & east) << COLUMN) | ((cells >> COLUMN) & east);
            let vertical = ((cells & south) << 1) | ((cells >> 1) & south);
            let grown = cells | horizontal | vertical;
            if grown == cells {
                return cells;
            }
            cells = grown;
        }
    }
}

/// A tile's first row, set where each of the first `cells` equals the one `gap` further on.
#[inline(always)]
fn equal_row<T: Eq>(cells: &[T], gap: usize) -> u64 {
    let mut equal = [0; SIDE];
    let mut compare = |cells: &[T], others: &[T]| {
        for ((equal, cell), other) in equal.iter_mut().zip(cells).zip(others) {
            *equal = u8::from(cell == other);
        }
    };
    match cells.get(gap..gap + SIDE) {
        // With a fixed length this is one vector comparison.
        Some(others) => compare(&cells[..SIDE], others),
        None => compare(cells, cells.get(gap..).unwrap_or_default()),
    }
    u64::from_le_bytes(equal)
}
