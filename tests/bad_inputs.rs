//! What a bad file is told: where, and why.

use crate::support::Scratch;

/// A name, a file, and the line and column of its fault.
const BAD: &[(&str, &[u8], u64, u64)] = &[
    ("empty", b" \n", 1, 1),
    ("web-page", b"<html>\n<p>404</p>\n", 1, 1),
    ("title", b"\nInput:\n11\n11\n", 2, 1),
    ("latin-1", b"11\r\n1\xe9\r\n", 2, 2),
    ("binary", b"\x89PNG\r\n", 1, 1),
    ("utf-16-unmarked", b"1\x001\x00\n\x001\x001\x00", 1, 2),
    ("utf-16-cut", b"\xff\xfe1\x00\n\x001", 2, 1),
    ("crucible-short-row", b"987\n654\n32\n", 3, 1),
    ("crucible-letter", b"\t987\n\t6S4\n", 2, 3),
    ("crucible-wide-digit", "987\n65４\n".as_bytes(), 2, 3),
    ("crucible-gap", b"98\n\n76\n", 2, 1),
    ("salmon-no-fridge", b"1 2 1\nC.\n0\n", 2, 1),
    ("salmon-two-chefs", b"1 3 1\nCRC\n0\n", 2, 3),
    ("salmon-no-smoke", b"2 1 1\nC\nR\n0\n", 5, 1),
    ("salmon-no-period", b"1 2 0\nCR\n", 1, 5),
    ("salmon-more-text", b"1 2 1\nCR\n0\nOutput: 1\n", 4, 1),
    ("dice-one-column", b"2 1 1\n1\n1\n", 1, 3),
    ("dice-long-row", b"3 2 1\n1 2 3\n4 5 6\n", 2, 1),
    ("dice-ten", b"2 2 1\n1 2\n3 10\n", 3, 3),
    ("dice-fraction", b"2 2 1.5\n1 2\n3 4\n", 1, 5),
];

#[test]
fn each_fault_is_located_and_explained() {
    let scratch = Scratch::new();
    let mut diagnostics = String::new();
    for &(name, text, line, column) in BAD {
        let run = scratch.write(name, text).run(&format!("solve --format jsonl {name}")).exits(1);
        let error = &run.records()[0]["error"];
        assert_eq!((&error["line"], &error["column"]), (&line.into(), &column.into()), "{name}");
        diagnostics += &run.says(&format!("{name}:{line}:{column}")).stderr;
    }
    insta::assert_snapshot!(diagnostics);
}

#[test]
fn a_long_line_is_shown_only_around_the_fault() {
    let half = "1".repeat(5_000_000);
    let scratch = Scratch::new();
    let letter = scratch.pipe("solve", format!("{half}x{half}")).exits(1);
    let ragged = scratch.pipe("solve", format!("1\n{half}")).exits(1);
    insta::assert_snapshot!(letter.stderr + &ragged.stderr);
}
