//! The inputs that `gen` and `stress` ask for.

use std::num::NonZeroUsize;

use gridwalk_puzzle::generate::{Catalogue, Draft, Generate, Number, Recipe, RecipeError};

use super::{OFFICIAL_MOST, Salmon};
use crate::Kitchen;
use crate::generate::{Shape, kitchen};

/// The second official sample: the only one whose answer, 6, is not also in its header.
const SAMPLE: &str = "3 3 2\nC.#\n...\n#.R\n01\n01\n01\n";

impl Generate for Salmon {
    fn catalogue(&self) -> Catalogue {
        Catalogue {
            shapes: Shape::ALL.map(|shape| (shape.name(), shape.description())).into(),
            numbers: vec![Number {
                name: "period",
                help: "The width of the smoke's pattern",
                official: 1..=OFFICIAL_MOST as u64,
            }],
            ..Catalogue::new(SAMPLE, 1..=OFFICIAL_MOST)
        }
    }

    fn generate(&self, recipe: &Recipe) -> Result<String, RecipeError> {
        let period = NonZeroUsize::new(recipe.number(0)?.try_into()?);
        let period = period.ok_or("the period must be at least 1")?.get();
        Ok(kitchen(recipe.pick(Shape::ALL), recipe.size, period, recipe.seed)?.to_string())
    }

    fn rebuild(&self, draft: &Draft) -> Option<String> {
        let ([obstacles, smoke], &[chef, fridge]) = (&draft.grids[..], &draft.marks[..]) else {
            return None;
        };
        let (floor, smoke) = (obstacles.map(|&cell| cell == 0), smoke.map(|&cell| cell != 0));
        Some(Kitchen::new(floor, smoke, chef, fridge).ok()?.to_string())
    }

    fn extremes(&self) -> Vec<(&'static str, String)> {
        super::extremes::all()
    }
}
