//! The parsers under nom's `alt`, `opt`, `cut` and `context`.

use gridwalk_parse::nom::Parser;
use gridwalk_parse::nom::branch::alt;
use gridwalk_parse::nom::character::complete::one_of;
use gridwalk_parse::nom::combinator::{cut, opt};
use gridwalk_parse::nom::error::context;
use gridwalk_parse::{
    Alphabet, Cause, Extent, Grid, Parsed, Size, char_grid, digit_table, digits, header,
    number_table, whole,
};

use crate::message;

const SQUARE: Size = Size::new(2, 2);

fn tolls(text: &str) -> Parsed<'_, Grid<u8>> {
    char_grid(text, &digits(), Extent::Rest)
}

fn hex(text: &str) -> Parsed<'_, Grid<u8>> {
    char_grid(text, &Alphabet::of("0123456789abcdef"), Extent::Rest)
}

#[test]
fn alt_tries_another_header() {
    let long = |text| header(text, ["N", "M", "K"]).map(|(rest, it)| (rest, it[2].value));
    let short = |text| header(text, ["N", "K"]).map(|(rest, it)| (rest, it[1].value));
    assert_eq!(whole("4 5 6", alt((long, short))), Ok(6));
    assert_eq!(whole("4 7", alt((long, short))), Ok(7));
    let error = message(whole("x 7", alt((long, short))));
    assert_eq!(error, "line 1, column 1: N is not a whole number: it is `x`");
}

#[test]
fn alt_tries_another_grid_however_late_the_first_fails() {
    let text = "12\n".repeat(100) + "3f\n";
    assert_eq!(whole(&text, alt((tolls, hex))).unwrap().row(100), b"3f");

    let narrow = (|text| digit_table(text, SQUARE, "table")).map(|it| it.map(|&it| u32::from(it)));
    let wide = |text| number_table(text, Extent::Rest);
    assert_eq!(whole("1 2\n3 45\n", alt((narrow, wide))).unwrap().cells(), [1, 2, 3, 45]);
}

#[test]
fn the_branch_that_got_furthest_gives_the_error() {
    let text = "1a\n23\n4\n";
    let expected = "line 3, column 1: this row has 1 cell, where the rows above have 2";
    assert_eq!(message(whole(text, alt((tolls, hex)))), expected);
    assert_eq!(message(whole(text, alt((hex, tolls)))), expected);
}

#[test]
fn opt_skips_a_grid_that_is_not_there() {
    let square = |text| char_grid(text, &digits(), Extent::Promised { size: SQUARE, name: "key" });
    for text in ["12\n", "12\n3f\n", "123\n"] {
        assert_eq!(whole(text, (opt(square), hex)).unwrap().0, None, "{text:?}");
    }
}

#[test]
fn a_cut_or_a_limit_ends_the_parse() {
    let error = message(whole("1f", alt((cut(tolls), hex))));
    assert_eq!(error, "line 1, column 2: `f` is not a digit 0–9");

    let size = |text| {
        let (text, [rows, cols]) = header(text, ["N", "M"])?;
        Ok((text, rows.by(cols)?))
    };
    assert_eq!(whole("9999 9999", opt(size)).unwrap_err().cause(), &Cause::TOO_MANY_CELLS);
}

#[test]
fn context_names_what_was_wanted() {
    let error = message(whole("x", context("an arrow", one_of("<>"))));
    assert_eq!(error, "line 1, column 1: `x` is not an arrow");
}
