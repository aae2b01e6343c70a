//! `gridwalk solve --write`.

use std::fs;

use crate::support::{Scratch, TINY};

#[test]
fn it_writes_what_check_then_passes() {
    let scratch = Scratch::new();
    scratch.write_all("01 a.b.in input.txt", "1\n1\n1\n").write("bad.in", "1x");
    scratch.run("solve . a.b.in --write").exits(1).says("wrote 3 answer files");
    assert_eq!(
        scratch.list("."),
        ["01", "01.out", "a.b.in", "a.b.out", "bad.in", "input.out", "input.txt"]
    );
    assert_eq!(fs::read_to_string(scratch.path("01.out")).unwrap(), "2\nnone\n");
    scratch.run("check 01 a.b.in input.txt").exits(0);
}

#[test]
fn an_input_with_any_answer_file_is_left_alone() {
    let scratch = Scratch::new();
    scratch.write_all("in/1.in in/2.in in/3.in in/4.in", TINY);
    scratch.write_all("in/1.out in/2.ANS out/3.txt", "wrong").write("in/4.out", "");
    let before = scratch.list("in");
    scratch.run("solve in --write").exits(0).says("wrote 0 answer files");
    assert_eq!(scratch.list("in"), before);
    assert_eq!(fs::read_to_string(scratch.path("in/1.out")).unwrap(), "wrong");
}

#[test]
fn inputs_that_would_share_an_answer_file_get_none() {
    for names in ["a.in a.txt", "A.txt a.in", "01 01.txt"] {
        let scratch = Scratch::new();
        let run =
            scratch.write_all(names, "1\n1\n1\n").run("solve . --write --format jsonl").exits(1);
        assert!(run.says("shares").records().iter().all(|record| record["error"].is_object()));
        assert_eq!(scratch.list(".").join(" "), names);
    }
}

#[test]
fn it_needs_files_and_every_part() {
    let scratch = Scratch::new();
    scratch.write("1.in", TINY);
    for args in ["1.in --part 1", "1.in --run 1-3", "", "1.in -"] {
        scratch.pipe(&format!("solve --write {args}"), TINY).exits(2);
    }
    assert_eq!(scratch.list("."), ["1.in"]);
}

#[test]
fn one_file_that_cannot_be_written_costs_no_other() {
    let scratch = Scratch::new();
    scratch.write_all("1.in 2.in 1.out/notes.md", TINY);
    scratch.run("solve 1.in 2.in --write").exits(2).says("cannot write 1.out");
    assert!(scratch.path("2.out").is_file());
}

#[test]
#[cfg(unix)]
fn a_broken_link_is_not_written_through() {
    let scratch = Scratch::new();
    scratch
        .write("1.in", TINY)
        .shell("ln -s elsewhere 1.out; gridwalk solve 1.in --write")
        .exits(0);
    assert_eq!(scratch.list("."), ["1.in", "1.out"]);
}

#[test]
#[cfg(unix)]
fn a_failed_or_killed_write_leaves_no_answer_file() {
    let scratch = Scratch::new();
    scratch.write("1.in", TINY);
    // With no room for a byte, a write fails if the signal is ignored, and otherwise kills.
    let no_room = "ulimit -c 0; ulimit -f 0; gridwalk solve 1.in --write";
    scratch.shell(&format!("trap '' XFSZ; {no_room}")).exits(2).says("cannot write 1.out");
    assert_eq!(scratch.list("."), ["1.in"]);
    assert!(!(0..=2).contains(&scratch.shell(no_room).code));
    assert!(!scratch.path("1.out").exists());
}
