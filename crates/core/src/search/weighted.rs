//! Dijkstra's search and A*, which share one loop.

use std::cmp::Ordering;

use super::arrivals::Arrival;
use super::{Costs, Found, Search, States};

impl<S: States> Search<S> {
    pub(super) const NO_ESTIMATE: Option<fn(S::State) -> u64> = None;

    /// Finds the cheapest route to a goal, or `None` if there is none.
    #[track_caller]
    pub fn dijkstra<I: IntoIterator<Item = (S::State, u32)>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        successors: impl FnMut(S::State) -> I,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Option<Found<'_, S>> {
        let stops = |state, _, _| is_goal(state);
        let end = self.run_weighted(starts, successors, Self::NO_ESTIMATE, stops, |_, _| ());
        self.found(end)
    }

    /// Finds the cheapest route to a goal, trying first the states that `estimate` puts near one.
    ///
    /// The result is exact if `estimate` never exceeds the true cost from a state to a goal. If it
    /// ever falls by more than a step costs, some states may be visited more than once.
    #[track_caller]
    pub fn a_star<I: IntoIterator<Item = (S::State, u32)>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        successors: impl FnMut(S::State) -> I,
        estimate: impl FnMut(S::State) -> u64,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Option<Found<'_, S>> {
        let stops = |state, _, _| is_goal(state);
        let end = self.run_weighted(starts, successors, Some(estimate), stops, |_, _| ());
        self.found(end)
    }

    /// Finds the least cost of every state that can be reached, and a route to each.
    pub fn costs<I: IntoIterator<Item = (S::State, u32)>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        successors: impl FnMut(S::State) -> I,
    ) -> Costs<'_, S> {
        self.run_weighted(starts, successors, Self::NO_ESTIMATE, |_, _, _| false, |_, _| ());
        Costs { search: self }
    }

    /// Visits states in order of cost plus estimate, until `stops` accepts a state with its number
    /// and cost, and gives those two. `on_tie` is told of each arrival that costs the same as the
    /// best one so far at its state.
    #[inline]
    pub(super) fn run_weighted<I: IntoIterator<Item = (S::State, u32)>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        mut successors: impl FnMut(S::State) -> I,
        mut estimate: Option<impl FnMut(S::State) -> u64>,
        mut stops: impl FnMut(S::State, usize, u64) -> bool,
        mut on_tie: impl FnMut(usize, Arrival),
    ) -> Option<(usize, u64)> {
        let limit = self.limit;
        let Self { numbering, arrivals, queue, .. } = self;
        arrivals.reset(numbering.reset());
        queue.reset();
        let mut key = |cost: u64, states: &S, handle| match &mut estimate {
            Some(estimate) => cost.saturating_add(estimate(states.state_of(handle))),
            None => cost,
        };
        for start in starts {
            if let Some((number, handle)) = numbering.enter(start)
                && arrivals.offer(number, Arrival { cost: 0, parent: number }).is_lt()
            {
                queue.push(key(0, &numbering.states, handle), (0, number));
            }
        }
        loop {
            let (cost, parent) = queue.pop()?;
            // A state is queued again whenever it gets cheaper, which makes the old entry stale.
            if arrivals.cost(parent) != cost {
                continue;
            }
            let state = numbering.state(parent);
            if stops(state.clone(), parent, cost) {
                return Some((parent, cost));
            }
            // With `for_each`, this body would often be left as a call for each step.
            for (next, step) in successors(state) {
                let arrival = Arrival { cost: cost + u64::from(step), parent };
                if arrival.cost <= limit
                    && let Some((number, handle)) = numbering.enter(next)
                {
                    match arrivals.offer(number, arrival) {
                        Ordering::Less => {
                            let key = key(arrival.cost, &numbering.states, handle);
                            queue.push(key, (arrival.cost, number));
                        }
                        Ordering::Equal => on_tie(number, arrival),
                        Ordering::Greater => {}
                    }
                }
            }
        }
    }
}
