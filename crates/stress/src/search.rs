//! Running cases on a subject whose layout is known, and remembering what it answered.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io;
use std::iter::from_fn;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use crate::agenda::Agenda;
use crate::layout::Layout;
use crate::pace::Pace;
use crate::subject::one_at_a_time;
use crate::{Case, Event, Execution, FailureKind, Stress, Subject, Trial};

/// A failure is dismissed only if it stays away this many times when its case runs alone.
const RERUNS: usize = 3;
/// A failure that took longer than this is believed without running it again.
const SLOW_FAILURE: Duration = Duration::from_secs(5);

/// A test that is under way.
pub(crate) struct Search<'a> {
    /// The settings. Its part is set if the subject solves only that one.
    pub stress: Stress<'a>,
    pub subject: &'a dyn Subject,
    pub layout: Layout,
    /// Every trial so far whose answers could be read for certain, without its output.
    pub history: Vec<Trial>,
    /// The first trial that had a right answer beside a wrong one.
    pub ambiguous: Option<Trial>,
    /// How many cases [`find_failure`](Self::find_failure) has passed.
    pub passed: usize,
    pub pace: RefCell<Pace>,
    pub watch: &'a dyn Fn(Event),
    /// Whether runs have been seen to disturb each other.
    runs_alone: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        stress: Stress<'a>,
        subject: &'a dyn Subject,
        layout: Layout,
        watch: &'a dyn Fn(Event),
    ) -> Self {
        let (history, pace) = (Vec::new(), RefCell::default());
        Self {
            stress,
            subject,
            layout,
            history,
            ambiguous: None,
            passed: 0,
            pace,
            watch,
            runs_alone: false,
        }
    }

    /// Reads the answers of an execution, and remembers them.
    pub fn record(&mut self, case: Case, execution: Execution) -> Trial {
        let trial = self.layout.read(case, execution);
        self.pace.get_mut().record(&trial);
        remember(&trial, &mut self.history, &mut self.ambiguous);
        trial
    }

    /// Runs each case within its limit, and gives `judge` the labels and trials in order until it
    /// breaks. `next` gives the cases, and may be called before earlier ones are judged.
    pub fn try_each<L, B>(
        &mut self,
        mut next: impl FnMut(&mut Pace) -> Option<(L, Case, Duration)>,
        mut judge: impl FnMut(L, Trial) -> ControlFlow<B>,
    ) -> io::Result<Option<B>> {
        let (started, mut result) = (RefCell::new(VecDeque::new()), None);
        let inputs = &mut from_fn(|| {
            let (label, case, limit) = next(&mut self.pace.borrow_mut())?;
            let text = case.text().to_owned();
            started.borrow_mut().push_back((label, case));
            Some((text, self.stress.timeout.unwrap_or(limit)))
        })
        .fuse();
        let accept = &mut |execution| {
            let Some((label, case)) = started.borrow_mut().pop_front() else { return Break(()) };
            let trial = self.layout.read(case, execution);
            self.pace.borrow_mut().record(&trial);
            remember(&trial, &mut self.history, &mut self.ambiguous);
            judge(label, trial).map_break(|value| result = Some(value))
        };
        if self.runs_alone {
            one_at_a_time(self.subject, inputs, accept)?;
        } else {
            self.subject.run_each(inputs, accept)?;
        }
        Ok(result)
    }

    /// Runs the cases of `agenda`, and gives the first that fails with its number.
    pub fn find_failure(&mut self, mut agenda: Agenda<'_>) -> io::Result<Option<(usize, Trial)>> {
        let Self { subject, watch, stress, .. } = *self;
        let mut has_more = true;
        while has_more {
            // Nothing follows a leap in size until it has ended, since its time decides what can.
            agenda.has_leapt = false;
            let mut passed = 0;
            let next = |pace: &mut Pace| {
                if agenda.has_leapt {
                    return None;
                }
                let next = agenda.next(pace, subject.elapsed());
                has_more = next.is_some();
                let (number, case) = next?;
                watch(Event::Case);
                let limit =
                    if stress.count.is_some() { pace.long_limit(&case) } else { pace.limit(&case) };
                Some((number, case, limit))
            };
            let failed = self.try_each(next, |number, trial| {
                passed += usize::from(trial.failure().is_none());
                if trial.failure().is_some() { Break((number, trial)) } else { Continue(()) }
            })?;
            self.passed += passed;
            let Some((number, trial)) = failed else { continue };
            let is_hard_limit =
                stress.timeout.is_some() && trial.failure() == Some(FailureKind::Timeout);
            if !is_hard_limit && self.pace.get_mut().excuses(&trial) {
                self.forget(&trial);
                self.pace.get_mut().abandon(trial.case);
            } else if self.is_reproducible(&trial)? {
                return Ok(Some((number, trial)));
            }
        }
        Ok(None)
    }

    /// Whether a failure is the subject's own. Runs side by side may meet outside their folders or
    /// starve each other of time, and once that is seen they go one at a time.
    pub fn is_reproducible(&mut self, trial: &Trial) -> io::Result<bool> {
        if self.runs_alone || trial.execution.time > SLOW_FAILURE || self.fails_alone(trial)? {
            return Ok(true);
        }
        self.forget(trial);
        self.runs_alone = true;
        Ok(false)
    }

    fn forget(&mut self, trial: &Trial) {
        self.history.retain(|it| it.case.text() != trial.case.text());
    }

    /// Whether a trial's failure comes again with nothing else running, and the full time limit.
    pub fn fails_alone(&self, trial: &Trial) -> io::Result<bool> {
        let limit = self.stress.timeout.unwrap_or(self.pace.borrow().limit(&trial.case));
        for _ in 0..RERUNS {
            let execution = self.subject.run(trial.case.text(), limit)?;
            let is_slow = execution.time > SLOW_FAILURE / 5;
            if self.layout.read(trial.case.clone(), execution).fails_like(trial) {
                return Ok(true);
            } else if is_slow {
                break;
            }
        }
        Ok(false)
    }

    /// Runs as many of `cases` as can be started within `budget`, each with a short limit.
    pub fn try_all(
        &mut self,
        cases: impl IntoIterator<Item = Case>,
        budget: Duration,
    ) -> io::Result<Vec<Trial>> {
        let (subject, mut cases, mut trials) = (self.subject, cases.into_iter(), Vec::new());
        let deadline = subject.elapsed() + budget;
        let next = |pace: &mut Pace| {
            let case = cases.next().filter(|_| subject.elapsed() <= deadline)?;
            let limit = pace.short_limit(&case);
            Some(((), case, limit))
        };
        self.try_each(next, |(), trial| {
            trials.extend(Some(trial).filter(|trial| !trial.is_ambiguous()));
            Continue::<()>(())
        })?;
        Ok(trials)
    }
}

fn remember(trial: &Trial, history: &mut Vec<Trial>, ambiguous: &mut Option<Trial>) {
    if !trial.is_ambiguous() {
        history.push(trial.without_output());
    } else if trial.execution.has_finished() {
        ambiguous.get_or_insert_with(|| trial.clone());
    }
}
