//! The explanation as JSON, as text and as a picture.

mod picture;
mod text;
mod visits;

use gridwalk_puzzle::explain::{
    Explain, ExplainError, JsonObject, Page, Picture, counted, letters,
};
use gridwalk_puzzle::{Answer, Question};
use serde::Serialize;

use crate::Kitchen;
use crate::explain::{Explanation, Route, WalledOff};
use crate::rules::{CLEAR, SMOKY};

#[derive(Serialize)]
struct Object {
    answer: Answer,
    route: Option<String>,
}

impl Explain for Kitchen {
    fn json(&self, _: &Question) -> Result<Vec<JsonObject>, ExplainError> {
        let Explanation { answer, route } = self.explain();
        let route = route.ok().map(|route| letters(route.steps.iter().map(|step| step.heading)));
        Ok(vec![JsonObject::new(&Object { answer: answer.into(), route })?])
    }

    fn text(&self, _: &Question, page: &mut dyn Page) -> Result<(), ExplainError> {
        Ok(text::write(page, self, &self.explain())?)
    }

    fn picture(&self, _: &Question) -> Result<Picture<'_>, ExplainError> {
        Ok(picture::draw(self, &self.explain()))
    }
}

fn heading(answer: Option<u64>) -> String {
    format!("Least cost to the refrigerator: the answer is {}", Answer::from(answer))
}

fn summary(route: &Result<Route, WalledOff>) -> String {
    match route {
        Ok(Route { steps, .. }) => {
            let smoky = steps.iter().filter(|step| step.is_smoky).count();
            let clear = steps.len() - smoky;
            format!(
                "A cheapest route makes {}, {smoky} of them from a smoky cell.\n\
                 It costs {clear} × {CLEAR} + {smoky} × {SMOKY} = {}.",
                counted(steps.len(), "move"),
                steps.last().map_or(0, |step| step.total),
            )
        }
        Err(WalledOff { reach }) => format!(
            "There is no route: obstacles wall the refrigerator off from the chef, who is shut in \
             an area of {}.",
            counted(reach.cells().iter().filter(|&&it| it).count(), "cell"),
        ),
    }
}
