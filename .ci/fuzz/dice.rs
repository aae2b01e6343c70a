//! Any text is a game that can be solved, or a located error.

#![no_main]

use gridwalk_dice::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(game) = gridwalk_fuzz::parse::<Game>(bytes) {
        std::hint::black_box(game.total_score());
    }
});
