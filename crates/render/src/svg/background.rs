//! The colours of the cells.

use std::collections::BTreeMap;
use std::io::{self, Write};

use gridwalk_core::{Dir, Grid, Pos};
use gridwalk_puzzle::explain::Fill;

use super::palette::{self, Colour};
use super::runs;
use super::scale::Scale;

/// Defines the two layers that all panels share. Overlays are drawn between `floor` and `walls`.
pub fn define_layers(out: &mut dyn Write, fills: &Grid<Fill>, scale: Scale) -> io::Result<()> {
    writeln!(out, "<defs>")?;
    for (id, is_on_top) in [("floor", false), ("walls", true)] {
        let belongs = |fill| is_on_top == (fill == Fill::Wall && scale.is_one_to_one());
        let layer = fills.map(|&fill| belongs(fill).then_some(fill));
        writeln!(out, r#"<g id="{id}">"#)?;
        if scale.has_labels() {
            draw_tiles(out, &layer, scale)?;
        } else {
            draw_pixels(out, &blend(&layer, scale), scale)?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</defs>")
}

/// Draws each cell as a rounded tile. A tile that merges with its neighbours is stretched over them.
fn draw_tiles(out: &mut dyn Write, layer: &Grid<Option<Fill>>, scale: Scale) -> io::Result<()> {
    let (side, gap, radius) = (scale.side, scale.percent(3), scale.percent(16));
    for (pos, fill) in layer.iter().filter_map(|(pos, &fill)| Some((pos, fill?))) {
        let merges = |other| {
            matches!(fill, Fill::Wall | Fill::Category(_)) && layer.get(other) == Some(&Some(fill))
        };
        let (east, south) = (pos.step(Dir::East), pos.step(Dir::South));
        let spans: &[_] = match (merges(east), merges(south)) {
            (true, true) if merges(east.step(Dir::South)) => &[(2, 2)],
            (true, true) => &[(2, 1), (1, 2)],
            (east, south) => &[(1 + usize::from(east), 1 + usize::from(south))],
        };
        let (x, y, colour) = (pos.col * side + gap, pos.row * side + gap, palette::fill(fill));
        for (cols, rows) in spans {
            let (width, height) = (cols * side - 2 * gap, rows * side - 2 * gap);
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
        // Rounding the mixed colours leaves fewer of them, which makes the file smaller.
        let mask = if count > 1 { 0xf8 } else { 0xff };
        (count > 0).then(|| Colour(sums.map(|sum| (sum / count).to_le_bytes()[0] & mask)))
    })
}

/// Draws one path for each colour, with a stroke for each run of it along a row.
fn draw_pixels(
    out: &mut dyn Write,
    colours: &Grid<Option<Colour>>,
    scale: Scale,
) -> io::Result<()> {
    let mut paths = BTreeMap::<_, Vec<u8>>::new();
    for (row, colours) in colours.rows().enumerate() {
        for (col, length, colour) in runs(colours) {
            if let Some(colour) = colour {
                write!(paths.entry(colour).or_default(), "M{col} {row}h{length}")?;
            }
        }
    }
    let side = scale.side;
    writeln!(out, r#"<g transform="scale({side}) translate(0 .5)" shape-rendering="crispEdges">"#)?;
    for (colour, path) in paths {
        writeln!(out, r#"<path stroke="{colour}" d="{}"/>"#, String::from_utf8_lossy(&path))?;
    }
    writeln!(out, "</g>")
}
