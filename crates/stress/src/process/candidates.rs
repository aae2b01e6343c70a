//! The files that a program may be taking its input from, likeliest first.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use gridwalk_puzzle::catch_panic;

use super::kinds::{is_executable, is_library};
use super::paths;
use super::project::{Project, Scope};
use crate::Stress;

/// An input of more bytes than this is surely the owner's own, and may take seconds to solve.
const LARGE: usize = 1000;
/// No official input has more bytes than this.
const TOO_LARGE: usize = 1 << 20;
const SAMPLE_WORDS: [&str; 7] = ["sample", "example", "test", "demo", "small", "tiny", "mini"];

#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "they are separate clues, and not a state")]
pub(super) struct Candidate {
    pub path: PathBuf,
    /// Whether it holds an input of the puzzle. It may instead be empty, encrypted or missing.
    pub is_valid: bool,
    /// Whether it is valid, empty or named like an input. Any other is tried only as a last resort.
    pub is_likely: bool,
    /// Whether it seems to hold an example, which a program may check itself against.
    pub is_sample: bool,
    pub is_large: bool,
}

pub(super) fn candidates(stress: Stress<'_>, project: &Project, scope: &Scope) -> Vec<Candidate> {
    let sample = stress.generator.catalogue().sample;
    let named: Vec<_> = scope.named.iter().map(|path| paths::resolve(path)).collect();
    let files = project.files().map(|(path, file)| (path, file.bytes.as_slice()));
    let mut ranked = Vec::new();
    for (path, bytes) in files.chain(scope.missing.iter().map(|path| (path.clone(), &[][..]))) {
        if paths::is_code(&path) || bytes.len() > TOO_LARGE || bytes.starts_with(b"#!") {
            continue;
        }
        let text = String::from_utf8_lossy(bytes);
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        // A file of one line may be valid, but is far more often an answer.
        let is_valid = text.trim().contains('\n')
            && catch_panic(|| stress.puzzle.parse(&text).is_ok()).unwrap_or(false);
        let is_hidden = name.starts_with('.');
        let is_named_like_input =
            name.contains("input") || path.extension().is_some_and(|it| it == "in" || it == "txt");
        let is_likely = is_valid || (!is_hidden && (bytes.is_empty() || is_named_like_input));
        if !is_likely && (is_hidden || is_executable(&path) || is_library(&path)) {
            continue;
        }
        let is_large = is_valid && bytes.len() > LARGE;
        let is_sample = !is_large
            && (has_sample_name(&path) || text.split_whitespace().eq(sample.split_whitespace()));
        let rank = (
            named.contains(&path) && is_valid,
            is_valid || bytes.is_empty(),
            is_likely,
            !is_sample,
            is_large,
            Reverse(project.distance(&path)),
            name.contains("input"),
            bytes.len(),
        );
        ranked.push((Reverse(rank), Candidate { path, is_valid, is_likely, is_sample, is_large }));
    }
    ranked.sort_by_key(|entry| entry.0);
    ranked.into_iter().map(|entry| entry.1).collect()
}

/// Whether a file's name or its folder's says that it is an example.
pub(super) fn has_sample_name(path: &Path) -> bool {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let folder = name(path.parent().unwrap_or(path));
    SAMPLE_WORDS
        .iter()
        .any(|word| name(path).contains(word) || folder.trim_end_matches('s') == *word)
}
