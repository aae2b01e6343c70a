//! Starting child processes, and making sure that none outlives its run.

use std::io;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::clock::Clock;
use crate::Execution;

/// Runs the child processes of any number of [`Program`](crate::Program)s. It needs Unix.
///
/// Each child leads a process group, which is killed when the child ends or passes a limit. Waiting
/// for it does not work while `SIGCHLD` is ignored.
#[derive(Debug)]
pub struct Supervisor {
    interrupt: Arc<AtomicBool>,
    pub(super) clock: Clock,
    #[cfg(target_os = "linux")]
    strays: Option<super::strays::Strays>,
}

impl Default for Supervisor {
    fn default() -> Self {
        Self {
            interrupt: Arc::default(),
            clock: Clock::start(),
            #[cfg(target_os = "linux")]
            strays: None,
        }
    }
}

impl Supervisor {
    /// A flag that, once set, ends every run with [`Interrupted`](io::ErrorKind::Interrupted).
    ///
    /// Ctrl-C does not reach a child's process group, so have it set this.
    pub fn interrupt(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.interrupt)
    }

    /// On Linux, also ends processes that leave their group, as daemons do.
    ///
    /// This process adopts them, and cannot tell them from other new children. So it must start
    /// none of its own for as long as the supervisor is in use.
    pub fn end_strays(&mut self) {
        #[cfg(target_os = "linux")]
        {
            self.strays = super::strays::Strays::adopt().ok();
        }
    }

    /// Runs `command` for at most `limit`. Being cancelled is an error, as an interrupt is.
    pub(super) fn run(
        &self,
        command: &mut Command,
        limit: Duration,
        cancel: &AtomicBool,
    ) -> io::Result<Execution> {
        #[cfg(target_os = "linux")]
        let _guard = self.strays.as_ref().map(super::strays::Strays::guard);
        let is_cancelled = || cancel.load(Relaxed) || self.interrupt.load(Relaxed);
        let execution = super::child::run(command, limit, &self.clock, &is_cancelled)?;
        execution.filter(|_| !is_cancelled()).ok_or(io::ErrorKind::Interrupted.into())
    }
}
