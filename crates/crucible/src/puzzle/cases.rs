//! The inputs that `gen` and `stress` ask for.

use gridwalk_puzzle::Input;
use gridwalk_puzzle::generate::{Catalogue, Draft, Generate, Outline, Recipe, RecipeError, Shrink};

use super::{Crucible, OFFICIAL_SIDE};
use crate::City;
use crate::generate::{Shape, city};

impl Generate for Crucible {
    fn catalogue(&self) -> Catalogue {
        Catalogue {
            shapes: Shape::ALL.map(|shape| (shape.name(), shape.description())).into(),
            sides: 1..=OFFICIAL_SIDE,
            outline: Outline::UsuallySquare,
            k: None,
            sample: include_str!("sample.in"),
        }
    }

    fn generate(&self, recipe: Recipe) -> Result<Box<dyn Input>, RecipeError> {
        Ok(Box::new(city(recipe.pick(Shape::ALL), recipe.size, recipe.seed)?))
    }
}

impl Shrink for City {
    fn draft(&self) -> Draft {
        Draft::of_digits(self.losses())
    }

    fn redraft(&self, mut draft: Draft) -> Option<Box<dyn Input>> {
        Some(Box::new(Self::new(draft.grids.pop()?).ok()?))
    }
}
