//! The rules, stated once as successors for core's search.
//!
//! A whole straight run counts as one step. The crucible must turn after it, so all that a state
//! has to remember is the cell and the axis of the run that ended there.

use gridwalk_core::{Axes, Axis, Pos, Search, Size};

use crate::{City, Runs};

/// The end of a run, and the axis that it ran along.
pub(crate) type Stop = (Pos, Axis);

/// The first run may head any way, as though the last had been along either axis.
pub(crate) const STARTS: [Stop; 2] =
    [(Pos::ORIGIN, Axis::Horizontal), (Pos::ORIGIN, Axis::Vertical)];

pub(crate) fn search(city: &City) -> Search<(Size, Axes)> {
    Search::new((city.size(), Axes))
}

/// Where the next run can end, and the heat lost along it.
pub(crate) fn next_stops(
    city: &City,
    runs: Runs,
    (from, axis): Stop,
) -> impl Iterator<Item = (Stop, u32)> {
    axis.across().dirs().into_iter().flat_map(move |dir| {
        let moves = (0..runs.max()).scan((from, 0), move |(pos, loss), _| {
            *pos = pos.step(dir);
            *loss += u32::from(*city.losses.get(*pos)?);
            Some(((*pos, dir.axis()), *loss))
        });
        moves.skip(runs.min() - 1)
    })
}

pub(crate) fn least_loss(city: &City, runs: Runs) -> Option<u64> {
    let goal = city.size().last();
    let successors = |stop| next_stops(city, runs, stop);
    search(city).dijkstra(STARTS, successors, |(pos, _)| pos == goal).map(|found| found.cost())
}
