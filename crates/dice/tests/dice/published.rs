//! The samples of Baekjoon 23288, and the same board for far longer.

use gridwalk_dice::{Game, MAX_MOVES};

use crate::plain;

fn sample(moves: u64) -> Game {
    let text = format!("4 5 {moves}\n4 1 2 3 3\n6 1 1 3 3\n5 6 1 3 2\n5 5 6 5 5\n");
    text.parse().expect("the sample is a game")
}

#[test]
fn both_solvers_give_the_published_answers() {
    let answers = [(1, 4), (2, 8), (3, 14), (4, 18), (5, 24), (6, 28), (7, 43), (1000, 3901)];
    for (moves, answer) in answers {
        assert_eq!(sample(moves).total_score(), answer);
        assert_eq!(plain::total_score(&sample(moves)), answer);
    }
}

#[test]
fn the_fewest_and_the_most_moves_are_answered() {
    assert_eq!(sample(0).total_score(), 0);
    assert_eq!(sample(MAX_MOVES).total_score(), 3_500_000_000_000_000_401);
}

#[test]
fn the_score_board_multiplies_each_digit_by_its_region() {
    let scores = [[4, 4, 2, 15, 15], [6, 4, 4, 15, 15], [15, 6, 4, 15, 2], [15, 15, 6, 10, 10]];
    assert!(sample(1).score_board().rows().eq(scores));
}
