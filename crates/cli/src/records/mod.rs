//! One record for each input, in each of the output formats.

mod csv;
mod json;
pub mod junit;
mod table;

use std::io::{self, Write};
use std::path::Path;

use gridwalk_puzzle::Answer;
use gridwalk_runner::{Checked, Solved, Verdict, answer_file_text};

use self::table::Table;

/// How records are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Just the answers or verdicts, one a line
    Plain,
    /// A row for each input
    Table,
    /// One array of records
    Json,
    /// A record on each line
    Jsonl,
    /// A header, and a row for each input
    Csv,
}

/// What records have beside a path, a puzzle and answers.
#[derive(Clone, Copy, Debug)]
pub struct Columns {
    /// The length of the longest name that a puzzle has.
    pub puzzle_width: usize,
    pub verdict: bool,
    pub time: bool,
}

/// The outcome for one input, of solving or of checking.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    pub solved: &'a Solved<'a>,
    /// The verdict, and the words that were expected.
    judged: Option<(Verdict, &'a [String])>,
}

impl<'a> From<&'a Solved<'a>> for Record<'a> {
    fn from(solved: &'a Solved<'a>) -> Self {
        Self { solved, judged: None }
    }
}

impl<'a> From<&'a Checked<'a>> for Record<'a> {
    fn from(checked: &'a Checked<'a>) -> Self {
        Self { solved: &checked.solved, judged: Some((checked.verdict, &checked.expected)) }
    }
}

impl<'a> Record<'a> {
    fn puzzle(self) -> Option<&'static str> {
        self.solved.result.as_ref().ok().map(|solution| solution.puzzle.name())
    }

    fn answers(self) -> &'a [Answer] {
        self.solved.result.as_ref().map_or(&[], |solution| &solution.answers)
    }
}

/// The answers on one line.
pub fn spaced(answers: &[Answer]) -> String {
    answers.iter().map(Answer::to_string).collect::<Vec<_>>().join(" ")
}

/// Turns one record after another into bytes.
pub struct Printer {
    layout: Layout,
    columns: Columns,
    is_first: bool,
    bytes: Vec<u8>,
}

enum Layout {
    Plain,
    Table(Table),
    Json,
    Jsonl,
    Csv,
}

impl Printer {
    /// A printer for at least one record. It takes the paths to come, to line up a table.
    pub fn new<'a>(
        format: Format,
        columns: Columns,
        paths: impl Iterator<Item = &'a Path>,
    ) -> Self {
        let layout = match format {
            Format::Plain => Layout::Plain,
            Format::Table => Layout::Table(Table::new(columns, paths)),
            Format::Json => Layout::Json,
            Format::Jsonl => Layout::Jsonl,
            Format::Csv => Layout::Csv,
        };
        Self { layout, columns, is_first: true, bytes: Vec::new() }
    }

    /// The bytes for `record`, after any heading if it is the first.
    pub fn record(&mut self, record: Record<'_>) -> io::Result<&[u8]> {
        let is_first = std::mem::take(&mut self.is_first);
        let out = &mut self.bytes;
        out.clear();
        match &self.layout {
            Layout::Plain => match record.judged {
                Some((verdict, _)) => writeln!(out, "{verdict}")?,
                None => out.extend(answer_file_text(record.answers()).bytes()),
            },
            Layout::Table(table) => table.write(out, record, is_first)?,
            Layout::Json => {
                out.extend(if is_first { b"[\n" } else { b",\n" });
                json::write(out, record, self.columns)?;
            }
            Layout::Jsonl => {
                json::write(out, record, self.columns)?;
                out.push(b'\n');
            }
            Layout::Csv => csv::write(out, record, self.columns, is_first)?,
        }
        Ok(out)
    }

    /// The bytes that follow the last record.
    pub fn ending(&self) -> &'static [u8] {
        if matches!(self.layout, Layout::Json) { b"\n]\n" } else { b"" }
    }
}
