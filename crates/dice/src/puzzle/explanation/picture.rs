//! The regions, and the die's trail over them.

use gridwalk_core::Pos;
use gridwalk_puzzle::explain::{Emphasis, Fill, Label, Mark, Panel, Picture, Symbol, counted};

use super::{NO_MOVES, cycle_summary, heading};
use crate::explain::{Explanation, Laps, MAX_ROLLS};
use crate::{Game, Judge};

const START: Mark = Mark::Start('S');
const END: Mark = Mark::End('E');
const LABEL_LEGEND: &str = "Each marker lists the moves that end on its cell, whose digit is then \
    at the bottom left. A cell's score is at the bottom right.";

pub fn draw(game: &Game, explanation: Explanation) -> Picture<'_> {
    let Explanation { answer, scores, rolls, truncated, laps } = explanation;
    let parts = match laps {
        Some(Laps { lead_in, lap, .. }) => vec![
            (Emphasis::Secondary, lead_in.moves, "the way to the cycle"),
            (Emphasis::Primary, lap.moves, "the cycle"),
        ],
        None => vec![(Emphasis::Primary, game.moves, "the die's trail")],
    };
    let digits = Symbol::Fills((0..=9).map(Fill::Category).collect());
    let mut legend = vec![(digits, "regions by digit")];
    let mut courses = rolls.iter().map(|roll| roll.course);
    let mut segments = Vec::new();
    for (emphasis, moves, meaning) in parts.into_iter().filter(|&(_, moves, _)| moves > 0) {
        segments.push((emphasis, (0..moves).map_while(|_| courses.next()).collect()));
        legend.push((Symbol::Route(emphasis), meaning));
    }
    let mut marks = vec![(Pos::ORIGIN, START)];
    legend.push((Symbol::Mark(START), "start"));
    if let Some(last) = rolls.last().filter(|_| !truncated) {
        marks.push((last.to, END));
        legend.push((Symbol::Mark(END), "end"));
    }

    let name = match game.judge {
        Judge::Baekjoon => "Rolling the Dice 2",
        Judge::CodeTree => "Rolling the Dice 2, CodeTree's version",
    };
    let title = format!("{name}, {}", game.size());
    let (heading, caption) = (heading(game, answer), caption(game, laps));
    Picture {
        label: Box::new(move |pos| Label {
            text: game.board[pos].to_string(),
            note: scores[pos].to_string(),
        }),
        label_legend: Some(LABEL_LEGEND),
        panels: vec![Panel {
            heading,
            caption,
            start: Pos::ORIGIN,
            segments,
            numbers_moves: true,
            marks,
        }],
        legend,
        ..Picture::new(title, game.board.map(|&digit| Fill::Category(digit)))
    }
}

fn caption(game: &Game, laps: Option<Laps>) -> String {
    let (caption, distinct_moves) = match laps {
        Some(laps @ Laps { lead_in, lap, count, rest }) => {
            let sum = format!(
                "{} The total is {} before it, {} of {}, and {} after the last.",
                cycle_summary(laps),
                lead_in.score,
                counted(count, "lap"),
                lap.score,
                rest.score,
            );
            (sum, lead_in.moves + lap.moves)
        }
        None if game.moves == 0 => (NO_MOVES.into(), 0),
        None => ("A move scores its cell's digit times the size of the region.".into(), game.moves),
    };
    if distinct_moves > MAX_ROLLS as u64 {
        return format!("{caption} The first {MAX_ROLLS} moves are drawn.");
    }
    caption
}
