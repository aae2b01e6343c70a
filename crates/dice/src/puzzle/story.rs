//! The explanation, told for people.

use gridwalk_puzzle::explain::Explain;

impl Explain for crate::Game {}
