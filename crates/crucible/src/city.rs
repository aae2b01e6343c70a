//! The puzzle's input.

use gridwalk_core::{Grid, Moves, Pos, Size, Terrain};
use gridwalk_parse::Cause;
use gridwalk_parse::limits::MAX_CELLS;

use crate::{Runs, rules};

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
    /// Time and memory are linear in the blocks, whatever the runs. Runs of up to 24 moves are
    /// the quickest, as they are made with vector instructions.
    pub fn least_loss(&self, runs: Runs) -> Option<u64> {
        self.terrain(runs).least_cost([Pos::ORIGIN], self.size().last())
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
}
