//! Breadth-first search and Dijkstra's algorithm, for single steps.
//!
//! Every way into a cell costs the same, so the first offer that a cell gets is its best. It is
//! then walled up, and no tentative costs are needed.

use std::ops::ControlFlow::{self, Continue};
use std::{array, mem};

use super::Visitor;
use super::buckets::Buckets;
use crate::terrain::Graph;
use crate::terrain::graph::{STEPS, WALL};

/// A front that keeps its width for this many levels is in a straight corridor, where branches are
/// predictable and beat the code that avoids them.
const STEADY_LEVELS: usize = 24;

/// Searches by the first `N` of [`STEPS`].
pub(super) fn search<const N: usize>(
    graph: &Graph,
    starts: &[usize],
    visit: impl Visitor,
) -> ControlFlow<u64> {
    let mut unseen = Unseen::<N>::new(graph);
    for &start in starts {
        unseen.barriers[start] = WALL;
    }
    match &graph.costs {
        None => breadth_first(unseen, starts, visit),
        Some(costs) => dijkstra(unseen, costs, graph.greatest_cost(), starts, visit),
    }
}

/// The cells that have had no offer yet.
struct Unseen<const N: usize> {
    barriers: Vec<u8>,
    offsets: [isize; N],
}

impl<const N: usize> Unseen<N> {
    fn new(graph: &Graph) -> Self {
        let mut barriers = graph.barriers.clone().unwrap_or_else(|| vec![0; graph.size.cells()]);
        // A step off one side would land on the other. A step off the top or bottom finds no cell.
        let heading = |right| (0..N).filter(|&it| STEPS[it].1 == right).map(|it| 1 << it).sum();
        let (eastward, westward): (u8, u8) = (heading(1), heading(-1));
        for row in barriers.chunks_mut(graph.size.cols.max(1)) {
            row[0] |= eastward;
            row[row.len() - 1] |= westward;
        }
        Self { barriers, offsets: array::from_fn(|step| graph.offset(step)) }
    }

    /// Walls up each neighbour that can be entered from `cell`, and passes it to `found`.
    #[inline(always)]
    fn expand(&mut self, cell: usize, mut found: impl FnMut(usize)) {
        for step in 0..N {
            let next = cell.wrapping_add_signed(self.offsets[step]);
            if let Some(barred) = self.barriers.get_mut(next)
                && *barred >> step & 1 == 0
            {
                *barred = WALL;
                found(next);
            }
        }
    }

    /// The same with no unpredictable branch: writes them to `found`, and returns their number.
    #[inline(always)]
    fn expand_into(&mut self, cell: usize, found: &mut [usize]) -> usize {
        let (found, mut count) = (&mut found[..N], 0);
        for step in 0..N {
            let next = cell.wrapping_add_signed(self.offsets[step]);
            if let Some(barred) = self.barriers.get_mut(next) {
                let is_open = !*barred >> step & 1;
                *barred |= is_open.wrapping_neg();
                found[count] = next;
                count += usize::from(is_open);
            }
        }
        count
    }
}

fn breadth_first<const N: usize>(
    mut unseen: Unseen<N>,
    starts: &[usize],
    mut visit: impl Visitor,
) -> ControlFlow<u64> {
    let (mut level, mut next) = (starts.to_vec(), Vec::new());
    let (mut width, mut distance) = (starts.len(), 0);
    let mut steady = 0_usize;
    while width > 0 {
        if next.len() < N * width {
            next.resize(2 * N * width, 0);
        }
        let mut found = 0;
        if let [mut cell] = level[..width] {
            // A lone cell is followed in a register, with no levels to swap.
            let next = &mut next[..N];
            loop {
                visit(cell, 0, distance)?;
                unseen.expand(cell, |it| (cell, next[found % N], found) = (it, it, found + 1));
                if found != 1 {
                    break;
                }
                (found, distance) = (0, distance + 1);
            }
        } else if steady >= STEADY_LEVELS {
            for &cell in &level[..width] {
                visit(cell, 0, distance)?;
                unseen.expand(cell, |it| (next[found], found) = (it, found + 1));
            }
        } else {
            for &cell in &level[..width] {
                visit(cell, 0, distance)?;
                found += unseen.expand_into(cell, &mut next[found..]);
            }
        }
        mem::swap(&mut level, &mut next);
        steady = if found == width { steady + 1 } else { 0 };
        (width, distance) = (found, distance + 1);
    }
    Continue(())
}

fn dijkstra<const N: usize>(
    mut unseen: Unseen<N>,
    costs: &[u8],
    greatest_cost: u8,
    starts: &[usize],
    mut visit: impl Visitor,
) -> ControlFlow<u64> {
    let (mut queue, mut batch) = (Buckets::new(greatest_cost.into()), Vec::new());
    for &start in starts {
        queue.push(0, start);
    }
    while let Some(mut cost) = queue.take_cheapest(&mut batch) {
        // In a corridor there is one cell to go on from, which needs no queue.
        while let [cell] = batch[..]
            && queue.is_empty()
        {
            visit(cell, 0, cost)?;
            batch.clear();
            unseen.expand(cell, |next| batch.push(next));
            if let [next] = batch[..] {
                cost += u64::from(costs[next]);
            } else {
                queue.restart_at(cost);
                for next in batch.drain(..) {
                    queue.push(cost + u64::from(costs[next]), next);
                }
            }
        }
        for &cell in &batch {
            visit(cell, 0, cost)?;
            unseen.expand(cell, |next| queue.push(cost + u64::from(costs[next]), next));
        }
    }
    Continue(())
}
