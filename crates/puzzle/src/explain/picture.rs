//! The parts of an explanation that is drawn as a picture.

use std::fmt;

use gridwalk_core::{Dir, Grid, Pos};

/// A grid, which is drawn once for each route over it.
pub struct Picture<'a> {
    /// The title above all the panels.
    pub title: String,
    /// How each cell is painted.
    pub background: Grid<Fill>,
    /// What to write on a cell. It is only called if the cells are large enough to write on.
    pub label: Box<dyn Fn(Pos) -> Label + 'a>,
    /// A sentence that explains the labels and move numbers, shown only if they are.
    pub label_legend: Option<&'a str>,
    /// Patterns that move across the grid while a route is followed.
    pub overlays: Vec<Overlay<'a>>,
    /// One panel for each route.
    pub panels: Vec<Panel>,
    /// Symbols, and what they mean.
    pub legend: Vec<(Symbol, &'a str)>,
}

impl Picture<'_> {
    /// A picture with no panels, labels, overlays or legend yet.
    pub fn new(title: String, background: Grid<Fill>) -> Self {
        Self {
            title,
            background,
            label: Box::new(|_| Label::default()),
            label_legend: None,
            overlays: Vec::new(),
            panels: Vec::new(),
            legend: Vec::new(),
        }
    }
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").field("title", &self.title).finish_non_exhaustive()
    }
}

/// How a cell is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    /// An open cell.
    Floor,
    /// An open cell that the reader should notice.
    Highlight,
    /// An obstacle. It is drawn on top of any overlay.
    Wall,
    /// An amount on a colour scale, from 0 to 9.
    Level(u8),
    /// One of ten distinct colours, from 0 to 9. Neighbours of one category merge into one shape.
    Category(u8),
}

/// The text on a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// A character or two for the middle. It moves to a corner if move numbers need the middle.
    pub text: String,
    /// A few characters for the bottom right corner, in small print.
    pub note: String,
}

/// A translucent pattern that is tiled over the grid, and shifts one cell with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlay<'a> {
    /// The cells that it covers before the first move, from the top left of the grid.
    pub pattern: &'a Grid<bool>,
    /// The way that it shifts.
    pub direction: Dir,
}

/// One copy of the grid, with one route on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    /// A line that gives the answer.
    pub heading: String,
    /// A sentence or two on how the answer comes about.
    pub caption: String,
    /// Where the route starts.
    pub start: Pos,
    /// The route's moves, in segments that follow each other.
    pub segments: Vec<(Emphasis, Vec<Dir>)>,
    /// Whether each cell of the route shows after how many moves it is reached.
    pub numbers_moves: bool,
    /// Cells to point out.
    pub marks: Vec<(Pos, Mark)>,
}

/// How much a segment of a route stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// The main part of the route.
    Primary,
    /// A part that matters less.
    Secondary,
}

/// A symbol on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The route comes here more than once. It is left out where move numbers already show that.
    Revisit,
    /// Something happens here that the reader should notice, such as an extra cost.
    Alert,
    /// The start, with its letter.
    Start(char),
    /// The end, with its letter.
    End(char),
}

/// What an entry of the legend shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// Some fills, side by side.
    Fills(Vec<Fill>),
    /// A piece of an overlay.
    Overlay,
    /// A piece of a route.
    Route(Emphasis),
    /// A mark.
    Mark(Mark),
}
