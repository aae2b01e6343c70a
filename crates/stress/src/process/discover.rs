//! Finding out by experiment how a program takes its input.
//!
//! First the program is traced: it runs once with its own files, and their access times show which
//! it opened. A failure widens the view, or has the missing files that it names supplied. Then each
//! likely [`Delivery`] is tried on the probes, until the answers follow the input.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::candidates::{Candidate, candidates, has_sample_name};
use super::program::{ARGUMENT_FILE, STDIN_FILE, failed_assertion, locked};
use super::project::is_installed;
use super::{Delivery, LineEnds, Program, paths};
use crate::probe::{self, Probes};
use crate::{Case, Ending, Execution, Stress, Subject};

/// How many times a program is traced, as one missing file after another comes to light.
const MOST_TRACES: usize = 8;
/// How many files are tried one by one.
const MOST_FILES: usize = 5;
/// No new delivery is tried after this long.
const TIME_LIMIT: Duration = Duration::from_secs(45);
/// Once the program has hung, no further experiment is given longer than this.
const LIMIT_AFTER_HANG: Duration = Duration::from_secs(2);
/// A second kind of line end must get this many percent more of the answers right to be preferred.
const CLEARLY_BETTER: usize = 20;

/// What one run showed.
struct Trace {
    execution: Execution,
    /// The files that it read, if the file system can tell.
    read: Option<BTreeSet<PathBuf>>,
    candidates: Vec<Candidate>,
}

impl Trace {
    fn has_read(&self, path: impl AsRef<Path>) -> bool {
        self.read.as_ref().is_some_and(|read| read.contains(path.as_ref()))
    }

    fn has_read_given_input(&self) -> bool {
        self.has_read(STDIN_FILE) || self.has_read(ARGUMENT_FILE)
    }

    fn files_read(&self) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().filter(|candidate| self.has_read(&candidate.path))
    }

    fn has_hung(&self) -> bool {
        matches!(self.execution.ending, Ending::TimedOut(_) | Ending::TooMuchOutput)
    }

    fn has_found_input(&self) -> bool {
        self.has_read_given_input() || self.files_read().any(|file| !file.is_sample)
    }
}

/// A delivery, and what the probes made of it.
struct Experiment {
    delivery: Delivery,
    probes: Probes,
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
                self.best_variant(stress, &cases, delivery)?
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

    fn deliver(&mut self, delivery: Delivery) {
        self.delivery = delivery;
        *self.has_failed_own_answer.get_mut() = false;
    }

    /// Traces the program, and mends the view for as long as that may help.
    fn trace_until_it_works(
        &mut self,
        stress: Stress<'_>,
        case: &Case,
        input_file: Option<&Path>,
    ) -> io::Result<Trace> {
        let (mut has_guessed, mut traces) = (false, 0);
        loop {
            let trace = self.trace_once(stress, case, input_file)?;
            traces += 1;
            let output = format!("{}\n{}", trace.execution.stderr, trace.execution.stdout);
            let works = trace.execution.has_finished() && trace.has_found_input();
            if works || trace.has_hung() || traces == MOST_TRACES {
                return Ok(trace);
            }
            let source_folder =
                self.launch.source.as_deref().and_then(Path::parent).map(PathBuf::from);
            if !self.scope.is_wide {
                self.scope.is_wide = true;
                self.reread();
            } else if let Some(folder) = source_folder
                .filter(|it| *it != self.scope.working_folder && self.has_files_beside(it, &trace))
            {
                // A source file that was named from afar is usually run from its own folder.
                self.scope.working_folder = folder;
                self.scope.named.push(self.launch.working_folder.clone());
                self.reread();
            } else if !self.add_paths(self.places_of(paths::missing_in(&output))) {
                let guesses = if has_guessed { Vec::new() } else { self.guesses(&trace) };
                has_guessed = true;
                if trace.has_read_given_input() || !self.add_paths(self.places_of(guesses)) {
                    return Ok(trace);
                }
            }
        }
    }

    fn has_files_beside(&self, folder: &Path, trace: &Trace) -> bool {
        let nearby = folder.parent().unwrap_or(folder);
        !trace.has_read_given_input()
            && self.scope.missing.is_empty()
            && trace.candidates.iter().any(|it| it.is_valid && it.path.starts_with(nearby))
    }

    fn trace_once(
        &mut self,
        stress: Stress<'_>,
        case: &Case,
        input_file: Option<&Path>,
    ) -> io::Result<Trace> {
        let candidates = candidates(stress, &self.project, &self.scope);
        let (samples, mut files): (Vec<_>, Vec<_>) = self
            .scope
            .missing
            .iter()
            .cloned()
            .partition(|it| has_sample_name(it) && Some(&**it) != input_file);
        // Large inputs are replaced so that the run is quick. Small ones may be samples.
        files.extend(candidates.iter().filter(|it| it.is_large).map(|it| it.path.clone()));
        let sample = stress.generator.catalogue().sample;
        self.delivery.samples = samples.into_iter().map(|path| (path, sample)).collect();
        self.deliver(self.delivery_to(files));
        let (execution, read) = self.trace(case.text(), stress.timeout.unwrap_or(probe::LIMIT))?;
        Ok(Trace { execution, read, candidates })
    }

    /// Names that the program may be trying to open without saying so.
    fn guesses(&self, trace: &Trace) -> Vec<String> {
        let is_source = |path: &Path| {
            paths::is_code(path)
                && (trace.has_read(path) || self.scope.named.iter().any(|it| it == path))
        };
        let sources = self.project.files().filter(|(path, _)| is_source(path));
        let texts: Vec<_> = sources.map(|(_, file)| String::from_utf8_lossy(&file.bytes)).collect();
        let names = texts.iter().flat_map(|text| paths::inputs_in(text)).take(20);
        names.chain(["input.txt"]).map(String::from).collect()
    }

    /// Where each name may be, given that a program can change to its own folder or the one above.
    fn places_of(&self, names: Vec<String>) -> Vec<PathBuf> {
        let scripts = self.scope.named.iter().filter(|path| paths::is_code(path));
        let folders = scripts.flat_map(|script| script.ancestors().skip(1).take(2));
        let folders: Vec<_> = [&*self.scope.working_folder].into_iter().chain(folders).collect();
        names.into_iter().flat_map(|name| folders.iter().map(move |it| it.join(&name))).collect()
    }

    /// Brings paths into the view, as copies or as missing inputs. It is false if none is new.
    fn add_paths(&mut self, wanted: impl IntoIterator<Item = PathBuf>) -> bool {
        let known = self.scope.named.len() + self.scope.missing.len();
        for path in wanted {
            let resolved = paths::resolve(&path);
            let Self { scope, project, .. } = self;
            let is_nested =
                |other: &PathBuf| other.starts_with(&resolved) || resolved.starts_with(other);
            if is_installed(&resolved)
                || project.file(&resolved).is_some()
                || scope.named.contains(&path)
            {
                continue;
            }
            if resolved.is_file() {
                scope.named.push(path);
            } else if !resolved.exists()
                && !paths::is_code(&resolved)
                && !resolved.ancestors().any(Path::is_file)
                && !scope.missing.iter().any(is_nested)
            {
                scope.missing.push(resolved);
            }
        }
        let is_new = self.scope.named.len() + self.scope.missing.len() > known;
        if is_new {
            self.reread();
        }
        is_new
    }

    /// The delivery to `files`, with line ends like those that the first has now.
    fn delivery_to(&self, files: Vec<PathBuf>) -> Delivery {
        let owners = files.first().and_then(|path| self.project.file(path));
        let line_ends = owners.map(|file| LineEnds::of(&file.bytes)).unwrap_or_default();
        let mut samples = self.delivery.samples.clone();
        samples.retain(|sample| !files.contains(&sample.0));
        Delivery {
            files,
            is_argument: self.launch.has_placeholder(),
            line_ends,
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

        let prefers_file = !read.is_empty() && (!trace.has_read_given_input() || read[0].is_large);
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
        delivery: Delivery,
    ) -> io::Result<Experiment> {
        let mut best = self.experiment_past_assertions(stress, cases, delivery.clone())?;
        if best.probes.percent_right() <= 100 - CLEARLY_BETTER {
            let lacks_last = !delivery.line_ends.lacks_last;
            let other =
                Delivery { line_ends: LineEnds { lacks_last, ..delivery.line_ends }, ..delivery };
            let other = self.experiment_past_assertions(stress, cases, other)?;
            if other.probes.percent_right() >= best.probes.percent_right() + CLEARLY_BETTER
                || (other.probes.layout.is_some() && best.probes.layout.is_none())
            {
                best = other;
            }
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
