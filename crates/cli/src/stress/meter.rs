//! Showing how a stress test is getting on.

use std::time::Duration;

use gridwalk_stress::Event;
use indicatif::{ProgressBar, ProgressFinish};

use crate::terminal::{self, Progress};

const TICK: Duration = Duration::from_millis(200);

/// A bar for the cases, and then a spinner for shrinking. Dropping clears either.
pub enum Meter {
    Testing(Progress),
    Shrinking(ProgressBar),
}

impl Meter {
    pub fn new(cases: usize) -> Self {
        Self::Testing(Progress::new("Testing", cases))
    }

    pub fn show(&mut self, event: Event) {
        match (&mut *self, event) {
            (Self::Testing(progress), Event::Passed) => progress.advance(),
            (Self::Shrinking(spinner), Event::Shrinking { cells }) => {
                spinner.inc(1);
                spinner.set_message(format!("Try {}: down to {cells} cells", spinner.position()));
            }
            _ => {
                let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
                *self = Self::Shrinking(spinner.clone());
                terminal::eprintln("Found a failure. Shrinking it, for at most 30 s.");
                // One try can last as long as the timeout.
                spinner.enable_steady_tick(TICK);
            }
        }
    }
}
