//! Choosing between the vector kernel and a queue.

use std::hint;

use fearless_simd::Level;

use super::sweep::{self, Budget, GaveUp, MAX_REACH, Query};
use super::{Distances, Graph, Labels, Moves, queue};

pub(super) fn least_cost(graph: &Graph, starts: &[usize], goal: usize) -> Option<u64> {
    // The queue for runs is slow, so it is worth recasting a search to suit the kernel.
    if let Moves::Runs { min, max } = graph.moves {
        if sweep::is_too_narrow(graph.size) && !graph.is_directed {
            let flip = |cell| cell % graph.size.cols * graph.size.rows + cell / graph.size.cols;
            let starts: Vec<_> = starts.iter().copied().map(flip).collect();
            return least_cost(&graph.transposed(), &starts, flip(goal));
        }
        if min == 1
            && max > MAX_REACH
            && let Ok(cost) = by_single_steps(graph, starts, goal, max)
        {
            return cost;
        }
    }
    keep_freed_memory(graph, 6);
    let query = Query { graph, starts, goal: Some(goal), field: None, budget: Budget::new(graph) };
    sweep::search(Level::new(), query)
        .unwrap_or_else(|GaveUp| queue::least_cost(graph, starts, goal))
}

/// Answers for runs of 1 to `max` steps, if the best route by single steps has none longer.
fn by_single_steps(
    graph: &Graph,
    starts: &[usize],
    goal: usize,
    max: usize,
) -> Result<Option<u64>, GaveUp> {
    let steps = Graph { moves: Moves::Four, ..graph.clone() };
    if max + 1 >= graph.size.rows.max(graph.size.cols) {
        return Ok(least_cost(&steps, starts, goal));
    }
    // Tracing a route across cells that cost nothing may take more memory than the queue would.
    if graph.costs.as_deref().is_some_and(|costs| costs.contains(&0)) {
        return Err(GaveUp);
    }
    match Distances::new(steps.into(), starts.to_vec(), Some(goal)).route_to(graph.pos(goal)) {
        Some(route) if route.longest_run() > max => Err(GaveUp),
        route => Ok(route.map(|route| route.cost)),
    }
}

/// Labels every state. With a `goal`, states that cost more than it may be missed or overstated.
pub(super) fn labels(graph: &Graph, starts: &[usize], goal: Option<usize>) -> Labels {
    keep_freed_memory(graph, 12);
    by_kernel(Level::new(), graph, starts, goal, Budget::new(graph))
        .unwrap_or_else(|GaveUp| queue::labels(graph, starts, goal))
}

/// The same, by the kernel alone.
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
    // The kernel labels a start in the first plane only.
    for &start in starts {
        field[(graph.planes() - 1) * cells + start] = 0;
    }
    Ok(field.into())
}

/// Encourages the allocator to keep a search's memory for the next, as page faults on fresh memory
/// take about as long as the search.
///
/// glibc keeps up to twice the largest block below 32 MiB that has been freed. This block is never
/// touched, so it costs any allocator next to nothing.
fn keep_freed_memory(graph: &Graph, bytes_per_cell: usize) {
    let bytes = graph.size.cells().saturating_mul(bytes_per_cell);
    if bytes > 32 << 10 {
        // A smaller block would come from the heap, which would then grow and shrink every time.
        hint::black_box(Vec::<u8>::with_capacity(bytes.clamp(1 << 20, 30 << 20)));
    }
}
