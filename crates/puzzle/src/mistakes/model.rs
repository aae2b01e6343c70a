//! Predictions for puzzles that ask for a cheapest route.

use gridwalk_core::{Found, Grid, Pos, Search, Space};

use super::ties::{Outcomes, Rival};
use super::{Comparison, Cost, Prediction, Route};

/// The most states that a plain search is given. Official inputs have about a million at most.
const MOST_STATES: usize = 4_000_000;

/// One input under one set of rules, as a graph to search.
pub trait Model {
    /// All that decides where a route can go next.
    type State: Copy + Eq;

    /// Numbers the states.
    type Space: Space<State = Self::State>;

    /// Every state.
    fn space(&self) -> Self::Space;

    /// The state that routes start in.
    fn start(&self) -> Self::State;

    /// The cell of `state`.
    fn cell(state: Self::State) -> Pos;

    /// The states one step on, and what each step costs. A step is any number of moves in a
    /// straight line.
    fn steps(&self, state: Self::State) -> impl Iterator<Item = (Self::State, u32)>;

    /// Whether a route may end in `state`.
    fn is_goal(&self, state: Self::State) -> bool;

    /// The visited set, if it takes different states for the same one.
    fn visited(&self) -> Option<Visited<impl Fn(Self::State) -> Self::State>>;
}

/// A visited set whose key leaves out part of the state.
#[derive(Clone, Copy, Debug)]
pub struct Visited<K> {
    /// Gives the same state for all those that the set cannot tell apart.
    pub key: K,
    /// How much more than the cheapest state with a key another may cost, and still get there
    /// first. It is above 0 for a search that marks states as it queues them.
    pub slack: u64,
}

/// What a search of `model` answers, however it breaks ties.
pub fn predict(model: &impl Model) -> Prediction {
    if model.space().count() > MOST_STATES {
        return Prediction::UNKNOWN;
    }
    if let Some(visited) = model.visited() {
        return Outcomes::of(model, visited).prediction;
    }
    Prediction::exactly(cheapest(model, |found| found.cost()).into())
}

/// The cheapest route of `right`, and the route by which a search of `changed` comes to `answer`.
///
/// It is `None` if `right` has no route, or `changed` cannot give that answer. Each step of `right`
/// must be one move.
pub fn compare<M: Model>(
    grid: Grid<char>,
    right: &M,
    changed: &M,
    answer: Cost,
) -> Option<Comparison> {
    if !predict(changed).allows(answer) || changed.space().count() > MOST_STATES {
        return None;
    }
    let outcomes = changed.visited().map(|visited| Outcomes::of(changed, visited));
    let right_walk = Walk::along(right, &cheapest(right, |found| found.route())?)?;
    let changed_walk = match (answer, &outcomes) {
        (Cost::NoRoute, _) => None,
        (Cost::Total(_), None) => Walk::along(changed, &cheapest(changed, |it| it.route())?),
        (Cost::Total(total), Some(outcomes)) => Walk::along(changed, &outcomes.route(total)?),
    };

    let illegal = changed_walk.as_ref().and_then(|walk| walk.first_refused(right, |_, _| true));
    // A state that always loses its place in the visited set is a surer cause than one that may.
    let missed = || {
        [Rival::Cheaper, Rival::Possible].into_iter().find_map(|rival| {
            right_walk.first_refused(changed, |state, cost| {
                outcomes.as_ref().is_none_or(|it| !it.has_rival(rival, state, cost))
            })
        })
    };
    Some(Comparison {
        grid,
        right: right_walk.route(if illegal.is_some() { None } else { missed() }),
        changed: changed_walk.map(|walk| walk.route(illegal)),
    })
}

/// What `read` takes from the cheapest route, if there is one.
fn cheapest<M: Model, T>(model: &M, read: impl FnOnce(Found<'_, M::Space>) -> T) -> Option<T> {
    let mut search = Search::new(model.space());
    search.dijkstra([model.start()], |it| model.steps(it), |it| model.is_goal(it)).map(read)
}

/// The cells of a route, one for each move, with the cost so far wherever a step ends.
struct Walk(Vec<(Pos, Option<u64>)>);

impl Walk {
    fn along<M: Model>(model: &M, states: &[M::State]) -> Option<Self> {
        let (mut cells, mut total) = (vec![(M::cell(model.start()), Some(0))], 0);
        for (&from, &to) in states.iter().zip(&states[1..]) {
            total += u64::from(model.steps(from).find(|step| step.0 == to)?.1);
            cells.extend(line(M::cell(from), M::cell(to)).map(|pos| (pos, None)));
            cells.last_mut()?.1 = Some(total);
        }
        Some(Self(cells))
    }

    /// The first move that `model` cannot make at the same cost by way of states that are `kept`,
    /// or the last move if it cannot stop there.
    fn first_refused<M: Model>(
        &self,
        model: &M,
        kept: impl Fn(M::State, u64) -> bool,
    ) -> Option<usize> {
        let last = self.0.len() - 1;
        let (mut pending, mut furthest) = (vec![(0, model.start(), 0)], 0);
        while let Some((index, state, total)) = pending.pop() {
            if index == last && model.is_goal(state) {
                return None;
            }
            furthest = furthest.max(index);
            pending.extend(model.steps(state).filter_map(|(next, cost)| {
                let mut end = index;
                for pos in line(M::cell(state), M::cell(next)) {
                    end += 1;
                    self.0.get(end).filter(|cell| cell.0 == pos)?;
                }
                let total = total + u64::from(cost);
                let agrees = self.0[end].1.is_none_or(|known| known == total);
                (agrees && kept(next, total)).then_some((end, next, total))
            }));
        }
        Some(last.min(furthest + 1))
    }

    fn route(&self, marked: Option<usize>) -> Route {
        let total = self.0.last().and_then(|cell| cell.1).unwrap_or(0);
        Route { cells: self.0.iter().map(|cell| cell.0).collect(), total, marked }
    }
}

/// The cells that a step enters. One that stays where it is enters its own cell.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let dir = from.dir_to(to);
    (1..=from.distance(to).max(1)).map(move |moves| dir.map_or(to, |dir| from.stride(dir, moves)))
}
