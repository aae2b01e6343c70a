//! The characters that stand for cells.

use crate::{Cause, Fault};

/// The characters that a grid may hold, and what each means.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet<F> {
    description: &'static str,
    meaning: F,
}

impl<T: Default, F: Fn(u8) -> Option<T>> Alphabet<F> {
    /// The ASCII characters to which `meaning` gives a value.
    ///
    /// `description` completes the message "`x` is not …". A `meaning` without branches or table
    /// look-ups is applied to many cells at once. It may be asked about any byte, more than once.
    pub const fn new(description: &'static str, meaning: F) -> Self {
        Self { description, meaning }
    }

    #[inline]
    pub(crate) fn knows(&self, byte: u8) -> bool {
        byte.is_ascii() & (self.meaning)(byte).is_some()
    }

    #[inline]
    pub(crate) fn value(&self, byte: u8) -> T {
        (self.meaning)(byte).unwrap_or_default()
    }

    pub(crate) fn refuse<'a>(&self, spot: &'a str) -> nom::Err<Fault<'a>> {
        Cause::unexpected(spot, self.description)
    }
}

/// The digits 0–9, each meaning its value.
pub fn digits() -> Alphabet<impl Fn(u8) -> Option<u8>> {
    let meaning = |byte: u8| Some(byte.wrapping_sub(b'0')).filter(|&digit| digit <= 9);
    Alphabet::new("a digit 0–9", meaning)
}
