//! Programs that crash, hang, print for ever or start others each get their verdict, and leave
//! nothing behind.

use super::{shown_input, verdict, workshop, write_script};
use crate::support::{Run, Scratch};

/// Runs a program with `script` in it. The file `$PIDS` is outside the program's private view,
/// since a path that starts with two slashes is not recognised.
fn stress(script: &str, options: &str) -> (Scratch, Run) {
    let scratch = workshop();
    write_script(&scratch, script);
    let stress = format!("gridwalk stress dice --cases 8 {options} -- sh dice.sh");
    let run = scratch.shell(&format!("export PIDS=/$PWD/pids; {stress}"));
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
    for (script, options, expected) in [
        ("exit 3", "", "Crash (exit code 3)"),
        ("kill -KILL $$", "", "Crash (signal: 9 (SIGKILL))"),
        ("exit 0", "", "Wrong answer"),
        ("yes $(printf %09999d 0)", "", "Too much output"),
        ("exec sleep 60", "--timeout 1", "Timeout"),
    ] {
        let run = stress(&format!("echo last words >&2; {script}"), options).1.exits(1);
        assert!(verdict(&run).starts_with(expected), "{}", run.stdout);
        assert!(run.stdout.contains("| last words\n") && run.stdout.len() < 5000, "{}", run.stdout);
        assert!(shown_input(&run).len() <= "3 2 1\n1 1\n1 1\n1 1\n".len(), "{}", run.stdout);
        assert_eq!(run.stdout.contains("Score board"), expected == "Wrong answer");
    }
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let scratch = workshop();
    write_script(&scratch, r#"case $input in "2 "*) exit 1;; *) echo 0; exit;; esac"#);
    scratch.write("1.in", "4 2 9\n1 2\n3 4\n5 6\n7 8\n");
    let run = scratch.run("stress dice --inputs 1.in -- sh dice.sh").exits(1);
    assert!(verdict(&run).starts_with("Wrong answer"), "{}", run.stdout);
    assert_eq!(shown_input(&run), "3 2 1\n1 1\n1 1\n1 1\n");
}

#[test]
fn a_program_that_hangs_on_every_input_times_out() {
    let run = workshop().run("stress dice --timeout 0.2 -- sleep 60").exits(1);
    assert!(verdict(&run).starts_with("Timeout (still running after 0.2 s)"), "{}", run.stdout);
}

#[test]
fn standard_error_may_have_any_length() {
    stress("yes | head -c 3000000 >&2", "").1.exits(0);
}

#[test]
fn endless_standard_error_is_a_timeout_and_its_children_end_with_it() {
    let (scratch, run) = stress("trap '' TERM; yes >&2 & echo $$ $! >>$PIDS; wait", "--timeout 1");
    assert!(verdict(&run).starts_with("Timeout") && run.stdout.len() < 5000, "{}", run.stdout);
    assert_ended(&scratch);
}

#[test]
fn a_child_that_holds_the_pipes_delays_nothing_and_is_ended() {
    let (scratch, run) = stress("(sleep 60 & echo $! >>$PIDS)", "");
    run.exits(0);
    assert_ended(&scratch);
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_leaves_the_group_is_ended_too() {
    let daemon = "setsid sh -c 'sleep 60 & echo $$ $! >>$PIDS; echo; wait' &";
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
    let scratch = workshop();
    // The program's parent is gridwalk.
    write_script(&scratch, "sleep 60 & echo $$ $! >>$PIDS; kill -TERM $PPID; wait");
    let stress = r#"exec "$0" stress dice --timeout 60 -- sh dice.sh"#;
    let run =
        scratch.shell(&format!("mkdir tmp; export TMPDIR=$PWD/tmp PIDS=/$PWD/pids; {stress}"));
    assert_eq!(run.exits(-1).stdout, "");
    assert_ended(&scratch);
    assert!(scratch.list("tmp").is_empty());
}

#[test]
fn signals_that_were_ignored_from_the_start_do_no_harm() {
    let scratch = workshop();
    write_script(&scratch, "kill -INT $PPID; kill -HUP $PPID");
    let stress = r#"trap "" INT HUP CHLD; exec "$0" stress dice --cases 8 -- sh dice.sh"#;
    scratch.shell(&format!(r#"bash -c '{stress}' "$0""#)).exits(0);
}

#[test]
fn time_spent_stopped_does_not_count() {
    // First the program is stopped, and then gridwalk.
    for pid in ["$$", "$PPID"] {
        let pause = format!("(sleep 3; kill -CONT {pid}) & kill -STOP {pid}; wait");
        stress(&format!("mkdir $PIDS 2>&- && {{ {pause}; }}"), "--timeout 2 -j 1").1.exits(0);
    }
}

#[test]
fn runs_that_meet_outside_their_views_are_not_blamed_for_it() {
    stress("echo $$ >$PIDS; sleep 0.2; [ $(cat $PIDS) = $$ ] || exit 1", "-j 2").1.exits(0);
}
