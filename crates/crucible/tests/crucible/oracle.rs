//! The rules again, a move at a time and on `pathfinding`, sharing no code with the crate.

use gridwalk_crucible::{City, Runs};

/// Row and column, the last move in each, and the moves so far in this run.
pub type State = ((isize, isize), (isize, isize), usize);

pub const START: State = ((0, 0), (0, 0), 0);

pub fn successors(city: &City, runs: Runs, state: State) -> impl Iterator<Item = (State, u64)> {
    let ((row, col), heading, run) = state;
    [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter_map(move |step| {
        let (is_allowed, run) = if step == heading {
            (run < runs.max(), run + 1)
        } else {
            (run == 0 || (run >= runs.min() && step != (-heading.0, -heading.1)), 1)
        };
        let next = (row + step.0, col + step.1);
        let pos = gridwalk_crucible::Pos::new(next.0.try_into().ok()?, next.1.try_into().ok()?);
        let loss = *city.losses().get(pos).filter(|_| is_allowed)?;
        Some(((next, step, run), loss.into()))
    })
}

pub fn least_loss(city: &City, runs: Runs) -> Option<u64> {
    let goal = (city.size().rows.cast_signed() - 1, city.size().cols.cast_signed() - 1);
    let can_stop = |&(pos, _, run): &State| pos == goal && (run == 0 || run >= runs.min());
    pathfinding::prelude::dijkstra(&START, |&state| successors(city, runs, state), can_stop)
        .map(|(_, loss)| loss)
}
