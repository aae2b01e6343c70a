//! The explanation as JSON, as text and as a picture.

mod picture;
mod text;

use gridwalk_core::Grid;
use gridwalk_puzzle::explain::{
    Explain, ExplainError, JsonObject, Page, Picture, counted, letters,
};
use gridwalk_puzzle::{Answer, Question};
use serde::Serialize;

use crate::Game;
use crate::explain::{Explanation, Laps};

const NO_MOVES: &str = "K is 0, so the die never moves and scores nothing.";

#[derive(Serialize)]
struct Object {
    answer: Answer,
    route: String,
    truncated: bool,
    scores: Grid<u64>,
    cycle: Option<CycleObject>,
}

/// Every number is an [`Answer`], so that a large one stays exact.
#[derive(Serialize)]
struct CycleObject {
    start: Answer,
    length: Answer,
    score: Answer,
    laps: Answer,
    lead_in_score: Answer,
    rest_score: Answer,
}

impl From<Laps> for CycleObject {
    fn from(Laps { lead_in, lap, count, rest }: Laps) -> Self {
        Self {
            start: Some(lead_in.moves).into(),
            length: Some(lap.moves).into(),
            score: Some(lap.score).into(),
            laps: Some(count).into(),
            lead_in_score: Some(lead_in.score).into(),
            rest_score: Some(rest.score).into(),
        }
    }
}

impl Explain for Game {
    fn json(&self, _: &Question) -> Result<Vec<JsonObject>, ExplainError> {
        let Explanation { answer, scores, rolls, truncated, laps } = self.explain();
        let (answer, cycle) = (Some(answer).into(), laps.map(CycleObject::from));
        let route = letters(rolls.iter().map(|roll| roll.course));
        Ok(vec![JsonObject::new(&Object { answer, route, truncated, scores, cycle })?])
    }

    fn text(&self, _: &Question, page: &mut dyn Page) -> Result<(), ExplainError> {
        Ok(text::write(page, self, &self.explain())?)
    }

    fn picture(&self, _: &Question) -> Result<Picture<'_>, ExplainError> {
        Ok(picture::draw(self, self.explain()))
    }
}

fn heading(game: &Game, answer: u128) -> String {
    format!("Total score of {}: the answer is {answer}", counted(game.moves, "move"))
}

fn cycle_summary(Laps { lead_in, lap, .. }: Laps) -> String {
    format!(
        "The cycle starts at move {}, is {} long and scores {}.",
        lead_in.moves + 1,
        counted(lap.moves, "move"),
        lap.score,
    )
}
