//! A heat map with a route on it, for each answer.

use gridwalk_core::Pos;
use gridwalk_puzzle::explain::{Fill, Ink, Label, Mark, Panel, Picture, Symbol};

use super::{heading, moves, summary};
use crate::explain::Explanation;
use crate::{City, Runs};

const START: Mark = Mark::Start('S');
const GOAL: Mark = Mark::End('G');

pub fn draw(city: &City, panels: Vec<Panel>) -> Picture<'_> {
    let legend = vec![
        (Symbol::Fills((0..=9).map(Fill::Heat).collect()), "heat lost on entering a block"),
        (Symbol::Leg(Ink::Bright), "a best route"),
        (Symbol::Mark(START), "start, which costs nothing"),
        (Symbol::Mark(GOAL), "goal"),
    ];
    Picture {
        title: format!("Clumsy Crucible, {}", city.size()),
        ground: city.losses.map(|&loss| Fill::Heat(loss)),
        label: Box::new(|pos| Label { text: city.losses[pos].to_string(), ..Label::default() }),
        labels: None,
        drift: None,
        panels,
        legend,
    }
}

pub fn panel(city: &City, runs: Runs, Explanation { answer, route, .. }: &Explanation) -> Panel {
    Panel {
        heading: heading(runs, *answer),
        caption: summary(city, runs, route),
        start: Pos::ORIGIN,
        legs: route.iter().map(|route| (Ink::Bright, moves(route).collect())).collect(),
        marks: vec![(Pos::ORIGIN, START), (city.size().last(), GOAL)],
    }
}
