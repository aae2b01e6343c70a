//! Running several cases at once, with the results of running them one by one.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, Scope, available_parallelism};
use std::time::Instant;
use std::{io, panic};

use crate::{Case, Fault, Solution, Trial};

/// Each run holds a few open files, of which a process may have only so many.
const MOST_JOBS: usize = 64;
/// After this many cases for each job, all runs are left to end. Only then can a
/// [`Program`](crate::Program) tell its stray processes from those that are still in use.
const ROUND: usize = 16;

/// Runs a solution on a thread for each case, which costs far less than the process it waits for.
#[derive(Clone, Copy)]
pub(crate) struct Pool<'a> {
    solution: &'a dyn Solution,
    jobs: usize,
    /// With more jobs than cores a timeout may be our doing, so the case gets another run alone.
    doubts_timeouts: bool,
    deadline: Option<Instant>,
}

/// What the runs of one round share.
#[derive(Default)]
struct Round {
    is_over: AtomicBool,
    /// Each run holds this, and one that must be alone holds it for writing.
    cores: RwLock<()>,
}

impl<'a> Pool<'a> {
    pub fn new(solution: &'a dyn Solution, jobs: Option<NonZeroUsize>) -> Self {
        let cores = available_parallelism().map_or(1, NonZeroUsize::get);
        let jobs = jobs.map_or(cores, NonZeroUsize::get).min(MOST_JOBS);
        Self { solution, jobs, doubts_timeouts: jobs > cores, deadline: None }
    }

    /// The same pool in a hurry: it runs nothing twice, and abandons all work at `deadline`.
    pub fn until(self, deadline: Instant) -> Self {
        Self { doubts_timeouts: false, deadline: Some(deadline), ..self }
    }

    /// Gives `judge` each case's label and trial in order, until it breaks with a result.
    ///
    /// Later cases that had been started are abandoned. Nothing is running when this returns.
    pub fn try_each<L, B>(
        &self,
        cases: impl IntoIterator<Item = (L, Case)>,
        mut judge: impl FnMut(L, Trial) -> ControlFlow<B>,
    ) -> io::Result<Option<B>> {
        let mut cases = cases.into_iter().peekable();
        while !self.is_late() && cases.peek().is_some() {
            let (round, cases) = (Round::default(), cases.by_ref().take(ROUND * self.jobs));
            let result = thread::scope(|scope| {
                let result = self.play(scope, &round, cases, &mut judge);
                round.is_over.store(true, Relaxed);
                result
            })?;
            if result.is_some() {
                return Ok(result);
            }
        }
        Ok(None)
    }

    fn play<'scope, L, B>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        round: &'scope Round,
        mut cases: impl Iterator<Item = (L, Case)>,
        mut judge: impl FnMut(L, Trial) -> ControlFlow<B>,
    ) -> io::Result<Option<B>> {
        let mut window = VecDeque::new();
        loop {
            for (label, case) in cases.by_ref().take(self.jobs - window.len()) {
                let work = move || {
                    let _shared = round.cores.read();
                    self.try_one(case, round)
                };
                window.push_back((label, thread::Builder::new().spawn_scoped(scope, work)?));
            }
            let Some((label, running)) = window.pop_front() else { return Ok(None) };
            let trial = match running.join().unwrap_or_else(|cause| panic::resume_unwind(cause))? {
                Some(trial) if self.doubts_timeouts && trial.fault() == Some(Fault::Timeout) => {
                    let _alone = round.cores.write();
                    self.try_one(trial.case, round)?
                }
                trial => trial,
            };
            let Some(trial) = trial else { return Ok(None) };
            if let ControlFlow::Break(result) = judge(label, trial) {
                return Ok(Some(result));
            }
        }
    }

    fn try_one(&self, case: Case, round: &Round) -> io::Result<Option<Trial>> {
        let is_moot = || round.is_over.load(Relaxed) || self.is_late();
        let run = self.solution.run(case.text(), &is_moot)?;
        Ok(run.map(|run| Trial { case, run }))
    }

    fn is_late(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
