//! Searches that settle one state at a time, in time linear in the cells whatever their layout.

mod buckets;
mod lines;
mod runs;
mod steps;

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Graph, Labels, Moves};

pub(super) fn least_cost(graph: &Graph, starts: &[usize], goal: usize) -> Option<u64> {
    let stop_at_goal = |cell, _, cost| if cell == goal { Break(cost) } else { Continue(()) };
    search(graph, starts, stop_at_goal).break_value()
}

/// Labels every state, or those that cost no more than `goal`.
pub(super) fn labels(graph: &Graph, starts: &[usize], goal: Option<usize>) -> Labels {
    let cells = graph.size.cells();
    let (mut labels, mut limit) = (Labels::unreached(graph.planes() * cells), u64::MAX);
    let _ = search(graph, starts, |cell, plane, cost| {
        if cost > limit {
            return Break(cost);
        }
        labels.set(plane * cells + cell, cost);
        if Some(cell) == goal {
            limit = cost;
        }
        Continue(())
    });
    labels
}

/// Hears of each state's cell, plane and least cost, cheapest first, and may end the search.
trait Visitor: FnMut(usize, usize, u64) -> ControlFlow<u64> {}

impl<F: FnMut(usize, usize, u64) -> ControlFlow<u64>> Visitor for F {}

fn search(graph: &Graph, starts: &[usize], visit: impl Visitor) -> ControlFlow<u64> {
    match graph.moves {
        Moves::Four => steps::search::<4>(graph, starts, visit),
        Moves::Eight => steps::search::<8>(graph, starts, visit),
        Moves::Runs { min, max } => {
            let [min, max] = [min, max].map(|steps| u32::try_from(steps).unwrap_or(u32::MAX));
            runs::search(graph, min, max.min(runs::LONGEST), starts, visit)
        }
    }
}
