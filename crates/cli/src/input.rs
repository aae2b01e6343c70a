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
    ensure!(!inputs.sources().is_empty(), none_found(&inputs, paths, glob));
    Ok(inputs)
}

/// Says that none of `inputs` is one, and the most likely reason.
pub fn none_found(inputs: &Inputs, paths: &[PathBuf], glob: Option<&str>) -> String {
    if let [path] = paths
        && paths == inputs.answer_files()
    {
        return format!(
            "no inputs found: {} is an answer file, by its name or its folder's. If it holds a \
             puzzle, make its name end in .in",
            path.display()
        );
    }
    let reason = match (inputs.archive(), glob) {
        (Some(archive), _) => format!("{} is an archive, so unpack it first", archive.display()),
        (None, Some(glob)) => {
            format!("answer files are never inputs, and a folder gives files that match `{glob}`")
        }
        (None, None) => "a folder gives the files that are named as inputs, such as 1.in or \
                         input1.txt, and any *.txt or numbered file that holds a puzzle"
            .into(),
    };
    let left_out = left_out(inputs, inputs.sources().len());
    format!(
        "no inputs found{}: {reason}",
        left_out.map(|it| format!(" ({it})")).unwrap_or_default()
    )
}

/// Says how many files a search left out, if any. `notes` of its sources turned out to be no inputs.
pub fn left_out(inputs: &Inputs, notes: usize) -> Option<String> {
    let (answers, others) = (inputs.answer_files().len(), inputs.left_out() + notes);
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
