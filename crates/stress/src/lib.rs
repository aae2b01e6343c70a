//! Find, and shrink, an input on which someone's solution to a grid puzzle fails.
//!
//! A [`Stress`] test gives a [`Solution`] an official sample and then many [`Case`]s, from tiny to
//! the largest official size. It shrinks the first one that fails until it can be traced on paper.
//! The [`Outcome`] follows from the seed, whatever the number of threads.
//!
//! A solution is a function from an input's text to its output, or a [`Program`], which is run with
//! limits on its time and output and leaves nothing behind.
//!
//! ```
//! use gridwalk_dice::{Dice, Game, Judge};
//! use gridwalk_stress::{Outcome, Stress};
//!
//! // The mistake: the total is kept in 16 bits.
//! let solution = |text: &str| (text.parse::<Game>().unwrap().total_score() as u16).to_string();
//!
//! let stress = Stress::new(&Dice(Judge::Baekjoon)).expect("dice can generate and shrink");
//! let Outcome::Failed(failure) = stress.run(&solution, stress.cases(500), |_| ())? else {
//!     panic!("the mistake was missed");
//! };
//! assert!(failure.shrunk.case.expected()[0].number() > Some(65_535));
//! assert!(failure.shrunk.case.cells() <= 60);
//! # Ok::<(), std::io::Error>(())
//! ```

mod case;
mod pool;
mod probe_pool;
mod program;
mod schedule;
mod shrink;
mod solution;
mod strength;
mod stress;
mod suite;
mod trial;

pub use case::Case;
pub use program::Program;
pub use solution::{Ending, Run, Solution};
pub use strength::{Gap, Strength};
pub use stress::{Event, Failure, Outcome, Stress};
pub use suite::{Suite, Test};
pub use trial::{Fault, Trial};
