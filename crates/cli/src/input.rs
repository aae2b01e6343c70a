//! Finds the inputs that the command line names.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use gridwalk_puzzle::explain::counted;
use gridwalk_runner::Inputs;

use crate::terminal;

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
    ensure!(!inputs.sources().is_empty(), "no inputs found{}", why_none(&inputs, paths, glob));
    Ok(inputs)
}

fn why_none(inputs: &Inputs, paths: &[PathBuf], glob: Option<&str>) -> String {
    if let [path] = paths
        && paths == inputs.answer_files()
    {
        return format!(
            ": {} is an answer file, by its name or its folder's. If it holds a puzzle, make its \
             name end in .in",
            path.display()
        );
    }
    let rule = match glob {
        Some(glob) => format!("files that match `{glob}`"),
        None => "its *.in, *.txt, input* and numbered files".into(),
    };
    let left_out = left_out(inputs).map(|it| format!(" ({it})")).unwrap_or_default();
    format!("{left_out}: answer files are never inputs, and a folder gives {rule}")
}

/// Says how many files a search left out, if any.
pub fn left_out(inputs: &Inputs) -> Option<String> {
    let (answers, others) = (inputs.answer_files().len(), inputs.left_out());
    let kinds =
        [(answers, "answer file"), (others, if answers > 0 { "other item" } else { "item" })];
    let counts: Vec<_> =
        kinds.iter().filter(|kind| kind.0 > 0).map(|&(count, noun)| counted(count, noun)).collect();
    (!counts.is_empty()).then(|| format!("left out {}", counts.join(" and ")))
}

/// The one input in `file`, or on standard input.
pub fn find_one(file: Option<&Path>) -> anyhow::Result<Inputs> {
    if let Some(file) = file {
        ensure!(!file.is_dir(), "{} is a folder: name one input file", file.display());
    }
    find(file.map(PathBuf::from).as_slice(), None)
}
