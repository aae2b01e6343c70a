//! A record as a row of CSV.

use std::io;

use super::{Columns, Record};
use crate::input::STDIN;
use crate::terminal::{safe, safe_path};

/// About the length of a row.
const BUFFER: usize = 256;

pub fn write(
    out: &mut Vec<u8>,
    record: Record<'_>,
    columns: Columns,
    with_header: bool,
) -> io::Result<()> {
    let answer = |part: usize| record.answers().get(part).map(ToString::to_string);
    let mut cells = vec![
        ("path", Some(safe_path(record.solved.path).into())),
        ("puzzle", record.puzzle().map(String::from)),
        ("answer1", answer(0)),
        ("answer2", answer(1)),
        ("error", record.solved.result.as_ref().err().map(ToString::to_string)),
    ];
    if let Some((verdict, expected)) = record.judged {
        cells.push(("expected", Some(expected.join(" "))));
        cells.push(("verdict", Some(verdict.to_string())));
    }
    if columns.time {
        cells.push(("seconds", Some(format!("{:.6}", record.solved.time.as_secs_f64()))));
    }

    let mut writer = csv::WriterBuilder::new().buffer_capacity(BUFFER).from_writer(out);
    if with_header {
        writer.write_record(cells.iter().map(|(heading, _)| heading))?;
    }
    writer
        .write_record(cells.iter().map(|(_, text)| inert(text.as_deref().unwrap_or_default())))?;
    writer.flush()
}

/// `text` as a cell that a spreadsheet will not run as a formula. A lone `-` is none.
fn inert(text: &str) -> String {
    let is_formula = text != STDIN && text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if is_formula { "'" } else { "" }, safe(text))
}
