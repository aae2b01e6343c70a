//! `gridwalk stress`, with real child processes.

#![cfg(unix)]

mod calling;
mod misbehaviour;
mod mistakes;
mod options;
mod reports;
#[path = "programs/solutions/mod.rs"]
mod solutions;
mod styles;
mod views;

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use crate::support::{Run, Scratch, root};

/// The program in `tests/programs`, built once.
static MINE: LazyLock<PathBuf> = LazyLock::new(|| {
    // Another test process may be running the last build.
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let building = tempfile::tempdir_in(folder).unwrap();
    let (built, program) = (building.path().join("mine"), folder.join("mine"));
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.current_dir(root()).args(["-O", "--edition", "2024", "tests/programs/main.rs", "-o"]);
    assert!(rustc.arg(&built).status().unwrap().success());
    fs::rename(built, &program).unwrap();
    program
});

/// A folder in which `./mine` is that program.
fn workshop() -> Scratch {
    let scratch = Scratch::new();
    symlink(&*MINE, scratch.path("mine")).unwrap();
    scratch
}

/// Writes `sh dice.sh`: a correct dice solution that first runs `script` if the board is not the
/// sample's and not square. So it gets through the probes.
fn write_script(scratch: &Scratch, script: &str) {
    let sample = r#"set -- $input; [ $1 = $2 ] || [ "$1 $2 $3" = '4 5 7' ]"#;
    let solve = r#"echo "$input" | ./mine dice none"#;
    scratch.write("dice.sh", format!("input=$(cat)\n{sample} || {{\n{script}\n}}\n{solve}\n"));
}

/// The input that a report shows.
fn shown_input(run: &Run) -> String {
    let rest = run.stdout.split_once("does the same").unwrap().1.split_once("):\n").unwrap().1;
    format!("{}\n", rest.split_once("\n\n").unwrap().0)
}

/// The line of a report that has the verdict on a failure.
fn verdict(run: &Run) -> &str {
    let before = run.stdout.split_once("\n\nThe simplest input").unwrap().0;
    before.lines().last().unwrap()
}

#[test]
fn the_session_in_the_manual_is_true() {
    let page = include_str!("../docs/stress.md");
    let sessions = page.split("```console\n$ ").skip(1).map(|it| it.split_once("```").unwrap().0);
    let sessions: Vec<_> = sessions.map(|session| session.split_once('\n').unwrap()).collect();
    assert!(!sessions.is_empty());
    for (line, shown) in sessions {
        assert_eq!(workshop().shell(line).stdout, shown, "{line}");
    }
}
