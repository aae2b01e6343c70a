//! Telling a format from the first lines.

use gridwalk_parse::Opening;

fn numbers(text: &str) -> Option<usize> {
    (0..5).find(|&count| Opening::of(text).starts_with_numbers(count))
}

#[test]
fn blank_lines_and_padding_are_passed_over() {
    let Opening { first, second } = Opening::of("\u{feff}\r\n 1 2\t\r\n,,\r\n C.R \r\nmore");
    assert_eq!((first, second), ("1 2", "C.R"));
}

#[test]
fn mistyped_numbers_count_and_prose_does_not() {
    assert_eq!(numbers("24l3\n"), Some(1));
    assert_eq!(numbers("4;\u{a0}5\n"), Some(2));
    assert_eq!(numbers("4 5 -1\n"), Some(3));
    assert_eq!(numbers("Day 17\n"), None);
    assert_eq!(numbers("<h1>404</h1>"), None);
    assert_eq!(numbers(""), None);
}

#[test]
fn a_long_first_line_is_counted_to_its_end() {
    let row = "0".repeat(5000);
    assert_eq!(numbers(&row), Some(1));
    assert_eq!(numbers(&format!("{row}2{}2", " ".repeat(5000))), Some(2));
}

#[test]
fn a_long_second_line_is_cut_between_characters() {
    assert_eq!(Opening::of(&format!("1\n.{}", "é".repeat(5000))).second.len(), 1023);
}
