//! A record as a JSON object.

use std::borrow::Cow;
use std::io::{self, Write};

use gridwalk_puzzle::Answer;
use gridwalk_runner::InputError;
use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

use super::{Columns, Record};
use crate::terminal::is_unsafe;

#[derive(Serialize)]
struct Object<'a> {
    path: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<&'a str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    answers: &'a [Answer],
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Error>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<&'a [String]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
}

#[derive(Serialize)]
struct Error {
    message: String,
    line: Option<usize>,
    column: Option<usize>,
}

impl From<&InputError> for Error {
    fn from(error: &InputError) -> Self {
        match error {
            InputError::Invalid(invalid) => Self {
                message: invalid.error.cause().to_string(),
                line: Some(invalid.error.line()),
                column: Some(invalid.error.column()),
            },
            _ => Self { message: error.to_string(), line: None, column: None },
        }
    }
}

pub fn write(out: &mut Vec<u8>, record: Record<'_>, columns: Columns) -> io::Result<()> {
    let object = Object {
        path: record.solved.path.to_string_lossy(),
        puzzle: record.puzzle(),
        answers: record.answers(),
        error: record.solved.result.as_ref().err().map(Error::from),
        expected: record.judged.map(|(_, expected)| expected),
        verdict: record.judged.map(|(verdict, _)| verdict.to_string()),
        seconds: columns.time.then_some(record.solved.time.as_secs_f64()),
    };
    Ok(object.serialize(&mut Serializer::with_formatter(out, TerminalSafe))?)
}

/// Also escapes what JSON allows as it is, but a terminal would obey. Readers get the same text.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        mut text: &str,
    ) -> io::Result<()> {
        while let Some((at, char)) = text.char_indices().find(|&(_, char)| is_unsafe(char)) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(char))?;
            text = &text[at + char.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}
