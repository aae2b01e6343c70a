//! The file: `N M K` or `N K`, then N rows of separated digits.

use std::fmt;
use std::str::FromStr;

use gridwalk_core::Size;
use gridwalk_parse::nom::Parser;
use gridwalk_parse::nom::branch::alt;
use gridwalk_parse::nom::combinator::cut;
use gridwalk_parse::{Cause, Fault, ParseError, Parsed, digit_table, header, whole};

use crate::game::TOO_MANY_MOVES;
use crate::{Game, GameError, Judge, MAX_MOVES};

impl Game {
    /// Parses `text` as `judge` writes it, in time linear in its length. [`str::parse`] tells
    /// the judge from the header.
    ///
    /// # Errors
    ///
    /// If the text is not such a game, or passes a limit.
    pub fn parse_as(judge: Judge, text: &str) -> Result<Self, ParseError> {
        whole(text, game(judge))
    }
}

/// As [`Game::parse_as`], for the judge whose header the text has.
impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        whole(text, alt((game(Judge::Baekjoon), game(Judge::CodeTree))))
    }
}

fn game<'a>(judge: Judge) -> impl Parser<&'a str, Output = Game, Error = Fault<'a>> {
    size_and_moves(judge).flat_map(move |(size, moves)| {
        let board = move |text| digit_table(text, size, "board");
        cut(board).map(move |board| Game { board, moves, judge })
    })
}

/// Parses the header that `judge` writes.
fn size_and_moves(judge: Judge) -> impl Fn(&str) -> Parsed<'_, (Size, u64)> {
    move |text| {
        let (text, [rows, cols, moves]) = match judge {
            Judge::Baekjoon => header(text, ["N", "M", "K"])?,
            Judge::CodeTree => {
                let (text, [side, moves]) = header(text, ["N", "K"])?;
                (text, [side, side, moves])
            }
        };
        if let Some(side) = [rows, cols].iter().find(|side| side.value < 2) {
            return Err(Cause::Rule(GameError::TooNarrow.to_string()).at(side.spot));
        }
        let size = rows.by(cols)?;
        if moves.value > MAX_MOVES {
            return Err(TOO_MANY_MOVES.at(moves.spot));
        }
        Ok((text, (size, moves.value)))
    }
}

/// Writes the game's file.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.judge {
            Judge::Baekjoon => {
                writeln!(f, "{} {} {}", self.size().rows, self.size().cols, self.moves)
            }
            Judge::CodeTree => writeln!(f, "{} {}", self.size().rows, self.moves),
        }?;
        self.board.rows().try_for_each(|row| {
            let line: String =
                row.iter().flat_map(|digit| [char::from(b'0' + digit), ' ']).collect();
            writeln!(f, "{}", line.trim_end())
        })
    }
}
