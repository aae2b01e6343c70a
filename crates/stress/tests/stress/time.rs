//! Slow is not wrong. These subjects have a simulated clock, so no test waits.

use std::cell::{Cell, RefCell};
use std::io;
use std::time::Duration;

use gridwalk_core::Size;
use gridwalk_stress::{Ending, Execution, Outcome, Report, Stress, Subject, Timing};

use super::{crucible, gist, solve, test};

const LARGEST: Size = Size::new(141, 141);

/// A right program that takes a number of seconds that depends on the cells.
struct Simulated {
    seconds: fn(f64) -> f64,
    clock: Cell<Duration>,
    inputs: RefCell<Vec<String>>,
}

impl Simulated {
    fn new(seconds: fn(f64) -> f64) -> Self {
        Self { seconds, clock: Cell::default(), inputs: RefCell::default() }
    }
}

impl Subject for Simulated {
    fn run(&self, input: &str, limit: Duration) -> io::Result<Execution> {
        let cells = u32::try_from(input.replace('\n', "").len()).unwrap();
        let time = Duration::from_secs_f64((self.seconds)(cells.into()).min(1e9)).min(limit);
        self.inputs.borrow_mut().push(input.into());
        self.clock.set(self.clock.get() + time);
        Ok(if time == limit {
            Execution { ending: Ending::TimedOut(limit), time, ..Execution::default() }
        } else {
            Execution { stdout: format!("{:?}", solve(input)), time, ..Execution::default() }
        })
    }

    fn elapsed(&self) -> Duration {
        self.clock.get()
    }
}

/// The report of a default test, and the seconds that it took.
fn simulate(timeout: Option<u64>, seconds: fn(f64) -> f64) -> (Report, u64) {
    let subject = Simulated::new(seconds);
    let stress = Stress { count: None, timeout: timeout.map(Duration::from_secs), ..crucible() };
    (test(stress, &subject), subject.elapsed().as_secs())
}

fn passed(report: &Report) -> (usize, Timing) {
    let Outcome::Passed { cases, timing } = report.outcome else { panic!("{}", gist(report)) };
    (cases, timing)
}

#[test]
fn a_fast_program_gets_every_case() {
    let (cases, timing) = passed(&simulate(None, |cells| 0.001 + cells * 1e-6).0);
    assert!(cases >= Stress::DEFAULT_CASES, "{cases}");
    assert_eq!((timing.largest, timing.is_cut_short), (LARGEST, false));
}

#[test]
fn a_program_that_starts_quickly_is_done_in_3_seconds_and_still_gets_the_extremes() {
    let subject = Simulated::new(|cells| 0.001 + cells * 2e-5);
    let stress = Stress { count: None, ..crucible() };
    assert_eq!(passed(&test(stress, &subject)).1.largest, LARGEST);
    assert!(subject.elapsed() < Duration::from_secs(3), "{:?}", subject.elapsed());
    for (name, text) in stress.generator.extremes() {
        assert_eq!(subject.inputs.borrow().contains(&text), stress.admit(text).is_ok(), "{name}");
    }
}

#[test]
fn a_typical_script_reaches_the_largest_size_within_30_seconds() {
    let (report, seconds) = simulate(None, |cells| 0.05 + 3.5 * cells / 19881.0);
    let (cases, timing) = passed(&report);
    assert!(seconds <= 30 && cases > 150, "{cases} cases in {seconds} s");
    assert_eq!(timing.largest, LARGEST);
    assert!((0.9..1.1).contains(&timing.exponent.unwrap()), "{timing:?}");
}

#[test]
fn a_slow_program_goes_only_as_far_as_it_can_afford() {
    let (report, seconds) = simulate(None, |cells| 0.05 + (cells / 500.0).powi(2));
    let timing = passed(&report).1;
    assert!(seconds <= 45, "{seconds} s");
    assert!(timing.is_cut_short && timing.largest.cells() > 400, "{timing:?}");
    assert!((1.8..2.2).contains(&timing.exponent.unwrap()), "{timing:?}");
}

#[test]
fn a_slow_start_is_no_timeout() {
    passed(&simulate(None, |cells| if cells < 60.0 { 11.5 } else { 9.0 }).0);
}

#[test]
fn a_program_that_hangs_or_is_hopeless_times_out() {
    let programs: [fn(f64) -> f64; 4] = [
        |_| f64::MAX,
        |cells| 2f64.powf(cells - 30.0),
        |cells| if (30.0..33.0).contains(&cells) { f64::MAX } else { 0.05 },
        |cells| if cells > 10_000.0 { f64::MAX } else { 0.002 },
    ];
    for (index, seconds) in programs.into_iter().enumerate() {
        assert!(gist(&simulate(None, seconds).0).starts_with("Timeout"), "program {index}");
    }
}

#[test]
fn an_explicit_limit_is_hard_and_is_tried_at_the_largest_size() {
    let seconds = |cells| 0.05 + 12.0 * cells / 19881.0;
    assert_eq!(gist(&simulate(Some(11), seconds).0), "Timeout 1 2");
    assert_eq!(passed(&simulate(Some(13), seconds).0).1.largest, LARGEST);
}

/// A right program with the largest size written into it.
struct FixedSize(Simulated);

impl Subject for FixedSize {
    fn run(&self, input: &str, limit: Duration) -> io::Result<Execution> {
        if input.lines().count() == LARGEST.rows {
            self.0.run(input, limit)
        } else {
            Ok(Execution::default())
        }
    }

    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}

#[test]
fn a_slow_program_for_one_size_gets_the_same_verdict_as_a_fast_one() {
    let verdict = |seconds| gist(&test(crucible(), &FixedSize(Simulated::new(seconds))));
    assert_eq!(verdict(|_| 15.0), verdict(|_| 1.0));
}
