//! The cells, and the haze that drifts over them.

use std::collections::BTreeMap;
use std::io::{self, Write};

use gridwalk_core::{Dir, Grid, Pos, Size};
use gridwalk_puzzle::explain::{Fill, Label, Picture};
use quick_xml::escape::escape;

use super::motion::Motion;
use super::palette::{self, Colour, HAZE, HAZE_OPACITY};
use super::scale::Scale;

/// Defines the layers that every panel shares: `ground` lies under the haze, and `walls` over it.
pub fn define(out: &mut dyn Write, picture: &Picture<'_>, scale: Scale) -> io::Result<()> {
    writeln!(out, "<defs>")?;
    for (id, is_raised) in [("ground", false), ("walls", true)] {
        let belongs = |fill| is_raised == (fill == Fill::Wall && scale.is_whole());
        let layer = picture.ground.map(|&fill| belongs(fill).then_some(fill));
        writeln!(out, r#"<g id="{id}">"#)?;
        if scale.is_roomy() {
            tiles(out, &layer, scale)?;
        } else {
            pixels(out, &blend(&layer, scale), scale)?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</defs>")
}

pub fn show(
    out: &mut dyn Write,
    picture: &Picture<'_>,
    scale: Scale,
    motion: Motion,
) -> io::Result<()> {
    writeln!(out, r##"<use href="#ground"/>"##)?;
    if let Some(pattern) = picture.drift.filter(|_| scale.is_whole()) {
        haze(out, pattern, scale, motion)?;
    }
    writeln!(out, r##"<use href="#walls"/>"##)
}

/// Writes a cell's label, with the middle of it in `colour`.
pub fn label(
    out: &mut dyn Write,
    picture: &Picture<'_>,
    scale: Scale,
    pos: Pos,
    colour: Colour,
) -> io::Result<()> {
    let Label { text, note } = (picture.label)(pos);
    let (x, y) = scale.centre(pos);
    if !text.is_empty() {
        let size = scale.percent(match text.len() {
            1 => 34,
            2 => 29,
            _ => 23,
        });
        let text = escape(text);
        write!(
            out,
            r#"<text x="{x}" y="{y}" dy=".35em" font-size="{size}" font-weight="600" fill="{colour}">{text}</text>"#
        )?;
    }
    if !note.is_empty() {
        let (x, y, size) = (x + scale.percent(43), y + scale.percent(42), 5 + scale.percent(10));
        let (note, colour) = (escape(note), palette::fill(picture.ground[pos]).writing());
        write!(
            out,
            r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="end" fill="{colour}">{note}</text>"#
        )?;
    }
    Ok(())
}

/// Rounded tiles. One that merges with its neighbours is stretched over them.
fn tiles(out: &mut dyn Write, layer: &Grid<Option<Fill>>, scale: Scale) -> io::Result<()> {
    let (pitch, gap, radius) = (scale.pitch, scale.percent(3), scale.percent(16));
    for (pos, fill) in layer.iter().filter_map(|(pos, &fill)| Some((pos, fill?))) {
        let merges = |other| {
            matches!(fill, Fill::Wall | Fill::Kind(_)) && layer.get(other) == Some(&Some(fill))
        };
        let (east, south) = (pos.step(Dir::East), pos.step(Dir::South));
        let spans: &[_] = match (merges(east), merges(south)) {
            (true, true) if merges(east.step(Dir::South)) => &[(2, 2)],
            (true, true) => &[(2, 1), (1, 2)],
            (east, south) => &[(1 + usize::from(east), 1 + usize::from(south))],
        };
        let (x, y, colour) = (pos.col * pitch + gap, pos.row * pitch + gap, palette::fill(fill));
        for (cols, rows) in spans {
            let (width, height) = (cols * pitch - 2 * gap, rows * pitch - 2 * gap);
            writeln!(
                out,
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{colour}"/>"#
            )?;
        }
    }
    Ok(())
}

/// The mean colour of each square's cells.
fn blend(layer: &Grid<Option<Fill>>, scale: Scale) -> Grid<Option<Colour>> {
    Grid::from_fn(scale.squares, |square| {
        let corner = Pos::new(square.row * scale.block.rows, square.col * scale.block.cols);
        let cells =
            scale.block.positions().map(|it| Pos::new(corner.row + it.row, corner.col + it.col));
        let (mut sums, mut count) = ([0; 3], 0);
        for Colour(channels) in cells.filter_map(|pos| *layer.get(pos)?).map(palette::fill) {
            sums = [0, 1, 2].map(|index| sums[index] + usize::from(channels[index]));
            count += 1;
        }
        // Fewer shades of a mixture make a smaller file.
        let mask = if count > 1 { 0xf8 } else { 0xff };
        (count > 0).then(|| Colour(sums.map(|sum| (sum / count).to_le_bytes()[0] & mask)))
    })
}

/// One path for each colour, with a stroke for each run of it along a row.
fn pixels(out: &mut dyn Write, colours: &Grid<Option<Colour>>, scale: Scale) -> io::Result<()> {
    let mut paths = BTreeMap::<_, Vec<u8>>::new();
    for (row, colours) in colours.rows().enumerate() {
        for (col, length, colour) in runs(colours) {
            if let Some(colour) = colour {
                write!(paths.entry(colour).or_default(), "M{col} {row}h{length}")?;
            }
        }
    }
    let pitch = scale.pitch;
    writeln!(
        out,
        r#"<g transform="scale({pitch}) translate(0 .5)" shape-rendering="crispEdges">"#
    )?;
    for (colour, path) in paths {
        writeln!(out, r#"<path stroke="{colour}" d="{}"/>"#, String::from_utf8_lossy(&path))?;
    }
    writeln!(out, "</g>")
}

/// A sheet of the repeated pattern, long enough to slide for the whole walk, seen through a window.
fn haze(out: &mut dyn Write, pattern: &Grid<bool>, scale: Scale, motion: Motion) -> io::Result<()> {
    let (Size { rows, cols }, period) = (scale.squares, pattern.size().cols);
    let length = cols + motion.moves;
    let (tile, id) = (period.min(length), motion.panel);
    let (width, height) = (scale.width(), scale.height());
    write!(
        out,
        r#"<svg width="{width}" height="{height}" viewBox="0 0 {cols} {rows}">
<filter id="soft{id}" filterUnits="userSpaceOnUse" x="-1" y="-1" width="{}" height="{}"><feGaussianBlur stdDeviation=".11"/></filter>
<pattern id="haze{id}" width="{tile}" height="{rows}" patternUnits="userSpaceOnUse">
<path filter="url(#soft{id})" transform="translate(-.5 .5)" stroke="{HAZE}" stroke-width=".86" stroke-linecap="round" d=""#,
        tile + 3,
        rows + 1
    )?;
    for (row, cells) in pattern.rows().enumerate() {
        // A column more on each side lets a cloud run on into the next tile.
        let cells: Vec<_> = cells.iter().cycle().skip(period - 1).take(tile + 2).collect();
        for (col, length, _) in runs(&cells).filter(|&(.., &is_hazy)| is_hazy) {
            write!(out, "M{col} {row}h{}", length - 1)?;
        }
    }
    writeln!(
        out,
        r#""/>
</pattern>
<rect class="drift{id}" width="{length}" height="{rows}" fill="url(#haze{id})" fill-opacity="{HAZE_OPACITY}"/>
</svg>"#
    )?;
    motion.animate(out, "drift", |moves| format!("transform:translateX(-{moves}px)"))
}

/// Each run of equal items: where it starts, its length, and the item.
fn runs<T: Copy + Eq>(items: &[T]) -> impl Iterator<Item = (usize, usize, T)> {
    items.chunk_by(T::eq).scan(0, |end, run| {
        *end += run.len();
        Some((*end - run.len(), run.len(), run[0]))
    })
}
