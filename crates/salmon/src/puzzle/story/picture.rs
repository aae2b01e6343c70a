//! The kitchen, with the smoke drifting as the chef walks.

use gridwalk_core::{Grid, Pos};
use gridwalk_puzzle::explain::{Fill, Ink, Label, Mark, Panel, Picture, Symbol};

use super::visits::Visits;
use super::{heading, summary};
use crate::Kitchen;
use crate::explain::{Explanation, Step};

const CHEF: Mark = Mark::Start('C');
const FRIDGE: Mark = Mark::End('R');

pub fn draw<'a>(kitchen: &'a Kitchen, Explanation { answer, route }: &Explanation) -> Picture<'a> {
    let steps = route.as_ref().map_or(&[][..], |route| &route.steps);
    let visits = Visits::new(kitchen.size(), steps);
    let fill = |pos| match route {
        Err(walled_off) if walled_off.reach[pos] => Fill::Lit,
        _ if kitchen.floor()[pos] => Fill::Floor,
        _ => Fill::Wall,
    };
    let marks = marks(kitchen, steps, &visits);
    let has = |wanted| marks.iter().any(|&(_, mark)| mark == wanted);
    let legend = [
        (true, Symbol::Mark(CHEF), "chef"),
        (true, Symbol::Mark(FRIDGE), "refrigerator"),
        (true, Symbol::Fills(vec![Fill::Wall]), "obstacle"),
        (route.is_err(), Symbol::Fills(vec![Fill::Lit]), "where she can get to"),
        (route.is_ok(), Symbol::Drift, "smoke (a still shows time 0)"),
        (route.is_ok(), Symbol::Leg(Ink::Bright), "a cheapest route"),
        (has(Mark::Alert), Symbol::Mark(Mark::Alert), "left while smoky"),
        (has(Mark::Revisit), Symbol::Mark(Mark::Revisit), "visited again"),
    ];
    let arrival = route.is_ok().then_some(steps.len());
    Picture {
        title: format!("Smoky Salmon, {}, K = {}", kitchen.size(), kitchen.period()),
        ground: Grid::from_fn(kitchen.size(), fill),
        label: Box::new(move |pos| {
            let mut times = visits.times(pos);
            times.extend(arrival.filter(|_| pos == kitchen.fridge()));
            label(&times)
        }),
        labels: route
            .is_ok()
            .then_some("Numbers are her times on a cell; later ones are in the corner."),
        drift: route.is_ok().then(|| kitchen.smoke()),
        panels: vec![Panel {
            heading: heading(*answer),
            caption: summary(route),
            start: kitchen.chef(),
            legs: vec![(Ink::Bright, steps.iter().map(|step| step.heading).collect())],
            marks,
        }],
        legend: legend.into_iter().filter(|it| it.0).map(|it| (it.1, it.2)).collect(),
    }
}

fn marks(kitchen: &Kitchen, steps: &[Step], visits: &Visits) -> Vec<(Pos, Mark)> {
    let mut marks = vec![(kitchen.chef(), CHEF), (kitchen.fridge(), FRIDGE)];
    for (time, step) in steps.iter().enumerate() {
        marks.extend(step.is_smoky.then_some((step.from, Mark::Alert)));
        marks.extend(visits.before(time).map(|_| (step.from, Mark::Revisit)));
    }
    marks
}

/// The first time in the middle, and later ones in the corner.
fn label(times: &[usize]) -> Label {
    let note = match times {
        [] | [_] => String::new(),
        [_, second] => second.to_string(),
        [_, second, third] => format!("{second},{third}"),
        [_, second, .., last] => format!("{second}…{last}"),
    };
    Label { text: times.first().map(ToString::to_string).unwrap_or_default(), note }
}
