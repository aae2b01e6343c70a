//! An outcome as a row of CSV.

use std::io;

use super::{Columns, Outcome, spaced};
use crate::terminal::{safe, safe_path};

/// About the length of a row.
const BUFFER: usize = 256;

pub fn write(
    out: &mut Vec<u8>,
    outcome: Outcome<'_>,
    columns: Columns,
    with_header: bool,
) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(BUFFER).from_writer(out);
    if with_header {
        writer.write_record(header(columns))?;
    }
    writer.write_field(as_text(&safe_path(outcome.solved.path)))?;
    writer.write_field(as_text(outcome.puzzle().unwrap_or_default()))?;
    // The header is written before the answers are known, so the last column takes any surplus.
    let mut answers = outcome.answers().iter().map(|answer| as_text(&answer.to_string()));
    for _ in 1..columns.answers {
        writer.write_field(answers.next().unwrap_or_default())?;
    }
    writer.write_field(answers.collect::<Vec<_>>().join("\n"))?;
    let error = outcome.solved.result.as_ref().err().map(ToString::to_string);
    writer.write_field(as_text(&error.unwrap_or_default()))?;
    if let Some(checked) = outcome.checked {
        writer.write_field(as_text(&spaced(&checked.expected)))?;
        writer.write_field(checked.verdict.to_string())?;
    }
    if columns.time {
        writer.write_field(format!("{:.6}", outcome.solved.time.as_secs_f64()))?;
    }
    writer.write_record(None::<&str>)?;
    writer.flush()
}

fn header(columns: Columns) -> Vec<String> {
    let mut header = vec!["path".into(), "puzzle".into()];
    header.extend((1..=columns.answers).map(|number| format!("answer{number}")));
    header.push("error".into());
    if columns.verdict {
        header.extend(["expected".into(), "verdict".into()]);
    }
    if columns.time {
        header.push("seconds".into());
    }
    header
}

/// `text` as a cell that a spreadsheet will not run as a formula. Negative numbers are left alone.
fn as_text(text: &str) -> String {
    let is_number = |word: &str| {
        word.strip_prefix('-').unwrap_or(word).bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@'])
        && !text.split([' ', ',']).all(is_number);
    format!("{}{}", if is_formula { "'" } else { "" }, safe(text))
}
