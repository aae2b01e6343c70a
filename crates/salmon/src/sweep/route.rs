//! A cheapest route, read back from the sweep's checkpoints.
//!
//! The sweep is run once, and labels each lane with its cost at each checkpoint. The route is then
//! found from its end, one interval at a time. A short sweep backwards in time, from the route's
//! earliest known cell, gives the cost of getting there from each cell at the checkpoint before.
//! Where that and the label add up to the cost that is known, the route passes.
//!
//! Every cheapest route is labelled in full, and ties are broken by position. So the result does
//! not depend on the width of a vector.

use std::cmp::Reverse;
use std::iter;

use fearless_simd::prelude::*;
use gridwalk_core::lanes::Lane;
use gridwalk_core::{Dir, Pos};

use super::{Arrival, Effort, Sweep};
use crate::rules::{SMOKY, cost_of_leaving};

impl<T: Lane, S: Simd> Sweep<'_, T, S> {
    /// The moves of a cheapest route, if there is one.
    #[inline(always)]
    pub(super) fn cheapest_moves(mut self) -> Option<Vec<Dir>> {
        let plane_len = self.layout.plane_len();
        let mut labels = vec![0; self.schedule.checkpoints * plane_len];
        let arrival = self.run(
            Effort::UNLIMITED,
            #[inline(always)]
            |sweep, checkpoint| sweep.label(&mut labels[checkpoint * plane_len..]),
        );
        let Arrival { mut cost, mut checkpoint, mut steps } = arrival.ok()??;

        let (mut end, mut moves) = (self.kitchen.fridge(), Vec::new());
        let mut snapshots = vec![Vec::new(); 2 * self.schedule.longest_interval() + 1];
        while cost > 0 {
            let time = 2 * (self.schedule.start(checkpoint) % self.layout.phases);
            self.sweep_back(end, time, steps, &mut snapshots);
            (end, cost) = self.join(&labels[checkpoint * plane_len..], time, steps, cost)?;

            let (mut pos, known) = (end, moves.len());
            for snapshot in &snapshots[1..=steps] {
                let budget = |&dir: &Dir| Reverse(self.budget_in(snapshot, pos.step(dir)));
                let heading = Dir::ALL.into_iter().min_by_key(budget)?;
                moves.push(heading);
                pos = pos.step(heading);
            }
            moves[known..].reverse();
            self.clear();
            checkpoint = checkpoint.checked_sub(1).unwrap_or(self.schedule.checkpoints - 1);
            steps = 2 * self.schedule.interval(checkpoint);
        }
        moves.reverse();
        Some(moves)
    }

    /// Notes the cost after leaving each live lane. It is lower than any noted there before.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "costs are far below 2^32")]
    fn label(&self, labels: &mut [u32]) {
        for tile in &self.tiles.awake {
            for at in tile.rows(&self.layout) {
                let lanes = at..at + T::Vector::<S>::LEN;
                for (label, &budget) in
                    iter::zip(&mut labels[lanes.clone()], &self.budgets[0][lanes])
                {
                    let cost = self.time as u32 + 1 + 2 * (T::MAX - budget).into() as u32;
                    *label = if budget == T::ZERO { *label } else { cost };
                }
            }
        }
    }

    /// Sweeps from `end` back to `time`, which is `steps` earlier. For each step on the way, a
    /// snapshot keeps the rows of the tiles that were awake.
    #[inline(always)]
    fn sweep_back(&mut self, end: Pos, time: usize, steps: usize, snapshots: &mut [Vec<T>]) {
        self.start_at(end, T::MAX);
        for step in (1..=steps).rev() {
            let (snapshot, budgets) = (&mut snapshots[step], &self.budgets[step % 2]);
            snapshot.clear();
            for tile in &self.tiles.awake {
                for at in tile.rows(&self.layout) {
                    snapshot.extend_from_slice(&budgets[at..at + T::Vector::<S>::LEN]);
                }
            }
            let phase = usize::midpoint(time, step - 1) % self.layout.phases;
            if step % 2 == 0 { self.step::<1>(phase) } else { self.step::<0>(phase) }
        }
    }

    /// The first cell at which the backward sweep joins the `labels` for a total of `cost`, and the
    /// cost of reaching that cell.
    #[inline(always)]
    fn join(&self, labels: &[u32], time: usize, steps: usize, cost: u64) -> Option<(Pos, u64)> {
        let mut first = None;
        for tile in &self.tiles.awake {
            for at in tile.rows(&self.layout) {
                let mut live =
                    T::load(self.simd, &self.budgets[0], at).simd_ne(T::ZERO).to_bitmask();
                while live != 0 {
                    let lane = at + live.trailing_zeros() as usize;
                    live &= live - 1;
                    // Both parts include the toll for leaving this cell.
                    let label = u64::from(labels[lane]);
                    let total = label + steps as u64 + 2 * (T::MAX - self.budgets[0][lane]).into();
                    if label == 0 || total > cost + u64::from(SMOKY) {
                        continue;
                    }
                    let cell = self.layout.cell_at(lane);
                    let toll = u64::from(cost_of_leaving(self.kitchen.is_smoky(cell, time)));
                    if total == cost + toll && first.is_none_or(|(other, _)| cell < other) {
                        first = Some((cell, label - toll));
                    }
                }
            }
        }
        first
    }

    /// The budget of `cell` in a snapshot of its plane, or 0 if it was not there.
    fn budget_in(&self, snapshot: &[T], cell: Pos) -> u64 {
        let width = self.layout.width;
        let budget = self.kitchen.size().contains(cell).then(|| {
            let pos = self.layout.position(cell);
            let row = 2 * self.tiles.index_of(self.layout.tile_of(pos))? + pos.row % 2;
            snapshot.get(row * width + pos.col / 2 % width)
        });
        budget.flatten().map_or(0, |&budget| budget.into())
    }

    /// Kills every lane, and puts every tile to sleep.
    #[inline(always)]
    fn clear(&mut self) {
        while let Some(&tile) = self.tiles.awake.last() {
            for at in tile.rows(&self.layout) {
                for plane in &mut self.budgets {
                    plane[at..at + T::Vector::<S>::LEN].fill(T::ZERO);
                }
            }
            self.tiles.put_to_sleep(self.tiles.awake.len() - 1);
        }
    }
}
