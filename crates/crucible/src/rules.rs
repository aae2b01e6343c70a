//! The puzzle's rules, stated plainly, with a parameter for each way to misread them.

use std::iter::successors;

use gridwalk_core::{Axes, Axis, Dir, Pos, Search};

use crate::{City, Runs};

/// The end of a run, and the axis that it ran along.
pub(crate) type Stop = (Pos, Axis);

/// The first run may head any way, as though the last had been along either axis.
pub(crate) const STARTS: [Stop; 2] =
    [(Pos::ORIGIN, Axis::Horizontal), (Pos::ORIGIN, Axis::Vertical)];

/// The crucible's block, its heading, and the moves that it has made in this run.
pub(crate) type State = (Pos, Dir, usize);

/// The state before the first move. Its heading means nothing.
pub(crate) const START: State = (Pos::ORIGIN, Dir::East, 0);

/// How a crucible may move. Each array has an entry for each [`Dir`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// The fewest moves before a turn.
    pub min_run: usize,
    /// The most moves without a turn.
    pub max_run: usize,
    /// The fewest moves in the last run.
    pub min_last_run: usize,
    /// The length of the first run after its first move, if it may head that way.
    pub first_move: [Option<usize>; 4],
    /// Whether any move may head that way.
    pub may_head: [bool; 4],
    /// Whether a run that heads that way may be followed by one straight back.
    pub may_reverse: [bool; 4],
    /// Whether a route may go on from the goal.
    pub may_cross_goal: bool,
    /// Whether the first block's heat is lost too.
    pub pays_for_start: bool,
}

impl Rules {
    /// The puzzle's own rules.
    pub fn new(runs: Runs) -> Self {
        Self {
            min_run: runs.min(),
            max_run: runs.max(),
            min_last_run: runs.min(),
            first_move: [Some(1); 4],
            may_head: [true; 4],
            may_reverse: [false; 4],
            may_cross_goal: true,
            pays_for_start: false,
        }
    }

    /// The state after one move towards `dir`, and the heat lost, if that move is allowed.
    pub fn step(&self, city: &City, from: State, dir: Dir) -> Option<(State, u32)> {
        let (pos, heading, run) = from;
        let may_turn = dir != heading.reverse() || self.may_reverse[heading as usize];
        let run = if from == START {
            self.first_move[dir as usize]?
        } else if dir == heading {
            run + 1
        } else if may_turn && run >= self.min_run {
            1
        } else {
            return None;
        };
        let mut loss = *city.losses().get(pos.step(dir))?;
        if from == START && self.pays_for_start {
            loss += city.losses()[pos];
        }
        let is_allowed = run <= self.max_run
            && self.may_head[dir as usize]
            && (self.may_cross_goal || pos != city.size().last());
        is_allowed.then_some(((pos.step(dir), dir, run), loss.into()))
    }

    /// Each state on going straight towards `dir`, with the heat lost so far.
    pub fn straight(
        &self,
        city: &City,
        from: State,
        dir: Dir,
    ) -> impl Iterator<Item = (State, u32)> {
        successors(self.step(city, from, dir), move |&(state, loss)| {
            self.step(city, state, dir).map(|(next, more)| (next, loss + more))
        })
    }

    /// Whether a route may end in `state`.
    pub fn is_goal(&self, city: &City, state @ (pos, _, run): State) -> bool {
        pos == city.size().last() && (run >= self.min_last_run || state == START)
    }
}

/// Searches with a whole run as one step. The crucible must turn after it, so all that a state has
/// to remember is the block and the axis of the run that ended there.
pub(crate) fn least_loss(city: &City, runs: Runs) -> Option<u64> {
    let rules = &Rules::new(runs);
    let after = |(pos, axis): Stop| (pos, axis.dirs()[0], runs.min());
    let next_stops = |stop: Stop| {
        let turns = stop.1.across().dirs().into_iter();
        let moves = turns.flat_map(move |dir| rules.straight(city, after(stop), dir));
        let ends = moves.filter(|&((_, _, run), _)| run >= rules.min_run);
        ends.map(|((pos, heading, _), loss)| ((pos, heading.axis()), loss))
    };
    let mut search = Search::new((city.size(), Axes));
    search.dijkstra(STARTS, next_stops, |stop| rules.is_goal(city, after(stop))).map(|it| it.cost())
}
