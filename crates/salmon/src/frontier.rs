//! Dijkstra's search with one bit for each state, for kitchens that would leave the sweep idle.
//!
//! A move's cost depends only on the state that it leaves. So states are queued by their cost
//! after leaving, the first way found into a state is the cheapest, and no cost needs storing.

use crate::Kitchen;
use crate::rules::{SMOKY, cost_of_leaving};

/// One bucket for each cost that a queued state can have.
const BUCKETS: u32 = SMOKY + 1;

/// A cell that no kitchen has.
const OUTSIDE: u32 = u32::MAX;

/// A cell and the time, in terms that a step changes without dividing.
#[derive(Clone, Copy)]
struct State {
    /// The cell's place in reading order.
    cell: u32,
    col: u32,
    /// Where the cell's row starts in the smoke pattern.
    pattern: u32,
    /// The column of the pattern that lies over the cell: `(col + time) mod K`.
    overhead: u32,
}

/// The states that have been reached and not yet left.
struct Frontier<'a> {
    floor: &'a [bool],
    smoke: &'a [bool],
    period: u32,
    seen: &'a mut [u64],
    /// States by their cost after leaving, modulo [`BUCKETS`].
    buckets: &'a mut [Vec<State>; BUCKETS as usize],
    queued: usize,
}

#[expect(clippy::cast_possible_truncation, reason = "three times MAX_STATES fits in 32 bits")]
pub(crate) fn least_cost(kitchen: &Kitchen) -> Option<u64> {
    let (cols, period) = (kitchen.size().cols as u32, kitchen.period() as u32);
    let after = |overhead: u32| if overhead + 1 == period { 0 } else { overhead + 1 };
    let [chef, fridge] = [kitchen.chef(), kitchen.fridge()].map(|pos| {
        let (row, col) = (pos.row as u32, pos.col as u32);
        State { cell: row * cols + col, col, pattern: row * period, overhead: col % period }
    });
    let mut frontier = Frontier {
        floor: kitchen.floor().cells(),
        smoke: kitchen.smoke().cells(),
        period,
        seen: &mut vec![0; kitchen.states().div_ceil(64)],
        buckets: &mut Default::default(),
        queued: 0,
    };
    frontier.enter(chef, 0);

    let mut cost = 0;
    while frontier.queued > 0 {
        cost += 1;
        while let Some(State { cell, col, pattern, overhead }) = frontier.leave(cost) {
            let (north, south) = (cell.wrapping_sub(cols), cell + cols);
            let west = if col > 0 { cell - 1 } else { OUTSIDE };
            let east = if col + 1 < cols { cell + 1 } else { OUTSIDE };
            if [north, south, west, east].contains(&fridge.cell) {
                return Some(cost.into());
            }
            let to = |cell, col, pattern, overhead| State { cell, col, pattern, overhead };
            let next = after(overhead);
            frontier.enter(to(north, col, pattern.wrapping_sub(period), next), cost);
            frontier.enter(to(south, col, pattern + period, next), cost);
            // The pattern drifts west, so a chef who walks west stays under one column of it.
            frontier.enter(to(west, col.wrapping_sub(1), pattern, overhead), cost);
            frontier.enter(to(east, col + 1, pattern, after(next)), cost);
        }
    }
    None
}

impl Frontier<'_> {
    /// Queues a state that is reached at `cost`, if it is on the floor and new.
    #[inline(always)]
    fn enter(&mut self, state: State, cost: u32) {
        let Some(&is_floor) = self.floor.get(state.cell as usize) else { return };
        let index = state.cell * self.period + state.overhead;
        // Testing both at once halves the branches that are hard to predict.
        let (word, bit) =
            (&mut self.seen[index as usize / 64], u64::from(is_floor) << (index % 64));
        if bit & !*word != 0 {
            *word |= bit;
            let is_smoky = self.smoke[(state.pattern + state.overhead) as usize];
            let cost = cost + cost_of_leaving(is_smoky);
            self.buckets[(cost % BUCKETS) as usize].push(state);
            self.queued += 1;
        }
    }

    /// Takes a state that costs `cost` after leaving.
    #[inline(always)]
    fn leave(&mut self, cost: u32) -> Option<State> {
        self.buckets[(cost % BUCKETS) as usize].pop().inspect(|_| self.queued -= 1)
    }
}
