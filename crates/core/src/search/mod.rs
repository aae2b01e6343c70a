//! Shortest paths over numbered states. One loop serves every kind of search.

mod queue;
mod results;
mod space;
mod table;

use std::ops::ControlFlow::{self, Break, Continue};

use queue::{FIRST_NODES, Queue};
pub use results::{BestRoutes, Costs, Found};
use rustc_hash::FxHashSet;
pub use space::{Axes, Counter, Dirs, Space};
use table::{Table, Way};

/// Shortest-path searches over one [`Space`] of states.
///
/// Each method takes the `starts`, which cost 0, and a function that gives a state's
/// `successors` as any iterable, such as an array. States outside the space are ignored, so a
/// step off the grid needs no test. A step costs any `u32` and totals are `u64`.
///
/// # Cost
///
/// Time is linear in the steps examined, whatever they cost and however large the space. Memory
/// is 16 bytes a state, taken for 8 consecutive states when the first of them is reached.
/// Keep a `Search` to run it again: its buffers are reused.
///
/// ```
/// use gridwalk_core::{Counter, Search};
///
/// // From 1 to 10, where adding one costs 2 and doubling costs 3.
/// let mut search = Search::new(Counter(100));
/// let found = search.dijkstra([1], |it| [(it + 1, 2), (it * 2, 3)], |it| it == 10).unwrap();
/// assert_eq!((found.cost(), found.route()), (10, vec![1, 2, 4, 5, 10]));
/// ```
#[derive(Debug)]
pub struct Search<S> {
    space: S,
    limit: u64,
    table: Table,
    /// The cost that each state had when it was queued, and its index. States that an estimate
    /// makes overdue thus go cheapest first, which keeps A* from visiting them over and over.
    queue: Queue<(u64, usize)>,
    /// What is about to be queued. Queueing many states in one go is quicker.
    improved: Vec<(u64, usize)>,
}

impl<S: Space> Search<S> {
    const NO_ESTIMATE: Option<fn(S::State) -> u64> = None;

    /// Prepares to search `space`. This allocates nothing.
    ///
    /// # Panics
    ///
    /// If the space has too many states to number with a `usize`.
    pub fn new(space: S) -> Self {
        assert!(space.count() < usize::MAX, "the space has too many states to number");
        let table = Table::new(space.count());
        Self { space, limit: u64::MAX, table, queue: Queue::new(), improved: Vec::new() }
    }

    /// Treats states that cost more than `limit` as out of reach.
    #[must_use]
    pub fn with_limit(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    /// Finds the fewest steps to a goal, or `None` if there is no route.
    pub fn breadth_first<I: IntoIterator<Item = S::State>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        mut successors: impl FnMut(S::State) -> I,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Option<Found<'_, S>> {
        self.dijkstra(starts, |state| successors(state).into_iter().map(|next| (next, 1)), is_goal)
    }

    /// Finds the cheapest route to a goal, or `None` if there is none.
    pub fn dijkstra<I: IntoIterator<Item = (S::State, u32)>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        successors: impl FnMut(S::State) -> I,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Option<Found<'_, S>> {
        self.find(starts, successors, Self::NO_ESTIMATE, is_goal)
    }

    /// Finds the cheapest route to a goal, trying first the states that `estimate` puts near one.
    ///
    /// The result is exact if `estimate` never exceeds the true cost from a state to a goal. If it
    /// ever falls by more than a step costs, some states may be visited more than once.
    pub fn a_star<I: IntoIterator<Item = (S::State, u32)>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        successors: impl FnMut(S::State) -> I,
        estimate: impl FnMut(S::State) -> u64,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Option<Found<'_, S>> {
        self.find(starts, successors, Some(estimate), is_goal)
    }

    /// Finds the least cost of every state that can be reached, and a route to each.
    pub fn costs<I: IntoIterator<Item = (S::State, u32)>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        successors: impl FnMut(S::State) -> I,
    ) -> Costs<'_, S> {
        self.run(starts, successors, Self::NO_ESTIMATE, |_, _, _| Continue(()), |_, _| ());
        Costs { search: self }
    }

    /// Finds every state on any cheapest route to a goal, or `None` if there is no route.
    ///
    /// A detour that costs nothing counts as part of a cheapest route. Beyond what
    /// [`dijkstra`](Self::dijkstra) costs, this stores and sorts the steps that tie.
    pub fn best_routes<I: IntoIterator<Item = (S::State, u32)>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        successors: impl FnMut(S::State) -> I,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Option<BestRoutes<S::State>> {
        let (mut best, mut pending, mut ties) = (None, Vec::new(), Vec::new());
        let visit = |state, index, cost| {
            if best.is_some_and(|best| cost > best) {
                return Break(());
            }
            if is_goal(state) {
                best = Some(cost);
                pending.push(index);
            }
            Continue(())
        };
        self.run(starts, successors, Self::NO_ESTIMATE, visit, |index, way| {
            ties.push((index, way));
        });

        ties.sort_unstable_by_key(|&(index, _)| index);
        let mut seen: FxHashSet<usize> = pending.iter().copied().collect();
        while let Some(index) = pending.pop() {
            let first = self.table.get(index)?;
            let rivals = ties[ties.partition_point(|tie| tie.0 < index)..].iter();
            let rivals = rivals.take_while(|tie| tie.0 == index).map(|tie| tie.1);
            let ways = rivals.filter(|way| way.cost == first.cost).chain([first]);
            pending.extend(ways.map(|way| way.parent).filter(|&parent| seen.insert(parent)));
        }
        let mut indices = Vec::from_iter(seen);
        indices.sort_unstable();
        let states = indices.into_iter().map(|index| self.space.state(index)).collect();
        Some(BestRoutes { cost: best?, states })
    }

    #[inline]
    fn find<I: IntoIterator<Item = (S::State, u32)>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        successors: impl FnMut(S::State) -> I,
        estimate: Option<impl FnMut(S::State) -> u64>,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Option<Found<'_, S>> {
        let visit = |state, _, _| if is_goal(state) { Break(()) } else { Continue(()) };
        let (goal, cost) = self.run(starts, successors, estimate, visit, |_, _| ())?;
        Some(Found { search: self, goal, cost })
    }

    /// Visits states from the most promising, and returns the index and cost at which `visit`
    /// stopped. `on_tie` hears of each way that is exactly as good as the best so far.
    #[inline]
    fn run<I: IntoIterator<Item = (S::State, u32)>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        mut successors: impl FnMut(S::State) -> I,
        mut estimate: Option<impl FnMut(S::State) -> u64>,
        mut visit: impl FnMut(S::State, usize, u64) -> ControlFlow<()>,
        mut on_tie: impl FnMut(usize, Way),
    ) -> Option<(usize, u64)> {
        let Self { ref space, limit, ref mut table, ref mut queue, ref mut improved } = *self;
        table.reset();
        queue.reset();
        improved.clear();
        improved.reserve(FIRST_NODES);
        let mut offer = |table: &mut Table, improved: &mut Vec<_>, index, way: Way| {
            let best = table.entry(index);
            if way.cost < best.cost && way.cost <= limit {
                *best = way;
                improved.push((way.cost, index));
            } else if way.cost == best.cost {
                on_tie(index, way);
            }
        };
        for index in starts.into_iter().filter_map(|start| space.index(start)) {
            offer(table, improved, index, Way { cost: 0, parent: index });
        }
        loop {
            for &(cost, index) in &*improved {
                let ahead = estimate.as_mut().map_or(0, |estimate| estimate(space.state(index)));
                queue.push(cost.saturating_add(ahead), (cost, index));
            }
            improved.clear();
            loop {
                let (cost, parent) = queue.pop()?;
                if table.entry(parent).cost == cost {
                    let state = space.state(parent);
                    if visit(state, parent, cost).is_break() {
                        return Some((parent, cost));
                    }
                    successors(state).into_iter().for_each(
                        #[inline(always)]
                        |(next, step)| {
                            if let Some(index) = space.index(next) {
                                offer(
                                    table,
                                    improved,
                                    index,
                                    Way { cost: cost + u64::from(step), parent },
                                );
                            }
                        },
                    );
                }
                // States of one cost go in a batch, but A* does better to follow up the newest.
                if !queue.has_tie() || estimate.is_some() {
                    break;
                }
            }
        }
    }
}
