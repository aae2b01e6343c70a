//! The text on a cell: its label, and the numbers of the moves that reach it.

use std::io::{self, Write};

use gridwalk_core::Pos;
use gridwalk_puzzle::explain::Label;

use super::escape;
use super::palette::{Colour, PAGE};
use super::scale::Scale;

/// The most move numbers on one cell. The last place shows an ellipsis if there are more.
const MOST_NUMBERS: usize = 6;

/// Writes the main text of a label in the middle of its cell.
pub fn draw_centred(
    out: &mut dyn Write,
    text: &str,
    square: Pos,
    scale: Scale,
    colour: Colour,
) -> io::Result<()> {
    let size = scale.percent(match text.chars().count() {
        0 => return Ok(()),
        1 => 34,
        2 => 29,
        _ => 23,
    });
    draw_bold(out, text, scale.centre(square), size, colour)
}

/// Writes a label in the bottom corners of its cell, clear of any marker in the middle.
pub fn draw_in_corners(
    out: &mut dyn Write,
    Label { text, note }: &Label,
    square: Pos,
    scale: Scale,
    colour: Colour,
) -> io::Result<()> {
    let (x, y) = scale.centre(square);
    let (inset, size) = (scale.percent(40), 2 + scale.percent(14));
    let y = y + scale.percent(43);
    for (text, x, attributes) in [
        (text, x - inset, r#"text-anchor="start" font-weight="700""#),
        (note, x + inset, r#"text-anchor="end""#),
    ] {
        if !text.is_empty() {
            let text = escape(text);
            write!(
                out,
                r#"<text x="{x}" y="{y}" font-size="{size}" {attributes} fill="{colour}">{text}</text>"#
            )?;
        }
    }
    Ok(())
}

/// Draws a marker of `colour` that lists `moves`, one or two to a line, whichever reads larger.
pub fn draw_move_numbers(
    out: &mut dyn Write,
    moves: &[usize],
    square: Pos,
    scale: Scale,
    colour: Colour,
) -> io::Result<()> {
    let mut numbers: Vec<_> = moves.iter().take(MOST_NUMBERS).map(usize::to_string).collect();
    if moves.len() > MOST_NUMBERS {
        numbers[MOST_NUMBERS - 1] = "…".into();
    }
    // One number gets a circle, and several get a square with rounded corners, which holds more.
    let (half, (x, y)) = (scale.percent(28), scale.centre(square));
    let (side, radius) = (2 * half, if moves.len() == 1 { half } else { half / 3 });
    write!(
        out,
        r#"<rect x="{}" y="{}" width="{side}" height="{side}" rx="{radius}" fill="{colour}" stroke="{PAGE}"/>"#,
        x - half,
        y - half,
    )?;
    let arrange = |per_line| {
        let lines: Vec<_> = numbers.chunks(per_line).map(|line| line.join(" ")).collect();
        let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(1);
        // A bold digit is at most about two thirds as wide as the font's size.
        let (by_width, by_height) = ((side - 3) * 3 / (2 * longest), (side - 2) / lines.len());
        (scale.percent(32).min(by_width).min(by_height), lines)
    };
    let [narrow, wide] = [1, 2].map(arrange);
    let (font_size, lines) = if wide.0 > narrow.0 { wide } else { narrow };
    let top = y - font_size * (lines.len() - 1) / 2;
    lines.iter().enumerate().try_for_each(|(index, line)| {
        draw_bold(out, line, (x, top + index * font_size), font_size, colour.for_text())
    })
}

fn draw_bold(
    out: &mut dyn Write,
    text: &str,
    (x, y): (usize, usize),
    font_size: usize,
    colour: Colour,
) -> io::Result<()> {
    write!(
        out,
        r#"<text x="{x}" y="{y}" dy=".35em" font-size="{font_size}" font-weight="600" fill="{colour}">{}</text>"#,
        escape(text)
    )
}
