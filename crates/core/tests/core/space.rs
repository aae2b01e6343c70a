//! The ready-made numberings of states.

use gridwalk_core::{Axes, Counter, Dir, Dirs, Pos, Search, Size, Space};

#[test]
fn every_number_stands_for_one_state() {
    let space = (Size::new(3, 5), Dirs, Counter(7), Axes);
    assert_eq!((3..9).index(4).map(|index| (index, (3..9).state(index))), Some((1, 4)));
    assert_eq!(space.count(), 3 * 5 * 4 * 7 * 2);
    for index in 0..space.count() {
        assert_eq!(space.index(space.state(index)), Some(index));
    }
}

#[test]
fn a_state_with_any_part_outside_has_no_number() {
    let space = (Size::new(3, 5), Dirs, Counter(7));
    assert_eq!(space.index((Pos::new(2, 4), Dir::West, 6)), Some(space.count() - 1));
    assert_eq!(space.index((Pos::new(0, 5), Dir::West, 6)), None);
    assert_eq!(space.index((Pos::ORIGIN.step(Dir::North), Dir::West, 6)), None);
    assert_eq!(space.index((Pos::ORIGIN, Dir::West, 7)), None);
}

#[test]
#[should_panic(expected = "too many states")]
fn numbers_are_never_allowed_to_wrap() {
    Search::new((Counter(usize::MAX / 2), Dirs));
}
