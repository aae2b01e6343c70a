//! How far a crucible goes between turns.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

/// The lengths that a straight run may have, the last run included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Runs {
    min: usize,
    max: usize,
}

impl Runs {
    /// Runs of 1–3 moves.
    pub const PART_1: Self = Self { min: 1, max: 3 };
    /// Runs of 4–10 moves: the ultra crucible.
    pub const PART_2: Self = Self { min: 4, max: 10 };

    /// Runs of `min` to `max` moves, or `None` unless 1 ≤ `min` ≤ `max`.
    pub const fn new(min: usize, max: usize) -> Option<Self> {
        if 1 <= min && min <= max { Some(Self { min, max }) } else { None }
    }

    /// The fewest moves before a turn, or before stopping.
    pub const fn min(self) -> usize {
        self.min
    }

    /// The most moves without a turn.
    pub const fn max(self) -> usize {
        self.max
    }
}

/// The text is not a range of [`Runs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a run range is MIN-MAX with 1 ≤ MIN ≤ MAX, such as 4-10")]
pub struct ParseRunsError;

/// Reads a range such as `4-10`.
impl FromStr for Runs {
    type Err = ParseRunsError;

    fn from_str(text: &str) -> Result<Self, ParseRunsError> {
        let length = |digits: &str| match digits.parse::<usize>() {
            // All lengths beyond the largest grid have the same effect.
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
            parsed => parsed.map_err(|_| ParseRunsError),
        };
        let (min, max) = text.split_once(['-', '–']).ok_or(ParseRunsError)?;
        Self::new(length(min)?, length(max)?).ok_or(ParseRunsError)
    }
}

/// Writes the range, such as `4–10`.
impl fmt::Display for Runs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}–{}", self.min, self.max)
    }
}
