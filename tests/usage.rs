//! Help, the version, completions and mistakes in the arguments.

use crate::support::{Scratch, TINY};

#[test]
fn help_shows_examples() {
    let scratch = Scratch::new();
    for line in ["--help", "solve --help", "check -h", "help completions"] {
        let help = scratch.run(line).exits(0).stdout;
        assert!(help.contains("Usage:") && help.contains("Examples:"), "{help}");
    }
}

#[test]
fn the_version_is_the_packages() {
    let version = Scratch::new().run("--version").exits(0).stdout;
    assert_eq!(version, format!("gridwalk {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = Scratch::new().run(&format!("completions {shell}")).exits(0).stdout;
        assert!(script.contains("junit"), "{shell}");
    }
}

#[test]
fn a_mistake_in_the_arguments_does_nothing_and_says_why() {
    let scratch = Scratch::new();
    scratch.write("1.in", TINY);
    for (line, words) in [
        ("", "Usage:"),
        ("check", "<PATH>"),
        ("solve 1.in --puzzle chess", "dice-codetree"),
        ("solve 1.in --part 3", "--part"),
        ("solve 1.in --part 1 --run 1-3", "cannot be used with"),
        ("solve 1.in --run 3-1", "MIN-MAX"),
        ("solve 1.in --run 0-3", "MIN-MAX"),
        ("solve 1.in -j 0", "--jobs"),
        ("solve 1.in --format xml", "jsonl"),
        ("completions dos", "bash"),
    ] {
        assert_eq!(scratch.run(line).exits(2).says(words).stdout, "", "{line}");
    }
}

#[test]
fn a_count_of_zero_is_refused_in_plain_words() {
    for line in ["solve -j 0", "gen dice --count 0 --out cases"] {
        Scratch::new().run(line).exits(2).says("a whole number, at least 1");
    }
}

#[test]
fn a_puzzles_option_that_no_input_uses_is_a_mistake_in_every_subcommand() {
    let scratch = Scratch::new();
    scratch.run("gen dice --size 2x2 --out cases").exits(0);
    for line in ["solve cases", "check cases", "explain cases/1.in", "solve --puzzle dice cases"] {
        scratch.run(&format!("{line} --run 1-2")).exits(2).says("--run does not apply to dice");
        scratch.run(&format!("{line} --part 2")).exits(0);
    }
    scratch.run("gen dice --period 2").exits(2).says("--period does not apply to dice");
    scratch.write("cases/2.in", TINY);
    scratch.run("solve cases --run 1-2").exits(0);
}
