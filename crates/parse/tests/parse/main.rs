//! The parsers, through three small grammars that use them as a puzzle would.

mod as_saved;
mod backtracking;
mod causes;
mod landmarks;
mod limits;
mod mutation;
mod numbers;
mod opening;
mod sections;
mod spaces;

use gridwalk_core::Grid;
use gridwalk_parse::{Extent, ParseError, char_grid, digit_table, digits, header, whole};

type Outcome = Result<Grid<u8>, ParseError>;

/// Rows of packed digits.
fn bare(text: &str) -> Outcome {
    whole(text, |text| char_grid(text, &digits(), Extent::Rest))
}

/// `N M`, then rows of packed digits.
fn packed(text: &str) -> Outcome {
    whole(text, |text| {
        let (text, [rows, cols]) = header(text, ["N", "M"])?;
        char_grid(text, &digits(), Extent::Promised { size: rows.by(cols)?, name: "map" })
    })
}

/// `N M`, then rows of separated digits.
fn table(text: &str) -> Outcome {
    whole(text, |text| {
        let (text, [rows, cols]) = header(text, ["N", "M"])?;
        digit_table(text, rows.by(cols)?, "table")
    })
}

#[track_caller]
fn message<T>(outcome: Result<T, ParseError>) -> String {
    outcome.map(drop).expect_err("the text should be refused").to_string()
}
