//! How the program is given its input, and how its answers are read.

use insta::assert_snapshot;

use super::workshop;

#[test]
fn only_words_that_are_whole_numbers_are_answers() {
    let scratch = workshop();
    for (output, code) in [
        (r"Part 1: 102 (3ms)\nPart 2: 94 in 0.5 s", 0),
        (r"102\r\n94\r\n", 0),
        (r"\033[1;32m102\033[0m\t+094", 0),
        (r"\377 102 94", 0),
        (r"\357\273\277102 94", 0),
        ("94 102", 1),
        ("102 -1", 1),
        ("102 -94", 1),
        ("102 340282366920938463463374607431768211550", 1),
        ("102, 94", 2),
        ("102.0 94.0", 2),
        ("1 02 94", 2),
        ("", 2),
    ] {
        scratch
            .shell(&format!("gridwalk stress crucible --cases 0 -- printf '{output}'"))
            .exits(code);
    }
}

#[test]
fn a_program_that_is_misread_gets_a_hint() {
    let run = workshop().run("stress crucible -- ./mine part-1 none");
    assert_snapshot!(run.transcript());
}

#[test]
fn a_program_that_reads_a_file_of_its_own_gets_a_hint() {
    let scratch = workshop();
    scratch.write("input.txt", "2 2 1\n9 9\n9 9\n");
    for (arguments, has_hint) in [("none input.txt", true), ("keeps-heading", false)] {
        let run = scratch.run(&format!("stress dice -- ./mine dice {arguments}")).exits(1);
        assert_eq!(run.stdout.contains("a file of its own"), has_hint, "{}", run.stdout);
    }
}

#[test]
fn a_crash_on_the_sample_shows_what_the_program_said() {
    let run =
        workshop().shell("gridwalk stress salmon -- sh -c 'echo 6; echo No file >&2; exit 3'");
    assert_snapshot!(run.transcript());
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
    for (numbers, code) in [("7", 1), ("7 8", 2)] {
        let program = r#"sh -c 'printf "%s\n" "$0"; printf "%s\n" "$0" >&2'"#;
        let run = scratch
            .shell(&format!("gridwalk stress dice -- {program} '{numbers} \x1b[2J\u{202e}\x07'"));
        let shown = run.exits(code).transcript();
        assert_eq!(shown.matches(r"\u{1b}[2J\u{202e}\u{7}").count(), 2, "{shown}");
        assert!(!shown.contains(['\x1b', '\u{202e}', '\x07']), "{shown:?}");
    }
}
