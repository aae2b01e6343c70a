//! Splitting output into values, each with a description of what surrounds it.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter::once;

use anstream::adapter::strip_str;
use gridwalk_puzzle::Answer;

use super::label::Label;
use super::tokens::{Token, tokens};
use crate::{Case, Execution, Stream};

/// A line with more values than this is a table, and a shape with more lines is a log.
const FEW: usize = 6;
/// No line with an answer on it is longer than this many bytes.
const LONGEST_LINE: usize = 4096;

/// What some values have in common. Each variant holds a hash that includes the stream.
///
/// The shape of a line is its words and punctuation, without its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Context {
    /// The same position in lines of one shape.
    Line(u64),
    /// That, and also the shape of the line above or of the line below.
    TwoLines(u64),
    /// The same distance after one word.
    Word(u64),
    /// Only the stream.
    Anywhere(u64),
}

/// A way to find one value in any output: it is the nth of those in a context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Locator {
    pub context: Context,
    pub nth: usize,
    pub from_end: bool,
}

/// Something in the output that could be an answer.
#[derive(Debug)]
pub(super) struct Value {
    pub answer: Answer,
    /// An index into the output's lines.
    line: usize,
    /// Its position among the tokens of that line. A whole line has none.
    token: Option<usize>,
    line_context: Context,
    is_in_table: bool,
}

/// What to look for in an output. It is the same for all the outputs of one subject.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Options {
    /// Whether whole lines are values too, because some answers are not numbers.
    pub has_text: bool,
    /// Whether the subject draws the grid, whose rows must not be taken for numbers.
    pub skips_grid: bool,
}

/// All the values that one execution wrote.
#[derive(Debug, Default)]
pub(super) struct Output {
    pub values: Vec<Value>,
    pub has_grid: bool,
    lines: Vec<(Stream, String)>,
    contexts: HashMap<Context, Vec<usize>>,
}

impl Output {
    pub fn scan(case: &Case, execution: &Execution, options: Options) -> Self {
        let files = execution.files.iter().map(|(name, text)| (Stream::File(name.clone()), text));
        let streams = once((Stream::Stdout, &execution.stdout))
            .chain(files)
            .chain([(Stream::Stderr, &execution.stderr)]);
        let mut output = Self::default();
        for (stream, text) in streams {
            let text = strip_str(text.trim_start_matches('\u{feff}')).to_string();
            let text = without_digit_groups(&text, case);
            let is_readable = |line: &&str| (1..=LONGEST_LINE).contains(&line.len());
            let mut lines: Vec<_> =
                text.split(['\n', '\r']).map(str::trim).filter(is_readable).collect();
            if options.skips_grid {
                output.has_grid |= remove_grids(&mut lines, case);
            }
            output.add(&stream, &lines, options);
        }
        output
    }

    fn add(&mut self, stream: &Stream, lines: &[&str], options: Options) {
        let shapes: Vec<_> = lines.iter().map(|line| shape(stream, line)).collect();
        for (index, (&text, &shape)) in lines.iter().zip(&shapes).enumerate() {
            let line = self.lines.len();
            self.lines.push((stream.clone(), text.into()));
            let neighbours =
                [index.checked_sub(1).map(|it| shapes[it]), shapes.get(index + 1).copied()];
            let tokens = tokens(text);
            let is_in_table =
                tokens.iter().filter(|it| matches!(it, Token::Value(_))).count() > FEW;
            let mut last_word = None;
            for (position, token) in tokens.into_iter().enumerate() {
                match token {
                    Token::Word(word) => last_word = Some((word, position)),
                    Token::Value(answer) => {
                        let line_context = Context::Line(hash((shape, position)));
                        let pairs = [0, 1].map(|side| hash((line_context, side, neighbours[side])));
                        let word = last_word.map(|(word, at)| hash((stream, word, position - at)));
                        let contexts = (pairs.map(Context::TwoLines).into_iter())
                            .chain(word.map(Context::Word))
                            .chain([Context::Anywhere(hash(stream))]);
                        let token = Some(position);
                        self.push(
                            Value { answer, line, token, line_context, is_in_table },
                            contexts,
                        );
                    }
                    Token::Mark(_) | Token::Other => {}
                }
            }
            if options.has_text {
                let (label, text) = text.split_once(": ").unwrap_or(("", text));
                self.push_text(text, hash((stream, label)));
            }
        }
        if options.has_text && !lines.is_empty() {
            self.push_text(&lines.join(" "), hash(stream));
        }
    }

    fn push(&mut self, value: Value, contexts: impl Iterator<Item = Context>) {
        for context in once(value.line_context).chain(contexts) {
            self.contexts.entry(context).or_default().push(self.values.len());
        }
        self.values.push(value);
    }

    fn push_text(&mut self, text: &str, context: u64) {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let (line, line_context) = (self.lines.len() - 1, Context::Line(context));
        let value =
            Value { answer: text.into(), line, token: None, line_context, is_in_table: false };
        self.push(value, [].into_iter());
    }

    /// The indices of the values in a context.
    pub fn within(&self, context: Context) -> &[usize] {
        self.contexts.get(&context).map_or(&[], Vec::as_slice)
    }

    /// The index of the value that `locator` points at.
    pub fn find(&self, Locator { context, nth, from_end }: Locator) -> Option<usize> {
        let mut indices = self.within(context).iter().copied();
        if from_end { indices.nth_back(nth) } else { indices.nth(nth) }
    }

    /// The locators of the first few and the last few values of each context.
    pub fn locators(&self) -> impl Iterator<Item = Locator> {
        self.contexts.iter().flat_map(|(&context, indices)| {
            (0..indices.len().min(2 * FEW)).flat_map(move |nth| {
                [false, true].map(|from_end| Locator { context, nth, from_end })
            })
        })
    }

    /// The stream and the line that a value stands in.
    pub fn line(&self, index: usize) -> &(Stream, String) {
        &self.lines[self.values[index].line]
    }

    /// Whether a value stands out, rather than being one of many in a table or a log.
    pub fn is_prominent(&self, index: usize) -> bool {
        let value = &self.values[index];
        !value.is_in_table && self.within(value.line_context).len() <= FEW
    }

    /// What the words before a value call it.
    pub fn label(&self, index: usize) -> Label {
        let Value { line, token, .. } = self.values[index];
        let above = line.checked_sub(1).map_or("", |above| &self.lines[above].1);
        token.map_or(Label::Other, |token| Label::of(above, &self.lines[line].1, token))
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn shape(stream: &Stream, line: &str) -> u64 {
    let blanked = tokens(line).into_iter().map(|token| match token {
        Token::Value(_) => Token::Value(Answer::None),
        token => token,
    });
    hash((stream, blanked.collect::<Vec<_>>()))
}

/// Turns `1,023` into `1023` where that is a right answer. Elsewhere it may be two numbers.
fn without_digit_groups<'a>(text: &'a str, case: &Case) -> Cow<'a, str> {
    let mut text = Cow::Borrowed(text);
    for number in case.answers().iter().filter_map(Answer::number).filter(|&it| it >= 1000) {
        let digits = number.to_string();
        for separator in [',', '_', '.', '\u{202f}'] {
            let mut grouped = digits.clone();
            for at in (1..digits.len() - 2).rev().step_by(3) {
                grouped.insert(at, separator);
            }
            if text.contains(&grouped) {
                text = text.replace(&grouped, &digits).into();
            }
        }
    }
    text
}

/// Removes each copy of the input's last grid, even with a route drawn over some of its cells.
fn remove_grids(lines: &mut Vec<&str>, case: &Case) -> bool {
    let mut rows: Vec<_> = case.text().lines().rev().take(case.size().rows).collect();
    rows.reverse();
    let is_drawing_of = |(line, row): (&&str, &&str)| {
        let [mut drawn, mut cells] = [line, row].map(|it| it.chars().filter(|it| *it != ' '));
        let is_mark = |char: char| !char.is_alphanumeric() || "vVxXoO".contains(char);
        cells.all(|cell| drawn.next().is_some_and(|it| it == cell || is_mark(it)))
            && drawn.next().is_none()
    };
    let (mut kept, mut rest) = (Vec::new(), lines.as_slice());
    while let Some((&first, others)) = rest.split_first() {
        if !rows.is_empty() && rest.len() >= rows.len() && rest.iter().zip(&rows).all(is_drawing_of)
        {
            rest = &rest[rows.len()..];
        } else {
            kept.push(first);
            rest = others;
        }
    }
    let has_grid = kept.len() < lines.len();
    *lines = kept;
    has_grid
}
