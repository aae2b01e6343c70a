//! Telling which puzzle a text is for.

use gridwalk_parse::Cause;
use gridwalk_puzzle::{Answer, Input, Opening, ParseError, Puzzle, Recognition, Registry};

/// A puzzle whose inputs are made of some letters. Its parser panics at a `!`, if that is one.
struct Letters {
    letters: &'static str,
    /// What it makes of a text that starts with one of its letters.
    recognition: Recognition,
}

struct Length(usize);

impl Puzzle for Letters {
    fn name(&self) -> &'static str {
        self.letters
    }

    fn parse(&self, text: &str) -> Result<Box<dyn Input>, ParseError> {
        assert!(!(self.letters.contains('!') && text.contains('!')), "too loud");
        match text.find(|char| char != '\n' && !self.letters.contains(char)) {
            None if !text.is_empty() => Ok(Box::new(Length(text.len()))),
            at => {
                let (at, cause) = (at.unwrap_or(0), format!("not in {}", self.letters));
                Err(ParseError::new(text, at..at, Cause::Rule(cause)))
            }
        }
    }

    fn recognises(&self, opening: &Opening<'_>) -> Recognition {
        let fits = opening.first.starts_with(|char| self.letters.contains(char));
        if fits || self.recognition == Recognition::Unknown {
            self.recognition
        } else {
            Recognition::No
        }
    }
}

impl Input for Length {
    fn answers(&self) -> Vec<Answer> {
        vec![self.0.into()]
    }
}

const AB: Letters = Letters { letters: "ab", recognition: Recognition::Likely };
const BC: Letters = Letters { letters: "bc", recognition: Recognition::Unknown };
const CD: Letters = Letters { letters: "cd", recognition: Recognition::Certain };
const LOUD: Letters = Letters { letters: "x!", recognition: Recognition::Unknown };

/// The puzzle that takes `text` or the error, which must be the same in either order.
fn outcome(puzzles: [&'static dyn Puzzle; 2], text: &str) -> String {
    let [forward, backward] = [puzzles, [puzzles[1], puzzles[0]]].map(|puzzles| {
        let parsed = Registry::new(&puzzles).parse(text);
        parsed.map_or_else(|error| error.cause().to_string(), |it| it.puzzle.name().into())
    });
    assert_eq!(forward, backward);
    forward
}

#[test]
fn the_one_puzzle_that_accepts_a_text_takes_it() {
    assert_eq!(outcome([&AB, &BC], "ba"), "ab");
    assert_eq!(outcome([&AB, &BC], "bc"), "bc");
}

#[test]
fn a_text_that_two_puzzles_accept_is_not_guessed_at() {
    let message = "this is a valid input of ab and of bc: choose with --puzzle";
    assert_eq!(outcome([&AB, &BC], "bb"), message);
}

#[test]
fn a_puzzle_that_is_certain_keeps_the_others_from_trying() {
    assert_eq!(outcome([&BC, &CD], "cc"), "cd");
    assert_eq!(outcome([&BC, &CD], "cb"), "not in cd");
}

#[test]
fn a_bad_text_gets_the_error_of_the_likeliest_puzzle() {
    assert_eq!(outcome([&AB, &BC], "bcz"), "not in ab");
    assert_eq!(outcome([&AB, &BC], "cc\ncz"), "not in bc");
    assert_eq!(outcome([&AB, &BC], ""), "the file is empty");
    assert!(outcome([&AB, &BC], "title\nab").contains("with no title"));
    let error = Registry::new(&[&AB, &BC]).parse("cz").unwrap_err();
    assert_eq!(
        error.cause().to_string(),
        "this is none of the puzzles (ab, bc); read as bc: not in bc"
    );
}

#[test]
fn a_parser_that_panics_costs_other_puzzles_nothing() {
    assert_eq!(outcome([&AB, &LOUD], "a!"), "not in ab");
    let error = Registry::new(&[&LOUD]).parse("x!").unwrap_err();
    assert_eq!(error.cause().to_string(), "the x! parser panicked: too loud");
}

#[test]
fn a_later_puzzle_replaces_one_of_the_same_name() {
    const SURE: Letters = Letters { letters: "ab", recognition: Recognition::Certain };
    let registry = Registry::new(&[&AB, &BC]).with(&SURE);
    assert_eq!(registry.puzzles().count(), 2);
    assert_eq!(registry.parse("bb").unwrap().puzzle.name(), "ab");
}
