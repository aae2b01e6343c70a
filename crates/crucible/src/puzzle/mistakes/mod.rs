//! A plain solver that can make each known mistake.

mod changes;
mod probes;

use gridwalk_core::{Counter, Dir, Dirs, Pos, Size};
use gridwalk_puzzle::Part;
use gridwalk_puzzle::mistakes::{
    Change, Comparison, Cost, Mistake, Mistakes, Model, Prediction, Visited, compare, predict,
};

use super::{Crucible, PARTS};
use crate::City;
use crate::rules::{Rules, START, State};
use changes::CHANGES;

impl Mistakes for Crucible {
    fn changes(&self) -> Vec<Change> {
        CHANGES.changes()
    }

    fn predict(&self, input: &str, part: Part, changes: &[usize]) -> Prediction {
        let (Ok(city), Some(solver)) = (input.parse(), Solver::new(part, changes)) else {
            return Prediction::UNKNOWN;
        };
        // With a sound visited set every stride gives the same answer, and whole runs are quickest.
        let stride = if solver.key.is_some() { solver.stride } else { Stride::Run };
        predict(&Graph { city: &city, solver: Solver { stride, ..solver } })
    }

    fn compare(
        &self,
        input: &str,
        part: Part,
        changes: &[usize],
        answer: Cost,
    ) -> Option<Comparison> {
        let city: &City = &input.parse().ok()?;
        let right = Graph { city, solver: Solver::new(part, &[])? };
        let wrong = Graph { city, solver: Solver::new(part, changes)? };
        compare(city.losses().map(|loss| char::from(b'0' + loss)), &right, &wrong, answer)
    }

    fn probe(&self, seed: u64, is_square: bool) -> String {
        probes::probe(seed, is_square)
    }

    fn wrong_unless_square(&self) -> &'static Mistake {
        &Mistake::SQUARE_ONLY
    }
}

/// The rules that a program follows, and how it searches them.
#[derive(Clone, Copy)]
struct Solver {
    rules: Rules,
    /// What the visited set keeps of a state, unless it keeps everything.
    key: Option<fn(State) -> State>,
    /// See [`Visited::slack`].
    slack: u64,
    stride: Stride,
}

/// How far a search goes between one look in the visited set and the next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stride {
    /// One move.
    Move,
    /// After a turn, the shortest legal run; otherwise one move.
    Jump,
    /// A whole run, of any legal length.
    Run,
}

impl Solver {
    fn new(part: Part, changes: &[usize]) -> Option<Self> {
        let rules = Rules::new(*PARTS.get(part.index())?);
        Some(CHANGES.apply(changes, Self { rules, key: None, slack: 0, stride: Stride::Move }))
    }
}

/// What a [`Solver`] searches in one city.
struct Graph<'a> {
    city: &'a City,
    solver: Solver,
}

impl Model for Graph<'_> {
    type State = State;
    type Space = (Size, Dirs, Counter);

    fn space(&self) -> Self::Space {
        (self.city.size(), Dirs, Counter(self.solver.rules.max_run + 1))
    }

    fn start(&self) -> State {
        START
    }

    fn cell((pos, ..): State) -> Pos {
        pos
    }

    fn steps(&self, from: State) -> impl Iterator<Item = (State, u32)> {
        let Solver { ref rules, stride, .. } = self.solver;
        let must_turn = stride == Stride::Run && from != START;
        let dirs = Dir::ALL.into_iter().filter(move |&dir| !must_turn || dir != from.1);
        dirs.flat_map(move |dir| {
            let ends = rules.straight(self.city, from, dir).filter_map(move |(state, loss)| {
                let (pos, _, run) = state;
                match stride {
                    _ if self.is_goal(state) => Some((state, loss)),
                    Stride::Jump | Stride::Run if run < rules.min_run => None,
                    // A turn comes next, so the length no longer matters.
                    Stride::Run => Some(((pos, dir, rules.min_run), loss)),
                    Stride::Move | Stride::Jump => Some((state, loss)),
                }
            });
            ends.take(if stride == Stride::Run { usize::MAX } else { 1 })
        })
    }

    fn is_goal(&self, state: State) -> bool {
        self.solver.rules.is_goal(self.city, state)
    }

    fn visited(&self) -> Option<Visited<impl Fn(State) -> State>> {
        self.solver.key.map(|key| Visited { key, slack: self.solver.slack })
    }
}
