//! What each lane has held at a few fixed points of the cycle, and which lanes rest there.
//!
//! Whole cycles apart, a cell has the same future, and each cycle costs as much as `cycle` breath.
//! Two rules follow:
//!
//! - A lane that is no cheaper than it was some cycles ago can be dropped.
//! - A lane that is short of breath can *rest*: it leaves the sweep, and comes back one cycle
//!   later with `cycle` more, at the same cost. So no lane ever runs out. Dear routes also fall
//!   behind cheap ones, as in Dijkstra's search, and are often beaten before they come back.
//!
//! Both are applied at *checkpoints* only, since a record for every step would cost more than the
//! few steps that it saves.

use fearless_simd::prelude::*;
use gridwalk_core::Pos;

use super::lanes::{Aligned, Lane};
use super::layout::Layout;

/// How long a rest is put off, in breath. Rests split the routes into groups, which costs visits.
const PATIENCE: u64 = 128;

/// When the checkpoints fall.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    /// The pairs of steps in a cycle, which is a whole number of laps.
    cycle: usize,
    /// The checkpoints in a cycle.
    pub checkpoints: usize,
}

impl Schedule {
    pub fn new(lap: usize) -> Self {
        let pairs = (lap / 4).clamp(8, 16);
        let cycle = pairs.next_multiple_of(lap);
        Self { cycle, checkpoints: cycle / pairs }
    }

    /// The pairs of steps from `checkpoint` to the next. The first stretch is the longest.
    pub fn stretch(self, checkpoint: usize) -> usize {
        self.cycle / self.checkpoints + usize::from(checkpoint < self.cycle % self.checkpoints)
    }

    /// Whether a lane has room for the breath of the longest stretch, and for a rest on top.
    pub fn fits<T: Lane>(self) -> bool {
        T::try_from(2 * self.stretch(0) + self.cycle).is_ok()
    }

    /// The most breath with which a lane rests. With more, it lives to the next checkpoint.
    fn tired<T: Lane>(self) -> T {
        let wanted = T::MAX.into().saturating_sub(self.cycle as u64 + PATIENCE);
        T::saturating_from(wanted.max(2 * self.stretch(0) as u64))
    }
}

pub(super) struct History<T> {
    layout: Layout,
    /// [`Schedule::tired`].
    tired: T,
    /// For each checkpoint and tile, the best of every lane: two vectors.
    lanes: Aligned<T>,
    /// For each checkpoint and tile, the time at which those lanes were last brought up to date.
    times: Vec<usize>,
    /// For each checkpoint, the tiles in which a lane rests.
    resting: Vec<Vec<Pos>>,
    resting_tiles: usize,
}

impl<T: Lane> History<T> {
    /// The most memory that a history takes.
    pub fn bytes(layout: &Layout, schedule: Schedule) -> usize {
        let record = 2 * layout.width * size_of::<T>() + size_of::<(usize, Pos)>();
        (schedule.checkpoints * layout.tiles.cells()).saturating_mul(record)
    }

    pub fn new(layout: Layout, schedule: Schedule) -> Self {
        let records = schedule.checkpoints * layout.tiles.cells();
        Self {
            layout,
            tired: schedule.tired(),
            lanes: Aligned::zeros(records * 2 * layout.width),
            times: vec![0; records],
            resting: vec![Vec::new(); schedule.checkpoints],
            resting_tiles: 0,
        }
    }

    /// Whether any lane rests.
    pub fn has_resting(&self) -> bool {
        self.resting_tiles > 0
    }

    /// Takes the tiles in which a lane has rested since the last time at `checkpoint`. Each must
    /// then be passed to [`review`](Self::review).
    pub fn take_rested(&mut self, checkpoint: usize) -> impl Iterator<Item = Pos> {
        self.resting_tiles -= self.resting[checkpoint].len();
        self.resting[checkpoint].drain(..)
    }

    /// Applies both rules to the two `rows` of `tile`. Returns how many lanes are new here.
    #[inline(always)]
    pub fn review<S: Simd>(
        &mut self,
        simd: S,
        checkpoint: usize,
        now: usize,
        tile: Pos,
        rows: &mut [T::Vector<S>; 2],
    ) -> usize {
        let tiles = self.layout.tiles;
        let record = (checkpoint * tiles.rows + tile.row) * tiles.cols + tile.col;
        let elapsed = now - std::mem::replace(&mut self.times[record], now);
        let recovered = T::saturating_from(elapsed as u64 / 2);
        let zero = T::Vector::splat(simd, T::ZERO);
        let (mut rests, mut new_lanes) = (false, 0);
        for (side, row) in rows.iter_mut().enumerate() {
            let at = (2 * record + side) * T::Vector::<S>::LEN;
            let old = T::load(simd, &self.lanes, at);
            let is_unseen = old.simd_eq(zero);
            // Only a lane that did not rest can saturate, and it then still beats any rival.
            let rival = is_unseen.select(zero, old.saturating_add(recovered));
            let best = rival.max(*row);
            T::store(best, &mut self.lanes, at);

            let (is_seen, is_tired) = (best.simd_ne(zero), best.simd_le(self.tired));
            let is_spent = old.simd_gt(self.tired) & best.simd_eq(rival);
            *row = (is_spent | is_tired).select(zero, best);
            rests |= (is_seen & is_tired).any_true();
            new_lanes += (is_seen & is_unseen).to_bitmask().count_ones() as usize;
        }
        if rests {
            self.resting[checkpoint].push(tile);
            self.resting_tiles += 1;
        }
        new_lanes
    }
}
