//! The parts of an explanation in a picture.

use std::fmt;

use gridwalk_core::{Dir, Grid, Pos};

/// One grid, shown once for each walk over it.
pub struct Picture<'a> {
    /// What the whole is about.
    pub title: String,
    /// How each cell is painted.
    pub ground: Grid<Fill>,
    /// What to write on a cell. It is asked only where cells are large enough.
    pub label: Box<dyn Fn(Pos) -> Label + 'a>,
    /// A sentence on what the labels mean, unless that is plain.
    pub labels: Option<&'a str>,
    /// A haze that repeats sideways, and moves one column left with each move of the walk.
    pub drift: Option<&'a Grid<bool>>,
    /// The walks.
    pub panels: Vec<Panel>,
    /// Symbols, and what they mean.
    pub legend: Vec<(Symbol, &'a str)>,
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").field("title", &self.title).finish_non_exhaustive()
    }
}

/// The paint on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    /// Open ground.
    Floor,
    /// Open ground that is picked out.
    Lit,
    /// Something in the way, which no haze covers.
    Wall,
    /// An amount, from 0 for cold to 9 for hot.
    Heat(u8),
    /// One of ten kinds, from 0 to 9. Neighbours of one kind merge into one shape.
    Kind(u8),
}

/// The writing on a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// A few characters for the middle.
    pub text: String,
    /// A few for the corner, in small print.
    pub note: String,
}

/// One walk over the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    /// A line with the answer.
    pub heading: String,
    /// A sentence or two on how it comes about.
    pub caption: String,
    /// Where the walk starts.
    pub start: Pos,
    /// Its moves, in stretches that follow each other.
    pub legs: Vec<(Ink, Vec<Dir>)>,
    /// Cells to point out.
    pub marks: Vec<(Pos, Mark)>,
}

/// Tells one stretch of a walk from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// What matters most.
    Bright,
    /// What leads up to it.
    Pale,
}

/// A sign on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The walk comes here more than once.
    Revisit,
    /// The walk pays extra here.
    Alert,
    /// The start, with its letter.
    Start(char),
    /// The end, with its letter.
    End(char),
}

/// What a line of the legend shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// Some paints, side by side.
    Fills(Vec<Fill>),
    /// The haze.
    Drift,
    /// A stretch of a walk.
    Leg(Ink),
    /// A sign.
    Mark(Mark),
}
