//! `gridwalk check`: its verdicts and its reports.

use std::fs;

use crate::support::{Scratch, TINY, TINY_ANSWERS, sample};

fn verdict(input: &str, answers: &str, options: &str) -> String {
    let scratch = Scratch::new();
    scratch.write("1.in", input).write("1.ans", answers);
    let run = scratch.run(&format!("check 1.in --format plain {options}"));
    assert_eq!(run.code, i32::from(run.stdout != "pass\n"), "{run:?}");
    run.stdout.trim().into()
}

/// One input with each verdict, and an answer file with no input.
fn every_verdict() -> Scratch {
    let scratch = Scratch::new();
    scratch.write_all("1.in 2.in 3.in 5.in", TINY).write("4.in", "1x\n");
    scratch.write_all("1.out 4.out 6.out", TINY_ANSWERS).write("2.out", "2 7");
    scratch.write("5.out", b"2 \xff");
    scratch
}

#[test]
fn answers_are_compared_word_for_word() {
    let city = sample("crucible/official-1.in");
    for (answers, options, wanted) in [
        ("102\n94\n", "", "pass"),
        ("? 94", "", "pass"),
        ("94 102", "", "fail"),
        ("102", "", "fail"),
        ("102 94 0", "", "fail"),
        ("102 94 ?", "", "fail"),
        ("102 none", "", "fail"),
        ("0102 94", "", "fail"),
        ("102.0 94", "", "fail"),
        ("1 02 94", "", "fail"),
        ("10294", "", "fail"),
        ("", "", "missing"),
        (" \n\n", "", "missing"),
        ("? ?", "", "missing"),
        ("102 0", "--part 1", "pass"),
        ("0 94", "--part 2", "pass"),
        ("94", "--part 2", "pass"),
        ("94", "--part 1", "fail"),
        ("1 02", "--part 1", "fail"),
        ("102 94 0", "--part 1", "fail"),
        ("? 94", "--part 1", "missing"),
        ("94", "--run 4-10", "pass"),
    ] {
        assert_eq!(verdict(&city, answers, options), wanted, "{answers:?} {options}");
    }
}

#[test]
fn a_puzzle_with_one_part_has_one_word_whatever_the_part() {
    let kitchen = sample("salmon/official-2.in");
    assert_eq!(verdict(&kitchen, "6", "--part 2"), "pass");
    assert_eq!(verdict(&kitchen, "0 6", "--part 2"), "fail");
}

#[test]
fn huge_answers_are_compared_exactly() {
    let game = "2 2 1000000000000000000\n9 9\n9 9\n";
    assert_eq!(verdict(game, "36000000000000000000", ""), "pass");
    assert_eq!(verdict(game, "36000000000000000001", ""), "fail");
}

#[test]
fn strict_refuses_what_the_original_problem_rules_out() {
    for (input, answers) in [
        ("0\n", "0 0"),
        (TINY, TINY_ANSWERS),
        (&"1".repeat(142), "none none"),
        ("1 3 1\nC#R\n0\n", "none"),
        ("2 2 1001\n1 1\n1 1\n", "4004"),
    ] {
        assert_eq!(verdict(input, answers, ""), "pass", "{input}");
        assert_eq!(verdict(input, answers, "--strict"), "error", "{input}");
    }
    assert_eq!(verdict(&sample("dice/official-8.in"), "3901", "--strict"), "pass");
}

#[test]
#[cfg(unix)]
fn each_format_shows_every_verdict() {
    let scratch = every_verdict();
    insta::assert_snapshot!("table", scratch.run("check .").transcript());
    for format in ["jsonl", "csv"] {
        insta::assert_snapshot!(format, scratch.run(&format!("check . --format {format}")).stdout);
    }
}

#[test]
fn a_huge_answer_file_is_not_echoed_whole() {
    let scratch = Scratch::new();
    scratch.write_all("1.in 2.in", TINY);
    scratch.write("1.out", "2".repeat(1 << 20)).write("2.out", "2 none ".repeat(1 << 17));
    let run = scratch.run("check . --format jsonl").exits(1);
    assert_eq!(run.column("verdict"), ["fail"; 2]);
    assert!(run.stdout.len() + run.stderr.len() < 2000);
}

#[test]
#[cfg(unix)]
fn junit_has_a_case_for_each_outcome() {
    let scratch = every_verdict();
    scratch.run("check . --strict --part 1 --junit report.xml").exits(1);
    scratch.run("check . --junit report.xml").exits(1);
    let report = fs::read_to_string(scratch.path("report.xml")).unwrap();
    let mut parts = report.split(" time=\"");
    let first = parts.next().unwrap().to_owned();
    insta::assert_snapshot!(parts.fold(first, |all, part| all + part.split_once('"').unwrap().1));
}

#[test]
fn junit_needs_a_file_that_it_may_write() {
    let scratch = every_verdict();
    scratch.run("check 1.in --junit absent/report.xml").exits(2).says("cannot write the report");
    scratch.run("check --junit 1.in 2.in").exits(2).says("would replace 1.in");
    assert_eq!(fs::read_to_string(scratch.path("1.in")).unwrap(), TINY);
}

#[test]
fn junit_replaces_a_junit_report_and_nothing_else() {
    let scratch = every_verdict();
    for text in [
        "<?xml version=\"1.0\"?>\n<project><testsuites/></project>",
        "<!DOCTYPE html><html></html>",
        "<svg/>",
        "<!-- <testsuites> --><testsuites-notes/>",
        "notes <testsuites>",
    ] {
        scratch.write("pom.xml", text).run("check 1.in --junit pom.xml").exits(2);
        assert_eq!(fs::read_to_string(scratch.path("pom.xml")).unwrap(), text);
    }
    for text in ["", "\u{feff}<?xml version=\"1.0\"?>\n<!-- old -->\n<testsuite tests=\"0\"/>"] {
        scratch.write("report", text).run("check 1.in --junit report").exits(0);
        let report = fs::read_to_string(scratch.path("report")).unwrap();
        let report = roxmltree::Document::parse(&report).unwrap();
        let suite = report.descendants().find(|node| node.has_tag_name("testsuite")).unwrap();
        assert!(suite.attribute("time").unwrap().parse::<f64>().is_ok());
    }
}

#[test]
fn a_long_table_ends_with_its_failures() {
    let scratch = Scratch::new();
    for number in 1..=30 {
        scratch.write(format!("{number}.in"), TINY).write(format!("{number}.out"), TINY_ANSWERS);
    }
    assert!(!scratch.run("check .").exits(0).stderr.contains("Did not pass"));
    let run = scratch.write("2.out", "3 none").run("check .").exits(1);
    let last: Vec<_> = run.stderr.lines().rev().take(3).collect();
    assert!(last[2] == "Did not pass:" && last[1].contains("2.in: expected `3 none`"), "{last:?}");
}
