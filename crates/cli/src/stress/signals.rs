//! Putting off Ctrl-C and its like until the user's program has been cleared away.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

/// The signals that would end this process, held back.
pub struct Signals {
    /// The number of the last that came, or 0.
    caught: Arc<AtomicUsize>,
    is_released: Arc<AtomicBool>,
}

impl Signals {
    /// From now on such a signal only sets `interrupt`.
    pub fn hold(interrupt: &Arc<AtomicBool>) -> io::Result<Self> {
        let held = Self { caught: Arc::default(), is_released: Arc::default() };
        for signal in TERM_SIGNALS.iter().copied().chain(hangup()) {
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

/// The signal of a closed terminal, unless Linux tells that `nohup` has us ignore it.
#[cfg(unix)]
fn hangup() -> Option<c_int> {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    Some(signal_hook::consts::SIGHUP).filter(|signal| ignored & (1 << (signal - 1)) == 0)
}

#[cfg(not(unix))]
fn hangup() -> Option<c_int> {
    None
}
