//! The size of one region at a time, by a flood fill that works on tiles of 64 cells.

use std::collections::VecDeque;
use std::{iter, mem};

use super::paged::Paged;
use super::tile::{Links, Patch, Tiling, positions};
use crate::{Grid, Pos, Space};

/// A region up to this size is flooded again when asked for, which is cheaper than storing it.
const TOO_SMALL_TO_KEEP: usize = 16;

/// The sizes of a grid's regions: the sets of equal cells that connect through shared edges.
///
/// A region is measured when it is first asked for, in time linear in its size. Memory is taken
/// only near what is measured: a byte or two a cell if regions are broad, and four more near the
/// cells asked about. To list every region, with its cells and perimeter, use [`Grid::regions`].
///
/// ```
/// use gridwalk_core::{Grid, Pos, Regions};
///
/// let garden = Grid::from_rows([*b"aab", *b"bab"]).unwrap();
/// assert_eq!(Regions::new(&garden).size_at(Pos::ORIGIN), 3);
/// assert_eq!(Regions::new(&garden).map(|_, size| size).cells(), [3, 3, 2, 1, 3, 2]);
/// ```
#[derive(Debug)]
pub struct Regions<'a, T> {
    grid: &'a Grid<T>,
    tiling: Tiling,
    tiles: Paged<Tile, 16>,
    pieces: Vec<Piece>,
    /// The result of `size_at` for each cell, or 0 if it has not been asked.
    answers: Paged<u32, 256>,
    /// The cells that the current flood fill has still to spread from.
    frontier: VecDeque<Patch>,
    /// The tiles that the current flood fill has reached.
    visited_tiles: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tile {
    links: Option<Links>,
    /// The cells that the current flood fill has reached.
    visited: u64,
    /// Pieces are numbered from 1, so that 0 is none.
    newest_piece: usize,
}

/// The part of a measured region that lies in one tile.
#[derive(Clone, Copy, Debug)]
struct Piece {
    cells: u64,
    region_size: usize,
    /// The piece before this one in the same tile.
    older: usize,
}

impl<'a, T: Eq> Regions<'a, T> {
    /// Prepares to measure the regions of `grid`. Nothing is measured yet.
    pub fn new(grid: &'a Grid<T>) -> Self {
        let tiling = Tiling::new(grid.size());
        Self {
            grid,
            tiling,
            tiles: Paged::new(tiling.count()),
            pieces: Vec::new(),
            answers: Paged::new(grid.cells().len()),
            frontier: VecDeque::new(),
            visited_tiles: Vec::new(),
        }
    }

    /// The number of cells in the region around `pos`, or 0 outside the grid.
    ///
    /// Asking about the same cell again takes constant time.
    #[inline]
    pub fn size_at(&mut self, pos: Pos) -> usize {
        let Some(index) = self.grid.size().index(pos) else { return 0 };
        match *self.answers.at(index) {
            0 => {
                let (_, size) = self.region(self.tiling.cell(pos));
                *self.answers.at(index) = size.try_into().unwrap_or(0);
                size
            }
            size => size as usize,
        }
    }

    /// A grid of what `convert` makes of each cell and the size of its region, in linear time.
    ///
    /// `convert` is also called for each cell with a size of 1, as a first guess.
    pub fn map<U: Clone>(mut self, convert: impl Fn(&T, usize) -> U) -> Grid<U> {
        let mut converted = self.grid.map(|cell| convert(cell, 1));
        for tile in 0..self.tiling.count() {
            let corner = self.tiling.corner(tile);
            let mut left = self.tiling.inside(corner) & !self.links(tile).isolated_cells();
            while let Some(pos) = positions(corner, left).next() {
                let (cells, size) = self.region(self.tiling.cell(pos));
                let value = convert(&self.grid[pos], size);
                positions(corner, cells).for_each(|pos| converted[pos] = value.clone());
                left &= !cells;
            }
        }
        converted
    }

    /// The region around the one cell `seed`: some of its cells in that tile, and its size.
    fn region(&mut self, seed: Patch) -> (u64, usize) {
        let piece = |number: usize| self.pieces.get(number.wrapping_sub(1));
        let newest = piece(self.tiles.at(seed.tile).newest_piece);
        let mut pieces = iter::successors(newest, |newer| piece(newer.older));
        if let Some(known) = pieces.find(|piece| piece.cells & seed.cells != 0) {
            return (known.cells, known.region_size);
        }
        let (cells, exits) = self.spread(seed);
        let is_enclosed = exits.iter().fold(0, |any, exit| any | exit.cells) == 0;
        (cells, if is_enclosed { cells.count_ones() as usize } else { self.flood(seed) })
    }

    /// Measures the region around `seed`, and stores its pieces unless it is small.
    #[inline(never)]
    fn flood(&mut self, seed: Patch) -> usize {
        let mut region_size = 0;
        self.frontier.push_back(seed);
        while let Some(patch) = self.frontier.pop_front() {
            let visited = self.tiles.at(patch.tile).visited;
            if patch.cells & !visited == 0 {
                continue;
            }
            if visited == 0 {
                self.visited_tiles.push(patch.tile);
            }
            let (cells, exits) = self.spread(Patch { cells: patch.cells & !visited, ..patch });
            self.tiles.at(patch.tile).visited |= cells;
            region_size += cells.count_ones() as usize;
            for exit in exits {
                if exit.cells == 0 || exit.cells & !self.tiles.at(exit.tile).visited == 0 {
                    continue;
                }
                // Going along the rows first reads memory in order, which the cache rewards.
                if exit.tile.abs_diff(patch.tile) == 1 {
                    self.frontier.push_front(exit);
                } else {
                    self.frontier.push_back(exit);
                }
            }
        }
        for tile in self.visited_tiles.drain(..) {
            let tile = self.tiles.at(tile);
            let cells = mem::take(&mut tile.visited);
            if region_size > TOO_SMALL_TO_KEEP {
                let older = mem::replace(&mut tile.newest_piece, self.pieces.len() + 1);
                self.pieces.push(Piece { cells, region_size, older });
            }
        }
        region_size
    }

    /// The cells that `patch` connects to within its tile, and those that they connect to in each
    /// of the four tiles around it.
    #[inline(always)]
    fn spread(&mut self, patch: Patch) -> (u64, [Patch; 4]) {
        let (tiling, links) = (self.tiling, self.links(patch.tile));
        let patch = Patch { cells: links.spread(patch.cells), ..patch };
        let [east, south] = tiling.east_and_south(patch, links);
        let [west, north] = tiling.west_and_north(patch, |tile| self.links(tile));
        (patch.cells, [east, west, south, north])
    }

    #[inline(always)]
    fn links(&mut self, tile: usize) -> Links {
        *self.tiles.at(tile).links.get_or_insert_with(|| Links::of(self.grid, self.tiling, tile))
    }
}
