//! The inputs that `gen` and `stress` ask for.

use gridwalk_puzzle::Input;
use gridwalk_puzzle::generate::{
    Catalogue, Draft, Generate, Meaning, Outline, Recipe, RecipeError, Shrink,
};

use super::{OFFICIAL_MOST, Salmon};
use crate::Kitchen;
use crate::generate::{Shape, kitchen};

/// The second official sample: the only one whose answer, 6, is not also in its header.
const SAMPLE: &str = "3 3 2\nC.#\n...\n#.R\n01\n01\n01\n";

impl Generate for Salmon {
    fn catalogue(&self) -> Catalogue {
        Catalogue {
            shapes: Shape::ALL.map(|shape| (shape.name(), shape.description())).into(),
            sides: 1..=OFFICIAL_MOST,
            outline: Outline::Rectangle,
            k: Some((Meaning::Period, OFFICIAL_MOST as u64)),
            sample: SAMPLE,
        }
    }

    fn generate(&self, recipe: Recipe) -> Result<Box<dyn Input>, RecipeError> {
        let period = recipe.k.try_into()?;
        Ok(Box::new(kitchen(recipe.pick(Shape::ALL), recipe.size, period, recipe.seed)?))
    }
}

impl Shrink for Kitchen {
    fn draft(&self) -> Draft {
        let obstacles = self.floor().map(|&is_floor| u8::from(!is_floor));
        let smoke = self.smoke().map(|&is_smoky| u8::from(is_smoky));
        let marks = vec![self.chef(), self.fridge()];
        Draft { grids: vec![obstacles, smoke], blank: 0, marks, moves: 0 }
    }

    fn redraft(&self, draft: Draft) -> Option<Box<dyn Input>> {
        let ([obstacles, smoke], &[chef, fridge]) = (&draft.grids[..], &draft.marks[..]) else {
            return None;
        };
        let (floor, smoke) = (obstacles.map(|&cell| cell == 0), smoke.map(|&cell| cell != 0));
        Some(Box::new(Self::new(floor, smoke, chef, fridge).ok()?))
    }
}
