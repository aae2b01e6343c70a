//! The rules, stated once as successors for core's search.

use gridwalk_core::{Counter, Pos, Search, Size};

use crate::Kitchen;

/// The cost of leaving a clear cell.
pub(crate) const CLEAR: u32 = 1;
/// The cost of leaving a smoky cell.
pub(crate) const SMOKY: u32 = 3;

#[inline]
pub(crate) const fn cost_of_leaving(is_smoky: bool) -> u32 {
    if is_smoky { SMOKY } else { CLEAR }
}

/// Where the chef is, and the time modulo the smoke's period.
pub(crate) type Moment = (Pos, usize);

pub(crate) fn search(kitchen: &Kitchen) -> Search<(Size, Counter)> {
    Search::new((kitchen.size(), Counter(kitchen.period())))
}

/// Where the chef can be one step later, and what the step costs. She may not wait.
pub(crate) fn next_moments(
    kitchen: &Kitchen,
    (pos, phase): Moment,
) -> impl Iterator<Item = (Moment, u32)> {
    let cost = cost_of_leaving(kitchen.is_smoky(pos, phase));
    let later = if phase + 1 == kitchen.period() { 0 } else { phase + 1 };
    let open =
        pos.neighbours().into_iter().filter(|&next| kitchen.floor().get(next) == Some(&true));
    open.map(move |next| ((next, later), cost))
}

pub(crate) fn least_cost(kitchen: &Kitchen) -> Option<u64> {
    let successors = |moment| next_moments(kitchen, moment);
    let is_goal = |(pos, _)| pos == kitchen.fridge();
    search(kitchen).dijkstra([(kitchen.chef(), 0)], successors, is_goal).map(|found| found.cost())
}
