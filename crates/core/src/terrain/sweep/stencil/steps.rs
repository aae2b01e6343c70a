//! The stencil for single steps.

use fearless_simd::prelude::*;

use super::{Graph, Row, Stencil, View, behind};
use crate::{Dir, Pos};

/// The numbers of the steps that go down: straight, to the east and to the west.
const DOWNWARD: [usize; 3] = [2, 5, 6];
/// The same, going up.
const UPWARD: [usize; 3] = [0, 4, 7];

/// Single steps to four or eight neighbours.
#[derive(Clone, Copy)]
pub struct Steps {
    pub has_diagonals: bool,
}

impl Steps {
    /// The cheapest step down, or up, into `row` from the `labels` next to it.
    #[inline(always)]
    fn step_into<S: Simd, V: Row<S>>(
        self,
        view: &View<S, V>,
        row: usize,
        is_down: bool,
        labels: V,
    ) -> V {
        let [straight, east, west] = if is_down { DOWNWARD } else { UPWARD };
        let best = labels.saturating_add(view.costs(straight, row, 0, 0));
        if !self.has_diagonals {
            return best;
        }
        let east = labels.shifted_by::<true, 1>().saturating_add(view.costs(east, row, 0, 0));
        let west = labels.shifted_by::<false, 1>().saturating_add(view.costs(west, row, 0, 0));
        best.min(east).min(west)
    }

    /// The cheapest one, two or three steps `EAST`, or west, along `row`.
    #[inline(always)]
    fn along_row<const EAST: bool, S: Simd, V: Row<S>>(
        view: &View<S, V>,
        row: usize,
        labels: V,
    ) -> V {
        let step = if EAST { Dir::East } else { Dir::West } as usize;
        let one = view.costs(step, row, 0, 0);
        let two = one.saturating_add(view.costs(step, row, 0, behind::<EAST>(1)));
        let three = two.saturating_add(view.costs(step, row, 0, behind::<EAST>(2)));
        (labels.shifted_by::<EAST, 1>().saturating_add(one))
            .min(labels.shifted_by::<EAST, 2>().saturating_add(two))
            .min(labels.shifted_by::<EAST, 3>().saturating_add(three))
    }
}

impl Stencil for Steps {
    const FIXED: Option<(usize, usize)> = Some((0, 1));

    #[inline(always)]
    fn lengths(self) -> (usize, usize) {
        (0, 1)
    }

    fn first_labels(self, graph: &Graph, start: usize, mut label: impl FnMut(Pos, u64)) {
        label(graph.pos(start), 0);
    }

    /// The carry is the labels of the row before.
    #[inline(always)]
    fn begin<const DOWN: bool, S: Simd, V: Row<S>>(self, view: &View<S, V>, row: usize) -> V {
        view.labels(row, behind::<DOWN>(1))
    }

    #[inline(always)]
    fn relax<const DOWN: bool, S: Simd, V: Row<S>>(
        self,
        view: &View<S, V>,
        row: usize,
        carry: &mut V,
    ) -> V {
        let backward = self.step_into(view, row, !DOWN, view.labels(row, -behind::<DOWN>(1)));
        let labels = view.labels(row, 0).min(backward).min(self.step_into(view, row, DOWN, *carry));
        let east = Self::along_row::<true, S, V>(view, row, labels);
        *carry = labels.min(east).min(Self::along_row::<false, S, V>(view, row, labels));
        *carry
    }

    #[inline(always)]
    fn after_vertical_runs<S: Simd, V: Row<S>>(self, view: &View<S, V>, _: usize) -> V {
        V::unreached(view.simd)
    }
}
