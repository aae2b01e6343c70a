//! The route as a map, and step by step.

use std::io;

use gridwalk_core::Pos;
use gridwalk_puzzle::explain::Align::{Left, Right};
use gridwalk_puzzle::explain::{
    Map, Page, Row, Span, Table, Tone, arrow, counted, place, pointing,
};

use super::visits::Visits;
use super::{heading, summary};
use crate::Kitchen;
use crate::explain::{Explanation, Route, Step, WalledOff};
use crate::rules::{CLEAR, SMOKY};

/// A map up to this wide, of a route up to this long, has room for the time of each move.
const MAX_DETAILED_COLS: usize = 12;
const MAX_DETAILED_STEPS: usize = 40;

pub fn write(page: &mut dyn Page, kitchen: &Kitchen, explanation: &Explanation) -> io::Result<()> {
    page.heading(&heading(explanation.answer))?;
    page.paragraph(&summary(&explanation.route))?;
    match &explanation.route {
        Ok(route) => write_route(page, kitchen, route),
        Err(walled_off) => write_reach(page, kitchen, walled_off),
    }
}

/// A cell as the file has it.
fn tile(kitchen: &Kitchen, pos: Pos) -> Span {
    match kitchen.floor()[pos] {
        _ if pos == kitchen.chef() => Tone::Key.of('C'),
        _ if pos == kitchen.fridge() => Tone::Key.of('R'),
        true => Tone::Faint.of('.'),
        false => Tone::Plain.of('#'),
    }
}

fn write_reach(page: &mut dyn Page, kitchen: &Kitchen, walled_off: &WalledOff) -> io::Result<()> {
    let cell = |pos| {
        let is_marked = walled_off.reach[pos] && pos != kitchen.chef();
        if is_marked { Tone::Route.of('o') } else { tile(kitchen, pos) }
    };
    let legend = [(Tone::Route.of('o'), "a cell that she can get to")];
    page.map(&Map { size: kitchen.size(), cell: &cell, legend: &legend })
}

fn write_route(page: &mut dyn Page, kitchen: &Kitchen, route: &Route) -> io::Result<()> {
    let steps = &route.steps;
    let visits = Visits::new(kitchen.size(), steps);
    write_map(page, kitchen, steps, &visits)?;
    page.paragraph(&format!(
        "Stepping off a cell costs {SMOKY} while smoke is over it, and {CLEAR} if not. The smoke \
         drifts left, so at time t, column c lies under column (c − 1 + t) mod {} + 1 of the \
         pattern.",
        kitchen.period(),
    ))?;
    write_steps(page, kitchen, steps, &visits)?;
    if steps.len() as u64 > route.fewest_moves {
        page.paragraph(&format!(
            "The shortest walk has only {}, but is no cheaper. She may not wait: to let smoke pass, \
             she has to step back or go round.",
            counted(route.fewest_moves, "move"),
        ))?;
    }
    Ok(())
}

fn move_arrow(step: &Step) -> char {
    if step.is_smoky {
        ['⇑', '⇒', '⇓', '⇐'][step.heading as usize]
    } else {
        arrow(step.heading)
    }
}

fn tone(is_smoky: bool) -> Tone {
    if is_smoky { Tone::Alert } else { Tone::Route }
}

fn write_map(
    page: &mut dyn Page,
    kitchen: &Kitchen,
    steps: &[Step],
    visits: &Visits,
) -> io::Result<()> {
    let is_detailed = kitchen.size().cols <= MAX_DETAILED_COLS && steps.len() <= MAX_DETAILED_STEPS;
    let cell = |pos| match visits.times(pos)[..] {
        [] => tile(kitchen, pos),
        ref times if is_detailed => {
            let moves: Vec<_> =
                times.iter().map(|&it| format!("{it}{}", move_arrow(&steps[it]))).collect();
            let chef = if pos == kitchen.chef() { "C:" } else { "" };
            let is_smoky = times.iter().any(|&time| steps[time].is_smoky);
            tone(is_smoky).of(format_args!("{chef}{}", moves.join(",")))
        }
        _ if pos == kitchen.chef() => tile(kitchen, pos),
        [time] => tone(steps[time].is_smoky).of(move_arrow(&steps[time])),
        ref times @ [_, _, ..] if times.len() < 10 => Tone::Key.of(times.len()),
        _ => Tone::Key.of('+'),
    };
    let chef = format!(
        "her start, which she leaves {}",
        counted(visits.times(kitchen.chef()).len(), "time")
    );
    let mut legend = vec![
        (Tone::Key.of('C'), &*chef),
        (Tone::Route.of("→↓←↑"), "she leaves a clear cell that way"),
        (Tone::Alert.of("⇒⇓⇐⇑"), "she leaves a smoky cell"),
    ];
    if is_detailed {
        legend.push((Tone::Route.of("0 1 2"), "the times at which she leaves"));
    } else if (0..steps.len()).any(|time| visits.before(time).is_some()) {
        legend.push((Tone::Key.of("2–9 +"), "how often she leaves a cell that she comes back to"));
    }
    page.map(&Map { size: kitchen.size(), cell: &cell, legend: &legend })
}

fn write_steps(
    page: &mut dyn Page,
    kitchen: &Kitchen,
    steps: &[Step],
    visits: &Visits,
) -> io::Result<()> {
    let row = |time: usize| {
        let step @ Step { from, heading, is_smoky, total } = steps[time];
        let pattern = (from.col + time) % kitchen.period() + 1;
        let (tone, air) = if is_smoky { (Tone::Alert, "smoky") } else { (Tone::Plain, "clear") };
        let heading = pointing(heading);
        let again =
            visits.before(time).map(|time| format!("also at time {time}")).unwrap_or_default();
        Row::new(
            tone,
            &[&time, &place(from), &heading, &pattern, &air, &step.cost(), &total, &again],
        )
    };
    page.table(&Table {
        columns: &[
            ("Time", Right),
            ("Leaves (row, col)", Left),
            ("Heading", Left),
            ("Pattern", Right),
            ("Air", Left),
            ("Cost", Right),
            ("Total", Right),
            ("", Left),
        ],
        len: steps.len(),
        rows: &|range| Box::new(range.map(row)),
        pinned: None,
    })
}
