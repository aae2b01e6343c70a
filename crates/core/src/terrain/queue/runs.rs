//! Dijkstra's algorithm for straight runs, in constant time a cell however long they may be.
//!
//! All the runs that leave one stop in one direction are a single queue entry, a *ray*. It jumps to
//! the end of the shortest run and then walks, settling a stop on each cell. Rays overlap, so
//! walking each to its end would take time in proportion to the range of lengths.
//!
//! Instead each line is cut into blocks as long as that range, as in van Herk's sliding minimum.
//! A ray then covers the end of one block and the beginning of the next. In the first, all rays go
//! as far, so a ray that meets the trail of a cheaper one can skip to the next block. In the
//! second, all rays enter at the same cell, cheapest first, so each takes only the cells that those
//! before it could not reach. Either way a cell is walked once in each direction.

use std::ops::ControlFlow::{self, Continue};

use super::Visitor;
use super::buckets::Buckets;
use super::lines::Lines;
use crate::terrain::Graph;
use crate::{Axis, Dir};

/// A queue entry has this many bits for a length, 4 for a direction and a stage, and 34 for a cell.
const LENGTH_BITS: u32 = 26;
pub(super) const LONGEST: u32 = (1 << LENGTH_BITS) - 1;

pub(super) fn search(
    graph: &Graph,
    min: u32,
    max: u32,
    starts: &[usize],
    mut visit: impl Visitor,
) -> ControlFlow<u64> {
    let mut search = Search {
        lines: Lines::new(graph),
        min,
        max,
        marks: vec![0; graph.size.cells()],
        queue: Buckets::new(usize::from(graph.greatest_cost()).saturating_mul(max as usize)),
    };
    for &start in starts {
        for axis in Axis::ALL {
            search.stop(start, axis, 0, &mut visit)?;
        }
    }
    let mut batch = Vec::new();
    while let Some(cost) = search.queue.take_cheapest(&mut batch) {
        for &packed in &batch {
            search.advance(Ray::unpacked(packed), cost, &mut visit)?;
        }
    }
    Continue(())
}

#[derive(Clone, Copy)]
struct Ray {
    cell: usize,
    /// How many more steps it may take.
    left: u32,
    dir: Dir,
    stage: Stage,
}

impl Ray {
    /// The ray as one word, since about as many may be waiting as there are cells.
    #[inline(always)]
    fn packed(self) -> u64 {
        let place = (self.cell as u64) << LENGTH_BITS | u64::from(self.left);
        place << 4 | (self.dir as u64) << 2 | self.stage as u64
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "each part came from its own type")]
    fn unpacked(word: u64) -> Self {
        Self {
            cell: (word >> 4 >> LENGTH_BITS) as usize,
            left: (word >> 4) as u32 & LONGEST,
            dir: Dir::North.turned((word >> 2 & 3) as i8),
            stage: [Stage::First, Stage::Entering, Stage::Second][(word & 3) as usize],
        }
    }
}

#[derive(Clone, Copy)]
enum Stage {
    /// In its first block.
    First,
    /// On the first cell of its second block.
    Entering,
    /// On the cells of its second block that it has claimed.
    Second,
}

/// What has happened to a cell.
#[derive(Clone, Copy)]
enum Mark {
    /// A ray has walked it in its first block.
    Walked(Dir),
    /// A ray has walked it in its second block, or will.
    Claimed(Dir),
    Settled(Axis),
}

impl Mark {
    #[inline]
    fn bit(self) -> u16 {
        1 << match self {
            Self::Walked(dir) => dir as u16,
            Self::Claimed(dir) => 4 + dir as u16,
            Self::Settled(axis) => 8 + axis as u16,
        }
    }
}

struct Search<'a> {
    lines: Lines<'a>,
    min: u32,
    max: u32,
    marks: Vec<u16>,
    queue: Buckets<u64>,
}

impl Search<'_> {
    #[inline]
    fn has(&self, cell: usize, mark: Mark) -> bool {
        self.marks[cell] & mark.bit() != 0
    }

    /// Marks `cell`, and says whether the mark is new.
    #[inline]
    fn insert(&mut self, cell: usize, mark: Mark) -> bool {
        let is_new = !self.has(cell, mark);
        self.marks[cell] |= mark.bit();
        is_new
    }

    /// Ends a run on `cell`. If it is the first to end there along `axis`, turns both ways.
    #[inline]
    fn stop(
        &mut self,
        cell: usize,
        axis: Axis,
        cost: u64,
        visit: &mut impl Visitor,
    ) -> ControlFlow<u64> {
        if !self.insert(cell, Mark::Settled(axis)) {
            return Continue(());
        }
        visit(cell, axis as usize, cost)?;
        for dir in axis.across().dirs() {
            let left = self.max.min(self.lines.room(cell, dir));
            if left >= self.min {
                let ray = Ray { cell, left, dir, stage: Stage::First };
                let (ray, cost) = self.moved(ray, cost, self.min);
                self.queue_in_first_block(ray, cost);
            }
        }
        Continue(())
    }

    /// Handles a ray that has come to the head of the queue.
    #[inline]
    fn advance(&mut self, mut ray: Ray, cost: u64, visit: &mut impl Visitor) -> ControlFlow<u64> {
        match ray.stage {
            Stage::First if self.insert(ray.cell, Mark::Walked(ray.dir)) => {
                if ray.left > 0 && self.rest_of_block(ray) > 0 {
                    let (next, cost) = self.moved(ray, cost, 1);
                    self.queue_in_first_block(next, cost);
                } else {
                    self.skip_to_second_block(ray, cost);
                }
                return self.stop(ray.cell, ray.dir.axis(), cost, visit);
            }
            Stage::First => self.skip_to_second_block(ray, cost),
            Stage::Entering => {
                let mut first = None;
                for steps in (0..=ray.left).rev() {
                    let cell = self.lines.ahead(ray.cell, ray.dir, steps);
                    if !self.insert(cell, Mark::Claimed(ray.dir)) {
                        break;
                    }
                    first = Some(steps);
                }
                if let Some(steps) = first {
                    ray.stage = Stage::Second;
                    let (ray, cost) = self.moved(ray, cost, steps);
                    self.queue.push(cost, ray.packed());
                }
            }
            Stage::Second => {
                if ray.left > 0 {
                    let (next, cost) = self.moved(ray, cost, 1);
                    self.queue.push(cost, next.packed());
                }
                return self.stop(ray.cell, ray.dir.axis(), cost, visit);
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn queue_in_first_block(&mut self, ray: Ray, cost: u64) {
        if self.has(ray.cell, Mark::Walked(ray.dir)) {
            self.skip_to_second_block(ray, cost);
        } else {
            self.queue.push(cost, ray.packed());
        }
    }

    #[inline]
    fn skip_to_second_block(&mut self, ray: Ray, cost: u64) {
        let last = self.lines.ahead(ray.cell, ray.dir, ray.left);
        let rest = self.rest_of_block(ray);
        if rest < ray.left && !self.has(last, Mark::Claimed(ray.dir)) {
            let (ray, cost) = self.moved(Ray { stage: Stage::Entering, ..ray }, cost, rest + 1);
            self.queue.push(cost, ray.packed());
        }
    }

    /// How many steps a ray is from the last cell of its block. Blocks end where lines do.
    #[inline(always)]
    fn rest_of_block(&self, ray: Ray) -> u32 {
        let block = (self.max - self.min + 1) as usize;
        u32::try_from(self.lines.steps_to_edge(ray.cell, ray.dir) % block).unwrap_or(u32::MAX)
    }

    /// A ray and its cost, some steps on.
    #[inline(always)]
    fn moved(&self, ray: Ray, cost: u64, steps: u32) -> (Ray, u64) {
        let cell = self.lines.ahead(ray.cell, ray.dir, steps);
        let cost = cost + self.lines.cost(ray.cell, ray.dir, steps);
        (Ray { cell, left: ray.left - steps, ..ray }, cost)
    }
}
