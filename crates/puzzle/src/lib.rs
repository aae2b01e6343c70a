//! What a puzzle implements so that gridwalk can solve, check, explain and stress-test it.
//!
//! A puzzle owes three things: a name, a parser and answers. [`Puzzle`] gives the first two, and
//! the [`Input`] that it parses gives its [`Answer`]s. A [`Registry`] holds any set of puzzles, and
//! tells which of them a text is for.
//!
//! ```
//! use gridwalk_puzzle::{Answer, Input, ParseError, Puzzle, Registry};
//!
//! struct Lamps;
//! struct Room(gridwalk_core::Grid<u8>);
//!
//! impl Puzzle for Lamps {
//!     fn name(&self) -> &'static str {
//!         "lamps"
//!     }
//!
//!     fn parse(&self, text: &str) -> Result<Box<dyn Input>, ParseError> {
//!         Ok(Box::new(Room(gridwalk_parse::grid(text)?)))
//!     }
//! }
//!
//! impl Input for Room {
//!     fn answers(&self) -> Vec<Answer> {
//!         vec![self.0.cells().iter().filter(|&&cell| cell == b'*').count().into()]
//!     }
//! }
//!
//! let problem = Registry::new(&[&Lamps]).parse(".*\n**\n")?;
//! assert_eq!(problem.input.answers(), [Answer::Number(3)]);
//! # Ok::<(), ParseError>(())
//! ```
//!
//! Every other method is optional:
//!
//! | To get | Implement |
//! | --- | --- |
//! | `--part` | [`Puzzle::parts`] |
//! | Options of the puzzle's own | [`Puzzle::parameters`] and [`Input::answers_to`] |
//! | Better errors in a mixed folder | [`Puzzle::recognises`] |
//! | `check --strict` | [`Input::check_official`] and [`Input::clean_text`] |
//! | `explain` | [`Input::as_explain`] |
//! | `gen` | [`Puzzle::generator`] |
//! | `stress` | The generator, with [`Generate::rebuild`] and [`Input::draft`] |
//! | Diagnosis, `gen --suite` and `check --strength` | [`Puzzle::mistakes`] |

mod answer;
pub mod explain;
pub mod generate;
pub mod mistakes;
mod panic;
mod parameter;
mod question;
mod registry;

use std::fmt;

pub use answer::Answer;
use explain::Explain;
use generate::{Draft, Generate};
pub use gridwalk_parse::{Opening, ParseError};
use mistakes::Mistakes;
pub use panic::{Panicked, catch_panic};
pub use parameter::{Arguments, BadArgument, Parameter};
pub use question::{NoSuchPart, Part, Question};
pub use registry::{Problem, Recognition, Registry};

/// A kind of problem.
pub trait Puzzle: Sync {
    /// The name that `--puzzle` takes and results carry.
    fn name(&self) -> &'static str;

    /// Reads one input.
    ///
    /// # Errors
    ///
    /// If the text is not a valid input of this puzzle, or passes a limit.
    fn parse(&self, text: &str) -> Result<Box<dyn Input>, ParseError>;

    /// How many parts can be asked for separately.
    ///
    /// With several parts, an input has one answer for each. With one, it has any number.
    fn parts(&self) -> usize {
        1
    }

    /// The rules that users may change. Their values arrive as a [`Question::With`].
    fn parameters(&self) -> &[Parameter] {
        &[]
    }

    /// Whether a text that opens like this is meant for this puzzle, be it valid or not.
    fn recognises(&self, _opening: &Opening<'_>) -> Recognition {
        Recognition::Unknown
    }

    /// What makes this puzzle's inputs, if anything does.
    fn generator(&self) -> Option<&dyn Generate> {
        None
    }

    /// The ways in which its solutions are known to go wrong, if any are.
    fn mistakes(&self) -> Option<&dyn Mistakes> {
        None
    }
}

impl dyn Puzzle + '_ {
    /// Whether one of its [parameters](Puzzle::parameters) is called `name`.
    pub fn has_parameter(&self, name: &str) -> bool {
        self.parameters().iter().any(|parameter| parameter.name == name)
    }
}

impl fmt::Debug for dyn Puzzle + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Puzzle").field(&self.name()).finish()
    }
}

/// One valid problem.
pub trait Input: Send + Sync {
    /// All its answers, in the order that a judge expects them.
    fn answers(&self) -> Vec<Answer>;

    /// Its answers to a question that [applies to](Question::for_puzzle) its puzzle.
    ///
    /// Override this to use the puzzle's parameters, or to solve no more parts than are asked for.
    fn answers_to(&self, question: &Question) -> Vec<Answer> {
        match question {
            Question::Part(part) => self.answers().into_iter().skip(part.index()).take(1).collect(),
            Question::All | Question::With(_) => self.answers(),
        }
    }

    /// Its text exactly as a judge would give it, if the puzzle has such a form.
    fn clean_text(&self) -> Option<String> {
        None
    }

    /// Checks the constraints of the original problem, which may be tighter than the parser's.
    ///
    /// It need not check that a route exists, since the answers show that.
    ///
    /// # Errors
    ///
    /// The first constraint that is broken, in words.
    fn check_official(&self) -> Result<(), String> {
        Ok(())
    }

    /// Itself, if it can give the reasons for its answers.
    fn as_explain(&self) -> Option<&dyn Explain> {
        None
    }

    /// Its pieces, if it can be taken apart for shrinking.
    fn draft(&self) -> Option<Draft> {
        None
    }
}

impl fmt::Debug for dyn Input + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Input").field(&self.clean_text()).finish_non_exhaustive()
    }
}
