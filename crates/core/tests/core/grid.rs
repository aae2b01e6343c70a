//! Grids, positions and directions.

use gridwalk_core::{Axis, Dir, Grid, Offset, Pos, Size};

#[test]
fn cells_must_make_a_rectangle() {
    assert_eq!(Grid::from_cells(Size::new(2, 2), vec![1, 2, 3]), None);
    assert_eq!(Grid::from_cells(Size::new(usize::MAX, 2), vec![1, 2]), None);
    assert_eq!(Grid::from_rows([vec![1, 2], vec![3]]), None);
    assert_eq!(Grid::from_rows([vec![], vec![3]]), None);
    assert_eq!(Grid::from_rows([[1, 2, 3]]), Grid::from_cells(Size::new(1, 3), vec![1, 2, 3]));
}

#[test]
fn everything_goes_in_reading_order() {
    let grid = Grid::from_fn(Size::new(2, 3), |pos| 10 * pos.row + pos.col);
    assert_eq!(grid.cells(), [0, 1, 2, 10, 11, 12]);
    assert!(grid.rows().eq([[0, 1, 2], [10, 11, 12]]));
    assert_eq!(grid.iter().nth(4), Some((Pos::new(1, 1), &11)));
    assert_eq!(grid.map(|cell| cell % 10).find(&2), Some(Pos::new(0, 2)));
    assert_eq!(grid.find(&3), None);
    assert_eq!(grid[grid.size().last()], 12);
}

#[test]
fn a_step_off_any_edge_finds_no_cell() {
    let mut grid = Grid::filled(Size::new(1, 1), 'x');
    for pos in Pos::ORIGIN.neighbours() {
        assert_eq!(grid.get(pos), None);
        assert_eq!(grid.get_mut(pos), None);
    }
}

#[test]
#[should_panic(expected = "position (0, 2) is outside the 2×2 grid")]
fn an_index_does_not_wrap_into_the_next_row() {
    let _ = Grid::filled(Size::new(2, 2), 0)[Pos::new(0, 2)];
}

#[test]
fn directions_turn_clockwise_to_the_right() {
    use Dir::{East, North, South, West};
    assert_eq!(Dir::ALL.map(Dir::right), [East, South, West, North]);
    assert_eq!(Dir::ALL.map(Dir::left), [West, North, East, South]);
    assert_eq!(Dir::ALL.map(Dir::reverse), [South, West, North, East]);
    assert_eq!(
        [i8::MIN, -5, 0, i8::MAX].map(|quarters| West.turned(quarters)),
        [West, South, West, South]
    );
    for axis in Axis::ALL {
        assert_eq!(axis.dirs().map(Dir::axis), [axis; 2]);
        assert_eq!(axis.dirs()[0].left().axis(), axis.across());
    }
}

#[test]
fn strides_are_measured_and_traced_back() {
    let from = Pos::new(5, 7);
    let ends = [Pos::new(2, 7), Pos::new(5, 10), Pos::new(8, 7), Pos::new(5, 4)];
    for (dir, to) in Dir::ALL.into_iter().zip(ends) {
        assert_eq!((from.stride(dir, 3), from.distance(to), from.dir_to(to)), (to, 3, Some(dir)));
    }
    assert_eq!(from.dir_to(from), None);
    assert_eq!(from.dir_to(Pos::new(6, 8)), None);
}

#[test]
#[should_panic(expected = "position (-1, 0) is outside the 2×3 grid")]
fn a_position_above_the_grid_is_reported_as_negative() {
    Grid::filled(Size::new(2, 3), 0)[Pos::ORIGIN + Dir::North] = 1;
}

#[test]
fn every_cell_is_found_wherever_it_lies_in_a_block() {
    let grid = Grid::from_fn(Size::new(9, 23), |pos| pos);
    for pos in grid.size().positions() {
        assert_eq!(grid.find(&pos), Some(pos));
    }
    assert!(grid.map(|pos| pos.col).find_all(&4).eq(grid.column(4).copied()));
}

#[test]
fn cells_can_be_changed_in_place() {
    let mut grid = Grid::filled(Size::new(2, 2), 0);
    grid.iter_mut().for_each(|(pos, cell)| *cell = 10 * pos.row + pos.col);
    grid.swap(Pos::ORIGIN, Pos::new(1, 0));
    grid[(1, 1)] = 7;
    assert_eq!(grid.cells(), [10, 1, 0, 7]);
}

#[test]
fn grids_of_any_shape_are_turned() {
    for (rows, cols) in [(0, 3), (3, 0), (1, 1), (2, 3), (70, 33)] {
        let grid = Grid::from_fn(Size::new(rows, cols), |pos| (pos.row, pos.col));
        let turned = |cell: &dyn Fn(Pos) -> _| Grid::from_fn(Size::new(cols, rows), cell);
        assert_eq!(grid.transposed(), turned(&|pos| (pos.col, pos.row)));
        assert_eq!(grid.rotated_right(), turned(&|pos| (rows - 1 - pos.col, pos.row)));
        assert_eq!(grid.rotated_left(), turned(&|pos| (pos.col, cols - 1 - pos.row)));
        assert!(grid.mirrored().iter().all(|(pos, &it)| it == (pos.row, cols - 1 - pos.col)));
        assert!(grid.columns().flatten().eq(grid.transposed().cells()));
    }
}

#[test]
fn grids_are_printed_a_row_to_a_line() {
    let digits = Grid::from_rows([[1_u8, 2], [3, 4]]).unwrap();
    assert_eq!(digits.to_string(), "12\n34");
    assert_eq!(digits.map(|it| it + b'a').to_string(), "bc\nde");
    assert_eq!(digits.map(|&it| it > 1).to_string(), ".#\n##");
    assert_eq!(digits.map(|it| it * 4).to_string(), " 4  8\n12 16");
    assert_eq!(format!("{:?}", digits.map(|it| it * 4)), "Grid 2×2 [\n     4,  8,\n    12, 16,\n]");
}

#[test]
fn neighbours_go_clockwise_and_stop_at_the_edge() {
    let grid = Grid::from_rows([*b"abc", *b"def", *b"ghi"]).unwrap();
    assert!(grid.neighbours8(Pos::new(1, 1)).map(|it| it.1).eq(b"bcfihgda"));
    assert!(grid.neighbours(Pos::new(0, 1)).map(|it| it.1).eq(b"cea"));
    assert_eq!(Pos::new(1, 1).neighbours8().map(|pos| grid[pos]), *b"bcfihgda");
}

#[test]
fn positions_behave_as_signed_numbers() {
    let size = Size::new(3, 5);
    assert_eq!(Offset::within(20).count(), 2 * 20 * 21 + 1);
    for offset in Offset::within(20) {
        let pos = Pos::ORIGIN + offset;
        assert_eq!((pos - Pos::ORIGIN, pos - offset), (offset, Pos::ORIGIN));
        assert_eq!(pos.distance(Pos::ORIGIN - offset), 2 * offset.length());
        let wrapped = Offset::new(offset.rows.rem_euclid(3), offset.cols.rem_euclid(5));
        assert_eq!(size.wrap(pos), Pos::ORIGIN + wrapped);
    }
}

#[test]
fn directions_agree_with_their_characters_and_offsets() {
    for (dir, key) in Dir::ALL.into_iter().zip("URDL".chars()) {
        assert_eq!([dir.arrow(), dir.letter(), key].map(Dir::from_char), [Some(dir); 3]);
        assert_eq!(dir.offset().right(), dir.right().offset());
        assert_eq!(dir.offset().left(), dir.left().offset());
    }
    assert_eq!(Dir::from_char(b'.'), None);
}
