//! The die, and how it tips.

use std::fmt;

use gridwalk_core::Dir;

/// Where each face's three bits are in a [`Die`].
const TOP: u32 = 0;
const NORTH: u32 = 3;
const EAST: u32 = 6;

/// A die's orientation. Opposite faces add up to 7.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Die(u32);

impl Die {
    /// 1 on top, 2 facing north and 3 facing east.
    pub const STANDARD: Self = Self(1 << TOP | 2 << NORTH | 3 << EAST);
    /// The mirror image: 1 on top, 2 facing south and 3 facing east.
    pub const MIRRORED: Self = Self(1 << TOP | 5 << NORTH | 3 << EAST);

    /// The face that lies on the board.
    #[inline]
    pub const fn bottom(self) -> u8 {
        7 - self.face(TOP)
    }

    /// The die after it tips over one edge towards `dir`.
    #[inline]
    #[must_use]
    pub const fn tipped(self, dir: Dir) -> Self {
        // The top face is swapped with a side face, and one of the two becomes its opposite, which
        // flips its three bits. A `match` would be clearer, but its branch cannot be predicted.
        const SWAPS: [(u32, u32); 4] =
            [(NORTH, 7 << TOP), (EAST, 7 << TOP), (NORTH, 7 << NORTH), (EAST, 7 << EAST)];
        let (side, flip) = SWAPS[dir as usize];
        let difference = (self.face(TOP) ^ self.face(side)) as u32;
        Self(self.0 ^ flip ^ (difference << TOP) ^ (difference << side))
    }

    #[inline]
    const fn face(self, place: u32) -> u8 {
        ((self.0 >> place) & 7) as u8
    }
}

impl fmt::Debug for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [top, north, east] = [TOP, NORTH, EAST].map(|place| self.face(place));
        write!(f, "Die {{ top: {top}, north: {north}, east: {east} }}")
    }
}
