//! Which tiles are worth a visit.
//!
//! A sleeping tile holds only dead lanes. It is woken as soon as a live lane stands at one of its
//! doors, which is one step before that lane can come in.

use fearless_simd::prelude::*;
use gridwalk_core::{Grid, Pos};

use super::lanes::{Aligned, Lane};
use super::layout::Layout;

/// One bit for each lane of a tile's upper row, and of its lower row.
pub(super) type LaneBits = [u64; 2];

/// A tile that is awake.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub pos: Pos,
    /// [`Layout::above`], which is kept to save the sweep its multiplication.
    pub above: u32,
    /// [`Layout::smoke_over`], likewise.
    pub smoke: u32,
    /// The lanes that may be at the door of a sleeping tile.
    pub watched: LaneBits,
}

#[derive(Clone, Copy)]
struct Site {
    is_awake: bool,
    /// The lanes from which a step north, or south, leaves the tile and lands on floor.
    doors: LaneBits,
}

pub(super) struct Tiles {
    layout: Layout,
    sites: Grid<Site>,
    pub awake: Vec<Tile>,
}

impl Tiles {
    /// The most memory that one tile takes here.
    pub const BYTES_EACH: usize = size_of::<Site>() + 2 * size_of::<Tile>();

    /// Every tile, asleep.
    #[inline(always)]
    pub fn new<T: Lane, S: Simd>(simd: S, layout: Layout, floor: &[Aligned<T>; 2]) -> Self {
        let mut sites = Grid::filled(layout.tiles, Site { is_awake: false, doors: [0; 2] });
        for pos in layout.tiles.positions() {
            for side in 0..2 {
                let upper = layout.above(pos) + 2 * side * layout.stride();
                let lower = upper + layout.stride();
                let open = T::load(simd, &floor[0], upper) & T::load(simd, &floor[1], lower)
                    | T::load(simd, &floor[1], upper) & T::load(simd, &floor[0], lower);
                sites[pos].doors[side] = open.simd_ne(T::ZERO).to_bitmask();
            }
        }
        Self { layout, sites, awake: Vec::new() }
    }

    /// Wakes the tile at `pos`, if it sleeps.
    #[expect(clippy::cast_possible_truncation, reason = "the sweep's memory is below 4 GiB")]
    pub fn wake(&mut self, pos: Pos) {
        if std::mem::replace(&mut self.sites[pos].is_awake, true) {
            return;
        }
        let (above, smoke) = (self.layout.above(pos) as u32, self.layout.smoke_over(pos) as u32);
        self.awake.push(Tile { pos, above, smoke, watched: [0; 2] });
        self.knock(self.awake.len() - 1, [0; 2]);
    }

    /// Puts `awake[index]` to sleep, and the last tile in its place.
    ///
    /// Its neighbours do not watch for it until they [`knock`](Self::knock) again.
    pub fn put_to_sleep(&mut self, index: usize) {
        self.sites[self.awake.swap_remove(index).pos].is_awake = false;
    }

    /// Wakes each neighbour of `awake[index]` that has a `live` lane at its door, and watches the
    /// doors of those that sleep on.
    pub fn knock(&mut self, index: usize, live: LaneBits) {
        let pos = self.awake[index].pos;
        let ([north, south], east) = (self.sites[pos].doors, 1 << (self.layout.width - 1));
        let doors = [[north, 0], [east; 2], [0, south], [1; 2]];
        let mut watched = [0; 2];
        for (next, door) in pos.neighbours().into_iter().zip(doors) {
            if self.sites.get(next).is_some_and(|site| !site.is_awake) {
                if overlap(live, door) {
                    self.wake(next);
                } else {
                    watched = [watched[0] | door[0], watched[1] | door[1]];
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
