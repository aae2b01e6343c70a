//! Standard output and error as pipes, full disks and terminals.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::support::{GRIDWALK, Run, Scratch, TINY, TINY_ANSWERS, command};

const COMMANDS: [&str; 5] =
    ["solve 1.in", "solve . --format csv", "check .", "completions bash", "--help"];

fn folder() -> Scratch {
    let scratch = Scratch::new();
    scratch.write_all("1.in 2.in", TINY).write_all("1.out 2.out", TINY_ANSWERS);
    scratch
}

fn run_into_closed_pipe(scratch: &Scratch, line: &str) -> Run {
    let (_, mut closed) = io::pipe().unwrap();
    // Another test's child may hold the reading end for a moment.
    while closed.write(b" ").is_ok() {}
    let mut command = command(GRIDWALK, &scratch.path("."));
    command.args(line.split(' ')).stdout(closed).output().unwrap().into()
}

/// All that a terminal is sent by `line`, whose standard input takes `delay` to arrive.
fn on_a_terminal(line: &str, variables: &[(&str, &str)], delay: Duration) -> String {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let mut screen = File::from(openpt(flags).unwrap());
    unlockpt(&screen).unwrap();
    let terminal = || ioctl_tiocgptpeer(&screen, flags).unwrap();
    let scratch = folder();
    let mut child = command(GRIDWALK, &scratch.path("."))
        .args(line.split(' '))
        .env("TERM", "xterm")
        .envs(variables.iter().copied())
        .stdin(Stdio::piped())
        .stdout(terminal())
        .stderr(terminal())
        .spawn()
        .unwrap();

    // The first row shows that the batch has begun, and that results come as they are ready.
    let mut shown = vec![0];
    screen.read_exact(&mut shown).unwrap();
    sleep(delay);
    child.stdin.take().unwrap().write_all(TINY.as_bytes()).unwrap();
    // A terminal whose other side has closed gives an error in place of an end.
    let _ = screen.read_to_end(&mut shown);
    assert!(child.wait().unwrap().success());
    String::from_utf8(shown).unwrap()
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for line in COMMANDS {
        assert_eq!(run_into_closed_pipe(&folder(), line).exits(0).stderr, "", "{line}");
    }
}

#[test]
fn a_closed_pipe_does_not_turn_a_failure_into_success() {
    run_into_closed_pipe(folder().write("1.out", "3 none"), "check .").exits(1);
}

#[test]
fn a_verdict_or_a_write_is_finished_after_the_pipe_closes() {
    // `--time` flushes after each input, so the command notices the pipe at the first.
    let scratch = folder();
    scratch.write("3.in", TINY);
    run_into_closed_pipe(&scratch, "check . --time --format plain -j 1").exits(1).says("3.in");
    run_into_closed_pipe(&scratch, "solve . --write --time --format plain -j 1").exits(0);
    scratch.run("check .").exits(0);
    scratch.write_all("1.out 3.out", "7");
    run_into_closed_pipe(&scratch, "check . --accept -j 1").exits(0);
    scratch.run("check .").exits(0);
}

#[test]
fn a_failed_write_is_an_error() {
    for line in COMMANDS {
        for redirect in [">/dev/full", "1</dev/null"] {
            let run = folder().shell(&format!("gridwalk {line} {redirect}"));
            run.exits(2).says("cannot write to standard output");
        }
    }
}

#[test]
fn the_report_of_a_check_that_stopped_early_is_not_green() {
    let script = "gridwalk check . --junit report.xml >/dev/full; cat report.xml >&2";
    folder().write("1.out", "").shell(script).says("the check stopped early");
}

#[test]
fn a_failing_standard_error_costs_no_result() {
    let run = folder().write("1.in", "x").shell("gridwalk solve . --format plain 2>/dev/full");
    assert_eq!(run.exits(1).stdout, TINY_ANSWERS);
}

#[test]
fn colour_appears_only_on_a_terminal_that_wants_it() {
    let line = "solve 1.in - 2.in";
    assert!(on_a_terminal(line, &[], Duration::ZERO).contains("\x1b[1mpath"));
    assert!(on_a_terminal(line, &[("NO_COLOR", "1")], Duration::ZERO).starts_with("path"));
    let piped = folder().write("3.in", "x").shell("CLICOLOR_FORCE=1 gridwalk check . 2>&1");
    assert!(!piped.stdout.contains('\x1b'));
}

#[test]
fn a_long_run_shows_a_progress_bar() {
    let shown = on_a_terminal("solve 1.in - 2.in", &[], Duration::from_millis(400));
    assert!(shown.contains("Solving [") && shown.contains("] 2/3"), "{shown:?}");
}
