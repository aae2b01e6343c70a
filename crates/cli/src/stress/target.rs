//! The programs that the user names, and testing one of them.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use gridwalk_stress::{
    Delivery, Launch, Outcome, Program, Report, SourceError, Stress, Supervisor,
};

use super::{GivenInputs, Meter, command_line};
use crate::terminal::{self, safe_path};

/// A program as the user named it.
pub enum Target {
    Command(Vec<OsString>),
    /// A source file, or an executable one.
    File(PathBuf),
}

/// What became of one program.
pub enum TestResult {
    Ran(Delivery, Box<Report>),
    /// It could not be built or started, for this reason and with this output from its compiler.
    NotStarted {
        reason: String,
        output: String,
    },
}

/// What the tests of all the programs share.
pub struct Tester<'a> {
    pub stress: Stress<'a>,
    pub inputs: Option<&'a GivenInputs>,
    pub input_file: Option<&'a Path>,
    pub jobs: Option<NonZeroUsize>,
    pub supervisor: &'a Supervisor,
}

impl Target {
    /// The programs among `paths`. A pattern such as `*` also matches other files, which are skipped.
    pub fn files(paths: &[PathBuf]) -> anyhow::Result<Vec<Self>> {
        let mut targets = Vec::new();
        for path in paths {
            ensure!(
                path.exists() || Launch::is_program(path),
                "cannot find {}: a command goes after `--`, as in `-- python3 mine.py`",
                path.display()
            );
            if paths.len() == 1 || Launch::is_program(path) {
                targets.push(Self::File(path.clone()));
            } else {
                terminal::eprintln(format_args!(
                    "Skipped {}: it is not a program.",
                    safe_path(path)
                ));
            }
        }
        ensure!(!targets.is_empty(), "none of these files is a program");
        Ok(targets)
    }

    /// What to call it in a report. The text is safe to print.
    pub fn name(&self) -> String {
        match self {
            Self::Command(words) => command_line(words),
            Self::File(path) => safe_path(path).into(),
        }
    }

    fn launch(&self, supervisor: &Supervisor) -> Result<Launch, SourceError> {
        match self {
            Self::Command(words) => Ok(Launch::command(words, Path::new("."))?),
            Self::File(path) => Launch::file(path, supervisor),
        }
    }

    fn cannot_run(&self, error: &SourceError) -> String {
        let (name, is_missing) = match (self, error) {
            (Self::Command(words), SourceError::Io(error)) if !words.is_empty() => {
                let kinds = [ErrorKind::NotFound, ErrorKind::PermissionDenied];
                (Path::new(&words[0]), kinds.contains(&error.kind()))
            }
            _ => return format!("cannot run `{}`: {error}", self.name()),
        };
        let hint = if is_missing && name.is_file() {
            " (start a program in this folder with `./`, and a script with its interpreter)"
        } else if is_missing && name.to_string_lossy().contains(' ') {
            " (there is no shell: give the program and each argument as separate words)"
        } else {
            ""
        };
        format!("cannot run `{}`{hint}: {error}", name.display())
    }
}

impl TestResult {
    pub fn outcome(&self) -> Option<&Outcome> {
        if let Self::Ran(_, report) = self { Some(&report.outcome) } else { None }
    }
}

impl Tester<'_> {
    /// Tests one program. Only an interrupt is an error.
    pub fn test(&self, target: &Target) -> io::Result<TestResult> {
        match self.try_test(target) {
            Ok(tested) => Ok(tested),
            Err(SourceError::Io(error)) if error.kind() == ErrorKind::Interrupted => Err(error),
            Err(error) => {
                let reason = target.cannot_run(&error);
                let output =
                    if let SourceError::Compile(output) = error { output } else { String::new() };
                Ok(TestResult::NotStarted { reason, output })
            }
        }
    }

    /// Whether the puzzle's judge would reject the output for having more than the answers.
    pub fn has_extra_words(&self, report: &Report) -> bool {
        self.stress.generator.catalogue().exact_output
            && report.example.as_ref().is_some_and(|trial| !trial.has_bare_output())
    }

    fn try_test(&self, target: &Target) -> Result<TestResult, SourceError> {
        let texts = self.inputs.map(GivenInputs::texts);
        let count = self.stress.count.unwrap_or(Stress::DEFAULT_CASES);
        let meter = Meter::new(texts.map_or(count, <[_]>::len));
        let mut program = Program::new(target.launch(self.supervisor)?, self.jobs, self.supervisor);
        program.discover(self.stress, texts, self.input_file)?;
        let watch = |event| meter.show(event);
        let report = match texts {
            Some(texts) => self.stress.run_on(&program, texts, watch)?,
            None => self.stress.run(&program, watch)?,
        };
        Ok(TestResult::Ran(program.delivery(), Box::new(report)))
    }
}
