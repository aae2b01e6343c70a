//! A record as a row of a table. The widths are fixed beforehand, so that rows can stream.

use std::io::{self, Write};
use std::path::Path;

use anstyle::Style;
use gridwalk_runner::Verdict;
use unicode_width::UnicodeWidthStr;

use super::{Columns, Record, spaced};
use crate::terminal::style::{ERROR, FAINT, GOOD, HEADING, WARNING};
use crate::terminal::{Elapsed, safe, safe_path};

/// A longer path pushes its own row out of line, and no other.
const WIDEST_PATH: usize = 72;
/// Room for the two answers of an input of official size.
const ANSWERS_WIDTH: usize = 10;
const TIME_WIDTH: usize = "999.9 ms".len();
const GAP: usize = 2;

pub struct Table {
    /// The heading and width of each column.
    columns: Vec<(&'static str, usize)>,
    has_time: bool,
}

impl Table {
    pub fn new<'a>(columns: Columns, paths: impl Iterator<Item = &'a Path>) -> Self {
        let widest_path = paths.map(|path| safe_path(path).width()).max().unwrap_or(0);
        let all = [
            Some(("path", widest_path.clamp("path".len(), WIDEST_PATH))),
            Some(("puzzle", columns.puzzle_width.max("puzzle".len()))),
            columns.time.then_some(("time", TIME_WIDTH)),
            columns.verdict.then_some(("verdict", "verdict".len())),
            columns.verdict.then_some(("expected", ANSWERS_WIDTH)),
            Some((if columns.verdict { "actual" } else { "answers" }, ANSWERS_WIDTH)),
        ];
        Self { columns: all.into_iter().flatten().collect(), has_time: columns.time }
    }

    pub fn write(
        &self,
        out: &mut Vec<u8>,
        record: Record<'_>,
        with_heading: bool,
    ) -> io::Result<()> {
        if with_heading {
            self.write_row(out, self.columns.iter().map(|&(heading, _)| (heading, HEADING)))?;
        }
        let plain = Style::new();
        let mut cells = vec![
            (safe_path(record.solved.path), plain),
            (record.puzzle().unwrap_or("-").into(), FAINT),
        ];
        if self.has_time {
            cells.push((Elapsed(record.solved.time).to_string().into(), FAINT));
        }
        if let Some((verdict, expected)) = record.judged {
            cells.push((verdict.to_string().into(), style_of(verdict)));
            cells.push((safe(&expected.join(" ")).into_owned().into(), plain));
        } else if record.solved.result.is_err() {
            cells.push(("error".into(), ERROR));
        }
        cells.push((safe(&spaced(record.answers())).into_owned().into(), plain));
        self.write_row(out, cells.iter().map(|(text, style)| (text.as_ref(), *style)))
    }

    fn write_row<'a>(
        &self,
        out: &mut Vec<u8>,
        cells: impl Iterator<Item = (&'a str, Style)>,
    ) -> io::Result<()> {
        // Padding waits for the next cell with text, so that no line ends in spaces.
        let mut padding = 0;
        for ((text, style), (_, width)) in cells.zip(&self.columns) {
            if !text.is_empty() {
                write!(out, "{:padding$}{style}{text}{style:#}", "")?;
                padding = 0;
            }
            padding += width.saturating_sub(text.width()) + GAP;
        }
        writeln!(out)
    }
}

fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Pass => GOOD,
        Verdict::Missing => WARNING,
        Verdict::Fail | Verdict::Error => ERROR,
    }
}
