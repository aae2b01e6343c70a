//! The puzzle's rules, stated plainly, with a parameter for each way to misread them.

use gridwalk_core::{Counter, Pos, Search};

use crate::Kitchen;

/// The cost of leaving a clear cell.
pub(crate) const CLEAR: u32 = 1;
/// The cost of leaving a smoky cell.
pub(crate) const SMOKY: u32 = 3;

#[inline]
pub(crate) const fn cost_of_leaving(is_smoky: bool) -> u32 {
    if is_smoky { SMOKY } else { CLEAR }
}

/// Where the chef is, and the time modulo the smoke's period.
pub(crate) type Moment = (Pos, usize);

/// How the chef may move, and what she pays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// Whether she may stand still for a step.
    pub may_wait: bool,
    /// Whether she may step back onto the cell that she started from.
    pub may_return: bool,
    /// Whether a step is priced by the cell that it enters, and not the one that it leaves.
    pub pays_on_entry: bool,
    /// How many columns the smoke moves to the left in each step.
    pub drift: isize,
    /// How many steps of drift the smoke has had before the first step.
    pub head_start: isize,
    /// The steps after which the time is 0 again.
    pub clock_period: usize,
    /// The columns after which the smoke repeats. Any beyond the pattern are clear.
    pub smoke_period: usize,
}

impl Rules {
    /// The puzzle's own rules.
    pub fn new(kitchen: &Kitchen) -> Self {
        Self {
            may_wait: false,
            may_return: true,
            pays_on_entry: false,
            drift: 1,
            head_start: 0,
            clock_period: kitchen.period(),
            smoke_period: kitchen.period(),
        }
    }

    /// Where the chef can be one step later, and what the step costs.
    pub fn steps(
        self,
        kitchen: &Kitchen,
        (pos, time): Moment,
    ) -> impl Iterator<Item = (Moment, u32)> {
        let later = (time + 1) % self.clock_period;
        let neighbours = pos.neighbours().into_iter().filter(move |&next| {
            kitchen.floor().get(next) == Some(&true) && (self.may_return || next != kitchen.chef())
        });
        neighbours.chain(self.may_wait.then_some(pos)).map(move |next| {
            let priced = if self.pays_on_entry { next } else { pos };
            ((next, later), cost_of_leaving(self.is_smoky(kitchen, priced, time)))
        })
    }

    fn is_smoky(self, kitchen: &Kitchen, pos: Pos, time: usize) -> bool {
        let col = pos.col.cast_signed() + self.drift * (time.cast_signed() + self.head_start);
        let col = col.rem_euclid(self.smoke_period.cast_signed()).cast_unsigned();
        kitchen.smoke().get(Pos::new(pos.row, col)) == Some(&true)
    }
}

pub(crate) fn least_cost(kitchen: &Kitchen) -> Option<u64> {
    let rules = Rules::new(kitchen);
    let steps = |moment| rules.steps(kitchen, moment);
    let is_goal = |(pos, _)| pos == kitchen.fridge();
    let mut search = Search::new((kitchen.size(), Counter(kitchen.period())));
    search.dijkstra([(kitchen.chef(), 0)], steps, is_goal).map(|found| found.cost())
}
