//! The stencil for straight runs.

use fearless_simd::prelude::*;

use super::{Graph, Row, Stencil, View, behind, doubling};
use crate::terrain::sweep::layout::MAX_REACH;
use crate::{Dir, Pos};

/// Straight runs. A label is the cost of stopping after a horizontal run, and a move is a vertical
/// run and then a horizontal one.
#[derive(Clone, Copy)]
pub struct Runs<L>(pub L);

/// The fewest and the most steps in a run.
pub trait Lengths: Copy {
    const FIXED: Option<(usize, usize)> = None;

    fn get(self) -> (usize, usize);
}

#[derive(Clone, Copy)]
pub struct Fixed<const MIN: usize, const MAX: usize>;

impl<const MIN: usize, const MAX: usize> Lengths for Fixed<MIN, MAX> {
    const FIXED: Option<(usize, usize)> = Some((MIN, MAX));

    #[inline(always)]
    fn get(self) -> (usize, usize) {
        (MIN, MAX)
    }
}

#[derive(Clone, Copy)]
pub struct Variable {
    pub min: usize,
    pub max: usize,
}

impl Lengths for Variable {
    #[inline(always)]
    fn get(self) -> (usize, usize) {
        // The lengths are within these bounds already, but the compiler must see that.
        let max = self.max.clamp(1, MAX_REACH);
        (self.min.clamp(1, max), max)
    }
}

impl<L: Lengths> Runs<L> {
    /// The cheapest run `DOWN`, or up, into the row `down` from `row`, not counting its last cell.
    /// `previous` is the labels of the row before that one.
    ///
    /// This is Horner's rule, from the farthest cell that the run could start on to the nearest:
    /// pay for passing through the cell, then take the better of that and starting there.
    #[inline(always)]
    fn vertical<const DOWN: bool, S: Simd, V: Row<S>>(
        self,
        view: &View<S, V>,
        row: usize,
        down: isize,
        previous: V,
    ) -> V {
        let (min, max) = self.0.get();
        let back = |distance| down + behind::<DOWN>(distance);
        let mut best = if max == 1 { previous } else { view.labels(row, back(max)) };
        for distance in (1..max).rev() {
            best = best.saturating_add(view.costs(0, row, back(distance), 0));
            if distance >= min {
                let labels = view.labels(row, back(distance));
                best = best.min(if distance == 1 { previous } else { labels });
            }
        }
        best
    }

    /// The cost of each `count` cells in `row`, by the first of them.
    #[inline(always)]
    fn sums<S: Simd, V: Row<S>>(view: &View<S, V>, row: usize, count: usize) -> V {
        let mut sums = view.costs(0, row, 0, 0);
        for right in 1..count {
            sums = sums.saturating_add(view.costs(0, row, 0, right.cast_signed()));
        }
        sums
    }

    /// The runs of one length to the east and to the west. Over the same cells, they cost the same.
    #[inline(always)]
    fn both_ways<S: Simd, V: Row<S>>(
        view: &View<S, V>,
        row: usize,
        arrivals: V,
        length: usize,
    ) -> [V; 2] {
        let cost = Self::sums(view, row, length + 1);
        let east = arrivals.saturating_add(cost).shifted::<true>(length);
        [east, arrivals.shifted::<false>(length).saturating_add(cost)]
    }

    /// The labels of `row`, lowered by the horizontal runs after `arrivals`, which have yet to pay
    /// for their own cells.
    #[inline(always)]
    fn horizontal<S: Simd, V: Row<S>>(self, view: &View<S, V>, row: usize, arrivals: V) -> V {
        let (min, max) = self.0.get();
        let old = view.labels(row, 0);
        // Up to three lengths are tried side by side, so that the next row need not wait long.
        if const { matches!(L::FIXED, Some((_, ..=3))) } {
            let [east_1, west_1] = Self::both_ways(view, row, arrivals, min);
            let [east_2, west_2] = Self::both_ways(view, row, arrivals, max.min(min + 1));
            let [east_3, west_3] = Self::both_ways(view, row, arrivals, max);
            return old.min(east_2).min(east_1.min(west_1)).min(west_2.min(east_3.min(west_3)));
        }
        // Many are covered by a shortest run and a few optional stretches that double in length.
        let shortest = Self::sums(view, row, min + 1);
        let (mut east, mut west) =
            (arrivals, arrivals.shifted::<false>(min).saturating_add(shortest));
        doubling::<Self>(
            max - min,
            #[inline(always)]
            |length| {
                let cost = Self::sums(view, row, length);
                east = east.min(east.saturating_add(cost).shifted::<true>(length));
                west = west.min(west.shifted::<false>(length).saturating_add(cost));
            },
        );
        old.min(west).min(east.saturating_add(shortest).shifted::<true>(min))
    }
}

impl<L: Lengths> Stencil for Runs<L> {
    const FIXED: Option<(usize, usize)> = L::FIXED;

    #[inline(always)]
    fn lengths(self) -> (usize, usize) {
        self.0.get()
    }

    /// A route may begin with a horizontal run, so those are made here.
    fn first_labels(self, graph: &Graph, start: usize, mut label: impl FnMut(Pos, u64)) {
        let ((min, max), start) = (self.0.get(), graph.pos(start));
        label(start, 0);
        for dir in [Dir::East, Dir::West] {
            let mut cost = 0;
            for length in 1..=max {
                let end = start.stride(dir, length);
                let is_open = |&cell: &usize| !graph.is_barred(cell, dir as usize);
                let Some(cell) = graph.index(end).filter(is_open) else { break };
                cost += u64::from(graph.cost(cell));
                if length >= min {
                    label(end, cost);
                }
            }
        }
    }

    /// The carry is the row's cheapest vertical runs.
    #[inline(always)]
    fn begin<const DOWN: bool, S: Simd, V: Row<S>>(self, view: &View<S, V>, row: usize) -> V {
        self.vertical::<DOWN, S, V>(view, row, 0, view.labels(row, behind::<DOWN>(1)))
    }

    #[inline(always)]
    fn relax<const DOWN: bool, S: Simd, V: Row<S>>(
        self,
        view: &View<S, V>,
        row: usize,
        carry: &mut V,
    ) -> V {
        let (arrivals, next) = (*carry, -behind::<DOWN>(1));
        // Unless they can start from this row, the next row's runs go first: the two then overlap.
        if const { matches!(L::FIXED, Some((2.., _))) } {
            *carry = self.vertical::<DOWN, S, V>(view, row, next, arrivals);
            return self.horizontal(view, row, arrivals);
        }
        let labels = self.horizontal(view, row, arrivals);
        *carry = self.vertical::<DOWN, S, V>(view, row, next, labels);
        labels
    }

    #[inline(always)]
    fn after_vertical_runs<S: Simd, V: Row<S>>(self, view: &View<S, V>, row: usize) -> V {
        let runs = self.begin::<true, S, V>(view, row).min(self.begin::<false, S, V>(view, row));
        runs.saturating_add(view.costs(0, row, 0, 0))
    }
}
