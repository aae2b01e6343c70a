//! Just under each limit, and just past it.

use gridwalk_core::Size;
use gridwalk_parse::limits::{MAX_BYTES, MAX_CELLS};
use gridwalk_parse::{Cause, digit_table, whole};

use crate::{bare, message, packed, table};

#[test]
fn a_header_past_the_limit_is_blamed_before_any_row_is_read() {
    let cause = "the grid is past the limit of 25,000,000 cells";
    assert_eq!(message(table("5000 5001\nx")), format!("line 1, column 6: {cause}"));
    assert_eq!(message(packed("4294967296 4294967296")), format!("line 1, column 1: {cause}"));
    assert_eq!(
        message(packed(&format!("1 {}", "9".repeat(40)))),
        format!("line 1, column 3: {cause}")
    );
    assert!(matches!(table("5000 5000").unwrap_err().cause(), Cause::MissingRows { .. }));
}

#[test]
fn a_size_from_elsewhere_is_held_to_the_limit_too() {
    let error = whole("1", |text| digit_table(text, Size::new(usize::MAX, 2), "table"));
    assert_eq!(error.unwrap_err().cause(), &Cause::TOO_MANY_CELLS);
}

#[test]
fn a_grid_without_a_header_is_refused_at_the_row_that_passes_the_limit() {
    for cols in [5000, MAX_CELLS] {
        let (row, rows) = ("7".repeat(cols) + "\n", MAX_CELLS / cols);
        assert_eq!(bare(&row.repeat(rows)).unwrap().size(), Size::new(rows, cols));
        let error = bare(&row.repeat(rows + 1)).unwrap_err();
        assert_eq!((error.line(), error.cause()), (rows + 1, &Cause::TOO_MANY_CELLS));
    }
}

#[test]
fn a_text_may_fill_the_limit_on_bytes_but_not_pass_it() {
    let mut text = " ".repeat(MAX_BYTES - 1) + "7";
    assert_eq!(bare(&text).unwrap().cells(), [7]);
    text.push('\n');
    assert_eq!(bare(&text).unwrap_err().cause(), &Cause::TOO_MANY_BYTES);
}
