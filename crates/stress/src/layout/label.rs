//! What a program itself calls a value. This decides where the values alone cannot.

use gridwalk_puzzle::Part;

use super::tokens::{Token, tokens};

const PART_WORDS: [&str; 5] = ["part", "p", "pt", "star", "task"];
const PART_NAMES: [[&str; 3]; 2] = [["one", "a", "i"], ["two", "b", "ii"]];
const ANSWER_WORDS: [&str; 4] = ["answer", "ans", "result", "solution"];
const QUANTITY_WORDS: [&str; 3] = ["score", "cost", "loss"];
const ESTIMATE_WORDS: [&str; 4] = ["bound", "estimate", "heuristic", "baseline"];
/// Words that may stand between a label and its value.
const FILLERS: [&str; 10] =
    ["is", "the", "for", "to", "final", "total", "min", "minimum", "least", "heat"];

/// The more surely a label marks an answer, the earlier it comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Label {
    /// As in `Part 2: 94`, or `94` under the heading `*** PART TWO ***`.
    Part(Part),
    /// As in `The answer is 94`.
    Answer,
    /// As in `heat loss=94`, which may also be a step on the way.
    Quantity,
    /// The line has no words.
    Bare,
    /// As in `Upper bound: 133`, which is near the answer but is not meant to be it.
    Estimate,
    /// Any other words.
    Other,
}

impl Label {
    /// Whether it says that the value is the answer to `part`.
    pub fn claims(self, part: Part) -> bool {
        self == Self::Part(part) || self == Self::Answer
    }

    /// The label of the token at `position` in `line`.
    pub fn of(above: &str, line: &str, position: usize) -> Self {
        let tokens_of_line = tokens(line);
        let (before, after) = tokens_of_line.split_at(position);
        // In `Part 1: 812 states`, the number belongs to the word that follows it.
        if matches!(after.get(1), Some(Token::Word(word)) if !word.to_lowercase().starts_with("part"))
        {
            return Self::Other;
        }
        if before.iter().any(|token| matches!(token, Token::Word(_))) {
            return Self::ending(before);
        }
        match Self::ending(&tokens(above)) {
            heading @ Self::Part(_) if position == 0 => heading,
            _ => Self::Bare,
        }
    }

    /// The label that `tokens` end with.
    fn ending(tokens: &[Token<'_>]) -> Self {
        let mut words: Vec<_> = tokens.iter().flat_map(words_of).collect();
        let mut label = Self::Other;
        while let Some(word) = words.pop() {
            if ANSWER_WORDS.contains(&&*word) {
                label = Self::Answer;
            } else if QUANTITY_WORDS.contains(&&*word) {
                label = label.min(Self::Quantity);
            } else if ESTIMATE_WORDS.contains(&&*word) {
                label = label.min(Self::Estimate);
            } else if !FILLERS.contains(&&*word) {
                let follows_part = words.last().is_some_and(|it| PART_WORDS.contains(&it.as_str()));
                let named = PART_NAMES.iter().position(|names| names.contains(&&*word));
                let part = named.map(Part::at).or_else(|| Part::new(word.parse().ok()?));
                return part.filter(|_| follows_part).map_or(label, Self::Part);
            }
        }
        label
    }
}

/// A token in lower case, with `part2` as two words.
fn words_of(token: &Token<'_>) -> Vec<String> {
    match token {
        Token::Word(word) => {
            let (letters, digits) = word.split_at(word.trim_end_matches(char::is_numeric).len());
            [letters, digits]
                .into_iter()
                .filter(|it| !it.is_empty())
                .map(str::to_lowercase)
                .collect()
        }
        Token::Value(answer) => vec![answer.to_string()],
        Token::Mark(_) | Token::Other => Vec::new(),
    }
}
