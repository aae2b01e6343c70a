//! The best that each lane has held at a few fixed points of the lap.
//!
//! Whole laps apart, the same cell has the same future. So a lane that is no cheaper than it was
//! then can be dropped. Checking at every step would take a cost for every state; checking at
//! *checkpoints* only lets such a lane live a few steps more.

use fearless_simd::prelude::*;

use super::lanes::{Aligned, Lane};
use super::layout::Layout;

/// When the checkpoints fall. They divide a whole number of laps into stretches.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    pub checkpoints: usize,
    /// The pairs of steps in all the stretches together.
    cycle: usize,
}

impl Schedule {
    /// The most steps in a stretch.
    pub const LONGEST_STRETCH: u64 = 64;

    pub fn new(lap: usize) -> Self {
        let pairs = (lap / 4).clamp(8, 16);
        let cycle = pairs.next_multiple_of(lap);
        Self { checkpoints: cycle / pairs, cycle }
    }

    /// The pairs of steps from `checkpoint` to the next.
    pub fn stretch(self, checkpoint: usize) -> usize {
        self.cycle / self.checkpoints + usize::from(checkpoint < self.cycle % self.checkpoints)
    }
}

pub(super) struct History<T> {
    tiles: usize,
    /// Two vectors for each checkpoint and tile.
    lanes: Aligned<T>,
    /// For each checkpoint and tile, half the cost that a lane of `T::MAX` stands for there.
    scales: Vec<u64>,
}

impl<T: Lane> History<T> {
    /// The memory that [`new`](Self::new) takes.
    pub fn bytes(layout: &Layout, schedule: Schedule) -> usize {
        let record = 2 * layout.width * size_of::<T>() + size_of::<u64>();
        (schedule.checkpoints * layout.tiles.cells()).saturating_mul(record)
    }

    pub fn new(layout: &Layout, schedule: Schedule) -> Self {
        let (tiles, records) = (layout.tiles.cells(), schedule.checkpoints * layout.tiles.cells());
        Self { tiles, lanes: Aligned::zeros(records * 2 * layout.width), scales: vec![0; records] }
    }

    /// Records a tile's `rows`, and returns the best from before on the same `scale`.
    ///
    /// The scale never falls. A lane that is too good for the new one saturates, and so still
    /// equals or beats every lane that it is compared with.
    #[inline(always)]
    pub fn record<S: Simd>(
        &mut self,
        simd: S,
        (checkpoint, tile): (usize, usize),
        scale: u64,
        mut rows: [T::Vector<S>; 2],
    ) -> [T::Vector<S>; 2] {
        let record = checkpoint * self.tiles + tile;
        let rise = T::saturating_from(scale - std::mem::replace(&mut self.scales[record], scale));
        for (side, row) in rows.iter_mut().enumerate() {
            let at = (2 * record + side) * T::Vector::<S>::LEN;
            let stored = T::load(simd, &self.lanes, at);
            let before = stored.simd_eq(T::ZERO).select(stored, stored.saturating_add(rise));
            T::store(before.max(*row), &mut self.lanes, at);
            *row = before;
        }
        rows
    }
}
