//! Showing why a program is wrong.

use std::io::{self, Write};

use gridwalk_core::{Grid, Pos};
use gridwalk_puzzle::Part;
use gridwalk_puzzle::explain::arrow;
use gridwalk_puzzle::mistakes::{Comparison, Route};
use gridwalk_stress::{Diagnosis, Example};

use super::excerpt::SCREEN_COLUMNS;
use crate::terminal::style::{ERROR, FAINT, GOOD, HEADING, WARNING};

/// The columns that a cell takes in a map: a mark, an arrow, and its own character.
const CELL_WIDTH: usize = 3;
/// How many moves of a long route are listed, around the one that is marked.
const MOST_MOVES: usize = 32;

/// After a blank line, a paragraph for each mistake with its fix, and for each symptom. What holds
/// in several parts is said once, and no part is named unless `has_parts`.
pub fn conclusions(diagnosis: &Diagnosis, has_parts: bool) -> String {
    let mistakes = diagnosis.findings.iter().map(|it| {
        (
            it.part,
            format!("Mistake ({})", it.mistake.id),
            format!("{} {}", it.message, it.mistake.fix),
        )
    });
    let symptoms =
        diagnosis.symptoms.iter().map(|(part, it)| (*part, "Symptom".into(), it.to_string()));
    let all: Vec<(Part, String, String)> = mistakes.chain(symptoms).collect();
    let paragraphs = all.iter().filter_map(|(part, title, text)| {
        let parts: Vec<_> = all.iter().filter(|it| it.2 == *text).map(|it| it.0).collect();
        let place =
            if has_parts && parts.len() == 1 { format!(" in part {part}") } else { String::new() };
        let heading = format!("{title}{place}:");
        let paragraph = textwrap::fill(&format!("{heading} {text}"), SCREEN_COLUMNS);
        (parts[0] == *part)
            .then(|| format!("{WARNING}{heading}{WARNING:#}{}\n", &paragraph[heading.len()..]))
    });
    let text: String = paragraphs.collect();
    if text.is_empty() { text } else { format!("\n{text}") }
}

/// The two routes, as maps side by side and as lists of moves.
pub fn routes(
    out: &mut dyn Write,
    example: &Example,
    counterexample: &str,
    has_parts: bool,
) -> io::Result<()> {
    let Comparison { grid, right, changed } = &example.comparison;
    if example.input != counterexample {
        writeln!(
            out,
            "{HEADING}Another input that your program gets wrong:{HEADING:#}\n{}",
            example.input
        )?;
    }
    let part = if has_parts { format!(" in part {}", example.part) } else { String::new() };
    writeln!(
        out,
        "{HEADING}The route that your rules take{part}, beside the right one:{HEADING:#}"
    )?;
    let map_width = grid.size().cols * CELL_WIDTH;
    if 2 * map_width + 2 <= SCREEN_COLUMNS {
        let [yours, ours] = [changed.as_ref(), Some(right)].map(|route| map(grid, route));
        let gap = (SCREEN_COLUMNS - 2 * map_width).min(6);
        for (yours, ours) in yours.rows().zip(ours.rows()) {
            writeln!(out, "{}{:gap$}{}", yours.concat(), "", ours.concat())?;
        }
    }
    match changed {
        Some(route) => writeln!(out, "Yours: {} = {}", moves(route), route.total),
        None => writeln!(out, "Yours: no route"),
    }?;
    writeln!(out, "Right: {} = {}", moves(right), right.total)?;
    if let Some(number) = changed.as_ref().and_then(|route| route.marked) {
        writeln!(
            out,
            "{ERROR}!{ERROR:#} Your move {number} breaks the rules, or is counted wrongly."
        )?;
    } else if let Some(number) = right.marked {
        writeln!(
            out,
            "{ERROR}!{ERROR:#} You miss move {number} of the right route, or count it wrongly."
        )?;
    }
    Ok(())
}

/// Each move of `route`: its number, the cell that it leads to, and its arrow.
fn arrows(route: &Route) -> impl Iterator<Item = (usize, Pos, char)> {
    let steps = (1..).zip(route.cells.array_windows());
    steps.map(|(number, &[from, to])| (number, to, from.dir_to(to).map_or('·', arrow)))
}

/// Each cell's text, with the arrow of the move that first enters it or that is marked.
fn map(grid: &Grid<char>, route: Option<&Route>) -> Grid<String> {
    let mut entered = grid.map(|_| None);
    for (number, pos, arrow) in route.into_iter().flat_map(arrows) {
        if route.is_some_and(|route| route.marked == Some(number)) {
            entered[pos] = Some((ERROR, '!', arrow));
        }
        entered[pos].get_or_insert((GOOD, ' ', arrow));
    }
    Grid::from_fn(grid.size(), |pos| {
        let (style, mark, arrow) = entered[pos].unwrap_or((FAINT, ' ', ' '));
        format!("{style}{mark}{arrow}{}{style:#}", grid[pos])
    })
}

fn moves(route: &Route) -> String {
    let count = route.cells.len() - 1;
    let centre = route.marked.unwrap_or(0);
    let skipped = centre.saturating_sub(MOST_MOVES / 2).min(count.saturating_sub(MOST_MOVES));
    let shown = arrows(route).skip(skipped).take(MOST_MOVES).map(|(number, _, arrow)| {
        if route.marked == Some(number) {
            format!("{ERROR}!{arrow}{ERROR:#}")
        } else {
            arrow.into()
        }
    });
    let ellipsis = |is_cut: bool| is_cut.then(|| "…".to_owned());
    let words = ellipsis(skipped > 0)
        .into_iter()
        .chain(shown)
        .chain(ellipsis(skipped + MOST_MOVES < count));
    words.collect::<Vec<_>>().join(" ")
}
