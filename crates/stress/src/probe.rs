//! The first few runs, which show whether a subject's answers follow its input, and where they are.

use std::io;
use std::time::Duration;

use crate::layout::{Evidence, Layout, print_the_same_values};
use crate::schedule::Schedule;
use crate::{Case, Ending, Execution, Stress, Subject};

/// So many probes are enough for a program that gets them all right.
pub(crate) const FEWEST: usize = 3;
/// The default limit for a probe. It allows for a slow start, such as a compiler's.
pub(crate) const LIMIT: Duration = Duration::from_secs(12);
/// The default limit for a probe of the largest size, which a script on a busy machine may need.
const LIMIT_FOR_LARGEST: Duration = Duration::from_secs(30);
/// After this long, a slow program is spared the remaining probes if it has shown any answer.
const BUDGET: Duration = Duration::from_secs(12);

/// The probes that have been run, and what they showed.
#[derive(Debug)]
pub(crate) struct Probes {
    pub runs: Vec<(Case, Execution)>,
    pub layout: Option<Layout>,
}

impl Probes {
    /// Runs `cases` one by one, until the layout is certain or there is none to be found.
    pub fn run(stress: Stress<'_>, subject: &dyn Subject, cases: &[Case]) -> io::Result<Self> {
        let mut probes = Self { runs: Vec::new(), layout: None };
        let start = subject.elapsed();
        for (index, case) in cases.iter().enumerate() {
            // After a timeout only the last probe, the smallest, is worth waiting for.
            if probes.has_timed_out() && index + 1 < cases.len() {
                continue;
            }
            probes.add(stress, subject, case.clone())?;
            if probes.finished() >= FEWEST {
                let evidence = Evidence::new(&probes.runs);
                let is_late = subject.elapsed().saturating_sub(start) > BUDGET;
                if evidence.is_conclusive()
                    || print_the_same_values(&probes.runs)
                    || (is_late && evidence.layout(stress.part).is_some())
                {
                    break;
                }
            }
        }
        probes.learn(stress, subject)?;
        Ok(probes)
    }

    /// Tries the largest size, for a program that has that size written into it.
    pub fn run_largest(&mut self, stress: Stress<'_>, subject: &dyn Subject) -> io::Result<()> {
        let mut large = Self { runs: Vec::new(), layout: None };
        for case in Schedule::new(stress, stress.seed).largest().take(2) {
            let execution =
                subject.run(case.text(), stress.timeout.unwrap_or(LIMIT_FOR_LARGEST))?;
            large.runs.push((case, execution));
            if large.finished() < large.runs.len() {
                return Ok(());
            }
        }
        self.layout = Evidence::new(&large.runs).layout(stress.part);
        if self.layout.is_some() {
            self.runs.extend(large.runs);
        }
        Ok(())
    }

    fn add(&mut self, stress: Stress<'_>, subject: &dyn Subject, case: Case) -> io::Result<()> {
        let finished = self.runs.iter().filter(|run| run.1.has_finished());
        let usual = finished.map(|run| Duration::from_secs(4 * run.1.time.as_secs())).max();
        let limit =
            if self.has_timed_out() { LIMIT / 3 } else { LIMIT }.max(usual.unwrap_or_default());
        let execution = subject.run(case.text(), stress.timeout.unwrap_or(limit))?;
        self.runs.push((case, execution));
        Ok(())
    }

    fn learn(&mut self, stress: Stress<'_>, subject: &dyn Subject) -> io::Result<()> {
        // Running some probes again tells a wrong answer from a number that varies by itself.
        if self.finished() >= FEWEST && !self.is_settled() {
            let finished = self.runs.iter().filter(|run| run.1.has_finished());
            for case in finished.map(|run| run.0.clone()).take(2).collect::<Vec<_>>() {
                self.add(stress, subject, case)?;
            }
        }
        self.layout = Evidence::new(&self.runs).layout(stress.part);
        Ok(())
    }

    fn is_settled(&self) -> bool {
        Evidence::new(&self.runs).is_conclusive() || print_the_same_values(&self.runs)
    }

    /// How many probes ran to their end.
    pub fn finished(&self) -> usize {
        self.runs.iter().filter(|run| run.1.has_finished()).count()
    }

    /// Whether a probe had to be stopped.
    pub fn has_timed_out(&self) -> bool {
        self.runs
            .iter()
            .any(|run| matches!(run.1.ending, Ending::TimedOut(_) | Ending::TooMuchOutput))
    }

    /// The percentage of the answers that were right, among the parts that the subject gives.
    pub fn percent_right(&self) -> usize {
        let Some(layout) = &self.layout else { return 0 };
        let trials = self.runs.iter().map(|(case, it)| layout.read(case.clone(), it.clone()));
        let right: usize = trials
            .filter(|trial| trial.execution.has_finished())
            .map(|trial| trial.readings.iter().filter(|it| it.is_right()).count())
            .sum();
        100 * right / (self.runs.len() * layout.parts().len())
    }
}
