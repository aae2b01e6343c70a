//! The file: lines of digits, all of one length.

use std::fmt;
use std::str::FromStr;

use gridwalk_parse::nom::Parser;
use gridwalk_parse::{Extent, ParseError, Parsed, char_grid, digits, whole};

use crate::City;

/// Reads a city's file, in time linear in its length. The error gives the line, the column and the
/// cause.
impl FromStr for City {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        whole(text, city)
    }
}

fn city(text: &str) -> Parsed<'_, City> {
    let losses = |text| char_grid(text, &digits(), Extent::Rest);
    losses.map(|losses| City { losses }).parse(text)
}

/// Writes the city's file.
impl fmt::Display for City {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.losses.rows().try_for_each(|row| {
            writeln!(f, "{}", row.iter().map(|loss| char::from(b'0' + loss)).collect::<String>())
        })
    }
}
