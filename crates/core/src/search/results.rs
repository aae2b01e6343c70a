//! What a finished search can tell.

use std::iter;

use super::{Search, Space};

/// The cheapest way to a goal.
#[derive(Debug)]
pub struct Found<'a, S> {
    pub(super) search: &'a Search<S>,
    pub(super) goal: usize,
    pub(super) cost: u64,
}

impl<S: Space> Found<'_, S> {
    /// The sum of the steps' costs.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// The goal that was reached.
    pub fn goal(&self) -> S::State {
        self.search.space.state(self.goal)
    }

    /// The states from a start to the goal, both included, in time linear in their number.
    ///
    /// Among equally cheap routes, the same one is chosen on every run and machine.
    pub fn route(&self) -> Vec<S::State> {
        let Search { space, table, .. } = self.search;
        let parent = |&index: &usize| Some(table.get(index)?.parent).filter(|&it| it != index);
        let backwards = iter::successors(Some(self.goal), parent);
        let mut route: Vec<_> = backwards.map(|index| space.state(index)).collect();
        route.reverse();
        route
    }
}

/// The least cost of every state that can be reached.
#[derive(Debug)]
pub struct Costs<'a, S> {
    pub(super) search: &'a Search<S>,
}

impl<'a, S: Space> Costs<'a, S> {
    /// The least cost of `state`, in constant time, or `None` if it cannot be reached.
    pub fn get(&self, state: S::State) -> Option<u64> {
        self.way_to(state).map(|found| found.cost)
    }

    /// The cheapest way to `state`, or `None` if it cannot be reached.
    pub fn way_to(&self, state: S::State) -> Option<Found<'a, S>> {
        let goal = self.search.space.index(state)?;
        Some(Found { search: self.search, goal, cost: self.search.table.get(goal)?.cost })
    }

    /// Every state that can be reached, with its cost, in the order of [`Space::index`].
    pub fn iter(&self) -> impl Iterator<Item = (S::State, u64)> + use<'a, S> {
        let Search { space, table, .. } = self.search;
        table.costs().map(|(index, cost)| (space.state(index), cost))
    }
}

/// All the cheapest ways to a goal, taken together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestRoutes<State> {
    /// What each of them costs.
    pub cost: u64,
    /// Every state that lies on any of them, once, in the order of [`Space::index`].
    pub states: Vec<State>,
}
