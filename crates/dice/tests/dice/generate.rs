//! The generators.

use gridwalk_dice::generate::{Shape, game};
use gridwalk_dice::{GameError, Judge, Size};

#[test]
fn every_shape_draws_official_digits_at_any_size() {
    for shape in Shape::ALL {
        for size in [Size::new(2, 2), Size::new(2, 31), Size::new(31, 2), Size::new(20, 20)] {
            let game = game(shape, size, 7, Judge::Baekjoon, 5).unwrap();
            assert_eq!((game.size(), game.moves()), (size, 7));
            assert!(!game.board().cells().contains(&0), "{}", shape.name());
        }
    }
}

#[test]
fn regions_are_as_large_as_the_shape_says() {
    let largest = |shape| {
        let game = game(shape, Size::new(40, 40), 1, Judge::Baekjoon, 5).unwrap();
        let scores = game.score_board();
        game.board().iter().map(|(pos, &digit)| scores[pos] / u64::from(digit)).max().unwrap()
    };
    assert_eq!([Shape::Checkerboard, Shape::Stripes, Shape::Flat].map(largest), [1, 40, 1600]);
    assert!((5..100).contains(&largest(Shape::Patches)));
    assert!((320..1600).contains(&largest(Shape::Continents)));
}

#[test]
fn a_size_past_the_limit_is_refused_before_it_is_allocated() {
    let refused = game(Shape::Flat, Size::new(usize::MAX, 2), 1, Judge::Baekjoon, 0);
    assert_eq!(refused, Err(GameError::TooManyCells));
}

/// Users keep seeds, so a new version of `rand` must not change what they stand for.
#[test]
fn a_seed_always_gives_the_same_bytes() {
    let file = |shape| game(shape, Size::new(3, 6), 9, Judge::Baekjoon, 0).unwrap().to_string();
    assert_eq!(file(Shape::Patches), "3 6 9\n7 5 6 2 2 5\n8 8 8 8 8 5\n8 8 8 5 4 5\n");
    assert_eq!(file(Shape::Continents), "3 6 9\n2 2 2 9 3 3\n2 2 9 9 3 3\n2 2 4 4 3 3\n");
}
