//! Making a failure as simple as it can be.
//!
//! Take the first edit that still fails in the same way, and repeat until none does. That can get
//! stuck on a large input, because a mistake may need a route that no single edit keeps. A search
//! of fresh small inputs then gives a better place to start from.

mod edit;

use std::collections::HashSet;
use std::io;
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

use self::edit::Edit;
use crate::case::PAPER_CELLS;
use crate::pool::Pool;
use crate::schedule::Schedule;
use crate::{Case, Ending, Event, Stress, Trial};

/// When to stop by the clock, with time to spare for ending the last runs within 30 seconds.
const TIME_LIMIT: Duration = Duration::from_millis(29_500);
/// When to stop by the sum of each try's [`price`]. Unlike the clock, it runs out at the same try
/// on every machine and for any number of jobs. Only a slow program meets the clock first.
const BUDGET: Duration = Duration::from_secs(25);
/// How many fresh small inputs to search.
const FRESH_CASES: usize = 1000;

/// The simplest trial found that has the same fault as `failed`.
pub(crate) fn shrink(
    stress: Stress<'_>,
    pool: Pool<'_>,
    failed: Trial,
    watch: &mut dyn FnMut(Event),
) -> io::Result<Trial> {
    let start = Instant::now();
    let tried = HashSet::from([failed.case.text().to_owned()]);
    let mut shrinker = Shrinker { stress, best: failed, tried, spent: Duration::ZERO, watch };
    // Half of the time is kept back for a fresh start.
    shrinker.descend(pool.until(start + TIME_LIMIT / 2), BUDGET / 2)?;
    let pool = pool.until(start + TIME_LIMIT);
    if shrinker.best.case.cells() > PAPER_CELLS {
        let fresh = Schedule::new(stress, !stress.seed).small(FRESH_CASES);
        shrinker.take_first(pool, BUDGET, fresh.enumerate())?;
    }
    shrinker.descend(pool, BUDGET)?;
    Ok(shrinker.best)
}

struct Shrinker<'a> {
    stress: Stress<'a>,
    best: Trial,
    /// The text of every input that has been judged.
    tried: HashSet<String>,
    spent: Duration,
    watch: &'a mut dyn FnMut(Event),
}

impl Shrinker<'_> {
    /// Edits the best failure until no edit helps.
    fn descend(&mut self, pool: Pool<'_>, budget: Duration) -> io::Result<()> {
        let mut first = 0;
        loop {
            let stress = self.stress;
            let draft = self.best.case.draft().clone();
            let edits = Edit::all(&draft);
            let cases = (first..edits.len()).chain(0..first).filter_map(|index| {
                let text = stress.generator.rebuild(&edits[index].apply(&draft))?;
                Some((index, stress.admit_made(text)?))
            });
            first = match self.take_first(pool, budget, cases)? {
                None => return Ok(()),
                // The list of edits stays the same, and those before this one have just failed to help.
                Some(index) if matches!(edits[index], Edit::Blank { .. }) => index + 1,
                Some(_) => 0,
            };
        }
    }

    /// Makes the first of `cases` that has the fault the best, and gives its label.
    fn take_first(
        &mut self,
        pool: Pool<'_>,
        budget: Duration,
        cases: impl Iterator<Item = (usize, Case)>,
    ) -> io::Result<Option<usize>> {
        if self.spent >= budget {
            return Ok(None);
        }
        // The pool reads ahead, so a case is not yet tried when it is offered.
        let (mut offered, mut judged) = (HashSet::new(), Vec::new());
        let cases = cases.filter(|(_, case)| {
            let text = case.text().to_owned();
            !self.tried.contains(&text) && offered.insert(text)
        });
        let fault = self.best.fault();
        let found = pool.try_each(cases, |label, trial| {
            judged.push(trial.case.text().to_owned());
            self.spent += price(&trial);
            let has_fault = trial.fault() == fault;
            if has_fault {
                self.best = trial;
            }
            (self.watch)(Event::Shrinking { cells: self.best.case.cells() });
            if has_fault || self.spent >= budget {
                Break(has_fault.then_some(label))
            } else {
                Continue(())
            }
        })?;
        self.tried.extend(judged);
        Ok(found.flatten())
    }
}

/// About what a try would take a compiled program on a slow machine.
fn price(trial: &Trial) -> Duration {
    match trial.run.ending {
        Ending::TimedOut(limit) => limit,
        _ => Duration::from_micros(4000 + 5 * trial.case.cells() as u64),
    }
}
