//! Finding paths in text: in arguments, in source code and in error messages.

use std::env;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

const QUOTES: [char; 3] = ['"', '\'', '`'];
/// The extensions of files that hold code or settings, and so never a puzzle's input.
const CODE: &str = "bash c cc cfg cjs class clj cpp cs cxx env ex exs go h hpp hs ini java jl js json kt \
                    lock lua mjs ml mod nim php pl py r rb rs scala sh swift toml ts yaml yml zig";
/// What a line says when a file is missing, in lower case.
const COMPLAINTS: [&str; 11] = [
    "no such file",
    "nosuchfile",
    "not found",
    "filenotfound",
    "not exist",
    "n't exist",
    "cannot",
    "can't",
    "could not",
    "couldn't",
    "unable to",
];

pub(super) fn is_code(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    CODE.split(' ').any(|code| extension.eq_ignore_ascii_case(code))
}

/// The pieces of an argument that may be paths, as in `--input=a`, `a:b` and `cat a >b`.
pub(super) fn in_argument(argument: &str) -> impl Iterator<Item = &str> {
    let pieces = argument.split(|it: char| it.is_whitespace() || "=:;,<>|&()*'\"".contains(it));
    [argument].into_iter().chain(pieces).chain(quoted(argument)).filter(|it| !it.is_empty())
}

/// The text between each pair of like quotes on a line.
fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .flat_map(|line| QUOTES.into_iter().flat_map(|it| line.split(it).skip(1).step_by(2)))
}

/// The paths that `output` may be complaining about as missing.
pub(super) fn missing_in(output: &str) -> Vec<String> {
    let is_complaint = |line: &&str| {
        let line = line.to_lowercase();
        COMPLAINTS.iter().any(|words| line.contains(words)) && !line.contains("find module")
    };
    let mut paths = Vec::new();
    for line in output.lines().filter(is_complaint).take(8) {
        // Quoted text is usually escaped, as a Windows path is in Python's message.
        paths.extend(quoted(line).map(|path| path.replace(r"\\", r"\")));
        let words: Vec<_> = line
            .split_whitespace()
            .map(|it| it.trim_matches(|it| "'\"`:,()".contains(it)))
            .collect();
        for (index, word) in words.iter().enumerate() {
            let word = word.trim_end_matches('.');
            let is_subject =
                words.get(index + 1).is_some_and(|next| next.eq_ignore_ascii_case("no"));
            if is_subject || word.contains(['/', '.']) {
                paths.push(word.into());
            }
        }
    }
    paths.retain(|path| (1..=255).contains(&path.len()) && !path.contains('\0'));
    paths
}

/// The strings in source code that look like the name of an input file.
pub(super) fn inputs_in(source: &str) -> impl Iterator<Item = &str> {
    quoted(source).filter(|text| {
        let path = Path::new(text);
        let has_extension =
            |all: &[&str]| all.iter().any(|it| path.extension() == Some(it.as_ref()));
        text.chars().all(is_path_char)
            && !text.contains("out")
            && !is_code(path)
            && (has_extension(&["in", "inp", "txt", "dat"])
                || text.contains("input")
                || *text == "in")
    })
}

/// The names of files and folders that source code may join to the home folder's path.
pub(super) fn names_under_home(source: &str) -> impl Iterator<Item = &str> {
    let uses_home = ["home", "HOME", "Home", "~"].iter().any(|word| source.contains(word));
    quoted(if uses_home { source } else { "" }).flat_map(|text| text.split('/'))
}

fn is_path_char(char: char) -> bool {
    char.is_alphanumeric() || "/._-+@~".contains(char)
}

/// Each absolute path in `text`, and where it stands. `~` is expanded, and a path that goes on with
/// a placeholder, such as `/aoc/day{n}`, ends at its last whole folder.
pub(super) fn absolute_in(text: &str) -> impl Iterator<Item = (Range<usize>, PathBuf)> {
    text.match_indices('/').filter_map(|(slash, _)| {
        let start = slash - usize::from(text[..slash].ends_with('~'));
        let before = text[..start].chars().next_back().unwrap_or(' ');
        let is_quoted = QUOTES.contains(&before);
        if !(is_quoted || before.is_whitespace() || "=:<>".contains(before)) {
            return None;
        }
        let rest = &text[start..];
        let ends = |it| {
            if is_quoted { it == before || "\n\\{%$*".contains(it) } else { !is_path_char(it) }
        };
        let mut path = &rest[..rest.find(ends).unwrap_or(rest.len())];
        if rest[path.len()..].starts_with(['{', '%', '$', '*']) {
            path = &path[..path.rfind('/')?];
        }
        path = path.trim_end_matches('/');
        let full = match path.strip_prefix("~/") {
            Some(relative) => env::home_dir()?.join(relative),
            None if path.starts_with('/') && !path.starts_with("//") => path.into(),
            None => return None,
        };
        Some((start..start + path.len(), full))
    })
}

/// An absolute path without links, `.` or `..`. Unlike with `canonicalize`, it need not exist.
pub(super) fn resolve(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => drop(resolved.pop()),
            _ => resolved.push(component),
        }
        if resolved.is_symlink() {
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
    }
    resolved
}

/// How to get to `path` from `folder`, if both are absolute and near each other.
pub(super) fn relative(path: &Path, folder: &Path) -> PathBuf {
    let nearby = folder.ancestors().take(5).filter(|it| it.parent().is_some()).enumerate();
    let mut ways = nearby.filter_map(|(ups, ancestor)| {
        Some(PathBuf::from("../".repeat(ups)).join(path.strip_prefix(ancestor).ok()?))
    });
    ways.next().unwrap_or_else(|| path.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_names_its_missing_file() {
        for (message, path) in [
            ("FileNotFoundError: [Errno 2] No such file or directory: 'my data/17'", "my data/17"),
            (r"FileNotFoundError: [Errno 2] No such file or directory: 'a\\17.txt'", r"a\17.txt"),
            ("Error: ENOENT: no such file or directory, open './in'", "./in"),
            ("java.io.FileNotFoundException: in (No such file or directory)", "in"),
            ("java.nio.file.NoSuchFileException: inputs/17", "inputs/17"),
            ("panic: open input: no such file or directory", "input"),
            ("error: couldn't read `src/../17.in`: No such file", "src/../17.in"),
            ("sh: 1: cannot open in: No such file", "in"),
            ("The file day17.txt does not exist.", "day17.txt"),
        ] {
            assert!(missing_in(message).contains(&path.into()), "{message}");
        }
        assert!(missing_in("ModuleNotFoundError: No module named 'numpy'").is_empty());
    }

    #[test]
    fn absolute_paths_are_told_from_division_comments_and_addresses() {
        let text =
            "a = b / c // d\nopen('/my aoc/in'); f\"/aoc/day{n}/in\" http://x/y </aoc/17.in x/y";
        let found: Vec<_> = absolute_in(text).map(|(range, _)| &text[range]).collect();
        assert_eq!(found, ["/my aoc/in", "/aoc", "/aoc/17.in"]);
    }
}
