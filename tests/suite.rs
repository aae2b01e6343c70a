//! `gen --suite` and `check --strength`.

use std::fs;

use gridwalk_runner::PUZZLES;
use gridwalk_stress::{Strength, Suite};
use insta::assert_snapshot;

use crate::support::{Scratch, root, run_in};

#[test]
fn a_suite_is_official_clean_and_strong() {
    let scratch = Scratch::new();
    for name in PUZZLES.iter().map(|puzzle| puzzle.name()) {
        scratch.run(&format!("gen {name} --suite --out {name}")).exits(0);
        assert_eq!(scratch.list(name), ["sample", "secret"]);
        assert_eq!(scratch.list(&format!("{name}/sample")), ["01-sample.ans", "01-sample.in"]);
        let secret = scratch.list(&format!("{name}/secret"));
        assert!(secret.iter().any(|file| file.ends_with("-largest-answer.in")), "{secret:?}");
        let first = fs::read_to_string(scratch.path(name).join("secret").join(&secret[1])).unwrap();
        assert!(first.len() <= 60, "{first}");
        let checked = scratch.run(&format!("check {name} --strict --strength")).exits(0);
        assert!(checked.stdout.contains("No known mistake gets through"), "{}", checked.stdout);
    }
}

#[test]
fn on_any_seed_a_suite_has_at_most_40_tests_and_leaves_no_gap() {
    for (&puzzle, seed) in PUZZLES.iter().flat_map(|it| (1..6).map(move |seed| (it, seed))) {
        let suite = Suite::new(puzzle, seed).unwrap();
        assert!(suite.secret().count() < 40);
        let mut strength = Strength::new(puzzle, None).unwrap();
        for test in suite.secret() {
            strength.add(&*puzzle.parse(&test.text).unwrap());
        }
        assert_eq!(strength.gaps(), [], "{puzzle:?}, seed {seed}");
    }
}

#[test]
fn a_suite_is_refused_a_folder_that_has_tests_and_options_for_single_inputs() {
    let scratch = Scratch::new();
    scratch.write("old/secret/1.in", "mine");
    scratch.run("gen dice --suite --out old").exits(2).says("is not empty");
    assert_eq!(scratch.list("old"), ["secret"]);
    assert_eq!(scratch.list("old/secret"), ["1.in"]);
    scratch.run("gen dice --suite").exits(2).says("--out");
    for option in ["--size 3x3", "--shape flat", "--count 2", "--moves 5"] {
        scratch.run(&format!("gen dice --suite --out new {option}")).exits(2);
    }
    assert_eq!(scratch.list("."), ["old"]);
}

#[test]
fn the_official_samples_are_weak() {
    let run = run_in(root(), "check data --glob official-*.in --strength".split(' '), b"").exits(1);
    assert_snapshot!(run.stdout.split_once("\n\n").unwrap().1);
}

#[test]
fn strength_keeps_to_the_part_that_is_checked_and_out_of_json() {
    let line = "check data/crucible/official-1.in --strength --format jsonl --part";
    let [first, second] =
        [1, 2].map(|part| run_in(root(), format!("{line} {part}").split(' '), b"").exits(1));
    assert_eq!(first.records().len(), 1);
    assert!(!first.stderr.contains("last-run"), "{}", first.stderr);
    second.says("Part 2: Your last run may be shorter than 4 moves.");
}
