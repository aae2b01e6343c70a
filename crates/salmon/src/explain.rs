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

use gridwalk_core::{Dir, Grid, Moves, Pos, Terrain};

use crate::rules::cost_of_leaving;
use crate::{Kitchen, solve};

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

/// Obstacles separate the chef from the refrigerator.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct WalledOff {
    /// Whether she can get to each cell.
    pub reach: Grid<bool>,
}

impl Kitchen {
    /// Finds a cheapest route, which is the same on every machine.
    ///
    /// It usually takes two or three times as long as [`least_cost`](Self::least_cost).
    pub fn explain(&self) -> Explanation {
        let walks = Terrain::new(self.floor(), Moves::Four).walls(|&is_floor| !is_floor);
        let route = walks.least_cost([self.chef()], self.fridge()).and_then(|fewest_moves| {
            Some(Route { steps: self.steps(solve::cheapest_moves(self)?), fewest_moves })
        });
        let answer = route.as_ref().and_then(|route| Some(route.steps.last()?.total));
        let route = route.ok_or_else(|| {
            let distances = walks.distances([self.chef()]);
            WalledOff { reach: Grid::from_fn(self.size(), |pos| distances.get(pos).is_some()) }
        });
        Explanation { answer, route }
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
