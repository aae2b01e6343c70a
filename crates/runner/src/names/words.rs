//! Splitting a name into words, and the vocabulary that people use to name their tests.

use std::borrow::Cow;
use std::iter;

/// What a word in the name of a file or folder says about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// It holds an input.
    Input,
    /// It holds answers.
    Answer,
    /// It may hold answers, but the word is also used for programs and write-ups.
    MaybeAnswer,
    /// It is documentation or part of a build.
    Note,
    /// It has to do with tests in general, as `cases` does.
    Generic,
    /// Nothing that we know of.
    Unknown,
}

impl Meaning {
    /// The meaning of `word`, which is in lower case.
    pub(crate) fn of(word: &str) -> Self {
        match word {
            "i" | "in" | "inp" | "input" | "inputs" | "eingabe" | "eingaben" | "entrada"
            | "entradas" => Self::Input,
            "out" | "outp" | "ou" | "output" | "outputs" | "ans" | "answer" | "answers"
            | "expect" | "expected" | "expects" | "ausgabe" | "ausgaben" | "salida" | "salidas"
            | "saida" | "saidas" => Self::Answer,
            "o" | "sol" | "sols" | "soln" | "solution" | "solutions" | "res" | "result"
            | "results" | "exp" | "ok" | "cor" | "correct" | "golden" | "want" | "ref"
            | "reference" | "jury" | "truth" => Self::MaybeAnswer,
            "readme" | "notes" | "license" | "licence" | "format" | "description" | "makefile"
            | "manifest" | "requirements" | "about" | "spec" | "generator" | "template"
            | "statement" | "constraints" => Self::Note,
            "test" | "tests" | "case" | "cases" | "testcase" | "testcases" | "testdata"
            | "data" | "file" | "files" | "std" | "sample" | "samples" | "example" | "examples"
            | "puzzle" | "puzzles" | "problem" | "problems" | "fixtures" | "questions"
            | "tasks" | "grids" | "maps" | "boards" => Self::Generic,
            _ => Self::Unknown,
        }
    }

    /// Whether the word is one for an answer.
    pub(crate) fn is_answer(self) -> bool {
        matches!(self, Self::Answer | Self::MaybeAnswer)
    }

    /// Whether the word tells an input from its answers, and so differs between their names.
    pub(crate) fn is_role(self) -> bool {
        self == Self::Input || self.is_answer()
    }
}

/// A run of letters or of digits in a name, in lower case.
#[derive(Clone, Debug)]
pub(crate) struct Word {
    pub(crate) text: String,
    pub(crate) meaning: Meaning,
}

impl Word {
    fn new(text: String) -> Self {
        Self { meaning: Meaning::of(&text), text }
    }

    pub(crate) fn is_number(&self) -> bool {
        self.text.starts_with(|char: char| char.is_ascii_digit())
    }
}

/// The words of `name`: `sampleInput_01` and `sampleinput01` both give `sample`, `input`, `01`.
pub(crate) fn words(name: &str) -> Vec<Word> {
    let mut words = Vec::new();
    for run in runs(name) {
        let mut word = Word::new(lower_case(run).into());
        while let Some(at) = compound_boundary(&word) {
            let second = word.text.split_off(at);
            words.push(Word::new(word.text));
            word = Word::new(second);
        }
        words.push(word);
    }
    words
}

/// `text` in lower case. Unlike `str::to_lowercase`, a letter's neighbours make no difference.
pub(crate) fn lower_case(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_uppercase) {
        return text.into();
    }
    text.chars().flat_map(char::to_lowercase).collect()
}

/// The runs of letters and of digits. A capital after a small letter starts a new run.
fn runs(mut name: &str) -> impl Iterator<Item = &str> {
    let is_separator = |char: char| char.is_ascii() && !char.is_alphanumeric();
    let is_boundary = move |before: char, after: char| {
        is_separator(after)
            || before.is_ascii_digit() != after.is_ascii_digit()
            || before.is_lowercase() && after.is_uppercase()
    };
    iter::from_fn(move || {
        name = name.trim_start_matches(is_separator);
        let mut pairs = name.chars().zip(name.char_indices().skip(1));
        let boundary = pairs.find(|&(before, (_, after))| is_boundary(before, after));
        let run;
        (run, name) = name.split_at(boundary.map_or(name.len(), |(_, (at, _))| at));
        (!run.is_empty()).then_some(run)
    })
}

/// Where to split a word that is several run together, as in `stdout`, `myinput` or `outb`.
///
/// A short word such as `out` needs a known word or a lone letter beside it, so that `outside` and
/// `layout` stay whole.
fn compound_boundary(word: &Word) -> Option<usize> {
    const SHORTEST_DISTINCTIVE: usize = "input".len();

    if word.meaning != Meaning::Unknown || word.is_number() {
        return None;
    }
    let is_role = |part: &str| part.len() > 1 && Meaning::of(part).is_role();
    let is_distinctive = |part: &str| part.len() >= SHORTEST_DISTINCTIVE && is_role(part);
    let is_known = |part: &str| part.len() > 1 && Meaning::of(part) != Meaning::Unknown;
    word.text.char_indices().skip(1).map(|(at, _)| at).find(|&at| {
        let (first, second) = word.text.split_at(at);
        is_distinctive(first)
            || is_distinctive(second)
            || is_known(first) && is_known(second)
            || matches!(first, "in" | "out" | "ans") && second.chars().count() == 1
    })
}
