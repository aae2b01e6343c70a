//! The one place that lists the puzzles, and how a text is told to be one of them.

use gridwalk_crucible::Crucible;
use gridwalk_dice::{Dice, Judge};
use gridwalk_parse::{Cause, Opening, ParseError};
use gridwalk_puzzle::Puzzle;
use gridwalk_salmon::Salmon;

use crate::Problem;

/// Every puzzle, in the order that they are offered a text to recognise.
pub static PUZZLES: &[&dyn Puzzle] =
    &[&Crucible, &Salmon, &Dice(Judge::Baekjoon), &Dice(Judge::CodeTree)];

/// The puzzle whose [name](Puzzle::name) is `name`.
pub fn puzzle_named(name: &str) -> Option<&'static dyn Puzzle> {
    PUZZLES.iter().copied().find(|puzzle| puzzle.name() == name)
}

/// Parses `text` as `puzzle`, or else as the puzzle that its first lines tell, in linear time.
///
/// # Errors
///
/// If the text is none of the puzzles, is not valid, or passes a limit.
pub fn parse(text: &str, puzzle: Option<&'static dyn Puzzle>) -> Result<Problem, ParseError> {
    let puzzle = puzzle.or_else(|| recognise(text)).ok_or_else(|| unrecognised(text))?;
    Ok(Problem { puzzle, input: puzzle.parse(text)? })
}

fn recognise(text: &str) -> Option<&'static dyn Puzzle> {
    let opening = Opening::of(text);
    PUZZLES.iter().copied().find(|puzzle| puzzle.recognises(&opening))
}

#[cold]
fn unrecognised(text: &str) -> ParseError {
    let line = Opening::of(text).first;
    if line.is_empty() {
        return ParseError::new(text, 0..0, Cause::Empty);
    }
    let start = line.as_ptr().addr() - text.as_ptr().addr();
    let end = start + line.len();
    let message = if recognise(&text[end..]).is_some() {
        "this line is not part of any puzzle: a file holds the puzzle alone, with no title".into()
    } else {
        let names: Vec<_> = PUZZLES.iter().map(|puzzle| puzzle.name()).collect();
        format!("this is none of the puzzles ({})", names.join(", "))
    };
    ParseError::new(text, start..end, Cause::Rule(message))
}
