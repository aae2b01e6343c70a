//! Characters that must appear exactly once.

use gridwalk_parse::{Pos, maze};

use crate::message;

#[test]
fn a_landmark_is_found_in_any_cell_however_the_file_is_saved() {
    let (rows, cols) = (9, 23);
    for (indent, end) in [("", "\n"), ("\u{a0} ", "\t\r\n"), ("", "\r")] {
        for index in 1..rows * cols {
            let mut cells = vec!['.'; rows * cols];
            (cells[0], cells[index]) = ('S', 'E');
            let line = |row: &[char]| [indent, &String::from_iter(row), end].concat();
            let text: String = cells.chunks(cols).map(line).collect();
            let (grid, found) = maze(&text, ".#", ['S', 'E']).unwrap();
            assert_eq!(found, [Pos::ORIGIN, Pos::new(index / cols, index % cols)]);
            assert_eq!(grid[found[1]], b'E');
        }
    }
}

#[test]
fn a_landmark_is_found_among_spaces_and_short_rows() {
    let (grid, found) = maze("\r\n  S\r\n#\r\n \r\n E  #\r\n", " #", ['S', 'E']).unwrap();
    assert_eq!(found, [Pos::new(0, 2), Pos::new(3, 1)]);
    assert_eq!(found.map(|pos| grid[pos]), *b"SE");
}

#[test]
fn a_bad_maze_is_refused_where_it_goes_wrong() {
    for (text, expected) in [
        ("\n S.\n ..", "line 2, column 2: the grid has no `E`"),
        ("SE\n.E", "line 2, column 2: a second `E`: the grid has just one"),
        ("SE\n.e", "line 2, column 2: `e` is not `#`, `.`, `E` or `S`"),
    ] {
        assert_eq!(message(maze(text, ".#", ['S', 'E'])), expected);
    }
}

#[test]
fn a_character_that_cannot_be_a_cell_is_never_found() {
    let error = message(maze("\u{a0}..\n\u{a0}..", ".", ['\u{a0}']));
    assert_eq!(error, "line 1, column 2: the grid has no `\\u{a0}`");
}
