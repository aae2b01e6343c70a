//! `gridwalk solve`: its rules, its formats and the order of its results.

use serde_json::{Value, json};

use crate::support::{Scratch, TINY, sample};

/// One input of each puzzle, one without a route, one with a huge answer, and a bad one.
fn mixed_folder() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("1.in", sample("crucible/official-1.in"))
        .write("2.in", sample("salmon/official-2.in"))
        .write("3.in", sample("dice/official-8.in"))
        .write("4.in", "2 3\n1 2\n3 4\n")
        .write("5.in", "123\n12\n")
        .write("6.in", "2 2 1000000000000000000\n9 9\n9 9\n")
        .write("10.in", TINY);
    scratch
}

#[test]
fn one_input_gives_just_its_answers() {
    let (scratch, city) = (Scratch::new(), sample("crucible/official-1.in"));
    scratch.write("city.dat", &city);
    for line in ["solve city.dat", "solve", "solve -"] {
        let run = scratch.pipe(line, &city).exits(0);
        assert_eq!((&*run.stdout, &*run.stderr), ("102\n94\n", ""), "{line}");
    }
}

#[test]
fn a_folder_of_one_input_gives_a_table() {
    let run = Scratch::new().write("only/1.in", TINY).run("solve only").exits(0);
    assert!(run.stdout.starts_with("path"), "{}", run.stdout);
}

#[test]
fn part_and_run_give_one_answer_for_crucible_and_leave_the_others_alone() {
    let scratch = mixed_folder();
    for (rules, answer) in [("--part 1", 102), ("--part 2", 94), ("--run 4-10", 94)] {
        let run = scratch.run(&format!("solve 1.in 2.in --format plain {rules}")).exits(0);
        assert_eq!(run.stdout, format!("{answer}\n6\n"), "{rules}");
    }
}

#[test]
fn a_named_puzzle_is_not_second_guessed() {
    let scratch = mixed_folder();
    assert_eq!(scratch.run("solve --puzzle dice 3.in").exits(0).stdout, "3901\n");
    scratch.run("solve --puzzle salmon 3.in").exits(1).says("3.in:2:1");
}

#[test]
#[cfg(unix)]
fn each_format_shows_every_input() {
    let scratch = mixed_folder();
    for format in ["plain", "table", "json", "jsonl", "csv"] {
        let run = scratch.run(&format!("solve . --format {format}"));
        insta::assert_snapshot!(format, run.transcript());
    }
}

#[test]
fn json_is_one_array_of_the_same_records_as_jsonl() {
    let scratch = mixed_folder();
    let array: Value = serde_json::from_str(&scratch.run("solve . --format json").stdout).unwrap();
    assert_eq!(array, json!(scratch.run("solve . --format jsonl").records()));
    // Every move scores 9 × 4.
    assert_eq!(array[5]["answers"], json!(["36000000000000000000"]));
    assert_eq!(array[6]["answers"], json!([2, null]));
}

#[test]
fn output_is_the_same_for_any_number_of_jobs() {
    let scratch = Scratch::new();
    for number in 0..300 {
        let side = 1 + number * 7 % 40;
        let bad = if number % 50 == 0 { "x" } else { "" };
        scratch.write(format!("{number}.in"), ("7".repeat(side) + "\n").repeat(side) + bad);
    }
    let alone = scratch.run("solve . -j 1").exits(1).transcript();
    for jobs in [2, 7, 1000] {
        assert_eq!(scratch.run(&format!("solve . -j {jobs}")).transcript(), alone);
    }
}

#[test]
fn time_is_added_without_disturbing_the_answers() {
    let scratch = mixed_folder();
    let timed = |format| scratch.run(&format!("solve 1.in --time --format {format}")).exits(0);
    assert!(timed("jsonl").records()[0]["seconds"].as_f64().unwrap() > 0.0);
    assert!(timed("csv").stdout.starts_with("path,puzzle,answer1,answer2,error,seconds\n"));
    assert!(timed("table").stdout.contains(" time "));
    assert_eq!(timed("plain").says("1.in: ").stdout, "102\n94\n");
}
