//! Picking the answers out of an answer file, which may have labels as a program printed them.

use gridwalk_parse::all_words;
use gridwalk_parse::nom::Offset;
use gridwalk_puzzle::Part;

use super::{NONE, UNKNOWN};
use crate::names::part_in_name;

/// The longest label. The bound also keeps the time linear in the length of a line.
const LONGEST_LABEL: usize = 80;

/// One answer as a file states it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stated<'t> {
    /// A slice of the file's text.
    pub(super) text: &'t str,
    /// The part that its label names.
    pub(super) part: Option<Part>,
}

/// A way to divide a file into answers. Which is right depends on what the answers can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Division {
    /// Numbers, separated as in an input, with labels anywhere.
    Numbers,
    /// A line for each answer.
    Lines,
    /// A line for each answer, after a label if it has one.
    LabelledLines,
    /// Answers with white space between them.
    Words,
}

impl Division {
    /// The first `most` answers in `text`.
    pub(super) fn divide(self, text: &str, most: usize) -> Vec<Stated<'_>> {
        let unlabelled = |text| Stated { text, part: None };
        match self {
            Self::Numbers => numbers(text, most),
            Self::Lines => lines(text).map(unlabelled).take(most).collect(),
            Self::Words => text.split_whitespace().map(unlabelled).take(most).collect(),
            Self::LabelledLines => {
                let after_label = |line| match str::split_once(line, ": ") {
                    Some((label, text)) => Stated { text: text.trim(), part: part_in_label(label) },
                    None => unlabelled(line),
                };
                let is_heading = |line: &&str| line.ends_with(':') && !line.contains(": ");
                lines(text).filter(|line| !is_heading(line)).map(after_label).take(most).collect()
            }
        }
    }
}

/// The lines that are not blank, without the white space around them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

/// Whether `word` is a whole number, `none` or `?`.
pub(super) fn is_plain_answer(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
        || word == NONE
        || word == UNKNOWN
}

/// Every word that is not part of a label, a rule such as `---`, or a running time.
fn numbers(text: &str, most: usize) -> Vec<Stated<'_>> {
    let (mut stated, mut part, mut is_labelled) = (Vec::new(), None, false);
    for mut line in lines(text) {
        while let Some(word) = all_words(line).next() {
            if stated.len() == most {
                return stated;
            }
            line = &line[line.offset(word)..];
            if !is_plain_answer(word) {
                if let Some(rest) = after_rule(line).or_else(|| after_duration(line)) {
                    line = rest;
                    continue;
                }
                if let Some((label, rest)) = split_label(line) {
                    (line, part, is_labelled) = (rest, part_in_label(label).or(part), true);
                    continue;
                }
            } else if let Some(rest) = after_duration(line) {
                line = rest;
                continue;
            }
            line = &line[word.len()..];
            // A label may be part of a sentence or of JSON: `"part1": "102"}`.
            let text = if is_labelled {
                word.trim_end_matches(['.', '}']).trim_matches('"')
            } else {
                word
            };
            if !text.is_empty() {
                stated.push(Stated { text, part: part.take() });
            }
        }
    }
    stated
}

/// Splits off a label such as `Answer:`, `part1 =`, `The cost is` or `Part 1 -`.
fn split_label(line: &str) -> Option<(&str, &str)> {
    if line.trim_start_matches(['-', '+']).starts_with(|char: char| char.is_ascii_digit()) {
        return None;
    }
    let head = &line[..line.floor_char_boundary(LONGEST_LABEL)];
    let marks = [":", "=>", "=", "->", " is "].into_iter();
    if let Some((at, mark)) =
        marks.filter_map(|mark| Some((head.find(mark)?, mark))).min_by_key(|it| it.0)
    {
        let (label, rest) = (&line[..at], &line[at + mark.len()..]);
        return label.contains(char::is_alphabetic).then_some((label, rest));
    }
    // Without a mark, only a part or a day with its number is a label.
    let mut ends = all_words(head).take(2).map(|word| line.offset(word) + word.len());
    let end = ends.find(|&end| part_in_name(&line[..end]).is_some() || is_day(&line[..end]))?;
    let (label, rest) = line.split_at(end);
    Some((label, rest.strip_prefix(" - ").unwrap_or(rest)))
}

fn part_in_label(label: &str) -> Option<Part> {
    part_in_name(&label[..label.floor_char_boundary(LONGEST_LABEL)])
}

fn is_day(label: &str) -> bool {
    label
        .to_ascii_lowercase()
        .strip_prefix("day")
        .is_some_and(|day| day.trim().parse::<u8>().is_ok())
}

/// What follows a rule such as `---` at the start of `line`.
fn after_rule(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(['-', '=', '*', '#']);
    (line.len() - rest.len() >= 3 && !rest.starts_with(char::is_alphanumeric)).then_some(rest)
}

/// What follows a running time such as `3 ms` or `(1.2ms)` at the start of `line`.
fn after_duration(line: &str) -> Option<&str> {
    let number = line.strip_prefix(['(', '[']).unwrap_or(line);
    let unit = number.trim_start_matches(|char: char| char.is_ascii_digit() || char == '.');
    let rest = unit.trim_start_matches(' ').trim_start_matches(char::is_alphabetic);
    let is_unit =
        matches!(unit[..unit.offset(rest)].trim(), "ns" | "µs" | "μs" | "us" | "ms" | "s");
    (unit.len() < number.len() && is_unit).then(|| rest.trim_start_matches([')', ']']))
}
