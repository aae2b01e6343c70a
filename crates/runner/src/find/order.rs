//! The order of the files in a search.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::path::{MAIN_SEPARATOR, Path};

use crate::names;

/// Sorts `items` as people expect: `9`, `10`, `a`, `B`, and each folder in one piece. All their
/// paths have the first `root_length` bytes in common.
pub(super) fn sort<T>(
    items: Vec<T>,
    path: impl Fn(&T) -> &Path,
    root_length: usize,
) -> impl Iterator<Item = T> {
    let mut keyed: Vec<_> =
        items.into_iter().map(|it| (NaturalOrder::of(path(&it), root_length), it)).collect();
    // Natural order is slow to compare. Numbered files are already in it after this cheap sort, and
    // the stable sort then needs only one pass.
    keyed.sort_by_cached_key(|it| it.0.length_and_start());
    keyed.sort_by(|a, b| a.0.cmp(&b.0));
    keyed.into_iter().map(|it| it.1)
}

#[derive(PartialEq, Eq)]
struct NaturalOrder {
    lower_case: Box<str>,
    /// Breaks ties between names that differ only in case. It is empty if there are no capitals.
    exact: Box<str>,
}

impl NaturalOrder {
    fn of(path: &Path, root_length: usize) -> Self {
        let text = names::text(path.as_os_str());
        let exact = text.get(root_length..).unwrap_or(&text).replace(MAIN_SEPARATOR, "\0");
        match names::lower_case(&exact) {
            Cow::Borrowed(_) => Self { lower_case: exact.into(), exact: Box::default() },
            Cow::Owned(lower_case) => Self { lower_case: lower_case.into(), exact: exact.into() },
        }
    }

    fn length_and_start(&self) -> (usize, u128) {
        let start = self.lower_case.bytes().take(size_of::<u128>());
        (self.lower_case.len(), start.fold(0, |number, byte| number << 8 | u128::from(byte)))
    }
}

impl Ord for NaturalOrder {
    fn cmp(&self, other: &Self) -> Ordering {
        alphanumeric_sort::compare_str(&self.lower_case, &other.lower_case)
            .then_with(|| other.exact.cmp(&self.exact))
    }
}

impl PartialOrd for NaturalOrder {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
