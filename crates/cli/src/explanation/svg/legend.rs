//! The symbols and their meanings, set like words in lines.

use std::io::{self, Write};

use gridwalk_puzzle::explain::{Fill, Mark, Picture, Symbol};
use quick_xml::escape::escape;

use super::CHAR_WIDTH;
use super::palette::{self, BORDER, HAZE, HAZE_OPACITY, MUTED};
use super::scale::Scale;
use super::signs::signs;

/// The side of a symbol, the height of a line and the room between entries, in pixels.
const SIDE: usize = 18;
const LINE: usize = 28;
const SPACE: usize = 18;

pub struct Legend<'a> {
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    x: usize,
    y: usize,
    symbol: Option<&'a Symbol>,
    meaning: String,
}

impl<'a> Legend<'a> {
    pub fn new(picture: &'a Picture<'_>, scale: Scale, width: usize) -> Self {
        let drawn = picture.legend.iter().filter(|it| scale.is_whole() || it.0 != Symbol::Drift);
        let mut items: Vec<_> = drawn.map(|(symbol, it)| (Some(symbol), (*it).into())).collect();
        if let Some(labels) = picture.labels.filter(|_| scale.is_roomy()) {
            items.push((None, labels.into()));
        }
        if !scale.is_whole() {
            items.push((None, format!("Scaled down: a square stands for {} cells.", scale.block)));
        }
        let (mut right, mut y) = (0, 0);
        let place = |(symbol, meaning): (_, String)| {
            let room = indent(symbol) + meaning.chars().count() * CHAR_WIDTH;
            if right > 0 && right + room > width {
                (right, y) = (0, y + LINE);
            }
            let x = right;
            right += room + SPACE;
            Entry { x, y, symbol, meaning }
        };
        Self { entries: items.into_iter().map(place).collect() }
    }

    pub fn height(&self) -> usize {
        self.entries.last().map_or(0, |entry| entry.y + LINE)
    }

    pub fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        for Entry { x, y, symbol, meaning } in &self.entries {
            writeln!(out, r#"<g transform="translate({x} {y})">"#)?;
            symbol.iter().try_for_each(|symbol| draw(out, symbol))?;
            let (x, meaning) = (indent(*symbol), escape(meaning));
            writeln!(out, r#"<text x="{x}" y="13.5" fill="{MUTED}">{meaning}</text></g>"#)?;
        }
        Ok(())
    }
}

/// The room that a symbol takes before its meaning.
fn indent(symbol: Option<&Symbol>) -> usize {
    match symbol {
        None => 0,
        Some(Symbol::Fills(fills)) => SIDE * fills.len() + 8,
        Some(_) => SIDE + 8,
    }
}

fn draw(out: &mut dyn Write, symbol: &Symbol) -> io::Result<()> {
    let middle = SIDE / 2;
    match *symbol {
        Symbol::Fills(ref fills) => fills.iter().enumerate().try_for_each(|(index, &fill)| {
            let (x, colour) = (SIDE * index, palette::fill(fill));
            writeln!(out, r#"<rect x="{x}" width="{}" height="{SIDE}" rx="3" fill="{colour}" stroke="{BORDER}"/>"#, SIDE - 1)?;
            let (Fill::Heat(digit) | Fill::Kind(digit)) = fill else { return Ok(()) };
            let (x, colour) = (x + middle, colour.writing());
            writeln!(out, r#"<text x="{x}" y="13" font-size="11" text-anchor="middle" fill="{colour}">{digit}</text>"#)
        }),
        Symbol::Drift => writeln!(out, r#"<rect y="2" width="{SIDE}" height="14" rx="7" fill="{HAZE}" fill-opacity="{HAZE_OPACITY}"/>"#),
        Symbol::Leg(ink) => writeln!(out, r#"<rect y="7" width="{SIDE}" height="4" rx="2" fill="{}"/>"#, palette::ink(ink)),
        Symbol::Mark(mark @ (Mark::Alert | Mark::Revisit)) => signs(out, mark, &[(middle, middle)], 6),
        Symbol::Mark(mark) => signs(out, mark, &[(middle, middle)], middle),
    }
}
