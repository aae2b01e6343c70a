//! The vector kernel: every route at once, one time step after another.
//!
//! A route of `t` moves that leaves `s` smoky cells costs `t + 2s`. All routes in the sweep have
//! the same `t`, so a cell's lane only has to count smoke. It counts down, as *breath*: each step,
//! a lane takes the most breath among its four neighbours, less 1 if its own cell is smoky. A lane
//! of 0 is dead: no route worth following is there. Lanes are topped up together before any runs
//! out, so 8 bits serve for any length of route as long as the best and the worst stay close.
//!
//! Every few dozen steps, lanes are dropped that cannot beat their own [`history`] or the best
//! route known. Only [`tiles`] with live lanes are visited, and the sweep ends when none is left.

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

/// Why the sweep has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GaveUp {
    OverBudget,
    /// Two live lanes differ by more than a lane can hold.
    Overflow,
}

/// The least cost, from the narrowest lanes that can give it exactly.
pub(crate) fn least_cost(
    kitchen: &Kitchen,
    level: Level,
    budget: Budget,
) -> Result<Option<u64>, GaveUp> {
    match least_cost_in::<u8>(kitchen, level, budget) {
        Err(GaveUp::Overflow) => least_cost_in::<u16>(kitchen, level, budget),
        outcome => outcome,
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
    /// The smoky cells that a lane of `T::MAX` has left.
    inhaled: u64,
    best: Option<u64>,
}

impl<'a, T: Lane, S: Simd> Sweep<'a, T, S> {
    #[inline(always)]
    fn new(simd: S, kitchen: &'a Kitchen, budget: Budget) -> Result<Self, GaveUp> {
        let layout = Layout::new(kitchen, T::Vector::<S>::LEN);
        let schedule = Schedule::new(layout.lap);
        let lanes = 4 * layout.plane_len() + layout.smoke_len() + 2 * layout.smoke_stride;
        let bytes = lanes * size_of::<T>() + layout.tiles.cells() * Tiles::BYTES_EACH;
        if bytes.saturating_add(History::<T>::bytes(&layout, schedule)) > budget.bytes {
            return Err(GaveUp::OverBudget);
        }

        let floor = layout.floor(simd, kitchen);
        let mut tiles = Tiles::new(simd, layout, &floor);
        let mut breath = [(); 2].map(|()| Aligned::zeros(layout.plane_len()));
        let chef = kitchen.chef();
        breath[0][layout.locate(chef).1] = T::MAX;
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
            history: History::new(&layout, schedule),
            time: 0,
            drift: 0,
            inhaled: kitchen.is_smoky(chef, 0).into(),
            best: None,
        })
    }

    #[inline(always)]
    fn run(mut self) -> Result<Option<u64>, GaveUp> {
        let (plane, lane) = self.layout.locate(self.kitchen.fridge());
        for checkpoint in (0..self.schedule.checkpoints).cycle() {
            self.prune(checkpoint)?;
            if self.tiles.awake.is_empty() {
                break;
            }
            let mut visits = 0;
            for _ in 0..self.schedule.stretch(checkpoint) {
                self.step::<1>();
                self.step::<0>();
                if self.breath[plane][lane] != T::ZERO {
                    self.arrive(self.time - plane, self.breath[plane][lane]);
                }
                visits += 2 * self.tiles.awake.len();
            }
            self.budget.visits =
                self.budget.visits.checked_sub(visits).ok_or(GaveUp::OverBudget)?;
        }
        Ok(self.best)
    }

    /// Moves every route on by one step, into `PLANE`.
    #[inline(always)]
    fn step<const PLANE: usize>(&mut self) {
        let (simd, Layout { stride, smoke_stride, .. }) = (self.simd, self.layout);
        let width = T::Vector::<S>::LEN;
        // Smoke reaches the next lane of even rows at odd times, and of odd rows one step later.
        let lower_drift = self.drift;
        if PLANE == 1 {
            self.drift = if self.drift + 1 == self.layout.lap { 0 } else { self.drift + 1 };
        }
        let upper_smoke = &self.smoke[self.drift..];
        let lower_smoke = &self.smoke[smoke_stride + lower_drift..];
        // Of the two cells beside a cell, one has the same lane in the other plane. The other's is
        // one to the left if the column is even, and one to the right if it is odd.
        let (upper_side, lower_side) = (stride + 2 * PLANE - 1, 2 * stride + 1 - 2 * PLANE);
        let [even, odd] = &mut self.breath;
        let (from, to): (&[T], &mut [T]) = if PLANE == 1 { (even, odd) } else { (odd, even) };
        let floor = &self.floor[PLANE][..];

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

            let live = [T::nonzero(upper), T::nonzero(lower)];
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
        let cost = time as u64 + 2 * (self.inhaled + (T::MAX - breath).into() - unpaid);
        self.best = Some(self.best.map_or(cost, |best| best.min(cost)));
    }

    /// The most breath with which a lane of `tile` cannot beat the best route known.
    #[inline(always)]
    fn hopeless(&self, tile: Pos) -> T {
        let Some(best) = self.best else { return T::ZERO };
        let soonest = self.time + self.layout.distance(tile, self.kitchen.fridge());
        let spare = best.saturating_sub(soonest as u64 + 2 * self.inhaled);
        T::MAX - T::saturating_from(spare.div_ceil(2))
    }

    /// Drops the lanes that lead to nothing better, and puts tiles that have none left to sleep.
    #[inline(always)]
    fn prune(&mut self, checkpoint: usize) -> Result<(), GaveUp> {
        let (simd, layout) = (self.simd, self.layout);
        let (zero, one) = (T::Vector::splat(simd, T::ZERO), T::from(true));
        let scale = self.time as u64 / 2 + self.inhaled;
        let in_vector = u64::MAX >> (64 - layout.width);
        // Dead lanes wrap round to the top of `least_less_one`, and so do not count.
        let (mut most, mut least_less_one, mut new_lanes) = (zero, !zero, 0);
        let mut index = 0;
        while let Some(&tile) = self.tiles.awake.get(index) {
            let at = [1, 2].map(|row| tile.above as usize + row * layout.stride);
            let rows =
                [T::load(simd, &self.breath[0], at[0]), T::load(simd, &self.breath[0], at[1])];
            let number = tile.pos.row * layout.tiles.cols + tile.pos.col;
            let before = self.history.record(simd, (checkpoint, number), scale, rows);
            let hopeless = self.hopeless(tile.pos);
            let mut live = [0; 2];
            for side in 0..2 {
                let kept = rows[side].simd_le(before[side].max(hopeless)).select(zero, rows[side]);
                T::store(kept, &mut self.breath[0], at[side]);
                T::store(zero, &mut self.breath[1], at[side]);
                (most, least_less_one) = (most.max(kept), least_less_one.min(kept - one));
                live[side] = T::nonzero(kept) & in_vector;
                new_lanes += (live[side] & !T::nonzero(before[side])).count_ones() as usize;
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
        self.top_up(most.reduce_max(), least_less_one.reduce_min().into() + 1)
    }

    /// Makes sure that the live lane with the `least` breath lasts until the next checkpoint.
    #[inline(always)]
    fn top_up(&mut self, most: T, least: u64) -> Result<(), GaveUp> {
        if least > Schedule::LONGEST_STRETCH {
            return Ok(());
        }
        let extra = T::MAX - most;
        if least + extra.into() <= Schedule::LONGEST_STRETCH {
            return Err(GaveUp::Overflow);
        }
        self.inhaled += extra.into();
        for tile in &self.tiles.awake {
            for row in [1, 2] {
                let at = tile.above as usize + row * self.layout.stride;
                let breath = T::load(self.simd, &self.breath[0], at);
                let raised = breath.simd_eq(T::ZERO).select(breath, breath + extra);
                T::store(raised, &mut self.breath[0], at);
            }
        }
        Ok(())
    }
}
