//! The puzzle's input.

use fearless_simd::Level;
use gridwalk_core::{Grid, Moves, Size, Terrain};
use gridwalk_parse::Cause;
use gridwalk_parse::limits::MAX_CELLS;

use crate::sweep::{self, RunTooLong};
use crate::{Runs, relay, rules, shortcut};

/// A rectangle of blocks, each with the heat that is lost on entering it.
///
/// Parse one from text, or build one with [`new`](Self::new). It displays as its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct City {
    pub(crate) losses: Grid<u8>,
}

/// Why a grid is not a [`City`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CityError {
    /// It has no cells.
    #[error("the grid has no cells")]
    Empty,
    /// It has more than 25,000,000 cells.
    #[error("{}", Cause::TOO_MANY_CELLS)]
    TooLarge,
    /// A cell holds this number, which is above 9.
    #[error("{0} is not a digit 0–9")]
    NotADigit(u8),
}

impl City {
    /// Takes each block's loss, from 0 to 9, and checks them in time linear in their number.
    ///
    /// # Errors
    ///
    /// If the grid is empty or too large, or a loss is above 9.
    pub fn new(losses: Grid<u8>) -> Result<Self, CityError> {
        match losses.cells().iter().copied().max() {
            None => Err(CityError::Empty),
            Some(loss @ 10..) => Err(CityError::NotADigit(loss)),
            Some(_) if losses.size().cells() > MAX_CELLS => Err(CityError::TooLarge),
            Some(_) => Ok(Self { losses }),
        }
    }

    /// The heat lost on entering each block.
    pub fn losses(&self) -> &Grid<u8> {
        &self.losses
    }

    /// How many rows and columns of blocks there are.
    pub fn size(&self) -> Size {
        self.losses.size()
    }

    /// The least heat lost from the top left to the bottom right, or `None` if there is no route.
    ///
    /// It runs on vector instructions, in 3 to 6 bytes a block. Time grows with the blocks times
    /// the longest run that is worth making. If a run can pass 3,640 moves and runs of over 500 are
    /// worth making, a search may take over, in linear time and about 180 bytes a block.
    pub fn least_loss(&self, runs: Runs) -> Option<u64> {
        let Size { rows, cols } = self.size();
        if rows.min(cols) <= runs.min() {
            return self.loss_without_turning(runs);
        }
        if let Some(loss) = shortcut::least_loss(self, runs) {
            return Some(loss);
        }
        sweep::least_loss(Level::new(), &self.losses, runs)
            .unwrap_or_else(|RunTooLong| relay::least_loss(self, runs))
    }

    /// The same answer as [`least_loss`](Self::least_loss), from a plain search of the rules.
    ///
    /// It is here to be compared with. It takes over 32 bytes a block, and time in proportion to
    /// the blocks times the longest run that fits.
    pub fn least_loss_by_search(&self, runs: Runs) -> Option<u64> {
        rules::least_loss(self, runs)
    }

    /// The rules, as core's engine takes them.
    pub(crate) fn terrain(&self, runs: Runs) -> Terrain<'_, u8> {
        Terrain::weighted(&self.losses, Moves::Runs { min: runs.min(), max: runs.max() })
    }

    /// Where no run fits across the city, the only route is along a city of one line.
    fn loss_without_turning(&self, runs: Runs) -> Option<u64> {
        let (Size { rows, cols }, entered) = (self.size(), &self.losses.cells()[1..]);
        let is_one_run = rows.min(cols) == 1 && (runs.min()..=runs.max()).contains(&entered.len());
        (is_one_run || entered.is_empty()).then(|| entered.iter().copied().map(u64::from).sum())
    }
}
