//! The explanation, told for people.

use std::io;

use gridwalk_core::{Grid, Pos};
use gridwalk_puzzle::explain::Align::{Left, Right};
use gridwalk_puzzle::explain::{
    Explain, ExplainError, Facts, Map, Page, Row, Span, Table, Tone, arrow, counted, letters, place,
};
use gridwalk_puzzle::{Answer, Question};
use serde::Serialize;

use crate::Kitchen;
use crate::explain::{Route, Step, WalledOff};
use crate::rules::{CLEAR, SMOKY};

/// A map up to this wide, of a route up to this long, has room for the time of each move.
const ROOMY_COLS: usize = 12;
const ROOMY_STEPS: usize = 40;

#[derive(Serialize)]
struct Object {
    answer: Answer,
    route: Option<String>,
}

impl Explain for Kitchen {
    fn facts(&self, _: Question) -> Result<Vec<Facts>, ExplainError> {
        let explanation = self.explain();
        let route = explanation.route.ok().map(|it| letters(it.steps.iter().map(|it| it.heading)));
        Ok(vec![Facts::new(&Object { answer: explanation.answer.into(), route })?])
    }

    fn tell(&self, _: Question, page: &mut dyn Page) -> Result<(), ExplainError> {
        let explanation = self.explain();
        page.heading(&title(explanation.answer))?;
        page.say(&summary(&explanation.route))?;
        match &explanation.route {
            Ok(route) => show_route(page, self, route)?,
            Err(walled_off) => show_reach(page, self, walled_off)?,
        }
        Ok(())
    }
}

fn title(answer: Option<u64>) -> String {
    format!("Least cost to the refrigerator: the answer is {}", Answer::from(answer))
}

fn summary(route: &Result<Route, WalledOff>) -> String {
    match route {
        Ok(Route { steps, .. }) => {
            let smoky = steps.iter().filter(|step| step.is_smoky).count();
            let clear = steps.len() - smoky;
            format!(
                "A cheapest route makes {}, {clear} out of clear cells and {smoky} out of smoke: \
                 {clear} × {CLEAR} + {smoky} × {SMOKY} = {}.",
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

/// A cell as the file has it.
fn tile(kitchen: &Kitchen, pos: Pos) -> Span {
    match kitchen.floor()[pos] {
        _ if pos == kitchen.chef() => Tone::Key.of('C'),
        _ if pos == kitchen.fridge() => Tone::Key.of('R'),
        true => Tone::Faint.of('.'),
        false => Tone::Plain.of('#'),
    }
}

fn show_reach(page: &mut dyn Page, kitchen: &Kitchen, walled_off: &WalledOff) -> io::Result<()> {
    let cell = |pos| {
        let is_marked = walled_off.reach[pos] && pos != kitchen.chef();
        if is_marked { Tone::Route.of('o') } else { tile(kitchen, pos) }
    };
    let key = [(Tone::Route.of('o'), "a cell that she can get to")];
    page.map(&Map { size: kitchen.size(), cell: &cell, key: &key })
}

/// How often the route has left a cell, and how it did so last.
#[derive(Clone, Copy)]
struct Visits {
    count: u32,
    last: Option<u32>,
}

fn show_route(page: &mut dyn Page, kitchen: &Kitchen, route: &Route) -> io::Result<()> {
    let steps = &route.steps;
    let mut visits = Grid::filled(kitchen.size(), Visits { count: 0, last: None });
    let visit = |(time, step): (u32, &Step)| {
        let here = &mut visits[step.from];
        here.count += 1;
        here.last.replace(time)
    };
    let earlier: Vec<_> = (0..).zip(steps).map(visit).collect();

    show_map(page, kitchen, steps, &visits)?;
    page.say(&format!(
        "A move costs {SMOKY} if the cell that she leaves is smoky at that time. The smoke drifts \
         left, so at time t, column c lies under column (c − 1 + t) mod {} + 1 of the pattern.",
        kitchen.period(),
    ))?;
    show_steps(page, kitchen, steps, &earlier)?;
    if steps.len() as u64 > route.fewest_moves {
        page.say(&format!(
            "The shortest walk has only {}, but is no cheaper. She may not wait, so she lets smoke \
             pass by stepping back or going round.",
            counted(route.fewest_moves, "move"),
        ))?;
    }
    Ok(())
}

fn glyph(step: &Step) -> char {
    if step.is_smoky {
        ['⇑', '⇒', '⇓', '⇐'][step.heading as usize]
    } else {
        arrow(step.heading)
    }
}

fn tone(is_smoky: bool) -> Tone {
    if is_smoky { Tone::Alert } else { Tone::Route }
}

fn show_map(
    page: &mut dyn Page,
    kitchen: &Kitchen,
    steps: &[Step],
    visits: &Grid<Visits>,
) -> io::Result<()> {
    let is_roomy = kitchen.size().cols <= ROOMY_COLS && steps.len() <= ROOMY_STEPS;
    let cell = |pos| match visits[pos] {
        Visits { last: None, .. } => tile(kitchen, pos),
        _ if is_roomy => {
            let here = || steps.iter().enumerate().filter(|(_, step)| step.from == pos);
            let moves: Vec<_> = here().map(|(time, it)| format!("{time}{}", glyph(it))).collect();
            let chef = if pos == kitchen.chef() { "C:" } else { "" };
            tone(here().any(|(_, it)| it.is_smoky)).of(format_args!("{chef}{}", moves.join(",")))
        }
        _ if pos == kitchen.chef() => tile(kitchen, pos),
        Visits { count: 1, last: Some(time) } => {
            let step = &steps[time as usize];
            tone(step.is_smoky).of(glyph(step))
        }
        Visits { count, .. } => Tone::Key.of(char::from_digit(count, 10).unwrap_or('+')),
    };
    let mut key = vec![
        (Tone::Route.of("→↓←↑"), "she leaves a clear cell that way"),
        (Tone::Alert.of("⇒⇓⇐⇑"), "she leaves a smoky cell"),
    ];
    if is_roomy {
        key.push((Tone::Route.of("0 1 2"), "the times at which she leaves"));
    } else if visits.cells().iter().any(|it| it.count > 1) {
        key.push((Tone::Key.of("2–9 +"), "how often she leaves a cell that she comes back to"));
    }
    page.map(&Map { size: kitchen.size(), cell: &cell, key: &key })
}

fn show_steps(
    page: &mut dyn Page,
    kitchen: &Kitchen,
    steps: &[Step],
    earlier: &[Option<u32>],
) -> io::Result<()> {
    let row = |time: usize| {
        let step @ Step { from, heading, is_smoky, total } = steps[time];
        let pattern = (from.col + time) % kitchen.period() + 1;
        let (tone, air) = if is_smoky { (Tone::Alert, "smoky") } else { (Tone::Plain, "clear") };
        let heading = format!("{} {heading}", arrow(heading));
        let again = earlier[time].map(|time| format!("also at time {time}")).unwrap_or_default();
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
