//! The worklist of tiles.
//!
//! A tile that holds only dead lanes *sleeps*, and is not updated. It is woken as soon as a live
//! lane stands next to it, which is one step before that lane can come in.

use fearless_simd::prelude::*;
use gridwalk_core::lanes::{Aligned, Lane};
use gridwalk_core::{Grid, Pos};

use super::layout::Layout;

/// One bit for each lane of a tile's upper row, and of its lower row.
pub(super) type LaneBits = [u64; 2];

/// A tile that is awake.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub pos: Pos,
    /// [`Layout::above`], which is kept to save a multiplication at each step.
    pub above: u32,
    /// [`Layout::smoke_over`], likewise.
    pub smoke: u32,
    /// The lanes that may be next to a sleeping tile.
    pub watched: LaneBits,
}

impl Tile {
    /// The first lane of its upper row, and of its lower row.
    #[inline(always)]
    pub fn rows(&self, layout: &Layout) -> [usize; 2] {
        [self.above as usize + layout.stride(), self.above as usize + 2 * layout.stride()]
    }
}

#[derive(Clone, Copy)]
struct Status {
    /// Where the tile is in the list of those that are awake.
    index: Option<usize>,
    /// The lanes from which a step north, or south, leaves the tile and lands on floor.
    exits: LaneBits,
}

pub(super) struct Tiles {
    layout: Layout,
    status: Grid<Status>,
    pub awake: Vec<Tile>,
}

impl Tiles {
    /// Every tile, asleep.
    #[inline(always)]
    pub fn new<T: Lane, S: Simd>(simd: S, layout: Layout, floor: &[Aligned<T>; 2]) -> Self {
        let mut status = Grid::filled(layout.tiles, Status { index: None, exits: [0; 2] });
        for pos in layout.tiles.positions() {
            for side in 0..2 {
                let upper = layout.above(pos) + 2 * side * layout.stride();
                let lower = upper + layout.stride();
                let open = T::load(simd, &floor[0], upper) & T::load(simd, &floor[1], lower)
                    | T::load(simd, &floor[1], upper) & T::load(simd, &floor[0], lower);
                status[pos].exits[side] = open.simd_ne(T::ZERO).to_bitmask();
            }
        }
        Self { layout, status, awake: Vec::new() }
    }

    /// Where the tile at `pos` is in `awake`.
    pub fn index_of(&self, pos: Pos) -> Option<usize> {
        self.status[pos].index
    }

    /// Wakes the tile at `pos`, if it sleeps.
    #[expect(clippy::cast_possible_truncation, reason = "the sweep's memory is below 4 GiB")]
    pub fn wake(&mut self, pos: Pos) {
        if self.index_of(pos).is_some() {
            return;
        }
        self.status[pos].index = Some(self.awake.len());
        let (above, smoke) = (self.layout.above(pos) as u32, self.layout.smoke_over(pos) as u32);
        self.awake.push(Tile { pos, above, smoke, watched: [0; 2] });
        self.wake_neighbours(self.awake.len() - 1, [0; 2]);
    }

    /// Puts `awake[index]` to sleep, and the last tile in its place.
    ///
    /// [`wake_neighbours`](Self::wake_neighbours) must then be called for the tiles around it.
    pub fn put_to_sleep(&mut self, index: usize) {
        self.status[self.awake.swap_remove(index).pos].index = None;
        if let Some(moved) = self.awake.get(index) {
            self.status[moved.pos].index = Some(index);
        }
    }

    /// Wakes each neighbour of `awake[index]` that has a `live` lane next to it, and watches the
    /// lanes next to the others.
    pub fn wake_neighbours(&mut self, index: usize, live: LaneBits) {
        let pos = self.awake[index].pos;
        let ([north, south], east) = (self.status[pos].exits, 1 << (self.layout.width - 1));
        let exits = [[north, 0], [east; 2], [0, south], [1; 2]];
        let mut watched = [0; 2];
        for (next, exit) in pos.neighbours().into_iter().zip(exits) {
            if self.status.get(next).is_some_and(|status| status.index.is_none()) {
                if overlap(live, exit) {
                    self.wake(next);
                } else {
                    watched = [watched[0] | exit[0], watched[1] | exit[1]];
                }
            }
        }
        self.awake[index].watched = watched;
    }
}

#[inline(always)]
pub(super) fn overlap(a: LaneBits, b: LaneBits) -> bool {
    (a[0] & b[0]) | (a[1] & b[1]) != 0
}
