//! Find grid puzzle inputs, solve them in parallel and check them against their answer files.
//!
//! [`Inputs::find`] turns files and folders into a list of [`Source`]s in natural order, and never
//! takes an answer file for an input. A [`Solver`] reads each source, tells which of the
//! [`PUZZLES`] it is, and [solves](Solver::solve), [checks](Solver::checker) or
//! [saves](Solver::save_each) it. A bad file is an [`InputError`] in its own outcome, and the rest
//! are still done. Outcomes arrive in the order of the inputs, whatever the number of threads. They
//! implement `Serialize` without times, so one snapshot can pin a whole folder, and a check can
//! [propose the changes](Checker::with_changes) that would make its answer files right.
//!
//! ```
//! use gridwalk_runner::{Inputs, Solver};
//!
//! # let scratch = tempfile::tempdir()?;
//! # std::env::set_current_dir(&scratch)?;
//! std::fs::create_dir_all("inputs")?;
//! std::fs::write("inputs/city.in", "11\n11\n")?;
//!
//! let inputs = Inputs::find(["inputs"])?;
//! for solved in Solver::default().solve(&inputs) {
//!     let solution = solved.result?;
//!     assert_eq!(solution.puzzle.name(), "crucible");
//!     println!("{}: {:?}", solved.path.display(), solution.answers);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answers;
mod batch;
mod built_in;
mod change;
mod check;
mod error;
mod find;
mod folder;
mod names;
mod pairing;
mod parallel;
mod read;
mod record;
mod save;
mod solve;
mod source;
mod strict;
mod write;

pub use answers::answer_file_text;
pub use built_in::{PUZZLES, parse, puzzle_named};
pub use change::{Change, Unchangeable};
pub use check::{Checked, Checker, Verdict};
pub use error::{Excerpt, InputError, Invalid};
pub use find::{FindError, Inputs};
pub use gridwalk_parse::{Cause, ParseError};
pub use gridwalk_puzzle::{Answer, Input, Part, Problem, Puzzle, Question, Registry};
pub use record::{ErrorRecord, Record};
pub use save::{Saved, Saving};
pub use solve::{Solution, Solved, Solver};
pub use source::Source;
pub use write::write_new;
