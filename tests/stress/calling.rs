//! How a program is started, and what is said when it cannot be judged.

use insta::assert_snapshot;

use super::workshop;

#[test]
fn a_program_that_ignores_its_input_is_unusable_and_never_wrong() {
    assert_snapshot!(workshop().run("stress crucible -- echo 102 94").transcript());
}

#[test]
fn a_program_that_always_crashes_is_shown_with_what_it_said() {
    let run = workshop().shell("gridwalk stress salmon -- sh -c 'echo 6; echo Oops >&2; exit 3'");
    assert_snapshot!(run.transcript());
}

#[test]
fn a_stack_overflow_is_not_blamed_on_the_input() {
    let run = workshop().shell("gridwalk stress dice -- sh -c 'cat >&-; kill -SEGV $$'");
    let hint = run.exits(2).stderr.split_once("hint").unwrap().1.to_owned();
    assert!(hint.contains("stack overflow") && !hint.contains("input"), "{hint}");
}

#[test]
fn a_part_that_the_program_lacks_is_not_a_wrong_answer() {
    let run = workshop().run("stress crucible --part 2 -- ./mine part-1 none");
    run.exits(2).says("does not answer part 2");
}

#[test]
fn a_program_that_cannot_be_started_is_named() {
    let scratch = workshop();
    scratch.write("mine.py", "");
    scratch.run("stress dice -- ./absent").exits(2).says("cannot run `./absent`");
    scratch.run("stress dice -- ./mine.py").exits(2).says("its interpreter");
    scratch.shell("gridwalk stress dice -- './mine dice none'").exits(2).says("no shell");
}

#[test]
fn braces_become_a_file_that_is_gone_afterwards() {
    let scratch = workshop();
    let stress = "mkdir -p tmp; TMPDIR=$PWD/tmp gridwalk stress dice --cases 20 --";
    scratch.shell(&format!("{stress} ./mine dice none {{}}")).exits(0);
    let nosy = r#"sh -c 'cat; echo "read $0" >&2; : >"$0.log"; ./mine dice mirrored "$0"' {}"#;
    let run = scratch.shell(&format!("{stress} {nosy}")).exits(1);
    assert!(run.stdout.contains("| read {}\n"), "{}", run.stdout);
    assert!(scratch.list("tmp").is_empty());
}

#[test]
fn the_programs_output_and_arguments_stay_text() {
    let scratch = workshop();
    for (solve, code) in [("./mine dice mirrored", 1), ("exit 1", 2)] {
        let program = format!(r#"sh -c 'printf "%s\n" "$0" >&2; {solve}'"#);
        let run =
            scratch.shell(&format!("gridwalk stress dice -- {program} '\x1b[2J\u{202e}\x07'"));
        let shown = run.exits(code).transcript();
        assert!(shown.contains(r"\u{1b}[2J\u{202e}\u{7}"), "{shown}");
        assert!(!shown.contains(['\x1b', '\u{202e}', '\x07']), "{shown:?}");
    }
}
