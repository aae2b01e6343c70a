//! Running a program once with its own files, to see which of them it opens.
//!
//! Access times show that. If the run fails, the view is widened, or is given the missing files
//! that the failure names, and the program is traced again.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use super::candidates::{Candidate, candidates, has_sample_name};
use super::kinds::is_installed;
use super::program::{ARGUMENT_FILE, STDIN_FILE};
use super::{Program, paths};
use crate::{Case, Ending, Execution, Stress, probe};

/// How many times a program is traced, as one missing file after another comes to light.
const MOST_TRACES: usize = 8;

/// What one run showed.
pub(super) struct Trace {
    pub execution: Execution,
    /// The files that it read, if the file system can tell.
    pub read: Option<BTreeSet<PathBuf>>,
    pub candidates: Vec<Candidate>,
}

impl Trace {
    pub fn has_read(&self, path: impl AsRef<Path>) -> bool {
        self.read.as_ref().is_some_and(|read| read.contains(path.as_ref()))
    }

    pub fn has_read_given_input(&self) -> bool {
        self.has_read(STDIN_FILE) || self.has_read(ARGUMENT_FILE)
    }

    pub fn files_read(&self) -> impl Iterator<Item = &Candidate> {
        let is_plausible = |it: &Candidate| it.is_likely || !self.execution.has_finished();
        self.candidates.iter().filter(move |it| is_plausible(it) && self.has_read(&it.path))
    }

    pub fn has_hung(&self) -> bool {
        matches!(self.execution.ending, Ending::TimedOut(_) | Ending::TooMuchOutput)
    }

    pub fn has_found_input(&self) -> bool {
        self.has_read_given_input()
            || self.files_read().any(|file| file.is_likely && !file.is_sample)
    }
}

impl Program<'_> {
    /// Traces the program, and mends the view for as long as that may help.
    pub(super) fn trace_until_it_works(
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
            let may_have_found_input = match trace.read {
                Some(_) => trace.has_found_input(),
                None => trace.candidates.iter().any(|it| it.is_valid && !it.is_sample),
            };
            let works = trace.execution.has_finished() && may_have_found_input;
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

    /// Whether the program has found no input yet, and there is one in or around `folder`.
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
    pub(super) fn add_paths(&mut self, wanted: impl IntoIterator<Item = PathBuf>) -> bool {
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
}
