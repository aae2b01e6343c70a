//! The vector kernel.
//!
//! A whole run counts as one move, so a cell needs two labels: the least loss of stopping there
//! after a horizontal run, and after a vertical one. Each is the minimum, over run lengths, of the
//! other kind of label that far away plus the digits between. That is the same sum for every cell
//! of a row, so a vector does many at once. Rows are recomputed until none improves, and what is
//! left is the one solution of those equations: the exact losses.
//!
//! Three things make that fast:
//!
//! - Only rows whose sources have changed are recomputed; see [`agenda`].
//! - Labels are narrow. They count from a base, and saturate to "unreached" at the top of their
//!   window. Once a window is settled the base moves up, so one byte serves for a loss of any
//!   size, and work stays near the front as it does in Dijkstra's algorithm.
//! - Long runs are tried only as far as they help; see [`Sweep::settle_window`].

mod agenda;
mod lanes;
mod planes;
mod reach;
#[cfg(test)]
mod tests;
mod tile;
mod visit;

use agenda::Agenda;
use fearless_simd::{Level, Simd, dispatch, u8x32, u16x16};
use gridwalk_core::{Grid, Size};
use lanes::Lanes;
use planes::Planes;
use reach::{Fixed, Reach};

use crate::Runs;

/// How many run lengths are tried before a longer one has proved useful.
const FIRST_LENGTHS: usize = 14;

/// A run that may matter could lose more heat than a lane can hold.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct RunTooLong;

/// The least loss from the first cell of `losses` to the last, or `None` if there is no route.
pub(crate) fn least_loss(
    level: Level,
    losses: &Grid<u8>,
    runs: Runs,
) -> Result<Option<u64>, RunTooLong> {
    // The vectors are 256 bits wide, and AVX-512 would slide them with a slower permutation.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let level = level.as_avx2().map_or(level, Level::Avx2);
    dispatch!(level, simd => with_best_lanes(simd, losses, runs))
}

#[inline(always)]
fn with_best_lanes<S: Simd>(
    simd: S,
    losses: &Grid<u8>,
    runs: Runs,
) -> Result<Option<u64>, RunTooLong> {
    let Size { rows, cols } = losses.size();
    match runs {
        Runs::PART_1 => solve::<S, u8x32<S>, _>(simd, losses, Fixed::<1, 3>),
        Runs::PART_2 => solve::<S, u8x32<S>, _>(simd, losses, Fixed::<4, 10>),
        _ if runs.max() <= u8x32::<S>::LONGEST_RUN => solve::<S, u8x32<S>, _>(simd, losses, runs),
        _ => solve::<S, u16x16<S>, _>(simd, losses, runs.up_to(rows.max(cols))),
    }
}

fn solve<S: Simd, V: Lanes<S>, R: Reach>(
    simd: S,
    losses: &Grid<u8>,
    allowed: R,
) -> Result<Option<u64>, RunTooLong> {
    simd.vectorize(
        #[inline(always)]
        || Sweep::<S, V, R>::new(simd, losses, allowed).run(),
    )
}

struct Sweep<S, V, R> {
    planes: Planes<S, V>,
    agenda: Agenda,
    /// The runs that the rules allow.
    allowed: R,
    /// The runs that every label so far was made with.
    useful: R,
}

impl<S: Simd, V: Lanes<S>, R: Reach> Sweep<S, V, R> {
    #[inline(always)]
    fn new(simd: S, losses: &Grid<u8>, allowed: R) -> Self {
        let planes = Planes::new(simd, losses, allowed.max().min(V::LONGEST_RUN));
        let agenda = Agenda::new(planes.strips(), planes.rows(), V::LEN);
        let useful = allowed.up_to(allowed.min().saturating_add(FIRST_LENGTHS - 1));
        Self { planes, agenda, allowed, useful }
    }

    #[inline(always)]
    fn run(mut self) -> Result<Option<u64>, RunTooLong> {
        let mut base = 0;
        while self.agenda.has_sources() {
            let longest = self.settle_window()?;
            if let Some(loss) = self.planes.goal() {
                return Ok(Some(base + loss));
            }
            // Every run from a label up to `rise` ended inside this window, so those labels have
            // done their work. They become 0, which overstates them and so can do no harm.
            let rise = V::UNREACHED - 1 - 9 * longest as u64;
            self.agenda.review_sources(
                #[inline(always)]
                |tile, rows| self.planes.lower(tile, rows, rise),
            );
            base += rise;
        }
        Ok(None)
    }

    /// Makes every label in the window exact, and returns the longest run that it tried.
    ///
    /// Suppose that all labels were made by runs of at most L moves, and runs of up to 2L + MIN
    /// improve none. A longer run passes a cell L + 1 moves on, whose label came from a stop within
    /// L of it. That stop lies on the run, at least MIN before its end, and costs no more than the
    /// run does there: so starting from it is as good. Hence no longer run need be tried.
    #[inline(always)]
    fn settle_window(&mut self) -> Result<usize, RunTooLong> {
        let (mut reach, mut is_trial) = (self.useful, false);
        while reach.max() <= V::LONGEST_RUN {
            let has_improved = self.converge(reach);
            if has_improved {
                self.useful = reach;
            }
            if reach.max() == self.allowed.max() || (is_trial && !has_improved) {
                return Ok(reach.max());
            }
            (reach, is_trial) = (self.allowed.up_to(2 * reach.max() + reach.min()), true);
        }
        Err(RunTooLong)
    }

    /// Applies runs within `reach` while they might improve the goal. Says if any label improved.
    #[inline(always)]
    fn converge(&mut self, reach: R) -> bool {
        self.agenda.restart(reach);
        let mut has_improved = false;
        while let Some((tile, pending)) = self.agenda.next_below(self.planes.goal()) {
            if let Some(changes) = visit::settle(&mut self.planes, tile, &pending, reach) {
                self.agenda.report(tile, &changes, reach);
                has_improved = true;
            }
        }
        has_improved
    }
}
