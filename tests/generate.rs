//! `gridwalk gen`.

use std::fs;

use gridwalk_runner::{PUZZLES, Registry};
use insta::assert_snapshot;

use crate::support::Scratch;

#[test]
fn each_shape_has_the_same_bytes_on_every_machine() {
    let scratch = Scratch::new();
    for (puzzle, options) in
        [("crucible", "--size 9x14"), ("salmon", "--size 5x9 --period 6"), ("dice", "--size 4x7")]
    {
        let shapes =
            Registry::new(PUZZLES).named(puzzle).unwrap().generator().unwrap().catalogue().shapes;
        let inputs = shapes.iter().map(|(shape, _)| {
            let line = format!("gen {puzzle} --seed 7 --shape {shape} {options}");
            format!("$ gridwalk {line}\n{}", scratch.run(&line).exits(0).stdout)
        });
        assert_snapshot!(puzzle, inputs.collect::<Vec<_>>().join("\n"));
    }
}

#[test]
fn by_default_an_input_is_of_the_largest_official_size_and_from_seed_0() {
    let scratch = Scratch::new();
    for (puzzle, lines, first) in [
        ("crucible", 141, None),
        ("salmon", 201, Some("100 100 100")),
        ("dice", 21, Some("20 20 1000")),
        ("dice-codetree", 21, Some("20 1000")),
    ] {
        let generate = |options| scratch.run(&format!("gen {puzzle} {options}")).exits(0).stdout;
        let input = generate("");
        assert_eq!(input.lines().count(), lines);
        let line = input.lines().next().unwrap();
        assert!(first.map_or(line.len() == 141, |first| line == first), "{line}");
        assert_eq!(input, generate("--seed 0"));
        assert_ne!(input, generate("--seed 1"));
    }
}

#[test]
fn every_shape_is_in_the_help_and_passes_a_strict_check() {
    let scratch = Scratch::new();
    let help = scratch.run("gen --help").exits(0).stdout;
    let mut written = 0;
    for puzzle in PUZZLES {
        for (shape, description) in puzzle.generator().unwrap().catalogue().shapes {
            assert!(help.lines().any(|line| line.contains(shape) && line.ends_with(description)));
            scratch.run(&format!("gen {} --shape {shape} --out all", puzzle.name())).exits(0);
            written += 1;
        }
    }
    let checked = scratch.run("check all --strict --format jsonl").exits(0);
    assert_eq!(checked.records().len(), written);
}

#[test]
fn each_written_input_is_that_of_the_next_seed_and_nothing_is_overwritten() {
    let scratch = Scratch::new();
    scratch.write_all("cases/1.in cases/3.OUT cases/4.txt", "mine");
    let run = scratch.run("gen dice --seed 5 --count 2 --out cases").exits(0).says("2 inputs");
    assert_eq!(run.stdout, "");
    assert_eq!(scratch.list("cases"), ["1.in", "2.in", "2.out", "3.OUT", "4.txt", "5.in", "5.out"]);
    let read = |name| fs::read_to_string(scratch.path("cases").join(name)).unwrap();
    assert_eq!(["1.in", "3.OUT", "4.txt"].map(read), ["mine"; 3]);
    assert_eq!(read("2.in"), scratch.run("gen dice --seed 5").stdout);
    assert_eq!(read("5.in"), scratch.run("gen dice --seed 6").stdout);
}

#[test]
fn what_cannot_be_made_is_refused_and_leaves_nothing() {
    let scratch = Scratch::new();
    scratch.write("file", "");
    for (options, words) in [
        ("crucible --period 3", "--period does not apply to crucible"),
        ("salmon --moves 3", "--moves does not apply to salmon"),
        ("dice --period 3", "--period does not apply to dice"),
        ("dice --shape city", "its shapes are patches, "),
        ("dice --count 2", "--out"),
        ("dice --count 0 --out new", "--count"),
        ("dice --out file", "cannot use the folder"),
        ("dice --size 12", "ROWSxCOLS"),
        ("dice --size 1x5 --out new", "at least 2 rows"),
        ("dice --moves 1000000000000000001", "10^18"),
        ("dice-codetree --size 4x5", "square"),
        ("crucible --size 0x5", "no cells"),
        ("crucible --size 9999999999x9999999999", "25,000,000"),
        ("salmon --size 1x1", "a floor cell each"),
        ("salmon --period 0", "at least 1"),
        ("salmon --size 2000x2000", "250,000,000"),
    ] {
        assert_eq!(scratch.run(&format!("gen {options}")).exits(2).says(words).stdout, "");
    }
    assert_eq!(scratch.list("."), ["file"]);
}
