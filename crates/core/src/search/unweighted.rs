//! Breadth-first searches, in which every step costs 1.

use std::{iter, mem};

use super::arrivals::Arrival;
use super::{Costs, Found, Search, States};

/// The most states that [`Search::reachable`] stacks up before it goes breadth first.
const MOST_STACKED: usize = 256;
/// The states that a queue has room for at first.
const FIRST_STATES: usize = 32;

impl<S: States> Search<S> {
    /// Finds the fewest steps to a goal, or `None` if there is no route.
    #[track_caller]
    pub fn breadth_first<I: IntoIterator<Item = S::State>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        successors: impl FnMut(S::State) -> I,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Option<Found<'_, S>> {
        let end = self.run_unweighted(starts, successors, is_goal);
        self.found(end)
    }

    /// Finds the fewest steps to every state that can be reached, and a route to each.
    pub fn distances<I: IntoIterator<Item = S::State>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        successors: impl FnMut(S::State) -> I,
    ) -> Costs<'_, S> {
        self.run_unweighted(starts, successors, |_| false);
        Costs { search: self }
    }

    /// Gives each state that can be reached, once, in no particular order. The starts are included.
    ///
    /// The search goes only as far as the iterator is read. It keeps no routes, so it takes just
    /// one bit for each state of the space, besides its queue.
    ///
    /// ```
    /// use gridwalk_core::{Grid, Pos, Search};
    ///
    /// let heights = &Grid::from_rows([[0, 1, 5], [1, 2, 3]]).unwrap();
    /// let uphill = |from: Pos| {
    ///     from.neighbours().into_iter().filter(move |&to| heights.get(to) == Some(&(heights[from] + 1)))
    /// };
    /// assert_eq!(Search::new(heights.size()).reachable([Pos::ORIGIN], uphill).count(), 5);
    /// ```
    #[inline]
    pub fn reachable<I: IntoIterator<Item = S::State>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        mut successors: impl FnMut(S::State) -> I,
    ) -> impl Iterator<Item = S::State> {
        let Self { ref mut numbering, limit, marks: ref mut seen, .. } = *self;
        seen.reset_bits(numbering.reset());
        // If the iterator held these itself, their growing would keep its fields out of registers.
        let mut stacks = Box::new([Vec::new(), Vec::with_capacity(FIRST_STATES)]);
        let starts = starts.into_iter().filter_map(|start| numbering.enter(start));
        stacks[1].extend(starts.filter(|start| seen.set_bit(start.0)).map(|start| start.1));
        // Depth first is the quicker order along narrow paths, but its stack can grow as large as
        // the space, and it cannot count steps. So it is used only until many states are waiting.
        let mut most_stacked = if limit == u64::MAX { MOST_STACKED } else { 0 };
        let mut levels = 0;
        iter::from_fn(
            #[inline(always)]
            move || {
                let [now, later] = &mut *stacks;
                let handle = match now.pop() {
                    Some(handle) => handle,
                    None if later.len() <= most_stacked => later.pop()?,
                    None => {
                        mem::swap(now, later);
                        now.reverse();
                        (most_stacked, levels) = (0, levels + 1);
                        now.pop()?
                    }
                };
                if levels <= limit {
                    for next in successors(numbering.states.state_of(handle)) {
                        if let Some((number, next)) = numbering.enter(next)
                            && seen.set_bit(number)
                        {
                            later.push(next);
                        }
                    }
                }
                Some(numbering.states.state_of(handle))
            },
        )
    }

    /// Visits states from the nearest, and gives the number and cost of the first goal.
    #[inline]
    fn run_unweighted<I: IntoIterator<Item = S::State>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        mut successors: impl FnMut(S::State) -> I,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Option<(usize, u64)> {
        let Self { ref mut numbering, limit, ref mut arrivals, .. } = *self;
        arrivals.reset(numbering.reset());
        let [mut now, mut later] = [(); 2].map(|()| Vec::with_capacity(FIRST_STATES));
        for start in starts {
            if let Some((number, handle)) = numbering.enter(start)
                && arrivals.offer_first(number, Arrival { cost: 0, parent: number })
            {
                if is_goal(numbering.states.state_of(handle)) {
                    return Some((number, 0));
                }
                now.push((number, handle));
            }
        }
        let mut cost = 0;
        while cost < limit && !now.is_empty() {
            cost += 1;
            for &(parent, handle) in &now {
                for next in successors(numbering.states.state_of(handle)) {
                    if let Some((number, handle)) = numbering.enter(next)
                        && arrivals.offer_first(number, Arrival { cost, parent })
                    {
                        if is_goal(numbering.states.state_of(handle)) {
                            return Some((number, cost));
                        }
                        later.push((number, handle));
                    }
                }
            }
            now.clear();
            mem::swap(&mut now, &mut later);
        }
        None
    }
}
