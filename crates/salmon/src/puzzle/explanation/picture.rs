//! The kitchen, with the smoke drifting as the chef walks.

use gridwalk_core::{Dir, Grid, Pos};
use gridwalk_puzzle::explain::{Emphasis, Fill, Mark, Overlay, Panel, Picture, Symbol};

use super::visits::Visits;
use super::{heading, summary};
use crate::Kitchen;
use crate::explain::{Explanation, Step};

const CHEF: Mark = Mark::Start('C');
const FRIDGE: Mark = Mark::End('R');

pub fn draw<'a>(kitchen: &'a Kitchen, Explanation { answer, route }: &Explanation) -> Picture<'a> {
    let steps = route.as_ref().map_or(&[][..], |route| &route.steps);
    let fill = |pos| match route {
        Err(walled_off) if walled_off.reach[pos] => Fill::Highlight,
        _ if kitchen.floor()[pos] => Fill::Floor,
        _ => Fill::Wall,
    };
    let marks = marks(kitchen, steps);
    let has = |wanted| marks.iter().any(|&(_, mark)| mark == wanted);
    let legend = [
        (true, Symbol::Mark(CHEF), "chef"),
        (true, Symbol::Mark(FRIDGE), "refrigerator"),
        (true, Symbol::Fills(vec![Fill::Wall]), "obstacle"),
        (route.is_err(), Symbol::Fills(vec![Fill::Highlight]), "where she can get to"),
        (route.is_ok(), Symbol::Overlay, "smoke (at time 0, unless animated)"),
        (route.is_ok(), Symbol::Route(Emphasis::Primary), "a cheapest route"),
        (has(Mark::Alert), Symbol::Mark(Mark::Alert), "smoky when she leaves it"),
        (has(Mark::Revisit), Symbol::Mark(Mark::Revisit), "visited again"),
    ];
    let title = format!("Smoky Salmon, {}, K = {}", kitchen.size(), kitchen.period());
    let smoke = Overlay { pattern: kitchen.smoke(), direction: Dir::West };
    Picture {
        label_legend: route
            .is_ok()
            .then_some("The numbers on a cell are the times when she is on it."),
        overlays: if route.is_ok() { vec![smoke] } else { Vec::new() },
        panels: vec![Panel {
            heading: heading(*answer),
            caption: summary(route),
            start: kitchen.chef(),
            segments: vec![(Emphasis::Primary, steps.iter().map(|step| step.heading).collect())],
            numbers_moves: true,
            marks,
        }],
        legend: legend.into_iter().filter(|it| it.0).map(|it| (it.1, it.2)).collect(),
        ..Picture::new(title, Grid::from_fn(kitchen.size(), fill))
    }
}

fn marks(kitchen: &Kitchen, steps: &[Step]) -> Vec<(Pos, Mark)> {
    let visits = Visits::new(kitchen.size(), steps);
    let mut marks = vec![(kitchen.chef(), CHEF), (kitchen.fridge(), FRIDGE)];
    for (time, step) in steps.iter().enumerate() {
        marks.extend(step.is_smoky.then_some((step.from, Mark::Alert)));
        marks.extend(visits.before(time).map(|_| (step.from, Mark::Revisit)));
    }
    marks
}
