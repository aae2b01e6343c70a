//! Each way to be refused, with its place.

use gridwalk_parse::{Cause, ParseError, grid, whole};
use nom::bytes::{complete, streaming};
use nom::character::complete::digit1;
use nom::combinator::map_res;

use crate::{bare, message, packed, table};

#[test]
fn a_grid_without_a_header_is_refused_where_it_goes_wrong() {
    let blank = "a blank line inside the grid: a file holds one grid, and nothing after it";
    for (text, place, cause) in [
        ("", (1, 1), "the file is empty"),
        ("\u{feff} \r\n\t\n", (1, 1), "the file is empty"),
        ("\u{feff}1x", (1, 2), "`x` is not a digit 0–9"),
        ("12\r\n\u{a0}1７", (2, 3), "`７` is not a digit 0–9"),
        ("12\r1 2", (2, 2), "` ` is not a digit 0–9"),
        ("1\u{1b}[0m", (1, 2), "`\\u{1b}` is not a digit 0–9"),
        ("12\n12\n1\n", (3, 1), "this row has 1 cell, where the rows above have 2"),
        ("12\n123", (2, 1), "this row has 3 cells, where the rows above have 2"),
        ("12\r\n \r\n12", (2, 1), blank),
    ] {
        assert_refused(&bare(text).unwrap_err(), place, cause);
    }
}

#[test]
fn a_table_is_refused_where_it_goes_wrong() {
    for (text, place, cause) in [
        ("2\n", (1, 1), "the header has 1 value, where it needs `N M`"),
        ("\n2 2 2\n", (2, 1), "the header has 3 values, where it needs `N M`"),
        ("2 -2\n", (1, 3), "M is not a whole number: it is `-2`"),
        ("+2 2\n", (1, 1), "N is not a whole number: it is `+2`"),
        ("2 2.0\n", (1, 3), "M is not a whole number: it is `2.0`"),
        ("2 0\n", (1, 3), "M must be at least 1"),
        ("1 2\n1 12", (2, 3), "`12` is not a digit 0–9"),
        ("1 2\n01 1", (2, 1), "`01` is not a digit 0–9"),
        ("1 2\n1 2 3", (2, 1), "this table row has 3 cells, where the header promises 2"),
        ("2 2\n1 2\n\n1", (4, 1), "this table row has 1 cell, where the header promises 2"),
        ("3 1\n1\n2\n", (4, 1), "the file ends after 2 table rows, where the header promises 3"),
        ("1 1\n1\n\n 1\n", (4, 2), "text after the end of the puzzle"),
    ] {
        assert_refused(&table(text).unwrap_err(), place, cause);
    }
}

#[track_caller]
fn assert_refused(error: &ParseError, place: (usize, usize), cause: &str) {
    assert_eq!(((error.line(), error.column()), &*error.cause().to_string()), (place, cause));
}

#[test]
fn rows_past_the_promised_ones_are_not_taken() {
    let text = format!("50 2\n{}", "12\n".repeat(100));
    assert_eq!(message(packed(&text)), "line 52, column 1: text after the end of the puzzle");
}

#[test]
fn a_long_word_is_quoted_in_part() {
    let error = table(&format!("1 1\n{}", "é".repeat(1000))).unwrap_err();
    assert_eq!(error.cause().to_string(), format!("`{}…` is not a digit 0–9", "é".repeat(24)));
    assert_eq!(error.span(), 4..2004);
}

#[test]
fn any_visible_character_is_a_cell_of_a_plain_grid() {
    assert_eq!(grid("#.\n~S\n").unwrap().cells(), b"#.~S");
    assert_eq!(message(grid("#é")), "line 1, column 2: `é` is not a visible ASCII character");
}

#[test]
fn failures_of_noms_own_parsers_are_located() {
    assert_refused(
        &whole("\nb", complete::tag("a")).unwrap_err(),
        (2, 1),
        "`b` is not expected here",
    );
    let pair = (complete::tag("a"), complete::tag("b"));
    assert_refused(&whole("a", pair).unwrap_err(), (1, 2), "the file ends too soon");
    assert_refused(
        &whole("a", streaming::tag("ab")).unwrap_err(),
        (1, 2),
        "the file ends too soon",
    );
}

#[test]
fn a_span_is_made_to_fit_the_text() {
    assert_eq!(ParseError::new("aéb", 2..2, Cause::Empty).span(), 1..3);
    assert_eq!(ParseError::new("aéb", 9..99, Cause::Empty).span(), 4..4);
    let elsewhere = whole("1\n2", |_| Err::<(&str, ()), _>(Cause::Empty.at("another string")));
    assert_eq!(elsewhere.unwrap_err().span(), 3..3);
}

#[test]
fn a_failed_conversion_keeps_its_message() {
    let byte = |text| whole(text, map_res(digit1, str::parse::<u8>)).map_err(|it| it.to_string());
    assert_eq!(byte("\n 255"), Ok(255));
    let too_large = "256".parse::<u8>().unwrap_err();
    assert_eq!(byte("\n 256"), Err(format!("line 2, column 2: {too_large}")));
}
