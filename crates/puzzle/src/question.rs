//! Which of an input's answers are wanted.

use std::fmt;
use std::num::NonZeroUsize;

use crate::{Arguments, Puzzle};

/// Which answers to give.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Question {
    /// The answers to every part.
    #[default]
    All,
    /// The answer to one part.
    Part(Part),
    /// The answers for these values of the puzzle's [parameters](Puzzle::parameters).
    With(Arguments),
}

impl Question {
    /// What this question means for `puzzle`, so that one question can serve a mixed folder.
    ///
    /// It is [`All`](Self::All) if it asks for a part and the puzzle has only one, or if it gives
    /// none of the puzzle's parameters.
    ///
    /// # Errors
    ///
    /// If the puzzle has several parts, but not the one that is asked for.
    pub fn for_puzzle(&self, puzzle: &dyn Puzzle) -> Result<&Self, NoSuchPart> {
        match self {
            Self::Part(_) if puzzle.parts() <= 1 => Ok(&Self::All),
            &Self::Part(part) if part.number() > puzzle.parts() => {
                Err(NoSuchPart { puzzle: puzzle.name(), part })
            }
            Self::With(arguments) if !arguments.names().any(|name| puzzle.has_parameter(name)) => {
                Ok(&Self::All)
            }
            _ => Ok(self),
        }
    }
}

/// One part of a puzzle that has several. It displays as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part(NonZeroUsize);

impl Part {
    /// Part 1.
    pub const ONE: Self = Self::at(0);
    /// Part 2.
    pub const TWO: Self = Self::at(1);

    /// The part with this number, counting from 1.
    pub fn new(number: usize) -> Option<Self> {
        NonZeroUsize::new(number).map(Self)
    }

    /// The part whose answer is at `index` in a list of all the answers.
    pub const fn at(index: usize) -> Self {
        Self(NonZeroUsize::MIN.saturating_add(index))
    }

    /// Its number, counting from 1.
    pub const fn number(self) -> usize {
        self.0.get()
    }

    /// The index of its answer in a list of all the answers.
    pub const fn index(self) -> usize {
        self.0.get() - 1
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A puzzle was asked for a part that it does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{puzzle} has no part {part}")]
pub struct NoSuchPart {
    /// The puzzle's name.
    pub puzzle: &'static str,
    /// The part that was asked for.
    pub part: Part,
}
