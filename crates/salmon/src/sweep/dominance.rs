//! Dominance pruning, and the deferral of expensive routes.
//!
//! A *cycle* is a whole number of the smoke's periods, so a cell has the same future one cycle
//! later. A cycle of `2n` steps costs as much as `n` smoky cells do. Two rules follow:
//!
//! - A lane that is no cheaper than it was some cycles ago is *dominated*, and is dropped.
//! - A lane whose budget is low is *deferred*: it leaves the sweep, and comes back one cycle later
//!   with `n` more, which is the same cost. So no budget runs out. Expensive routes also fall
//!   behind cheap ones, as in Dijkstra's search, and are often dominated before they come back.
//!
//! Both are applied only at a few fixed *checkpoints* in the cycle, since a record for every step
//! would cost more than the few steps that it saves.

use fearless_simd::prelude::*;
use gridwalk_core::lanes::{Aligned, Lane};
use gridwalk_core::{Pos, Size};

use super::layout::Layout;

/// How much budget a lane spends before it is deferred, if it has that much. Deferral splits the
/// routes into groups, and each group has its own tiles to update.
const SPENT_BEFORE_DEFERRAL: u64 = 128;

/// When the checkpoints fall.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    /// The pairs of steps in a cycle.
    cycle: usize,
    /// The checkpoints in a cycle.
    pub checkpoints: usize,
}

impl Schedule {
    pub fn new(phases: usize) -> Self {
        let pairs = (phases / 4).clamp(8, 16);
        let cycle = pairs.next_multiple_of(phases);
        Self { cycle, checkpoints: cycle / pairs }
    }

    /// The pairs of steps from the start of a cycle to `checkpoint`.
    pub fn start(self, checkpoint: usize) -> usize {
        checkpoint * self.cycle / self.checkpoints
    }

    /// The pairs of steps from `checkpoint` to the next.
    pub fn interval(self, checkpoint: usize) -> usize {
        self.start(checkpoint + 1) - self.start(checkpoint)
    }

    pub fn longest_interval(self) -> usize {
        self.cycle.div_ceil(self.checkpoints)
    }

    /// Whether a lane can hold the budget for the longest interval, and what a deferral adds.
    pub fn fits<T: Lane>(self) -> bool {
        T::try_from(2 * self.longest_interval() + self.cycle).is_ok()
    }
}

/// The best budget that each lane has had at each checkpoint.
pub(super) struct Records<T> {
    tiles: Size,
    /// The highest budget that is deferred. A higher one lasts until the next checkpoint.
    low: T,
    /// Two vectors for each checkpoint and tile.
    budgets: Aligned<T>,
    /// For each checkpoint and tile, the time at which those were last brought up to date.
    times: Vec<usize>,
    /// For each checkpoint, the tiles in which a lane is deferred.
    deferred: Vec<Vec<Pos>>,
}

impl<T: Lane> Records<T> {
    pub fn new(layout: &Layout, schedule: Schedule) -> Self {
        let records = schedule.checkpoints * layout.tiles.cells();
        let low = T::MAX.into().saturating_sub(schedule.cycle as u64 + SPENT_BEFORE_DEFERRAL);
        Self {
            tiles: layout.tiles,
            low: T::saturating_from(low.max(2 * schedule.longest_interval() as u64)),
            budgets: Aligned::zeros(records * 2 * layout.width),
            times: vec![0; records],
            deferred: vec![Vec::new(); schedule.checkpoints],
        }
    }

    /// Whether any lane is deferred.
    pub fn has_deferred(&self) -> bool {
        self.deferred.iter().any(|tiles| !tiles.is_empty())
    }

    /// Takes the tiles in which a lane was deferred at `checkpoint`, one cycle ago. Each must then
    /// be passed to [`prune`](Self::prune).
    pub fn take_deferred(&mut self, checkpoint: usize) -> impl Iterator<Item = Pos> {
        self.deferred[checkpoint].drain(..)
    }

    /// Applies both rules to the two `rows` of `tile`, and brings back its deferred lanes. Returns
    /// how many lanes have reached this checkpoint for the first time.
    #[inline(always)]
    pub fn prune<S: Simd>(
        &mut self,
        simd: S,
        checkpoint: usize,
        now: usize,
        tile: Pos,
        rows: &mut [T::Vector<S>; 2],
    ) -> usize {
        let record = (checkpoint * self.tiles.rows + tile.row) * self.tiles.cols + tile.col;
        let elapsed = now - std::mem::replace(&mut self.times[record], now);
        let gained = T::saturating_from(elapsed as u64 / 2);
        let zero = T::Vector::splat(simd, T::ZERO);
        let (mut defers, mut new_lanes) = (false, 0);
        for (side, row) in rows.iter_mut().enumerate() {
            let at = (2 * record + side) * T::Vector::<S>::LEN;
            let old = T::load(simd, &self.budgets, at);
            let was_unreached = old.simd_eq(zero);
            // Only a lane that was not deferred can saturate, and it then still dominates.
            let earlier = was_unreached.select(zero, old.saturating_add(gained));
            let best = earlier.max(*row);
            T::store(best, &mut self.budgets, at);

            let (is_reached, is_low) = (best.simd_ne(zero), best.simd_le(self.low));
            let is_dominated = old.simd_gt(self.low) & best.simd_eq(earlier);
            *row = (is_dominated | is_low).select(zero, best);
            defers |= (is_reached & is_low).any_true();
            new_lanes += (is_reached & was_unreached).to_bitmask().count_ones() as usize;
        }
        if defers {
            self.deferred[checkpoint].push(tile);
        }
        new_lanes
    }
}
