//! The vector kernel: every route at once, one time step after another.
//!
//! A route of `t` moves that leaves `s` smoky cells costs `t + 2s`. All routes in the sweep have
//! the same `t`, so a cell's lane only has to count smoke. It holds a *budget*, which starts at the
//! lane's highest value and falls by 1 for each smoky cell. In one step, every lane takes the
//! highest budget among its four neighbours, less 1 if its own cell is smoky. A lane of 0 is
//! *dead*: no route worth following is there.
//!
//! That alone would be exact with unlimited lanes and time. [`dominance`] keeps budgets in range
//! and drops routes that cannot win, only the [`tiles`] with live lanes are updated, and the sweep
//! ends when no lane is left. [`layout`] says which lane is which cell, and [`route`] finds the moves.

mod dominance;
mod layout;
mod route;
#[cfg(test)]
mod tests;
mod tiles;

use dominance::{Records, Schedule};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use gridwalk_core::lanes::{Aligned, Lane};
use gridwalk_core::{Dir, Pos};
use layout::{Layout, should_transpose, useful_phases};
use tiles::{LaneBits, Tiles, overlap};

use crate::Kitchen;
use crate::rules::{CLEAR, SMOKY};

const _: () = assert!(CLEAR == 1 && SMOKY == 3, "the solvers take a route to cost t + 2s");

/// How many updates of a tile the sweep may make before it gives up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// The updates that it starts with.
    pub updates: usize,
    /// The updates that it gains for each cell that it reaches in every phase.
    pub updates_per_cell: usize,
}

impl Effort {
    pub const UNLIMITED: Self = Self { updates: usize::MAX, updates_per_cell: 0 };
}

/// The sweep has no answer, because it needs more [`Effort`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GaveUp;

/// Evaluates `$task` with `$sweep` set up in the narrowest lanes that are exact for the kitchen.
macro_rules! with_sweep {
    ($kitchen:expr, $level:expr, $sweep:pat => $task:expr) => {
        dispatch!($level, simd => {
            let transpose = should_transpose($kitchen.floor());
            if Schedule::new(useful_phases($kitchen)).fits::<u8>() {
                let $sweep = Sweep::<u8, _>::new(simd, $kitchen, transpose);
                $task
            } else {
                let $sweep = Sweep::<u16, _>::new(simd, $kitchen, transpose);
                $task
            }
        })
    };
}

pub(crate) fn least_cost(
    kitchen: &Kitchen,
    level: Level,
    effort: Effort,
) -> Result<Option<u64>, GaveUp> {
    let arrival = with_sweep!(kitchen, level, mut sweep => sweep.run(effort, |_, _| ()))?;
    Ok(arrival.map(|arrival| arrival.cost))
}

/// The moves of a cheapest route, which are the same at every `level`.
pub(crate) fn cheapest_moves(kitchen: &Kitchen, level: Level) -> Option<Vec<Dir>> {
    with_sweep!(kitchen, level, sweep => sweep.cheapest_moves())
}

/// A route to the refrigerator, which ends some `steps` after a `checkpoint`.
#[derive(Clone, Copy)]
struct Arrival {
    cost: u64,
    checkpoint: usize,
    steps: usize,
}

struct Sweep<'a, T, S> {
    simd: S,
    kitchen: &'a Kitchen,
    layout: Layout,
    schedule: Schedule,
    floor: [Aligned<T>; 2],
    smoke: Aligned<T>,
    /// The budget after leaving each cell, at the last even time and the last odd time.
    budgets: [Aligned<T>; 2],
    tiles: Tiles,
    /// The tiles that may have to wake a neighbour, by index, with their live lanes.
    waking: Vec<(usize, LaneBits)>,
    records: Records<T>,
    /// The time of the latest checkpoint.
    time: usize,
    best: Option<Arrival>,
}

impl<'a, T: Lane, S: Simd> Sweep<'a, T, S> {
    #[inline(always)]
    fn new(simd: S, kitchen: &'a Kitchen, transpose: bool) -> Self {
        let layout = Layout::new(kitchen, T::Vector::<S>::LEN, transpose);
        let schedule = Schedule::new(layout.phases);
        let floor = layout.floor(simd, kitchen);
        Self {
            simd,
            kitchen,
            layout,
            schedule,
            tiles: Tiles::new(simd, layout, &floor),
            floor,
            smoke: layout.smoke(simd, kitchen),
            budgets: [(); 2].map(|()| Aligned::zeros(layout.plane_len())),
            waking: Vec::new(),
            records: Records::new(&layout, schedule),
            time: 0,
            best: None,
        }
    }

    /// Finds the first of the cheapest arrivals. `on_checkpoint` sees the lanes after each pruning.
    #[inline(always)]
    fn run(
        &mut self,
        mut effort: Effort,
        mut on_checkpoint: impl FnMut(&Self, usize),
    ) -> Result<Option<Arrival>, GaveUp> {
        let (chef, phases) = (self.kitchen.chef(), self.layout.phases);
        self.start_at(chef, T::MAX - T::from(self.kitchen.is_smoky(chef, 0)));
        let (plane, lane) = self.layout.locate(self.layout.position(self.kitchen.fridge()));
        for checkpoint in (0..self.schedule.checkpoints).cycle() {
            // A lane stands for a cell of each colour, and is new once at each checkpoint.
            let earned = 2 * self.prune(checkpoint) * effort.updates_per_cell;
            effort.updates = effort.updates.saturating_add(earned / self.schedule.checkpoints);
            on_checkpoint(self, checkpoint);

            let pairs = self.schedule.interval(checkpoint);
            if !self.tiles.awake.is_empty() {
                let mut phase = self.time / 2 % phases;
                for pair in 1..=pairs {
                    self.step::<1>(phase);
                    phase = if phase + 1 == phases { 0 } else { phase + 1 };
                    self.step::<0>(phase);
                    if self.budgets[plane][lane] != T::ZERO {
                        self.arrive(checkpoint, 2 * pair - plane, self.budgets[plane][lane]);
                    }
                }
                let updates = 2 * pairs * self.tiles.awake.len();
                effort.updates = effort.updates.checked_sub(updates).ok_or(GaveUp)?;
            } else if checkpoint == 0 && !self.records.has_deferred() {
                break;
            }
            self.time += 2 * pairs;
        }
        Ok(self.best)
    }

    /// Puts one live lane in a sweep whose tiles are all asleep.
    fn start_at(&mut self, cell: Pos, budget: T) {
        let pos = self.layout.position(cell);
        let (plane, lane) = self.layout.locate(pos);
        self.budgets[plane][lane] = budget;
        let mut live = [0; 2];
        live[pos.row % 2] = 1 << (lane % self.layout.width);
        self.tiles.wake(self.layout.tile_of(pos));
        self.tiles.wake_neighbours(0, live);
    }

    /// Moves every route on by one step, into `PLANE` and `phase`.
    #[inline(always)]
    fn step<const PLANE: usize>(&mut self, phase: usize) {
        let [upper_drift, lower_drift] = self.layout.drift(PLANE, phase);
        let (simd, stride, width) = (self.simd, self.layout.stride(), T::Vector::<S>::LEN);
        // Of the two cells beside a cell, one has the same lane in the other plane. The other's is
        // one to the left if the column is even, and one to the right if it is odd.
        let (upper_side, lower_side) = (stride + 2 * PLANE - 1, 2 * stride + 1 - 2 * PLANE);
        let [even, odd] = &mut self.budgets;
        let (from, to): (&[T], &mut [T]) = if PLANE == 1 { (even, odd) } else { (odd, even) };
        // Slices of equal length share one bounds check.
        let (floor, to) = (&self.floor[PLANE][..from.len()], &mut to[..from.len()]);
        let lower_smoke = &self.smoke[lower_drift..];
        let upper_smoke = &self.smoke[upper_drift..][..lower_smoke.len()];

        for (index, tile) in self.tiles.awake.iter().enumerate() {
            let (above, smoke) = (tile.above as usize, tile.smoke as usize);
            let window = above..above + 3 * stride + width;
            let (from, floor, to) =
                (&from[window.clone()], &floor[window.clone()], &mut to[window]);

            let both = T::load(simd, from, stride).max(T::load(simd, from, 2 * stride));
            let upper = both.max(T::load(simd, from, 0)).max(T::load(simd, from, upper_side));
            let upper = upper.saturating_sub(T::load(simd, upper_smoke, smoke));
            let upper = upper & T::load(simd, floor, stride);
            let lower = both.max(T::load(simd, from, 3 * stride));
            let lower = lower.max(T::load(simd, from, lower_side));
            let lower = lower.saturating_sub(T::load(simd, lower_smoke, smoke));
            let lower = lower & T::load(simd, floor, 2 * stride);
            T::store(upper, to, stride);
            T::store(lower, to, 2 * stride);

            // Bits past the last lane are set here, but are never watched.
            let live = [!upper.simd_eq(T::ZERO).to_bitmask(), !lower.simd_eq(T::ZERO).to_bitmask()];
            if overlap(live, tile.watched) {
                std::hint::cold_path();
                self.waking.push((index, live));
            }
        }
        self.wake_neighbours();
    }

    #[inline(always)]
    fn wake_neighbours(&mut self) {
        while let Some((index, live)) = self.waking.pop() {
            self.tiles.wake_neighbours(index, live);
        }
    }

    /// Notes a route that stands at the refrigerator, and would leave it with `budget`.
    fn arrive(&mut self, checkpoint: usize, steps: usize, budget: T) {
        let time = self.time + steps;
        let is_smoky =
            self.kitchen.is_smoky(self.kitchen.fridge(), time % (2 * self.layout.phases));
        let cost = time as u64 + 2 * ((T::MAX - budget).into() - u64::from(is_smoky));
        if self.best.is_none_or(|best| cost < best.cost) {
            self.best = Some(Arrival { cost, checkpoint, steps });
        }
    }

    /// The highest budget with which a lane of `tile` must cost more than the best route known.
    #[inline(always)]
    fn hopeless(&self, tile: Pos) -> T {
        let Some(best) = self.best else { return T::ZERO };
        let distance = self.layout.distance(tile, self.layout.position(self.kitchen.fridge()));
        let spare = (best.cost + 2).saturating_sub((self.time + distance) as u64);
        T::MAX - T::saturating_from(spare / 2)
    }

    /// Keeps only the lanes worth following now, and only their tiles awake. Returns how many lanes
    /// have reached `checkpoint` for the first time.
    #[inline(always)]
    fn prune(&mut self, checkpoint: usize) -> usize {
        let simd = self.simd;
        let zero = T::Vector::splat(simd, T::ZERO);
        for tile in self.records.take_deferred(checkpoint) {
            self.tiles.wake(tile);
        }
        let (mut index, mut new_lanes) = (0, 0);
        while let Some(&tile) = self.tiles.awake.get(index) {
            let at = tile.rows(&self.layout);
            let mut rows =
                [T::load(simd, &self.budgets[0], at[0]), T::load(simd, &self.budgets[0], at[1])];
            new_lanes += self.records.prune(simd, checkpoint, self.time, tile.pos, &mut rows);
            let hopeless = self.hopeless(tile.pos);
            let mut live = [0; 2];
            for side in 0..2 {
                let is_live = rows[side].simd_gt(hopeless);
                T::store(is_live.select(rows[side], zero), &mut self.budgets[0], at[side]);
                T::store(zero, &mut self.budgets[1], at[side]);
                live[side] = is_live.to_bitmask();
            }
            if live == [0; 2] {
                self.tiles.put_to_sleep(index);
            } else {
                self.waking.push((index, live));
                index += 1;
            }
        }
        self.wake_neighbours();
        new_lanes
    }
}
