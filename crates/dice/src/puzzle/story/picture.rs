//! The regions, and the die's trail over them.

use gridwalk_core::Pos;
use gridwalk_puzzle::explain::{Fill, Ink, Label, Mark, Panel, Picture, Symbol, counted};

use super::{NO_MOVES, cycle_summary, heading};
use crate::explain::{Explanation, Laps, MAX_ROLLS};
use crate::{Game, Judge};

const START: Mark = Mark::Start('S');
const END: Mark = Mark::End('E');

pub fn draw(game: &Game, explanation: Explanation) -> Picture<'_> {
    let Explanation { answer, scores, rolls, truncated, laps } = explanation;
    let stretches = match laps {
        Some(Laps { lead_in, lap, .. }) => vec![
            (Ink::Pale, lead_in.moves, "the way to the cycle"),
            (Ink::Bright, lap.moves, "the cycle"),
        ],
        None => vec![(Ink::Bright, game.moves, "the die's trail")],
    };
    let digits = Symbol::Fills((0..=9).map(Fill::Kind).collect());
    let mut legend = vec![(digits, "regions by digit")];
    let mut courses = rolls.iter().map(|roll| roll.course);
    let mut legs = Vec::new();
    for (ink, moves, meaning) in stretches.into_iter().filter(|&(_, moves, _)| moves > 0) {
        legs.push((ink, (0..moves).map_while(|_| courses.next()).collect()));
        legend.push((Symbol::Leg(ink), meaning));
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
    let (heading, caption) = (heading(game, answer), caption(game, laps));
    Picture {
        title: format!("{name}, {}", game.size()),
        ground: game.board.map(|&digit| Fill::Kind(digit)),
        label: Box::new(move |pos| Label {
            text: game.board[pos].to_string(),
            note: scores[pos].to_string(),
        }),
        labels: Some("The small number on a cell is its score."),
        drift: None,
        panels: vec![Panel { heading, caption, start: Pos::ORIGIN, legs, marks }],
        legend,
    }
}

fn caption(game: &Game, laps: Option<Laps>) -> String {
    let (caption, novel) = match laps {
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
    if novel > MAX_ROLLS as u64 {
        return format!("{caption} The first {MAX_ROLLS} moves are drawn.");
    }
    caption
}
