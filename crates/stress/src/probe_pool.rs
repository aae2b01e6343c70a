//! Small inputs that tell a puzzle's known mistakes apart.

use gridwalk_core::generate::{Random, seeded};
use gridwalk_puzzle::mistakes::Mistakes;
use rand::RngExt;

/// An endless numbered list of a puzzle's probes, which are made when first asked for.
pub struct ProbePool<'a> {
    mistakes: &'a dyn Mistakes,
    is_square: bool,
    random: Random,
    inputs: Vec<String>,
}

impl<'a> ProbePool<'a> {
    pub fn new(mistakes: &'a dyn Mistakes, is_square: bool, seed: u64) -> Self {
        let mut random = seeded(seed);
        // Stream 0 decides the cases, which these should not repeat.
        random.set_stream(1 + u64::from(is_square));
        Self { mistakes, is_square, random, inputs: Vec::new() }
    }

    pub fn get(&mut self, index: usize) -> &str {
        while self.inputs.len() <= index {
            self.inputs.push(self.mistakes.probe(self.random.random(), self.is_square));
        }
        &self.inputs[index]
    }
}
