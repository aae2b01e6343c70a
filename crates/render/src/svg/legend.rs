//! The symbols and their meanings, laid out in rows.

use std::io::{self, Write};

use gridwalk_puzzle::explain::{Fill, Mark, Picture, Symbol};

use super::palette::{self, BORDER, MUTED, OVERLAY, OVERLAY_OPACITY};
use super::scale::Scale;
use super::{CHAR_WIDTH, LINE_HEIGHT, escape, marks};

/// The side of a symbol, the height of a row and the room between entries, in pixels.
const SIDE: usize = 18;
const ROW_HEIGHT: usize = 28;
const SPACE: usize = 18;

pub struct Legend<'a> {
    entries: Vec<Entry<'a>>,
    height: usize,
}

struct Entry<'a> {
    x: usize,
    y: usize,
    symbol: Option<&'a Symbol>,
    /// The meaning, escaped for XML.
    lines: Vec<String>,
}

impl<'a> Legend<'a> {
    pub fn new(picture: &'a Picture<'_>, scale: Scale, width: usize) -> Self {
        let has_numbers = scale.has_labels() && picture.panels.iter().all(|it| it.numbers_moves);
        let drawn = picture.legend.iter().filter(|(symbol, _)| match symbol {
            Symbol::Overlay => scale.is_one_to_one(),
            Symbol::Mark(Mark::Revisit) => !has_numbers,
            _ => true,
        });
        let mut items: Vec<_> = drawn.map(|(symbol, it)| (Some(symbol), (*it).into())).collect();
        if let Some(text) = picture.label_legend.filter(|_| scale.has_labels()) {
            items.push((None, text.into()));
        }
        if !scale.is_one_to_one() {
            items.push((None, format!("Scaled down: a square stands for {} cells.", scale.block)));
        }

        let (mut entries, mut x, mut y) = (Vec::new(), 0, 0);
        for (symbol, meaning) in items {
            let lines = textwrap::wrap(&meaning, width.saturating_sub(indent(symbol)) / CHAR_WIDTH);
            let room = indent(symbol) + meaning.chars().count() * CHAR_WIDTH;
            if x > 0 && x + room > width {
                (x, y) = (0, y + ROW_HEIGHT);
            }
            entries.push(Entry {
                x,
                y,
                symbol,
                lines: lines.iter().map(|it| escape(it)).collect(),
            });
            (x, y) = (x + room + SPACE, y + LINE_HEIGHT * lines.len().saturating_sub(1));
        }
        Self { height: if entries.is_empty() { 0 } else { y + ROW_HEIGHT }, entries }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        for Entry { x, y, symbol, lines } in &self.entries {
            writeln!(out, r#"<g transform="translate({x} {y})">"#)?;
            symbol.iter().try_for_each(|symbol| draw_symbol(out, symbol))?;
            for (index, line) in lines.iter().enumerate() {
                let (x, y) = (indent(*symbol), 13 + index * LINE_HEIGHT);
                write!(out, r#"<text x="{x}" y="{y}.5" fill="{MUTED}">{line}</text>"#)?;
            }
            writeln!(out, "</g>")?;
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

fn draw_symbol(out: &mut dyn Write, symbol: &Symbol) -> io::Result<()> {
    let middle = SIDE / 2;
    match *symbol {
        Symbol::Fills(ref fills) => fills.iter().enumerate().try_for_each(|(index, &fill)| {
            let (x, colour) = (SIDE * index, palette::fill(fill));
            writeln!(out, r#"<rect x="{x}" width="{}" height="{SIDE}" rx="3" fill="{colour}" stroke="{BORDER}"/>"#, SIDE - 1)?;
            let (Fill::Level(digit) | Fill::Category(digit)) = fill else { return Ok(()) };
            let (x, colour) = (x + middle, colour.for_text());
            writeln!(out, r#"<text x="{x}" y="13" font-size="11" text-anchor="middle" fill="{colour}">{digit}</text>"#)
        }),
        Symbol::Overlay => writeln!(out, r#"<rect y="2" width="{SIDE}" height="14" rx="7" fill="{OVERLAY}" fill-opacity="{OVERLAY_OPACITY}"/>"#),
        Symbol::Route(emphasis) => writeln!(out, r#"<rect y="7" width="{SIDE}" height="4" rx="2" fill="{}"/>"#, palette::route(emphasis)),
        Symbol::Mark(mark @ (Mark::Alert | Mark::Revisit)) => marks::draw(out, mark, &[(middle, middle)], 6),
        Symbol::Mark(mark) => marks::draw(out, mark, &[(middle, middle)], middle),
    }
}
