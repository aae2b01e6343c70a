//! Grids in which some characters, such as a start and an end, must appear exactly once.

use fearless_simd::Level;
use gridwalk_core::{Grid, Pos};
use nom::Parser;
use nom::combinator::consumed;

use crate::cause::quoted;
use crate::char_set::CharSet;
use crate::lines::{is_blank, is_line_end};
use crate::{Alphabet, Cause, Extent, Fault, ParseError, Parsed, char_grid, whole};

/// Parses a text that is one rectangle of the ASCII characters in `terrain`, with exactly one of
/// each of the `landmarks`. Gives the grid's bytes, and the position of each landmark.
///
/// ```
/// use gridwalk_parse::{Pos, maze};
///
/// let (grid, [start, end]) = maze("S.#\n..E\n", ".#", ['S', 'E'])?;
/// assert_eq!((grid[start], end), (b'S', Pos::new(1, 2)));
///
/// let error = maze("S.#\n.SE\n", ".#", ['S', 'E']).unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 2: a second `S`: the grid has just one");
/// # Ok::<(), gridwalk_parse::ParseError>(())
/// ```
///
/// # Errors
///
/// As [`whole`] and [`grid_with_landmarks`].
pub fn maze<const N: usize>(
    text: &str,
    terrain: &str,
    landmarks: [char; N],
) -> Result<(Grid<u8>, [Pos; N]), ParseError> {
    let landmarks = landmarks.map(Landmark::new);
    let bytes = landmarks.iter().filter_map(|landmark| landmark.byte());
    let alphabet = Alphabet::of_set(bytes.fold(CharSet::of(terrain.as_bytes()), CharSet::with));
    whole(text, |text| grid_with_landmarks(text, &alphabet, Extent::Rest, landmarks))
}

/// Parses a [`char_grid`] that has exactly one of each of the `landmarks`, and gives their
/// positions too. The alphabet must include their characters.
///
/// # Errors
///
/// As [`char_grid`], or if a landmark is missing or appears twice.
pub fn grid_with_landmarks<'a, T: Default, const N: usize>(
    text: &'a str,
    alphabet: &Alphabet<impl Fn(u8) -> Option<T>>,
    extent: Extent,
    landmarks: [Landmark; N],
) -> Parsed<'a, (Grid<T>, [Pos; N])> {
    let (rest, (source, grid)) = consumed(|text| char_grid(text, alphabet, extent)).parse(text)?;
    let name = if let Extent::Promised { name, .. } = extent { name } else { "grid" };
    let (chars, mut positions) = (alphabet.chars(), [Pos::ORIGIN; N]);
    for (landmark, position) in landmarks.iter().zip(&mut positions) {
        let offset = landmark.find_only(source, chars, name)?;
        *position = position_after(&source[..offset], chars, grid.size().cols);
    }
    Ok((rest, (grid, positions)))
}

/// The position of the cell that follows `before`, which is the start of a grid's text.
fn position_after(before: &str, chars: CharSet, cols: usize) -> Pos {
    if chars.contains(b' ') {
        // Short rows were filled up, so the text may hold fewer cells than the grid.
        let mut lines = before.rsplit(is_line_end);
        let col = lines.next().map_or(0, str::len);
        return Pos::new(lines.filter(|line| !line.is_empty()).count(), col);
    }
    let index = chars.count(Level::new(), before.as_bytes());
    Pos::new(index / cols, index % cols)
}

/// An ASCII character that must appear exactly once in a grid.
#[derive(Clone, Copy, Debug)]
pub struct Landmark {
    char: char,
    name: Option<&'static str>,
    ignores_case: bool,
}

impl Landmark {
    /// The landmark that is written as `char`.
    pub const fn new(char: char) -> Self {
        Self { char, name: None, ignores_case: false }
    }

    /// Gives it a name for messages, such as `start`.
    #[must_use]
    pub const fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Lets it be written in upper or lower case.
    #[must_use]
    pub const fn in_either_case(self) -> Self {
        Self { ignores_case: true, ..self }
    }

    fn byte(self) -> Option<u8> {
        u8::try_from(self.char).ok()
    }

    /// Its offset in `source`, which is the text of a grid of `chars` that is called `grid`.
    fn find_only<'a>(
        self,
        source: &'a str,
        chars: CharSet,
        grid: &str,
    ) -> Result<usize, nom::Err<Fault<'a>>> {
        let offsets = self.byte().map(|byte| {
            let cases = (byte.to_ascii_uppercase(), byte.to_ascii_lowercase());
            let (one, other) = if self.ignores_case { cases } else { (byte, byte) };
            memchr::memchr2_iter(one, other, source.as_bytes())
        });
        let mut offsets =
            offsets.into_iter().flatten().filter(|&at| chars.contains(source.as_bytes()[at]));
        let char = || quoted(&self.char.to_string());
        let name = |prefix| self.name.map(|name| format!("{prefix}{name}")).unwrap_or_default();
        let (message, spot) = match (offsets.next(), offsets.next()) {
            (Some(only), None) => return Ok(only),
            (None, _) => {
                let first_row = source.trim_start_matches(is_blank);
                (format!("the {grid} has no {}{}", char(), name(", the ")), &first_row[..0])
            }
            (_, Some(second)) => {
                let message = format!("a second {}: the {grid} has just one{}", char(), name(" "));
                (message, &source[second..=second])
            }
        };
        Err(Cause::Rule(message).recoverable_at(spot))
    }
}
