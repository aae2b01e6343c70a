//! Searches over states that the caller defines.
//!
//! Every state gets a number, and all that a search knows about it is kept in tables under that
//! number. So the same loops serve both a [`Space`] and [`Hashed`] states.

mod arrivals;
mod interner;
mod queue;
mod results;
mod routes;
mod space;
mod states;
mod table;
mod unweighted;
mod weighted;

use std::hash::Hash;

use arrivals::Arrivals;
use interner::Interner;
use queue::Queue;
pub use results::{BestRoutes, Costs, Found};
pub use routes::TooManyRoutes;
pub use space::{Axes, Counter, Dirs, Space};
use states::Numbering;
pub use states::{Hashed, States};
use table::Table;

/// Searches over states of any kind, with moves that a function gives.
///
/// [`Search::new`] takes a [`Space`] that numbers the states, and [`Search::hashed`] takes any
/// state that can be hashed. Each method then takes the `starts`, which cost 0, and a function that
/// gives a state's `successors` as any iterable, such as an array. States outside the space are
/// ignored, so a step off the grid needs no test. A step costs any `u32` and totals are `u64`.
///
/// | To find | If every step costs 1 | If steps have costs |
/// | --- | --- | --- |
/// | A cheapest route to a goal | [`breadth_first`] | [`dijkstra`], [`a_star`] |
/// | The cost of every state | [`distances`] | [`costs`] |
/// | Which states can be reached | [`reachable`] | |
/// | Every state on a cheapest route | | [`best_routes`] |
/// | How many routes there are | [`count_routes`] | [`count_best_routes`] |
///
/// # Cost
///
/// Time is linear in the steps examined, whatever they cost and however large the space. Memory is
/// 8 bytes a state, and a search that reaches little of a large space takes it only near what it
/// reaches. Keep a `Search` to run it again: its buffers are reused.
///
/// # Panics
///
/// If a search for a goal finds no route after it has dropped a state that overflowed a
/// [`Counter`], since a route may pass through that state.
///
/// ```
/// use gridwalk_core::{Counter, Search};
///
/// // From 1 to 10, where adding one costs 2 and doubling costs 3.
/// let mut search = Search::new(Counter(100));
/// let found = search.dijkstra([1], |it| [(it + 1, 2), (it * 2, 3)], |it| it == 10).unwrap();
/// assert_eq!((found.cost(), found.route()), (10, vec![1, 2, 4, 5, 10]));
/// ```
///
/// [`breadth_first`]: Self::breadth_first
/// [`dijkstra`]: Self::dijkstra
/// [`a_star`]: Self::a_star
/// [`distances`]: Self::distances
/// [`costs`]: Self::costs
/// [`reachable`]: Self::reachable
/// [`best_routes`]: Self::best_routes
/// [`count_routes`]: Self::count_routes
/// [`count_best_routes`]: Self::count_best_routes
#[derive(Debug)]
pub struct Search<S> {
    numbering: Numbering<S>,
    limit: u64,
    arrivals: Arrivals,
    /// A bit or a count for each state, for the searches that need one.
    marks: Table,
    /// The cost that each state had when it was queued, and its number. States that an estimate
    /// puts below the queue's floor are thus taken cheapest first, which keeps A* from visiting
    /// them over and over.
    queue: Queue<(u64, usize)>,
}

impl<S: Space> Search<S> {
    /// Prepares to search `space`. This allocates nothing.
    ///
    /// # Panics
    ///
    /// If the space has too many states to number with a `usize`. Use [`hashed`](Search::hashed)
    /// for such a space.
    pub fn new(space: S) -> Self {
        assert!(space.count() < usize::MAX, "the space has too many states to number");
        Self::over(space)
    }
}

impl<T: Clone + Eq + Hash> Search<Hashed<T>> {
    /// Prepares to search states that have no bounds, or are awkward to number. This allocates
    /// nothing.
    ///
    /// Each state that is reached is stored once, with about 24 bytes beside it, up to 2^32 states.
    /// It is cloned for each function that is called on it, so small `Copy` states are fastest.
    ///
    /// ```
    /// use gridwalk_core::{Pos, Search};
    ///
    /// // The cells within 10 steps, on an endless plane.
    /// let mut search = Search::hashed().with_limit(10);
    /// assert_eq!(search.reachable([Pos::ORIGIN], Pos::neighbours).count(), 221);
    /// ```
    pub fn hashed() -> Self {
        Self::over(Hashed(Interner::new()))
    }
}

impl<S> Search<S> {
    fn over(states: S) -> Self {
        Self {
            numbering: Numbering { states, overflow: None },
            limit: u64::MAX,
            arrivals: Arrivals::new(),
            marks: Table::new(),
            queue: Queue::new(),
        }
    }

    /// Treats states that cost more than `limit` as out of reach.
    #[must_use]
    pub fn with_limit(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    /// The first count that was too large for its [`Counter`] in the last search, if any was.
    ///
    /// The state with that count was dropped, so the result covers only the routes that keep
    /// within the counter.
    pub fn overflow(&self) -> Option<usize> {
        self.numbering.overflow
    }
}

impl<S: States> Search<S> {
    /// The result of a search that stopped at the state with this number and cost, or at none.
    #[track_caller]
    fn found(&self, end: Option<(usize, u64)>) -> Option<Found<'_, S>> {
        if end.is_none() {
            self.numbering.confirm_no_route();
        }
        end.map(|(goal, cost)| Found { search: self, goal, cost })
    }
}
