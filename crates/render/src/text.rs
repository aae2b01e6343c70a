//! An explanation as text.

use std::io::{self, Write};
use std::ops::Range;
use std::{fmt, mem};

use anstyle::Style;
use gridwalk_core::{Pos, Size};
use gridwalk_puzzle::explain::{Map, Page, Row, Span, Table, Tone, counted};

use crate::style::{FAINT, HEADING, PLAIN};
use crate::table::{Layout, width};
use crate::{safe, style};

/// Paragraphs are wrapped to this width even on a wider page, since long lines are hard to read.
const PARAGRAPH_WIDTH: usize = 80;
/// A brief page leaves out a map that has a longer side than this.
const LONGEST_SIDE: usize = 200;
/// A brief page cuts a table of more rows than this down to its first and last few.
const MOST_ROWS: usize = 40;
const FIRST_ROWS: usize = 20;
const LAST_ROWS: usize = 8;

/// How much a [`TextPage`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail<'a> {
    /// Every map and every row.
    Full,
    /// Long tables are cut short, and very large maps are left out.
    Brief {
        /// The command that shows everything, which the page names wherever it leaves something out.
        full_command: &'a str,
    },
}

/// A [`Page`] that writes text with ANSI colours.
///
/// Paragraphs are wrapped to the page's width, and a wider map is split into groups of columns.
/// The lines of a table are never broken.
pub struct TextPage<'a> {
    out: &'a mut dyn Write,
    width: usize,
    detail: Detail<'a>,
    is_empty: bool,
}

impl<'a> TextPage<'a> {
    /// An empty page that is `width` characters wide.
    pub fn new(out: &'a mut dyn Write, width: usize, detail: Detail<'a>) -> Self {
        Self { out, width, detail, is_empty: true }
    }

    fn paragraph_width(&self) -> usize {
        self.width.min(PARAGRAPH_WIDTH)
    }

    /// Writes a blank line, except at the top.
    fn separate(&mut self) -> io::Result<()> {
        if mem::take(&mut self.is_empty) { Ok(()) } else { writeln!(self.out) }
    }

    /// Writes `text` on as many lines as it needs.
    fn write_wrapped(&mut self, style: Style, text: &str) -> io::Result<()> {
        for line in text.lines().map(safe) {
            for part in textwrap::wrap(&line, self.paragraph_width()) {
                writeln!(self.out, "{style}{part}{style:#}")?;
            }
        }
        Ok(())
    }

    fn write_span(&mut self, Span { text, tone }: &Span) -> io::Result<()> {
        let style = style::of(*tone);
        write!(self.out, "{style}{}{style:#}", safe(text))
    }

    /// Writes the numbers of the columns `cols` of a map, or of as many as there is room for.
    fn write_ruler(
        &mut self,
        cols: &Range<usize>,
        indent: usize,
        cell_width: usize,
    ) -> io::Result<()> {
        let every = if cell_width > digits(cols.end) { 1 } else { 10 / cell_width.min(2) };
        let mut written = 0;
        write!(self.out, "{FAINT}")?;
        for number in (cols.start + 1..=cols.end).filter(|number| number % every == 0) {
            let room = indent + (number - cols.start) * cell_width - written;
            if room >= digits(number) {
                write!(self.out, "{}", align_right(&number.to_string(), room))?;
                written += room;
            }
        }
        writeln!(self.out, "{FAINT:#}")
    }

    /// Writes the columns `cols` of a map, with the numbers of the rows and columns.
    fn write_columns(
        &mut self,
        map: &Map<'_>,
        cols: &Range<usize>,
        cell_width: usize,
    ) -> io::Result<()> {
        self.separate()?;
        let gutter = digits(map.size.rows);
        self.write_ruler(cols, gutter + 1, cell_width)?;
        for row in 0..map.size.rows {
            // Neighbours of one tone share a span, so that there are few colour codes.
            let mut line = vec![Tone::Faint.of(format_args!("{:>gutter$} ", row + 1))];
            for Span { text, tone } in cols.clone().map(|col| (map.cell)(Pos::new(row, col))) {
                let text = align_right(&text, cell_width);
                match line.last_mut() {
                    Some(last) if last.tone == tone => last.text += &text,
                    _ => line.push(Span { text, tone }),
                }
            }
            line.iter().try_for_each(|span| self.write_span(span))?;
            writeln!(self.out)?;
        }
        Ok(())
    }

    fn write_legend(&mut self, legend: &[(Span, &str)]) -> io::Result<()> {
        let Some(widest) = legend.iter().map(|(symbol, _)| width(&symbol.text)).max() else {
            return Ok(());
        };
        self.separate()?;
        let indent = " ".repeat(widest + 4);
        for (symbol, meaning) in legend {
            self.write_span(&symbol.tone.of(align_right(&symbol.text, widest + 2)))?;
            let meaning = safe(meaning);
            let lines = textwrap::wrap(&meaning, self.width.saturating_sub(indent.len()));
            writeln!(self.out, "  {}", lines.join(&format!("\n{indent}")))?;
        }
        Ok(())
    }

    /// The ranges of the rows of `table` to show, in order.
    fn rows_to_show(&self, table: &Table<'_>) -> Vec<Range<usize>> {
        if self.detail == Detail::Full || table.len <= MOST_ROWS {
            return std::iter::once(0..table.len).collect();
        }
        let (first, last) = (0..FIRST_ROWS, table.len - LAST_ROWS..table.len);
        let pinned = table.pinned.filter(|index| (first.end..last.start).contains(index));
        [Some(first), pinned.map(|index| index..index + 1), Some(last)]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl Page for TextPage<'_> {
    fn heading(&mut self, text: &str) -> io::Result<()> {
        self.separate()?;
        self.write_wrapped(HEADING, text)?;
        let underline = "─".repeat(width(text).min(self.paragraph_width()));
        writeln!(self.out, "{FAINT}{underline}{FAINT:#}")
    }

    fn paragraph(&mut self, text: &str) -> io::Result<()> {
        self.separate()?;
        self.write_wrapped(PLAIN, text)
    }

    fn map(&mut self, map: &Map<'_>) -> io::Result<()> {
        let size @ Size { rows, cols } = map.size;
        if let Detail::Brief { full_command } = self.detail
            && rows.max(cols) > LONGEST_SIDE
        {
            self.separate()?;
            let note = format!("The {size} map is left out; `{full_command}` shows it.");
            return self.write_wrapped(FAINT, &note);
        }
        let Some(widest) = size.positions().map(|pos| width(&(map.cell)(pos).text)).max() else {
            return Ok(());
        };
        let room = self.width.saturating_sub(digits(rows) + 1);
        // Cells of one character need no space between them, if that saves a wide map.
        let is_tight = widest == 1 && 2 * cols > room.min(PARAGRAPH_WIDTH);
        let cell_width = if is_tight { 1 } else { widest + 1 };
        let groups = cols.div_ceil((room / cell_width).max(1));
        let group = cols.div_ceil(groups);
        for first in (0..cols).step_by(group) {
            self.write_columns(map, &(first..cols.min(first + group)), cell_width)?;
        }
        self.write_legend(map.legend)
    }

    fn table(&mut self, table: &Table<'_>) -> io::Result<()> {
        let ranges = self.rows_to_show(table);
        let mut layout = Layout::new(table.columns.iter().copied());
        // There may be millions of rows, so they are made twice instead of being stored.
        ranges.iter().cloned().flat_map(table.rows).for_each(|row| layout.fit(row.cells));

        self.separate()?;
        layout.write_titles(self.out)?;
        let mut shown = 0;
        for range in ranges {
            if let Detail::Brief { full_command } = self.detail
                && range.start > shown
            {
                let hidden = counted(range.start - shown, "row");
                let note = format!("… {hidden} left out; `{full_command}` shows every row");
                self.write_wrapped(FAINT, &note)?;
            }
            shown = range.end;
            for Row { cells, tone } in (table.rows)(range) {
                layout.write_row(self.out, cells.iter().map(|cell| (cell, style::of(tone))))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for TextPage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut page = f.debug_struct("TextPage");
        page.field("width", &self.width).field("detail", &self.detail).finish_non_exhaustive()
    }
}

/// Unlike `format!`, this counts terminal cells and not characters.
fn align_right(text: &str, cells: usize) -> String {
    " ".repeat(cells.saturating_sub(width(text))) + text
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}
