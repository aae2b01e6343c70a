//! Splitting output into values, each with a description of what surrounds it.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter::once;

use anstream::adapter::strip_str;
use gridwalk_puzzle::{Answer, Part};

use super::label::Label;
use super::tokens::{Token, tokens};
use crate::{Case, Execution, Stream};

/// A line with more values than this is a table, and a shape with more lines is a log.
const FEW: usize = 6;
/// In a line with more values than this, only the first and the last can be found by position.
const MANY: usize = 32;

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
    /// The first or last value of a line, with the same shape between it and that end.
    Edge(u64),
    /// The same words and the same small number before it, as in `Part 2:`, on any line.
    Numbered(u64),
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
    pub line: usize,
    /// Its position among the tokens of that line. A whole line has none.
    token: Option<usize>,
    pub line_context: Context,
    in_line: Prominence,
}

/// How much a value stands out among those of its line, and among the lines of that shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Prominence {
    /// It is in the middle of a table or a log.
    Buried,
    /// It is the first or the last of many.
    AtEdge,
    /// There are only a few like it.
    Alone,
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
            let mut lines: Vec<_> = text.lines().filter_map(last_written).collect();
            if options.skips_grid {
                output.has_grid |= remove_grids(&mut lines, case);
            }
            output.add(&stream, &lines, options);
        }
        output
    }

    fn add(&mut self, stream: &Stream, lines: &[&str], options: Options) {
        let shapes: Vec<_> = lines.iter().map(|line| shape(stream, &tokens(line))).collect();
        for (index, (&text, &shape)) in lines.iter().zip(&shapes).enumerate() {
            self.lines.push((stream.clone(), text.into()));
            let neighbours =
                [index.checked_sub(1).map(|it| shapes[it]), shapes.get(index + 1).copied()];
            self.add_values(stream, &tokens(text), shape, neighbours);
            if options.has_text {
                let (label, text) = text.split_once(": ").unwrap_or(("", text));
                self.push_text(text, hash((stream, label)));
            }
        }
        if options.has_text && !lines.is_empty() {
            self.push_text(&lines.join(" "), hash(stream));
        }
    }

    /// Adds the values of the last line, given its shape and the shapes above and below.
    fn add_values(
        &mut self,
        stream: &Stream,
        tokens: &[Token<'_>],
        own_shape: u64,
        neighbours: [Option<u64>; 2],
    ) {
        let values = tokens.iter().enumerate().filter_map(|(position, token)| match token {
            Token::Value(answer) => Some((position, answer)),
            _ => None,
        });
        let (line, count) = (self.lines.len() - 1, values.clone().count());
        for (nth, (position, answer)) in values.enumerate() {
            let (before, after) = tokens.split_at(position);
            let edges = [
                (nth == 0).then(|| hash((0, shape(stream, before)))),
                (nth + 1 == count).then(|| hash((1, shape(stream, after)))),
            ];
            let is_inside = edges == [None, None];
            let is_countable = count <= MANY || !is_inside;
            let line_context = Context::Line(hash((own_shape, is_countable.then_some(position))));
            let pairs = [0, 1].map(|side| hash((line_context, side, neighbours[side])));
            let mut nearby = before.iter().rev().take(FEW).enumerate();
            let word = nearby.find(|(_, token)| matches!(token, Token::Word(_)));
            let contexts = (pairs.map(Context::TwoLines).into_iter())
                .chain(word.map(|word| Context::Word(hash((stream, word)))))
                .chain(edges.into_iter().flatten().map(Context::Edge))
                .chain((count <= FEW).then(|| numbered(stream, before)).flatten())
                .chain([Context::Anywhere(hash(stream))]);
            let in_line = match count {
                ..=FEW => Prominence::Alone,
                _ if is_inside => Prominence::Buried,
                _ => Prominence::AtEdge,
            };
            self.push(
                Value {
                    answer: answer.clone(),
                    line,
                    token: Some(position),
                    line_context,
                    in_line,
                },
                contexts,
            );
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
        let value = Value {
            answer: text.into(),
            line,
            token: None,
            line_context,
            in_line: Prominence::Alone,
        };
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

    pub fn prominence(&self, index: usize) -> Prominence {
        let value = &self.values[index];
        let alike = self.within(value.line_context);
        let is_at_end = alike.first() == Some(&index) || alike.last() == Some(&index);
        let in_log = match alike.len() {
            ..=FEW => Prominence::Alone,
            _ if is_at_end => Prominence::AtEdge,
            _ => Prominence::Buried,
        };
        in_log.min(value.in_line)
    }

    /// Whether the value at `index` is a step on the way to the one at `answer`: it comes on an
    /// earlier line, and only the later one is labelled as the answer or has a line to itself.
    pub fn is_working_for(&self, index: usize, answer: usize, part: Part) -> bool {
        let stands_alone = |it| tokens(&self.line(it).1).len() == 1;
        self.values[index].line < self.values[answer].line
            && !self.label(index).claims(part)
            && (self.label(answer).claims(part) || (stands_alone(answer) && !stands_alone(index)))
    }

    /// What the words before a value call it.
    pub fn label(&self, index: usize) -> Label {
        let Value { line, token, .. } = self.values[index];
        let above = line.checked_sub(1).map_or("", |above| &self.lines[above].1);
        token.map_or(Label::Other, |token| Label::of(above, &self.lines[line].1, token))
    }
}

/// What a line ends up saying, if anything. A progress counter rewrites it with carriage returns.
fn last_written(line: &str) -> Option<&str> {
    line.rsplit('\r').map(str::trim).find(|text| !text.is_empty())
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn shape(stream: &Stream, tokens: &[Token<'_>]) -> u64 {
    let blanked = tokens.iter().map(|token| (!matches!(token, Token::Value(_))).then_some(token));
    hash((stream, blanked.collect::<Vec<_>>()))
}

/// The context of a value whose nearest value `before` it could be the number of a part.
fn numbered(stream: &Stream, before: &[Token<'_>]) -> Option<Context> {
    let at = before.iter().rposition(|token| matches!(token, Token::Value(_)))?;
    let [.., Token::Word(_), number @ Token::Value(Answer::Number(1 | 2))] = &before[..=at] else {
        return None;
    };
    Some(Context::Numbered(hash((shape(stream, before), number))))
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
