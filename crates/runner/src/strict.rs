//! What a strict check asks of an input, beyond being valid.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use gridwalk_parse::{Cause, ParseError};
use gridwalk_puzzle::Input;

use crate::read::Reader;
use crate::{InputError, folder};

/// Checks that the file which `reader` last read has exactly the bytes that a judge would give.
pub(crate) fn check_clean(reader: &Reader, input: &dyn Input) -> Result<(), InputError> {
    let text = reader.text();
    let error = |span, difference: &str| {
        let cause = Cause::Rule(format!("not as a judge would give it: {difference}"));
        Err(InputError::invalid(text, ParseError::new(text, span, cause)))
    };
    if let Some(encoding) = reader.byte_order_mark() {
        return error(0..0, &format!("it is {encoding} with a byte-order mark, not plain text"));
    }
    let Some(clean) = input.clean_text().filter(|clean| clean != text) else { return Ok(()) };
    let same = text.bytes().zip(clean.bytes()).take_while(|(a, b)| a == b).count();
    let at = text.floor_char_boundary(same);
    let [found, wanted] = [text, &clean].map(|text| text[at..].chars().next());
    let length = found.filter(|char| !matches!(char, '\n' | '\r')).map_or(0, char::len_utf8);
    error(at..at + length, &format!("{} where it would have {}", describe(found), describe(wanted)))
}

fn describe(char: Option<char>) -> String {
    match char {
        None => "the end of the file".into(),
        Some('\n') => "a line feed".into(),
        Some('\r') => "a carriage return".into(),
        Some('\t') => "a tab".into(),
        Some(' ') => "a space".into(),
        Some(char) if char.is_whitespace() => format!("the space U+{:04X}", u32::from(char)),
        Some(char) => format!("`{char}`"),
    }
}

/// Stands for a text when inputs are compared, so that the texts need not be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint {
    length: usize,
    hash: u64,
}

impl Fingerprint {
    pub(crate) fn of(text: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(text.as_bytes());
        Self { length: text.len(), hash: hasher.finish() }
    }
}

/// The first input with each text.
#[derive(Default)]
pub(crate) struct Originals<'a>(HashMap<Fingerprint, &'a Path>);

impl<'a> Originals<'a> {
    /// Fails if an earlier input has the same text. A link to it is no copy, nor is a second mention.
    pub(crate) fn add(&mut self, path: &'a Path, text: Fingerprint) -> Result<(), InputError> {
        match self.0.entry(text) {
            Entry::Occupied(first) if folder::identity(first.get()) != folder::identity(path) => {
                Err(InputError::Duplicate { original: first.get().into() })
            }
            entry => {
                entry.or_insert(path);
                Ok(())
            }
        }
    }
}
