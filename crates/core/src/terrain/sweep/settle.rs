//! Relaxing the rows of one tile until none improves: the loops in which the kernel spends its time.
//!
//! Whether a row will improve is hard to predict. So a sweep relaxes every row from the first that
//! is due to the last without a branch, and only then asks whether to go further.

use fearless_simd::prelude::*;

use super::layout::{Rows, TILE_ROWS, shifted};
use super::row::Row;
use super::stencil::Stencil;
use super::view::View;
use super::worklist::Pending;

/// The overhead of a visit, as the number of rows that could be relaxed in that time.
const VISIT_WORK: usize = 32;
/// The same for a sweep.
const SWEEP_WORK: usize = 4;

/// Does what is `pending` in the `rows` of a tile, or stops soon after `limit` work. Adds the rows
/// that improve to `pending`, and returns the work done.
#[inline(always)]
pub(super) fn settle<S: Simd, V: Row<S>>(
    stencil: impl Stencil,
    view: &mut View<S, V>,
    rows: Rows,
    pending: &mut Pending,
    limit: usize,
) -> usize {
    let mut sweeper = Sweeper { stencil, view, rows, work: VISIT_WORK };
    let Pending { mut improved, mut down, mut up, active } = *pending;
    down |= stencil.ends::<true>(improved) & rows;
    up |= stencil.ends::<false>(improved);
    while down | up != 0 {
        let going_down = sweeper.sweep::<true>(&mut down);
        up |= stencil.ends::<false>(going_down);
        let going_up = sweeper.sweep::<false>(&mut up);
        down |= stencil.ends::<true>(going_up) & rows;
        improved |= going_down | going_up;
        if sweeper.work >= limit {
            break;
        }
    }
    let relaxed = (stencil.ends::<true>(improved) | stencil.ends::<false>(improved)) & rows;
    *pending = Pending { improved, down, up, active: active | improved | relaxed };
    sweeper.work
}

struct Sweeper<'a, 'b, S, V, M> {
    stencil: M,
    view: &'a mut View<'b, S, V>,
    /// Those of the tile's rows that are in the grid.
    rows: Rows,
    work: usize,
}

impl<S: Simd, V: Row<S>, M: Stencil> Sweeper<'_, '_, S, V, M> {
    /// Relaxes the rows that are `due` going `DOWN`, or up, and those that they lead to. Returns
    /// the rows that improved, and leaves in `due` any that must be swept this way again.
    #[inline(always)]
    fn sweep<const DOWN: bool>(&mut self, due: &mut Rows) -> Rows {
        let Some(bottom) = due.checked_ilog2() else { return 0 };
        let (top, bottom) = (due.trailing_zeros() as usize, bottom as usize);
        let (first, last) = if DOWN { (top, bottom) } else { (bottom, top) };
        let count = bottom + 1 - top;
        self.work += SWEEP_WORK + count;
        let mut carry = self.stencil.begin::<DOWN, S, V>(self.view, first);
        let mut improved = 0;
        if const { matches!(M::FIXED, Some((..=1, _))) } {
            // Each row waits for the one before, so the processor is given two halves at once.
            let middle = further::<DOWN>(first, count / 2);
            let mut first_carry = carry;
            let mut first_half = 0;
            carry = self.stencil.begin::<DOWN, S, V>(self.view, middle);
            for done in 0..count.div_ceil(2) {
                first_half |= self.relax::<DOWN>(further::<DOWN>(first, done), &mut first_carry);
                improved |= self.relax::<DOWN>(further::<DOWN>(middle, done), &mut carry);
            }
            *due = self.stencil.ends::<DOWN>(first_half) & self.rows_from::<DOWN>(middle);
            improved |= first_half;
        } else {
            for done in 0..count {
                improved |= self.relax::<DOWN>(further::<DOWN>(first, done), &mut carry);
            }
            *due = 0;
        }

        let mut row = last;
        while self.stencil.ends::<DOWN>(improved)
            & self.rows
            & shifted::<DOWN>(self.rows_from::<DOWN>(row), 1)
            != 0
        {
            row = further::<DOWN>(row, 1);
            improved |= self.relax::<DOWN>(row, &mut carry);
            self.work += 1;
        }
        improved
    }

    /// Relaxes `row`, and returns it if it improved.
    #[inline(always)]
    fn relax<const DOWN: bool>(&mut self, row: usize, carry: &mut V) -> Rows {
        let old = self.view.labels(row, 0);
        let new = self.stencil.relax::<DOWN, S, V>(self.view, row, carry);
        self.view.set_labels(row, new);
        Rows::from(new.simd_eq(old).any_false()) << row
    }

    /// `row` and all the rows further `DOWN`, or up.
    #[inline(always)]
    fn rows_from<const DOWN: bool>(&self, row: usize) -> Rows {
        self.rows & shifted::<DOWN>(Rows::MAX, if DOWN { row } else { TILE_ROWS - 1 - row })
    }
}

#[inline(always)]
fn further<const DOWN: bool>(row: usize, count: usize) -> usize {
    if DOWN { row + count } else { row - count }
}
