//! The text of answer files: writing it, comparing it with our answers, and correcting it.

mod stated;

use std::iter::zip;

use gridwalk_parse::nom::Offset;
use gridwalk_puzzle::{Answer, Part};

use self::stated::{Division, Stated, is_plain_answer, lines};
use crate::Verdict;

/// The word for an answer that is not known.
pub(crate) const UNKNOWN: &str = "?";
/// The word for [`Answer::None`].
const NONE: &str = "none";
/// How many more answers than ours, and characters in each, are kept of a file to show it.
const MOST_SURPLUS: usize = 40;

/// The text of an answer file: one answer a line.
pub fn answer_file_text(answers: &[Answer]) -> String {
    answers.iter().map(|answer| answer.to_string() + "\n").collect()
}

/// Whether `text` is nothing but one or two answers, which could pass for a grid of digits.
pub(crate) fn is_a_number_or_two(text: &str) -> bool {
    /// The length of the least `i128`. A longer run of digits is a row of a grid.
    const LONGEST: usize = 40;
    /// With labels, such a text is still no longer than this.
    const LONGEST_TEXT: usize = 1024;

    let is_answer =
        |stated: &Stated<'_>| stated.text.len() <= LONGEST && is_plain_answer(stated.text);
    text.len() <= LONGEST_TEXT && {
        let stated = Division::Numbers.divide(text, 3);
        matches!(stated.len(), 1 | 2) && stated.iter().all(is_answer)
    }
}

/// What an answer file should state.
#[derive(Debug)]
pub(crate) struct Ours<'a> {
    answers: &'a [Answer],
    /// The answers as text. One with several lines counts as several, since a file has it so.
    lines: Vec<String>,
    /// If the answers are those of one part: that part, and how many the puzzle has.
    only: Option<(Part, usize)>,
}

/// An answer file's text, compared with [`Ours`].
#[derive(Debug)]
pub(crate) struct Comparison<'t> {
    pub(crate) verdict: Verdict,
    stated: Vec<Stated<'t>>,
}

impl<'a> Ours<'a> {
    pub(crate) fn new(answers: &'a [Answer], only: Option<(Part, usize)>) -> Self {
        let lines = lines(&answer_file_text(answers)).map(String::from).collect();
        Self { answers, lines, only }
    }

    /// Compares `text` in the way of dividing it that fits our answers best.
    pub(crate) fn compare<'t>(&self, text: &'t str) -> Comparison<'t> {
        use Division::{LabelledLines, Lines, Numbers, Words};
        let (usual, others): (_, &[_]) = match (self.has_text(), self.only) {
            (true, _) => (LabelledLines, &[Lines, Words, Numbers]),
            // Another part's answer may be text.
            (false, Some(_)) => (Numbers, &[LabelledLines]),
            (false, None) => (Numbers, &[]),
        };
        let usual = self.compare_by(usual, text);
        if usual.verdict == Verdict::Pass {
            return usual;
        }
        let mut others = others.iter().map(|&division| self.compare_by(division, text));
        others.find(|other| other.verdict == Verdict::Pass).unwrap_or(usual)
    }

    fn compare_by<'t>(&self, division: Division, text: &'t str) -> Comparison<'t> {
        let parts = self.only.map_or(0, |(_, parts)| parts);
        let mut stated = division.divide(text, self.lines.len() + parts + MOST_SURPLUS);
        let is_labelled = stated.iter().all(|it| it.part.is_some());
        if is_labelled {
            stated.sort_by_key(|it| it.part);
        }
        // The file may hold every part, or just the one that is compared.
        let first = self.only.map_or(0, |(part, _)| part.index());
        match self.only {
            Some((part, _)) if is_labelled => stated.retain(|it| it.part == Some(part)),
            Some(_) if stated.len() == parts - 1 + self.lines.len() => {
                stated = stated[first..][..self.lines.len()].to_vec();
            }
            _ => {}
        }

        let is_exact = stated.iter().map(|it| it.text).eq(&self.lines);
        let agrees =
            |(stated, line): (&Stated<'_>, &String)| [UNKNOWN, line].contains(&stated.text);
        let is_in_place = |(stated, index): (&Stated<'_>, usize)| {
            stated.part.is_none_or(|part| part.index() == index)
        };
        let verdict = if !is_exact && stated.iter().all(|it| it.text == UNKNOWN) {
            Verdict::Missing
        } else if stated.len() == self.lines.len()
            && zip(&stated, &self.lines).all(agrees)
            && zip(&stated, first..).all(is_in_place)
        {
            Verdict::Pass
        } else {
            Verdict::Fail
        };
        Comparison { verdict, stated }
    }

    /// Whether the file of `comparison` looks like an attempt at these answers, right or wrong.
    pub(crate) fn is_resembled_by(&self, comparison: &Comparison<'_>) -> bool {
        let Comparison { verdict, stated } = comparison;
        let is_plain = stated.iter().all(|it| is_plain_answer(it.text));
        *verdict == Verdict::Pass
            || is_plain && !stated.is_empty() && self.surplus_in(comparison) <= 1
            || self.has_text() && stated.len() == self.lines.len()
    }

    /// How many more answers than ours the file of `comparison` has.
    pub(crate) fn surplus_in(&self, comparison: &Comparison<'_>) -> usize {
        comparison.stated.len().saturating_sub(self.lines.len())
    }

    /// Whether the file of `comparison` has words that are neither answers nor their labels.
    pub(crate) fn finds_notes_in(&self, comparison: &Comparison<'_>) -> bool {
        self.surplus_in(comparison) > 0
            && !comparison.stated.iter().all(|it| is_plain_answer(it.text))
            && (!self.has_text() || self.surplus_in(comparison) > 1)
    }

    /// `text` with our answers in place of its own. It keeps its labels if that is possible.
    pub(crate) fn correct(&self, text: &str, comparison: &Comparison<'_>) -> String {
        let mut edits: Vec<_> = zip(&comparison.stated, &self.lines).collect();
        edits.sort_by_key(|(stated, _)| text.offset(stated.text));
        let mut corrected = text.to_owned();
        for (stated, line) in edits.into_iter().rev() {
            let start = text.offset(stated.text);
            corrected.replace_range(start..start + stated.text.len(), line);
        }
        let is_right = self.compare(&corrected).verdict == Verdict::Pass;
        if is_right { corrected } else { answer_file_text(self.answers) }
    }

    /// The answers that `comparison` found in its file, cut where they are far longer than ours.
    pub(crate) fn excerpt(&self, comparison: &Comparison<'_>) -> Vec<String> {
        let most = self.lines.iter().map(String::len).max().unwrap_or(0) + MOST_SURPLUS;
        let cut = |stated: &Stated<'_>| match stated.text.char_indices().nth(most) {
            Some((end, _)) => format!("{}…", &stated.text[..end]),
            None => stated.text.to_owned(),
        };
        comparison.stated.iter().map(cut).collect()
    }

    fn has_text(&self) -> bool {
        self.answers.iter().any(|answer| matches!(answer, Answer::Text(_)))
    }
}
