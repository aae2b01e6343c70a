//! `check --format diff`, `--accept` and `--format markdown`, and the page that shows them.

use std::fs;

use crate::support::{Scratch, TINY, TINY_ANSWERS, sample};

const PAGE: &str = include_str!("../docs/review.md");

/// The contents of the page's code blocks in `language`.
fn blocks(language: &str) -> impl Iterator<Item = &'static str> {
    PAGE.split("```").filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// The folder that the page describes.
fn repository() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("tests/1.in", sample("crucible/official-1.in"))
        .write("tests/1.out", "Part 1: 102\nPart 2: 95\n")
        .write("tests/2.in", sample("dice/official-8.in"));
    scratch
}

#[test]
fn each_session_on_the_page_is_true() {
    let scratch = repository();
    let examples = blocks("console").flat_map(|session| session.split("$ gridwalk ").skip(1));
    let run = |example: &str| {
        let (line, shown) = example.split_once('\n').unwrap();
        let run = scratch.run(line);
        assert_eq!(run.stdout, shown);
        run.code
    };
    assert_eq!(examples.map(run).collect::<Vec<_>>(), [1, 0, 0]);
}

#[test]
fn the_workflow_fails_with_a_summary_and_a_patch() {
    let scratch = repository();
    let steps = blocks("yaml").flat_map(str::lines).filter_map(|line| line.split_once("run: "));
    let runs: Vec<_> = steps
        .filter(|(_, step)| step.starts_with("gridwalk"))
        .map(|(_, step)| scratch.shell(&format!("GITHUB_STEP_SUMMARY=summary.md; {step}")).exits(1))
        .collect();
    assert!(runs[1].stdout.starts_with("--- a/tests/1.out"));
    insta::assert_snapshot!(fs::read_to_string(scratch.path("summary.md")).unwrap());
}

#[test]
fn answers() {
    let inputs = gridwalk_runner::Inputs::find(["tests/inputs"]).unwrap();
    insta::assert_yaml_snapshot!(gridwalk_runner::Solver::default().solve(&inputs));
}

#[test]
fn the_insta_test_on_the_page_is_the_one_above() {
    assert!(include_str!("review.rs").contains(blocks("rust").next().unwrap()));
}

#[test]
fn git_applies_the_diff_and_gets_what_accept_writes() {
    let names =
        ["a b", "é\"\\", "tab\t", "new\nline", "crlf", "cr", "no-end", "empty", "utf16", "escape"];
    let [patched, accepted] = [(); 2].map(|()| {
        let scratch = Scratch::new();
        for name in names {
            scratch.write(format!("repo/sub/t/{name}.in"), TINY);
        }
        scratch
            .write("repo/sub/t/a b.out", "7\n")
            .write("repo/sub/t/crlf.out", "2\r\n7\r\n")
            .write("repo/sub/t/cr.out", "2\r7\r")
            .write("repo/sub/t/no-end.out", "2\n7")
            .write("repo/sub/t/empty.out", "")
            .write("repo/sub/t/utf16.out", b"\xff\xfe7\0\n\0")
            .write("repo/sub/t/escape.out", "\x1b[31m7\n");
        scratch
    });
    patched.shell("git init -q repo").exits(0);
    patched
        .shell("cd repo/sub; gridwalk check ./t ../sub/t \"$PWD\" --format diff | git apply")
        .exits(0);
    accepted.run("check repo --accept").exits(0).says("changed 10 answer files");
    patched.run("check repo").exits(0);
    for name in names.map(|name| format!("repo/sub/t/{name}.out")) {
        assert_eq!(fs::read(patched.path(&name)).unwrap(), fs::read(accepted.path(&name)).unwrap());
    }
}

#[test]
fn accept_changes_the_rest_and_fails_if_something_is_left() {
    let scratch = Scratch::new();
    scratch.write_all("1.in 2.in 3.in", TINY).write("4.in", "1x").write("1.out", TINY_ANSWERS);
    scratch.write_all("2.out score3.txt 4.out", "7 7");
    let run = scratch.run("check . ./2.in --accept").exits(1).says("score3.txt is left as it is");
    assert_eq!(run.stdout, "updated ./2.out\n");
    assert_eq!(fs::read_to_string(scratch.path("4.out")).unwrap(), "7 7");
}

#[test]
fn a_change_needs_every_part_and_a_verdict() {
    let scratch = repository();
    for options in ["--accept", "--format diff"] {
        scratch.run(&format!("check tests {options} --part 2")).exits(2);
        scratch.run(&format!("check tests {options} --run 1-3")).exits(2);
        scratch.run(&format!("solve tests {options}")).exits(2);
    }
    assert_eq!(scratch.list("tests"), ["1.in", "1.out", "2.in"]);
}

#[test]
fn a_failed_write_leaves_the_old_file() {
    let scratch = repository();
    let no_room = "trap '' XFSZ; ulimit -f 0; gridwalk check tests --accept";
    assert_eq!(scratch.shell(no_room).exits(2).says("cannot write tests/1.out").stdout, "");
    assert_eq!(scratch.list("tests"), ["1.in", "1.out", "2.in"]);
    assert!(fs::read_to_string(scratch.path("tests/1.out")).unwrap().contains("95"));
}
