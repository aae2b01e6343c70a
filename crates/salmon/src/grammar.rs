//! The file: `N M K`, then N rows of kitchen, then N rows of smoke.

use std::fmt;
use std::str::FromStr;

use gridwalk_core::{Pos, Size, Space};
use gridwalk_parse::{
    Alphabet, Cause, Extent, Fault, ParseError, Parsed, char_grid, header, whole,
};
use nom::Parser;
use nom::combinator::consumed;

use crate::kitchen::TOO_MANY_STATES;
use crate::{Kitchen, MAX_STATES};

/// Reads a kitchen's file, in time linear in its length. The error gives the line, the column and
/// the cause, and a header that passes a limit is refused before anything is allocated.
impl FromStr for Kitchen {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        whole(text, kitchen)
    }
}

fn kitchen(text: &str) -> Parsed<'_, Kitchen> {
    let (text, [rows, cols, period]) = header(text, ["N", "M", "K"])?;
    let size = rows.by(cols)?;
    if size.cells().saturating_mul(period.count()?) > MAX_STATES {
        return Err(TOO_MANY_STATES.at(period.spot));
    }
    let pattern = rows.by(period)?;

    let tiles = Alphabet::new("`.`, `#`, `C` or `R`", |byte| is_tile(byte).then_some(byte != b'#'));
    let extent = Extent::Promised { size, name: "kitchen" };
    let (text, (drawing, floor)) = consumed(|text| char_grid(text, &tiles, extent)).parse(text)?;
    let chef = only(b'C', "chef", size, drawing)?;
    let fridge = only(b'R', "refrigerator", size, drawing)?;

    let bits = Alphabet::new("`0` or `1`", |byte| (byte | 1 == b'1').then_some(byte == b'1'));
    let (text, smoke) = char_grid(text, &bits, Extent::Promised { size: pattern, name: "smoke" })?;
    let kitchen = Kitchen::new(floor, smoke, chef, fridge);
    Ok((text, kitchen.map_err(|error| Cause::Rule(error.to_string()).at(rows.spot))?))
}

#[expect(clippy::needless_bitwise_bool, reason = "without branches, a row is checked in vectors")]
pub(crate) fn is_tile(byte: u8) -> bool {
    let lower = byte | 0x20;
    (byte == b'.') | (byte == b'#') | (lower == b'c') | (lower == b'r')
}

/// Finds the one `letter` in the `drawing` of a kitchen.
fn only<'a>(
    letter: u8,
    meaning: &str,
    size: Size,
    drawing: &'a str,
) -> Result<Pos, nom::Err<Fault<'a>>> {
    let mut found = memchr::memchr2_iter(letter, letter.to_ascii_lowercase(), drawing.as_bytes());
    let letter = char::from(letter);
    let Some(first) = found.next() else {
        let message = format!("the kitchen has no `{letter}`, the {meaning}");
        return Err(Cause::Rule(message).at(&drawing.trim_start()[..0]));
    };
    if let Some(second) = found.next() {
        let message = format!("a second `{letter}`: the kitchen has just one {meaning}");
        return Err(Cause::Rule(message).at(&drawing[second..=second]));
    }
    // A count that fits a byte is vectorised far better than one that may not.
    let tiles_in = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(is_tile(byte))).sum::<u8>();
    let chunks = drawing.as_bytes()[..first].chunks(128);
    Ok(size.state(chunks.map(|chunk| usize::from(tiles_in(chunk))).sum()))
}

/// Writes the kitchen's file.
impl fmt::Display for Kitchen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut plan = self.floor().map(|&is_floor| if is_floor { '.' } else { '#' });
        (plan[self.chef()], plan[self.fridge()]) = ('C', 'R');
        let smoke = self.smoke().map(|&is_smoky| if is_smoky { '1' } else { '0' });
        writeln!(f, "{} {} {}", self.size().rows, self.size().cols, self.period())?;
        plan.rows()
            .chain(smoke.rows())
            .try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}
