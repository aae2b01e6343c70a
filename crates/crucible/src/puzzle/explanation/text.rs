//! The route as a map, its runs, and the arrival table.

use std::io;

use gridwalk_core::{Grid, Pos};
use gridwalk_puzzle::explain::Align::{Left, Right};
use gridwalk_puzzle::explain::{Map, Page, Row, Table, Tone, arrow, place, pointing};

use super::{heading, summary};
use crate::explain::{Arrival, Explanation, Run};
use crate::{City, Runs};

/// A map up to this wide has room for a digit beside each arrow.
const MAX_DETAILED_COLS: usize = 24;
/// A longer run's digits are not written out as a sum.
const LONGEST_SUM: usize = 10;

pub fn write(
    page: &mut dyn Page,
    city: &City,
    runs: Runs,
    explanation: &Explanation,
) -> io::Result<()> {
    page.heading(&heading(runs, explanation.answer))?;
    page.paragraph(&summary(city, runs, &explanation.route))?;
    let route = explanation.route.as_deref().unwrap_or_default();
    if !route.is_empty() {
        write_map(page, city, route)?;
        write_runs(page, city, route)?;
    }
    if !explanation.arrivals.is_empty() {
        write_arrivals(page, runs, &explanation.arrivals, route.last())?;
    }
    Ok(())
}

fn write_map(page: &mut dyn Page, city: &City, route: &[Run]) -> io::Result<()> {
    const CROSSING: char = '+';
    let mut marks = Grid::filled(city.size(), None);
    for run in route {
        for pos in run.blocks() {
            marks[pos] = Some(marks[pos].map_or(arrow(run.heading), |_| CROSSING));
        }
    }
    let is_detailed = city.size().cols <= MAX_DETAILED_COLS;
    let cell = |pos: Pos| {
        let digit = city.losses[pos];
        let (tone, mark) = match marks[pos] {
            Some(CROSSING) => (Tone::Alert, CROSSING),
            Some(arrow) => (Tone::Route, arrow),
            None if pos == Pos::ORIGIN => (Tone::Key, 'S'),
            None => return Tone::Faint.of(digit),
        };
        if is_detailed { tone.of(format_args!("{mark}{digit}")) } else { tone.of(mark) }
    };
    let mut legend = vec![
        (Tone::Key.of('S'), "the start, which costs nothing"),
        (Tone::Route.of("→↓←↑"), "a block entered that way"),
    ];
    if marks.find(&Some(CROSSING)).is_some() {
        legend.push((Tone::Alert.of(CROSSING), "entered more than once, and paid for each time"));
    }
    page.map(&Map { size: city.size(), cell: &cell, legend: &legend })
}

fn write_runs(page: &mut dyn Page, city: &City, route: &[Run]) -> io::Result<()> {
    let row = |index: usize| {
        let run @ Run { heading, length, loss, total, .. } = route[index];
        let shown = run.blocks().take(LONGEST_SUM).map(|pos| city.losses[pos].to_string());
        let digits: Vec<_> = shown.chain((length > LONGEST_SUM).then(|| "…".into())).collect();
        let (heading, to) = (pointing(heading), place(run.to()));
        Row::new(
            Tone::Plain,
            &[&(index + 1), &heading, &length, &to, &digits.join("+"), &loss, &total],
        )
    };
    page.table(&Table {
        columns: &[
            ("Run", Right),
            ("Heading", Left),
            ("Moves", Right),
            ("To (row, col)", Left),
            ("Blocks entered", Left),
            ("Loss", Right),
            ("So far", Right),
        ],
        len: route.len(),
        rows: &|range| Box::new(range.map(row)),
        pinned: None,
    })
}

fn write_arrivals(
    page: &mut dyn Page,
    runs: Runs,
    arrivals: &[Arrival],
    last: Option<&Run>,
) -> io::Result<()> {
    let is_short = |arrival: &Arrival| arrival.run < runs.min();
    let is_answer =
        |it: &Arrival| last.is_some_and(|last| (last.heading, last.length) == (it.heading, it.run));
    let row = |arrival: &Arrival| {
        let (tone, remark) = if is_short(arrival) {
            (Tone::Faint, "too short to stop on")
        } else if is_answer(arrival) {
            (Tone::Key, "◀ the answer")
        } else if last.is_some_and(|last| last.total == arrival.loss) {
            (Tone::Plain, "as good")
        } else {
            (Tone::Plain, "")
        };
        let heading = pointing(arrival.heading);
        Row::new(tone, &[&heading, &arrival.run, &arrival.loss, &remark])
    };
    page.paragraph("Arrivals: the least loss on reaching the last block that far into a run.")?;
    page.table(&Table {
        columns: &[("Heading", Left), ("Run", Right), ("Loss", Right), ("", Left)],
        len: arrivals.len(),
        rows: &|range| Box::new(arrivals[range].iter().map(row)),
        pinned: arrivals.iter().position(is_answer),
    })?;

    let least_too_short = arrivals.iter().filter(|it| is_short(it)).map(|it| it.loss).min();
    match least_too_short.filter(|&loss| last.is_none_or(|last| loss < last.total)) {
        Some(loss) => page.paragraph(&format!(
            "The last run needs at least {} moves, like every other. A solver that lets it be \
             shorter answers {loss}.",
            runs.min(),
        )),
        None => Ok(()),
    }
}
