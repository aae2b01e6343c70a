//! When a route leaves each cell.

use std::iter;

use gridwalk_core::{Grid, Pos, Size};

use crate::explain::Step;

/// The times at which each cell is left, as a linked list that starts with the latest.
pub struct Visits {
    latest: Grid<Option<u32>>,
    before: Vec<Option<u32>>,
}

impl Visits {
    pub fn new(size: Size, steps: &[Step]) -> Self {
        let mut latest = Grid::filled(size, None);
        let before = (0..).zip(steps).map(|(time, step)| latest[step.from].replace(time)).collect();
        Self { latest, before }
    }

    /// When the cell that is left at `time` was last left before that.
    pub fn before(&self, time: usize) -> Option<usize> {
        self.before[time].map(|time| time as usize)
    }

    /// The times at which `pos` is left, in order.
    pub fn times(&self, pos: Pos) -> Vec<usize> {
        let latest = self.latest[pos].map(|time| time as usize);
        let mut times: Vec<_> = iter::successors(latest, |&time| self.before(time)).collect();
        times.reverse();
        times
    }
}
