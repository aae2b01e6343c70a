//! An outcome as a row of a table. The widths are fixed beforehand, so that rows can stream.

use std::io;
use std::path::Path;

use anstyle::Style;
use gridwalk_render::table::{self, Align, Layout};
use gridwalk_runner::Verdict;

use super::{Columns, Outcome, spaced};
use crate::terminal::style::{ERROR, FAINT, GOOD, PLAIN, WARNING};
use crate::terminal::{Elapsed, safe_path};

/// A longer path pushes its own row out of line, and no other.
const WIDEST_PATH: usize = 72;
/// Room for the two answers of an input of official size.
const ANSWERS_WIDTH: usize = 10;
const MOST_COLUMNS: usize = 6;
const TIME_WIDTH: usize = "999.9 ms".len();

pub struct Table {
    layout: Layout,
    has_time: bool,
}

impl Table {
    pub fn new<'a>(columns: Columns, paths: impl Iterator<Item = &'a Path>) -> Self {
        let widest_path = paths.map(|path| table::width(&safe_path(path))).max().unwrap_or(0);
        let all: [_; MOST_COLUMNS] = [
            Some(("path", widest_path.min(WIDEST_PATH))),
            Some(("puzzle", columns.puzzle_width)),
            columns.time.then_some(("time", TIME_WIDTH)),
            columns.verdict.then_some(("verdict", 0)),
            columns.verdict.then_some(("expected", ANSWERS_WIDTH)),
            Some((if columns.verdict { "actual" } else { "answers" }, ANSWERS_WIDTH)),
        ];
        let mut layout = Layout::new(all.iter().flatten().map(|&(title, _)| (title, Align::Left)));
        layout.widen(all.iter().flatten().map(|&(_, width)| width));
        Self { layout, has_time: columns.time }
    }

    pub fn write(
        &self,
        out: &mut Vec<u8>,
        outcome: Outcome<'_>,
        with_heading: bool,
    ) -> io::Result<()> {
        if with_heading {
            self.layout.write_titles(out)?;
        }
        let mut cells = Vec::with_capacity(MOST_COLUMNS);
        cells.push((safe_path(outcome.solved.path), PLAIN));
        cells.push((outcome.puzzle().unwrap_or("-").into(), FAINT));
        if self.has_time {
            cells.push((Elapsed(outcome.solved.time).to_string().into(), FAINT));
        }
        if let Some(checked) = outcome.checked {
            cells.push((checked.verdict.to_string().into(), style_of(checked.verdict)));
            cells.push((spaced(&checked.expected).into(), PLAIN));
        } else if outcome.solved.result.is_err() {
            cells.push(("error".into(), ERROR));
        }
        cells.push((spaced(outcome.answers()).into(), PLAIN));
        self.layout.write_row(out, cells)
    }
}

pub fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Pass => GOOD,
        Verdict::Missing => WARNING,
        Verdict::Fail | Verdict::Error => ERROR,
    }
}
