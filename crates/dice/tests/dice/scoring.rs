//! Games of every shape, against the plain solver.

use std::collections::HashMap;

use gridwalk_dice::generate::{Shape, game};
use gridwalk_dice::{Cycle, Game, Grid, Judge, MAX_MOVES, Size};
use gridwalk_testkit::seeded;
use proptest::prelude::*;
use proptest::sample::select;

use crate::plain;

/// Games for either judge. In some, a digit is replaced by 0, which no generator draws.
pub fn games() -> impl Strategy<Value = Game> {
    let length = || prop_oneof![2..5_usize, 2..40_usize];
    let judge = select(&[Judge::Baekjoon, Judge::CodeTree][..]);
    let moves = prop_oneof![0..40_u64, 0..3000_u64];
    (select(&Shape::ALL[..]), length(), length(), moves, judge, any::<u64>(), 1..20_u8)
        .prop_filter_map("within the limits", |(shape, rows, cols, moves, judge, seed, zeroed)| {
            let size = Size::new(rows, if judge == Judge::CodeTree { rows } else { cols });
            let drawn = game(shape, size, moves, judge, seed).ok()?;
            Game::new(drawn.board().map(|&it| if it == zeroed { 0 } else { it }), moves, judge).ok()
        })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn scores_are_those_of_a_move_by_move_die(game in games()) {
        prop_assert_eq!(game.total_score(), plain::total_score(&game));
        prop_assert!(game.score_board().rows().eq(plain::score_board(&game)));
    }

    #[test]
    fn the_longest_game_adds_up_from_the_first_repeat(game in games()) {
        let mut seen = HashMap::new();
        let repeat = |(roll, moves)| Some((seen.insert(roll, moves)?, moves));
        let (start, end) = plain::rolls(&game).zip(0..).find_map(repeat).unwrap();
        let length = end - start;
        prop_assert_eq!(game.cycle(), Cycle { start, length });

        let lasting = |moves| Game::new(game.board().clone(), moves, game.judge()).unwrap();
        let total = |moves| plain::total_score(&lasting(moves));
        let (laps, rest) = ((MAX_MOVES - start) / length, (MAX_MOVES - start) % length);
        let expected = total(start + rest) + u128::from(laps) * (total(end) - total(start));
        prop_assert_eq!(lasting(MAX_MOVES).total_score(), expected);
    }

    #[test]
    fn a_game_reads_back_from_its_file(game in games()) {
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }
}

#[test]
fn a_total_may_pass_64_bits() {
    let game = Game::new(Grid::filled(Size::new(300, 300), 9), MAX_MOVES, Judge::Baekjoon).unwrap();
    assert_eq!(game.total_score(), 810_000 * u128::from(MAX_MOVES));
}

#[test]
fn a_lap_over_a_whole_strip_is_multiplied_out() {
    let game = game(Shape::Checkerboard, Size::new(2, 2000), 300_000, Judge::Baekjoon, 1).unwrap();
    assert!((4000..50_000).contains(&game.cycle().length));
    assert_eq!(game.total_score(), plain::total_score(&game));
}
