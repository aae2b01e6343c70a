//! The die, and how it tips.

use gridwalk_core::Dir;

/// A die's orientation. Opposite faces add up to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    top: u8,
    north: u8,
    east: u8,
}

impl Die {
    /// 1 on top, 2 facing north and 3 facing east.
    pub const STANDARD: Self = Self { top: 1, north: 2, east: 3 };
    /// The mirror image: 1 on top, 2 facing south and 3 facing east.
    pub const MIRRORED: Self = Self { top: 1, north: 5, east: 3 };

    /// The face that lies on the board.
    pub const fn bottom(self) -> u8 {
        7 - self.top
    }

    /// The die after it tips over one edge towards `dir`.
    #[must_use]
    pub const fn tipped(self, dir: Dir) -> Self {
        let Self { top, north, east } = self;
        match dir {
            Dir::North => Self { top: 7 - north, north: top, east },
            Dir::East => Self { top: 7 - east, north, east: top },
            Dir::South => Self { top: north, north: 7 - top, east },
            Dir::West => Self { top: east, north, east: 7 - top },
        }
    }
}
