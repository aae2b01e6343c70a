//! The pattern that chooses which files a search takes.

use std::path::Path;

use globset::{GlobBuilder, GlobMatcher};

use super::FindError;
use crate::names::lower_case;

/// A pattern for the end of a path, in any letter case.
pub(super) struct Glob(GlobMatcher);

impl Glob {
    pub(super) fn new(pattern: &str) -> Result<Self, FindError> {
        // globset ignores the case of ASCII letters only, so both sides are put in lower case.
        GlobBuilder::new(&lower_case(pattern.trim_start_matches("./")))
            .literal_separator(true)
            .build()
            .map(|glob| Self(glob.compile_matcher()))
            .map_err(|error| FindError::Pattern(error.to_string()))
    }

    pub(super) fn matches(&self, path: &Path) -> bool {
        let text = path.to_string_lossy();
        let text = lower_case(&text);
        let mut tail = Path::new(&*text).components();
        while !self.0.is_match(tail.as_path()) {
            if tail.next().is_none() {
                return false;
            }
        }
        true
    }
}
