//! The round marks, on a grid or in the legend.

use std::io::{self, Write};

use gridwalk_puzzle::explain::Mark;

use super::escape;
use super::palette::{ALERT, Colour, END, PAGE, START, TEXT};

type Point = (usize, usize);

/// Draws `mark` around each point.
pub fn draw(out: &mut dyn Write, mark: Mark, points: &[Point], radius: usize) -> io::Result<()> {
    let (colour, letter) = match mark {
        Mark::Alert => return draw_discs(out, points, radius, ALERT),
        Mark::Revisit => {
            write!(out, r#"<path fill="none" stroke="{TEXT}" stroke-width="1.5""#)?;
            return finish_with_circles(out, points, radius);
        }
        Mark::Start(letter) => (START, escape(&letter.to_string())),
        Mark::End(letter) => (END, escape(&letter.to_string())),
    };
    draw_discs(out, points, radius, colour)?;
    points.iter().try_for_each(|(x, y)| {
        writeln!(out, r#"<text x="{x}" y="{y}" dy=".35em" font-size="11" font-weight="700" text-anchor="middle" fill="{PAGE}">{letter}</text>"#)
    })
}

pub fn draw_discs(
    out: &mut dyn Write,
    points: &[Point],
    radius: usize,
    colour: Colour,
) -> io::Result<()> {
    write!(out, r#"<path fill="{colour}" stroke="{PAGE}""#)?;
    finish_with_circles(out, points, radius)
}

/// Ends a `path` element. One path of many circles is a third the size of as many elements.
fn finish_with_circles(out: &mut dyn Write, points: &[Point], radius: usize) -> io::Result<()> {
    write!(out, r#" transform="translate(0 -{radius})" d=""#)?;
    for (x, y) in points {
        write!(out, "M{x} {y}a{radius} {radius} 0 1 0 .01 0z")?;
    }
    writeln!(out, r#""/>"#)
}
