//! The examples that add a puzzle to the command, run as their users would run them.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use crate::support::{Run, Scratch, TINY, TINY_ANSWERS, command, root};

/// Two steps east, a turn and two steps south. Going south first would take two turns.
const MAZE: &str = "S..\n.#.\n..E\n";

/// Builds an example, which is already done unless only this test target was asked for.
fn build(example: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).args(["build", "--message-format=json", "--example", example]);
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    let messages = Run::from(cargo.output().unwrap()).exits(0).records();
    let path = messages.iter().map(|message| &message["executable"]).find_map(Value::as_str);
    path.unwrap().into()
}

fn runner<'a>(example: &str, scratch: &'a Scratch) -> impl Fn(&str) -> Run + use<'a> {
    let program = build(example);
    move |line| {
        let mut command = command(program.to_str().unwrap(), &scratch.path(""));
        command.args(line.split(' ')).output().unwrap().into()
    }
}

#[test]
fn a_puzzle_with_only_a_parser_and_answers_is_solved_and_checked_in_a_mixed_folder() {
    let scratch = Scratch::new();
    let run = runner("own_puzzle", &scratch);
    scratch.write("t/1.in", MAZE).write("t/1.out", "1004\n");
    scratch.write("t/2.in", TINY).write("t/2.out", TINY_ANSWERS);
    scratch.write("t/3.in", "S#E\r\n").write("t/3.out", "none\n");
    let checked = run("check t --format jsonl").exits(0);
    assert_eq!(checked.column("puzzle"), ["maze", "crucible", "maze"]);

    scratch.write("t/1.out", "2004\n").write("t/3.in", "S..\n.xE\n");
    let checked = run("check t --format jsonl").exits(1).says("3.in:2:2");
    assert_eq!(checked.column("verdict"), ["fail", "pass", "error"]);
}

#[test]
fn a_subcommand_says_what_the_puzzle_lacks() {
    let scratch = Scratch::new();
    let run = runner("own_puzzle", &scratch);
    scratch.write("1.in", MAZE);
    run("explain 1.in").exits(2).says("maze cannot explain");
    run("gen maze").exits(2).says("maze cannot generate");
    run("stress maze -- true").exits(2).says("maze cannot generate");
}

#[test]
#[cfg(unix)]
fn a_puzzle_that_generates_and_shrinks_gets_gen_and_stress() {
    let scratch = Scratch::new();
    let run = runner("own_stress", &scratch);
    run("gen maze --size 6x8 --count 3 --out t").exits(0);
    run("check t --strict").exits(0);

    let right = format!("'{}' solve", build("own_stress").display());
    scratch.write("right.sh", &right);
    run("stress maze --cases 30 -- sh right.sh").exits(0);

    // The mistake: a route of five turns or more costs 1 too much.
    scratch.write("wrong.sh", format!("cost=$({right}); echo $((cost + (cost >= 5000)))"));
    run("stress maze --save bug -- sh wrong.sh").exits(1);
    let read = |name| std::fs::read_to_string(scratch.path(name)).unwrap();
    assert!(read("bug/counterexample.out").trim().parse::<u32>().unwrap() >= 5000);
    assert!(read("bug/counterexample.in").split_whitespace().map(str::len).sum::<usize>() <= 60);
}
