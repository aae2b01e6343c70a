//! Links, pipes and other things that are not plain files cost one entry, and never hang a batch.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use crate::support::{Run, Scratch, TINY, TINY_ANSWERS};

/// The path of each record, and `!` after it if it is an error.
fn outcomes(run: &Run) -> String {
    let outcome = |record: &serde_json::Value| {
        let mark = if record["error"].is_object() { "!" } else { "" };
        format!("{}{mark}", record["path"].as_str().unwrap())
    };
    run.records().iter().map(outcome).collect::<Vec<_>>().join(" ")
}

fn odd_folder() -> Scratch {
    let scratch = Scratch::new();
    // Not even root can read the start of /proc/self/mem.
    let script = "cd t; ln -s 1.in 2.in; ln -s absent 3.in; ln -s 4.in 4.in; mkfifo 5.in
        ln -s /proc/self/mem 6.in; ln -s /dev/zero 7.in";
    scratch.write_all("t/1.in t/8.in", TINY).shell(script).exits(0);
    scratch
}

#[test]
fn in_a_folder_each_costs_its_own_entry() {
    let run = odd_folder().run("solve t --format jsonl").exits(1).says("left out 2 items");
    assert_eq!(outcomes(&run), "t/1.in t/2.in t/3.in! t/4.in! t/6.in! t/8.in");
}

#[test]
fn expanded_by_the_shell_each_costs_its_own_entry() {
    let run = odd_folder().shell("cd t; gridwalk solve * --format jsonl").exits(1);
    assert_eq!(outcomes(&run), "1.in 2.in 3.in! 4.in! 5.in! 6.in! 7.in! 8.in");
}

#[test]
fn a_stream_that_the_shell_names_is_waited_for() {
    for path in ["/dev/stdin", "/dev/fd/3 3<&0"] {
        let run =
            Scratch::new().shell(&format!("{{ sleep 0.1; echo 5; }} | gridwalk solve {path}"));
        assert_eq!(run.exits(0).stdout, "0\n0\n");
    }
}

#[test]
fn links_to_folders_are_followed_except_in_circles() {
    let scratch = Scratch::new();
    scratch.write_all("t/1.in pool/2.in outside.in", TINY);
    let links = "ln -s . t/self; ln -s .. t/up; ln -s ../pool t/more; ln -s ../t pool/back";
    scratch.shell(links).exits(0);
    assert_eq!(outcomes(&scratch.run("solve t --format jsonl").exits(0)), "t/1.in t/more/2.in");
}

#[test]
fn a_linked_input_has_its_answers_beside_the_link() {
    let scratch = Scratch::new();
    scratch.write("pool/x.in", TINY).write("pool/x.out", "0 0").write("t/1.out", TINY_ANSWERS);
    scratch.shell("ln -s ../pool/x.in t/1.in; gridwalk check t").exits(0);
}

#[test]
fn an_answer_file_that_is_no_file_is_an_error() {
    let scratch = Scratch::new();
    scratch.write_all("1.in 2.in", TINY).shell("mkfifo 1.out; ln -s absent 2.out").exits(0);
    assert_eq!(scratch.run("check . --format jsonl").exits(1).column("verdict"), ["error"; 2]);
}

#[test]
fn names_that_are_not_utf8_are_solved_and_kept_apart() {
    let scratch = Scratch::new();
    scratch.write(OsStr::from_bytes(b"\xfe.in"), TINY).write(OsStr::from_bytes(b"\xff.in"), "5");
    assert!(scratch.run("solve . --write").exits(0).stdout.contains(r"\xff.in"));
    assert_eq!(scratch.run("check . --format jsonl").exits(0).column("path"), ["./\u{fffd}.in"; 2]);
}
