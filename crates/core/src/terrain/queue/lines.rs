//! The length and cost of straight runs, in constant time.

use crate::Dir;
use crate::terrain::Graph;

/// Fewer steps than this cost less than 2³², so a difference of wrapping sums is exact.
const EXACT_STEPS: u32 = 1 << 24;

pub(super) struct Lines<'a> {
    graph: &'a Graph<'a>,
    offsets: [isize; 4],
    /// By axis, the wrapping sum of the costs along the line, up to and including each cell.
    sums: Vec<[u32; 2]>,
    /// By direction, the steps that can be taken from each cell. Empty if there are no barriers.
    room: Vec<[u32; 4]>,
}

impl<'a> Lines<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let (cells, cols) = (graph.size.cells(), graph.size.cols);
        let mut sums: Vec<[u32; 2]> = Vec::with_capacity(cells);
        let mut across = 0_u32;
        for cell in 0..cells {
            let cost = graph.cost(cell).into();
            let above = cell.checked_sub(cols).map_or(0, |above| sums[above][1]);
            across = across.wrapping_add(cost);
            sums.push([across, above.wrapping_add(cost)]);
        }
        let offsets = Dir::ALL.map(|dir| graph.offset(dir as usize));
        let mut lines = Self { graph, offsets, sums, room: Vec::new() };
        if graph.barriers.is_some() {
            lines.room = vec![[0; 4]; cells];
            for cell in 0..cells {
                lines.measure_room(cell, Dir::North);
                lines.measure_room(cell, Dir::West);
                lines.measure_room(cells - 1 - cell, Dir::South);
                lines.measure_room(cells - 1 - cell, Dir::East);
            }
        }
        lines
    }

    /// The next cell towards `dir` must have been measured.
    fn measure_room(&mut self, cell: usize, dir: Dir) {
        let (next, step) = (self.ahead(cell, dir, 1), dir as usize);
        if self.steps_to_edge(cell, dir) > 0 && !self.graph.is_barred(next, step) {
            self.room[cell][step] = self.room[next][step].saturating_add(1);
        }
    }

    /// How many steps can be taken from `cell` before a barrier or the edge.
    #[inline(always)]
    pub fn room(&self, cell: usize, dir: Dir) -> u32 {
        match self.room.get(cell) {
            Some(room) => room[dir as usize],
            None => self.steps_to_edge(cell, dir).try_into().unwrap_or(u32::MAX),
        }
    }

    #[inline(always)]
    pub fn steps_to_edge(&self, cell: usize, dir: Dir) -> usize {
        let (pos, last) = (self.graph.pos(cell), self.graph.size.last());
        [pos.row, last.col - pos.col, last.row - pos.row, pos.col][dir as usize]
    }

    #[inline(always)]
    pub fn ahead(&self, cell: usize, dir: Dir, steps: u32) -> usize {
        cell.wrapping_add_signed(self.offsets[dir as usize] * (steps as usize).cast_signed())
    }

    /// The cost of the cells entered in `steps` steps from `from`.
    #[inline(always)]
    pub fn cost(&self, mut from: usize, dir: Dir, mut steps: u32) -> u64 {
        let mut total = 0;
        while steps > 0 {
            let part = steps.min(EXACT_STEPS);
            let (near, far) = (self.ahead(from, dir, 1), self.ahead(from, dir, part));
            let (first, last) = (near.min(far), near.max(far));
            let sum = |cell: usize| self.sums[cell][dir.axis() as usize];
            total +=
                u64::from(sum(last).wrapping_sub(sum(first))) + u64::from(self.graph.cost(first));
            (from, steps) = (far, steps - part);
        }
        total
    }
}
