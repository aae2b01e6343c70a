//! Shortest routes across a grid whose rules are declared once, so that vectors can apply them.
//!
//! [`Terrain`] turns the user's rules into a [`Graph`]. `search` tries the vector kernel in `sweep`
//! first, and falls back on `queue` where the kernel does not apply or makes too little progress.
//! Both give the same [`Labels`], from which `route` traces a way back.

mod distances;
mod graph;
mod labels;
mod queue;
mod route;
mod search;
mod sweep;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::Arc;

pub use distances::Distances;
use graph::Graph;
pub use graph::Moves;
use labels::Labels;
pub use route::Route;

use crate::{Grid, Pos};

/// A grid with rules for crossing it: the moves, what they cost, and what blocks them.
///
/// It finds least costs with vector instructions, several times as fast as a hand-written queue
/// on open ground. Where vectors do not help, as in a maze of corridors, it changes to a queue by
/// itself. Results are exact, and the same on every machine.
///
/// A move pays for each cell that it enters, so a start is free. Starts outside the grid are
/// ignored, and a start on a wall can leave it. For states richer than a cell, use a [`Search`](crate::Search).
///
/// ```
/// use gridwalk_core::{Grid, Moves, Pos, Terrain};
///
/// let maze = Grid::from_rows([*b".#.", *b".#.", *b"..."]).unwrap();
/// let terrain = Terrain::new(&maze, Moves::Four).walls(|&cell| cell == b'#');
/// assert_eq!(terrain.least_cost([Pos::ORIGIN], Pos::new(0, 2)), Some(6));
/// assert_eq!(terrain.distances([Pos::ORIGIN]).values().max(), Some(6));
///
/// let tolls = Grid::from_rows([[1, 9], [2, 4]]).unwrap();
/// let route = Terrain::weighted(&tolls, Moves::Four).route([Pos::ORIGIN], Pos::new(1, 1)).unwrap();
/// assert_eq!((route.cost, route.cells[1]), (6, Pos::new(1, 0)));
/// ```
#[derive(Clone, Debug)]
pub struct Terrain<'a, T> {
    grid: &'a Grid<T>,
    /// Shared with the distance fields, which trace routes through it.
    graph: Arc<Graph<'a>>,
}

impl<'a> Terrain<'a, u8> {
    /// A terrain in which each cell holds the cost of entering it, from 0 to 255.
    pub fn weighted(costs: &'a Grid<u8>, moves: Moves) -> Self {
        let mut terrain = Self::new(costs, moves);
        Arc::make_mut(&mut terrain.graph).costs = Some(Cow::Borrowed(costs.cells()));
        terrain
    }
}

impl<'a, T> Terrain<'a, T> {
    /// A terrain in which every cell can be entered, at a cost of 1.
    pub fn new(grid: &'a Grid<T>, moves: Moves) -> Self {
        Self { grid, graph: Arc::new(Graph::new(grid.size(), moves)) }
    }

    /// Sets the cost of entering each cell.
    #[must_use]
    pub fn costs(mut self, cost: impl Fn(&T) -> u8) -> Self {
        Arc::make_mut(&mut self.graph).costs = Some(self.grid.cells().iter().map(cost).collect());
        self
    }

    /// Forbids entering the cells for which `is_wall` holds.
    #[must_use]
    pub fn walls(mut self, is_wall: impl Fn(&T) -> bool) -> Self {
        Arc::make_mut(&mut self.graph).add_walls(self.grid.cells(), is_wall);
        self
    }

    /// Forbids each step from one cell to its neighbour unless `is_allowed(from, to)` holds.
    ///
    /// The rule is asked about every pair up front, and also about some cells that are not
    /// neighbours.
    #[must_use]
    pub fn steps_where(mut self, is_allowed: impl Fn(&T, &T) -> bool) -> Self {
        Arc::make_mut(&mut self.graph).add_rule(self.grid.cells(), is_allowed);
        self
    }

    /// The least cost from any of `starts` to `goal`, or `None` if there is no route.
    pub fn least_cost(&self, starts: impl IntoIterator<Item = Pos>, goal: Pos) -> Option<u64> {
        let goal = self.graph.index(goal)?;
        search::least_cost(&self.graph, &self.indices(starts), goal)
    }

    /// The least cost from any of `starts` to every cell.
    ///
    /// It takes 4 bytes a cell, or 8 with [`Moves::Runs`]. Totals above 2³² double that.
    pub fn distances(&self, starts: impl IntoIterator<Item = Pos>) -> Distances<'a> {
        Distances::new(Arc::clone(&self.graph), self.indices(starts), None)
    }

    /// A cheapest route from any of `starts` to `goal`, or `None` if there is none.
    pub fn route(&self, starts: impl IntoIterator<Item = Pos>, goal: Pos) -> Option<Route> {
        let last = self.graph.index(goal)?;
        Distances::new(Arc::clone(&self.graph), self.indices(starts), Some(last)).route_to(goal)
    }

    fn indices(&self, cells: impl IntoIterator<Item = Pos>) -> Vec<usize> {
        cells.into_iter().filter_map(|pos| self.graph.index(pos)).collect()
    }
}
