//! An outcome as a JSON object.

use std::io::{self, Write};

use gridwalk_runner::Record;
use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

use super::{Columns, Outcome};
use crate::terminal::is_unsafe;

#[derive(Serialize)]
struct Object<'a> {
    #[serde(flatten)]
    record: Record<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
}

pub fn write(out: &mut Vec<u8>, outcome: Outcome<'_>, columns: Columns) -> io::Result<()> {
    let object = Object {
        record: outcome.checked.map_or_else(|| outcome.solved.into(), Record::from),
        seconds: columns.time.then_some(outcome.solved.time.as_secs_f64()),
    };
    Ok(object.serialize(&mut Serializer::with_formatter(out, TerminalSafe))?)
}

/// Also escapes the characters that JSON allows but a terminal would act on.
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
