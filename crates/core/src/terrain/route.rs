//! Tracing a route backwards through exact labels.
//!
//! A move is *tight* if it costs exactly the difference between the labels at its ends. Any chain
//! of tight moves back to a start is a cheapest route. The labels do not depend on how they were
//! found, so neither does the route.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;
use std::iter;

use rustc_hash::FxHashMap;

use super::graph::STEPS;
use super::{Graph, Labels, Moves};
use crate::Pos;

/// How far back a trace looks for a longer run, once it has found one.
const ORDINARY_RUN: usize = 32;

/// A cheapest way across a [`Terrain`](crate::Terrain).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    /// The sum of the costs of the cells entered.
    pub cost: u64,
    /// Every cell on the way, from the start to the goal.
    pub cells: Vec<Pos>,
}

impl Route {
    /// The most steps that it takes in one direction without a turn.
    pub(super) fn longest_run(&self) -> usize {
        let directions: Vec<_> = self.cells.windows(2).map(|it| it[0].dir_to(it[1])).collect();
        directions.chunk_by(PartialEq::eq).map(<[_]>::len).max().unwrap_or(0)
    }
}

/// The cells of a cheapest route to the state `goal`. `starts` are in order.
pub(super) fn trace(
    graph: &Graph,
    labels: &Labels,
    starts: &[usize],
    goal: usize,
) -> Option<Vec<Pos>> {
    let tracer = Tracer { graph, labels, starts };
    let cells = graph.size.cells();
    let mut stop = Stop { pos: graph.pos(goal % cells), plane: goal / cells };
    let mut route = vec![stop.pos];
    while !tracer.is_start(stop) {
        let cheaper = tracer.cheaper_predecessor(stop);
        let detour = if cheaper.is_none() { tracer.cross_plateau(stop)? } else { Vec::new() };
        for earlier in cheaper.into_iter().chain(detour) {
            route.extend(cells_after(stop.pos, earlier.pos));
            stop = earlier;
        }
    }
    route.reverse();
    Some(route)
}

/// The cells of a straight line, without its first.
fn cells_after(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let towards = |from: usize, to: usize| from + usize::from(from < to) - usize::from(from > to);
    let next = move |pos: &Pos| {
        (*pos != to).then(|| Pos::new(towards(pos.row, to.row), towards(pos.col, to.col)))
    };
    iter::successors(next(&from), next)
}

/// Where a move ends. With runs, the plane is the axis that it ran along.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Stop {
    pos: Pos,
    plane: usize,
}

struct Tracer<'a> {
    graph: &'a Graph<'a>,
    labels: &'a Labels,
    starts: &'a [usize],
}

impl Tracer<'_> {
    fn label(&self, stop: Stop) -> Option<u64> {
        self.labels.get(stop.plane * self.graph.size.cells() + self.graph.index(stop.pos)?)
    }

    fn is_start(&self, stop: Stop) -> bool {
        let is_listed = |cell| self.starts.binary_search(&cell).is_ok();
        self.label(stop) == Some(0) && self.graph.index(stop.pos).is_some_and(is_listed)
    }

    /// The beginning of a tight move into `end` that is not free. Among runs of ordinary length it
    /// takes the longest, so that a route turns less often.
    fn cheaper_predecessor(&self, end: Stop) -> Option<Stop> {
        let mut longest = None;
        if matches!(self.graph.moves, Moves::Runs { .. }) {
            self.find_predecessor(end, ORDINARY_RUN, |earlier, is_free| {
                if !is_free {
                    longest = Some(earlier);
                }
                false
            });
        }
        longest.or_else(|| self.find_predecessor(end, usize::MAX, |_, is_free| !is_free))
    }

    /// Offers `accept` the beginning of each tight move into `end` of up to `longest` steps,
    /// shortest first, and whether that move is free. Returns the first that it accepts.
    fn find_predecessor(
        &self,
        end: Stop,
        longest: usize,
        mut accept: impl FnMut(Stop, bool) -> bool,
    ) -> Option<Stop> {
        let (min, max, steps, plane): (_, _, &[usize], _) = match self.graph.moves {
            Moves::Runs { min, max } if end.plane == 0 => (min, max, &[1, 3], 1),
            Moves::Runs { min, max } => (min, max, &[2, 0], 0),
            Moves::Four => (1, 1, &[1, 2, 3, 0], 0),
            Moves::Eight => (1, 1, &[1, 2, 3, 0, 5, 6, 7, 4], 0),
        };
        let label = self.label(end)?;
        // For each direction, how far back the move reaches so far, and the label it needs there.
        let mut moves = [Some((end.pos, label)); STEPS.len()];
        for length in 1..=max.min(longest) {
            for &step in steps {
                moves[step] = moves[step].and_then(|(pos, label)| self.step_back(pos, label, step));
                if let Some((pos, needed)) = moves[step]
                    && length >= min
                    && self.label(Stop { pos, plane }) == Some(needed)
                    && accept(Stop { pos, plane }, needed == label)
                {
                    return Some(Stop { pos, plane });
                }
            }
            if steps.iter().all(|&step| moves[step].is_none()) {
                break;
            }
        }
        None
    }

    /// Undoes a step into `pos` that brought the total to `cost`.
    fn step_back(&self, pos: Pos, cost: u64, step: usize) -> Option<(Pos, u64)> {
        let cell = self.graph.index(pos).filter(|&cell| !self.graph.is_barred(cell, step))?;
        let (down, right) = STEPS[step];
        let from =
            Pos::new(pos.row.checked_add_signed(-down)?, pos.col.checked_add_signed(-right)?);
        Some((from, cost.checked_sub(self.graph.cost(cell).into())?))
    }

    /// The stops that lead back from `first`, by free moves, to a start or to a lower label.
    ///
    /// Free moves can go round in a circle, so this is a search. It heads for the first start.
    fn cross_plateau(&self, first: Stop) -> Option<Vec<Stop>> {
        let (level, home) = (self.label(first), self.graph.pos(*self.starts.first()?));
        let mut later = FxHashMap::from_iter([(first, first)]);
        let mut waiting = BinaryHeap::from([Reverse((0, first))]);
        let exit = loop {
            let Reverse((_, stop)) = waiting.pop()?;
            let exit = self.find_predecessor(stop, usize::MAX, |earlier, _| {
                if let Entry::Vacant(entry) = later.entry(earlier) {
                    entry.insert(stop);
                    waiting.push(Reverse((earlier.pos.distance(home), earlier)));
                }
                self.label(earlier) < level || self.is_start(earlier)
            });
            if let Some(exit) = exit {
                break exit;
            }
        };
        let onwards = |stop: &Stop| later.get(stop).copied().filter(|&next| next != first);
        let mut stops: Vec<_> = iter::successors(Some(exit), onwards).collect();
        stops.reverse();
        Some(stops)
    }
}
