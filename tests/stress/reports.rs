//! The last screen of a report, the table of several programs, and JSON.

use insta::assert_snapshot;
use serde_json::json;

use super::{workshop, write_script};
use crate::support::{Scratch, sample};

/// The last 23 rows of `text` on a screen of 80 columns.
fn last_screen(text: &str) -> String {
    let mut rows = 0;
    let fits = |line: &&str| {
        rows += line.chars().count().div_ceil(80).max(1);
        rows <= 23
    };
    let lines: Vec<_> = text.lines().rev().take_while(fits).collect();
    lines.into_iter().rev().collect::<Vec<_>>().join("\n")
}

#[test]
fn a_wrong_answer_ends_with_the_input_and_both_answers_and_only_its_part_is_explained() {
    let run = workshop().run("stress crucible -- ./mine crucible 2:pays-on-leaving").exits(1);
    let screen = last_screen(&run.stdout);
    for words in ["Wrong answer on", "The simplest input", "Expected:", "Your program:"] {
        assert!(screen.contains(words), "{screen}");
    }
    assert!(
        run.stdout.contains("Part 2, runs") && !run.stdout.contains("Part 1, runs"),
        "{}",
        run.stdout
    );
}

#[test]
fn a_crash_on_a_large_input_ends_with_the_verdict_and_the_traceback() {
    let scratch = workshop();
    write_script(
        &scratch,
        "[ $1 -lt 19 ] || { echo First >&2; seq 99 >&2; echo Last >&2; exit 1; }",
    );
    scratch.write("1.in", format!("20 2 1\n{}", "1 1\n".repeat(20)));
    let run = scratch.run("stress dice --inputs 1.in -- sh dice.sh").exits(1);
    let screen = last_screen(&run.stdout);
    for words in ["Crash (exit code 1)", "19 2 1\n", "| First\n", "| Last"] {
        assert!(screen.contains(words), "{screen}");
    }
    assert!(run.stdout.contains(&"1 1\n".repeat(19)), "{}", run.stdout);
}

#[test]
fn a_pass_says_what_was_read_and_whether_the_judge_would_take_it() {
    let scratch = workshop();
    scratch.write("input.txt", sample("dice/official-1.in"));
    let program = r#"sh -c 'echo "total: $(./mine dice none input.txt)"'"#;
    let run = scratch.shell(&format!("gridwalk stress dice --cases 5 -- {program}")).exits(0);
    let run = run.says("reads input.txt and prints its answer, like this:\n| total: 43\n");
    assert!(run.stdout.contains("the judge would reject it"), "{}", run.stdout);
}

/// A folder of executable scripts, and a note.
fn submissions() -> Scratch {
    let scratch = workshop();
    let scripts = [("1", "./mine dice mirrored"), ("2", "echo 43"), ("3", "./mine dice none")];
    for (name, line) in scripts {
        scratch.write(format!("all/{name}.sh"), format!("#!/bin/sh\n{line}\n"));
    }
    scratch.write("all/0.rs", "fn main() { missing }").write("all/notes.md", "");
    scratch.shell("chmod +x all/*.sh").exits(0);
    scratch
}

#[test]
fn several_programs_get_a_row_each() {
    assert_snapshot!(submissions().shell("gridwalk stress dice --cases 5 all/*").transcript());
}

#[test]
fn json_has_an_object_for_each_program() {
    let run = submissions().shell("gridwalk stress dice --cases 5 --format json all/*").exits(1);
    assert_eq!(run.column("program"), ["all/0.rs", "all/1.sh", "all/2.sh", "all/3.sh"]);
    assert_eq!(run.column("verdict"), ["unusable", "wrong-answer", "unusable", "pass"]);
    let wrong = &run.records()[1];
    let input = wrong["input"].as_str().unwrap();
    let answers =
        |mistake| json!([super::solutions::solve("dice", mistake, input).parse::<u64>().unwrap()]);
    assert_eq!([&wrong["expected"], &wrong["actual"]], [&answers("none"), &answers("mirrored")]);
    assert_eq!(wrong["parts"], json!([1]));
}
