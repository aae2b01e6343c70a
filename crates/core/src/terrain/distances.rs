//! The distance field.

use std::sync::Arc;

use super::{Graph, Labels, Route, route, search};
use crate::{Axis, Pos};

/// The least cost of reaching each cell of a [`Terrain`](crate::Terrain).
#[derive(Clone, Debug)]
pub struct Distances<'a> {
    graph: Arc<Graph<'a>>,
    /// In order, so that they can be looked up.
    starts: Vec<usize>,
    labels: Labels,
}

impl<'a> Distances<'a> {
    /// With a `goal`, cells that cost more than it may be left out.
    pub(super) fn new(graph: Arc<Graph<'a>>, mut starts: Vec<usize>, goal: Option<usize>) -> Self {
        starts.sort_unstable();
        Self { labels: search::labels(&graph, &starts, goal), graph, starts }
    }

    /// The least cost of reaching `pos`, or `None` if no route ends there.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<u64> {
        self.cheapest_state(pos).map(|(cost, _)| cost)
    }

    /// With [`Moves::Runs`](crate::Moves::Runs), the least cost of reaching `pos` by a last run
    /// along `axis`. A start costs 0 along both. With other moves this is [`get`](Self::get).
    #[inline]
    pub fn get_along(&self, pos: Pos, axis: Axis) -> Option<u64> {
        self.labels.get(self.state(pos, axis)?)
    }

    /// Each cell that can be reached, with its least cost, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, u64)> + Clone {
        self.graph.size.positions().filter_map(|pos| Some((pos, self.get(pos)?)))
    }

    /// The costs that [`iter`](Self::iter) gives. This is the quicker way to sum or count them.
    #[inline]
    pub fn values(&self) -> impl Iterator<Item = u64> + Clone {
        self.labels.least_by_cell(self.graph.size.cells())
    }

    /// A cheapest route to `goal`, or `None` if there is none.
    ///
    /// It takes time in proportion to its length, unless it has to find its way across an area of
    /// cells that cost 0.
    pub fn route_to(&self, goal: Pos) -> Option<Route> {
        let (cost, state) = self.cheapest_state(goal)?;
        let cells = route::trace(&self.graph, &self.labels, &self.starts, state)?;
        Some(Route { cost, cells })
    }

    #[inline]
    fn cheapest_state(&self, pos: Pos) -> Option<(u64, usize)> {
        let states = Axis::ALL.into_iter().filter_map(|axis| self.state(pos, axis));
        states.filter_map(|state| Some((self.labels.get(state)?, state))).min()
    }

    #[inline]
    fn state(&self, pos: Pos, axis: Axis) -> Option<usize> {
        let plane = (axis as usize).min(self.graph.planes() - 1);
        Some(plane * self.graph.size.cells() + self.graph.index(pos)?)
    }
}
