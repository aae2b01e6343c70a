//! A plain solver that can make each known mistake.

mod changes;
mod rules;

use gridwalk_core::generate::seeded;
use gridwalk_core::{Pos, Size};
use gridwalk_puzzle::Part;
use gridwalk_puzzle::mistakes::{Change, Comparison, Cost, Mistakes, Prediction, Route};
use rand::RngExt;

use super::Dice;
use crate::generate::{Shape, game};
use crate::{Game, Judge};
use changes::CHANGES;
use rules::{Move, Rules};

/// The most moves times cells that the plain solver is given, since it counts a region each move.
const MOST_WORK: u64 = 10_000_000;
/// The longest side of a probe.
const PROBE_SIDE: usize = 6;
/// The most moves of a probe.
const PROBE_MOVES: u64 = 24;

impl Dice {
    /// The game in `input`, unless it is too long to play a move at a time.
    fn short_game(self, input: &str) -> Option<Game> {
        let game = Game::parse_as(self.0, input).ok()?;
        ((game.moves() + 1).saturating_mul(game.size().cells() as u64) <= MOST_WORK).then_some(game)
    }
}

fn play(game: &Game, changes: &[usize]) -> Vec<Move> {
    CHANGES.apply(changes, Rules::new(game)).play(game.board())
}

fn total(moves: &[Move]) -> u64 {
    moves.iter().map(|it| it.score).sum()
}

impl Mistakes for Dice {
    fn changes(&self) -> Vec<Change> {
        CHANGES.changes()
    }

    fn predict(&self, input: &str, _: Part, changes: &[usize]) -> Prediction {
        self.short_game(input).map_or(Prediction::UNKNOWN, |game| {
            Prediction::exactly(Cost::Total(total(&play(&game, changes))))
        })
    }

    fn compare(&self, input: &str, _: Part, changes: &[usize], answer: Cost) -> Option<Comparison> {
        let game = self.short_game(input)?;
        let (right, wrong) = (play(&game, &[]), play(&game, changes));
        let route = |moves: &[Move], marked| {
            let cells = [Pos::ORIGIN].into_iter().chain(moves.iter().map(|it| it.to)).collect();
            Route { cells, total: total(moves), marked }
        };
        let first_to_differ = 1 + right.iter().zip(&wrong).take_while(|(a, b)| a == b).count();
        let is_missing = first_to_differ > wrong.len();
        (answer == Cost::Total(total(&wrong))).then(|| Comparison {
            grid: game.board().map(|digit| char::from(b'0' + digit)),
            right: route(&right, is_missing.then_some(first_to_differ)),
            changed: Some(route(&wrong, (!is_missing).then_some(first_to_differ))),
        })
    }

    fn probe(&self, seed: u64, is_square: bool) -> String {
        // On a board of few digits, different routes often score the same.
        const SHAPES: [Shape; 2] = [Shape::Patches, Shape::Noise];
        let random = &mut seeded(seed);
        let [rows, cols] = [(); 2].map(|()| random.random_range(2..=PROBE_SIDE));
        let size =
            Size::new(rows, if is_square || self.0 == Judge::CodeTree { rows } else { cols });
        let shape = SHAPES[random.random_range(0..SHAPES.len())];
        let game = game(shape, size, random.random_range(1..=PROBE_MOVES), self.0, random.random());
        game.map(|game| game.to_string()).unwrap_or_default()
    }

    fn seeks_cheapest_route(&self) -> bool {
        false
    }
}
