//! Any text is a city that can be solved, or a located error.

#![no_main]

use gridwalk_crucible::{City, Runs};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(city) = gridwalk_fuzz::parse::<City>(bytes) {
        std::hint::black_box([Runs::PART_1, Runs::PART_2].map(|runs| city.least_loss(runs)));
    }
});
