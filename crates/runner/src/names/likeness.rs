//! The ways in which the name of an answer file resembles the name of its input.

use gridwalk_puzzle::Part;

use super::words::{Meaning, Word, lower_case, words};
use super::{Extension, split_extension};

/// A way to compare names, from the closest to the loosest.
///
/// Each reduces a name to a key, and names are alike if their keys are equal. So a folder of any
/// size is matched with one hash table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    /// Only the extensions differ: `1.in` and `1.ans`.
    SameStem,
    /// One has `out` where the other has `in`: `input1.txt` and `output1.txt`.
    OutForIn,
    /// The words for input and answer stand in the same place: `in1.txt` and `ans1.txt`.
    SamePattern,
    /// All other words are the same: `day17.txt` and `expected_day17.txt`.
    SameWords,
    /// The answer file's name adds a part: `day17.txt` and `day17-part2.ans`.
    WithPart,
    /// The answer file's name has only the input's numbers: `case1.txt` and `ans1.txt`.
    SameNumbers,
    /// The same, but one has leading zeros: `day01.txt` and `ans1.txt`.
    SameValues,
    /// The answer file's name adds a number or a letter for the part: `input.txt` and `ans2.txt`.
    WithSuffix,
}

impl Likeness {
    pub(crate) const ALL: [Self; 8] = [
        Self::SameStem,
        Self::OutForIn,
        Self::SamePattern,
        Self::SameWords,
        Self::WithPart,
        Self::SameNumbers,
        Self::SameValues,
        Self::WithSuffix,
    ];

    /// The key of the input `name`.
    pub(crate) fn input_key(self, name: &str) -> String {
        let words = || stem_words(name).into_iter();
        match self {
            Self::SameStem | Self::OutForIn => lower_case(split_extension(name).0).into(),

            Self::SamePattern => pattern(words()),
            Self::SameWords | Self::WithPart | Self::WithSuffix => key(subject(name)),
            Self::SameNumbers => key(words().filter(Word::is_number)),
            Self::SameValues => key(words().filter(Word::is_number).map(without_zeros)),
        }
    }

    /// The key of the answer file `name`, if it can resemble an input in this way.
    pub(crate) fn answer_key(self, name: &str) -> Option<String> {
        match self {
            Self::SameStem | Self::SamePattern | Self::SameWords => Some(self.input_key(name)),
            Self::OutForIn => {
                // The word must be there, or `outside.ans` would be for `inside.in`.
                let is_out = |word: &Word| word.meaning.is_answer() && word.text.starts_with("out");
                stem_words(name)
                    .iter()
                    .any(is_out)
                    .then(|| self.input_key(name).replacen("out", "in", 1))
            }
            Self::WithPart | Self::WithSuffix => self.split_part(name).map(|(rest, _)| key(rest)),
            Self::SameNumbers | Self::SameValues => {
                subject(name).iter().all(Word::is_number).then(|| self.input_key(name))
            }
        }
    }

    /// The one part that the answer file `name` is for, if it resembles its input in this way.
    pub(crate) fn part(self, name: &str) -> Option<Part> {
        self.split_part(name).map(|(_, part)| part)
    }

    fn split_part(self, name: &str) -> Option<(Vec<Word>, Part)> {
        match self {
            Self::WithPart => take_part(subject(name)),
            Self::WithSuffix => {
                let mut words = subject(name);
                let part = part_numbered(&words.pop()?.text).filter(|&part| part <= Part::TWO)?;
                Some((words, part))
            }
            _ => None,
        }
    }

    /// Whether the folder `name` says no more than "tests", "inputs" or "answers".
    pub(crate) fn is_generic(name: &str) -> bool {
        subject(name).iter().all(|word| word.meaning == Meaning::Generic)
    }
}

/// The first number in `name`, without leading zeros. An input that has one shares it with its
/// answer files, so it rules out most inputs more quickly than their keys would.
pub(crate) fn first_number(name: &str) -> &str {
    let mut runs = split_extension(name).0.split(|char: char| !char.is_ascii_digit());
    runs.find(|run| !run.is_empty()).unwrap_or_default().trim_start_matches('0')
}

/// The part that `text` names, as `Part 2`, `partTwo` and `p2` do.
pub(crate) fn part_in_name(text: &str) -> Option<Part> {
    take_part(words(text)).map(|(_, part)| part)
}

/// Takes the two words that name a part out of `words`.
fn take_part(mut words: Vec<Word>) -> Option<(Vec<Word>, Part)> {
    let (at, part) = words.windows(2).enumerate().find_map(|(at, pair)| {
        let is_part = matches!(&*pair[0].text, "part" | "pt" | "p" | "star");
        part_numbered(&pair[1].text).filter(|_| is_part).map(|part| (at, part))
    })?;
    words.drain(at..at + 2);
    Some((words, part))
}

fn part_numbered(word: &str) -> Option<Part> {
    match word {
        "one" | "a" | "i" => Some(Part::ONE),
        "two" | "b" | "ii" => Some(Part::TWO),
        _ => word.parse().ok().and_then(Part::new),
    }
}

/// The words of a name without its extensions. `1.txt.out` has two.
fn stem_words(name: &str) -> Vec<Word> {
    let stem = split_extension(name).0;
    match split_extension(stem) {
        (rest, Some(_)) if matches!(Extension::of_name(stem), Extension::Txt | Extension::Data) => {
            words(rest)
        }
        _ => words(stem),
    }
}

/// The words that say which test a file belongs to.
fn subject(name: &str) -> Vec<Word> {
    let mut words = stem_words(name);
    words.retain(|word| !word.meaning.is_role());
    words
}

fn without_zeros(mut number: Word) -> Word {
    let zeros = number.text.len() - number.text.trim_start_matches('0').len();
    number.text.drain(..zeros.min(number.text.len() - 1));
    number
}

/// The key of `words` with one placeholder for each run of words for input or answer.
fn pattern(words: impl Iterator<Item = Word>) -> String {
    let placeholder = |word: Word| {
        if word.meaning.is_role() { Word { text: "*".into(), ..word } } else { word }
    };
    let mut words: Vec<_> = words.map(placeholder).collect();
    words.dedup_by(|a, b| a.meaning.is_role() && b.meaning.is_role());
    key(words)
}

/// Joins `words`. Numbers are kept apart, but letters are not, so that letter case cannot matter.
fn key(words: impl IntoIterator<Item = Word>) -> String {
    let mut key = String::new();
    for word in words {
        key.push_str(&word.text);
        if word.is_number() {
            key.push('.');
        }
    }
    key
}
