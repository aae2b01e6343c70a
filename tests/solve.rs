//! `gridwalk solve`.

use crate::support::{Scratch, sample};

#[test]
fn one_input_gives_just_its_answers() {
    let scratch = Scratch::new();
    scratch.write("city.txt", sample("crucible/official-1.in"));
    assert_eq!(scratch.run("solve city.txt").exits(0).stdout, "102\n94\n");
    let run = scratch.pipe("solve --format jsonl", sample("dice/official-1.in")).exits(0);
    assert_eq!(run.records()[0]["answers"][0], 4);
}
