//! The inputs that `gen` and `stress` ask for.

use gridwalk_puzzle::generate::{Catalogue, Draft, Generate, Recipe, RecipeError};

use super::{Crucible, OFFICIAL_SIDE};
use crate::City;
use crate::generate::{Shape, city};

impl Generate for Crucible {
    fn catalogue(&self) -> Catalogue {
        Catalogue {
            shapes: Shape::ALL.map(|shape| (shape.name(), shape.description())).into(),
            ..Catalogue::new(include_str!("sample.in"), 1..=OFFICIAL_SIDE)
        }
    }

    fn generate(&self, recipe: &Recipe) -> Result<String, RecipeError> {
        Ok(city(recipe.pick(Shape::ALL), recipe.size, recipe.seed)?.to_string())
    }

    fn rebuild(&self, draft: &Draft) -> Option<String> {
        Some(City::new(draft.grids.first()?.clone()).ok()?.to_string())
    }

    fn extremes(&self) -> Vec<(&'static str, String)> {
        super::extremes::all()
    }
}
