//! The search, on subjects that are plain functions. The command's tests drive real processes.

mod misreading;
mod outputs;
mod search;
mod time;

use gridwalk_crucible::{City, Crucible, Runs};
use gridwalk_stress::{Outcome, Report, Stress, Subject};

/// A test of crucible with few cases.
fn crucible() -> Stress<'static> {
    Stress { count: Some(40), ..Stress::new(&Crucible).unwrap() }
}

/// The answers to both parts.
fn solve(text: &str) -> [u64; 2] {
    let city: City = text.parse().unwrap();
    [Runs::PART_1, Runs::PART_2].map(|runs| city.least_loss(runs).unwrap())
}

fn test(stress: Stress<'_>, subject: &dyn Subject) -> Report {
    stress.run(subject, |_| ()).unwrap()
}

/// A report in a few words, such as `passed 1 2`.
fn gist(report: &Report) -> String {
    let verdict = match &report.outcome {
        Outcome::Passed { .. } => "passed".into(),
        Outcome::Failed(failure) => format!("{:?}", failure.shrunk.failure().unwrap()),
        Outcome::Unusable(reason, _) => return format!("{reason:?}"),
    };
    report.parts.iter().fold(verdict, |gist, part| format!("{gist} {part}"))
}
