//! The explanation, told for people.

use std::io;

use gridwalk_core::Grid;
use gridwalk_puzzle::explain::Align::{Left, Right};
use gridwalk_puzzle::explain::{
    Explain, ExplainError, Facts, Map, Page, Row, Table, Tone, arrow, counted, letters, place,
};
use gridwalk_puzzle::{Answer, Question};
use serde::Serialize;

use crate::explain::{Explanation, Laps, Roll, Stretch};
use crate::{Game, Judge};

#[derive(Serialize)]
struct Object {
    answer: Answer,
    route: String,
    truncated: bool,
    scores: Grid<u64>,
    cycle: Option<CycleObject>,
}

/// Every number is an [`Answer`], so that a large one stays exact.
#[derive(Serialize)]
struct CycleObject {
    start: Answer,
    length: Answer,
    score: Answer,
    laps: Answer,
    lead_in_score: Answer,
    rest_score: Answer,
}

impl From<Laps> for CycleObject {
    fn from(Laps { lead_in, lap, count, rest }: Laps) -> Self {
        Self {
            start: Some(lead_in.moves).into(),
            length: Some(lap.moves).into(),
            score: Some(lap.score).into(),
            laps: Some(count).into(),
            lead_in_score: Some(lead_in.score).into(),
            rest_score: Some(rest.score).into(),
        }
    }
}

impl Explain for Game {
    fn facts(&self, _: Question) -> Result<Vec<Facts>, ExplainError> {
        let Explanation { answer, scores, rolls, truncated, laps } = self.explain();
        let (answer, cycle) = (Some(answer).into(), laps.map(CycleObject::from));
        let route = letters(rolls.iter().map(|roll| roll.course));
        Ok(vec![Facts::new(&Object { answer, route, truncated, scores, cycle })?])
    }

    fn tell(&self, _: Question, page: &mut dyn Page) -> Result<(), ExplainError> {
        let explanation = self.explain();
        page.heading(&title(self, explanation.answer))?;
        show_scores(page, self, &explanation)?;
        if self.moves == 0 {
            return Ok(page.say("K is 0, so the die never moves and scores nothing.")?);
        }
        show_rolls(page, self, &explanation)?;
        if let Some(laps) = explanation.laps {
            show_laps(page, self, laps, explanation.answer)?;
        }
        Ok(())
    }
}

fn title(game: &Game, answer: u128) -> String {
    format!("Total score of {}: the answer is {answer}", counted(game.moves, "move"))
}

fn show_scores(page: &mut dyn Page, game: &Game, explanation: &Explanation) -> io::Result<()> {
    page.say(
        "Score board: each cell's digit times the size of its region, the cells with that digit \
         that connect to it through shared edges.",
    )?;
    let mut tones = Grid::filled(game.size(), Tone::Plain);
    for roll in &explanation.rolls {
        tones[roll.to] = Tone::Route;
    }
    let cell = |pos| tones[pos].of(explanation.scores[pos]);
    page.map(&Map { size: game.size(), cell: &cell, key: &[] })
}

fn show_rolls(page: &mut dyn Page, game: &Game, explanation: &Explanation) -> io::Result<()> {
    let two = match game.judge {
        Judge::Baekjoon => "north",
        Judge::CodeTree => "south",
    };
    page.say(&format!(
        "The die starts on (1, 1), heading east, with 1 on top, 2 facing {two} and 3 facing east. \
         After each move it turns right (clockwise) if its bottom face is greater than the digit, \
         and left if it is less.",
    ))?;
    let row = |(index, roll): (usize, Roll)| {
        let Roll { bounced, course, to, bottom, heading, score, total } = roll;
        let (tone, bounce) = if bounced { (Tone::Alert, ", bounce") } else { (Tone::Plain, "") };
        let (sign, turn) = match heading {
            _ if heading == course => ('=', "none"),
            _ if heading == course.right() => ('>', "right"),
            _ => ('<', "left"),
        };
        let course = format!("{} {course}{bounce}", arrow(course));
        let faces = format!("{bottom} {sign} {}", game.board[to]);
        let turn = format!("{} {turn}", arrow(heading));
        Row::new(tone, &[&(index + 1), &course, &place(to), &faces, &turn, &score, &total])
    };
    // Past the first lap there is nothing new to list.
    let novel = explanation.laps.map_or(game.moves, |laps| laps.lead_in.moves + laps.lap.moves);
    let len = explanation.rolls.len().max(novel.try_into().unwrap_or(usize::MAX));
    page.table(&Table {
        columns: &[
            ("Move", Right),
            ("Rolls", Left),
            ("To (row, col)", Left),
            ("Bottom, digit", Left),
            ("Turn", Left),
            ("Score", Right),
            ("Total", Right),
        ],
        len,
        rows: &|range| {
            Box::new(game.rolls().enumerate().take(range.end).skip(range.start).map(row))
        },
        pinned: None,
    })?;
    if (len as u64) < game.moves {
        page.say(&format!("The table ends at move {len}: every later move repeats one of these."))?;
    }
    Ok(())
}

fn cycle_summary(Laps { lead_in, lap, .. }: Laps) -> String {
    format!(
        "The cycle starts at move {}, is {} long and scores {}.",
        lead_in.moves + 1,
        counted(lap.moves, "move"),
        lap.score,
    )
}

fn show_laps(page: &mut dyn Page, game: &Game, laps: Laps, answer: u128) -> io::Result<()> {
    let Laps { lead_in, lap, count, rest } = laps;
    page.say(&format!(
        "{} After move {} the die has the same cell, faces and heading as {}, so it goes round for \
         ever.",
        cycle_summary(laps),
        lead_in.moves + lap.moves,
        if lead_in.moves == 0 {
            "at the start".into()
        } else {
            format!("after move {}", lead_in.moves)
        },
    ))?;
    let whole = Stretch { moves: lap.moves * count, score: lap.score * u128::from(count) };
    let parts = [
        (Tone::Plain, "before the cycle".into(), lead_in),
        (Tone::Plain, format!("{} × {}", counted(count, "lap"), lap.score), whole),
        (Tone::Plain, "the start of one more lap".into(), rest),
        (Tone::Key, "in all".into(), Stretch { moves: game.moves, score: answer }),
    ];
    let rows = parts.map(|(tone, name, it)| Row::new(tone, &[&name, &it.moves, &it.score]));
    page.table(&Table {
        columns: &[("Stretch", Left), ("Moves", Right), ("Score", Right)],
        len: rows.len(),
        rows: &|range| Box::new(rows[range].iter().cloned()),
        pinned: None,
    })
}
