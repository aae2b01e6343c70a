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
use crate::rules::{self, CLEAR, Moment, SMOKY};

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
        if self.is_smoky { SMOKY } else { CLEAR }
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
    /// It takes time linear in N × M × K at worst, and a byte for each of those states.
    pub fn explain(&self) -> Explanation {
        let route = self.fewest_moves().map(|fewest_moves| Route {
            steps: self.steps(self.cheapest_moves().unwrap_or_default()),
            fewest_moves,
        });
        let last = route.as_ref().ok().and_then(|route| route.steps.last());
        Explanation { answer: last.map(|step| step.total), route }
    }

    fn fewest_moves(&self) -> Result<u64, WalledOff> {
        let mut reach = Grid::filled(self.size(), false);
        let successors = |pos| rules::next_moments(self, (pos, 0)).map(|((next, _), _)| next);
        let is_goal = |pos| {
            reach[pos] = true;
            pos == self.fridge()
        };
        let mut search = Search::new(self.size());
        let found = search.breadth_first([self.chef()], successors, is_goal);
        found.map(|found| found.cost()).ok_or(WalledOff { reach })
    }

    /// Dijkstra's search, in a sixteenth of the memory that core's would take.
    ///
    /// Every move from a state costs the same. So states wait in order of their cost after leaving,
    /// the first way into a state is a cheapest one, and only its heading has to be kept.
    fn cheapest_moves(&self) -> Option<Vec<Dir>> {
        const UNSEEN: u8 = 0;
        let (cols, period) = (self.size().cols, self.period());
        let index = |(pos, phase): Moment| (pos.row * cols + pos.col) * period + phase;
        let code = |dir: Dir| dir as u8 + 1;
        let mut entered_by = vec![UNSEEN; self.size().cells() * period];

        let start = (self.chef(), 0);
        // One queue for each cost of a move, which keeps each in order.
        let [mut clear, mut smoky] = [VecDeque::from([(0, start)]), VecDeque::new()];
        let mut moment = 'search: loop {
            let queues = [&mut smoky, &mut clear].into_iter().filter(|queue| !queue.is_empty());
            let (cost, from) = queues.min_by_key(|queue| queue[0].0)?.pop_front()?;
            for (next @ (pos, phase), _) in rules::next_moments(self, from) {
                if entered_by[index(next)] != UNSEEN {
                    continue;
                }
                entered_by[index(next)] = code(from.0.dir_to(pos)?);
                if pos == self.fridge() {
                    break 'search next;
                } else if self.is_smoky(pos, phase) {
                    smoky.push_back((cost + SMOKY, next));
                } else {
                    clear.push_back((cost + CLEAR, next));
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
