//! The moves as vector arithmetic: what a row's labels can be lowered to, given those near it.

mod runs;
mod steps;

use fearless_simd::Simd;
pub(super) use runs::{Fixed, Runs, Variable};
pub(super) use steps::Steps;

use super::layout::{Rows, TILE_ROWS, shifted};
use super::row::Row;
use super::view::View;
use crate::Pos;
use crate::terrain::Graph;

/// The offset of the row `distance` back from the end of a move `DOWN`, or up.
#[inline(always)]
fn behind<const DOWN: bool>(distance: usize) -> isize {
    if DOWN { -distance.cast_signed() } else { distance.cast_signed() }
}

/// A kind of move.
pub(super) trait Stencil: Copy {
    /// The [`lengths`](Self::lengths), if they are known when compiling.
    const FIXED: Option<(usize, usize)>;

    /// The fewest and the most rows that a move crosses.
    fn lengths(self) -> (usize, usize);

    /// Gives `label` each position and cost that a search from `start` begins with.
    fn first_labels(self, graph: &Graph, start: usize, label: impl FnMut(Pos, u64));

    /// What a sweep `DOWN`, or up, carries into `row` if it begins there.
    fn begin<const DOWN: bool, S: Simd, V: Row<S>>(self, view: &View<S, V>, row: usize) -> V;

    /// The labels of `row`, lowered by the moves that go `DOWN`, or up. Each row of a sweep leaves
    /// the next a `carry` in registers, which is much quicker than going through memory.
    fn relax<const DOWN: bool, S: Simd, V: Row<S>>(
        self,
        view: &View<S, V>,
        row: usize,
        carry: &mut V,
    ) -> V;

    /// The least costs of ending in `row` with a vertical run, which have no labels of their own.
    fn after_vertical_runs<S: Simd, V: Row<S>>(self, view: &View<S, V>, row: usize) -> V;

    /// The rows of a tile on which a move `DOWN`, or up, from any of `sources` can end.
    #[inline(always)]
    fn ends<const DOWN: bool>(self, sources: Rows) -> Rows {
        let (min, max) = self.lengths();
        let mut ends = shifted::<DOWN>(sources, min);
        doubling::<Self>(max - min, |distance| ends |= shifted::<DOWN>(ends, distance));
        ends
    }

    /// Those of `rows` from which a move can leave the tile by its bottom or its top, and the rows
    /// of the next tile on which such a move can end.
    #[inline(always)]
    fn crossing(self, rows: Rows, is_down: bool) -> (Rows, Rows) {
        let max = self.lengths().1;
        let rest = TILE_ROWS - max;
        if is_down {
            (rows >> rest << rest, self.ends::<true>(rows >> rest) >> max)
        } else {
            (rows << rest >> rest, self.ends::<false>(rows << rest) << max)
        }
    }
}

/// Calls `each` with the distances 1, 2, 4 and so on, cut short to add up to `total`. Every
/// distance up to `total` is the sum of some of them.
#[inline(always)]
fn doubling<M: Stencil>(total: usize, mut each: impl FnMut(usize)) {
    let distance = |power: usize| power.min(total + 1 - power);
    let mut power = 1;
    // The compiler does not unroll the loop by itself, and a shift is quick only if it is constant.
    if const { M::FIXED.is_some() } && total >= 4 {
        each(1);
        each(2);
        each(distance(4));
        power = 8;
    }
    while power <= total {
        each(distance(power));
        power *= 2;
    }
}
