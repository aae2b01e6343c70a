//! A plain solver that can make each known mistake.

mod changes;
mod probes;

use gridwalk_core::{Counter, Pos, Size};
use gridwalk_puzzle::Part;
use gridwalk_puzzle::mistakes::{
    Change, Comparison, Cost, Mistakes, Model, Prediction, Visited, compare, predict,
};

use super::Salmon;
use crate::Kitchen;
use crate::rules::Rules;
use changes::CHANGES;

/// More than twice what any route costs. Added to each step, it makes a search count steps first,
/// and the route's cost is then the distance from its total to the nearest multiple.
const STEP_WEIGHT: u32 = 1 << 25;

impl Mistakes for Salmon {
    fn changes(&self) -> Vec<Change> {
        CHANGES.changes()
    }

    fn predict(&self, input: &str, _: Part, changes: &[usize]) -> Prediction {
        let kitchen = input.parse();
        kitchen.map_or(Prediction::UNKNOWN, |it| Graph::new(&it, changes).prediction())
    }

    fn compare(&self, input: &str, _: Part, changes: &[usize], answer: Cost) -> Option<Comparison> {
        let kitchen: &Kitchen = &input.parse().ok()?;
        let mut plan = kitchen.floor().map(|&is_floor| if is_floor { '.' } else { '#' });
        (plan[kitchen.chef()], plan[kitchen.fridge()]) = ('C', 'R');
        let wrong = Graph::new(kitchen, changes);
        // Which of the many shortest routes a breadth-first search takes cannot be told.
        if wrong.solver.order != Order::Cost {
            return None;
        }
        compare(plan, &Graph::new(kitchen, &[]), &wrong, answer)
    }

    fn probe(&self, seed: u64, is_square: bool) -> String {
        probes::probe(seed, is_square)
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
    order: Order,
}

/// Which route a search prefers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Cost,
    /// The cheapest of those with the fewest steps.
    FewestStepsCheapest,
    /// The dearest of those with the fewest steps.
    FewestStepsDearest,
}

/// What a [`Solver`] searches.
struct Graph<'a> {
    kitchen: &'a Kitchen,
    solver: Solver,
}

impl<'a> Graph<'a> {
    fn new(kitchen: &'a Kitchen, changes: &[usize]) -> Self {
        let (rules, width) = (Rules::new(kitchen), kitchen.size().cols);
        let solver = Solver {
            rules,
            width,
            may_step_back: true,
            key_period: None,
            slack: 0,
            order: Order::Cost,
        };
        Self { kitchen, solver: CHANGES.apply(changes, solver) }
    }

    /// A breadth-first search may take any route that has the fewest steps. Such a route visits
    /// no cell twice, so the key of the visited set makes no difference.
    fn prediction(&self) -> Prediction {
        if self.solver.order == Order::Cost {
            return predict(self);
        }
        let weight = u64::from(STEP_WEIGHT);
        let bound = |order| {
            let solver = Solver { order, key_period: None, ..self.solver };
            Some(match predict(&Self { solver, ..*self }).exact()? {
                Cost::Total(total) => Cost::Total((total % weight).min(weight - total % weight)),
                Cost::NoRoute => Cost::NoRoute,
            })
        };
        let bounds = bound(Order::FewestStepsCheapest).zip(bound(Order::FewestStepsDearest));
        bounds.map_or(Prediction::UNKNOWN, |(least, most)| Prediction { least, most })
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
            let cost = match self.solver.order {
                Order::Cost => cost,
                Order::FewestStepsCheapest => STEP_WEIGHT + cost,
                Order::FewestStepsDearest => STEP_WEIGHT - cost,
            };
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
