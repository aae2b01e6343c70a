//! Programs in the styles that people really write, each tested unchanged with no option.
//!
//! The files in `styles/` hold the projects. Each starts with a line `=== NAME`, and has:
//!
//! - `$ COMMAND`, a shell command to run in the project, in which `stress` is the subcommand;
//! - `> FIELD VALUE`, what the JSON report must have in a field, or for `message` contain;
//! - `-- PATH`, a file with the lines that follow, or `-- PATH < NAME`, a copy of a stock file.
//!
//! `$ROOT` is the project's absolute path. No style may leave any file changed. Set `STYLE` to a
//! part of a name to try only those.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;

use super::workshop;
use crate::support::{root, sample};

#[test]
fn shell_scripts_and_compiled_programs() {
    try_styles("shell.txt");
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn python_reading() {
    try_styles("python-reading.txt");
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn python_printing() {
    try_styles("python-printing.txt");
}

#[test]
#[ignore = "needs a toolchain for every language; .ci/run runs it"]
fn every_language() {
    try_styles("languages.txt");
}

fn try_styles(file: &str) {
    let (text, wanted) = (read(file), env::var("STYLE").unwrap_or_default());
    let styles: Vec<_> =
        text.split("\n=== ").skip(1).map(|it| it.split_once('\n').unwrap()).collect();
    assert!(!styles.is_empty());
    let chosen = styles.iter().filter(|(name, _)| name.contains(&wanted));
    let failures: Vec<_> = chosen
        .filter_map(|(name, style)| Some(format!("=== {name}\n{}", try_style(style).err()?)))
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn try_style(style: &str) -> Result<(), String> {
    let scratch = workshop();
    let style = style.replace("$ROOT", scratch.path("").to_str().unwrap().trim_end_matches('/'));
    let mut sections = style.split("\n-- ");
    let header = sections.next().unwrap();
    for section in sections {
        let (title, text) = section.split_once('\n').unwrap_or((section, ""));
        match title.split_once(" < ") {
            Some((path, name)) => scratch.write(path, stock(name)),
            None => scratch.write(title, format!("{}\n", text.trim_end())),
        };
    }
    let commands: Vec<_> = header.lines().filter_map(|line| line.strip_prefix("$ ")).collect();
    let (command, setup) = commands.split_last().unwrap();
    scratch.shell(&setup.join(" && ")).exits(0);

    let before = files_in(&scratch.path(""));
    // The largest cases take Python seconds each, and have no bearing on style.
    let stress = r#"stress() { gridwalk stress --format json --cases "${CASES:-0}" "$@"; }"#;
    let run = scratch.shell(&format!("{stress}\n{command}"));
    let report = run.records().pop().ok_or(&run.stderr)?;
    for (field, expected) in header.lines().filter_map(|it| it.strip_prefix("> ")?.split_once(' '))
    {
        let is_met = match &report[field] {
            Value::String(text) if matches!(field, "message" | "stderr") => text.contains(expected),
            Value::String(text) => text == expected,
            value => serde_json::from_str::<Value>(expected).is_ok_and(|it| it == *value),
        };
        if !is_met {
            return Err(format!("{field} should be {expected} in {report}"));
        }
    }
    if files_in(&scratch.path("")) == before { Ok(()) } else { Err("a file has changed".into()) }
}

fn stock(name: &str) -> String {
    match name {
        "city" => sample("crucible/city-141.in"),
        "city without its last newline" => stock("city").trim_end().into(),
        "city with CRLF" => stock("city").replace('\n', "\r\n"),
        "city with a mark and a blank line" => format!("\u{feff}{}\n", stock("city")),
        "maze" => sample("crucible/maze-40x60.in"),
        "sample" => sample("crucible/official-1.in"),
        "second sample" => sample("crucible/official-2.in"),
        "game" => sample("dice/official-1.in"),
        "nothing" => String::new(),
        file => read(file),
    }
}

fn read(file: &str) -> String {
    fs::read_to_string(root().join("tests/stress/styles").join(file)).unwrap()
}

/// Everything under `folder`, with the contents of each file.
fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let kind = entry.file_type().unwrap();
        if kind.is_dir() {
            files.extend(files_in(&entry.path()));
        }
        let contents = if kind.is_file() { fs::read(entry.path()).unwrap() } else { Vec::new() };
        files.insert(entry.path(), contents);
    }
    files
}
