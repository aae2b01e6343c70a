//! The folders of a problem package or a project that hold no tests, though they may seem to.

use std::path::Path;

/// Files that mark a kind of package, by their paths from a folder, and that folder's subfolders
/// which a search leaves out.
const LEFT_OUT: [(&[&str], &[&str]); 6] = [
    // The root of a Kattis or DOMjudge package.
    (
        &["problem.yaml", "domjudge-problem.ini"],
        &[
            "answer_validators",
            "attachments",
            "generators",
            "graders",
            "include",
            "input_format_validators",
            "input_validators",
            "output_validator",
            "output_validators",
            "problem_statement",
            "solution",
            "statement",
            "submissions",
        ],
    ),
    // Its `data` folder, where these test the validators and not the solutions.
    (
        &["../problem.yaml", "sample", "secret"],
        &[
            "bad",
            "invalid_answer",
            "invalid_answers",
            "invalid_input",
            "invalid_inputs",
            "invalid_output",
            "invalid_outputs",
            "valid_input",
            "valid_output",
            "valid_outputs",
        ],
    ),
    // The root of a Polygon package. Its statements repeat the samples.
    (
        &["problem.xml"],
        &["files", "scripts", "solutions", "statement-sections", "statements", "stresses"],
    ),
    // Polygon's tests of its validator and checker, which nothing else is called.
    (&["."], &["checker-tests", "validator-tests"]),
    (&["Cargo.toml"], &["target"]),
    (&["package.json"], &["node_modules"]),
];

/// Whether a search leaves out `folder`.
pub(super) fn holds_no_tests(folder: &Path) -> bool {
    let name = crate::names::of_path(folder).to_ascii_lowercase();
    let is_marked = |marker: &&str| folder.with_file_name(marker).exists();
    LEFT_OUT.iter().any(|(markers, names)| names.contains(&&*name) && markers.iter().any(is_marked))
}
