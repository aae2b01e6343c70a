//! A set of puzzles, and how to tell which of them a text is for.

use std::ops::Range;

use gridwalk_parse::nom::Offset;
use gridwalk_parse::{Cause, Opening, ParseError};

use crate::{Answer, Input, NoSuchPart, Puzzle, Question, catch_panic};

/// How sure a puzzle is, from the first lines of a text, that the text is meant for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Recognition {
    /// It is not, so its parser need not try.
    No,
    /// Only its parser can tell.
    Unknown,
    /// The text starts as its inputs do. If no puzzle accepts the text, this one's error is shown.
    Likely,
    /// No other puzzle's inputs start like this, so their parsers need not try.
    Certain,
}

/// A valid input, and the puzzle that it is an input of.
#[derive(Debug)]
pub struct Problem {
    /// The puzzle.
    pub puzzle: &'static dyn Puzzle,
    /// The input.
    pub input: Box<dyn Input>,
}

impl Problem {
    /// Parses `text` as an input of `puzzle`.
    ///
    /// # Errors
    ///
    /// If the text is not valid, passes a limit, or makes the parser panic.
    pub fn parse(puzzle: &'static dyn Puzzle, text: &str) -> Result<Self, ParseError> {
        let input = catch_panic(|| puzzle.parse(text)).unwrap_or_else(|panicked| {
            Err(error_on_first_line(text, format!("the {} parser {panicked}", puzzle.name())))
        })?;
        Ok(Self { puzzle, input })
    }

    /// The answers to `question`, [as it applies](Question::for_puzzle) to this puzzle.
    ///
    /// # Errors
    ///
    /// If it asks for a part that the puzzle does not have.
    pub fn answers(&self, question: &Question) -> Result<Vec<Answer>, NoSuchPart> {
        Ok(self.input.answers_to(question.for_puzzle(self.puzzle)?))
    }
}

/// The puzzles that a solver or a command knows. Their order only affects how they are listed.
#[derive(Clone, Debug, Default)]
pub struct Registry {
    puzzles: Vec<&'static dyn Puzzle>,
}

impl Registry {
    /// A registry of `puzzles`.
    pub fn new(puzzles: &[&'static dyn Puzzle]) -> Self {
        puzzles.iter().copied().fold(Self::default(), Self::with)
    }

    /// Adds `puzzle`. It replaces any puzzle that has the same name.
    #[must_use]
    pub fn with(mut self, puzzle: &'static dyn Puzzle) -> Self {
        self.puzzles.retain(|other| other.name() != puzzle.name());
        self.puzzles.push(puzzle);
        self
    }

    /// The puzzles, in the order that they were added.
    pub fn puzzles(&self) -> impl Iterator<Item = &'static dyn Puzzle> + Clone {
        self.puzzles.iter().copied()
    }

    /// The puzzle whose [name](Puzzle::name) is `name`.
    pub fn named(&self, name: &str) -> Option<&'static dyn Puzzle> {
        self.puzzles().find(|puzzle| puzzle.name() == name)
    }

    /// Parses `text` as the one puzzle that accepts it.
    ///
    /// Each puzzle's [`Recognition`] of the text decides whether its parser is tried.
    ///
    /// # Errors
    ///
    /// If no puzzle accepts the text, or more than one does.
    pub fn parse(&self, text: &str) -> Result<Problem, ParseError> {
        let mut rejections = Vec::new();
        let mut accepted = self.candidates(text).into_iter().filter_map(|(puzzle, recognition)| {
            let reject = |error| rejections.push(Rejection { puzzle, recognition, error });
            Problem::parse(puzzle, text).map_err(reject).ok()
        });
        match (accepted.next(), accepted.collect::<Vec<_>>()) {
            (Some(only), others) if others.is_empty() => Ok(only),
            (Some(first), others) => Err(ambiguous(text, others.iter().chain([&first]))),
            (None, _) => Err(self.most_helpful_error(text, rejections)),
        }
    }

    /// The puzzles that `text` may be meant for.
    fn candidates(&self, text: &str) -> Vec<(&'static dyn Puzzle, Recognition)> {
        let opening = Opening::of(text);
        let mut all: Vec<_> = self.puzzles().map(|it| (it, it.recognises(&opening))).collect();
        let is_any_certain = all.iter().any(|it| it.1 == Recognition::Certain);
        let least = if is_any_certain { Recognition::Certain } else { Recognition::Unknown };
        all.retain(|it| it.1 >= least);
        all
    }

    /// The error of the puzzle that `text` was most likely meant for, if there is such a puzzle.
    #[cold]
    fn most_helpful_error(&self, text: &str, rejections: Vec<Rejection>) -> ParseError {
        let first_line = first_line(text);
        if first_line.is_empty() {
            return ParseError::new(text, 0..0, Cause::Empty);
        }
        let closest = rejections
            .into_iter()
            .max_by_key(|it| (it.recognition, it.error.span().start, it.puzzle.name()));
        let detail = match closest {
            Some(Rejection { recognition, error, .. })
                if recognition >= Recognition::Likely
                    || error.span().start > first_line.end
                    || self.puzzles.len() == 1 =>
            {
                return error;
            }
            Some(Rejection { puzzle, error, .. }) => {
                format!("; read as {}: {}", puzzle.name(), error.cause())
            }
            None => String::new(),
        };
        let below = self.candidates(&text[first_line.end..]);
        let message = if below.iter().any(|it| it.1 >= Recognition::Likely) {
            "this line is not part of any puzzle: a file holds the puzzle alone, with no title"
                .into()
        } else {
            let names: Vec<_> = self.puzzles().map(Puzzle::name).collect();
            format!("this is none of the puzzles ({}){detail}", names.join(", "))
        };
        error_on_first_line(text, message)
    }
}

/// Why one puzzle did not accept a text.
struct Rejection {
    puzzle: &'static dyn Puzzle,
    recognition: Recognition,
    error: ParseError,
}

#[cold]
fn ambiguous<'a>(text: &str, accepted: impl Iterator<Item = &'a Problem>) -> ParseError {
    let mut names: Vec<_> = accepted.map(|problem| problem.puzzle.name()).collect();
    names.sort_unstable();
    let names = names.join(" and of ");
    error_on_first_line(text, format!("this is a valid input of {names}: choose with --puzzle"))
}

fn error_on_first_line(text: &str, message: String) -> ParseError {
    ParseError::new(text, first_line(text), Cause::Rule(message))
}

/// Where the first line that is not blank stands in `text`.
fn first_line(text: &str) -> Range<usize> {
    let line = Opening::of(text).first;
    let start = text.offset(line);
    start..start + line.len()
}
