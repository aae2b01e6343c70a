//! Any text is a kitchen that can be solved, or a located error.

#![no_main]

use gridwalk_salmon::Kitchen;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(kitchen) = gridwalk_fuzz::parse::<Kitchen>(bytes) {
        std::hint::black_box(kitchen.least_cost());
    }
});
