//! A subject that is a program of its own.

use std::collections::{BTreeSet, VecDeque};
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::available_parallelism;
use std::time::Duration;
use std::{fs, io};

use super::language::BUILD_LIMIT;
use super::launch::{PLACEHOLDER, Rebuild};
use super::project::{Project, Scope};
use super::view::View;
use super::{Delivery, Launch, Supervisor, environment, paths, pool};
use crate::{Ending, Execution, Subject};

/// Each job has a view to fill and a few open files: the most by default, and the most of all.
const MOST_JOBS: [usize; 2] = [16, 64];
/// Where the input is in a view, for standard input and for an argument.
pub(super) const STDIN_FILE: &str = "/.gridwalk/stdin";
pub(super) const ARGUMENT_FILE: &str = "/.gridwalk/input.txt";

/// A program that is run once for each input, in a private copy of the files around it.
///
/// Call [`discover`](Self::discover) first, unless it reads standard input or an argument `{}`.
#[derive(Debug)]
pub struct Program<'a> {
    pub(super) launch: Launch,
    pub(super) supervisor: &'a Supervisor,
    pub(super) scope: Scope,
    pub(super) project: Arc<Project>,
    pub(super) delivery: Delivery,
    /// Runs that discovery has made, and that need not be made again when their turn comes.
    pub(super) replay: Mutex<VecDeque<(String, Execution)>>,
    /// A limit that discovery lowers once the program has hung.
    pub(super) longest_run: Duration,
    /// Whether a run has turned assertions off since the delivery was chosen.
    pub(super) has_failed_own_answer: AtomicBool,
    /// The views that no run is using.
    views: Mutex<Vec<View>>,
    jobs: usize,
    start: Duration,
}

impl<'a> Program<'a> {
    /// Reads the files around a program. It will have `jobs` runs going at once, or one for each core.
    pub fn new(launch: Launch, jobs: Option<NonZeroUsize>, supervisor: &'a Supervisor) -> Self {
        let cores = available_parallelism().map_or(1, NonZeroUsize::get).min(MOST_JOBS[0]);
        let jobs = jobs.map_or(cores, NonZeroUsize::get).min(MOST_JOBS[1]);
        // A build needs its whole workspace, and writes to one place.
        let (is_wide, jobs) = if launch.rebuild.is_some() { (true, 1) } else { (false, jobs) };
        let (working_folder, named) = (launch.working_folder.clone(), launch.named_paths());
        let settings = launch.users_words().chain(environment::places_of_data()).collect();
        let scope = Scope { working_folder, named, missing: Vec::new(), settings, is_wide };
        Self {
            project: Arc::new(Project::read(&scope)),
            scope,
            delivery: Delivery { is_argument: launch.has_placeholder(), ..Delivery::default() },
            launch,
            supervisor,
            replay: Mutex::default(),
            longest_run: Duration::MAX,
            has_failed_own_answer: AtomicBool::new(false),
            views: Mutex::default(),
            jobs,
            start: supervisor.clock.now(),
        }
    }

    /// How it is given its input, with paths from its working folder where they are near.
    pub fn delivery(&self) -> Delivery {
        let files =
            self.delivery.files.iter().map(|it| paths::relative(it, &self.launch.working_folder));
        Delivery {
            files: files.collect(),
            skips_assertions: self.skips_assertions(),
            ..self.delivery.clone()
        }
    }

    fn skips_assertions(&self) -> bool {
        self.delivery.skips_assertions || self.has_failed_own_answer.load(Relaxed)
    }

    /// Reads the project again after a change of scope.
    pub(super) fn reread(&mut self) {
        self.project = Arc::new(Project::read(&self.scope));
        locked(&self.views).clear();
    }

    /// Runs once in a fresh view, and also gives the files that were read if that can be told.
    pub(super) fn trace(
        &self,
        input: &str,
        limit: Duration,
    ) -> io::Result<(Execution, Option<BTreeSet<PathBuf>>)> {
        locked(&self.views).clear();
        self.run_and(input, limit, &AtomicBool::new(false), View::files_read)
    }

    fn run_unless(
        &self,
        input: &str,
        limit: Duration,
        cancel: &AtomicBool,
    ) -> io::Result<Execution> {
        let had_assertions = !self.skips_assertions();
        let (execution, ()) = self.run_and(input, limit, cancel, |_| ())?;
        if had_assertions && asserts_own_answer(&execution) {
            self.has_failed_own_answer.store(true, Relaxed);
            return self.run_unless(input, limit, cancel);
        }
        Ok(execution)
    }

    /// Runs in a free view, and lets `inspect` see that before it is restored.
    fn run_and<T>(
        &self,
        input: &str,
        limit: Duration,
        cancel: &AtomicBool,
        inspect: impl FnOnce(&View) -> T,
    ) -> io::Result<(Execution, T)> {
        let free = locked(&self.views).pop();
        let mut view = free.map_or_else(|| View::new(Arc::clone(&self.project)), Ok)?;
        let execution = self.run_in(&mut view, input, limit.min(self.longest_run), cancel);
        let (inspection, written) = (inspect(&view), view.restore()?);

        // A view's path is random, and would make two reports of one failure differ.
        let tidy = |text: &str| view.hide_in(text).replace(ARGUMENT_FILE, PLACEHOLDER);
        let name = |path: &Path| {
            tidy(&paths::relative(path, &self.launch.working_folder).to_string_lossy())
        };
        let execution = execution.map(|execution| Execution {
            stdout: tidy(&execution.stdout),
            stderr: tidy(&execution.stderr),
            files: written.into_iter().map(|(path, text)| (name(&path), text)).collect(),
            ..execution
        });
        locked(&self.views).push(view);
        Ok((execution?, inspection))
    }

    fn run_in(
        &self,
        view: &mut View,
        input: &str,
        limit: Duration,
        cancel: &AtomicBool,
    ) -> io::Result<Execution> {
        let Delivery { files, is_argument, form, samples, .. } = &self.delivery;
        let (input, own_file) =
            (form.apply(input), if *is_argument { ARGUMENT_FILE } else { STDIN_FILE });
        for path in files.iter().map(PathBuf::as_path).chain([own_file.as_ref()]) {
            view.give(path, &input)?;
        }
        for (path, sample) in samples {
            view.give(path, &form.apply(sample))?;
        }
        if let Some(failed_build) = self.rebuild(view, cancel)? {
            return Ok(failed_build);
        }
        let mut words = self.launch.words.clone();
        words.extend((*is_argument && !self.launch.has_placeholder()).then(|| PLACEHOLDER.into()));
        let mut command = self.command(view, &words)?;
        if !is_argument {
            // Unlike a pipe, a file cannot hold us up when it is never read.
            command.stdin(fs::File::open(view.path(own_file.as_ref()))?);
        }
        self.supervisor.run(&mut command, limit, cancel)
    }

    /// Does any build that has to be in the view, and gives its execution if it failed.
    fn rebuild(&self, view: &mut View, cancel: &AtomicBool) -> io::Result<Option<Execution>> {
        let language = match &self.launch.rebuild {
            Some(Rebuild::Cargo(arguments)) => {
                let mut command = self.command(view, &["cargo".into()])?;
                // If this fails, the command itself will fail too and say why.
                return self
                    .supervisor
                    .run(command.args(arguments), BUILD_LIMIT, cancel)
                    .map(|_| None);
            }
            Some(Rebuild::Once(language)) if !view.is_built => language,
            Some(Rebuild::EachRun(language)) => language,
            _ => return Ok(None),
        };
        let Some(source) = &self.launch.source else { return Ok(None) };
        let build = language.build(&view.path(source), self.launch.out.path(), self.supervisor)?;
        view.is_built = build.has_finished();
        Ok((!view.is_built).then_some(build))
    }

    fn command(&self, view: &View, words: &[OsString]) -> io::Result<Command> {
        let relocate = |word| view.relocate_word(word);
        let (name, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let folder = view.path(&self.scope.working_folder);
        let has_folder = name.as_encoded_bytes().contains(&b'/');
        let mut command =
            Command::new(if has_folder { folder.join(relocate(name)) } else { name.into() });
        if Path::new(name).ends_with("java") {
            command.args(environment::java_home_option(view));
        }
        for argument in arguments {
            let is_input = argument == PLACEHOLDER;
            command.arg(if is_input {
                view.path(ARGUMENT_FILE.as_ref()).into()
            } else {
                relocate(argument)
            });
        }
        environment::set(&mut command, view, &self.project)?;
        command.envs(self.skips_assertions().then_some(("PYTHONOPTIMIZE", "1")));
        if matches!(self.launch.rebuild, Some(Rebuild::Cargo(_))) {
            command.env("CARGO_TARGET_DIR", self.launch.out.path());
        }
        command.env("PWD", &folder).current_dir(folder).stdin(Stdio::null());
        Ok(command)
    }
}

impl Subject for Program<'_> {
    fn run(&self, input: &str, limit: Duration) -> io::Result<Execution> {
        let replayed = locked(&self.replay).pop_front_if(|(known, _)| known == input);
        replayed
            .map_or_else(|| self.run_unless(input, limit, &AtomicBool::new(false)), |run| Ok(run.1))
    }

    fn run_each(
        &self,
        inputs: &mut dyn Iterator<Item = (String, Duration)>,
        accept: &mut dyn FnMut(Execution) -> ControlFlow<()>,
    ) -> io::Result<()> {
        // A program cannot be started while another thread's new child has its copy open for writing.
        while locked(&self.views).len() < self.jobs {
            let view = View::new(Arc::clone(&self.project))?;
            locked(&self.views).push(view);
        }
        let work = |(input, limit): (String, _), cancel: &_| self.run_unless(&input, limit, cancel);
        pool::in_order(self.jobs, inputs, work, accept)
    }

    fn elapsed(&self) -> Duration {
        self.supervisor.clock.now().saturating_sub(self.start)
    }
}

pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The statement of the Python assertion that ended a run, or an empty one if it is not shown.
pub(super) fn failed_assertion(execution: &Execution) -> Option<&str> {
    let mut lines = execution.stderr.lines().rev().map(str::trim);
    lines
        .find(|line| line.starts_with("AssertionError"))
        .filter(|_| matches!(execution.ending, Ending::Crashed(_)))?;
    Some(lines.find(|line| line.starts_with("assert")).unwrap_or_default())
}

/// Whether a run ended at a line like `assert answer == 1023`, which no other input can pass.
fn asserts_own_answer(execution: &Execution) -> bool {
    failed_assertion(execution).is_some_and(|statement| {
        let mut numbers = statement.split(|char: char| !char.is_ascii_digit());
        statement.contains("==") && !statement.contains("len(") && numbers.any(|it| it.len() >= 3)
    })
}
