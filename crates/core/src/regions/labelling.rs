//! Connected-component labelling, by union-find over spans.
//!
//! A span is a stretch of equal cells within a row. Spans are numbered in reading order. Comparing
//! each cell with the cells to its right and below it gives two strings of bits, and everything
//! after that takes time for each span and each word, not for each cell.

use fearless_simd::Simd;

use crate::Grid;
use crate::bit_string::{BitString, WORD, ones};

/// What is known of one region.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Measures {
    pub area: u32,
    /// Half the perimeter, which is always even, and so at most the area plus 1.
    pub half_perimeter: u32,
}

/// A grid's spans, each with the label of its region.
pub(super) struct Labelling {
    /// Set on the last cell of each span.
    pub ends: BitString,
    /// How many spans end before each word of `ends`.
    spans_before: Vec<u32>,
    /// For each span.
    pub labels: Vec<u32>,
    /// For each label.
    pub measures: Vec<Measures>,
}

impl Labelling {
    /// The grid must have fewer than `u32::MAX` cells.
    #[inline(always)]
    pub fn new<S: Simd, T: Eq>(simd: S, grid: &Grid<T>) -> Self {
        let (cells, cols) = (grid.cells(), grid.size().cols.max(1));
        let after = |gap| cells.get(gap..).unwrap_or_default();
        let same_below = BitString::from_pairs(simd, cells, after(cols), T::eq);
        let mut ends = BitString::from_pairs(simd, cells, after(1), T::ne);
        for last in (cols - 1..cells.len()).step_by(cols) {
            ends.replace(last, true);
        }
        let (mut spans_before, mut spans) = (vec![0; ends.words().len()], 0);
        for (before, word) in spans_before.iter_mut().zip(ends.words()) {
            (*before, spans) = (spans, spans + word.count_ones());
        }
        let mut labelling = Self { ends, spans_before, labels: Vec::new(), measures: Vec::new() };
        let mut forest = Forest::new(spans);
        labelling.join_spans(&same_below, cols, &mut forest);
        labelling.measure(&same_below, forest);
        labelling
    }

    /// The number of the span that holds the cell with this index.
    #[inline(always)]
    pub fn span_at(&self, cell: usize) -> u32 {
        let earlier = self.ends.words()[cell / WORD] & ((1 << (cell % WORD)) - 1);
        self.spans_before[cell / WORD] + earlier.count_ones()
    }

    /// Joins each span to the equal spans under it.
    #[inline(always)]
    fn join_spans(&self, same_below: &BitString, cols: usize, forest: &mut Forest) {
        let same_below = same_below.words();
        for (at, (&same, &ends)) in same_below.iter().zip(self.ends.words()).enumerate() {
            // Two spans need joining only once, at the last column that they share.
            let next_same = same >> 1 | same_below.get(at + 1).map_or(0, |it| it << (WORD - 1));
            for place in ones(same & (ends | !next_same)) {
                let upper = self.spans_before[at] + (ends & ((1 << place) - 1)).count_ones();
                forest.join(upper, self.span_at(at * WORD + place + cols));
            }
        }
    }

    /// Replaces each span's parent with its label, and adds the span to its region's measures.
    #[inline(always)]
    fn measure(&mut self, same_below: &BitString, Forest { parents, trees }: Forest) {
        let (mut labels, mut measures) = (parents, vec![Measures::default(); trees as usize]);
        let (mut span, mut next_label) = (0, 0);
        // Running counts of the cells, and of the cells that differ from the one below.
        let (mut cells, mut bottoms) = (0, 0);
        let (mut cells_before_word, mut bottoms_before_word) = (0_u32, 0_u32);
        for (&ends, &same) in self.ends.words().iter().zip(same_below.words()) {
            let mut ends = ends;
            while ends != 0 {
                // A parent comes before its children, so it has its label already.
                let parent = labels[span] as usize;
                labels[span] = next_label;
                let label = labels[parent];
                labels[span] = label;
                (next_label, span) = (next_label + u32::from(parent == span), span + 1);

                let up_to_end = ends ^ (ends - 1);
                let cells_now = cells_before_word + up_to_end.count_ones();
                let bottoms_now = bottoms_before_word + (up_to_end & !same).count_ones();
                // A region has as many top edges as bottom edges, and as many left as right.
                let region = &mut measures[label as usize];
                region.area += cells_now - cells;
                region.half_perimeter += bottoms_now - bottoms + 1;
                (cells, bottoms, ends) = (cells_now, bottoms_now, ends & (ends - 1));
            }
            cells_before_word = cells_before_word.wrapping_add(u64::BITS);
            bottoms_before_word = bottoms_before_word.wrapping_add(same.count_zeros());
        }
        (self.labels, self.measures) = (labels, measures);
    }
}

/// Disjoint sets of spans. The root of each set is its first span, and is its own parent.
struct Forest {
    parents: Vec<u32>,
    trees: u32,
}

impl Forest {
    #[inline(always)]
    fn new(spans: u32) -> Self {
        Self { parents: (0..spans).collect(), trees: spans }
    }

    /// Rem's algorithm: climb from whichever side has the later parent, and move each span that
    /// is passed over to the other side, which keeps the trees flat.
    #[inline(always)]
    fn join(&mut self, mut earlier: u32, mut later: u32) {
        loop {
            let (mut low, mut high) =
                (self.parents[earlier as usize], self.parents[later as usize]);
            if low == high {
                return;
            }
            if low > high {
                (earlier, later, low, high) = (later, earlier, high, low);
            }
            self.parents[later as usize] = low;
            if high == later {
                self.trees -= 1;
                return;
            }
            later = high;
        }
    }
}
