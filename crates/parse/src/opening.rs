//! Telling a file's format from how it starts.

use fearless_simd::Level;

use crate::char_set::CharSet;
use crate::lines::{BYTE_ORDER_MARK, gap, line_of_words, words};

/// How many bytes of the second line are looked at.
const SECOND_LINE_BYTES: usize = 1024;
/// How many bytes of a word decide whether it is meant as a number.
const SAMPLE: usize = 16;

/// The first two lines of a text that are not blank, which are enough to tell its format.
#[derive(Clone, Copy, Debug)]
pub struct Opening<'a> {
    /// The first line without its padding, as a slice of the text. Empty if there is none.
    pub first: &'a str,
    /// The second likewise, or its first kilobyte if it is longer.
    pub second: &'a str,
}

impl<'a> Opening<'a> {
    /// Reads no further into `text` than the start of the second line.
    pub fn of(text: &'a str) -> Self {
        let parse = || {
            let (rest, first) = line_of_words(text.trim_start_matches(BYTE_ORDER_MARK))?;
            let (rest, _) = gap(rest)?;
            line_of_words(&rest[..rest.floor_char_boundary(SECOND_LINE_BYTES)])
                .map(|(_, second)| Self { first, second })
        };
        parse().unwrap_or(Self { first: &text[..0], second: &text[..0] })
    }

    /// Whether the first line looks meant as `count` numbers, even if some are mistyped.
    ///
    /// It reads no further than the word after those.
    pub fn starts_with_numbers(&self, count: usize) -> bool {
        let Self { first, .. } = self;
        // The first word may be a whole row of a grid, so its digits are skipped in bulk.
        let run = CharSet::DIGITS.prefix_len(Level::new(), first.as_bytes());
        let is_number = || {
            let sample =
                words(&first[..first.floor_char_boundary(SAMPLE)]).next().unwrap_or_default();
            let digits = sample.bytes().filter(u8::is_ascii_digit).count();
            digits > 0 && 2 * digits >= sample.len()
        };
        words(&first[run.saturating_sub(1)..]).take(count.saturating_add(1)).count() == count
            && is_number()
    }
}
