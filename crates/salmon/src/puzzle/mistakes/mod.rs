//! A plain solver that can make each known mistake.

mod changes;

use gridwalk_core::generate::seeded;
use gridwalk_core::{Counter, Pos, Size};
use gridwalk_puzzle::Part;
use gridwalk_puzzle::mistakes::{
    Change, Comparison, Cost, Mistakes, Model, Prediction, Visited, compare, predict,
};
use rand::RngExt;

use super::Salmon;
use crate::Kitchen;
use crate::generate::{Shape, kitchen};
use crate::rules::Rules;
use changes::CHANGES;

/// The longest side of a probe, and its longest period.
const PROBE_MOST: usize = 8;

impl Mistakes for Salmon {
    fn changes(&self) -> Vec<Change> {
        CHANGES.changes()
    }

    fn predict(&self, input: &str, _: Part, changes: &[usize]) -> Prediction {
        let kitchen = input.parse();
        kitchen.map_or(Prediction::UNKNOWN, |it| predict(&Graph::new(&it, changes)))
    }

    fn compare(&self, input: &str, _: Part, changes: &[usize], answer: Cost) -> Option<Comparison> {
        let kitchen: &Kitchen = &input.parse().ok()?;
        let mut plan = kitchen.floor().map(|&is_floor| if is_floor { '.' } else { '#' });
        (plan[kitchen.chef()], plan[kitchen.fridge()]) = ('C', 'R');
        compare(plan, &Graph::new(kitchen, &[]), &Graph::new(kitchen, changes), answer)
    }

    fn probe(&self, seed: u64, is_square: bool) -> String {
        // Where there is little room to move, stepping back and forth is the only way to kill time.
        const SHAPES: [Shape; 5] =
            [Shape::Corridor, Shape::Maze, Shape::Spiral, Shape::Obstacles, Shape::Bands];
        let random = &mut seeded(seed);
        let [rows, cols, period] = [(); 3].map(|()| random.random_range(2..=PROBE_MOST));
        let size = Size::new(rows, if is_square { rows } else { cols });
        let shape = SHAPES[random.random_range(0..SHAPES.len())];
        kitchen(shape, size, period, random.random()).map(|it| it.to_string()).unwrap_or_default()
    }
}

/// The rules that a program follows in one kitchen, and how it searches them.
#[derive(Clone, Copy)]
struct Solver {
    rules: Rules,
    /// M, for the mistakes that take it for K.
    width: usize,
    /// Whether the chef may go straight back to the cell that she has just left.
    may_step_back: bool,
    /// The visited set keeps the time modulo this, unless it keeps all that matters.
    key_period: Option<usize>,
    /// See [`Visited::slack`].
    slack: u64,
}

/// What a [`Solver`] searches.
struct Graph<'a> {
    kitchen: &'a Kitchen,
    solver: Solver,
}

impl<'a> Graph<'a> {
    fn new(kitchen: &'a Kitchen, changes: &[usize]) -> Self {
        let (rules, width) = (Rules::new(kitchen), kitchen.size().cols);
        let solver = Solver { rules, width, may_step_back: true, key_period: None, slack: 0 };
        Self { kitchen, solver: CHANGES.apply(changes, solver) }
    }
}

/// The chef's cell, the time, and the way that she may not go: 0 for none, or 1 more than a `Dir`.
type State = (Pos, usize, usize);

impl Model for Graph<'_> {
    type State = State;
    type Space = (Size, Counter, Counter);

    fn space(&self) -> Self::Space {
        let barred_ways = if self.solver.may_step_back { 1 } else { 5 };
        (self.kitchen.size(), Counter(self.solver.rules.clock_period), Counter(barred_ways))
    }

    fn start(&self) -> State {
        (self.kitchen.chef(), 0, 0)
    }

    fn cell((pos, ..): State) -> Pos {
        pos
    }

    fn steps(&self, (pos, time, barred): State) -> impl Iterator<Item = (State, u32)> {
        let way = |from: Pos, to| from.dir_to(to).map_or(0, |dir| dir as usize + 1);
        let steps = self.solver.rules.steps(self.kitchen, (pos, time));
        steps.filter_map(move |((next, later), cost)| {
            let back = if self.solver.may_step_back { 0 } else { way(next, pos) };
            (barred == 0 || way(pos, next) != barred).then_some(((next, later, back), cost))
        })
    }

    fn is_goal(&self, (pos, ..): State) -> bool {
        pos == self.kitchen.fridge()
    }

    fn visited(&self) -> Option<Visited<impl Fn(State) -> State>> {
        let period = self.solver.key_period?;
        let key = move |(pos, time, _)| (pos, time % period, 0);
        Some(Visited { key, slack: self.solver.slack })
    }
}
