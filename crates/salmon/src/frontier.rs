//! Dijkstra's search with one bit for each state, for kitchens that would leave the sweep idle.
//!
//! A move's cost depends only on the state that it leaves. So states are queued by their cost
//! after leaving, the first way found into a state is the cheapest, and no cost needs storing.

use std::ops::ControlFlow::{self, Break, Continue};

use gridwalk_core::Size;

use crate::Kitchen;
use crate::rules::{CLEAR, SMOKY};

/// One bucket for each cost that a queued state can have.
const BUCKETS: usize = SMOKY as usize + 1;

/// A cell and the time. The limits on a kitchen keep each number within 32 bits.
#[derive(Clone, Copy)]
struct State {
    row: u32,
    col: u32,
    /// The column of the smoke pattern that lies over the cell: `(col + time) mod K`.
    overhead: u32,
}

/// A search in progress.
pub(crate) struct Frontier<'a> {
    kitchen: &'a Kitchen,
    seen: Vec<u64>,
    /// States by their cost after leaving, modulo [`BUCKETS`].
    buckets: [Vec<State>; BUCKETS],
    /// The cost of the next bucket to empty.
    cost: usize,
}

impl<'a> Frontier<'a> {
    pub fn new(kitchen: &'a Kitchen) -> Self {
        let (chef, period) = (kitchen.chef(), kitchen.period());
        let seen = vec![0; (kitchen.size().cells() * period).div_ceil(64)];
        let mut frontier = Self { kitchen, seen, buckets: Default::default(), cost: 0 };
        frontier.enter(chef.row, chef.col, chef.col % period);
        frontier
    }

    /// Searches on to the answer.
    pub fn finish(mut self) -> Option<u64> {
        self.advance(usize::MAX).break_value().flatten()
    }

    /// Searches on through about `budget` states, and breaks with the answer if that is enough.
    pub fn advance(&mut self, mut budget: usize) -> ControlFlow<Option<u64>> {
        let (fridge, period) = (self.kitchen.fridge(), self.kitchen.period());
        let after = |column: usize| if column + 1 == period { 0 } else { column + 1 };
        while budget > 0 {
            let bucket = self.cost % BUCKETS;
            budget = budget.saturating_sub(self.buckets[bucket].len());
            while let Some(state) = self.buckets[bucket].pop() {
                let [row, col, overhead] =
                    [state.row, state.col, state.overhead].map(|number| number as usize);
                if row.abs_diff(fridge.row) + col.abs_diff(fridge.col) == 1 {
                    return Break(Some(self.cost as u64));
                }
                // The pattern drifts west, so a chef who walks west stays under one column of it.
                let next = after(overhead);
                self.enter(row, col.wrapping_sub(1), overhead);
                self.enter(row.wrapping_sub(1), col, next);
                self.enter(row + 1, col, next);
                self.enter(row, col + 1, after(next));
            }
            if self.buckets.iter().all(Vec::is_empty) {
                return Break(None);
            }
            self.cost += 1;
        }
        Continue(())
    }

    /// Queues the state, if it is on the floor and new.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a grid's sides are below 2^25")]
    fn enter(&mut self, row: usize, col: usize, overhead: usize) {
        let (Size { rows, cols }, period) = (self.kitchen.size(), self.kitchen.period());
        if row >= rows || col >= cols || !self.kitchen.floor().cells()[row * cols + col] {
            return;
        }
        let index = (row * cols + col) * period + overhead;
        let (word, bit) = (&mut self.seen[index / 64], 1 << (index % 64));
        if *word & bit == 0 {
            *word |= bit;
            let is_smoky = self.kitchen.smoke().cells()[row * period + overhead];
            let cost = self.cost + if is_smoky { SMOKY } else { CLEAR } as usize;
            let state = State { row: row as u32, col: col as u32, overhead: overhead as u32 };
            self.buckets[cost % BUCKETS].push(state);
        }
    }
}
