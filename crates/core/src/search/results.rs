//! The results of a search.

use super::{Search, States};

/// A cheapest route to a goal.
#[derive(Debug)]
pub struct Found<'a, S> {
    pub(super) search: &'a Search<S>,
    pub(super) goal: usize,
    pub(super) cost: u64,
}

impl<S: States> Found<'_, S> {
    /// The sum of the steps' costs.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// The goal that was reached.
    pub fn goal(&self) -> S::State {
        self.search.numbering.state(self.goal)
    }

    /// The states from a start to the goal, both included, in time linear in their number.
    ///
    /// Among equally cheap routes, the same one is chosen on every run and machine.
    pub fn route(&self) -> Vec<S::State> {
        let Search { numbering, arrivals, .. } = self.search;
        let (mut number, mut route) = (self.goal, Vec::with_capacity(16));
        loop {
            route.push(numbering.state(number));
            match arrivals.get(number) {
                Some(arrival) if arrival.parent != number => number = arrival.parent,
                _ => break,
            }
        }
        route.reverse();
        route
    }
}

/// The least cost of every state that can be reached.
#[derive(Debug)]
pub struct Costs<'a, S> {
    pub(super) search: &'a Search<S>,
}

impl<'a, S: States> Costs<'a, S> {
    /// The least cost of `state`, in constant time, or `None` if it cannot be reached.
    pub fn get(&self, state: S::State) -> Option<u64> {
        self.way_to(state).map(|found| found.cost)
    }

    /// A cheapest route to `state`, or `None` if it cannot be reached.
    pub fn way_to(&self, state: S::State) -> Option<Found<'a, S>> {
        let goal = self.search.numbering.states.number_of(state)?;
        Some(Found { search: self.search, goal, cost: self.search.arrivals.get(goal)?.cost })
    }

    /// Every state that can be reached, with its cost, in the order of
    /// [`Space::index`](crate::Space::index). Hashed states come in the order they were first seen.
    pub fn iter(&self) -> impl Iterator<Item = (S::State, u64)> + use<'a, S> {
        let Search { numbering, arrivals, .. } = self.search;
        arrivals.costs().map(|(index, cost)| (numbering.state(index), cost))
    }
}

/// All the cheapest routes to a goal, taken together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestRoutes<State> {
    /// What each of them costs.
    pub cost: u64,
    /// Every state that lies on any of them, once, in the same order as [`Costs::iter`].
    pub states: Vec<State>,
}
