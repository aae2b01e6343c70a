//! An explanation as one SVG picture.
//!
//! It has a dark background of its own, so it looks the same on any page. The markup alone gives
//! the complete picture. A style sheet adds animation, but only for viewers who accept motion.

mod animation;
mod background;
mod labels;
mod legend;
mod marks;
mod overlay;
mod palette;
mod route;
mod scale;

use std::borrow::Cow;
use std::io::{self, Write};

use gridwalk_core::Size;
use gridwalk_puzzle::explain::{Panel, Picture};
use legend::Legend;
use palette::{BORDER, MUTED, PAGE, TEXT};
use route::Route;
use scale::Scale;

use crate::safe;

// Lengths are in pixels.
const MARGIN: usize = 24;
/// The room for the numbers of the rows, and of the columns.
const RULER: usize = 28;
const LINE_HEIGHT: usize = 18;
/// A panel is at least this wide if the picture allows, so that its caption is easy to read.
const PANEL_WIDTH: usize = 420;
/// The range that the requested width is held to.
const WIDTHS: (usize, usize) = (360, 100_000);
/// Enough for an average character in any common font.
const CHAR_WIDTH: usize = 7;
const HEADING_CHAR_WIDTH: usize = 9;
const FONTS: &str = "system-ui,-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";

/// Draws `picture` as an SVG document that has no script and refers to no other file.
///
/// It is at most `max_width` pixels wide, or 360 if that is less than 360. A larger width gives
/// larger cells, and so room to write on them. A small grid does not use all of it.
///
/// # Errors
///
/// If `out` fails.
pub fn write_svg(out: &mut dyn Write, picture: &Picture<'_>, max_width: usize) -> io::Result<()> {
    let sheet = Sheet::new(picture, max_width.clamp(WIDTHS.0, WIDTHS.1));
    let (width, scale) = (sheet.width(), sheet.scale);
    let legend = Legend::new(picture, scale, width - 2 * MARGIN);
    let legend_top = sheet.top_of_row(picture.panels.len().div_ceil(sheet.panels_across));
    let height = legend_top + legend.height() + MARGIN / 2;

    let title = escape(&picture.title);
    let summary =
        |panel: &Panel| format!("{}. {}", panel.heading, panel.caption.replace('\n', " "));
    let description = picture.panels.iter().map(summary).collect::<Vec<_>>().join(" ");
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{FONTS}" font-size="13">
<title>{title}</title>
<desc>{}</desc>
<rect x=".5" y=".5" width="{}" height="{}" rx="14" fill="{PAGE}" stroke="{BORDER}"/>
<text x="{MARGIN}" y="{}" fill="{MUTED}" font-size="12" font-weight="600" letter-spacing=".6">{title}</text>"#,
        escape(&description),
        width - 1,
        height - 1,
        MARGIN + 8,
    )?;
    background::define_layers(out, &picture.background, scale)?;
    for index in 0..picture.panels.len() {
        sheet.draw_panel(out, picture, index)?;
    }
    writeln!(out, r#"<g transform="translate({MARGIN} {legend_top})">"#)?;
    legend.draw(out)?;
    writeln!(out, "</g>\n</svg>")
}

/// Where the panels go.
struct Sheet {
    scale: Scale,
    panels_across: usize,
    panel_width: usize,
    /// The height of a panel's heading, caption and column numbers.
    above_grid: usize,
}

impl Sheet {
    fn new(picture: &Picture<'_>, max_width: usize) -> Self {
        let Size { rows, cols } = picture.background.size();
        let room = |across: usize| (max_width - MARGIN) / across - MARGIN;
        let [single, paired] = [1, 2].map(|across| {
            Scale::fit(Size::new(rows, cols), room(across) - RULER, max_width * 5 / 6)
        });
        let is_paired = picture.panels.len() >= 2
            && room(2) >= PANEL_WIDTH
            && cols <= 2 * rows
            && paired.has_labels() == single.has_labels();
        let (panels_across, scale) = if is_paired { (2, paired) } else { (1, single) };

        let headings = picture.panels.iter().map(|it| it.heading.chars().count());
        let text_width = (headings.max().unwrap_or(0) * HEADING_CHAR_WIDTH).max(PANEL_WIDTH);
        let panel_width = text_width.max(RULER + scale.width()).min(room(panels_across));
        let lines = picture.panels.iter().map(|panel| text_lines(panel, panel_width).count());
        let above_grid = LINE_HEIGHT * lines.max().unwrap_or(0) + RULER + 4;
        Self { scale, panels_across, panel_width, above_grid }
    }

    fn width(&self) -> usize {
        MARGIN + (self.panel_width + MARGIN) * self.panels_across
    }

    fn top_of_row(&self, row: usize) -> usize {
        MARGIN + LINE_HEIGHT + 4 + row * (self.above_grid + self.scale.height() + MARGIN)
    }

    fn draw_panel(
        &self,
        out: &mut dyn Write,
        picture: &Picture<'_>,
        index: usize,
    ) -> io::Result<()> {
        let Self { scale, panels_across, panel_width, above_grid } = *self;
        let panel = &picture.panels[index];
        let x = MARGIN + index % panels_across * (panel_width + MARGIN);
        let y = self.top_of_row(index / panels_across);
        writeln!(out, r#"<g transform="translate({x} {y})">"#)?;
        for (line, (text, is_heading)) in (1..).zip(text_lines(panel, panel_width)) {
            let (y, text) = (LINE_HEIGHT * line, escape(&text));
            if is_heading {
                let font = r#"font-size="15" font-weight="600""#;
                writeln!(out, r#"<text y="{}" fill="{TEXT}" {font}>{text}</text>"#, y - 4)?;
            } else {
                writeln!(out, r#"<text y="{y}" fill="{MUTED}">{text}</text>"#)?;
            }
        }

        let left = RULER + (panel_width - RULER - scale.width()) / 2;
        writeln!(out, r#"<g transform="translate({left} {above_grid})" text-anchor="middle">"#)?;
        draw_rulers(out, scale)?;
        let route = Route::new(index, panel, picture.background.size(), scale);
        writeln!(out, r##"<use href="#floor"/>"##)?;
        if scale.is_one_to_one() {
            overlay::draw_all(out, &picture.overlays, scale, route.animation())?;
        }
        writeln!(out, r##"<use href="#walls"/>"##)?;
        route.draw(out, picture)?;
        writeln!(out, "</g>\n</g>")
    }
}

/// The lines above a panel's grid, each with whether it belongs to the heading.
fn text_lines(panel: &Panel, width: usize) -> impl Iterator<Item = (Cow<'_, str>, bool)> {
    let heading = textwrap::wrap(&panel.heading, width / HEADING_CHAR_WIDTH);
    let caption = textwrap::wrap(&panel.caption, width / CHAR_WIDTH);
    heading.into_iter().map(|it| (it, true)).chain(caption.into_iter().map(|it| (it, false)))
}

/// Numbers the rows and columns from 1, as the text does.
fn draw_rulers(out: &mut dyn Write, scale: Scale) -> io::Result<()> {
    let every = if scale.has_labels() { 1 } else { 10 * 4_usize.div_ceil(scale.side) };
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

/// `text` as XML character data. XML has no way to write most control characters.
fn escape(text: &str) -> String {
    quick_xml::escape::escape(safe(text)).into_owned()
}

/// Each run of equal items: where it starts, its length, and the item.
fn runs<T: Copy + Eq>(items: &[T]) -> impl Iterator<Item = (usize, usize, T)> {
    items.chunk_by(T::eq).scan(0, |end, run| {
        *end += run.len();
        Some((*end - run.len(), run.len(), run[0]))
    })
}
