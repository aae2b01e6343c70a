//! The inputs that `--inputs` names.

use std::fmt::Display;
use std::fs;
use std::path::Path;

use anyhow::ensure;
use gridwalk_runner::{InputError, Inputs, Solver, Source, Verdict};
use gridwalk_stress::{InputResult, Stress, Unfair};

use crate::records::spaced;
use crate::terminal::{self, safe};
use crate::{diagnostic, input};

/// The name and the clean text of each input that may be fair to test with.
pub struct GivenInputs {
    names: Vec<String>,
    texts: Vec<String>,
    /// How many were skipped before any program ran.
    skipped: usize,
}

/// How many of the given inputs had each result.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
}

impl GivenInputs {
    /// Reads the inputs under `path`. It names each that it skips or has to clean, and each whose
    /// answer file is wrong.
    pub fn read(path: &Path, stress: Stress<'_>, solver: &Solver) -> anyhow::Result<Self> {
        let found = input::find(&[path.into()], None)?;
        let mut given = Self { names: Vec::new(), texts: Vec::new(), skipped: 0 };
        for source in found.sources() {
            let name = diagnostic::name(source.path());
            match clean_text(source, stress, solver) {
                Ok(text) => {
                    if !source.is_stream()
                        && fs::read(source.path()).is_ok_and(|it| it != text.as_bytes())
                    {
                        note(
                            "Cleaned",
                            &name,
                            "its spacing or encoding is not what a judge would give",
                        );
                    }
                    given.names.push(name);
                    given.texts.push(text);
                }
                Err(error) if matches!(error.downcast_ref(), Some(InputError::NotAnInput)) => {}
                Err(reason) => {
                    note("Skipped", &name, reason);
                    given.skipped += 1;
                }
            }
        }
        ensure!(!given.texts.is_empty(), "every input was skipped");
        // A stream cannot be read again, and has no answer file.
        if !found.sources().iter().any(Source::is_stream) {
            note_wrong_answer_files(&found, solver);
        }
        Ok(given)
    }

    pub fn texts(&self) -> &[String] {
        &self.texts
    }

    /// What to call the input at `index`. The text is safe to print.
    pub fn name(&self, index: usize) -> &str {
        &self.names[index]
    }

    /// Names the inputs that had to be skipped for one program, because of the parts that it solves.
    pub fn note_skipped(&self, results: &[InputResult]) {
        for (name, result) in self.names.iter().zip(results) {
            if let InputResult::Skipped(reason) = result {
                note("Skipped", name, reason);
            }
        }
    }

    pub fn tally(&self, results: &[InputResult]) -> Tally {
        let passed = results.iter().filter(|it| matches!(it, InputResult::Passed)).count();
        let failed = results.iter().filter(|it| matches!(it, InputResult::Failed(_))).count();
        Tally { passed, failed, skipped: self.skipped + results.len() - passed - failed }
    }
}

/// Whether an input has the routes that a program needs is not known until that has been probed.
fn clean_text(source: &Source, stress: Stress<'_>, solver: &Solver) -> anyhow::Result<String> {
    let problem = solver.load(source)?;
    let text = problem.input.clean_text().map_or_else(|| fs::read_to_string(source.path()), Ok)?;
    match stress.admit(text.clone()) {
        Ok(_) | Err(Unfair::NoRoute) => Ok(text),
        Err(unfair) => Err(unfair.into()),
    }
}

fn note_wrong_answer_files(inputs: &Inputs, solver: &Solver) {
    for checked in solver.checker(inputs).check() {
        let name = diagnostic::name(checked.solved.path);
        if let (Verdict::Fail, Some(file), Ok(solution)) =
            (checked.verdict, &checked.answer_file, &checked.solved.result)
        {
            let (stated, right) = (checked.expected.join(" "), spaced(&solution.answers));
            let reason = format!("{} says {stated}, but the answer is {right}", file.display());
            note("Wrong answer file for", &name, reason);
        }
    }
}

fn note(what: &str, name: &str, reason: impl Display) {
    terminal::eprintln(format_args!("{what} {name}: {}.", safe(&reason.to_string())));
}
