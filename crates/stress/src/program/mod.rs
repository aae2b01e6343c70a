//! A solution that is a program of its own.

#[cfg(unix)]
mod child;
#[cfg(target_os = "linux")]
mod strays;

use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::{Run, Solution};

/// The argument that stands for the input's file.
const PLACEHOLDER: &str = "{}";

/// A command to run for each input, directly and with no shell. Running one needs Unix.
///
/// It gets the input on standard input, or as a temporary file where an argument is `{}`. It is
/// stopped at its time limit or after 1 MiB of output, and only the last 4 KiB of its standard
/// error are kept. When it ends, so does everything in its process group.
#[derive(Debug)]
pub struct Program {
    name: OsString,
    args: Vec<OsString>,
    timeout: Duration,
    interrupt: Arc<AtomicBool>,
    #[cfg(target_os = "linux")]
    strays: Option<strays::Strays>,
}

impl Program {
    /// The program `name`, which may take `timeout` for each input.
    pub fn new(
        name: impl Into<OsString>,
        args: impl IntoIterator<Item: Into<OsString>>,
        timeout: Duration,
    ) -> Self {
        Self {
            name: name.into(),
            args: args.into_iter().map(Into::into).collect(),
            timeout,
            interrupt: Arc::default(),
            #[cfg(target_os = "linux")]
            strays: None,
        }
    }

    /// A flag that, once set, ends every run with [`Interrupted`](io::ErrorKind::Interrupted).
    ///
    /// Ctrl-C does not reach the program's process group, so have it set this.
    pub fn interrupt(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.interrupt)
    }

    /// On Linux, also ends processes that leave the program's group, as daemons do.
    ///
    /// This process adopts them, and cannot tell them from other new children. So it must start
    /// none of its own for as long as the program is in use.
    pub fn end_strays(&mut self) {
        #[cfg(target_os = "linux")]
        {
            self.strays = strays::Strays::adopt().ok();
        }
    }

    fn run_on_stdin(&self, input: &str, is_moot: &dyn Fn() -> bool) -> io::Result<Option<Run>> {
        // Unlike a pipe, a file cannot hold us up when it is never read.
        let mut file = tempfile::tempfile().map_err(no_scratch)?;
        file.write_all(input.as_bytes()).and_then(|()| file.rewind()).map_err(no_scratch)?;
        self.supervise(Command::new(&self.name).args(&self.args).stdin(file), is_moot)
    }

    fn run_on_file(&self, input: &str, is_moot: &dyn Fn() -> bool) -> io::Result<Option<Run>> {
        // The folder also catches whatever the program writes beside its input.
        let folder = tempfile::tempdir().map_err(no_scratch)?;
        let path = folder.path().join("input.txt");
        std::fs::write(&path, input).map_err(no_scratch)?;
        let args =
            self.args.iter().map(|arg| if arg == PLACEHOLDER { path.as_os_str() } else { arg });
        let mut run =
            self.supervise(Command::new(&self.name).args(args).stdin(Stdio::null()), is_moot)?;
        // The path is random, and would make two reports of one failure differ.
        for text in run.iter_mut().flat_map(|run| [&mut run.stdout, &mut run.stderr]) {
            *text = text.replace(&*path.to_string_lossy(), PLACEHOLDER);
        }
        Ok(run)
    }

    #[cfg(unix)]
    fn supervise(
        &self,
        command: &mut Command,
        is_moot: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        #[cfg(target_os = "linux")]
        let _truce = self.strays.as_ref().map(strays::Strays::truce);
        child::run(command, self.timeout, is_moot)
    }

    #[cfg(not(unix))]
    fn supervise(&self, _: &mut Command, _: &dyn Fn() -> bool) -> io::Result<Option<Run>> {
        let reason = format!("stopping a program after {:?} needs Unix, such as WSL", self.timeout);
        Err(io::Error::new(io::ErrorKind::Unsupported, reason))
    }
}

impl Solution for Program {
    fn run(&self, input: &str, is_moot: &dyn Fn() -> bool) -> io::Result<Option<Run>> {
        let is_moot = || is_moot() || self.interrupt.load(Relaxed);
        let run = if self.args.iter().any(|arg| arg == PLACEHOLDER) {
            self.run_on_file(input, &is_moot)
        } else {
            self.run_on_stdin(input, &is_moot)
        };
        if self.interrupt.load(Relaxed) { Err(io::ErrorKind::Interrupted.into()) } else { run }
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is an argument of `map_err`")]
fn no_scratch(error: io::Error) -> io::Error {
    io::Error::other(format!("cannot write its input to a temporary file: {error}"))
}
