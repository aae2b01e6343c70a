//! The best way found to each state.
//!
//! An array is the fastest table, but filling one costs as much as the space is large. So ways
//! are kept in short pages, each made when a search first comes near it. A hash map finds the
//! pages until there are enough of them to pay for a directory with a slot for every one.

use rustc_hash::FxHashMap;

/// The states on a page.
const PAGE: usize = 8;
/// The directory is used from when one page in this many has been made.
const WORTH_A_DIRECTORY: usize = 64;
/// The pages that there is room for at first: few, as small blocks are the quickest to allocate.
const FIRST_PAGES: usize = 7;
/// In the directory, a page that has not been made.
const MISSING: usize = usize::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub cost: u64,
    /// The state before this one. A start is its own parent.
    pub parent: usize,
}

const UNREACHED: Way = Way { cost: u64::MAX, parent: 0 };

#[derive(Debug)]
pub(super) struct Table {
    page_count: usize,
    /// In the order that they were made.
    pages: Vec<[Way; PAGE]>,
    /// Where each page is in `pages`. Empty once `directory` is in use.
    sparse: FxHashMap<usize, usize>,
    /// The same. Empty while `sparse` is in use.
    directory: Vec<usize>,
}

impl Table {
    pub fn new(states: usize) -> Self {
        let (pages, sparse, directory) = Default::default();
        Self { page_count: states.div_ceil(PAGE), pages, sparse, directory }
    }

    /// Forgets every way, and makes room for a short search.
    pub fn reset(&mut self) {
        self.directory.clear();
        self.sparse.clear();
        self.sparse.reserve(FIRST_PAGES);
        self.pages.clear();
        self.pages.reserve(FIRST_PAGES);
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<Way> {
        let page = index / PAGE;
        let place = self.directory.get(page).or_else(|| self.sparse.get(&page))?;
        Some(self.pages.get(*place)?[index % PAGE]).filter(|way| way.cost != UNREACHED.cost)
    }

    /// The way to `index`, which costs `u64::MAX` if there is none yet.
    #[inline(always)]
    pub fn entry(&mut self, index: usize) -> &mut Way {
        let page = match self.directory.get(index / PAGE) {
            Some(&place) if place < self.pages.len() => &mut self.pages[place],
            _ => self.unlisted(index / PAGE),
        };
        &mut page[index % PAGE]
    }

    /// Finds or makes a page that the directory does not list.
    #[inline(never)]
    fn unlisted(&mut self, page: usize) -> &mut [Way; PAGE] {
        let place = self.sparse.get(&page).copied().unwrap_or_else(|| self.make(page));
        &mut self.pages[place]
    }

    #[inline(never)]
    fn make(&mut self, page: usize) -> usize {
        let place = self.pages.len();
        self.pages.extend([[UNREACHED; PAGE]]);
        if place == self.page_count / WORTH_A_DIRECTORY {
            self.directory.resize(self.page_count, MISSING);
            self.sparse.drain().for_each(|(page, place)| self.directory[page] = place);
        }
        match self.directory.get_mut(page) {
            Some(slot) => *slot = place,
            None => _ = self.sparse.insert(page, place),
        }
        place
    }

    /// Each reached state with its cost, in order of index.
    pub fn costs(&self) -> impl Iterator<Item = (usize, u64)> {
        let mut sparse: Vec<usize> = self.sparse.keys().copied().collect();
        sparse.sort_unstable();
        let listed = (0..self.directory.len()).filter(|&page| self.directory[page] != MISSING);
        let indices = listed.chain(sparse).flat_map(|page| page * PAGE..=page * PAGE + (PAGE - 1));
        indices.filter_map(|index| Some((index, self.get(index)?.cost)))
    }
}
