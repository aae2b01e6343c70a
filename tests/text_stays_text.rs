//! Names and contents of files never become commands to a terminal, a spreadsheet or an XML reader.

use std::fs;

use crate::support::{Scratch, TINY, run_in};

/// An escape sequence, a C1 control, DEL, a bell, a bidi override, and what XML cannot hold.
const HOSTILE: &str = "\x1b[31m\u{9b}2J\x7f\x07\u{202e}\u{ffff}<&\"]]>";

#[track_caller]
fn assert_harmless(text: &str) {
    let harmful = ['\x1b', '\u{9b}', '\x7f', '\x07', '\u{202e}', '\u{ffff}', '\r'];
    assert!(!text.contains(harmful), "{text:?}");
}

/// The hostile text in names, inputs and answer files, for every kind of outcome.
fn hostile_folder() -> Scratch {
    let scratch = Scratch::new();
    for (name, contents) in [
        ("1.in", TINY),
        ("1.out", HOSTILE),
        ("2.in", &format!("11\n{HOSTILE}")),
        ("3.in", TINY),
        ("4.out", "7"),
        ("5.in", TINY),
        ("5.txt", TINY),
        ("5.out", ""),
    ] {
        scratch.write(format!("{HOSTILE}\r\n{name}"), contents);
    }
    scratch
}

#[test]
fn no_format_passes_on_a_control_character() {
    let scratch = hostile_folder();
    for command in ["solve", "check"] {
        for format in ["plain", "table", "json", "jsonl", "csv"] {
            let run = scratch.run(&format!("{command} . --time --format {format}")).exits(1);
            assert_harmless(&run.stdout);
            assert_harmless(&run.says(r"\u{1b}[31m").stderr);
        }
    }
}

#[test]
fn markdown_keeps_names_in_code_spans() {
    let scratch = hostile_folder();
    let run = scratch.write("`a``b <i>@c|.in", TINY).run("check . --format markdown").exits(1);
    assert_harmless(&run.stdout);
    assert!(run.stdout.contains("** ``` ./`a``b <i>@c|.in ```: "), "{}", run.stdout);
}

#[test]
fn no_complaint_about_arguments_passes_one_on() {
    let scratch = Scratch::new();
    for argument in [HOSTILE, &format!("--{HOSTILE}"), &format!("--glob=[{HOSTILE}{{")] {
        assert_harmless(&run_in(&scratch.path("."), ["solve", ".", argument], b"").exits(2).stderr);
    }
}

#[test]
fn json_gives_a_name_back_exactly() {
    let run = hostile_folder().run("solve . --format jsonl");
    assert_eq!(run.column("path")[0], format!("./{HOSTILE}\r\n1.in"));
}

#[test]
fn junit_holds_only_what_xml_allows() {
    let scratch = hostile_folder();
    scratch.run("check . --junit report.xml").exits(1);
    let report = fs::read_to_string(scratch.path("report.xml")).unwrap();
    assert_harmless(&report);
    assert!(!report.contains("<&") && report.contains("&lt;&amp;&quot;]]&gt;"), "{report}");
}

#[test]
fn no_csv_cell_starts_a_formula() {
    let scratch = Scratch::new();
    let names = ["=1+1", "+1", "-1", "@SUM(1,2)", " =1", "a\",=1"];
    for name in names {
        scratch.write(format!("{name}.in"), TINY).write(format!("{name}.out"), "=2 none");
    }
    let output = scratch.shell("gridwalk check --format csv -- *").exits(1).stdout;
    let rows: Vec<_> = csv::Reader::from_reader(output.as_bytes()).into_records().collect();
    assert_eq!(rows.len(), names.len());
    for row in rows.into_iter().map(Result::unwrap) {
        assert!(names.contains(&row[0].trim_start_matches('\'').trim_end_matches(".in")));
        assert!(!row.iter().any(|cell| cell.trim().starts_with(['=', '+', '-', '@'])), "{row:?}");
    }
}

#[test]
fn standard_input_keeps_its_name_in_csv() {
    let run = Scratch::new().pipe("solve --format csv", TINY).exits(0);
    assert_eq!(run.stdout.lines().nth(1), Some("-,crucible,2,none,"));
}
