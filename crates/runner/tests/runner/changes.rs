//! Correcting answer files, and what must never be overwritten.

use crate::support::{ANSWERS, CITIES, Folder, WRONG};

#[test]
fn only_wrong_and_missing_files_of_good_inputs_change() {
    let folder = Folder::new();
    folder.write("1.in 2.in 3.in 4.in 5.in", CITIES[0]).write("6.in 7.in", "1x\n");
    folder.write("1.out", "? 8").write("2.ans 2.out 6.out", WRONG).write("3.out", "");
    folder.write("5.out", b"\x7fELF\xff");
    assert_eq!(folder.accept(), ["2.ans", "2.out", "3.out", "4.out"]);
    for name in ["2.ans", "2.out", "3.out", "4.out"] {
        assert_eq!(folder.read(name), ANSWERS[0]);
    }
    assert!(folder.accept().is_empty());
}

#[test]
fn a_correction_keeps_the_labels_and_the_line_ends() {
    for (old, new) in [
        ("Part 1: 16\r\nPart 2: 999\r\n", "Part 1: 16\r\nPart 2: 8\r\n"),
        ("Part 2: 1\nPart 1: 2", "Part 2: 8\nPart 1: 16"),
        ("1 2 3", ANSWERS[0]),
        ("Part 1: 1", ANSWERS[0]),
    ] {
        let folder = Folder::new();
        folder.write("1.in", CITIES[0]).write("1.out", old).accept();
        assert_eq!(folder.read("1.out"), new);
    }
}

#[test]
fn a_file_that_was_paired_by_its_text_is_never_rewritten() {
    let folder = Folder::new();
    folder.write("1.in", CITIES[0]).write("points1.txt", WRONG);
    assert!(folder.accept().is_empty());
    assert_eq!(folder.verdicts(), ["1.in fail"]);
}

#[test]
fn a_file_that_was_edited_after_the_check_is_kept() {
    let folder = Folder::new();
    let inputs = folder.write("1.in 2.in", CITIES[0]).write("1.out", WRONG).inputs();
    let outcomes = folder.solver.checker(&inputs).with_changes(true).check();
    folder.write("1.out 2.out", "edited");
    assert!(outcomes.iter().all(|checked| checked.changes[0].apply().is_err()));
    assert_eq!([folder.read("1.out"), folder.read("2.out")], ["edited"; 2]);
}

#[test]
#[cfg(unix)]
fn permissions_are_kept_and_links_are_left_alone() {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    folder.write("1.in 2.in 3.in", CITIES[0]).write("1.out target.md", WRONG);
    set_permissions(folder.path("1.out"), Permissions::from_mode(0o640)).unwrap();
    symlink("target.md", folder.path("2.out")).unwrap();
    assert_eq!(folder.accept(), ["1.out", "3.out"]);
    let mode = |name| folder.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode("1.out"), mode("3.out")], [0o640, mode("3.in")]);
    assert_eq!(folder.read("2.out"), WRONG);
}
