//! Finding out by experiment how a program takes its input.
//!
//! A [trace](super::trace) shows which files it may be reading. Each likely [`Delivery`] is then
//! tried on the probes, until the answers follow the input.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::candidates::Candidate;
use super::program::{failed_assertion, locked};
use super::trace::Trace;
use super::{Delivery, FileForm, Program, paths};
use crate::probe::{self, Probes};
use crate::{Case, Stress, Subject};

/// How many files are tried one by one.
const MOST_FILES: usize = 5;
/// No new delivery is tried after this long.
const TIME_LIMIT: Duration = Duration::from_secs(45);
/// Once the program has hung, no further experiment is given longer than this.
const LIMIT_AFTER_HANG: Duration = Duration::from_secs(2);
/// A second kind of line end must get this many percent more of the answers right to be preferred.
const CLEARLY_BETTER: usize = 20;

/// A delivery, and what the probes made of it.
struct Experiment {
    delivery: Delivery,
    probes: Probes,
}

impl Experiment {
    /// This experiment, unless `other` went clearly better.
    fn or_better(self, other: Self) -> Self {
        let is_better = other.probes.percent_right()
            >= self.probes.percent_right() + CLEARLY_BETTER
            || (other.probes.layout.is_some() && self.probes.layout.is_none());
        if is_better { other } else { self }
    }
}

impl Program<'_> {
    /// Finds out how the program takes its input, unless `input_file` says which file it reads.
    ///
    /// Pass the `inputs` that [`Stress::run_on`] will get, if any, so that the same probes serve
    /// both. If no way works, the likeliest is kept, and the test then says what is wrong.
    ///
    /// # Errors
    ///
    /// If the program cannot be started, or the generator makes no case.
    pub fn discover(
        &mut self,
        stress: Stress<'_>,
        inputs: Option<&[String]>,
        input_file: Option<&Path>,
    ) -> io::Result<()> {
        let cases = stress.probes(inputs)?;
        let input_file = input_file.map(|path| self.launch.working_folder.join(path));
        if let Some(path) = &input_file {
            self.add_paths([path.clone()]);
        }
        let input_file = input_file.map(|path| paths::resolve(&path));
        let trace = self.trace_until_it_works(stress, &cases[0], input_file.as_deref())?;
        let deliveries = match input_file {
            Some(path) => vec![self.delivery_to(vec![path])],
            None => self.likely_deliveries(&trace),
        };
        if trace.has_hung() {
            self.longest_run = LIMIT_AFTER_HANG;
            // The first probe would only hang again, unless a file that is no input was the cause.
            if trace.files_read().all(|it| it.is_valid || self.delivery.files.contains(&it.path)) {
                locked(&self.replay).push_back((cases[0].text().into(), trace.execution.clone()));
            }
        }

        let (deadline, mut chosen) = (self.elapsed() + TIME_LIMIT, None);
        let reads_nothing = trace.read.is_some()
            && !trace.has_read_given_input()
            && trace.files_read().count() == 0;
        for delivery in deliveries {
            let experiment = if reads_nothing && !delivery.is_argument {
                self.experiment(stress, &cases, delivery)?
            } else {
                self.best_variant(stress, &cases, &delivery)?
            };
            // With the wrong file, a program that checks its sample would get through one probe.
            let works = experiment.probes.layout.is_some()
                && (chosen.is_none() || experiment.probes.finished() >= probe::FEWEST);
            let has_hung = experiment.probes.has_timed_out();
            if works || chosen.is_none() {
                chosen = Some(experiment);
            }
            if works || has_hung || self.elapsed() > deadline {
                break;
            }
        }
        if let Some(Experiment { delivery, probes }) = chosen {
            self.deliver(delivery);
            *locked(&self.replay) =
                probes.runs.into_iter().map(|(case, it)| (case.text().into(), it)).collect();
        }
        self.longest_run = Duration::MAX;
        Ok(())
    }

    pub(super) fn deliver(&mut self, delivery: Delivery) {
        self.delivery = delivery;
        *self.has_failed_own_answer.get_mut() = false;
    }

    /// The delivery to `files`, in the form that the first has now.
    pub(super) fn delivery_to(&self, files: Vec<PathBuf>) -> Delivery {
        let owners = files.first().and_then(|path| self.project.file(path));
        let form = owners.map(|file| FileForm::of(&file.bytes)).unwrap_or_default();
        let mut samples = self.delivery.samples.clone();
        samples.retain(|sample| !files.contains(&sample.0));
        Delivery {
            files,
            is_argument: self.launch.has_placeholder(),
            form,
            skips_assertions: false,
            samples,
        }
    }

    /// The deliveries to try, in order. There is at least one.
    fn likely_deliveries(&self, trace: &Trace) -> Vec<Delivery> {
        let read: Vec<_> = trace.files_read().collect();
        // Each part may have its own copy of the input.
        let contents = |it: &Candidate| self.project.file(&it.path).map(|file| &file.bytes);
        let is_copy =
            |it: &&&Candidate| !it.is_sample && (it.is_large || contents(it) == contents(read[0]));
        let mut sets: Vec<Vec<_>> =
            vec![read.iter().filter(is_copy).map(|it| it.path.clone()).collect()];
        // A run that ended early may not have come to its input.
        let is_complete = trace.read.is_some() && trace.execution.has_finished();
        let is_possible = |it: &&Candidate| it.is_valid || trace.read.is_none();
        let unread = trace.candidates.iter().filter(|it| !is_complete && is_possible(it));
        sets.extend(
            read.iter().copied().chain(unread).take(MOST_FILES).map(|it| vec![it.path.clone()]),
        );
        sets.retain(|set| !set.is_empty());

        let prefers_file = read.first().is_some_and(|it| it.is_likely)
            && (!trace.has_read_given_input() || read[0].is_large);
        if !prefers_file {
            sets.insert(0, Vec::new());
        } else if trace.has_read_given_input() {
            sets.push(Vec::new());
        }
        let mut deliveries = Vec::new();
        for delivery in sets.into_iter().map(|files| self.delivery_to(files)) {
            if !deliveries.contains(&delivery) {
                deliveries.push(delivery);
            }
        }
        // A source file comes without the arguments that its owner runs it with.
        if self.launch.source.is_some() && !trace.has_found_input() {
            deliveries.insert(1, Delivery { is_argument: true, ..self.delivery_to(Vec::new()) });
        }
        deliveries
    }

    /// Tries a delivery, and if the answers are not all right, small changes to it.
    fn best_variant(
        &mut self,
        stress: Stress<'_>,
        cases: &[Case],
        delivery: &Delivery,
    ) -> io::Result<Experiment> {
        let mut best = self.experiment_past_assertions(stress, cases, delivery.clone())?;
        let ending_in = |final_line_ends| Delivery {
            form: FileForm { final_line_ends, ..delivery.form },
            ..delivery.clone()
        };
        if best.probes.percent_right() <= 100 - CLEARLY_BETTER {
            let other = ending_in(usize::from(delivery.form.final_line_ends != 1));
            best = best.or_better(self.experiment_past_assertions(stress, cases, other)?);
        }
        // A program into which its owner pastes the input may read up to a blank line.
        if delivery.files.is_empty() && best.probes.finished() == 0 && !best.probes.has_timed_out()
        {
            best = best.or_better(self.experiment_past_assertions(stress, cases, ending_in(2))?);
        }
        Ok(best)
    }

    /// An assertion that nearly every input fails is about the owner's input, not about the puzzle.
    fn experiment_past_assertions(
        &mut self,
        stress: Stress<'_>,
        cases: &[Case],
        delivery: Delivery,
    ) -> io::Result<Experiment> {
        let experiment = self.experiment(stress, cases, delivery.clone())?;
        let runs = &experiment.probes.runs;
        if 3 * runs.iter().filter_map(|run| failed_assertion(&run.1)).count() < 2 * runs.len() {
            return Ok(experiment);
        }
        let other =
            self.experiment(stress, cases, Delivery { skips_assertions: true, ..delivery })?;
        Ok(if other.probes.layout.is_some() { other } else { experiment })
    }

    fn experiment(
        &mut self,
        stress: Stress<'_>,
        cases: &[Case],
        mut delivery: Delivery,
    ) -> io::Result<Experiment> {
        self.deliver(delivery.clone());
        let probes = Probes::run(stress, self, cases)?;
        delivery.skips_assertions |= *self.has_failed_own_answer.get_mut();
        if probes.has_timed_out() {
            self.longest_run = LIMIT_AFTER_HANG;
        }
        Ok(Experiment { delivery, probes })
    }
}
