//! How a puzzle explains its answers.
//!
//! A puzzle describes what there is to see: paragraphs, maps, tables and a picture. Colours, widths
//! and markup are left to a renderer, such as `gridwalk-render`.

mod page;
mod picture;

use std::fmt::Display;
use std::io;

use gridwalk_core::Dir;
pub use page::{Align, Map, Page, Row, Span, Table, Tone, arrow, place, pointing};
pub use picture::{Emphasis, Fill, Label, Mark, Overlay, Panel, Picture, Symbol};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::Question;

/// An input that can explain its answers.
pub trait Explain {
    /// The explanation for programs, with one JSON object for each answer.
    ///
    /// # Errors
    ///
    /// If the input is too large to explain.
    fn json(&self, question: &Question) -> Result<Vec<JsonObject>, ExplainError>;

    /// Writes the explanation for people to `page`.
    ///
    /// # Errors
    ///
    /// If the input is too large to explain, or `page` fails.
    fn text(&self, question: &Question, page: &mut dyn Page) -> Result<(), ExplainError>;

    /// The explanation as a picture.
    ///
    /// # Errors
    ///
    /// If the input is too large to explain.
    fn picture(&self, question: &Question) -> Result<Picture<'_>, ExplainError>;
}

/// Why there is no explanation.
#[derive(Debug, thiserror::Error)]
pub enum ExplainError {
    /// The input can be solved, but is too large to explain. The text names the limit.
    #[error("{0}")]
    TooLarge(String),
    /// The explanation could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A JSON object about one answer. By convention it has an `answer`, and a `route` if there is one.
#[derive(Debug, Serialize)]
pub struct JsonObject(Box<RawValue>);

impl JsonObject {
    /// Serialises `object`, and keeps the order of its fields.
    ///
    /// # Errors
    ///
    /// If JSON cannot hold `object`.
    pub fn new(object: &impl Serialize) -> Result<Self, ExplainError> {
        Ok(Self(serde_json::value::to_raw_value(object).map_err(io::Error::from)?))
    }
}

/// A route as a [`JsonObject`] gives it: one compass letter for each move.
pub fn letters(moves: impl IntoIterator<Item = Dir>) -> String {
    moves.into_iter().map(Dir::letter).collect()
}

/// A count with a noun whose plural ends in s, as in `1 move` and `2 moves`.
pub fn counted<T: Copy + Display + PartialEq + From<u8>>(count: T, noun: &str) -> String {
    let ending = if count == T::from(1) { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
