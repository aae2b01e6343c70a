//! Which files are inputs, and in what order.

use crate::support::{Scratch, TINY};

/// The paths that `solve` reports for `args`, separated by spaces.
fn found(scratch: &Scratch, args: &str) -> String {
    let run = scratch.run(&format!("solve --format jsonl {args}")).exits(0);
    run.column("path").join(" ").replace('\\', "/")
}

#[test]
fn a_folder_gives_its_inputs_and_counts_the_rest() {
    let scratch = Scratch::new();
    scratch
        .write_all("t/01 t/a.IN t/b.txt t/deep/er/c.in t/Input_7 t/out/d.in t/output.in", TINY)
        .write_all("t/01.a t/a.Ans t/b.OUT t/Output3.txt t/out/e.txt t/OUTPUT/5", "7")
        .write_all("t/.hidden.in t/.git/1.in t/.git/2.in t/notes.md t/Makefile t/input.py", "x");
    assert_eq!(
        found(&scratch, "t"),
        "t/01 t/a.IN t/b.txt t/deep/er/c.in t/Input_7 t/out/d.in t/output.in"
    );
    scratch.run("solve t").says("left out 6 answer files and 5 other items");
}

#[test]
fn results_follow_the_arguments_and_then_natural_order() {
    let scratch = Scratch::new();
    scratch.write_all("z.in t/10.in t/2.in t/9/1.in t/B.in t/a10.in t/a9.in a.in", TINY);
    assert_eq!(
        found(&scratch, "z.in t a.in"),
        "z.in t/2.in t/9/1.in t/10.in t/a9.in t/a10.in t/B.in a.in"
    );
}

#[test]
fn a_named_file_is_an_input_unless_it_is_an_answer_file() {
    let scratch = Scratch::new();
    scratch.write_all("notes.md .hidden", TINY).write_all("1.ans output.txt out/a.txt", "7");
    assert_eq!(found(&scratch, "1.ans notes.md output.txt .hidden out/a.txt"), "notes.md .hidden");
    for line in ["solve a.txt", "solve ./a.txt", "solve .", "solve ../1.ans"] {
        scratch.run_from("out", line).exits(2).says("no inputs found");
    }
    scratch.run("explain out/a.txt").exits(2).says("out/a.txt is an answer file");
}

#[test]
fn a_glob_replaces_the_rule_for_inputs_but_not_for_answer_files() {
    let scratch = Scratch::new();
    scratch.write_all("t/1.in t/2.DAT t/big/3.dat t/output.dat t/1.out t/.4.dat", TINY);
    assert_eq!(found(&scratch, "t --glob *.dat"), "t/2.DAT t/big/3.dat");
    assert_eq!(found(&scratch, "t --glob big/*"), "t/big/3.dat");
    assert_eq!(found(&scratch, "t --glob 3*"), "t/big/3.dat");
    assert_eq!(found(&scratch, "t --glob *"), "t/1.in t/2.DAT t/big/3.dat");
    scratch.run("solve t --glob [").exits(2).says("glob");
}

#[test]
fn standard_input_is_read_once_and_in_its_place() {
    let scratch = Scratch::new();
    let run = scratch.write("a.in", TINY).pipe("solve --format jsonl a.in - a.in -", TINY).exits(0);
    assert_eq!(run.column("path"), ["a.in", "-", "a.in"]);
    assert_eq!(scratch.pipe("solve --format jsonl - /dev/stdin", TINY).column("path"), ["-"]);
}

#[test]
fn a_missing_path_or_an_empty_search_stops_the_command() {
    let scratch = Scratch::new();
    scratch.write("a.in", TINY).write("docs/notes.md", "");
    for command in ["solve", "check"] {
        let run =
            scratch.run(&format!("{command} a.in absent")).exits(2).says("cannot find absent");
        assert_eq!(run.stdout, "");
        scratch.run(&format!("{command} docs")).exits(2).says("no inputs found");
        let run =
            scratch.write("notes/a.txt", "Hello").run(&format!("{command} notes --format json"));
        assert_eq!(run.exits(2).says("no inputs found (left out 1 item)").stdout, "");
        scratch.write("packed/t.zip", "").run(&format!("{command} packed")).exits(2).says("unpack");
    }
}
