//! An explanation as text for a terminal.

use std::io::{self, Write};
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use gridwalk_core::{Pos, Size};
use gridwalk_puzzle::explain::{Align, Map, Page, Row, Span, Table, Tone, counted};
use terminal_size::{Width, terminal_size_of};
use unicode_width::UnicodeWidthStr;

use crate::terminal::style::{FAINT, GOOD, HEADING, WARNING};

const ROUTE: Style = AnsiColor::Cyan.on_default().bold();

/// Paragraphs are wrapped to this, and so are maps when there is no terminal to ask.
const PROSE_WIDTH: usize = 80;
const MAP_WIDTH: usize = 240;
/// A map with a longer side than this is left out of a brief page.
const LONGEST_SIDE: usize = 200;
/// A table with more rows than this is cut to its first and last few.
const MOST_ROWS: usize = 40;
const FIRST_ROWS: usize = 20;
const LAST_ROWS: usize = 8;
const HOW_TO_GET_ALL: &str = "`gridwalk explain --all` shows";

/// How much to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Long tables are cut, and huge maps left out.
    Brief,
    All,
}

pub struct TextPage<'a> {
    out: &'a mut dyn Write,
    extent: Extent,
    width: usize,
    is_blank: bool,
}

impl<'a> TextPage<'a> {
    pub fn new(out: &'a mut dyn Write, extent: Extent) -> Self {
        let width = terminal_size_of(io::stdout()).map_or(MAP_WIDTH, |(Width(it), _)| it.into());
        Self { out, extent, width, is_blank: true }
    }

    fn prose_width(&self) -> usize {
        self.width.min(PROSE_WIDTH)
    }

    /// Parts what comes next from what came before.
    fn gap(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_blank) { Ok(()) } else { writeln!(self.out) }
    }

    fn paragraph(&mut self, style: Style, text: &str) -> io::Result<()> {
        self.gap()?;
        let lines = textwrap::wrap(text, self.prose_width());
        lines.iter().try_for_each(|line| writeln!(self.out, "{style}{line}{style:#}"))
    }

    /// Writes the columns `cols` of a map, under a ruler and beside the rows' numbers.
    fn band(&mut self, map: &Map<'_>, cols: Range<usize>, pitch: usize) -> io::Result<()> {
        self.gap()?;
        let gutter = digits(map.size.rows);
        let every = if pitch > digits(cols.end) { 1 } else { 10 / pitch.min(2) };
        let mut written = 0;
        write!(self.out, "{FAINT}")?;
        for number in (cols.start + 1..=cols.end).filter(|number| number % every == 0) {
            let room = gutter + 1 + (number - cols.start) * pitch - written;
            if room >= digits(number) {
                write!(self.out, "{number:>room$}")?;
                written += room;
            }
        }
        writeln!(self.out, "{FAINT:#}")?;

        for row in 0..map.size.rows {
            let mut line = vec![Tone::Faint.of(format_args!("{:>gutter$} ", row + 1))];
            for Span { text, tone } in cols.clone().map(|col| (map.cell)(Pos::new(row, col))) {
                let text = format!("{text:>pitch$}");
                match line.last_mut() {
                    Some(last) if last.tone == tone => last.text += &text,
                    _ => line.push(Span { text, tone }),
                }
            }
            line.iter().try_for_each(|span| self.span(span.tone, &span.text))?;
            writeln!(self.out)?;
        }
        Ok(())
    }

    fn span(&mut self, tone: Tone, text: &str) -> io::Result<()> {
        let style = match tone {
            Tone::Plain => Style::new(),
            Tone::Faint => FAINT,
            Tone::Route => ROUTE,
            Tone::Alert => WARNING,
            Tone::Key => GOOD,
        };
        write!(self.out, "{style}{text}{style:#}")
    }

    /// The stretches of `table` to show, in order.
    fn kept(&self, table: &Table<'_>) -> Vec<Range<usize>> {
        if self.extent == Extent::All || table.len <= MOST_ROWS {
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
        self.paragraph(HEADING, text)?;
        writeln!(self.out, "{FAINT}{}{FAINT:#}", "─".repeat(text.width().min(self.prose_width())))
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        self.paragraph(Style::new(), text)
    }

    fn map(&mut self, map: &Map<'_>) -> io::Result<()> {
        let size @ Size { rows, cols } = map.size;
        if self.extent == Extent::Brief && rows.max(cols) > LONGEST_SIDE {
            return self
                .paragraph(FAINT, &format!("The {size} map is left out; {HOW_TO_GET_ALL} it."));
        }
        let room = self.width.saturating_sub(digits(rows) + 1);
        let widest = size.positions().map(|pos| (map.cell)(pos).text.width()).max().unwrap_or(1);
        // Single characters can do without the space between them.
        let pitch = if widest == 1 && 2 * cols > room.min(PROSE_WIDTH) { 1 } else { widest + 1 };
        let bands = cols.div_ceil((room / pitch).max(1));
        let band = cols.div_ceil(bands);
        for first in (0..cols).step_by(band) {
            self.band(map, first..cols.min(first + band), pitch)?;
        }

        let Some(widest) = map.key.iter().map(|(symbol, _)| symbol.text.width()).max() else {
            return Ok(());
        };
        self.gap()?;
        for (symbol, meaning) in map.key {
            self.span(symbol.tone, &format!("  {:>widest$}", symbol.text))?;
            writeln!(self.out, "  {meaning}")?;
        }
        Ok(())
    }

    fn table(&mut self, table: &Table<'_>) -> io::Result<()> {
        let kept = self.kept(table);
        let titles: Vec<_> = table.columns.iter().map(|(title, _)| title.to_string()).collect();
        let mut widths: Vec<_> = titles.iter().map(|title| title.width()).collect();
        // Rows are made twice rather than held, since there may be millions.
        for row in kept.iter().cloned().flat_map(table.rows) {
            widths
                .iter_mut()
                .zip(row.cells)
                .for_each(|(width, it)| *width = it.width().max(*width));
        }
        let line = |cells: &[String]| {
            let padded =
                cells.iter().zip(&widths).zip(table.columns).map(|((cell, width), column)| {
                    match column.1 {
                        Align::Left => format!("{cell:<width$}"),
                        Align::Right => format!("{cell:>width$}"),
                    }
                });
            padded.collect::<Vec<_>>().join("  ").trim_end().to_owned()
        };

        self.gap()?;
        writeln!(self.out, "{HEADING}{}{HEADING:#}", line(&titles))?;
        let mut shown = 0;
        for range in kept {
            if range.start > shown {
                let hidden = counted(range.start - shown, "row");
                writeln!(
                    self.out,
                    "{FAINT}… {hidden} left out; {HOW_TO_GET_ALL} every row{FAINT:#}"
                )?;
            }
            shown = range.end;
            for Row { cells, tone } in (table.rows)(range) {
                self.span(tone, &line(&cells))?;
                writeln!(self.out)?;
            }
        }
        Ok(())
    }
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}
