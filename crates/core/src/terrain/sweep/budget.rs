//! How much work the kernel may do before a queue takes over.
//!
//! Work is counted in rows relaxed. The kernel may do about as much for each cell that it has
//! reached as a queue would, so giving up and starting again at most doubles the queue's time.

use super::GaveUp;
use crate::terrain::{Graph, Moves};

/// The work allowed before any cell is counted, beside a share for each cell of the grid. The
/// first rows of a search have few cells in them, however open the ground.
const FIRST_ALLOWANCE: usize = 1000;
const CELLS_PER_FREE_ROW: usize = 64;

pub struct Budget {
    spent: usize,
    allowance: usize,
    first_allowance: usize,
    /// How many rows can be relaxed in the time that a queue takes for 8 cells.
    rate: usize,
}

impl Budget {
    #[cfg(test)]
    pub const UNLIMITED: Self =
        Self { spent: 0, allowance: usize::MAX, first_allowance: 0, rate: 0 };

    pub fn new(graph: &Graph) -> Self {
        let rate = match graph.moves {
            Moves::Runs { .. } => 64,
            _ if graph.costs.is_some() => 16,
            _ => 5,
        };
        let allowance = FIRST_ALLOWANCE + graph.size.cells() / CELLS_PER_FREE_ROW;
        Self { spent: 0, allowance, first_allowance: allowance, rate }
    }

    pub fn left(&self) -> usize {
        self.allowance.saturating_sub(self.spent)
    }

    pub fn spend(&mut self, work: usize) {
        self.spent += work;
    }

    /// Allows the work that reaching this many cells has earned.
    pub fn renew(&mut self, reached: usize) -> Result<(), GaveUp> {
        self.allowance = self.first_allowance + reached.saturating_mul(self.rate) / 8;
        // Asking for some to spare keeps renewals rare, as counting cells takes time.
        if self.left() > self.spent / 4 { Ok(()) } else { Err(GaveUp) }
    }
}
