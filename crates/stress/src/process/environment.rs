//! The variables that a program runs with, which must not lead it out of its view.

use std::ffi::{OsStr, OsString};
use std::process::Command;
use std::{env, io};

use super::kinds::HOME;
use super::project::Project;
use super::view::View;

/// Variables whose names start like this say where tools are, and stay as they are.
const TOOL_VARIABLES: [&str; 11] = [
    "PATH",
    "CARGO",
    "CONDA",
    "DYLD_",
    "GO",
    "JAVA_HOME",
    "LD_",
    "PYENV",
    "RUST",
    "TMPDIR",
    "VIRTUAL_ENV",
];
/// Variables whose names have one of these in them may say where the input or the output is.
const DATA_VARIABLES: [&str; 4] = ["AOC", "ADVENT", "INPUT", "OUTPUT"];

fn is_for_data(variable: &OsStr) -> bool {
    DATA_VARIABLES.iter().any(|it| variable.to_string_lossy().contains(it))
}

/// The values of the variables that may name the user's files.
pub(super) fn places_of_data() -> impl Iterator<Item = String> {
    env::vars_os().filter(|it| is_for_data(&it.0)).filter_map(|it| it.1.into_string().ok())
}

/// Sets the variables for a run of `command` in `view`.
pub(super) fn set(command: &mut Command, view: &View, project: &Project) -> io::Result<()> {
    for (name, value) in env::vars_os() {
        let is_for_tool = TOOL_VARIABLES.iter().any(|it| name.to_string_lossy().starts_with(it));
        if is_for_data(&name) || !is_for_tool {
            command.env(name, view.relocate_word(&value));
        }
    }
    if let Some(home) = &*HOME {
        command.env("HOME", view.path(home));
        // Under another path, cargo would build every dependency again for each view.
        command.env("CARGO_HOME", env::var_os("CARGO_HOME").unwrap_or(home.join(".cargo").into()));
    }
    // Python is kept from writing into linked libraries, and from opening a window for a plot.
    command.env("PYTHONDONTWRITEBYTECODE", "1").env("MPLBACKEND", "Agg");
    if !project.environments.is_empty() {
        // The environment is the real one. It must neither be reinstalled nor lead out of the view.
        let others = env::var_os("PYTHONPATH").map(|it| view.relocate_word(&it));
        let editable = project.environments.iter().flatten().map(|it| view.path(it));
        let folders = others.iter().flat_map(env::split_paths).chain(editable);
        command.env("UV_NO_SYNC", "1");
        command.env("PYTHONPATH", env::join_paths(folders).map_err(io::Error::other)?);
    }
    Ok(())
}

/// Java takes the home folder from an option, and not from `HOME`.
pub(super) fn java_home_option(view: &View) -> Option<OsString> {
    let mut option = OsString::from("-Duser.home=");
    option.push(view.path(HOME.as_ref()?));
    Some(option)
}
