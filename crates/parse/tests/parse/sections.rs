//! A grid that is followed by more text.

use gridwalk_parse::nom::combinator::{eof, rest};
use gridwalk_parse::nom::multi::many_till;
use gridwalk_parse::{Alphabet, Extent, Grid, Parsed, Size, char_grid, whole};

use crate::message;

fn block(text: &str) -> Parsed<'_, Grid<u8>> {
    char_grid(text, &Alphabet::of("#."), Extent::UntilBlankLine)
}

#[test]
fn the_next_parser_starts_after_the_blank_lines() {
    for end in ["\n", "\r\n", "\r", " \t\n"] {
        let text = ["#.", end].concat().repeat(50) + end + end + "<^\n>v";
        let (grid, moves) = whole(&text, (block, rest)).unwrap();
        assert_eq!((grid.size(), moves), (Size::new(50, 2), "<^\n>v"), "{end:?}");
    }
}

#[test]
fn a_file_may_hold_many_grids() {
    let sizes = |text| {
        let (grids, _) = whole(text, many_till(block, eof))?;
        Ok(grids.iter().map(Grid::size).collect::<Vec<_>>())
    };
    assert_eq!(sizes("#.\n.#\n\n...\n\n "), Ok(vec![Size::new(2, 2), Size::new(1, 3)]));
    assert_eq!(message(sizes("#.\n\n..\n.x\n")), "line 4, column 2: `x` is not `#` or `.`");
}

#[test]
fn a_missing_second_grid_is_not_called_an_empty_file() {
    assert_eq!(
        message(whole("#.\n\n", (block, block))),
        "line 3, column 1: the file ends too soon"
    );
}
