//! The vector kernel: every route at once, one time step after another.
//!
//! A route of `t` moves that leaves `s` smoky cells costs `t + 2s`. All routes in the sweep have
//! the same `t`, so a cell's lane only has to count smoke. It counts down, as *breath*: each step,
//! a lane takes the most breath among its four neighbours, less 1 if its own cell is smoky. A lane
//! of 0 is dead: no route worth following is there.
//!
//! Every few dozen steps, lanes are dropped that cannot beat their own [`history`] or the best
//! route known, and lanes that are short of breath rest. Only [`tiles`] with live lanes are
//! visited, and the sweep ends when no lane is left.

mod history;
mod lanes;
mod layout;
#[cfg(test)]
mod tests;
mod tiles;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use gridwalk_core::Pos;
use history::{History, Schedule};
use lanes::{Aligned, Lane};
use layout::Layout;
use tiles::{LaneBits, Tiles, overlap};

use crate::Kitchen;
use crate::rules::{CLEAR, SMOKY};

const _: () = assert!(CLEAR == 1 && SMOKY == 3, "the sweep takes a route to cost t + 2s");

/// What a step costs beside its tiles, in visits to a tile.
const STEP_OVERHEAD: usize = 4;

/// What the sweep may spend before it gives up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// Memory.
    pub bytes: usize,
    /// Visits to a tile, to begin with.
    pub visits: usize,
    /// Further visits for each new state that it reaches.
    pub visits_per_state: usize,
}

/// The sweep has no answer, because the kitchen does not suit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GaveUp;

/// The least cost, from the narrowest lanes that can give it exactly.
pub(crate) fn least_cost(
    kitchen: &Kitchen,
    level: Level,
    budget: Budget,
) -> Result<Option<u64>, GaveUp> {
    if Schedule::new(kitchen.lap()).fits::<u8>() {
        least_cost_in::<u8>(kitchen, level, budget)
    } else {
        least_cost_in::<u16>(kitchen, level, budget)
    }
}

fn least_cost_in<T: Lane>(
    kitchen: &Kitchen,
    level: Level,
    budget: Budget,
) -> Result<Option<u64>, GaveUp> {
    dispatch!(level, simd => Sweep::<T, _>::new(simd, kitchen, budget)?.run())
}

struct Sweep<'a, T, S> {
    simd: S,
    kitchen: &'a Kitchen,
    budget: Budget,
    layout: Layout,
    schedule: Schedule,
    floor: [Aligned<T>; 2],
    smoke: Aligned<T>,
    /// The breath left after leaving each cell, at the last even time and the last odd time.
    breath: [Aligned<T>; 2],
    tiles: Tiles,
    /// Tiles, by their place in the list, that must knock with these live lanes.
    knocks: Vec<(usize, LaneBits)>,
    history: History<T>,
    time: usize,
    /// The lanes by which the smoke has drifted in this lap.
    drift: usize,
    best: Option<u64>,
}

impl<'a, T: Lane, S: Simd> Sweep<'a, T, S> {
    #[inline(always)]
    fn new(simd: S, kitchen: &'a Kitchen, budget: Budget) -> Result<Self, GaveUp> {
        let layout = Layout::new(kitchen, T::Vector::<S>::LEN);
        let schedule = Schedule::new(layout.lap);
        let lanes = 4 * layout.plane_len() + layout.smoke_len() + 2 * layout.smoke_stride;
        let bytes = lanes * size_of::<T>() + layout.tiles.cells() * Tiles::BYTES_EACH;
        let bytes = bytes.saturating_add(History::<T>::bytes(&layout, schedule));
        if bytes > budget.bytes || !schedule.fits::<T>() {
            return Err(GaveUp);
        }

        let floor = layout.floor(simd, kitchen);
        let mut tiles = Tiles::new(simd, layout, &floor);
        let mut breath = [(); 2].map(|()| Aligned::zeros(layout.plane_len()));
        let chef = kitchen.chef();
        breath[0][layout.locate(chef).1] = T::MAX - T::from(kitchen.is_smoky(chef, 0));
        tiles.wake(layout.tile_of(chef));
        Ok(Self {
            simd,
            kitchen,
            budget,
            layout,
            schedule,
            floor,
            smoke: layout.smoke(simd, kitchen),
            breath,
            tiles,
            knocks: Vec::new(),
            history: History::new(layout, schedule),
            time: 0,
            drift: 0,
            best: None,
        })
    }

    #[inline(always)]
    fn run(mut self) -> Result<Option<u64>, GaveUp> {
        let (plane, lane) = self.layout.locate(self.kitchen.fridge());
        for checkpoint in (0..self.schedule.checkpoints).cycle() {
            self.prune(checkpoint);
            let pairs = self.schedule.stretch(checkpoint);
            if self.tiles.awake.is_empty() {
                if !self.history.has_resting() {
                    break;
                }
                self.time += 2 * pairs;
                self.drift = (self.drift + pairs) % self.layout.lap;
                continue;
            }
            for _ in 0..pairs {
                self.step::<1>();
                self.step::<0>();
                if self.breath[plane][lane] != T::ZERO {
                    self.arrive(self.time - plane, self.breath[plane][lane]);
                }
            }
            let visits = 2 * pairs * (STEP_OVERHEAD + self.tiles.awake.len());
            self.budget.visits = self.budget.visits.checked_sub(visits).ok_or(GaveUp)?;
        }
        Ok(self.best)
    }

    /// Moves every route on by one step, into `PLANE`.
    #[inline(always)]
    fn step<const PLANE: usize>(&mut self) {
        let (simd, stride, width) = (self.simd, self.layout.stride(), T::Vector::<S>::LEN);
        // Smoke reaches the next lane of even rows at odd times, and of odd rows one step later.
        let lower_drift = self.drift;
        if PLANE == 1 {
            self.drift = if self.drift + 1 == self.layout.lap { 0 } else { self.drift + 1 };
        }
        let lower_smoke = &self.smoke[self.layout.smoke_stride + lower_drift..];
        let upper_smoke = &self.smoke[self.drift..][..lower_smoke.len()];
        // Of the two cells beside a cell, one has the same lane in the other plane. The other's is
        // one to the left if the column is even, and one to the right if it is odd.
        let (upper_side, lower_side) = (stride + 2 * PLANE - 1, 2 * stride + 1 - 2 * PLANE);
        let [even, odd] = &mut self.breath;
        let (from, to): (&[T], &mut [T]) = if PLANE == 1 { (even, odd) } else { (odd, even) };
        // Equal lengths let one bounds check serve for all three.
        let (floor, to) = (&self.floor[PLANE][..from.len()], &mut to[..from.len()]);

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
                self.knocks.push((index, live));
            }
        }
        self.time += 1;
        self.knock();
    }

    #[inline(always)]
    fn knock(&mut self) {
        while let Some((index, live)) = self.knocks.pop() {
            self.tiles.knock(index, live);
        }
    }

    /// Notes a route that stood at the refrigerator at `time`, and would leave it with `breath`.
    fn arrive(&mut self, time: usize, breath: T) {
        let unpaid = u64::from(self.kitchen.is_smoky(self.kitchen.fridge(), time));
        let cost = time as u64 + 2 * ((T::MAX - breath).into() - unpaid);
        self.best = Some(self.best.map_or(cost, |best| best.min(cost)));
    }

    /// The most breath with which a lane of `tile` cannot beat the best route known.
    #[inline(always)]
    fn hopeless(&self, tile: Pos) -> T {
        let Some(best) = self.best else { return T::ZERO };
        let soonest = self.time + self.layout.distance(tile, self.kitchen.fridge());
        let spare = best.saturating_sub(soonest as u64);
        T::MAX - T::saturating_from(spare.div_ceil(2))
    }

    /// Keeps only the lanes worth following now, and only their tiles awake.
    #[inline(always)]
    fn prune(&mut self, checkpoint: usize) {
        let (simd, layout) = (self.simd, self.layout);
        let zero = T::Vector::splat(simd, T::ZERO);
        for tile in self.history.take_rested(checkpoint) {
            self.tiles.wake(tile);
        }
        let (mut index, mut new_lanes) = (0, 0);
        while let Some(&tile) = self.tiles.awake.get(index) {
            let at = [1, 2].map(|row| tile.above as usize + row * layout.stride());
            let mut rows =
                [T::load(simd, &self.breath[0], at[0]), T::load(simd, &self.breath[0], at[1])];
            new_lanes += self.history.review(simd, checkpoint, self.time, tile.pos, &mut rows);
            let hopeless = self.hopeless(tile.pos);
            let mut live = [0; 2];
            for side in 0..2 {
                let is_live = rows[side].simd_gt(hopeless);
                T::store(is_live.select(rows[side], zero), &mut self.breath[0], at[side]);
                T::store(zero, &mut self.breath[1], at[side]);
                live[side] = is_live.to_bitmask();
            }
            if live == [0; 2] {
                self.tiles.put_to_sleep(index);
            } else {
                self.knocks.push((index, live));
                index += 1;
            }
        }
        self.knock();

        // Each new lane stands for one new state at every step since the last checkpoint.
        let new_states = new_lanes * 2 * layout.lap / self.schedule.checkpoints;
        let earned = new_states * self.budget.visits_per_state;
        self.budget.visits = self.budget.visits.saturating_add(earned);
    }
}
