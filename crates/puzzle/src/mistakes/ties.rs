//! What a search with a faulty visited set answers, however it breaks ties.
//!
//! When several states share a key, the search expands the first to arrive and drops the rest.
//! Among equally cheap states, which is first depends on details of the program that we cannot see.
//! So this runs Dijkstra's algorithm for every order at once, and tracks two things:
//!
//! - What is *possible*. Any state that reaches a key before the key is certainly taken might be
//!   the one that is expanded, so all of them are. The first goal among them bounds the answer from
//!   below.
//! - What is *certain*. Once a key is certainly taken, one of its contenders has been expanded. So
//!   a key that every one of them leads to will certainly be taken in its turn. The first such key
//!   whose contenders are all goals bounds the answer from above.

use std::collections::BTreeMap;
use std::iter::successors;

use gridwalk_core::Space;

use super::{Cost, Model, Prediction, Visited};

/// With many ties, contenders multiply and little stays certain. Once there are this many more of
/// them than there are states, the upper bound is left open.
const SPARE_CONTENDERS: usize = 1000;

/// A state that some order of ties expands.
#[derive(Clone, Copy)]
struct Contender<S> {
    state: S,
    cost: u64,
    /// The contender that it is reached from.
    parent: Option<usize>,
    /// A key that was expanded just before it in every order of ties, and so is closed to its steps.
    /// It is never the start's, which a program may forget to mark.
    behind: Option<usize>,
    /// The contender for the same key that came before it.
    previous: Option<usize>,
}

#[derive(Clone, Copy, Default)]
struct Key {
    latest_contender: Option<usize>,
    /// The cost by which it is certainly in the visited set.
    taken_by: Option<u64>,
}

/// Everything that happens at one cost.
struct Moment<S> {
    /// States that may arrive, each with its parent.
    arrivals: Vec<(S, Option<usize>)>,
    /// Keys that are certainly taken by then.
    taken: Vec<usize>,
}

impl<S> Default for Moment<S> {
    fn default() -> Self {
        Self { arrivals: Vec::new(), taken: Vec::new() }
    }
}

/// How sure it must be that another state takes a state's key.
#[derive(Clone, Copy)]
pub enum Rival {
    /// In every order of ties.
    Cheaper,
    /// In some order.
    Possible,
}

/// All the ways that the search can go.
pub struct Outcomes<'a, M: Model, K> {
    pub prediction: Prediction,
    model: &'a M,
    space: M::Space,
    visited: Visited<K>,
    keys: Vec<Key>,
    contenders: Vec<Contender<M::State>>,
    /// Arrivals at a goal. They need not be contenders, since many programs test for the goal
    /// before they look in the visited set.
    goals: Vec<Contender<M::State>>,
    queue: BTreeMap<u64, Moment<M::State>>,
    /// How many keys in the queue are still to be taken.
    certainties: usize,
}

impl<'a, M: Model, K: Fn(M::State) -> M::State> Outcomes<'a, M, K> {
    pub fn of(model: &'a M, visited: Visited<K>) -> Self {
        let space = model.space();
        let mut outcomes = Self {
            prediction: Prediction::exactly(Cost::NoRoute),
            model,
            keys: vec![Key::default(); space.count()],
            space,
            visited,
            contenders: Vec::new(),
            goals: Vec::new(),
            queue: BTreeMap::new(),
            certainties: 1,
        };
        let taken = Vec::from_iter(outcomes.key(model.start()));
        outcomes.queue.insert(0, Moment { arrivals: vec![(model.start(), None)], taken });
        let most = outcomes.run();
        let least = outcomes.goals.first().map(|goal| goal.cost).into();
        outcomes.prediction = Prediction { least, most };
        outcomes
    }

    /// The states of a route that some order of ties may find at this cost.
    pub fn route(&self, cost: u64) -> Option<Vec<M::State>> {
        let goal = self.goals.iter().find(|goal| goal.cost == cost);
        let back = successors(Some(goal?), |it| Some(&self.contenders[it.parent?]));
        let mut states: Vec<_> = back.map(|contender| contender.state).collect();
        states.reverse();
        Some(states)
    }

    /// Whether another state takes the key of `state`, if that arrives at `cost`.
    pub fn has_rival(&self, rival: Rival, state: M::State, cost: u64) -> bool {
        self.key(state).is_some_and(|key| match rival {
            Rival::Cheaper => self.keys[key].taken_by.is_some_and(|taken| taken < cost),
            Rival::Possible => self.contenders_for(key).any(|other| {
                (other.state, other.cost) != (state, cost)
                    && other.cost <= cost + self.visited.slack
            }),
        })
    }

    /// Searches until the program has certainly ended, and gives the most that it can answer.
    fn run(&mut self) -> Cost {
        while let Some((cost, mut moment)) = self.queue.pop_first() {
            if self.contenders.len() > self.keys.len() + SPARE_CONTENDERS {
                self.certainties = 0;
                moment.taken.clear();
            }
            if self.certainties == 0 && !self.goals.is_empty() {
                break;
            }
            for (state, parent) in moment.arrivals {
                let from = parent.map(|it| &self.contenders[it]).filter(|it| it.parent.is_some());
                let behind = from.and_then(|it| self.key(it.state));
                self.arrive(Contender { state, cost, parent, behind, previous: None });
            }
            for key in moment.taken {
                self.certainties -= 1;
                if self.keys[key].taken_by.is_some() {
                    continue;
                }
                self.keys[key].taken_by = Some(cost);
                if self.contenders_for(key).all(|it| self.model.is_goal(it.state)) {
                    return self.contenders_for(key).map(|it| it.cost).max().into();
                }
                self.queue_common_successors(key);
            }
        }
        Cost::NoRoute
    }

    fn arrive(&mut self, arrival: Contender<M::State>) {
        let Contender { state, cost, .. } = arrival;
        let is_goal = self.model.is_goal(state);
        if is_goal {
            self.goals.push(arrival);
        }
        let Some(key) = self.key(state).filter(|&key| self.keys[key].taken_by.is_none()) else {
            return;
        };
        let goes_back = |parent: usize| self.contenders[parent].behind == Some(key);
        // Once nothing is certain, a state's first arrival stands for its later ones too. Those may
        // come from elsewhere, so the way back must then stay open.
        if self.certainties > 0 && arrival.parent.is_some_and(goes_back) {
            return;
        }
        // With nothing certain left, only the lower bound is open, and a state's first arrival
        // settles that. This is what makes the search end.
        let is_recent = |&it: &usize| self.contenders[it].cost == cost || self.certainties == 0;
        let is_twin = |&it: &usize| self.contenders[it].state == state;
        let twin = self.indices_for(key).take_while(is_recent).find(is_twin);
        if let Some(twin) = twin {
            self.contenders[twin].behind.take_if(|behind| Some(*behind) != arrival.behind);
            return;
        }
        let index = Some(self.contenders.len());
        let previous = std::mem::replace(&mut self.keys[key].latest_contender, index);
        self.contenders.push(Contender { previous, ..arrival });
        for (next, step) in self.model.steps(state).filter(|_| !is_goal) {
            if self.model.is_goal(next) || self.is_free(next) {
                self.queue.entry(cost + u64::from(step)).or_default().arrivals.push((next, index));
            }
        }
    }

    /// Notes the keys that are reached whichever contender took `key`, at the highest cost.
    fn queue_common_successors(&mut self, key: usize) {
        let successors = |from: &Contender<M::State>| {
            let steps = self.model.steps(from.state).filter(|&(next, _)| self.is_free(next));
            let keys = steps.map(|(next, step)| (self.key(next), u64::from(step)));
            let cost = from.cost;
            keys.filter_map(move |(key, step)| Some((key?, cost + step)))
        };
        // A goal ends the search, so it need not lead anywhere.
        let mut others = self.contenders_for(key).filter(|it| !self.model.is_goal(it.state));
        let mut common: Vec<_> = others.next().into_iter().flat_map(successors).collect();
        for other in others {
            common.retain_mut(|(key, highest)| {
                let found = successors(other).find(|step| step.0 == *key);
                found.map(|(_, cost)| *highest = cost.max(*highest)).is_some()
            });
        }
        for (next, cost) in common {
            // A key cannot be settled before the one that leads to it.
            let cost = (cost + self.visited.slack).max(self.keys[key].taken_by.unwrap_or(0));
            self.queue.entry(cost).or_default().taken.push(next);
            self.certainties += 1;
        }
    }

    fn key(&self, state: M::State) -> Option<usize> {
        self.space.index((self.visited.key)(state))
    }

    fn is_free(&self, state: M::State) -> bool {
        self.key(state).is_some_and(|key| self.keys[key].taken_by.is_none())
    }

    /// The contenders for `key`, the latest first.
    fn contenders_for(&self, key: usize) -> impl Iterator<Item = &Contender<M::State>> {
        self.indices_for(key).map(|index| &self.contenders[index])
    }

    fn indices_for(&self, key: usize) -> impl Iterator<Item = usize> {
        successors(self.keys[key].latest_contender, |&it| self.contenders[it].previous)
    }
}
