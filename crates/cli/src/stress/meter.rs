//! Showing on a terminal how a stress test is getting on.

use std::time::Duration;

use gridwalk_stress::Event;
use indicatif::{ProgressBar, ProgressFinish};

/// One run can last many seconds, so the spinner turns by itself.
const TICK: Duration = Duration::from_millis(200);

/// A spinner with the present stage of the test. Dropping it clears the line.
pub struct Meter {
    spinner: ProgressBar,
    cases: usize,
}

impl Meter {
    pub fn new(cases: usize) -> Self {
        let spinner = ProgressBar::new_spinner()
            .with_finish(ProgressFinish::AndClear)
            .with_message("Finding out how the program reads and prints");
        if !spinner.is_hidden() {
            spinner.enable_steady_tick(TICK);
        }
        Self { spinner, cases }
    }

    pub fn show(&self, event: Event) {
        self.spinner.inc(1);
        self.spinner.set_message(match event {
            Event::Case => {
                let done = self.spinner.position();
                format!("Testing case {done} of {}", done.max(self.cases as u64))
            }
            Event::Failed => "Found a failure".into(),
            Event::Shrinking { cells } => format!("Shrinking a failure: down to {cells} cells"),
        });
    }
}
