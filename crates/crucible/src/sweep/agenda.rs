//! Which rows might still improve, and which tile to settle next: the one that could get the
//! least label.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use gridwalk_core::Dir;

use super::reach::Reach;
use super::tile::{Rows, TILE_ROWS, Tile};

/// The priority of a tile that is not queued.
const IDLE: u64 = u64::MAX;
/// A queue entry is a priority above a tile's number, so that one comparison orders them.
const NUMBER_BITS: u32 = 32;

/// The work that waits in one tile.
#[derive(Clone, Copy)]
pub(super) struct Pending {
    /// By heading, the rows on which a run may end for less than before.
    by_heading: [Rows; 4],
    /// The rows that exist and are not yet known to be exact.
    pub open: Rows,
}

impl Pending {
    #[inline(always)]
    pub fn rows(&self, heading: Dir) -> Rows {
        self.by_heading[heading as usize]
    }
}

/// What improved in one tile.
pub(super) struct Changes {
    /// The rows with a better label. Not empty.
    pub rows: Rows,
    /// Those from which a cheaper run may now leave the strip to the west.
    pub westward: Rows,
    /// The same, to the east.
    pub eastward: Rows,
    /// No improved label is less than this.
    pub least: u64,
}

/// What became of some rows when the window moved up.
pub(super) struct Review {
    /// Those that still have a label whose runs may end in the new window.
    pub sources: Rows,
    /// Those in which every label is now exact.
    pub closed: Rows,
}

struct Entry {
    pending: Pending,
    /// The rows with labels that runs in this window can start from.
    sources: Rows,
    priority: u64,
}

pub(super) struct Agenda {
    strips: usize,
    rows: usize,
    lanes: usize,
    /// One for each tile, by its number.
    entries: Vec<Entry>,
    /// The tiles that have sources.
    live: Vec<Tile>,
    queue: BinaryHeap<Reverse<u64>>,
}

impl Agenda {
    /// Starts with the top row of the first strip as the only source.
    pub fn new(strips: usize, rows: usize, lanes: usize) -> Self {
        let bands = rows.div_ceil(TILE_ROWS);
        let mut entries = Vec::with_capacity(strips * bands);
        for strip in 0..strips {
            entries.extend((0..bands).map(|band| {
                let open = Tile { strip, band }.share(&(0..rows));
                Entry { pending: Pending { by_heading: [0; 4], open }, sources: 0, priority: IDLE }
            }));
        }
        entries[0].sources = 1;
        let mut live = Vec::with_capacity(32);
        live.push(Tile { strip: 0, band: 0 });
        Self { strips, rows, lanes, entries, live, queue: BinaryHeap::with_capacity(64) }
    }

    pub fn has_sources(&self) -> bool {
        !self.live.is_empty()
    }

    /// Queues all that lies within `reach` of any source.
    pub fn restart(&mut self, reach: impl Reach) {
        for index in 0..self.live.len() {
            let tile = self.live[index];
            let rows = self.entry(tile).sources;
            self.report(tile, &Changes { rows, westward: rows, eastward: rows, least: 0 }, reach);
            self.mark(tile, Dir::South, reach.ends::<true>(rows), 0);
            self.mark(tile, Dir::North, reach.ends::<false>(rows), 0);
            self.mark(tile, Dir::East, rows, 0);
            self.mark(tile, Dir::West, rows, 0);
        }
    }

    /// Takes the most promising tile, unless it cannot beat `goal`.
    #[inline(always)]
    pub fn next_below(&mut self, goal: Option<u64>) -> Option<(Tile, Pending)> {
        loop {
            let &Reverse(next) = self.queue.peek()?;
            let (priority, number) = (next >> NUMBER_BITS, (next & 0xffff_ffff) as usize);
            if goal.is_some_and(|goal| goal <= priority) {
                return None;
            }
            self.queue.pop();
            let bands = self.bands();
            let entry = &mut self.entries[number];
            if entry.priority == priority {
                let pending = entry.pending;
                (entry.priority, entry.pending.by_heading) = (IDLE, [0; 4]);
                return Some((Tile { strip: number / bands, band: number % bands }, pending));
            }
        }
    }

    /// Queues the rows of other tiles that lie within `reach` of the `changes` in `tile`.
    #[inline]
    pub fn report(&mut self, tile: Tile, changes: &Changes, reach: impl Reach) {
        let &Changes { rows, westward, eastward, least } = changes;
        if self.entry(tile).sources == 0 {
            self.live.push(tile);
        }
        self.entry(tile).sources |= rows;

        let (top, min, max) = (tile.top(), reach.min(), reach.max());
        let first = top + rows.trailing_zeros() as usize;
        let end = top + TILE_ROWS - rows.leading_zeros() as usize;
        let below = (first + min).max(top + TILE_ROWS)..(end + max).min(self.rows);
        let above = first.saturating_sub(max)..end.saturating_sub(min).min(top);
        self.mark_range(tile.strip, Dir::South, &below, least);
        self.mark_range(tile.strip, Dir::North, &above, least);

        for strips in 0..max.div_ceil(self.lanes) {
            if let Some(strip) = tile.strip.checked_sub(strips + 1) {
                self.mark(Tile { strip, ..tile }, Dir::West, westward, least);
            }
            if let Some(strip) = Some(tile.strip + strips + 1).filter(|&it| it < self.strips) {
                self.mark(Tile { strip, ..tile }, Dir::East, eastward, least);
            }
        }
    }

    /// Asks `review` about the sources in each tile, as the window moves up.
    #[inline(always)]
    pub fn review_sources(&mut self, mut review: impl FnMut(Tile, Rows) -> Review) {
        let mut kept = 0;
        for index in 0..self.live.len() {
            let tile = self.live[index];
            let entry = self.entry(tile);
            let Review { sources, closed } = review(tile, entry.sources);
            entry.sources = sources;
            entry.pending.open &= !closed;
            self.live[kept] = tile;
            kept += usize::from(sources != 0);
        }
        self.live.truncate(kept);
    }

    #[inline(always)]
    fn mark_range(&mut self, strip: usize, heading: Dir, rows: &Range<usize>, priority: u64) {
        if !rows.is_empty() {
            for band in rows.start / TILE_ROWS..rows.end.div_ceil(TILE_ROWS) {
                let tile = Tile { strip, band };
                self.mark(tile, heading, tile.share(rows), priority);
            }
        }
    }

    #[inline(always)]
    fn mark(&mut self, tile: Tile, heading: Dir, rows: Rows, priority: u64) {
        let entry = self.entry(tile);
        let rows = rows & entry.pending.open;
        entry.pending.by_heading[heading as usize] |= rows;
        if rows != 0 && priority < entry.priority {
            entry.priority = priority;
            self.queue.push(Reverse(priority << NUMBER_BITS | self.number(tile) as u64));
        }
    }

    #[inline(always)]
    fn entry(&mut self, tile: Tile) -> &mut Entry {
        let number = self.number(tile);
        &mut self.entries[number]
    }

    #[inline(always)]
    fn number(&self, tile: Tile) -> usize {
        tile.strip * self.bands() + tile.band
    }

    #[inline(always)]
    fn bands(&self) -> usize {
        self.rows.div_ceil(TILE_ROWS)
    }
}
