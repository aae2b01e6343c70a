//! One search: visiting tiles, and moving the window up.

use fearless_simd::prelude::*;

use super::costs::CostBuffer;
use super::layout::{Layout, Tile, row_start};
use super::plane::Plane;
use super::row::{Row, outlined};
use super::settle::settle;
use super::stencil::Stencil;
use super::view::View;
use super::worklist::{Pending, Worklist};
use super::{GaveUp, Query, field};

pub(super) struct Search<'a, S, V, M> {
    simd: S,
    stencil: M,
    query: Query<'a>,
    layout: Layout,
    plane: Plane<S, V>,
    costs: CostBuffer,
    worklist: Worklist,
    /// The cost that a label of 1 stands for. A label of 0 is *retired*: it is below the window,
    /// and every move from it has been made.
    base: u64,
    retired: usize,
    /// The goal's tile, row and lane.
    goal: Option<(Tile, usize, usize)>,
    goal_label: u64,
}

impl<'a, S: Simd, V: Row<S>, M: Stencil> Search<'a, S, V, M> {
    pub fn new(simd: S, stencil: M, query: Query<'a>) -> Self {
        let graph = query.graph;
        let layout = Layout::new(graph.size, V::LEN, stencil.lengths().1);
        let (mut plane, mut worklist) = (Plane::new(simd, layout), Worklist::new(layout));
        for &start in query.starts {
            stencil.first_labels(graph, start, |pos, cost| {
                let (tile, row, lane) = layout.locate(pos);
                plane.offer(tile, row, lane, 1 + cost);
                worklist.add_improved(tile, 1 << row, 0);
            });
        }
        Self {
            simd,
            stencil,
            layout,
            plane,
            costs: CostBuffer::new(graph),
            worklist,
            base: 0,
            retired: 0,
            goal: query.goal.map(|goal| layout.locate(graph.pos(goal))),
            goal_label: V::UNREACHED,
            query,
        }
    }

    /// Returns the goal's least cost, given that no move costs more than `dearest_move`.
    pub fn run(mut self, dearest_move: u64) -> Result<Option<u64>, GaveUp> {
        while !self.worklist.is_empty() {
            while let Some((tile, priority)) = self.worklist.pop_up_to(self.goal_label) {
                let pending = self.settle_tile(tile);
                self.worklist.put_back(tile, pending, priority);
                self.pass_on(tile, pending, priority);
                if self.query.budget.left() == 0 {
                    self.renew_budget()?;
                }
            }
            self.write_field()?;
            if self.goal_label < V::UNREACHED {
                return Ok(Some(self.base + self.goal_label - 1));
            }
            // No move from a label up to this one has saturated.
            self.raise_window(V::UNREACHED - 1 - dearest_move);
        }
        Ok(None)
    }

    fn settle_tile(&mut self, tile: Tile) -> Pending {
        let Self { simd, stencil, layout, .. } = *self;
        let costs = self.costs.load::<S, V>(simd, self.query.graph, layout, tile);
        let (labels, limit) = (self.plane.patch(tile), self.query.budget.left());
        let (goal, goal_label) = (self.goal.filter(|goal| goal.0 == tile), &mut self.goal_label);
        let mut pending = self.worklist.pending(tile);
        self.query.budget.spend(outlined(
            simd,
            #[inline(always)]
            || {
                let mut view = View::<S, V>::new(simd, labels, costs);
                let work = settle(stencil, &mut view, layout.rows_of(tile), &mut pending, limit);
                if let Some((_, row, lane)) = goal {
                    let labels = view.labels(row, 0).min(stencil.after_vertical_runs(&view, row));
                    *goal_label = labels[lane].into();
                }
                work
            },
        ));
        pending
    }

    /// Queues the tiles that the improved labels of `tile` lead into. None is below `floor`.
    fn pass_on(&mut self, tile: Tile, Pending { improved, .. }: Pending, floor: u64) {
        for neighbour in self.layout.above_and_below(tile).into_iter().flatten() {
            let is_down = neighbour.band > tile.band;
            let (sources, ends) = self.stencil.crossing(improved, is_down);
            if let ends @ 1.. = ends & self.layout.rows_of(neighbour) {
                let least = self.plane.least_from(tile, sources, floor);
                self.worklist.add_entering(neighbour, ends, is_down, least);
            }
        }
        for neighbour in self.layout.beside(tile).into_iter().flatten() {
            if let (rows @ 1.., least) = self.plane.share(tile, neighbour, improved) {
                self.worklist.add_improved(neighbour, rows, least);
            }
        }
    }

    fn renew_budget(&mut self) -> Result<(), GaveUp> {
        let count = |(tile, rows)| self.plane.subtract(tile, rows, 0).after;
        let in_window: usize = self.worklist.active().map(count).sum();
        self.query.budget.renew(self.retired + in_window)
    }

    /// Lowers the costs in the field to the labels of this window.
    fn write_field(&mut self) -> Result<(), GaveUp> {
        let Self { simd, stencil, layout, .. } = *self;
        let Some(planes) = &mut self.query.field else { return Ok(()) };
        let base =
            self.base.try_into().ok().filter(|&it| it <= field::GREATEST_BASE).ok_or(GaveUp)?;
        let (first, second) = planes.split_at_mut(layout.size.cells());
        for (tile, rows) in self.worklist.active() {
            let labels = self.plane.patch(tile);
            field::write(
                simd,
                (first, base),
                (layout, tile, rows),
                #[inline(always)]
                |row| V::load(simd, labels, row_start(row)),
            );
            if !second.is_empty() {
                let costs = self.costs.load::<S, V>(simd, self.query.graph, layout, tile);
                let view = View::<S, V>::new(simd, labels, costs);
                field::write(
                    simd,
                    (second, base),
                    (layout, tile, rows),
                    #[inline(always)]
                    |row| stencil.after_vertical_runs(&view, row),
                );
            }
        }
        Ok(())
    }

    /// Retires the labels up to `rise`, and queues the moves from the rest again.
    fn raise_window(&mut self, rise: u64) {
        self.base += rise;
        for (tile, rows) in self.worklist.take_active() {
            let census = self.plane.subtract(tile, rows, rise);
            self.retired += census.before - census.after;
            if census.rows != 0 {
                self.worklist.add_improved(tile, census.rows, 0);
            }
        }
    }
}
