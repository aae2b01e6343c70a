//! Why the answer is what it is, as plain data.
//!
//! ```
//! use gridwalk_crucible::{City, Dir, Runs};
//!
//! let city: City = "11111\n99991\n99991\n99991\n99991\n".parse()?;
//! let explanation = city.explain(Runs::PART_2)?;
//! let legs = explanation.route.unwrap().into_iter().map(|run| (run.heading, run.length));
//! assert!(legs.eq([(Dir::East, 4), (Dir::South, 4)]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod lines;

use gridwalk_core::{Axis, Dir, Pos, Search, Size};
use lines::{LONGEST_RUN, Ways};

use crate::relay::{Leg, Relay};
use crate::rules::{STARTS, Stop};
use crate::{City, Runs};

/// The most blocks that a [`Relay`] is used for, which then take about 1 GiB.
const MOST_RELAY_BLOCKS: usize = 6_000_000;

/// A best route through a [`City`], and its rivals at the last block.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Explanation {
    /// The least loss, as [`City::least_loss`] gives it.
    pub answer: Option<u64>,
    /// The runs of one route with that loss. A city of one block needs none.
    pub route: Result<Vec<Run>, NoRoute>,
    /// Every way to stand on the last block: eastwards, then southwards, each by length of run.
    pub arrivals: Vec<Arrival>,
}

/// A straight stretch of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Run {
    /// The block that it starts from, and does not pay for.
    pub from: Pos,
    /// The way that it goes.
    pub heading: Dir,
    /// Its number of moves.
    pub length: usize,
    /// The heat lost along it.
    pub loss: u64,
    /// The heat lost from the start of the route to its end.
    pub total: u64,
}

impl Run {
    /// The block where it ends.
    pub fn to(self) -> Pos {
        self.from.stride(self.heading, self.length)
    }

    /// The blocks that it enters, in order.
    pub fn blocks(self) -> impl Iterator<Item = Pos> {
        (1..=self.length).map(move |moves| self.from.stride(self.heading, moves))
    }
}

/// The cheapest way onto the last block with a given heading and length of run.
///
/// The run may be too short to stop on, and the route may have crossed that block before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Arrival {
    /// The way that the run goes.
    pub heading: Dir,
    /// Its moves so far.
    pub run: usize,
    /// The least loss.
    pub loss: u64,
}

/// Why no route ends on the last block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub enum NoRoute {
    /// The last block is this way, but even the shortest run this way would leave the city.
    NoRoomToRun(Dir),
    /// The city is one line that leads this way, and is longer than the longest run.
    NoRoomToTurn(Dir),
    /// Runs fit, but no chain of them ends there.
    NoChain,
}

/// Runs this long would take too much memory to explain in a city this large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("runs of more than {LONGEST_RUN} moves are explained on at most 6,000,000 cells")]
pub struct TooLarge;

impl City {
    /// Finds a best route, which is the same on every machine, and the arrival table.
    ///
    /// Time is linear in the blocks. Each takes 12 bytes, or about 180 if a run can pass 32 moves.
    ///
    /// # Errors
    ///
    /// If a run can pass 32 moves, and there are more than 6,000,000 blocks.
    pub fn explain(&self, runs: Runs) -> Result<Explanation, TooLarge> {
        let Size { rows, cols } = self.size();
        if runs.max().min(rows.max(cols) - 1) <= LONGEST_RUN.into() {
            let ways = Ways::search(self, runs);
            return Ok(self.read(runs, |stop| ways.loss(stop), |stop| ways.corners(stop)));
        }
        if self.size().cells() > MOST_RELAY_BLOCKS {
            return Err(TooLarge);
        }
        let relay = Relay::new(self, runs);
        let mut search = Search::new(relay.space());
        let costs = search.costs(STARTS.map(Leg::state), |state| relay.successors(state));
        let corners = |stop| {
            let states = costs.way_to(Leg::state(stop)).into_iter().flat_map(|way| way.route());
            states.filter_map(Leg::stop).map(|(pos, _)| pos).collect()
        };
        Ok(self.read(runs, |stop| costs.get(Leg::state(stop)), corners))
    }

    /// Reads a finished search, given each stop's least loss and the corners on the way to it.
    fn read(
        &self,
        runs: Runs,
        loss: impl Fn(Stop) -> Option<u64>,
        corners: impl Fn(Stop) -> Vec<Pos>,
    ) -> Explanation {
        let goal = self.size().last();
        let mut arrivals = Vec::new();
        for (heading, room) in [(Dir::East, goal.col), (Dir::South, goal.row)] {
            let (mut from, mut along) = (goal, 0);
            for run in 1..=runs.max().min(room) {
                along += u64::from(self.losses[from]);
                from = from.step(heading.reverse());
                let before = loss((from, heading.axis().across()));
                arrivals.extend(before.map(|it| Arrival { heading, run, loss: it + along }));
            }
        }

        let best = Axis::ALL.into_iter().filter_map(|axis| Some((loss((goal, axis))?, axis))).min();
        let route = best.map(|(_, axis)| self.runs_through(corners((goal, axis))));
        let route = route.ok_or(no_route(self.size(), runs));
        Explanation { answer: best.map(|(loss, _)| loss), route, arrivals }
    }

    fn runs_through(&self, corners: Vec<Pos>) -> Vec<Run> {
        let (mut from, mut total) = (Pos::ORIGIN, 0);
        let run_to = |to| {
            let (heading, length) = (from.dir_to(to)?, from.distance(to));
            let run = Run { from, heading, length, loss: 0, total };
            let loss = run.blocks().map(|pos| u64::from(self.losses[pos])).sum();
            (from, total) = (to, total + loss);
            Some(Run { loss, total, ..run })
        };
        corners.into_iter().filter_map(run_to).collect()
    }
}

fn no_route(size: Size, runs: Runs) -> NoRoute {
    match size.last() {
        Pos { row, .. } if (1..runs.min()).contains(&row) => NoRoute::NoRoomToRun(Dir::South),
        Pos { col, .. } if (1..runs.min()).contains(&col) => NoRoute::NoRoomToRun(Dir::East),
        Pos { row: 0, .. } => NoRoute::NoRoomToTurn(Dir::East),
        Pos { col: 0, .. } => NoRoute::NoRoomToTurn(Dir::South),
        _ => NoRoute::NoChain,
    }
}
