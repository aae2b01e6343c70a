//! Making a failure as simple as it can be.
//!
//! Take the first edit that still fails in the same way, and repeat until none does. That can get
//! stuck on a large input, because a mistake may need a route that no single edit keeps. A search
//! of fresh small inputs then gives a better place to start from.

mod edit;

use std::collections::HashSet;
use std::io;
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use self::edit::Edit;
use crate::case::PAPER_CELLS;
use crate::pace::Pace;
use crate::schedule::Schedule;
use crate::search::Search;
use crate::{Case, Ending, Event, FailureKind, Trial};

/// How long shrinking may go on by the subject's clock.
const TIME_LIMIT: Duration = Duration::from_secs(16);
/// How much work it may do, counted in cells. Unlike the clock, this runs out at the same try on
/// every machine and for any number of jobs. Only a slow program meets the clock first.
const WORK_LIMIT: usize = 5_000_000;
/// The work of starting a try, counted in cells.
const WORK_OF_STARTING: usize = 800;
/// How many fresh small inputs to search.
const FRESH_CASES: usize = 1000;

impl Search<'_> {
    /// The simplest trial found that fails as `failed` does.
    pub fn shrink(&mut self, failed: Trial) -> io::Result<Trial> {
        let (start, stress) = (self.subject.elapsed(), self.stress);
        // A hang has to be waited for once more at the end.
        let is_hang = failed.failure() == Some(FailureKind::Timeout);
        let time = if is_hang { TIME_LIMIT / 2 } else { TIME_LIMIT };
        let tried = HashSet::from([failed.case.text().to_owned()]);
        let mut shrinker = Shrinker { search: self, best: failed.clone(), tried, work: 0 };

        // Half of the budget is kept back for a fresh start.
        shrinker.descend(Budget { deadline: start + time / 2, work: WORK_LIMIT / 2 })?;
        if shrinker.best.case.cells() > PAPER_CELLS {
            let fresh = Schedule::new(stress, !stress.seed).small(FRESH_CASES);
            let budget = Budget { deadline: start + time * 3 / 4, work: WORK_LIMIT };
            shrinker.take_first(budget, fresh.enumerate())?;
        }
        shrinker.descend(Budget { deadline: start + time, work: WORK_LIMIT })?;

        // The tries ran side by side and with short limits, which a verdict must not rest on.
        let mut best = shrinker.best;
        if best.case.text() == failed.case.text() || !self.fails_alone(&best)? {
            return Ok(failed);
        }
        if is_hang && stress.timeout.is_none() {
            best.execution.ending = Ending::TimedOut(self.pace.borrow().limit(&best.case));
        }
        Ok(best)
    }
}

#[derive(Clone, Copy)]
struct Budget {
    deadline: Duration,
    work: usize,
}

struct Shrinker<'a, 'b> {
    search: &'a mut Search<'b>,
    best: Trial,
    /// The text of every input that has been judged.
    tried: HashSet<String>,
    work: usize,
}

impl Shrinker<'_, '_> {
    /// Edits the best failure until no edit helps.
    fn descend(&mut self, budget: Budget) -> io::Result<()> {
        let mut first = 0;
        loop {
            let (stress, case) = (self.search.stress, self.best.case.clone());
            let edits = Edit::all(case.draft());
            let cases = (first..edits.len()).chain(0..first).filter_map(|index| {
                let text = stress.generator.rebuild(&edits[index].apply(case.draft()))?;
                Some((index, stress.admit_made(text)?))
            });
            first = match self.take_first(budget, cases)? {
                None => return Ok(()),
                // Blanking keeps the list of edits, and those before this one have just not helped.
                Some(index) if matches!(edits[index], Edit::Blank { .. }) => index + 1,
                Some(_) => 0,
            };
        }
    }

    /// Makes the first of `cases` that has the failure the best, and gives its label.
    fn take_first(
        &mut self,
        budget: Budget,
        mut cases: impl Iterator<Item = (usize, Case)>,
    ) -> io::Result<Option<usize>> {
        if self.work >= budget.work {
            return Ok(None);
        }
        let (subject, watch) = (self.search.subject, self.search.watch);
        // Cases are started ahead of their turn, so one that was offered may never be judged.
        let (mut offered, mut judged) = (HashSet::new(), Vec::new());
        let next = |pace: &mut Pace| {
            let mut is_new =
                |text: &str| !self.tried.contains(text) && offered.insert(text.to_owned());
            let (label, case) = cases.find(|(_, case)| is_new(case.text()))?;
            let limit = pace.short_limit(&case);
            (subject.elapsed() <= budget.deadline).then_some((label, case, limit))
        };
        let found = self.search.try_each(next, |label, trial| {
            judged.push(trial.case.text().to_owned());
            self.work += WORK_OF_STARTING + trial.case.cells();
            let is_better = trial.fails_like(&self.best);
            if is_better {
                self.best = trial;
            }
            watch(Event::Shrinking { cells: self.best.case.cells() });
            if is_better || self.work >= budget.work {
                Break(is_better.then_some(label))
            } else {
                Continue(())
            }
        })?;
        self.tried.extend(judged);
        Ok(found.flatten())
    }
}
