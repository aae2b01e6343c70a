//! A clock that stands still while this process is stopped, as it is by Ctrl-Z.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// The clock is read every few milliseconds while a program runs, so a longer gap was a stop.
const LONGEST_GAP: Duration = Duration::from_millis(200);

#[derive(Debug)]
pub(super) struct Clock(Mutex<(Instant, Duration)>);

impl Clock {
    pub fn start() -> Self {
        Self(Mutex::new((Instant::now(), Duration::ZERO)))
    }

    /// The time since the start, less the stops.
    pub fn now(&self) -> Duration {
        let (last_read, total) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        *total += now.duration_since(*last_read).min(LONGEST_GAP);
        *last_read = now;
        *total
    }
}
