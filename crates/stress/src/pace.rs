//! Predicting a subject's time from the cases so far, so that slow is never taken for wrong.

use std::time::Duration;

use gridwalk_core::Size;

use crate::case::PAPER_CELLS;
use crate::{Case, Ending, Execution, Trial};

/// Any reasonable program answers an input of this many cells at once.
pub(crate) const TRIVIAL_CELLS: usize = 200;
/// The least default limit for a trivial input, the least for any other, and the greatest.
const LIMITS: [Duration; 3] =
    [Duration::from_secs(10), Duration::from_secs(20), Duration::from_secs(30)];
/// A program has hung, or is printing for ever, if it exceeds a pessimistic prediction this often.
const MARGIN: f64 = 30.0;
/// Cost is predicted to grow as these powers of the cells: as is likely, and at worst.
const LIKELY: f64 = 1.2;
const PESSIMISTIC: f64 = 2.0;

/// How far a test went, and how the subject's time grew on the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// The size of the largest case that finished.
    pub largest: Size,
    /// The longest time that a case took, and its size.
    pub slowest: (Duration, Size),
    /// The power of the number of cells that the time grows as, if it grew enough to tell.
    pub exponent: Option<f64>,
    /// Whether larger cases were left out, because they would have taken too long.
    pub is_cut_short: bool,
    /// The size of a case that was given up on, with no verdict, if there was one.
    pub abandoned: Option<Size>,
}

#[derive(Clone, Copy, Debug)]
struct Measurement {
    size: Size,
    cells: usize,
    seconds: f64,
    bytes: f64,
}

/// What the finished cases cost.
#[derive(Debug, Default)]
pub(crate) struct Pace {
    measurements: Vec<Measurement>,
    /// The cells of the largest case that was left out.
    largest_skipped: usize,
    abandoned: Option<Case>,
}

impl Pace {
    pub fn record(&mut self, Trial { case, execution, .. }: &Trial) {
        if execution.has_finished() {
            let (seconds, bytes) = (execution.time.as_secs_f64(), real(execution.stdout.len()));
            self.measurements.push(Measurement {
                size: case.size(),
                cells: case.cells(),
                seconds,
                bytes,
            });
        }
    }

    fn most_cells(&self) -> usize {
        self.measurements.iter().map(|it| it.cells).max().unwrap_or(0)
    }

    /// The least that any case cost, which is about the cost of starting.
    fn floor(&self, cost: fn(&Measurement) -> f64) -> f64 {
        self.measurements.iter().map(cost).reduce(f64::min).unwrap_or(0.0)
    }

    /// The cost of `cells`, scaled from the dearest of the cases that are nearest in size.
    fn predict(&self, cells: usize, power: f64, cost: fn(&Measurement) -> f64) -> f64 {
        let (floor, nearest) = (self.floor(cost), cells.min(self.most_cells()));
        let scaled = |it: &Measurement| {
            let ratio = real(cells) / real(it.cells.max(1));
            (cost(it) - floor) * if ratio > 1.0 { ratio.powf(power) } else { ratio }
        };
        floor
            + self
                .measurements
                .iter()
                .filter(|it| 2 * it.cells >= nearest)
                .map(scaled)
                .fold(0.0, f64::max)
    }

    pub fn likely_time(&self, case: &Case) -> Duration {
        Duration::from_secs_f64(self.predict(case.cells(), LIKELY, |it| it.seconds).min(1e6))
    }

    /// Several times what `case` is likely to take, in whole seconds within a range.
    fn allowance(&self, case: &Case, least: Duration, most: Duration) -> Duration {
        let allowance = (5 * self.likely_time(case)).min(most);
        Duration::from_secs_f64(allowance.as_secs_f64().ceil()).max(least)
    }

    /// The default time limit for a case.
    pub fn limit(&self, case: &Case) -> Duration {
        self.allowance(case, LIMITS[usize::from(case.cells() > TRIVIAL_CELLS)], LIMITS[2])
    }

    /// A longer limit, for a case that was asked for however slow it is.
    pub fn long_limit(&self, case: &Case) -> Duration {
        self.allowance(case, self.limit(case), 4 * LIMITS[2])
    }

    /// A shorter limit, which is enough unless the subject hangs.
    pub fn short_limit(&self, case: &Case) -> Duration {
        self.allowance(case, Duration::from_secs(1), LIMITS[2])
    }

    /// Whether a trial was stopped only because the subject is slow or talkative at that size.
    pub fn excuses(&self, Trial { case, execution, .. }: &Trial) -> bool {
        let worst = |cost| MARGIN * self.predict(case.cells(), PESSIMISTIC, cost);
        match execution.ending {
            Ending::TimedOut(limit) => {
                case.cells() > TRIVIAL_CELLS && limit.as_secs_f64() < worst(|it| it.seconds)
            }
            Ending::TooMuchOutput => {
                case.cells() > PAPER_CELLS && real(Execution::MOST_OUTPUT) < worst(|it| it.bytes)
            }
            Ending::Finished | Ending::Crashed(_) => false,
        }
    }

    /// Notes that `case` was too much for the subject, so that nothing as large is tried again.
    pub fn abandon(&mut self, case: Case) {
        self.abandoned = Some(case);
    }

    /// Whether `case` is well below any size that was too much for the subject.
    pub fn is_within_reach(&self, case: &Case) -> bool {
        self.abandoned.as_ref().is_none_or(|abandoned| 2 * case.cells() < abandoned.cells())
    }

    pub fn skip(&mut self, case: &Case) {
        self.largest_skipped = self.largest_skipped.max(case.cells());
    }

    pub fn timing(&self) -> Option<Timing> {
        let slowest_up_to = |cells| {
            let smaller = self.measurements.iter().filter(|it| it.cells <= cells);
            smaller.max_by(|a, b| a.seconds.total_cmp(&b.seconds))
        };
        let largest = self.measurements.iter().max_by_key(|it| it.cells)?;
        let slowest = slowest_up_to(largest.cells)?;
        let floor = self.floor(|it| it.seconds);
        // The time is compared with that of a case that is well clear of the noise of starting.
        let exponent = slowest_up_to(slowest.cells / 3)
            .filter(|it| slowest.seconds > (2.0 * it.seconds).max(0.5) && it.seconds > 1.5 * floor)
            .map(|it| {
                ((slowest.seconds - floor) / (it.seconds - floor))
                    .log(real(slowest.cells) / real(it.cells))
            });
        Some(Timing {
            largest: largest.size,
            slowest: (Duration::from_secs_f64(slowest.seconds), slowest.size),
            exponent,
            is_cut_short: self.largest_skipped > largest.cells,
            abandoned: self.abandoned.as_ref().map(Case::size),
        })
    }
}

fn real(count: usize) -> f64 {
    u32::try_from(count).unwrap_or(u32::MAX).into()
}
