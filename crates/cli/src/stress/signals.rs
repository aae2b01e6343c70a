//! Putting off Ctrl-C and its like until the user's program and its files are gone.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::{flag, low_level};

/// The signals that would end this process, held back.
pub struct Signals {
    /// The number of the last signal that came, or 0.
    caught: Arc<AtomicUsize>,
    is_released: Arc<AtomicBool>,
}

impl Signals {
    /// From now on such a signal only sets `interrupt`.
    pub fn hold(interrupt: &Arc<AtomicBool>) -> io::Result<Self> {
        let held = Self { caught: Arc::default(), is_released: Arc::default() };
        for signal in fatal_signals()? {
            flag::register_conditional_default(signal, Arc::clone(&held.is_released))?;
            flag::register_usize(signal, Arc::clone(&held.caught), signal.unsigned_abs() as usize)?;
            flag::register(signal, Arc::clone(interrupt))?;
        }
        Ok(held)
    }

    /// Lets them end the process again, at once if one has come.
    pub fn release(self) -> io::Result<()> {
        self.is_released.store(true, SeqCst);
        match c_int::try_from(self.caught.load(SeqCst)) {
            Ok(signal @ 1..) => low_level::emulate_default_handler(signal),
            _ => Ok(()),
        }
    }
}

/// The signals that would end this process. One that is ignored, as under `nohup` or in the
/// background of a script, has to stay so.
#[cfg(unix)]
fn fatal_signals() -> io::Result<Vec<c_int>> {
    use std::process::Command;

    use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // No child can be waited for while this is ignored, and any handler puts an end to that.
    flag::register(SIGCHLD, Arc::default())?;
    // A child ignores what we ignore, so one that survives sending itself a signal tells us.
    let is_ignored = |signal| {
        let status = Command::new("/bin/sh").args(["-c", &format!("kill -{signal} $$")]).status();
        status.is_ok_and(|status| status.success())
    };
    // Shells ignore SIGQUIT along with SIGINT, and trying it would dump core.
    let groups = [&[SIGINT, SIGQUIT][..], &[SIGTERM], &[SIGHUP]];
    Ok(groups.into_iter().filter(|group| !is_ignored(group[0])).flatten().copied().collect())
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
fn fatal_signals() -> io::Result<Vec<c_int>> {
    Ok(signal_hook::consts::TERM_SIGNALS.into())
}
