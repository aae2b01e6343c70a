//! Why an answer is what it is, in terms that any puzzle can use.
//!
//! A puzzle says what there is to see, and leaves colours, widths and markup to whoever shows it.

mod page;
mod picture;

use std::io;

use gridwalk_core::Dir;
pub use page::{Align, Map, Page, Row, Span, Table, Tone, arrow, place, pointing};
pub use picture::{Fill, Ink, Label, Mark, Panel, Picture, Symbol};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::Question;

/// An input that can give the reasons for its answers.
pub trait Explain {
    /// The reasons for programs: one object for each answer.
    ///
    /// # Errors
    ///
    /// If the input is too large to explain.
    fn facts(&self, question: &Question) -> Result<Vec<Facts>, ExplainError>;

    /// The reasons for people, written to `page`.
    ///
    /// # Errors
    ///
    /// If the input is too large to explain, or `page` fails.
    fn tell(&self, question: &Question, page: &mut dyn Page) -> Result<(), ExplainError>;

    /// The reasons at a glance.
    ///
    /// # Errors
    ///
    /// If the input is too large to explain.
    fn picture(&self, question: &Question) -> Result<Picture<'_>, ExplainError>;
}

/// Why there is no explanation.
#[derive(Debug, thiserror::Error)]
pub enum ExplainError {
    /// The input passes a limit that solving it does not have. The text says which.
    #[error("{0}")]
    TooLarge(String),
    /// The explanation could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A JSON object about one answer. It has at least an `answer` and a `route`.
#[derive(Debug, Serialize)]
pub struct Facts(Box<RawValue>);

impl Facts {
    /// Takes the fields of `object`, in their order.
    ///
    /// # Errors
    ///
    /// If JSON cannot hold `object`.
    pub fn new(object: &impl Serialize) -> Result<Self, ExplainError> {
        Ok(Self(serde_json::value::to_raw_value(object).map_err(io::Error::from)?))
    }
}

/// A route as [`Facts`] give it: one compass letter for each move.
pub fn letters(moves: impl IntoIterator<Item = Dir>) -> String {
    moves.into_iter().map(Dir::letter).collect()
}

/// A count with a noun whose plural ends in s, as in `1 move` and `2 moves`.
pub fn counted<T: Copy + std::fmt::Display + PartialEq + From<u8>>(count: T, noun: &str) -> String {
    let ending = if count == T::from(1) { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
