//! The score board, the moves, and how a long game adds up.

use std::io;

use gridwalk_core::Grid;
use gridwalk_puzzle::explain::Align::{Left, Right};
use gridwalk_puzzle::explain::{Map, Page, Row, Table, Tone, arrow, counted, place, pointing};

use super::{NO_MOVES, cycle_summary, heading};
use crate::explain::{Explanation, Laps, Roll, Stretch};
use crate::{Game, Judge};

pub fn write(page: &mut dyn Page, game: &Game, explanation: &Explanation) -> io::Result<()> {
    page.heading(&heading(game, explanation.answer))?;
    write_scores(page, game, explanation)?;
    if game.moves == 0 {
        return page.paragraph(NO_MOVES);
    }
    write_rolls(page, game, explanation)?;
    explanation.laps.map_or(Ok(()), |laps| write_laps(page, game, laps, explanation.answer))
}

fn write_scores(page: &mut dyn Page, game: &Game, explanation: &Explanation) -> io::Result<()> {
    page.paragraph(
        "Score board: a region is a patch of equal digits, joined side by side. A cell scores its \
         digit once for each cell in its region.",
    )?;
    let mut tones = Grid::filled(game.size(), Tone::Plain);
    for roll in &explanation.rolls {
        tones[roll.to] = Tone::Route;
    }
    let cell = |pos| tones[pos].of(explanation.scores[pos]);
    page.map(&Map { size: game.size(), cell: &cell, legend: &[] })
}

fn write_rolls(page: &mut dyn Page, game: &Game, explanation: &Explanation) -> io::Result<()> {
    let two = match game.judge {
        Judge::Baekjoon => "north",
        Judge::CodeTree => "south",
    };
    page.paragraph(&format!(
        "The die sets off east from (1, 1), showing 1 on top, 2 to the {two} and 3 to the east. \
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
        let course = pointing(course) + bounce;
        let faces = format!("{bottom} {sign} {}", game.board[to]);
        let turn = format!("{} {turn}", arrow(heading));
        Row::new(tone, &[&(index + 1), &course, &place(to), &faces, &turn, &score, &total])
    };
    // A long game is listed to the end of its first lap, after which nothing is new.
    let laps = explanation.laps.filter(|_| explanation.truncated);
    let listed = laps.map_or(game.moves, |laps| laps.lead_in.moves + laps.lap.moves);
    let len = listed.try_into().unwrap_or(usize::MAX);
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
    if listed < game.moves {
        page.paragraph(&format!(
            "The table ends at move {len}: every later move repeats one of these."
        ))?;
    }
    Ok(())
}

fn write_laps(page: &mut dyn Page, game: &Game, laps: Laps, answer: u128) -> io::Result<()> {
    let Laps { lead_in, lap, count, rest } = laps;
    page.paragraph(&format!(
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
