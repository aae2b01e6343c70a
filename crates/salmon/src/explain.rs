//! Why the answer is what it is, as plain data.
//!
//! ```
//! use gridwalk_salmon::{Dir, Kitchen};
//!
//! let kitchen: Kitchen = "1 3 2\nC.R\n01\n".parse()?;
//! let route = kitchen.explain().route.unwrap();
//! let steps = route.steps.iter().map(|step| (step.heading, step.total));
//! assert!(steps.eq([(Dir::East, 1), (Dir::East, 2)]));
//! # Ok::<(), gridwalk_salmon::ParseError>(())
//! ```

use std::collections::VecDeque;

use gridwalk_core::{Dir, Grid, Pos, Search};

use crate::Kitchen;
use crate::rules::{self, CLEAR, Moment, cost_of_leaving};

/// A cheapest way through a [`Kitchen`], or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Explanation {
    /// The least cost, as [`Kitchen::least_cost`] gives it.
    pub answer: Option<u64>,
    /// One route with that cost.
    pub route: Result<Route, WalledOff>,
}

/// A walk from the chef to the refrigerator.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Route {
    /// The moves, each at the time that is its index.
    pub steps: Vec<Step>,
    /// How many moves the shortest walk has, whatever it costs.
    pub fewest_moves: u64,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Step {
    /// The cell that the chef leaves.
    pub from: Pos,
    /// The way that she goes.
    pub heading: Dir,
    /// Whether that cell is smoky as she leaves it.
    pub is_smoky: bool,
    /// The cost of the route up to and including this move.
    pub total: u64,
}

impl Step {
    /// What the move costs: 3 out of smoke, and otherwise 1.
    pub const fn cost(self) -> u32 {
        cost_of_leaving(self.is_smoky)
    }
}

/// Obstacles part the chef from the refrigerator.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct WalledOff {
    /// Whether she can get to each cell.
    pub reach: Grid<bool>,
}

impl Kitchen {
    /// Finds a cheapest route, which is the same on every machine.
    ///
    /// At worst it takes time linear in N × M × K, a byte for each of those states, and 32 bytes
    /// a cell.
    pub fn explain(&self) -> Explanation {
        let answer = self.least_cost();
        let mut search = Search::new(self.size()).with_limit(answer.unwrap_or(u64::MAX));
        let steps = |pos| rules::next_moments(self, (pos, 0)).map(|((next, _), _)| (next, 1));
        let route = answer.and_then(|answer| {
            let walks = search.costs([self.fridge()], steps);
            // Leaving the cell has been paid for, and that is one move of the walk.
            let can_win =
                |pos, cost| walks.get(pos).is_some_and(|it| u64::from(cost) + it <= answer + 1);
            let steps = self.steps(self.cheapest_moves(can_win)?);
            Some(Route { steps, fewest_moves: walks.get(self.chef())? })
        });
        let route = route.ok_or_else(|| {
            let walks = search.costs([self.chef()], steps);
            WalledOff { reach: Grid::from_fn(self.size(), |pos| walks.get(pos).is_some()) }
        });
        Explanation { answer, route }
    }

    /// Dijkstra's search, in a sixteenth of the memory that core's would take.
    ///
    /// Every move from a state costs the same. So states wait in order of their cost after leaving,
    /// the first way into a state is a cheapest one, and only its heading has to be kept.
    /// A state is dropped unless its cell and that cost pass `can_win`.
    fn cheapest_moves(&self, can_win: impl Fn(Pos, u32) -> bool) -> Option<Vec<Dir>> {
        const UNSEEN: u8 = 0;
        let (size, period) = (self.size(), self.period());
        // The states of one time lie together, as the search tends to reach them.
        let index = |(pos, phase): Moment| (phase * size.rows + pos.row) * size.cols + pos.col;
        let code = |dir: Dir| dir as u8 + 1;
        let toll = |(pos, phase)| cost_of_leaving(self.is_smoky(pos, phase));
        let mut entered_by = vec![UNSEEN; size.cells() * period];

        let start = (self.chef(), 0);
        // A queue for each toll stays in order of cost by itself.
        let [mut clear, mut smoky] = [VecDeque::from([(toll(start), start)]), VecDeque::new()];
        let mut moment = 'search: loop {
            let queues = [&mut smoky, &mut clear].into_iter().filter(|queue| !queue.is_empty());
            let (cost, from) = queues.min_by_key(|queue| queue[0].0)?.pop_front()?;
            for (next @ (pos, _), _) in rules::next_moments(self, from) {
                if entered_by[index(next)] != UNSEEN {
                    continue;
                }
                entered_by[index(next)] = code(from.0.dir_to(pos)?);
                if pos == self.fridge() {
                    break 'search next;
                }
                let toll = toll(next);
                if can_win(pos, cost + toll) {
                    let queue = if toll == CLEAR { &mut clear } else { &mut smoky };
                    queue.push_back((cost + toll, next));
                }
            }
        };

        let mut moves = Vec::new();
        while moment != start {
            let dir = Dir::ALL.into_iter().find(|&dir| code(dir) == entered_by[index(moment)])?;
            moment = (moment.0.step(dir.reverse()), (moment.1 + period - 1) % period);
            moves.push(dir);
        }
        moves.reverse();
        Some(moves)
    }

    fn steps(&self, moves: Vec<Dir>) -> Vec<Step> {
        let (mut from, mut total) = (self.chef(), 0);
        let step = |(time, heading)| {
            let step = Step { from, heading, is_smoky: self.is_smoky(from, time), total };
            (from, total) = (from.step(heading), total + u64::from(step.cost()));
            Step { total, ..step }
        };
        moves.into_iter().enumerate().map(step).collect()
    }
}
