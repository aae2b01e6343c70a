//! The explanation, retold for the command.

mod picture;
mod text;
mod visits;

use gridwalk_puzzle::explain::{Explain, ExplainError, Facts, Page, Picture, counted, letters};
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
    fn facts(&self, _: &Question) -> Result<Vec<Facts>, ExplainError> {
        let Explanation { answer, route } = self.explain();
        let route = route.ok().map(|route| letters(route.steps.iter().map(|step| step.heading)));
        Ok(vec![Facts::new(&Object { answer: answer.into(), route })?])
    }

    fn tell(&self, _: &Question, page: &mut dyn Page) -> Result<(), ExplainError> {
        Ok(text::tell(page, self, &self.explain())?)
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
                "A cheapest route makes {}, {smoky} of them out of smoke.\n\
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
