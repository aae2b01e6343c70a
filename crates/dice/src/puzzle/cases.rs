//! The inputs that `gen` and `stress` ask for.

use gridwalk_puzzle::Input;
use gridwalk_puzzle::generate::{
    Catalogue, Draft, Generate, Meaning, Outline, Recipe, RecipeError, Shrink,
};

use super::{Dice, OFFICIAL_MOVES, OFFICIAL_SIDE};
use crate::generate::{Shape, game};
use crate::{Game, Judge};

/// An official sample that is short, but whose answer, 43, is not also in its text.
const SAMPLE: &str = "4 5 7\n4 1 2 3 3\n6 1 1 3 3\n5 6 1 3 2\n5 5 6 5 5\n";
/// The same board less its last column, as CodeTree sets it out.
const SQUARE_SAMPLE: &str = "4 7\n4 1 2 3\n6 1 1 3\n5 6 1 3\n5 5 6 5\n";

impl Generate for Dice {
    fn catalogue(&self) -> Catalogue {
        let (outline, sample) = match self.0 {
            Judge::Baekjoon => (Outline::Rectangle, SAMPLE),
            Judge::CodeTree => (Outline::Square, SQUARE_SAMPLE),
        };
        Catalogue {
            shapes: Shape::ALL.map(|shape| (shape.name(), shape.description())).into(),
            sides: 2..=OFFICIAL_SIDE,
            outline,
            k: Some((Meaning::Moves, OFFICIAL_MOVES)),
            sample,
        }
    }

    fn generate(&self, recipe: Recipe) -> Result<Box<dyn Input>, RecipeError> {
        Ok(Box::new(game(recipe.pick(Shape::ALL), recipe.size, recipe.k, self.0, recipe.seed)?))
    }
}

impl Shrink for Game {
    fn draft(&self) -> Draft {
        Draft { moves: self.moves(), ..Draft::of_digits(self.board()) }
    }

    fn redraft(&self, mut draft: Draft) -> Option<Box<dyn Input>> {
        Some(Box::new(Self::new(draft.grids.pop()?, draft.moves, self.judge()).ok()?))
    }
}
