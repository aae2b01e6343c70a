//! Each move and each lap, against the plain die.

use gridwalk_dice::explain::{Laps, MAX_ROLLS};
use gridwalk_dice::{Dir, Game, MAX_MOVES, Pos};
use gridwalk_testkit::seeded;
use proptest::prelude::*;

use crate::plain;
use crate::scoring::games;

fn lasting(game: &Game, moves: u64) -> Game {
    Game::new(game.board().clone(), moves, game.judge()).unwrap()
}

#[test]
fn the_list_of_moves_is_truncated_only_past_its_limit() {
    let game: Game = "2 2 0\n1 2\n3 4\n".parse().unwrap();
    for (moves, listed, truncated) in
        [(0, 0, false), (10_000, MAX_ROLLS, false), (10_001, MAX_ROLLS, true)]
    {
        let explanation = lasting(&game, moves).explain();
        assert_eq!((explanation.rolls.len(), explanation.truncated), (listed, truncated));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_roll_is_that_of_the_plain_die(game in games()) {
        let explanation = game.explain();
        let scores = plain::score_board(&game);
        let (mut pos, mut heading, mut total) = (Pos::ORIGIN, Dir::East, 0);
        for (roll, expected) in explanation.rolls.iter().zip(plain::rolls(&game).skip(1)) {
            prop_assert_eq!(roll.course, if roll.bounced { heading.reverse() } else { heading });
            pos = pos.step(roll.course);
            heading = [Dir::East, Dir::South, Dir::West, Dir::North][expected.heading];
            total += u128::from(roll.score);
            prop_assert_eq!((pos.row, pos.col), expected.cell);
            prop_assert_eq!((roll.to, roll.bottom, roll.heading), (pos, expected.faces[1], heading));
            prop_assert_eq!((roll.score, roll.total), (scores[pos.row][pos.col], total));
        }
        prop_assert_eq!(explanation.rolls.len() as u64, game.moves());
        prop_assert_eq!(explanation.answer, total);
    }

    #[test]
    fn the_laps_add_up_to_the_game(game in games(), is_longest: bool) {
        let game = if is_longest { lasting(&game, MAX_MOVES) } else { game };
        let Some(Laps { lead_in, lap, count, rest }) = game.explain().laps else {
            prop_assert!(game.moves() <= game.cycle().start + game.cycle().length);
            return Ok(());
        };
        let total = |moves| plain::total_score(&lasting(&game, moves));
        prop_assert_eq!(lead_in.score, total(lead_in.moves));
        prop_assert_eq!(lead_in.score + 2 * lap.score, total(lead_in.moves + 2 * lap.moves));
        prop_assert!(rest.moves < lap.moves);
        prop_assert_eq!(lead_in.moves + count * lap.moves + rest.moves, game.moves());
        let sum = lead_in.score + u128::from(count) * lap.score + rest.score;
        prop_assert_eq!(sum, game.total_score());
    }
}
