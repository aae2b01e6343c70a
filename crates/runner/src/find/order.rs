//! The order of the files in a search.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::path::{MAIN_SEPARATOR, Path};

use crate::names;

/// A key that sorts paths as people expect: `9`, `10`, `a`, `B`, and each folder in one piece.
#[derive(PartialEq, Eq)]
pub(super) struct NaturalOrder {
    lower_case: Box<str>,
    /// Breaks ties between names that differ only in case. It is empty if there are no capitals.
    exact: Box<str>,
}

impl NaturalOrder {
    /// The key of `path`, whose first `root_length` bytes all the paths have in common.
    pub(super) fn of(path: &Path, root_length: usize) -> Self {
        let text = names::text(path.as_os_str());
        let exact = text.get(root_length..).unwrap_or(&text).replace(MAIN_SEPARATOR, "\0");
        match names::lower_case(&exact) {
            Cow::Borrowed(_) => Self { lower_case: exact.into(), exact: Box::default() },
            Cow::Owned(lower_case) => Self { lower_case: lower_case.into(), exact: exact.into() },
        }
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
