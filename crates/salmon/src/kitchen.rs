//! The puzzle's input.

use gridwalk_core::{Grid, Pos, Size};
use gridwalk_parse::Cause;
use gridwalk_parse::limits::MAX_CELLS;

use crate::{rules, solve};

/// The most that N × M × K may be.
pub const MAX_STATES: usize = 250_000_000;

pub(crate) const TOO_MANY_STATES: Cause =
    Cause::Limit { what: "N × M × K", limit: "250,000,000" };

/// A floor plan with a chef and a refrigerator on it, and the smoke that drifts over it.
///
/// Parse one from text, or build one with [`new`](Self::new). It displays as its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kitchen {
    floor: Grid<bool>,
    smoke: Grid<bool>,
    chef: Pos,
    fridge: Pos,
}

/// Why some parts do not make a [`Kitchen`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum KitchenError {
    /// The smoke has no columns, or not as many rows as the floor.
    #[error("the smoke needs at least one column, and one row for each row of the kitchen")]
    SmokeSize,
    /// The chef or the refrigerator is outside, on an obstacle, or where the other is.
    #[error("the chef and the refrigerator need a floor cell each")]
    Misplaced,
    /// The floor or the smoke has more than 25,000,000 cells.
    #[error("{}", Cause::TOO_MANY_CELLS)]
    TooManyCells,
    /// N × M × K is above [`MAX_STATES`].
    #[error("{TOO_MANY_STATES}")]
    TooManyStates,
}

/// Whether a floor and a pattern of smoke of these sizes can make a kitchen.
pub(crate) fn check_sizes(floor: Size, pattern: Size) -> Result<(), KitchenError> {
    if pattern.rows != floor.rows || pattern.cols == 0 {
        Err(KitchenError::SmokeSize)
    } else if floor.cells() < 2 {
        Err(KitchenError::Misplaced)
    } else if floor.cells().max(pattern.cells()) > MAX_CELLS {
        Err(KitchenError::TooManyCells)
    } else if floor.cells().saturating_mul(pattern.cols) > MAX_STATES {
        Err(KitchenError::TooManyStates)
    } else {
        Ok(())
    }
}

impl Kitchen {
    /// Takes the cells that can be walked on, and the pattern of smoke at time 0.
    ///
    /// # Errors
    ///
    /// If the parts do not fit together, or pass a limit.
    pub fn new(
        floor: Grid<bool>,
        smoke: Grid<bool>,
        chef: Pos,
        fridge: Pos,
    ) -> Result<Self, KitchenError> {
        check_sizes(floor.size(), smoke.size())?;
        if chef == fridge || [chef, fridge].iter().any(|&pos| floor.get(pos) != Some(&true)) {
            return Err(KitchenError::Misplaced);
        }
        Ok(Self { floor, smoke, chef, fridge })
    }

    /// Whether each cell can be walked on.
    pub fn floor(&self) -> &Grid<bool> {
        &self.floor
    }

    /// The pattern of smoke at time 0, which repeats sideways.
    pub fn smoke(&self) -> &Grid<bool> {
        &self.smoke
    }

    /// Where the chef starts.
    pub fn chef(&self) -> Pos {
        self.chef
    }

    /// Where the refrigerator stands.
    pub fn fridge(&self) -> Pos {
        self.fridge
    }

    /// N and M, the size of the floor.
    pub fn size(&self) -> Size {
        self.floor.size()
    }

    /// K, the number of steps after which the smoke is as it was.
    pub fn period(&self) -> usize {
        self.smoke.size().cols
    }

    /// A cost above that of a cheapest route, since a shortest walk leaves each cell at most once.
    pub(crate) fn cost_bound(&self) -> usize {
        rules::SMOKY as usize * self.size().cells()
    }

    /// How many states each cell has. The *phase* of a time is `time / 2 % phases`.
    ///
    /// The chef can only be back on a cell after an even number of steps, so what counts is the
    /// number of pairs of steps after which the smoke is as it was.
    pub(crate) fn phases(&self) -> usize {
        let period = self.period();
        if period.is_multiple_of(2) { period / 2 } else { period }
    }

    /// The parity of `column + time`, which is the same wherever and whenever the chef is in `row`.
    /// She therefore meets only every second column of that row's repeating smoke.
    pub(crate) fn column_parity(&self, row: usize) -> usize {
        (row + self.chef.row + self.chef.col) % 2
    }

    /// Whether `pos` is smoky at `time`. No cell outside the kitchen is.
    pub fn is_smoky(&self, pos: Pos, time: usize) -> bool {
        let period = self.period();
        self.size().contains(pos)
            && self.smoke[Pos::new(pos.row, (pos.col + time % period) % period)]
    }

    /// The least cost of reaching the refrigerator, or `None` if it is walled off.
    ///
    /// Time grows at most as N × M × K does, and memory stays under 5 bytes for each of those
    /// states, plus 8 MiB. The widest vector instructions that the processor has are used.
    pub fn least_cost(&self) -> Option<u64> {
        solve::least_cost(self)
    }

    /// The same answer as [`least_cost`](Self::least_cost), from a plain search of the rules.
    ///
    /// It is many times slower, takes 16 bytes for each state, and is here to be compared with.
    pub fn least_cost_by_search(&self) -> Option<u64> {
        rules::least_cost(self)
    }
}
