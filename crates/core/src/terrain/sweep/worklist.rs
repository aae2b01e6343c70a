//! Which rows might still improve, and which tile to visit next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use super::layout::{Layout, Rows, Tile};

/// The priority of a tile that is not queued.
const IDLE: u64 = u64::MAX;
/// A queue entry is a priority above a tile's number, so that one comparison orders them.
const NUMBER_BITS: u32 = 48;

/// The work that waits in one tile.
#[derive(Clone, Copy, Default)]
pub(super) struct Pending {
    /// The rows with a better label whose moves have not all been tried.
    pub improved: Rows,
    /// The rows that a move down may improve.
    pub down: Rows,
    /// The rows that a move up may improve.
    pub up: Rows,
    /// The rows that have improved, or that a move has ended on, since the window last moved.
    pub active: Rows,
}

pub(super) struct Worklist {
    layout: Layout,
    /// For each tile by number, its work and its priority: no label that improves will be less.
    tiles: Vec<(Pending, u64)>,
    /// The tiles that have been queued since the window last moved.
    active: Vec<Tile>,
    queue: BinaryHeap<Reverse<u64>>,
}

impl Worklist {
    pub fn new(layout: Layout) -> Self {
        let tiles = vec![(Pending::default(), IDLE); layout.strips * layout.bands];
        Self { layout, tiles, active: Vec::with_capacity(32), queue: BinaryHeap::with_capacity(64) }
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Notes that labels in `rows` have improved, to no less than `least`.
    pub fn add_improved(&mut self, tile: Tile, rows: Rows, least: u64) {
        self.enqueue(tile, rows, least).improved |= rows;
    }

    /// Notes that moves into the tile from labels of at least `least` may improve `rows`.
    pub fn add_entering(&mut self, tile: Tile, rows: Rows, is_down: bool, least: u64) {
        let pending = self.enqueue(tile, rows, least);
        *(if is_down { &mut pending.down } else { &mut pending.up }) |= rows;
    }

    /// Takes the tile with the least priority off the queue, unless that is above `limit`.
    pub fn pop_up_to(&mut self, limit: u64) -> Option<(Tile, u64)> {
        while let Some(&Reverse(entry)) = self.queue.peek()
            && entry >> NUMBER_BITS <= limit
        {
            self.queue.pop();
            let number = usize::try_from(entry % (1 << NUMBER_BITS)).ok()?;
            if self.tiles[number].1 == entry >> NUMBER_BITS {
                let tile =
                    Tile { strip: number / self.layout.bands, band: number % self.layout.bands };
                return Some((tile, mem::replace(&mut self.tiles[number].1, IDLE)));
            }
        }
        None
    }

    pub fn pending(&self, tile: Tile) -> Pending {
        self.tiles[self.number(tile)].0
    }

    /// Records what is left after a visit, whose improvements the caller passes on.
    pub fn put_back(&mut self, tile: Tile, pending: Pending, priority: u64) {
        let number = self.number(tile);
        self.tiles[number].0 = Pending { improved: 0, ..pending };
        if pending.down | pending.up != 0 {
            self.enqueue(tile, 0, priority);
        }
    }

    /// Each tile with active rows, and those rows.
    pub fn active(&self) -> impl Iterator<Item = (Tile, Rows)> {
        self.active.iter().map(|&tile| (tile, self.tiles[self.number(tile)].0.active))
    }

    /// The same, leaving no row active.
    pub fn take_active(&mut self) -> Vec<(Tile, Rows)> {
        let active: Vec<_> = self.active().collect();
        for &(tile, _) in &active {
            let number = self.number(tile);
            self.tiles[number].0.active = 0;
        }
        self.active.clear();
        active
    }

    #[inline(always)]
    fn enqueue(&mut self, tile: Tile, rows: Rows, least: u64) -> &mut Pending {
        let number = self.number(tile);
        let (pending, priority) = &mut self.tiles[number];
        if pending.active == 0 {
            self.active.push(tile);
        }
        pending.active |= rows;
        if least < *priority {
            *priority = least;
            self.queue.push(Reverse(least << NUMBER_BITS | number as u64));
        }
        pending
    }

    #[inline(always)]
    fn number(&self, tile: Tile) -> usize {
        tile.strip * self.layout.bands + tile.band
    }
}
