//! An explanation as one SVG picture.
//!
//! It is drawn on a dark card of its own, so it reads the same on any page. The markup alone is
//! the whole picture: motion is added by a style sheet, and only for viewers who accept it.

mod ground;
mod legend;
mod motion;
mod palette;
mod scale;
mod signs;
mod walk;

use std::io::{self, Write};

use gridwalk_core::Size;
use gridwalk_puzzle::explain::{Panel, Picture};
use legend::Legend;
use palette::{BORDER, CARD, MUTED, TEXT};
use quick_xml::escape::escape;
use scale::Scale;

// Lengths are in pixels.
const MARGIN: usize = 24;
/// The room for the numbers of rows and of columns.
const RULER: usize = 28;
/// The most room for one grid, or for two side by side.
const GRIDS_WIDTH: usize = 860;
const GRID_HEIGHT: usize = 800;
const NARROWEST_TEXT: usize = 420;
const LINE: usize = 18;
/// Enough for an average character of the body text in any common font.
const CHAR_WIDTH: usize = 7;
const HEADING_CHAR_WIDTH: usize = 9;
const FONTS: &str = "system-ui,-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";

pub fn write(out: &mut dyn Write, picture: &Picture<'_>) -> io::Result<()> {
    let Picture { title, ground, panels, .. } = picture;
    let (across, scale) = arrange(ground.size(), panels.len());
    let headings = panels.iter().map(|panel| panel.heading.chars().count() * HEADING_CHAR_WIDTH);
    let column = headings.fold(NARROWEST_TEXT.max(RULER + scale.width()), usize::max);
    let captions: Vec<_> =
        panels.iter().map(|panel| textwrap::wrap(&panel.caption, column / CHAR_WIDTH)).collect();
    let above_grid = LINE * (1 + captions.iter().map(Vec::len).max().unwrap_or(0)) + RULER + 4;
    let (step_x, step_y) = (column + MARGIN, above_grid + scale.height() + MARGIN);
    let top = MARGIN + LINE + 4;
    let legend_top = top + step_y * panels.len().div_ceil(across);
    let width = MARGIN + step_x * across;
    let legend = Legend::new(picture, scale, width - 2 * MARGIN);
    let height = legend_top + legend.height() + MARGIN / 2;

    let title = escape(title);
    let story: Vec<_> = panels.iter().map(|it| format!("{}. {}", it.heading, it.caption)).collect();
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{FONTS}" font-size="13">
<title>{title}</title>
<desc>{}</desc>
<rect x=".5" y=".5" width="{}" height="{}" rx="14" fill="{CARD}" stroke="{BORDER}"/>
<text x="{MARGIN}" y="{}" fill="{MUTED}" font-size="12" font-weight="600" letter-spacing=".6">{title}</text>"#,
        escape(story.join(" ")),
        width - 1,
        height - 1,
        MARGIN + 8,
    )?;
    ground::define(out, picture, scale)?;
    for (index, (panel, caption)) in panels.iter().zip(captions).enumerate() {
        let (x, y) = (MARGIN + index % across * step_x, top + index / across * step_y);
        writeln!(out, r#"<g transform="translate({x} {y})">"#)?;
        words(out, panel, &caption)?;
        let left = RULER + (column - RULER - scale.width()) / 2;
        writeln!(out, r#"<g transform="translate({left} {above_grid})" text-anchor="middle">"#)?;
        rulers(out, scale)?;
        let walk = walk::Walk::new(index, panel, scale);
        ground::show(out, picture, scale, walk.motion())?;
        walk.show(out, picture)?;
        writeln!(out, "</g>\n</g>")?;
    }
    writeln!(out, r#"<g transform="translate({MARGIN} {legend_top})">"#)?;
    legend.show(out)?;
    writeln!(out, "</g>\n</svg>")
}

/// How many panels go side by side, and at what scale.
fn arrange(size: Size, panels: usize) -> (usize, Scale) {
    let [single, paired] = [1, 2].map(|across| Scale::fit(size, GRIDS_WIDTH / across, GRID_HEIGHT));
    let is_wide = size.cols > 2 * size.rows;
    let would_lose_labels = single.is_roomy() && !paired.is_roomy();
    if panels < 2 || is_wide || would_lose_labels { (1, single) } else { (2, paired) }
}

fn words(out: &mut dyn Write, panel: &Panel, caption: &[impl AsRef<str>]) -> io::Result<()> {
    let heading = escape(&panel.heading);
    writeln!(
        out,
        r#"<text y="14" fill="{TEXT}" font-size="15" font-weight="600">{heading}</text>"#
    )?;
    for (index, line) in caption.iter().enumerate() {
        let y = LINE * (index + 2);
        writeln!(out, r#"<text y="{y}" fill="{MUTED}">{}</text>"#, escape(line.as_ref()))?;
    }
    Ok(())
}

/// Numbers the rows and columns from 1, as the text does.
fn rulers(out: &mut dyn Write, scale: Scale) -> io::Result<()> {
    let every = if scale.is_roomy() { 1 } else { 10 * 4_usize.div_ceil(scale.pitch) };
    let ticks = |count, block: usize| {
        let squares = (every..=count).step_by(every * if block > 1 { 2 } else { 1 });
        squares.map(move |square| (scale.middle(square - 1), square * block))
    };
    writeln!(out, r#"<g fill="{MUTED}" font-size="10">"#)?;
    for (x, number) in ticks(scale.squares.cols, scale.block.cols) {
        write!(out, r#"<text x="{x}" y="-8">{number}</text>"#)?;
    }
    for (y, number) in ticks(scale.squares.rows, scale.block.rows) {
        write!(out, r#"<text x="-8" y="{y}" dy=".35em" text-anchor="end">{number}</text>"#)?;
    }
    writeln!(out, "\n</g>")
}
