//! What each option does to a test and its report.

use std::fs;

use super::{shown_input, verdict, workshop};
use crate::support::{TINY, sample};

#[test]
fn the_report_is_the_same_for_any_number_of_jobs() {
    let scratch = workshop();
    let [one, others @ ..] = [1, 2, 7].map(|jobs| {
        let line = format!("stress salmon --seed 3 -j {jobs} -- ./mine salmon never-back-to-c");
        scratch.run(&line).exits(1).stdout
    });
    assert_eq!(others, [one.clone(), one]);
}

#[test]
fn the_command_in_a_report_repeats_it() {
    let scratch = workshop();
    let awkward = "'' 'a b' \"it's\" '$HOME' '*' '-\t%s\\\n\n' é \"$(printf '\\377')\"";
    let program =
        format!("sh -c 'printf \"<%s>\" \"$@\" >&2; ./mine part-2 starts-east' - {awkward}");
    let options = "--seed 9 --cases 30 --timeout 7.5 --part 2 --square";
    let first = scratch.shell(&format!("gridwalk stress crucible {options} -- {program}")).exits(1);
    let repeat = first.stdout.split_once("To repeat this:\n").unwrap().1;
    let repeat = repeat.split_once("\n\nWrong answer").unwrap().0;
    assert!(repeat.contains(options), "{repeat}");
    assert_eq!(scratch.shell(repeat).exits(1).stdout, first.stdout);
}

#[test]
fn a_program_that_assumes_a_square_passes_on_square_grids() {
    let scratch = workshop();
    let program = "--timeout 60 -- ./mine crucible assumes-square";
    let report = scratch.run(&format!("stress crucible {program}")).exits(1).stdout;
    assert!(report.contains("The simplest input"), "{report}");
    scratch.run(&format!("stress crucible --square --cases 20 {program}")).exits(0);
}

#[test]
fn each_input_that_is_skipped_or_cleaned_or_has_a_wrong_answer_file_is_named() {
    let scratch = workshop();
    scratch.write("cases/1.in", sample("crucible/official-2.in").replace('\n', "\r\n"));
    scratch.write("cases/1.out", "59\n70\n");
    scratch.write("cases/no-route.in", TINY).write("cases/zero.in", "10111\n");
    scratch.write("cases/bad.in", "1x\n").write("cases/other.in", sample("dice/official-1.in"));
    let run = |options, solution| {
        scratch.run(&format!("stress crucible --inputs cases {options} -- ./mine {solution} none"))
    };
    let passed = run("", "crucible").exits(0).says("Cleaned cases/1.in");
    let passed = ["bad", "no-route", "other", "zero"]
        .iter()
        .fold(passed, |run, name| run.says(&format!("Skipped cases/{name}.in: ")))
        .says("cases/1.out says 59 70, but the answer is 59 71");
    assert_eq!(passed.stdout, "Passed 1 input: 0 failed, 4 skipped.\n");
    assert_eq!(
        run("", "part-1").exits(0).stdout,
        "Passed 2 inputs: 0 failed, 3 skipped.\n\
         Part 2 was not tested: no answer to it follows the input.\n"
    );
    run("--square", "crucible").exits(2).says("every input was skipped");
}

#[test]
fn only_the_given_inputs_are_judged_and_all_of_them_are() {
    let scratch = workshop();
    // The die bounces on the sample, and in two of these.
    for (name, moves) in [("1", 1), ("2", 7), ("3", 2), ("4", 1000)] {
        let game = sample("dice/official-1.in").replacen("4 5 1", &format!("4 5 {moves}"), 1);
        scratch.write(format!("cases/{name}.in"), game);
    }
    let run = |inputs| {
        scratch.run(&format!("stress dice --inputs {inputs} -- ./mine dice keeps-heading"))
    };
    run("cases/1.in").exits(0);
    let report = run("cases").exits(1).stdout;
    for words in ["2 passed, 2 failed, 0 skipped.", "Failed cases/2.in", "Failed cases/4.in"] {
        assert!(report.contains(words), "{report}");
    }
}

#[test]
fn an_input_that_fails_is_named_and_shrunk() {
    let scratch = workshop();
    let hard = sample("crucible/official-2.in");
    scratch.write("cases/1.in", "11111\n").write("cases/2.in", &hard);
    for (inputs, name) in [("cases", "cases/2.in"), ("-", "<stdin>")] {
        let line = format!("stress crucible --inputs {inputs} -- ./mine crucible stops-short");
        let run = scratch.pipe(&line, &hard).exits(1);
        assert!(
            verdict(&run).starts_with(&format!("Wrong answer on {name} (5×12)")),
            "{}",
            run.stdout
        );
        assert!(shown_input(&run).matches('9').count() < hard.matches('9').count() / 2);
    }
}

#[test]
fn a_counterexample_is_saved_under_a_name_that_is_free() {
    let scratch = workshop();
    let read = |name| fs::read_to_string(scratch.path("a/b").join(name)).unwrap();
    let first = scratch.run("stress dice --save a/b -- ./mine dice mirrored").exits(1);
    let second = scratch.run("stress dice --save a/b -- ./mine dice keeps-heading").exits(1);
    assert_eq!(read("counterexample.in"), shown_input(&first));
    assert_eq!(read("counterexample-2.in"), shown_input(&second.says("counterexample-2.in")));
    assert_eq!(scratch.run("check a --strict --format jsonl").exits(0).records().len(), 2);

    let unsaved = scratch.run("stress dice --save mine -- ./mine dice mirrored").exits(2);
    assert_eq!(unsaved.says("cannot use the folder").stdout, first.stdout);
}

#[test]
fn a_mistake_in_the_arguments_runs_nothing() {
    let scratch = workshop();
    for (options, words) in [
        ("dice --input-file .", "not a folder"),
        ("dice main.c", "cannot be used with"),
        ("dice --timeout 0", "above 0"),
        ("dice --timeout nan", "above 0"),
        ("dice --inputs absent", "cannot find absent"),
    ] {
        scratch
            .run(&format!("stress {options} -- touch {}", scratch.path("ran").display()))
            .exits(2)
            .says(words);
    }
    scratch.run("stress dice").exits(2).says("<PROGRAM>");
    scratch.run("stress dice python3 mine.py").exits(2).says("a command goes after `--`");
    assert_eq!(scratch.list("."), ["mine"]);
}
