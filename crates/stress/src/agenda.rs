//! Which cases a subject has time for, and in what order.
//!
//! The cheap cases come first, since nearly all mistakes show on them. Then a few lead up to the
//! puzzle's extremes, and show on the way whether those are affordable. The other cases are put off
//! until then, and fill the time that is left.

use std::collections::VecDeque;
use std::time::Duration;

use crate::pace::{Pace, TRIVIAL_CELLS};
use crate::{Case, Stress};

/// By default the cases end when the subject's clock shows this. However long the probes took, the
/// cases get at least half of it.
const BUDGET: Duration = Duration::from_secs(25);
/// A program that gets through the cheap cases in this time has only the rest of it for those that
/// were put off. So the test of a compiled program is quick, even if large cases are slow for it.
const QUICK_BUDGET: Duration = Duration::from_millis(2500);
/// A case with at most this many cells costs little more than starting the program does.
const CHEAP_CELLS: usize = 400;
/// A case is a leap if its cells are more than this percentage of the most so far.
const LEAP_PERCENT: usize = 250;

/// A case and its number, counting from 1.
pub(crate) type Numbered = (usize, Case);

/// The generated cases that are still to be run.
pub(crate) struct Agenda<'a> {
    stress: Stress<'a>,
    coming: Box<dyn Iterator<Item = Numbered> + 'a>,
    put_off: VecDeque<Numbered>,
    extremes: Vec<String>,
    /// The cells of the largest case so far, and whether the latest case was a leap up to that.
    most_cells: usize,
    pub has_leapt: bool,
    /// What the subject's clock showed before the first case, and at the latest cheap one.
    start: Duration,
    end_of_cheap: Duration,
}

impl<'a> Agenda<'a> {
    /// It is `None` if cases are wanted, and the generator makes none.
    pub fn new(stress: Stress<'a>, now: Duration) -> Option<Self> {
        let count = stress.count.unwrap_or(Stress::DEFAULT_CASES);
        let mut coming = (1..).zip(stress.cases(count)).peekable();
        (count == 0 || coming.peek().is_some()).then(|| Self {
            stress,
            coming: Box::new(coming),
            put_off: VecDeque::new(),
            extremes: stress.generator.extremes().into_iter().map(|it| it.1).collect(),
            most_cells: 0,
            has_leapt: false,
            start: now,
            end_of_cheap: now,
        })
    }

    /// The next case to run, when the subject's clock shows `now`.
    pub fn next(&mut self, pace: &mut Pace, now: Duration) -> Option<Numbered> {
        let (number, case) = self.choose(pace, now)?;
        (self.has_leapt, self.most_cells) =
            (self.is_leap(&case), self.most_cells.max(case.cells()));
        Some((number, case))
    }

    /// Whether `case` is so much larger than any before it that its time is hard to predict.
    fn is_leap(&self, case: &Case) -> bool {
        case.cells() > TRIVIAL_CELLS.max(self.most_cells * LEAP_PERCENT / 100)
    }

    fn choose(&mut self, pace: &mut Pace, now: Duration) -> Option<Numbered> {
        while let Some((number, case)) = self.coming.next() {
            if pace.is_within_reach(&case) && self.is_due(&case, pace, now) {
                return Some((number, case));
            }
            self.put_off.push_back((number, case));
        }
        let is_quick = self.end_of_cheap < QUICK_BUDGET && self.stress.timeout.is_none();
        let deadline = if is_quick { QUICK_BUDGET } else { BUDGET };
        while let Some((number, case)) = self.put_off.pop_front() {
            if pace.is_within_reach(&case) && now + pace.likely_time(&case) <= deadline {
                return Some((number, case));
            }
            pace.skip(&case);
        }
        None
    }

    /// Whether `case` is to be run in its turn.
    fn is_due(&mut self, case: &Case, pace: &Pace, now: Duration) -> bool {
        let budget = BUDGET.saturating_sub(self.start).max(BUDGET / 2);
        let end = (now + pace.likely_time(case)).saturating_sub(self.start);
        let largest = self.stress.generator.catalogue().largest(0).size.cells();
        let is_first_of_largest = self.most_cells < largest && largest <= case.cells();
        let is_new_size = self.is_leap(case) || is_first_of_largest;
        // An explicit limit is a question about the large cases, so each size is still tried.
        if self.stress.count.is_some() || (is_new_size && self.stress.timeout.is_some()) {
            true
        } else if is_new_size || self.extremes.iter().any(|text| text == case.text()) {
            // These cases show the most, so they may overrun the budget by a tenth.
            end <= budget + budget / 10
        } else if case.cells() <= CHEAP_CELLS && end <= budget / 2 {
            self.end_of_cheap = now;
            true
        } else {
            false
        }
    }
}
