//! The inputs that `gen` and `stress` ask for.

use gridwalk_puzzle::generate::{Generate, Shrink};

impl Generate for super::Salmon {}

impl Shrink for crate::Kitchen {}
