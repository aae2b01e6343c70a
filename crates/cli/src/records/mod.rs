//! The output formats of `solve` and `check`.

mod csv;
mod diff;
mod json;
pub mod junit;
mod markdown;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridwalk_puzzle::Answer;
use gridwalk_runner::{Checked, Solved, Verdict, answer_file_text};

use self::diff::Diff;
use self::markdown::Markdown;
use self::table::Table;
pub use self::table::style_of;
use crate::terminal::safe;

/// How outcomes are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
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
    /// A patch that makes the answer files right
    Diff,
    /// The totals, and the inputs that did not pass
    Markdown,
    /// Nothing, for a command that prints something else.
    #[value(skip)]
    Silent,
}

impl Format {
    /// Accepts the formats that need no verdicts.
    pub fn parser_for_solve() -> impl TypedValueParser<Value = Self> {
        let formats = [Self::Plain, Self::Table, Self::Json, Self::Jsonl, Self::Csv];
        PossibleValuesParser::new(formats.iter().filter_map(ValueEnum::to_possible_value))
            .try_map(|name| Self::from_str(&name, false))
    }
}

/// Which columns there are, beside the path and the puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Columns {
    /// The length of the longest name that a puzzle has.
    pub puzzle_width: usize,
    /// How many columns CSV has for answers.
    pub answers: usize,
    pub verdict: bool,
    pub time: bool,
}

/// The outcome of solving or of checking one input.
#[derive(Clone, Copy, Debug)]
pub struct Outcome<'a> {
    pub solved: &'a Solved<'a>,
    checked: Option<&'a Checked<'a>>,
}

impl<'a> From<&'a Solved<'a>> for Outcome<'a> {
    fn from(solved: &'a Solved<'a>) -> Self {
        Self { solved, checked: None }
    }
}

impl<'a> From<&'a Checked<'a>> for Outcome<'a> {
    fn from(checked: &'a Checked<'a>) -> Self {
        Self { solved: &checked.solved, checked: Some(checked) }
    }
}

impl<'a> Outcome<'a> {
    fn puzzle(self) -> Option<&'static str> {
        self.solved.result.as_ref().ok().map(|solution| solution.puzzle.name())
    }

    fn answers(self) -> &'a [Answer] {
        self.solved.result.as_ref().map_or(&[], |solution| &solution.answers)
    }
}

/// The answers on one line. One that is empty or has a space in it is put in quotes.
pub fn spaced(answers: &[impl Display]) -> String {
    let mut line = String::new();
    for answer in answers.iter().map(ToString::to_string) {
        let is_word = !answer.is_empty() && !answer.contains(char::is_whitespace);
        let (gap, quote) =
            (if line.is_empty() { "" } else { " " }, if is_word { "" } else { "\"" });
        line.extend([gap, quote, &answer, quote]);
    }
    line
}

/// Why `checked` did not pass, if it did not.
pub fn why_not_passed(checked: &Checked<'_>) -> Option<String> {
    let file = checked.answer_file.as_ref().map(|file| file.display());
    Some(match (checked.verdict, &checked.solved.result, file) {
        (Verdict::Pass, ..) => return None,
        (_, Err(error), _) => error.to_string(),
        (_, _, None) => "there is no answer file".into(),
        (Verdict::Missing, _, Some(file)) => format!("{file} states no answer"),
        (_, Ok(solution), Some(file)) => {
            let (expected, actual) = (spaced(&checked.expected), spaced(&solution.answers));
            format!("expected `{expected}`, actual `{actual}` (answer file {file})")
        }
    })
}

/// How many inputs got each verdict. It displays as `3 pass, 1 fail`.
#[derive(Default)]
pub struct Tally(BTreeMap<Verdict, usize>);

impl Tally {
    pub fn add(&mut self, verdict: Verdict) {
        *self.0.entry(verdict).or_default() += 1;
    }

    pub fn total(&self) -> usize {
        self.0.values().sum()
    }
}

impl Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.0.iter().map(|(verdict, count)| format!("{count} {verdict}"));
        f.write_str(&counts.collect::<Vec<_>>().join(", "))
    }
}

/// Turns one outcome after another into bytes.
pub struct Printer {
    layout: Layout,
    columns: Columns,
    is_first: bool,
    is_for_terminal: bool,
    bytes: Vec<u8>,
}

enum Layout {
    Plain,
    Table(Table),
    Json,
    Jsonl,
    Csv,
    Diff(Diff),
    Markdown(Markdown),
    Silent,
}

impl Printer {
    /// A printer for at least one outcome. It needs the paths to come, to align a table.
    pub fn new<'a>(
        format: Format,
        columns: Columns,
        is_for_terminal: bool,
        paths: impl Iterator<Item = &'a Path>,
    ) -> Self {
        let layout = match format {
            Format::Plain => Layout::Plain,
            Format::Table => Layout::Table(Table::new(columns, paths)),
            Format::Json => Layout::Json,
            Format::Jsonl => Layout::Jsonl,
            Format::Csv => Layout::Csv,
            Format::Diff => Layout::Diff(Diff::new(is_for_terminal)),
            Format::Markdown => Layout::Markdown(Markdown::default()),
            Format::Silent => Layout::Silent,
        };
        Self { layout, columns, is_first: true, is_for_terminal, bytes: Vec::new() }
    }

    /// The bytes for `outcome`, after any heading if it is the first.
    pub fn outcome(&mut self, outcome: Outcome<'_>) -> io::Result<&[u8]> {
        let is_first = std::mem::take(&mut self.is_first);
        let out = &mut self.bytes;
        out.clear();
        match (&mut self.layout, outcome.checked) {
            (Layout::Plain, Some(checked)) => writeln!(out, "{}", checked.verdict)?,
            (Layout::Plain, None) => {
                for line in answer_file_text(outcome.answers()).lines() {
                    writeln!(
                        out,
                        "{}",
                        if self.is_for_terminal { safe(line) } else { line.into() }
                    )?;
                }
            }
            (Layout::Table(table), _) => table.write(out, outcome, is_first)?,
            (Layout::Json, _) => {
                out.extend(if is_first { b"[\n" } else { b",\n" });
                json::write(out, outcome, self.columns)?;
            }
            (Layout::Jsonl, _) => {
                json::write(out, outcome, self.columns)?;
                out.push(b'\n');
            }
            (Layout::Csv, _) => csv::write(out, outcome, self.columns, is_first)?,
            (Layout::Diff(diff), Some(checked)) => {
                checked.changes.iter().try_for_each(|change| diff.write(out, change))?;
            }
            (Layout::Markdown(markdown), Some(checked)) => markdown.add(checked)?,
            (Layout::Diff(_) | Layout::Markdown(_), None) | (Layout::Silent, _) => {}
        }
        Ok(out)
    }

    /// The bytes that follow the last outcome.
    pub fn ending(&mut self) -> io::Result<&[u8]> {
        self.bytes.clear();
        match &self.layout {
            Layout::Json => self.bytes.extend(b"\n]\n"),
            Layout::Markdown(markdown) => markdown.write(&mut self.bytes)?,
            _ => {}
        }
        Ok(&self.bytes)
    }
}
