//! The characters that stand for cells.

use crate::Cause;
use crate::cause::quoted;
use crate::char_set::CharSet;

/// The characters that a grid may hold, and what each means.
///
/// If the alphabet has a space, then every space in the grid is a cell, at the ends of a row too,
/// and short rows are filled up with spaces. Tabs and line ends are never cells.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet<F> {
    /// Without a description, messages list the characters.
    description: Option<&'static str>,
    /// The characters that `meaning` is asked about.
    candidates: CharSet,
    meaning: F,
}

impl Alphabet<()> {
    /// The ASCII characters in `chars`, each of which stands for its own byte.
    ///
    /// ```
    /// use gridwalk_parse::{Alphabet, grid_of};
    ///
    /// let error = grid_of(".#\n.x\n", &Alphabet::of("#.")).unwrap_err();
    /// assert_eq!(error.to_string(), "line 2, column 2: `x` is not `#` or `.`");
    /// ```
    pub fn of(chars: &str) -> Alphabet<impl Fn(u8) -> Option<u8> + Copy + use<>> {
        Self::of_set(CharSet::of(chars.as_bytes()))
    }

    pub(crate) fn of_set(candidates: CharSet) -> Alphabet<impl Fn(u8) -> Option<u8> + Copy> {
        Alphabet { description: None, candidates, meaning: Some }
    }
}

impl<T: Default, F: Fn(u8) -> Option<T>> Alphabet<F> {
    /// The ASCII characters to which `meaning` gives a value.
    ///
    /// `description` completes the message "`x` is not …". A `meaning` without branches or table
    /// look-ups is applied to many cells at once. It may be asked about any byte, more than once.
    pub const fn new(description: &'static str, meaning: F) -> Self {
        Self { description: Some(description), candidates: CharSet::ASCII, meaning }
    }

    /// The characters that are cells.
    #[inline]
    pub(crate) fn chars(&self) -> CharSet {
        self.candidates.filter(|byte| !b"\t\n\r".contains(&byte) && (self.meaning)(byte).is_some())
    }

    #[inline(always)]
    pub(crate) fn value(&self, byte: u8) -> T {
        (self.meaning)(byte).unwrap_or_default()
    }

    /// Why `found` is not a cell.
    #[cold]
    pub(crate) fn rejection(&self, found: &str) -> Cause {
        match self.description {
            Some(description) => Cause::unexpected(found, description),
            None => Cause::NotOneOf { found: quoted(found), wanted: in_words(self.chars()) },
        }
    }
}

/// The digits 0–9, each meaning its value.
pub fn digits() -> Alphabet<impl Fn(u8) -> Option<u8>> {
    let meaning = |byte: u8| Some(byte.wrapping_sub(b'0'));
    Alphabet { description: Some("a digit 0–9"), candidates: CharSet::DIGITS, meaning }
}

/// Lists `chars` as a sentence would.
fn in_words(chars: CharSet) -> String {
    let chars = (0..=u8::MAX).filter(|&byte| chars.contains(byte));
    let names: Vec<_> = chars.map(|byte| quoted(&char::from(byte).to_string())).collect();
    match names.split_last() {
        None => "allowed".into(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} or {last}", others.join(", ")),
    }
}
