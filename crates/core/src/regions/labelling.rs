//! Connected-component labelling, by union-find over spans.
//!
//! A span is a stretch of equal cells within a row. Spans are numbered in reading order. Comparing
//! each cell with the cells to its right and below it gives two strings of bits, and everything
//! after that takes time for each span and each word, not for each cell.

use fearless_simd::Simd;

use crate::Grid;
use crate::bit_string::{BitString, WORD, ones};

/// A region's area in the low half, and half its perimeter in the high half, so that one addition
/// updates both. A perimeter is even, and half of it is at most the area plus 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Measures(u64);

impl Measures {
    #[inline]
    pub fn area(self) -> usize {
        (self.0 & 0xffff_ffff) as usize
    }

    #[inline]
    pub fn perimeter(self) -> usize {
        2 * (self.0 >> u32::BITS) as usize
    }

    /// What `cells` add to a region, given the ends of spans among them, 0 or 1.
    /// A region has as many top edges as bottom edges, and as many left edges as right edges.
    #[inline(always)]
    fn of(cells: u64, ends: u32, same_below: u64) -> u64 {
        let edges = ends + (cells & !same_below).count_ones();
        u64::from(cells.count_ones()) | u64::from(edges) << u32::BITS
    }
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
        for (at, (&same, &ends)) in same_below.words().iter().zip(self.ends.words()).enumerate() {
            let cell = at * WORD;
            // Two spans need joining only once, at the last column that they share.
            let joins = same & (ends | !same_below.word_from(cell + 1));
            if joins == 0 {
                continue;
            }
            let (upper, lower) = (self.spans_before[at], self.span_at(cell + cols));
            let lower_ends = self.ends.word_from(cell + cols);
            for place in ones(joins) {
                let before = |ends: u64| (ends & ((1 << place) - 1)).count_ones();
                forest.join(upper + before(ends), lower + before(lower_ends));
            }
        }
    }

    /// Replaces each span's parent with its label, and adds the span to its region's measures.
    #[inline(always)]
    fn measure(&mut self, same_below: &BitString, Forest { parents, trees }: Forest) {
        let (mut labels, mut measures) = (parents, vec![Measures::default(); trees as usize]);
        let (mut span, mut next_label) = (0, 0);
        // The measures of the part of the current span that lies in earlier words.
        let mut carried = 0;
        for (&ends, &same) in self.ends.words().iter().zip(same_below.words()) {
            let (mut ends, mut left) = (ends, u64::MAX);
            while ends != 0 {
                // A parent comes before its children, so it has its label already.
                let parent = labels[span] as usize;
                labels[span] = next_label;
                let label = labels[parent];
                labels[span] = label;
                (next_label, span) = (next_label + u32::from(parent == span), span + 1);

                let cells = left & (ends ^ (ends - 1));
                measures[label as usize].0 += carried + Measures::of(cells, 1, same);
                (carried, left, ends) = (0, left ^ cells, ends & (ends - 1));
            }
            carried += Measures::of(left, 0, same);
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
