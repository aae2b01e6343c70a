//! Ending the processes that have left a program's group.
//!
//! Linux can hand every orphan below this process to us rather than to `init`. Then whatever a
//! program leaves running is one of our children, however it has hidden.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use rustix::io::retry_on_intr;
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

#[derive(Debug)]
pub(super) struct Strays {
    /// The children that we had before, such as the shell's for `> >(tee log)`.
    spared: Vec<Pid>,
    runs: Mutex<usize>,
}

/// Keeps the strays alive during a run, which may need them. Dropping the last guard ends them.
pub(super) struct RunGuard<'a>(&'a Strays);

impl Strays {
    /// Fails on a kernel that cannot list our children.
    pub fn adopt() -> io::Result<Self> {
        let spared = children()?;
        set_child_subreaper(Some(getpid()))?;
        Ok(Self { spared, runs: Mutex::new(0) })
    }

    pub fn guard(&self) -> RunGuard<'_> {
        *self.runs() += 1;
        RunGuard(self)
    }

    fn runs(&self) -> MutexGuard<'_, usize> {
        self.runs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Each that dies hands its own children to us, so this goes on until there are none.
    fn end_all(&self) {
        loop {
            let mut strays = children().unwrap_or_default();
            strays.retain(|pid| {
                !self.spared.contains(pid) && kill_process(*pid, Signal::KILL).is_ok()
            });
            if strays.is_empty() {
                return;
            }
            for pid in strays {
                let _ = retry_on_intr(|| waitpid(Some(pid), WaitOptions::empty()));
            }
        }
    }
}

impl Drop for RunGuard<'_> {
    fn drop(&mut self) {
        let mut runs = self.0.runs();
        *runs -= 1;
        if *runs == 0 {
            self.0.end_all();
        }
    }
}

/// The children of the main thread, which is the one that adopts.
fn children() -> io::Result<Vec<Pid>> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()))?;
    Ok(list.split_whitespace().filter_map(|number| Pid::from_raw(number.parse().ok()?)).collect())
}
