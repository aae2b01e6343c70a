//! Programs that crash, hang, flood or breed each get their verdict, and leave nothing behind.

use super::{shown_input, workshop, write_script};
use crate::support::{Run, Scratch};

const SIMPLEST: &str = "2 2 1\n1 1\n1 1\n";

fn stress(script: &str, options: &str) -> (Scratch, Run) {
    let scratch = workshop();
    write_script(&scratch, script);
    let run = scratch.run(&format!("stress dice --cases 8 {options} -- sh dice.sh"));
    (scratch, run)
}

/// Asserts that each process in the file `pids` is gone. Only Linux lets us wait for them all.
#[track_caller]
fn assert_ended(scratch: &Scratch) {
    let script = "for pid in $(cat pids); do kill -0 $pid && echo $pid; done; test -s pids";
    let survivors = scratch.shell(script).exits(0).stdout;
    assert!(survivors.is_empty() || cfg!(not(target_os = "linux")), "{survivors}");
}

#[test]
fn each_gets_its_verdict_with_the_end_of_its_standard_error() {
    for (script, options, verdict) in [
        ("exit 3", "", "Crash (exit code 3)"),
        ("kill -KILL $$", "", "Crash (signal: 9 (SIGKILL))"),
        ("exit 0", "", "Wrong answer"),
        ("yes", "", "Too much output"),
        ("exec sleep 60", "--timeout 1", "Timeout"),
    ] {
        let run = stress(&format!("echo last words >&2; {script}"), options).1.exits(1);
        assert!(run.stdout.starts_with(verdict), "{}", run.stdout);
        assert!(run.stdout.contains("| last words\n") && run.stdout.len() < 5000, "{}", run.stdout);
        assert_eq!(shown_input(&run), SIMPLEST);
        assert_eq!(run.stdout.contains("give it longer"), verdict == "Timeout");
    }
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let scratch = workshop();
    write_script(&scratch, r#"case $input in "2 "*) exit 1;; *) echo 0; exit;; esac"#);
    scratch.write("1.in", "4 2 9\n1 2\n3 4\n5 6\n7 8\n");
    let run = scratch.run("stress dice --inputs 1.in -- sh dice.sh").exits(1);
    assert!(run.stdout.starts_with("Wrong answer"), "{}", run.stdout);
    assert_eq!(shown_input(&run), "3 2 1\n1 1\n1 1\n1 1\n");
}

#[test]
fn a_program_that_never_reads_is_judged_on_its_answer() {
    let run = workshop().run("stress crucible --cases 1 -- echo 102 94").exits(1);
    assert!(run.stdout.starts_with("Wrong answer on case 1 (141×141)"), "{}", run.stdout);
}

#[test]
fn output_may_reach_1_mib_and_standard_error_any_length() {
    let padding = |bytes| {
        format!("gridwalk stress dice --cases 0 -- sh -c 'yes | head -c {bytes}; echo 0043'")
    };
    workshop().shell(&padding((1 << 20) - 6)).exits(0);
    let flooded = workshop().shell(&padding((1 << 20) - 4)).exits(1).stdout;
    assert!(flooded.starts_with("Too much output"), "{flooded}");
    stress("yes | head -c 3000000 >&2", "").1.exits(0);
}

#[test]
fn endless_standard_error_is_a_timeout_and_its_children_end_with_it() {
    let (scratch, run) = stress("trap '' TERM; yes >&2 & echo $$ $! >>pids; wait", "--timeout 1");
    let report = run.exits(1).stdout;
    assert!(report.starts_with("Timeout") && report.len() < 5000, "{report}");
    assert_ended(&scratch);
}

#[test]
fn a_child_that_holds_the_pipes_delays_nothing_and_is_ended() {
    let (scratch, run) = stress("(sleep 60 & echo $! >>pids)", "");
    run.exits(0);
    assert_ended(&scratch);
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_leaves_the_group_is_ended_too() {
    let daemon = "setsid sh -c 'sleep 60 & echo $$ $! >>pids; echo; wait' &";
    let (scratch, run) = stress(&format!("({daemon}) | read -r started"), "");
    run.exits(0);
    assert_ended(&scratch);
}

#[test]
fn a_child_that_gridwalk_had_from_the_start_is_spared() {
    let inherit = r#"sh -c 'sleep 60 >&- 2>&- & echo $! >pid; exec "$0" stress dice --cases 2 -- ./mine dice none' "$0""#;
    workshop().shell(&format!("{inherit} && kill $(cat pid)")).exits(0);
}

#[test]
fn a_signal_ends_everything_and_leaves_no_file() {
    for signal in ["INT", "TERM"] {
        let scratch = workshop();
        // The program's parent is gridwalk.
        write_script(
            &scratch,
            &format!("sleep 60 & echo $$ $! >>pids; kill -{signal} $PPID; wait"),
        );
        let stress = r#"exec "$0" stress dice --timeout 60 -- sh -c 'exec sh dice.sh <"$0"' {}"#;
        let run = scratch.shell(&format!("mkdir tmp; export TMPDIR=$PWD/tmp; {stress}"));
        assert_eq!(run.exits(-1).stdout, "");
        assert_ended(&scratch);
        assert!(scratch.list("tmp").is_empty());
    }
}
