//! Choosing between the vector kernel and a queue.

use fearless_simd::Level;

use super::sweep::{self, Budget, GaveUp, MAX_REACH, Query};
use super::{Graph, Labels, Moves, queue};

pub(super) fn least_cost(graph: &Graph, starts: &[usize], goal: usize) -> Option<u64> {
    if let Some(cost) = by_bounds(graph, starts, goal) {
        return cost;
    }
    let query = Query { graph, starts, goal: Some(goal), field: None, budget: Budget::new(graph) };
    sweep::search(Level::new(), query)
        .unwrap_or_else(|GaveUp| queue::least_cost(graph, starts, goal))
}

/// Tries to answer for runs that are too long for the kernel, by two searches that it can do.
///
/// If a run may be one step, single steps give a lower bound and shorter runs an upper one.
#[expect(clippy::option_option, reason = "the bounds may show that there is no route")]
fn by_bounds(graph: &Graph, starts: &[usize], goal: usize) -> Option<Option<u64>> {
    let Moves::Runs { min: 1, max } = graph.moves else { return None };
    if max <= MAX_REACH {
        return None;
    }
    let with = |moves| Graph { moves, ..graph.clone() };
    let lower = least_cost(&with(Moves::Four), starts, goal);
    let is_unlimited = max + 1 >= graph.size.rows.max(graph.size.cols);
    let upper = || {
        let graph = &with(Moves::Runs { min: 1, max: MAX_REACH });
        let query =
            Query { graph, starts, goal: Some(goal), field: None, budget: Budget::new(graph) };
        sweep::search(Level::new(), query).ok()
    };
    (is_unlimited || lower.is_none() || upper() == Some(lower)).then_some(lower)
}

/// Labels every state. With a `goal`, states that cost more than it may be missed or overstated.
pub(super) fn labels(graph: &Graph, starts: &[usize], goal: Option<usize>) -> Labels {
    by_kernel(Level::new(), graph, starts, goal, Budget::new(graph))
        .unwrap_or_else(|GaveUp| queue::labels(graph, starts, goal))
}

pub(super) fn by_kernel(
    level: Level,
    graph: &Graph,
    starts: &[usize],
    goal: Option<usize>,
    budget: Budget,
) -> Result<Labels, GaveUp> {
    if !sweep::suits(graph) {
        return Err(GaveUp);
    }
    let cells = graph.size.cells();
    let mut field = vec![u32::MAX; graph.planes() * cells];
    sweep::search(level, Query { graph, starts, goal, field: Some(&mut field), budget })?;
    for &start in starts {
        field[(graph.planes() - 1) * cells + start] = 0;
    }
    Ok(field.into())
}
