//! Tables of numbers of any length.

use gridwalk_parse::{Extent, Grid, ParseError, Size, number_table, whole};

use crate::message;

fn matrix(text: &str) -> Result<Grid<i16>, ParseError> {
    whole(text, |text| number_table(text, Extent::Rest))
}

#[test]
fn aligned_columns_and_spreadsheets_give_the_same_table() {
    let expected = Grid::from_rows([[131, -673, 0], [-32768, 7, 96]]).unwrap();
    for text in [
        "   131 -673  0\n-32768    7 96\n",
        "\u{feff}131,-673,0,\r\n-32768,7,96,\r\n,,,\r\n",
        "131;\t-673;0\r-32768;+7;096",
    ] {
        assert_eq!(matrix(text).as_ref(), Ok(&expected), "{text:?}");
    }
}

#[test]
fn a_bad_table_is_refused_where_it_goes_wrong() {
    let too_large = "32768".parse::<i16>().unwrap_err();
    assert_eq!(
        message(matrix("1 2\n3 32768")),
        format!("line 2, column 3: `32768` is not a valid number here: {too_large}")
    );
    assert_eq!(
        message(matrix("10 20\n30")),
        "line 2, column 1: this row has 1 cell, where the rows above have 2"
    );
}

#[test]
fn a_promised_table_leaves_the_rows_after_it() {
    let top =
        |text| number_table::<u64>(text, Extent::Promised { size: Size::new(1, 2), name: "top" });
    let bottom = |text| number_table::<u64>(text, Extent::Rest);
    let (top, bottom) = whole("10 20\n30 40 50\n", (top, bottom)).unwrap();
    assert_eq!((top.cells(), bottom.cells()), (&[10, 20][..], &[30, 40, 50][..]));
}
