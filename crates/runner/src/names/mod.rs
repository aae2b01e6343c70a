//! What the name of a file or folder says about it. Nothing here touches the file system.

mod likeness;
mod words;

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

pub(crate) use likeness::{Likeness, first_number, part_in_name};
pub(crate) use words::lower_case;
use words::{Meaning, Word, words};

/// What a file is, going by its name and its folder's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It is named as an input: `1.in`, `input1.txt`, `inputs/1.txt`.
    Input,
    /// It is an input if its text is a puzzle: `day17.txt`, `01`.
    Text,
    /// It is an input if it has an answer file: `001.dat`, `sample`.
    Data,
    /// It is an answer file, whatever else there is: `1.ans`, `output1.txt`, `out/1.txt`.
    Answer,
    /// It is an answer file if there is an input for it: `ans1.txt`, but not `no-answer.txt`.
    AnswerIfPaired,
    /// It is an answer file if its text is just answers: `result1.txt`, `solution.md`.
    AnswerIfText,
    /// None of these: `main.cpp`.
    Other,
}

impl Role {
    /// The role of the file `name` in a folder of the kind `folder`.
    pub(crate) fn of(name: &str, folder: FolderRole) -> Self {
        let (stem, extension) = split_extension(name);
        let extension = Extension::of(extension);
        match extension {
            Extension::Input if is_build_file(stem) => return Self::Text,
            Extension::Input => return Self::Input,
            Extension::Answer => return Self::Answer,
            _ => {}
        }
        let words = words(stem);
        let has = |meaning| words.iter().any(|word| word.meaning == meaning);
        let is_note = has(Meaning::Note);
        let starts_with_output = name.get(..6).is_some_and(|it| it.eq_ignore_ascii_case("output"));
        let is_text = extension == Extension::Txt || name.bytes().all(|it| it.is_ascii_digit());
        match extension {
            _ if starts_with_output || folder == FolderRole::Output && !is_note => Self::Answer,
            Extension::Other if has(Meaning::Answer) || has(Meaning::MaybeAnswer) => {
                Self::AnswerIfText
            }
            Extension::Other => Self::Other,
            _ if has(Meaning::Answer) => Self::AnswerIfPaired,
            _ if has(Meaning::MaybeAnswer) => Self::AnswerIfText,
            _ if !is_note && (says_input(&words) || is_text && folder == FolderRole::Inputs) => {
                Self::Input
            }
            _ if is_text => Self::Text,
            _ => Self::Data,
        }
    }

    /// Whether the name has a word or an extension for an answer.
    pub(crate) fn suggests_answer(self) -> bool {
        matches!(self, Self::Answer | Self::AnswerIfPaired | Self::AnswerIfText)
    }
}

/// Whether one of `words` says "input". The `in` of `notes-in-english` and a lone `i` do not.
fn says_input(words: &[Word]) -> bool {
    words.iter().enumerate().any(|(index, word)| match &*word.text {
        "i" => false,
        "in" => index == 0 || words.get(index + 1).is_none_or(Word::is_number),
        _ => word.meaning == Meaning::Input,
    })
}

/// Whether `STEM.in` is a template for a build tool.
fn is_build_file(stem: &str) -> bool {
    ["makefile", "manifest", "requirements"].iter().any(|name| stem.eq_ignore_ascii_case(name))
}

/// What a folder holds, going by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FolderRole {
    /// Inputs, and the name says no more than that: `in`, `test_inputs`.
    Inputs,
    /// Some set of inputs: `secret_in`.
    SomeInputs,
    /// Answers, whatever else there is: `out`, `output`.
    Output,
    /// Answers, if there are inputs for them: `expected`, `answers`.
    Answers,
    /// Answers or programs: `solutions`, `results`.
    MaybeAnswers,
    /// The name does not say.
    Unknown,
}

impl FolderRole {
    pub(crate) fn of(name: &str) -> Self {
        let words = words(name);
        let has = |meaning| words.iter().any(|word| word.meaning == meaning);
        match (says_input(&words), has(Meaning::Answer), has(Meaning::MaybeAnswer)) {
            _ if ["out", "output"].iter().any(|it| name.eq_ignore_ascii_case(it)) => Self::Output,
            (true, false, false) if has(Meaning::Unknown) => Self::SomeInputs,
            (true, false, false) => Self::Inputs,
            (false, true, _) => Self::Answers,
            (false, false, true) => Self::MaybeAnswers,
            _ => Self::Unknown,
        }
    }

    pub(crate) fn suggests_inputs(self) -> bool {
        matches!(self, Self::Inputs | Self::SomeInputs)
    }

    pub(crate) fn suggests_answers(self) -> bool {
        matches!(self, Self::Output | Self::Answers | Self::MaybeAnswers)
    }
}

/// The kinds of file extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extension {
    Input,
    Answer,
    Txt,
    /// Another that is used for plain data, or none at all.
    Data,
    /// One of a program, a document or the like.
    Other,
}

impl Extension {
    /// The kind of extension that the file `name` has.
    pub(crate) fn of_name(name: &str) -> Self {
        Self::of(split_extension(name).1)
    }

    fn of(extension: Option<&str>) -> Self {
        match &*extension.map(lower_case).unwrap_or_default() {
            "txt" => Self::Txt,
            // Compilers use `.i` and `.o` too, so these do not settle a file's role.
            "" | "dat" | "data" | "text" | "tst" | "test" | "case" | "i" => Self::Data,
            "o" => Self::Other,
            "a" | "stdout" => Self::Answer,
            "stdin" => Self::Input,
            other => match Meaning::of(other) {
                Meaning::Input => Self::Input,
                Meaning::Answer | Meaning::MaybeAnswer => Self::Answer,
                _ => Self::Other,
            },
        }
    }
}

/// A name's stem and extension. A test's number is no extension, as in `task.in.2a` or `task.in2`.
fn split_extension(name: &str) -> (&str, Option<&str>) {
    let is_test_number = |last: &str| match last.find(|char: char| char.is_ascii_digit()) {
        Some(at) => at == 0 || Meaning::of(&lower_case(&last[..at])).is_role(),
        None => false,
    };
    match name.rsplit_once('.') {
        Some((stem, last)) if is_archive(name) || !is_test_number(last) => (stem, Some(last)),
        _ => (name, None),
    }
}

/// Whether the file `name` has the extension of an archive.
pub(crate) fn is_archive(name: &str) -> bool {
    const EXTENSIONS: [&str; 9] = ["zip", "gz", "tgz", "tar", "7z", "rar", "xz", "bz2", "zst"];
    let last = name.rsplit_once('.').unwrap_or_default().1;
    EXTENSIONS.iter().any(|extension| last.eq_ignore_ascii_case(extension))
}

/// Whether the file `name` is documentation, such as a README.
pub(crate) fn is_note(name: &str) -> bool {
    words(name).iter().any(|word| word.meaning == Meaning::Note)
}

/// A name as text. Bytes that are not UTF-8 are spelled out, so that different names stay apart.
pub(crate) fn text(name: &OsStr) -> Cow<'_, str> {
    if let Some(name) = name.to_str() {
        return name.into();
    }
    // No name holds a slash, so this spelling cannot be another file's name.
    let spell = |bytes: &[u8]| bytes.escape_ascii().to_string().replace('\\', "/");
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| chunk.valid().to_owned() + &spell(chunk.invalid())).collect()
}

/// The last component of `path`, as [`text`].
pub(crate) fn of_path(path: &Path) -> Cow<'_, str> {
    text(path.file_name().unwrap_or_default())
}

/// Where to create the answer file of `input`: `NAME.out`, beside it.
pub(crate) fn new_answer_file(input: &Path) -> PathBuf {
    match split_extension(&of_path(input)) {
        (_, Some(_)) => input.with_extension("out"),
        (_, None) => OsString::from_iter([input.as_os_str(), ".out".as_ref()]).into(),
    }
}
