//! Questions about many routes at once: which states they cover, and how many there are.

use std::error::Error;
use std::{fmt, iter, mem};

use super::arrivals::{Arrival, Arrivals};
use super::table::Table;
use super::{BestRoutes, Search, States};

/// Why routes could not be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooManyRoutes {
    /// A route can go round a cycle any number of times.
    Endless,
    /// There are more than `u64::MAX - 3`.
    Overflow,
}

impl fmt::Display for TooManyRoutes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Endless => "there are endlessly many routes, because they can go round a cycle",
            Self::Overflow => "there are too many routes to count in 64 bits",
        })
    }
}

impl Error for TooManyRoutes {}

impl<S: States> Search<S> {
    /// Finds every state on any cheapest route to a goal, or `None` if there is no route.
    ///
    /// A detour that costs nothing counts as part of a cheapest route. Beyond what
    /// [`dijkstra`](Self::dijkstra) costs, this stores the steps that tie.
    #[track_caller]
    pub fn best_routes<I: IntoIterator<Item = (S::State, u32)>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        successors: impl FnMut(S::State) -> I,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Option<BestRoutes<S::State>> {
        let (cost, mut numbers, ties) = self.find_ties(starts, successors, is_goal)?;
        let seen = &mut self.marks;
        seen.reset_bits(self.numbering.states.state_count());
        numbers.retain(|&goal| seen.set_bit(goal));
        while let Some(number) = numbers.pop() {
            numbers.extend(ties.parents(number, &self.arrivals).filter(|&it| seen.set_bit(it)));
        }
        Some(BestRoutes { cost, states: seen.bits().map(|it| self.numbering.state(it)).collect() })
    }

    /// Counts the cheapest routes to a goal. If there is no route, the count is 0.
    ///
    /// # Errors
    ///
    /// If a cheapest route can go round a cycle that costs nothing, or the count is too large.
    #[track_caller]
    pub fn count_best_routes<I: IntoIterator<Item = (S::State, u32)>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        successors: impl FnMut(S::State) -> I,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Result<u64, TooManyRoutes> {
        let Some((_, goals, ties)) = self.find_ties(starts, successors, is_goal) else {
            return Ok(0);
        };
        self.marks.reset(self.numbering.states.state_count());
        count_paths(&mut self.marks, goals, |number, pending| {
            pending.extend(ties.parents(number, &self.arrivals));
            self.arrivals.get(number).is_some_and(|arrival| arrival.parent == number)
        })
    }

    /// Counts all routes to a goal, whatever their length. A route ends at the first goal on it.
    ///
    /// Each state is visited once, however many routes pass through it. The search's
    /// [limit](Self::with_limit) does not apply.
    ///
    /// ```
    /// use gridwalk_core::{Dir, Pos, Search, Size};
    ///
    /// let size = Size::new(21, 21);
    /// let steps = |pos: Pos| [pos + Dir::East, pos + Dir::South];
    /// let count = Search::new(size).count_routes([Pos::ORIGIN], steps, |pos| pos == size.last());
    /// assert_eq!(count, Ok(137_846_528_820));
    /// ```
    ///
    /// # Errors
    ///
    /// If a route to a goal can go round a cycle, or the count is too large.
    #[track_caller]
    pub fn count_routes<I: IntoIterator<Item = S::State>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        mut successors: impl FnMut(S::State) -> I,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Result<u64, TooManyRoutes> {
        let Self { numbering, marks, .. } = self;
        marks.reset(numbering.reset());
        let mut starts: Vec<_> = starts.into_iter().filter_map(|it| numbering.number(it)).collect();
        starts.sort_unstable();
        starts.dedup();
        let count = count_paths(marks, starts, |number, pending| {
            let state = numbering.state(number);
            let is_goal = is_goal(state.clone());
            if !is_goal {
                let numbers = successors(state).into_iter().filter_map(|it| numbering.number(it));
                numbers.for_each(|next| pending.push(next));
            }
            is_goal
        })?;
        if count == 0 {
            numbering.confirm_no_route();
        }
        Ok(count)
    }

    /// The least cost of a goal, the goals that have it, and the steps that tie on the way.
    #[track_caller]
    fn find_ties<I: IntoIterator<Item = (S::State, u32)>>(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        successors: impl FnMut(S::State) -> I,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Option<(u64, Vec<usize>, Ties)> {
        let (mut best, mut goals) = (None, Vec::new());
        let mut ties = Ties { newest: Table::new(), list: Vec::new() };
        ties.newest.reset(self.numbering.states.state_count());
        let stops = |state, number, cost| {
            let is_too_dear = best.is_some_and(|best| cost > best);
            if !is_too_dear && is_goal(state) {
                best = Some(cost);
                goals.push(number);
            }
            is_too_dear
        };
        self.run_weighted(starts, successors, Self::NO_ESTIMATE, stops, |to, it| ties.add(to, it));
        if best.is_none() {
            self.numbering.confirm_no_route();
        }
        Some((best?, goals, ties))
    }
}

/// The arrivals that cost the same as an earlier one, as a linked list for each state.
struct Ties {
    /// A link is a place in `list` plus 1, or 0 at the end.
    newest: Table,
    list: Vec<(Arrival, u64)>,
}

impl Ties {
    #[inline]
    fn add(&mut self, state: usize, arrival: Arrival) {
        let older = mem::replace(self.newest.entry(state), self.list.len() as u64 + 1);
        self.list.push((arrival, older));
    }

    /// The states from which a cheapest route steps to `state`.
    #[inline]
    fn parents(&self, state: usize, arrivals: &Arrivals) -> impl Iterator<Item = usize> {
        let first = arrivals.get(state);
        let follow = |link: u64| self.list.get(usize::try_from(link.checked_sub(1)?).ok()?);
        let ties = iter::successors(follow(self.newest.get(state)), move |tie| follow(tie.1));
        // Older ties may be with a cost that has since been beaten.
        let ties = ties.take_while(move |tie| first.is_some_and(|it| it.cost == tie.0.cost));
        let first = first.map(|first| first.parent).filter(|&parent| parent != state);
        first.into_iter().chain(ties.map(|tie| tie.0.parent))
    }
}

/// A node whose paths are being counted.
struct Frame {
    node: usize,
    count: u64,
    /// How many nodes were pending before this one's successors.
    base: usize,
}

/// Counts the paths from the `pending` nodes, depth first, with a memo of each node's count.
///
/// `expand` appends a node's successors, and tells whether a path may end at the node.
#[inline]
fn count_paths(
    memo: &mut Table,
    mut pending: Vec<usize>,
    mut expand: impl FnMut(usize, &mut Vec<usize>) -> bool,
) -> Result<u64, TooManyRoutes> {
    const UNSEEN: u64 = 0;
    const OPEN: u64 = 1;
    const OPEN_ON_CYCLE: u64 = 2;
    /// Plus the node's count.
    const DONE: u64 = 3;

    let (mut frame, mut callers) = (Frame { node: 0, count: 0, base: 0 }, Vec::new());
    loop {
        let count = if let Some(&node) = pending[frame.base..].last() {
            pending.pop();
            let mark = memo.entry(node);
            match *mark {
                UNSEEN => {
                    *mark = OPEN;
                    let base = pending.len();
                    let count = expand(node, &mut pending).into();
                    callers.push(mem::replace(&mut frame, Frame { node, count, base }));
                    continue;
                }
                // A cycle does no harm if it turns out that no path from it ends.
                OPEN | OPEN_ON_CYCLE => {
                    *mark = OPEN_ON_CYCLE;
                    continue;
                }
                done => done - DONE,
            }
        } else {
            let Some(caller) = callers.pop() else { return Ok(frame.count) };
            let Frame { node, count, .. } = mem::replace(&mut frame, caller);
            let done = count.checked_add(DONE).ok_or(TooManyRoutes::Overflow)?;
            if mem::replace(memo.entry(node), done) == OPEN_ON_CYCLE && count > 0 {
                return Err(TooManyRoutes::Endless);
            }
            count
        };
        frame.count = frame.count.checked_add(count).ok_or(TooManyRoutes::Overflow)?;
    }
}
