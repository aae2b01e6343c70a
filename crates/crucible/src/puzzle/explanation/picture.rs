//! A heat map with a route on it, for each answer.

use gridwalk_core::Pos;
use gridwalk_puzzle::explain::{Emphasis, Fill, Label, Mark, Panel, Picture, Symbol};

use super::{heading, moves, summary};
use crate::explain::Explanation;
use crate::{City, Runs};

const START: Mark = Mark::Start('S');
const GOAL: Mark = Mark::End('G');

pub fn draw(city: &City, panels: Vec<Panel>) -> Picture<'_> {
    let legend = vec![
        (Symbol::Fills((0..=9).map(Fill::Level).collect()), "heat lost on entering a block"),
        (Symbol::Route(Emphasis::Primary), "a best route"),
        (Symbol::Mark(START), "start, which costs nothing"),
        (Symbol::Mark(GOAL), "goal"),
    ];
    let title = format!("Clumsy Crucible, {}", city.size());
    Picture {
        label: Box::new(|pos| Label { text: city.losses[pos].to_string(), ..Label::default() }),
        panels,
        legend,
        ..Picture::new(title, city.losses.map(|&loss| Fill::Level(loss)))
    }
}

pub fn panel(city: &City, runs: Runs, Explanation { answer, route, .. }: &Explanation) -> Panel {
    Panel {
        heading: heading(runs, *answer),
        caption: summary(city, runs, route),
        start: Pos::ORIGIN,
        segments: route.iter().map(|route| (Emphasis::Primary, moves(route).collect())).collect(),
        numbers_moves: false,
        marks: vec![(Pos::ORIGIN, START), (city.size().last(), GOAL)],
    }
}
