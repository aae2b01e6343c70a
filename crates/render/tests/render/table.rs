//! Aligned columns.

use gridwalk_render::style::{GOOD, PLAIN};
use gridwalk_render::table::Align::{Left, Right};
use gridwalk_render::table::Layout;

use crate::uncoloured;

fn written(layout: &Layout, rows: &[[&str; 3]]) -> String {
    let mut out = Vec::new();
    layout.write_titles(&mut out).unwrap();
    for [name, cost, note] in rows {
        layout.write_row(&mut out, [(name, PLAIN), (cost, GOOD), (note, PLAIN)]).unwrap();
    }
    uncoloured(&out)
}

fn layout() -> Layout {
    Layout::new([("name", Left), ("cost", Right), ("note", Left)])
}

#[test]
fn columns_line_up_in_terminal_cells_and_no_line_ends_in_spaces() {
    let rows = [["迷路迷路", "7", ""], ["a\tb", "", "tab"], ["c", "123456", "long"]];
    let mut layout = layout();
    for row in rows {
        layout.fit(row);
    }
    let expected = "\
name        cost  note
迷路迷路       7
a\\tb              tab
c         123456  long
";
    assert_eq!(written(&layout, &rows), expected);
}

#[test]
fn a_cell_that_is_too_wide_moves_only_its_own_line() {
    let mut layout = layout();
    layout.widen([5]);
    let rows = [["labyrinth", "1", "x"], ["maze", "2", "y"]];
    assert_eq!(written(&layout, &rows), "name   cost  note\nlabyrinth     1  x\nmaze      2  y\n");
}
