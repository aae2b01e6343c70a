//! Which answer files belong to which input.

use crate::support::{Scratch, TINY, TINY_ANSWERS, sample};

#[test]
fn every_layout_is_found_from_every_folder() {
    for (input, answers) in [
        ("t/1.in", "t/1.ans"),
        ("t/01", "t/01.a"),
        ("t/a.txt", "t/a.out"),
        ("t/Big.v2.IN", "t/bIG.V2.Out"),
        ("t/input.txt", "t/output.txt"),
        ("t/inputA", "t/OUTPUTa"),
        ("t/day_in_1.txt", "t/day_out_1.ans"),
        ("input/input03.txt", "output/output03.txt"),
        ("in/a.txt", "out/a.txt"),
        ("In/1.in", "OUT/1.ans"),
        ("in/in1.txt", "out/out1.txt"),
        ("in/inB.txt", "out/outB.txt"),
        ("input/1.in", "out/1.txt"),
    ] {
        let scratch = Scratch::new();
        scratch.write(input, TINY).write(answers, TINY_ANSWERS);
        let (folder, name) = input.split_once('/').unwrap();
        for path in [".", folder, input, &format!("{input} {answers} ./{input}")] {
            scratch.run(&format!("check --strict --part 1 {path}")).exits(0);
        }
        for path in [".", "..", name, &format!("../{input}")] {
            scratch.run_from(folder, &format!("check --strict --part 1 {path}")).exits(0);
        }
    }
}

#[test]
fn a_similar_name_is_not_enough() {
    let scratch = Scratch::new();
    scratch
        .write_all("1.in input.1 sub/2.in", TINY)
        .write_all("10.out 11.out output.2 2.out old/1.out", TINY_ANSWERS);
    let run = scratch.run("check --format jsonl 1.in input.1 sub").exits(1);
    assert_eq!(run.column("verdict"), ["missing"; 3]);
}

#[test]
fn a_word_that_merely_starts_with_out_is_no_sign_of_an_answer() {
    let scratch = Scratch::new();
    scratch.write("outside.in", "5").run("solve . --write").exits(0);
    scratch.write("inside.in", TINY).run("solve . --write").exits(0).says("wrote 1 answer file");
    for paths in [".", "inside.in", "outside.in"] {
        scratch.run(&format!("check {paths}")).exits(0);
    }
}

#[test]
fn in_and_input_folders_side_by_side_keep_their_own_answers() {
    let scratch = Scratch::new();
    scratch.write("in/a.txt", TINY).write("out/a.txt", TINY_ANSWERS);
    scratch.write("input/a.txt", "5").write("output/a.txt", "0 0").run("check .").exits(0);
}

#[test]
fn every_answer_file_of_an_input_must_agree() {
    let scratch = Scratch::new();
    scratch.write("in/1.in", TINY).write_all("in/1.a in/1.ans in/1.out out/1.txt", TINY_ANSWERS);
    scratch.run("check in").exits(0);
    let run = scratch.write("in/1.ans", "").run("check in --format jsonl").exits(1);
    assert_eq!(run.column("verdict"), ["missing"]);
    let run = scratch.write("out/1.txt", "3 none").run("check in --format jsonl").exits(1);
    assert_eq!(run.says("1.txt").column("verdict"), ["fail"]);
}

#[test]
fn inputs_that_share_an_answer_file_are_both_errors() {
    let scratch = Scratch::new();
    scratch.write_all("1.in 2.in", TINY).write_all("1.out 2.out", TINY_ANSWERS);
    scratch.write("1.txt", sample("crucible/official-1.in"));
    for paths in [".", "1.in ./1.txt 2.in"] {
        let run = scratch.run(&format!("check --format jsonl {paths}")).exits(1).says("shares");
        assert_eq!(run.column("verdict"), ["error", "error", "pass"]);
    }
    scratch.run("solve .").exits(0);
}

#[test]
fn an_answer_file_without_an_input_is_named_and_strictly_an_error() {
    let scratch = Scratch::new();
    scratch.write("1.in", "5\n").write_all("1.out lost.ans", "0 0");
    scratch.run("check .").exits(0).says("lost.ans: this answer file belongs to no input");
    let run = scratch.run("check --strict --format jsonl 1.in 1.out lost.ans").exits(1);
    assert_eq!(run.column("path"), ["1.in", "lost.ans"]);
    assert_eq!(run.column("verdict"), ["pass", "error"]);
}
