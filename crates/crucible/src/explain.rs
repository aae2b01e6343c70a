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

use gridwalk_core::{Dir, Distances, Pos, Size};

use crate::{City, Runs};

/// A best route through a [`City`], and the other ways onto the last block.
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

/// The error of [`City::explain`]. It has no values, because every city can be explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {}

impl City {
    /// Finds a best route, which is the same on every machine, and the arrival table.
    ///
    /// It finds the least loss of every block, so it takes a few times as long as
    /// [`least_loss`](Self::least_loss), and 8 more bytes a block.
    ///
    /// # Errors
    ///
    /// Never, so `let Ok(explanation) = city.explain(runs);` compiles.
    pub fn explain(&self, runs: Runs) -> Result<Explanation, TooLarge> {
        let terrain = self.terrain(runs);
        let distances = terrain.distances([Pos::ORIGIN]);
        let route = distances.route_to(self.size().last());
        Ok(Explanation {
            answer: route.as_ref().map(|route| route.cost),
            route: route.map(|route| self.runs_of(&route.cells)).ok_or(no_route(self.size(), runs)),
            arrivals: self.arrivals(runs, &distances),
        })
    }

    /// An arrival is a cheapest stop on the last row or column, and a straight run from there.
    fn arrivals(&self, runs: Runs, distances: &Distances<'_>) -> Vec<Arrival> {
        let goal = self.size().last();
        let mut arrivals = Vec::new();
        for (heading, room) in [(Dir::East, goal.col), (Dir::South, goal.row)] {
            let (mut from, mut along) = (goal, 0);
            for run in 1..=runs.max().min(room) {
                along += u64::from(self.losses[from]);
                from = from.step(heading.reverse());
                let before = distances.get_along(from, heading.axis().across());
                arrivals.extend(before.map(|loss| Arrival { heading, run, loss: loss + along }));
            }
        }
        arrivals
    }

    /// Cuts a route, given as every block on it, where it turns.
    fn runs_of(&self, blocks: &[Pos]) -> Vec<Run> {
        let (mut runs, mut total) = (Vec::<Run>::new(), 0);
        for &[from, to] in blocks.array_windows() {
            let Some(heading) = from.dir_to(to) else { continue };
            let loss = u64::from(self.losses[to]);
            total += loss;
            match runs.last_mut() {
                Some(run) if run.heading == heading => {
                    *run = Run { length: run.length + 1, loss: run.loss + loss, total, ..*run };
                }
                _ => runs.push(Run { from, heading, length: 1, loss, total }),
            }
        }
        runs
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
