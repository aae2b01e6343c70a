//! Every region of a grid, with its label, cells, area and perimeter.

use std::sync::OnceLock;
use std::{fmt, iter};

use fearless_simd::{Level, dispatch};

use super::labelling::Labelling;
use crate::bit_string::{WORD, ones};
use crate::{Dir, Grid, Pos, Size, Space};

/// A grid divided into regions: the sets of equal cells that connect through shared edges.
///
/// [`Grid::regions`] makes one. Regions are labelled from 0, in the reading order of their first
/// cells.
///
/// ```
/// use gridwalk_core::{Grid, Pos};
///
/// let garden = Grid::from_rows([*b"aab", *b"bab"]).unwrap();
/// let regions = garden.regions();
/// assert_eq!(regions.labels().to_string(), "001\n201");
/// assert!(regions.iter().map(|region| region.perimeter()).eq([8, 6, 4]));
///
/// let right = regions.at(Pos::new(1, 2)).unwrap();
/// assert!(right.cells().eq([Pos::new(0, 2), Pos::new(1, 2)]));
/// assert_eq!((garden[right.first()], right.area()), (b'b', 2));
/// ```
pub struct RegionMap {
    size: Size,
    labelling: Labelling,
    /// Made when a region's cells are first asked for.
    lists: OnceLock<SpanLists>,
}

/// Each region's spans, as linked lists.
struct SpanLists {
    /// The first cell of each span, and then the number of cells.
    starts: Vec<usize>,
    /// For each region.
    first: Vec<u32>,
    /// For each span, or `u32::MAX` if it is its region's last.
    next: Vec<u32>,
}

impl<T: Eq> Grid<T> {
    /// Finds every region of equal cells, with its area and perimeter.
    ///
    /// It takes nearly linear time. Memory is 4 bytes for each stretch of equal cells in a row,
    /// and 8 for each region. For just a few regions of a large grid, [`Regions`](crate::Regions)
    /// is quicker.
    ///
    /// # Panics
    ///
    /// If the grid has `u32::MAX` cells or more.
    pub fn regions(&self) -> RegionMap {
        RegionMap::new(self, Level::new())
    }
}

impl RegionMap {
    fn new<T: Eq>(grid: &Grid<T>, level: Level) -> Self {
        let size = grid.size();
        assert!(size.cells() < u32::MAX as usize, "a {size} grid has too many cells to label");
        let labelling = dispatch!(level, simd => Labelling::new(simd, grid));
        Self { size, labelling, lists: OnceLock::new() }
    }

    /// How many regions there are.
    #[inline]
    pub fn count(&self) -> usize {
        self.labelling.measures.len()
    }

    /// The regions, in order of label.
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Region<'_>> + ExactSizeIterator + Clone {
        (0..self.count()).map(|label| Region { map: self, label })
    }

    /// The region that holds `pos`, in constant time, or `None` outside the grid.
    #[inline]
    pub fn at(&self, pos: Pos) -> Option<Region<'_>> {
        let span = self.labelling.span_at(self.size.index(pos)?);
        Some(Region { map: self, label: self.labelling.labels[span as usize] as usize })
    }

    /// The label of each cell's region.
    pub fn labels(&self) -> Grid<usize> {
        let (Labelling { ends, labels, .. }, mut cell, mut span) = (&self.labelling, 0, 0);
        Grid::from_fn(self.size, |_| {
            let label = labels[span] as usize;
            (cell, span) = (cell + 1, span + usize::from(ends.get(cell)));
            label
        })
    }

    fn lists(&self) -> &SpanLists {
        self.lists.get_or_init(|| {
            let Labelling { ends, labels, .. } = &self.labelling;
            let words = ends.words().iter().enumerate();
            let ends = words.flat_map(|(at, &word)| ones(word).map(move |it| at * WORD + it + 1));
            let (mut first, mut next) = (vec![u32::MAX; self.count()], vec![0; labels.len()]);
            let spans = 0..u32::try_from(labels.len()).unwrap_or(u32::MAX);
            for (span, &label) in spans.zip(labels).rev() {
                next[span as usize] = std::mem::replace(&mut first[label as usize], span);
            }
            SpanLists { starts: iter::once(0).chain(ends).collect(), first, next }
        })
    }
}

impl fmt::Debug for RegionMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// One region of a [`RegionMap`].
#[derive(Clone, Copy)]
pub struct Region<'a> {
    map: &'a RegionMap,
    label: usize,
}

impl<'a> Region<'a> {
    /// The region's number.
    #[inline]
    pub fn label(self) -> usize {
        self.label
    }

    /// How many cells it has.
    #[inline]
    pub fn area(self) -> usize {
        self.map.labelling.measures[self.label].area()
    }

    /// How many edges its cells share with other regions or with the outside of the grid.
    #[inline]
    pub fn perimeter(self) -> usize {
        self.map.labelling.measures[self.label].perimeter()
    }

    /// How many straight sides its outline has, those of any holes included. It takes time linear
    /// in the area.
    pub fn sides(self) -> usize {
        let has_edge = |pos, dir| self.contains(pos) && !self.contains(pos + dir);
        // Each side is counted at its clockwise end.
        let ends_side = |pos, dir: Dir| has_edge(pos, dir) && !has_edge(pos + dir.right(), dir);
        self.cells().map(|pos| Dir::ALL.iter().filter(|&&dir| ends_side(pos, dir)).count()).sum()
    }

    /// Whether `pos` is one of its cells.
    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        self.map.at(pos).is_some_and(|region| region.label == self.label)
    }

    /// Its first cell in reading order.
    pub fn first(self) -> Pos {
        let lists = self.map.lists();
        self.map.size.state(lists.starts[lists.first[self.label] as usize])
    }

    /// Its cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        let SpanLists { starts, first, next } = self.map.lists();
        let after = |&span: &u32| Some(next[span as usize]).filter(|&it| it != u32::MAX);
        iter::successors(Some(first[self.label]), after).flat_map(move |span| {
            let (start, end) = (starts[span as usize], starts[span as usize + 1]);
            let Pos { row, col } = self.map.size.state(start);
            (col..col + (end - start)).map(move |col| Pos::new(row, col))
        })
    }
}

impl fmt::Debug for Region<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Region")
            .field("label", &self.label)
            .field("first", &self.first())
            .field("area", &self.area())
            .field("perimeter", &self.perimeter())
            .finish()
    }
}

#[cfg(test)]
mod tests {
    use gridwalk_testkit::simd_levels;

    use super::RegionMap;
    use crate::Size;
    use crate::generate::{maze, seeded};

    /// The integration tests hold the best level to a plain flood fill.
    #[test]
    fn every_simd_level_finds_the_same_regions() {
        let grid = maze(Size::new(37, 71), &mut seeded(1));
        for level in simd_levels() {
            let (ours, best) = (RegionMap::new(&grid, level), grid.regions());
            assert_eq!((format!("{ours:?}"), ours.labels()), (format!("{best:?}"), best.labels()));
        }
    }
}
