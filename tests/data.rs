//! Everything in `data/`. A new input there needs no code, only its snapshot.

use std::panic::catch_unwind;

use crate::support::{root, run_in};

#[test]
fn each_input_has_the_answers_in_its_snapshot() {
    let run = run_in(root(), ["solve", "--format", "jsonl", "data"], b"").exits(0);
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("snapshots/data");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _bound = settings.bind_to_scope();

    // Every input gets its turn, so that one run shows all the answers that moved.
    let mut moved = Vec::new();
    for (path, record) in run.column("path").iter().zip(run.records()) {
        let name = path["data/".len()..].replace(['/', '\\'], "__");
        let answers = format!("{} {}", record["puzzle"].as_str().unwrap(), record["answers"]);
        if catch_unwind(|| insta::assert_snapshot!(name, answers)).is_err() {
            moved.push(path.clone());
        }
    }
    assert!(moved.is_empty(), "new or changed answers, for `just review`: {moved:#?}");
}

/// A new input needs no answer file: its snapshot pins it.
#[test]
fn each_answer_file_agrees_with_an_input() {
    let run = run_in(root(), ["check", "--format", "plain", "data"], b"");
    let mut stated = run.stdout.lines().filter(|&verdict| verdict != "missing").peekable();
    assert!(stated.peek().is_some() && stated.all(|verdict| verdict == "pass"), "{}", run.stderr);
    assert!(!run.stderr.contains("belongs to no input"), "{}", run.stderr);
}
