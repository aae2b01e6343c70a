//! Writes an explanation in each format, at the width that suits standard output.

use std::io::{self, Write};

use gridwalk_puzzle::Question;
use gridwalk_puzzle::explain::{Explain, ExplainError, JsonObject};
use gridwalk_render::{Detail, TextPage};
use serde::Serialize;
use terminal_size::{Width, terminal_size_of};

use crate::args::program_name;

/// The width of text, in characters, when standard output is not a terminal.
const FILE_WIDTH: usize = 240;
/// The greatest width of a picture, in pixels.
const PICTURE_WIDTH: usize = 988;

/// How much to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Long tables are cut short, and very large maps are left out.
    Brief,
    All,
}

/// The width of text on standard output, in characters.
pub fn text_width() -> usize {
    terminal_size_of(io::stdout()).map_or(FILE_WIDTH, |(Width(width), _)| width.into())
}

/// Writes the explanation for people. `out` must remove colours if they are not wanted.
pub fn write_text(
    out: &mut dyn Write,
    input: &dyn Explain,
    question: &Question,
    extent: Extent,
) -> anyhow::Result<()> {
    let full_command = &format!("{} explain --all", program_name());
    let detail = if extent == Extent::All { Detail::Full } else { Detail::Brief { full_command } };
    input.text(question, &mut TextPage::new(out, text_width(), detail)).map_err(unwrapped)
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
        parts: Vec<JsonObject>,
    }
    let parts = input.json(question).map_err(unwrapped)?;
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
    let picture = input.picture(question).map_err(unwrapped)?;
    Ok(gridwalk_render::write_svg(out, &picture, PICTURE_WIDTH)?)
}

/// Takes an I/O error out of its wrapper, so that a closed pipe can be recognised.
fn unwrapped(error: ExplainError) -> anyhow::Error {
    match error {
        ExplainError::Io(error) => error.into(),
        ExplainError::TooLarge(_) => error.into(),
    }
}
