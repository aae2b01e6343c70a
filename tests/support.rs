//! Running the binary, and scratch folders to run it in.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// The path of the binary under test.
pub const GRIDWALK: &str = env!("CARGO_BIN_EXE_gridwalk");

/// A crucible input whose answers are 2 and `none`.
pub const TINY: &str = "11\n11\n";
/// Its answer file.
pub const TINY_ANSWERS: &str = "2\nnone\n";

/// The root of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The text of a file in `data/`, such as `dice/official-1.in`.
pub fn sample(name: &str) -> String {
    fs::read_to_string(root().join("data").join(name)).unwrap()
}

/// `program`, to be run in `folder` with no say from the environment about colour.
pub fn command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLORTERM", "CI"] {
        command.env_remove(variable);
    }
    command.current_dir(folder);
    command
}

/// Runs the binary in `folder`, with `stdin` as its standard input.
pub fn run_in(folder: &Path, args: impl IntoIterator<Item: AsRef<OsStr>>, stdin: &[u8]) -> Run {
    let mut command = command(GRIDWALK, folder);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The binary may rightly stop before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(stdin);
    child.wait_with_output().unwrap().into()
}

/// What a run of the binary gave.
#[derive(Debug)]
pub struct Run {
    /// The exit code, or -1 after a signal.
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code().unwrap_or(-1),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    /// Asserts the exit code.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Standard output as JSON, a value on each line.
    pub fn records(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One field of each of the [`records`](Self::records), which must be a string.
    pub fn column(&self, field: &str) -> Vec<String> {
        self.records().iter().map(|record| record[field].as_str().unwrap().into()).collect()
    }

    /// Asserts that standard error has `words`.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "no {words:?} in:\n{}", self.stderr);
        self
    }

    /// Both streams for a snapshot, without the summary's time.
    pub fn transcript(&self) -> String {
        let timeless = |line: &str| match line.split_once(" in ") {
            Some((done, rest)) if line.starts_with("Solved") || line.starts_with("Checked") => {
                let end = rest.find([':', ';']).unwrap_or(rest.len() - 1);
                format!("{done} in [time]{}", &rest[end..])
            }
            _ => line.into(),
        };
        let stderr: Vec<_> = self.stderr.lines().map(timeless).collect();
        let (code, stdout, stderr) = (self.code, &self.stdout, stderr.join("\n"));
        format!("exit {code}\n--- stdout\n{stdout}--- stderr\n{stderr}")
    }
}

/// A folder that is removed when the test ends.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// The full path of `name` in this folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and any folders above it.
    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Writes each of `names`, separated by spaces, with the same contents.
    pub fn write_all(&self, names: &str, contents: &str) -> &Self {
        names.split_whitespace().fold(self, |scratch, name| scratch.write(name, contents))
    }

    /// The names in `folder`, hidden ones included, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs a shell script here, in which `gridwalk` is the binary.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        let script = format!("gridwalk() {{ \"$0\" \"$@\"; }}\n{script}");
        command("sh", self.0.path()).args(["-c", &script, GRIDWALK]).output().unwrap().into()
    }

    /// As [`run`](Self::run), from a folder inside this one.
    pub fn run_from(&self, folder: &str, line: &str) -> Run {
        run_in(&self.path(folder), line.split_whitespace(), b"")
    }

    /// Runs the binary here, with `line` split at spaces for its arguments.
    pub fn run(&self, line: &str) -> Run {
        self.pipe(line, "")
    }

    /// As [`run`](Self::run), with `stdin` as standard input.
    pub fn pipe(&self, line: &str, stdin: impl AsRef<[u8]>) -> Run {
        run_in(self.0.path(), line.split_whitespace(), stdin.as_ref())
    }
}
