//! Showing an explanation. Nothing here knows a puzzle.

mod svg;
mod text;

use std::io::{self, Write};

use gridwalk_puzzle::Question;
use gridwalk_puzzle::explain::{Explain, ExplainError, Facts};
use serde::Serialize;
pub use text::Extent;

/// Writes why `input` has its answers, for people. `out` must drop colours that are not wanted.
pub fn write_text(
    out: &mut dyn Write,
    input: &dyn Explain,
    question: &Question,
    extent: Extent,
) -> anyhow::Result<()> {
    input.tell(question, &mut text::TextPage::new(out, extent)).map_err(unwrapped)
}

/// Writes one JSON object on one line.
pub fn write_json(
    out: &mut dyn Write,
    puzzle: &'static str,
    input: &dyn Explain,
    question: &Question,
) -> anyhow::Result<()> {
    #[derive(Serialize)]
    struct Object {
        puzzle: &'static str,
        parts: Vec<Facts>,
    }
    let parts = input.facts(question).map_err(unwrapped)?;
    let object = Object { puzzle, parts };
    serde_json::to_writer(&mut *out, &object).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// Writes one picture that needs no other file and no script.
pub fn write_svg(
    out: &mut dyn Write,
    input: &dyn Explain,
    question: &Question,
) -> anyhow::Result<()> {
    Ok(svg::write(out, &input.picture(question).map_err(unwrapped)?)?)
}

/// Keeps a closed pipe recognisable.
fn unwrapped(error: ExplainError) -> anyhow::Error {
    match error {
        ExplainError::Io(error) => error.into(),
        ExplainError::TooLarge(_) => error.into(),
    }
}
