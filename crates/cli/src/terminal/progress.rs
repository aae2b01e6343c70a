//! A progress bar on standard error.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A run shorter than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);
const TEMPLATE: &str = "{msg} [{bar:30}] {pos}/{len}, {elapsed}";

/// A bar that appears only on a terminal and once a run has lasted a while. Dropping clears it.
#[derive(Debug)]
pub struct Progress {
    label: &'static str,
    total: u64,
    done: u64,
    /// When the run began, if there is a terminal to draw on.
    start: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// A bar for `total` steps, with a `label` such as `Solving`.
    pub fn new(label: &'static str, total: usize) -> Self {
        let start = io::stderr().is_terminal().then(Instant::now);
        Self { label, total: total as u64, done: 0, start, bar: None }
    }

    /// Counts one step.
    pub fn advance(&mut self) {
        self.done += 1;
        if let Some(bar) = &self.bar {
            bar.set_position(self.done);
        } else if let Some(elapsed) = self.start.map(|start| start.elapsed())
            && elapsed >= PATIENCE
        {
            let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
            let bar = ProgressBar::new(self.total)
                .with_style(style.progress_chars("=> "))
                .with_message(self.label)
                .with_position(self.done)
                .with_elapsed(elapsed)
                .with_finish(ProgressFinish::AndClear);
            self.bar.insert(bar).tick();
        }
    }

    /// Runs `print` with the bar out of the way.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}
