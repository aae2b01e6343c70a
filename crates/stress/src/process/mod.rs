//! The driver for subjects that are processes: everything that knows files, threads or the clock.

mod binary;
mod candidates;
#[cfg(unix)]
mod child;
mod clock;
mod delivery;
mod discover;
mod environment;
mod kinds;
mod language;
mod launch;
mod paths;
mod pool;
mod program;
mod project;
mod reader;
#[cfg(target_os = "linux")]
mod strays;
mod supervisor;
mod trace;
mod view;

#[cfg(unix)]
use std::os::unix::fs::symlink;

pub use delivery::{Delivery, FileForm};
pub use launch::{Launch, SourceError};
pub use program::Program;
pub use supervisor::Supervisor;
#[cfg(not(unix))]
use {child::symlink, unsupported as child};

#[cfg(not(unix))]
mod unsupported {
    use std::io;
    use std::path::Path;
    use std::process::Command;
    use std::time::Duration;

    use super::clock::Clock;
    use crate::Execution;

    pub fn run(
        _: &mut Command,
        _: Duration,
        _: &Clock,
        _: &dyn Fn() -> bool,
    ) -> io::Result<Option<Execution>> {
        Err(needs_unix())
    }

    pub fn symlink(_: impl AsRef<Path>, _: impl AsRef<Path>) -> io::Result<()> {
        Err(needs_unix())
    }

    fn needs_unix() -> io::Error {
        io::Error::new(io::ErrorKind::Unsupported, "running programs needs Unix, such as WSL")
    }
}
