//! What a program finds in its private view, and what becomes of the real files.

use std::fs;

use super::workshop;
use crate::support::sample;

#[test]
fn build_output_and_history_are_not_copied_and_packages_are_linked() {
    let scratch = workshop();
    scratch.write_all("target/debug/big .git/objects/big .git/HEAD node_modules/a/big src/a", "x");
    let check = "[ ! -e target/debug -a ! -e .git/objects/big -a -L node_modules -a -f src/a ]";
    scratch.write("run.sh", format!("{check} && ./mine dice none\n"));
    scratch.run("stress dice --cases 5 -- sh run.sh").exits(0);
}

#[test]
fn the_users_files_are_unchanged_when_gridwalk_is_killed_during_a_run() {
    let (scratch, game) = (workshop(), sample("dice/official-1.in"));
    scratch.write("input.txt", &game).write("output.txt", "4\n");
    // The program waits until its input has been replaced.
    let kill = r#"[ "$(head -n 1 input.txt)" = "4 5 1" ] || kill -KILL $PPID"#;
    scratch.write("run.sh", format!("./mine dice none input.txt >output.txt\n{kill}\n"));
    scratch.shell(r#"mkdir tmp; TMPDIR=$PWD/tmp exec "$0" stress dice -- sh run.sh"#).exits(-1);
    let read = |name| fs::read_to_string(scratch.path(name)).unwrap();
    assert_eq!([read("input.txt"), read("output.txt")], [game, "4\n".into()]);
}

#[test]
fn an_input_file_behind_a_link_out_of_the_view_is_refused() {
    let scratch = workshop();
    scratch.write("node_modules/input.txt", "mine");
    let stress = "stress dice --input-file node_modules/input.txt -- ./mine dice none";
    scratch.run(stress).exits(2).says("among installed software");
    assert_eq!(fs::read_to_string(scratch.path("node_modules/input.txt")).unwrap(), "mine");
}

#[test]
fn runs_at_the_same_time_each_have_their_own_files() {
    let scratch = workshop();
    scratch.write("input.txt", sample("dice/official-1.in"));
    let solve =
        "./mine dice none input.txt >out; sleep 0.05; ./mine dice none input.txt | cmp - out";
    scratch.write("run.sh", format!("{solve} || echo met >$MET\ncat out\n"));
    scratch
        .shell("export MET=/$PWD/met; gridwalk stress dice --cases 24 -j 8 -- sh run.sh")
        .exits(0);
    assert!(!scratch.path("met").exists());
}
