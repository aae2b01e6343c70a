//! Where the answers stand in a subject's output.
//!
//! Output is [scanned](scan) into values. A [`Locator`] finds one value by what surrounds it, such
//! as "the second number on the last line of this shape". [Learning](learn) keeps the locators
//! whose values followed the right answers on a few probes, and only those are read afterwards.

mod evidence;
mod label;
mod learn;
mod scan;
mod tokens;

use gridwalk_puzzle::{Answer, Part};

pub(crate) use self::evidence::{Evidence, any_value_follows_input, print_the_same_values};
use self::scan::{Context, Locator, Options, Output};
use crate::{Case, Execution, Reading, Stream, Trial};

/// A reading keeps at most this many bytes of its line.
const LONGEST_LINE: usize = 500;

/// The place of each answer that a subject gives.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    places: Vec<Place>,
    options: Options,
}

#[derive(Clone, Debug)]
struct Place {
    part: Part,
    /// Ways to find it, which all found the same value in every probe.
    locators: Vec<Locator>,
    /// The context of its line, with the count of values in that, if every probe had the same.
    usual_count: Option<(Context, usize)>,
    /// Other places that a reader might take for this part's answer.
    rivals: Vec<Locator>,
    /// Whether any place may be a rival, since the probes had the right answer all over.
    wanders: bool,
    /// Whether it was right on at least half of the probes.
    is_mostly_right: bool,
    /// Whether it was so seldom right that it may be meant for another part.
    is_part_in_doubt: bool,
}

impl Layout {
    pub fn parts(&self) -> Vec<Part> {
        self.places.iter().map(|place| place.part).collect()
    }

    /// Forgets every part but this one.
    pub fn keep_only(&mut self, part: Part) {
        self.places.retain(|place| place.part == part);
    }

    /// Reads the answers from an execution.
    pub fn read(&self, case: Case, execution: Execution) -> Trial {
        let output = Output::scan(&case, &execution, self.options);
        let is_right = |place: &Place, index| output.is(index, case.answer(place.part));
        let found: Vec<_> =
            self.places.iter().map(|it| it.find(&output, |index| is_right(it, index))).collect();
        // Parts that run side by side may finish in any order, so answers that have only changed
        // places prove nothing.
        let has_answer = |place| found.iter().flatten().any(|&index| is_right(place, index));
        let is_answer = |index| self.places.iter().any(|place| is_right(place, index));
        let may_be_reordered = self.places.iter().all(has_answer)
            && found.iter().all(|index| index.is_some_and(is_answer));
        let reading = |(place, &index): (&Place, &Option<usize>)| {
            // When one part's line is missing, its locators can slide on to another part's.
            let is_taken = |index| {
                let mut others = self.places.iter().zip(&found);
                others.any(|(other, &it)| it == Some(index) && is_right(other, index))
            };
            let index = index.filter(|&index| is_right(place, index) || !is_taken(index));
            let others = found.iter().flatten().copied().collect::<Vec<_>>();
            let mut reading = place.reading(&output, index, &others, &case);
            reading.is_ambiguous |= may_be_reordered && !reading.is_right();
            reading
        };
        let readings = self.places.iter().zip(&found).map(reading).collect();
        Trial { case, execution, readings }
    }
}

impl Place {
    /// The index of this place's value. Where the locators disagree, the subject gets the benefit
    /// of the doubt.
    fn find(&self, output: &Output, is_right: impl Fn(usize) -> bool) -> Option<usize> {
        let found_by = |is_vague: bool| -> Vec<usize> {
            let is_wanted = |it: &&Locator| matches!(it.context, Context::Anywhere(_)) == is_vague;
            self.locators.iter().filter(is_wanted).filter_map(|&it| output.find(it)).collect()
        };
        let mut found = found_by(false);
        if found.is_empty() {
            let has_only_vague = matches!(self.locators[0].context, Context::Anywhere(_));
            found = found_by(true);
            found.retain(|&index| has_only_vague || is_right(index));
        }
        // Lines of the same shape that no probe showed, such as a counter on large inputs, make
        // counting useless.
        let extras = self.usual_count.map(|(context, count)| (output.within(context), count));
        let extras = extras.filter(|(all, count)| all.len() > *count).map_or(&[][..], |it| it.0);
        let numbered = self.locators.iter().find(|it| matches!(it.context, Context::Numbered(_)));
        let right = found.iter().chain(extras).copied().find(|&index| is_right(index));
        right.or_else(|| output.find(*numbered?)).or(found.first().copied())
    }

    /// The reading of the value at `index`. The values in `taken` are the answers to some part.
    fn reading(
        &self,
        output: &Output,
        index: Option<usize>,
        taken: &[usize],
        case: &Case,
    ) -> Reading {
        let expected = case.answer(self.part);
        let is_right = |index| output.is(index, expected);
        let is_working = |other| {
            self.is_mostly_right
                && index.is_some_and(|it| output.is_working_for(other, it, self.part))
        };
        let is_untaken_and_right = |it| is_right(it) && !taken.contains(&it) && !is_working(it);
        let is_ambiguous = match index {
            Some(index) if is_right(index) => false,
            Some(index)
                if self.is_part_in_doubt
                    && case.answers().iter().any(|it| output.is(index, it)) =>
            {
                true
            }
            Some(index) if !self.wanders => {
                let alike = output.within(output.values[index].line_context).iter().copied();
                self.rivals
                    .iter()
                    .filter_map(|&it| output.find(it))
                    .chain(alike)
                    .any(is_untaken_and_right)
            }
            _ => (0..output.values.len()).any(is_untaken_and_right),
        };
        let actual = index.map(|index| match &output.values[index].answer {
            _ if is_right(index) => expected.clone(),
            Answer::Number(-1) => Answer::None,
            answer => answer.clone(),
        });
        let (stream, line) = index.map_or((Stream::Stdout, String::new()), |index| {
            let (stream, line) = output.line(index);
            (stream.clone(), line[..line.floor_char_boundary(LONGEST_LINE)].into())
        });
        Reading { part: self.part, expected: expected.clone(), actual, line, stream, is_ambiguous }
    }
}

impl Output {
    /// Whether the value at `index` is written as `answer` is.
    fn is(&self, index: usize, answer: &Answer) -> bool {
        match (&self.values[index].answer, answer) {
            (Answer::Text(text), Answer::Number(number)) => *text == number.to_string(),
            (value, answer) => value == answer,
        }
    }
}
