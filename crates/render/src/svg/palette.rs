//! The colours.

use std::fmt;

use gridwalk_puzzle::explain::{Emphasis, Fill};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour(pub [u8; 3]);

const fn hex(rgb: u32) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Colour([red, green, blue])
}

pub const PAGE: Colour = hex(0x10_141c);
pub const BORDER: Colour = hex(0x34_3c4c);
pub const TEXT: Colour = hex(0xf1_f4f9);
pub const MUTED: Colour = hex(0x9d_a8bb);
pub const OVERLAY: Colour = hex(0xdd_e1ea);
pub const OVERLAY_OPACITY: &str = ".42";
pub const ALERT: Colour = hex(0xff_b224);
pub const START: Colour = hex(0x7e_e787);
pub const END: Colour = hex(0xff_8fb3);

/// Each is lighter than the one before, so the order is clear to colour-blind readers too.
const LEVELS: [u32; 10] = [
    0x14_1230, 0x21_1650, 0x3f_156e, 0x62_197b, 0x87_2278, 0xad_2f68, 0xd1_434f, 0xec_6535,
    0xfa_932a, 0xfc_c645,
];
/// All are dark enough for white text, and the first few differ the most.
const CATEGORIES: [u32; 10] = [
    0x3a_4150, 0x2b_56a3, 0xa3_4a2e, 0x25_7052, 0x6d_42a6, 0x8f_701c, 0xa0_3566, 0x1c_6f85,
    0x5a_7426, 0x66_4a3c,
];

pub fn fill(fill: Fill) -> Colour {
    hex(match fill {
        Fill::Floor => 0x23_3563,
        Fill::Highlight => 0x1d_6b5c,
        Fill::Wall => 0x05_070b,
        Fill::Level(level) => LEVELS[usize::from(level.min(9))],
        Fill::Category(kind) => CATEGORIES[usize::from(kind.min(9))],
    })
}

pub fn route(emphasis: Emphasis) -> Colour {
    match emphasis {
        Emphasis::Primary => hex(0x4d_f3e1),
        Emphasis::Secondary => hex(0xb4_bccb),
    }
}

impl Colour {
    /// A colour for text that is readable on this one.
    pub fn for_text(self) -> Self {
        let [red, green, blue] = self.0.map(u32::from);
        if 3 * red + 6 * green + blue > 1250 { PAGE } else { TEXT }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
