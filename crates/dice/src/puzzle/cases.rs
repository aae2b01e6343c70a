//! The inputs that `gen` and `stress` ask for.

use gridwalk_puzzle::generate::{Catalogue, Draft, Generate, Number, Recipe, RecipeError};

use super::{Dice, OFFICIAL_MOVES, OFFICIAL_SIDE};
use crate::generate::{Shape, game};
use crate::{Game, Judge};

/// An official sample that is short, but whose answer, 43, is not also in its text.
const SAMPLE: &str = "4 5 7\n4 1 2 3 3\n6 1 1 3 3\n5 6 1 3 2\n5 5 6 5 5\n";
/// The same board less its last column, as CodeTree sets it out.
const SQUARE_SAMPLE: &str = "4 7\n4 1 2 3\n6 1 1 3\n5 6 1 3\n5 5 6 5\n";

impl Generate for Dice {
    fn catalogue(&self) -> Catalogue {
        let always_square = self.0 == Judge::CodeTree;
        Catalogue {
            sample: if always_square { SQUARE_SAMPLE } else { SAMPLE },
            sides: 2..=OFFICIAL_SIDE,
            always_square,
            exact_output: true,
            shapes: Shape::ALL.map(|shape| (shape.name(), shape.description())).into(),
            numbers: vec![Number {
                name: "moves",
                help: "The number of moves",
                official: 1..=OFFICIAL_MOVES,
            }],
        }
    }

    fn generate(&self, recipe: &Recipe) -> Result<String, RecipeError> {
        let (shape, moves) = (recipe.pick(Shape::ALL), recipe.number(0)?);
        Ok(game(shape, recipe.size, moves, self.0, recipe.seed)?.to_string())
    }

    fn rebuild(&self, draft: &Draft) -> Option<String> {
        let (board, &moves) = (draft.grids.first()?, draft.numbers.first()?);
        Some(Game::new(board.clone(), moves, self.0).ok()?.to_string())
    }

    fn extremes(&self) -> Vec<(&'static str, String)> {
        super::extremes::all(self.0)
    }
}
