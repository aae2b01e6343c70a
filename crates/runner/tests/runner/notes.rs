//! Files beside the tests that are neither inputs nor answer files.

use gridwalk_runner::{InputError, Inputs};

use crate::support::{ANSWERS, CITIES, Folder};

#[test]
fn notes_are_left_out() {
    let folder = Folder::new();
    folder.write("1.in inputs/2.txt", CITIES[0]).write("1.out outputs/2.txt", ANSWERS[0]);
    let notes = "1.txt README.txt inputs/README.txt outputs/README.txt input_format.txt \
                 changes-in-v2.txt solution.txt solution1.md MANIFEST.in Makefile input.py";
    for text in ["Tests for week 3.\n", "2023\nday 17\nsee the page\n", "0.1\n0.25\n0.3\n", ""] {
        assert_eq!(
            folder.write(notes, text).verdicts(),
            ["1.in pass", "inputs/2.txt pass"],
            "{text}"
        );
    }
    assert!(folder.write("1.txt", b"caf\xe9").save().is_empty());
}

#[test]
fn a_number_or_two_is_an_input_only_if_its_name_says_so() {
    let folder = Folder::new();
    folder.write("seed.txt 7 score1.txt answer.txt", "42\n").write("best.txt", "11\n22\n");
    assert_eq!(
        folder.write("a.in input3.txt in/b.txt", "42\n").solved(),
        ["a.in", "in/b.txt", "input3.txt"]
    );
    let named = Inputs::find([folder.path("seed.txt")]).unwrap();
    assert!(folder.solver.load(&named.sources()[0]).is_ok());
}

#[test]
fn a_broken_input_is_an_error_and_not_a_note() {
    let folder = Folder::new();
    folder.write("a.in input1.txt in/c.txt d.txt e.dat", "Not found\n").write("d.out e.ans", "1");
    folder.write("f.txt", "123\n1x3\n123\n");
    let names = ["a.in", "d.txt", "e.dat", "f.txt", "in/c.txt", "input1.txt"];
    assert_eq!(folder.solved(), names);
    assert_eq!(folder.verdicts(), names.map(|name| format!("{name} error")));
}

#[test]
fn a_write_up_is_not_an_answer_file() {
    let folder = Folder::new();
    folder.write("input.txt", CITIES[0]).write("solution.txt", "Use a bucket queue.\n");
    assert_eq!(folder.accept(), ["input.out"]);
    assert_eq!(folder.verdicts(), ["input.txt pass"]);
}

#[test]
fn a_program_neither_makes_inputs_ambiguous_nor_hides_their_answers() {
    let folder = Folder::new();
    folder.write("a.in b.in test1.txt", CITIES[0]).write("ans1.txt", "1 2");
    folder.write("solution.py results.txt test1_solution.md", "def main(): pass\n");
    assert_eq!(folder.save(), ["a.out", "b.out"]);
    assert_eq!(folder.verdicts(), ["a.in pass", "b.in pass", "test1.txt fail"]);
}

#[test]
fn an_archive_is_called_one() {
    let folder = Folder::new();
    folder.write("tests.zip", b"PK\x03\x04\x14\0").write("1.in.gz", b"\x1f\x8b\x08\0");
    assert!(folder.inputs().sources().is_empty() && folder.inputs().archive().is_some());
    for name in ["tests.zip", "1.in.gz"] {
        let inputs = Inputs::find([folder.path(name)]).unwrap();
        assert!(matches!(folder.solver.load(&inputs.sources()[0]), Err(InputError::Archive(_))));
    }
}
