//! Grids, positions and directions.

use gridwalk_core::{Axis, Dir, Grid, Pos, Size};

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
#[should_panic(expected = "outside the grid")]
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
