//! Finding what the user asks us to read.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use gridwalk_puzzle::Puzzle;
use gridwalk_runner::{Inputs, Problem};

use crate::diagnostic;
use crate::terminal::{self, counted};

/// The path that means standard input.
pub const STDIN: &str = "-";

/// The inputs under `paths`, of which there is at least one. No path means standard input.
pub fn find(paths: &[PathBuf], glob: Option<&str>) -> anyhow::Result<Inputs> {
    if paths.is_empty() && io::stdin().is_terminal() {
        terminal::eprintln("Reading a puzzle from standard input. End it with Ctrl-D.");
    }
    let paths = if paths.is_empty() { &[STDIN.into()] } else { paths };
    let inputs = match glob {
        Some(glob) => Inputs::find_matching(paths, glob)?,
        None => Inputs::find(paths)?,
    };
    if inputs.sources().is_empty() {
        let rule = match glob {
            Some(glob) => format!("files that match `{glob}`"),
            None => "*.in, *.txt, input* and numbered files, or those that --glob matches".into(),
        };
        let left_out = left_out(&inputs).map(|it| format!(" ({it})")).unwrap_or_default();
        bail!(
            "no inputs found{left_out}: answer files are never inputs, and a folder gives {rule}"
        );
    }
    Ok(inputs)
}

/// Says what a search did not take, if anything.
pub fn left_out(inputs: &Inputs) -> Option<String> {
    let answers = counted(inputs.answer_files().len(), "answer file", "answer files");
    match (inputs.answer_files().len(), inputs.left_out()) {
        (0, 0) => None,
        (_, 0) => Some(format!("left out {answers}")),
        (0, others) => Some(format!("left out {}", counted(others, "entry", "entries"))),
        (_, others) => Some(format!(
            "left out {answers} and {}",
            counted(others, "other entry", "other entries")
        )),
    }
}

/// Reads the one input in `file`, or on standard input.
///
/// A bad input gets its diagnostic here, and gives `None`: the command then ends in failure.
pub fn read_one(
    file: Option<&Path>,
    puzzle: Option<&'static dyn Puzzle>,
) -> anyhow::Result<Option<Problem>> {
    if let Some(file) = file {
        ensure!(!file.is_dir(), "{} is a folder: name one input file", file.display());
    }
    let inputs = find(file.map(PathBuf::from).as_slice(), None)?;
    let source = &inputs.sources()[0];
    let problem = source.load(puzzle);
    Ok(problem.inspect_err(|error| diagnostic::bad_input(source.path(), error)).ok())
}
