//! The file: `N M K`, then N rows of kitchen, then N rows of smoke.

use std::fmt;
use std::str::FromStr;

use gridwalk_core::{Grid, Pos, Size};
use gridwalk_parse::nom::Parser;
use gridwalk_parse::nom::combinator::cut;
use gridwalk_parse::{
    Alphabet, Extent, Landmark, ParseError, Parsed, char_grid, grid_with_landmarks, header, whole,
};

use crate::kitchen::TOO_MANY_STATES;
use crate::{Kitchen, MAX_STATES};

const CHEF: Landmark = Landmark::new('C').named("chef").in_either_case();
const FRIDGE: Landmark = Landmark::new('R').named("refrigerator").in_either_case();

/// Reads a kitchen's file, in time linear in its length. The error gives the line, the column and
/// the cause, and a header that passes a limit is refused before anything is allocated.
impl FromStr for Kitchen {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        whole(text, kitchen)
    }
}

fn kitchen(text: &str) -> Parsed<'_, Kitchen> {
    sizes
        .flat_map(|(floor_size, smoke_size)| cut((floor(floor_size), smoke(smoke_size))))
        .map_res(|((floor, [chef, fridge]), smoke)| Kitchen::new(floor, smoke, chef, fridge))
        .parse(text)
}

/// Parses the header, and gives the sizes of the floor and of the smoke pattern.
fn sizes(text: &str) -> Parsed<'_, (Size, Size)> {
    let (text, [rows, cols, period]) = header(text, ["N", "M", "K"])?;
    let size = rows.by(cols)?;
    if size.cells().saturating_mul(period.count()?) > MAX_STATES {
        return Err(TOO_MANY_STATES.at(period.spot));
    }
    Ok((text, (size, rows.by(period)?)))
}

/// Parses which cells are floor, and where the chef and the refrigerator are.
fn floor(size: Size) -> impl Fn(&str) -> Parsed<'_, (Grid<bool>, [Pos; 2])> {
    let tiles = Alphabet::new("`.`, `#`, `C` or `R`", |byte| is_tile(byte).then_some(byte != b'#'));
    let extent = Extent::Promised { size, name: "kitchen" };
    move |text| grid_with_landmarks(text, &tiles, extent, [CHEF, FRIDGE])
}

fn smoke(size: Size) -> impl Fn(&str) -> Parsed<'_, Grid<bool>> {
    let bits = Alphabet::new("`0` or `1`", |byte| (byte | 1 == b'1').then_some(byte == b'1'));
    move |text| char_grid(text, &bits, Extent::Promised { size, name: "smoke" })
}

#[expect(clippy::needless_bitwise_bool, reason = "without branches, a row is read in vectors")]
pub(crate) fn is_tile(byte: u8) -> bool {
    let lower = byte | 0x20;
    (byte == b'.') | (byte == b'#') | (lower == b'c') | (lower == b'r')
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
