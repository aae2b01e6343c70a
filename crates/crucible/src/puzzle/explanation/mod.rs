//! The explanation as JSON, as text and as a picture.

mod picture;
mod text;

use std::iter;

use gridwalk_core::Dir;
use gridwalk_puzzle::explain::{
    Explain, ExplainError, JsonObject, Page, Picture, counted, letters,
};
use gridwalk_puzzle::{Answer, Question};
use serde::Serialize;

use super::asked_runs;
use crate::explain::{Arrival, Explanation, NoRoute, Run};
use crate::{City, Runs};

#[derive(Serialize)]
struct Object {
    answer: Answer,
    route: Option<String>,
    arrivals: Vec<Arrival>,
}

impl Explain for City {
    fn json(&self, question: &Question) -> Result<Vec<JsonObject>, ExplainError> {
        let object = |runs| {
            let Explanation { answer, route, arrivals } = explained(self, runs);
            let route = route.ok().map(|route| letters(moves(&route)));
            JsonObject::new(&Object { answer: answer.into(), route, arrivals })
        };
        asked_runs(question).map(object).collect()
    }

    fn text(&self, question: &Question, page: &mut dyn Page) -> Result<(), ExplainError> {
        asked_runs(question)
            .try_for_each(|runs| Ok(text::write(page, self, runs, &explained(self, runs))?))
    }

    fn picture(&self, question: &Question) -> Result<Picture<'_>, ExplainError> {
        let panel = |runs| picture::panel(self, runs, &explained(self, runs));
        Ok(picture::draw(self, asked_runs(question).map(panel).collect()))
    }
}

fn explained(city: &City, runs: Runs) -> Explanation {
    let Ok(explanation) = city.explain(runs);
    explanation
}

fn moves(route: &[Run]) -> impl Iterator<Item = Dir> {
    route.iter().flat_map(|run| iter::repeat_n(run.heading, run.length))
}

fn heading(runs: Runs, answer: Option<u64>) -> String {
    let name = match runs {
        Runs::PART_1 => "Part 1, runs",
        Runs::PART_2 => "Part 2, runs",
        _ => "Runs",
    };
    format!("{name} of {runs} moves: the answer is {}", Answer::from(answer))
}

fn summary(city: &City, runs: Runs, route: &Result<Vec<Run>, NoRoute>) -> String {
    let goal = city.size().last();
    let distance = |dir| counted(if dir == Dir::East { goal.col } else { goal.row }, "move");
    match route.as_deref() {
        Ok([]) => {
            "The crucible starts on the last block, so it never moves and loses no heat.".into()
        }
        Ok(route @ [.., last]) => format!(
            "A best route makes {} in {}, and loses {} heat.",
            counted(route.iter().map(|run| run.length).sum::<usize>(), "move"),
            counted(route.len(), "run"),
            last.total,
        ),
        Err(&NoRoute::NoRoomToRun(dir)) => format!(
            "There is no route. The last block is only {} {dir} of the first, so a run {dir} of at \
             least {} moves would leave the grid.",
            distance(dir),
            runs.min(),
        ),
        Err(&NoRoute::NoRoomToTurn(dir)) => format!(
            "There is no route. The last block is {} {dir} of the first, but the crucible must \
             turn after {}, and a grid of one line has no room for that.",
            distance(dir),
            runs.max(),
        ),
        Err(NoRoute::NoChain) => format!(
            "There is no route. The last block is {} east and {} south of the first, and no chain \
             of runs of {runs} moves, with a turn after each, stays on the grid and ends there.",
            distance(Dir::East),
            distance(Dir::South),
        ),
    }
}
