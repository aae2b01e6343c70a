//! Find, and shrink, an input on which someone's solution to a grid puzzle fails.
//!
//! A [`Stress`] test first gives its [`Subject`] a few probes, to learn where the answers stand in
//! the output. Then come many [`Case`]s, from tiny to the largest official size. The first that
//! fails is shrunk until it can be traced on paper, and the [`Report`] has the result with a
//! [`Diagnosis`] of the mistake. For people who set tests there are [`Suite`] and [`Strength`].
//!
//! The search knows no process, thread or clock, and a subject can be a plain function:
//!
//! ```
//! use gridwalk_dice::{Dice, Game, Judge};
//! use gridwalk_stress::{Outcome, Stress};
//!
//! // The mistake: the total is kept in 16 bits.
//! let subject = |text: &str| (text.parse::<Game>().unwrap().total_score() as u16).to_string();
//!
//! let stress = Stress::new(&Dice(Judge::Baekjoon)).expect("dice has a generator");
//! let Outcome::Failed(failure) = stress.run(&subject, |_| ())?.outcome else {
//!     panic!("the mistake was missed");
//! };
//! assert!(failure.shrunk.readings[0].expected.number() > Some(65_535));
//! assert!(failure.shrunk.case.cells() <= 60);
//! assert_eq!(failure.diagnosis.findings[0].mistake.id, "overflow");
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! A [`Program`] is a subject that runs as a process. It finds out how that process takes its input,
//! gives each run a private copy of the files around it, and leaves nothing behind:
//!
//! ```no_run
//! use gridwalk_dice::{Dice, Judge};
//! use gridwalk_stress::{Launch, Program, Stress, Supervisor};
//!
//! let stress = Stress::new(&Dice(Judge::Baekjoon)).expect("dice has a generator");
//! let supervisor = Supervisor::default();
//! let launch = Launch::command(["python3", "dice.py"], ".".as_ref())?;
//! let mut program = Program::new(launch, None, &supervisor);
//! program.discover(stress, None, None)?;
//! println!("{:?}", stress.run(&program, |_| ())?.outcome);
//! # Ok::<(), std::io::Error>(())
//! ```

mod agenda;
mod case;
mod diagnosis;
mod layout;
mod pace;
mod probe;
mod probe_pool;
mod process;
mod report;
mod schedule;
mod search;
mod shrink;
mod strength;
mod stress;
mod subject;
mod suite;
mod trial;

pub use case::{Case, Unfair};
pub use diagnosis::{Diagnosis, Example, Finding, Symptom};
pub use pace::Timing;
pub use process::{Delivery, FileForm, Launch, Program, SourceError, Supervisor};
pub use report::{Event, Failure, InputResult, Origin, Outcome, Report, Unusable};
pub use strength::{Gap, Strength};
pub use stress::Stress;
pub use subject::{Ending, Execution, Subject};
pub use suite::{Suite, Test};
pub use trial::{FailureKind, Reading, Stream, Trial};
