//! The parts of an explanation in text.
//!
//! Maps and tables make their text on demand, so a page spends no time on what it leaves out.

use std::fmt::{self, Display};
use std::io;
use std::ops::Range;

use gridwalk_core::{Dir, Pos, Size};

/// Where an explanation is written, from top to bottom.
#[expect(clippy::missing_errors_doc, reason = "each method fails only if its output does")]
pub trait Page {
    /// Starts a section.
    fn heading(&mut self, text: &str) -> io::Result<()>;

    /// Adds a paragraph.
    fn paragraph(&mut self, text: &str) -> io::Result<()>;

    /// Adds a map, or a note if it is too large to read.
    fn map(&mut self, map: &Map<'_>) -> io::Result<()>;

    /// Adds a table, which may be cut if it is long.
    fn table(&mut self, table: &Table<'_>) -> io::Result<()>;
}

/// The role of some text. It may be shown as a colour, but the text must be clear without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Nothing special.
    Plain,
    /// Background, or something that does not count.
    Faint,
    /// Where the route goes.
    Route,
    /// Something that the reader should notice, such as an extra cost.
    Alert,
    /// A start, a goal, or the entry that gives the answer.
    Key,
}

impl Tone {
    /// `text` in this tone.
    pub fn of(self, text: impl Display) -> Span {
        Span { text: text.to_string(), tone: self }
    }
}

/// Some text in one tone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// What it says.
    pub text: String,
    /// Its role.
    pub tone: Tone,
}

/// A grid with a few characters in each cell.
pub struct Map<'a> {
    /// The rows and columns.
    pub size: Size,
    /// What a cell shows.
    pub cell: &'a dyn Fn(Pos) -> Span,
    /// Symbols, and what they mean.
    pub legend: &'a [(Span, &'a str)],
}

impl fmt::Debug for Map<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Map").field("size", &self.size).finish_non_exhaustive()
    }
}

/// How text is aligned in its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// For words.
    Left,
    /// For numbers.
    Right,
}

/// One line of a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The text in each column.
    pub cells: Vec<String>,
    /// The role of the whole line.
    pub tone: Tone,
}

impl Row {
    /// A line of `cells`.
    pub fn new(tone: Tone, cells: &[&dyn Display]) -> Self {
        Self { cells: cells.iter().map(ToString::to_string).collect(), tone }
    }
}

/// Rows under a line of titles.
pub struct Table<'a> {
    /// Each column's title and alignment.
    pub columns: &'a [(&'a str, Align)],
    /// How many rows there are.
    pub len: usize,
    /// Makes the rows that have these indices.
    pub rows: &'a dyn Fn(Range<usize>) -> Box<dyn Iterator<Item = Row> + 'a>,
    /// The index of a row that must stay when the table is cut.
    pub pinned: Option<usize>,
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("columns", &self.columns).finish_non_exhaustive()
    }
}

/// The arrow that points towards `dir`.
pub const fn arrow(dir: Dir) -> char {
    ['↑', '→', '↓', '←'][dir as usize]
}

/// A direction with its arrow, as in `→ east`.
pub fn pointing(dir: Dir) -> String {
    format!("{} {dir}", arrow(dir))
}

/// A position as `(row, column)`, counted from 1.
pub fn place(pos: Pos) -> String {
    format!("({}, {})", pos.row + 1, pos.col + 1)
}
