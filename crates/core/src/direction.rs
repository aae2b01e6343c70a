//! The four directions and the two axes.

use std::fmt;

use crate::Offset;

/// A compass direction. North is up, towards row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "char"))]
pub enum Dir {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Dir {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction that a character or a byte stands for: one of `^>v<`, `NESW` or `URDL`.
    ///
    /// ```
    /// use gridwalk_core::Dir;
    ///
    /// let moves: Vec<Dir> = "^<\nv".chars().filter_map(Dir::from_char).collect();
    /// assert_eq!(moves, [Dir::North, Dir::West, Dir::South]);
    /// ```
    #[inline]
    pub fn from_char(symbol: impl Into<char>) -> Option<Self> {
        match symbol.into() {
            '^' | 'N' | 'U' => Some(Self::North),
            '>' | 'E' | 'R' => Some(Self::East),
            'v' | 'S' | 'D' => Some(Self::South),
            '<' | 'W' | 'L' => Some(Self::West),
            _ => None,
        }
    }

    /// One step in this direction.
    #[inline]
    pub const fn offset(self) -> Offset {
        const STEPS: &[Offset; 4] = &Offset::NEIGHBOURS;
        STEPS[self as usize]
    }

    /// A quarter turn clockwise.
    #[inline]
    #[must_use]
    pub const fn right(self) -> Self {
        self.turned(1)
    }

    /// A half turn.
    #[inline]
    #[must_use]
    pub const fn reverse(self) -> Self {
        self.turned(2)
    }

    /// A quarter turn counter-clockwise.
    #[inline]
    #[must_use]
    pub const fn left(self) -> Self {
        self.turned(-1)
    }

    /// The line that this direction runs along.
    #[inline]
    pub const fn axis(self) -> Axis {
        match self {
            Self::East | Self::West => Axis::Horizontal,
            Self::North | Self::South => Axis::Vertical,
        }
    }

    /// `N`, `E`, `S` or `W`.
    pub const fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    /// `^`, `>`, `v` or `<`.
    #[inline]
    pub const fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }

    /// This many quarter turns clockwise, or counter-clockwise if it is negative.
    #[inline]
    #[must_use]
    pub const fn turned(self, quarters: i8) -> Self {
        // This compiles to plain arithmetic, where indexing `ALL` would read memory.
        match (self as i8).wrapping_add(quarters) & 3 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }
}

impl From<Dir> for char {
    fn from(dir: Dir) -> Self {
        dir.letter()
    }
}

/// Writes the name in lower case, such as `north`.
impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["north", "east", "south", "west"][*self as usize])
    }
}

/// A direction together with its opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    /// East and west.
    Horizontal,
    /// South and north.
    Vertical,
}

impl Axis {
    /// Both axes.
    pub const ALL: [Self; 2] = [Self::Horizontal, Self::Vertical];

    /// The other axis.
    #[inline]
    #[must_use]
    pub const fn across(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    /// The two directions along this axis, the one that leads away from the origin first.
    #[inline]
    pub const fn dirs(self) -> [Dir; 2] {
        match self {
            Self::Horizontal => [Dir::East, Dir::West],
            Self::Vertical => [Dir::South, Dir::North],
        }
    }
}
