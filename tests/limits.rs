//! Each limit is refused within 256 MiB of address space, and what is just under it is solved.

use std::fs::File;

use crate::support::{Run, Scratch};

const MOST_BYTES: usize = 128 << 20;

fn confined(scratch: &Scratch, script: &str) -> Run {
    scratch.shell(&format!("ulimit -v {}; {script}", 256 << 10))
}

#[test]
fn a_header_past_a_limit_is_refused() {
    let scratch = Scratch::new();
    for (text, limit) in [
        ("5000 5001 1\n1 1", "25,000,000 cells"),
        ("5001 1\n1 1", "25,000,000 cells"),
        ("2 2 1000000000000000001\n1 1\n1 1", "10^18"),
        ("5000 5001 1\nCR", "25,000,000 cells"),
        ("500 500 1001\nCR", "250,000,000"),
    ] {
        confined(scratch.write("1.in", text), "gridwalk solve 1.in").exits(1).says(limit);
    }
}

#[test]
fn a_grid_past_the_limit_is_refused() {
    let rows = "yes $(printf %05000d 0) | head -n 5001";
    confined(&Scratch::new(), &format!("{rows} | gridwalk solve")).exits(1).says("25,000,000");
}

#[test]
fn a_huge_file_is_refused() {
    let scratch = Scratch::new();
    File::create(scratch.path("1.in")).unwrap().set_len(MOST_BYTES as u64 + 1).unwrap();
    confined(&scratch, "gridwalk solve 1.in").exits(1).says("128 MiB");
}

#[test]
fn endless_input_is_refused() {
    for (stream, cause) in [
        ("yes 123", "128 MiB"),
        // In UTF-16 each pair of these bytes is a character that takes three once decoded.
        ("{ printf '\\377\\376'; yes NNNNNNN; }", "128 MiB"),
        ("yes \"$(printf '\\377')\"", "not UTF-8"),
    ] {
        confined(&Scratch::new(), &format!("{stream} | gridwalk solve")).exits(1).says(cause);
    }
}

#[test]
fn inputs_at_each_limit_are_solved() {
    let scratch = Scratch::new();
    let answers = |text: String| scratch.write("1.in", text).run("solve 1.in").exits(0).stdout;

    assert_eq!(answers("5\n".to_owned() + &" ".repeat(MOST_BYTES - 2)), "0\n0\n");
    assert_eq!(answers("1".repeat(25_000_000)), "none\nnone\n");
    let (floor, smoke) = (".".repeat(500) + "\n", "0".repeat(1000) + "\n");
    let kitchen = format!("500 500 1000\nCR{}{}", &floor.repeat(500)[2..], smoke.repeat(500));
    assert_eq!(answers(kitchen), "1\n");
}
