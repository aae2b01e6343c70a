//! Alphabets in which the space is a cell.

use gridwalk_parse::nom::bytes::complete::tag;
use gridwalk_parse::nom::combinator::rest;
use gridwalk_parse::{Alphabet, Cause, Extent, Grid, char_grid, grid_of, header, whole};

use crate::message;

fn rows(grid: &Grid<u8>) -> Vec<&str> {
    grid.rows().map(|row| str::from_utf8(row).unwrap()).collect()
}

#[test]
fn every_space_is_a_cell_and_short_rows_are_filled_up() {
    for (text, expected) in [
        (" ..\n.. \n", &[" ..", ".. "][..]),
        ("\u{feff}\r\n ..\r\n..\r\n\r\n", &[" ..", ".. "]),
        ("   \n . \n   \n", &["   ", " . ", "   "]),
        (".\n  .\n", &[".  ", "  ."]),
    ] {
        assert_eq!(rows(&grid_of(text, &Alphabet::of(" .")).unwrap()), expected, "{text:?}");
    }
}

#[test]
fn indentation_that_is_not_spaces_is_refused() {
    let error = message(grid_of("\t.\n..\n", &Alphabet::of(" .")));
    assert_eq!(error, "line 1, column 1: `\\t` is not ` ` or `.`");
}

#[test]
fn a_header_gives_the_width() {
    let parse = |text| {
        whole(text, |text| {
            let (text, [rows, cols]) = header(text, ["N", "M"])?;
            let extent = Extent::Promised { size: rows.by(cols)?, name: "map" };
            char_grid(text, &Alphabet::of(" ."), extent)
        })
    };
    assert_eq!(rows(&parse(" 3 3\n .\n\n \n...  \n").unwrap()), [" . ", "   ", "..."]);
    assert_eq!(
        message(parse("1 3\n   .\n")),
        "line 2, column 1: this map row has 4 cells, where the header promises 3"
    );
}

#[test]
fn the_text_after_a_map_does_not_widen_it() {
    let map = |text| char_grid(text, &Alphabet::of(" .#"), Extent::UntilBlankLine);
    let (first, second, path) = whole("  .#\n..\n\n .\n\n10R5L5R10", (map, map, rest)).unwrap();
    assert_eq!(
        (rows(&first), rows(&second), path),
        (vec!["  .#", "..  "], vec![" ."], "10R5L5R10")
    );
}

#[test]
fn filling_up_rows_is_held_to_the_limit_on_cells() {
    let text = ".\n".repeat(5000) + &".".repeat(5000);
    assert_eq!(grid_of(&text, &Alphabet::of(" .")).unwrap_err().cause(), &Cause::TOO_MANY_CELLS);
}

#[test]
fn other_parsers_need_not_expect_the_first_line_to_be_indented() {
    assert_eq!(whole(" \n\t map \n", tag("map")), Ok("map"));
}
