//! Patterns that slide over the grid in step with the route.

use std::io::{self, Write};

use gridwalk_core::{Dir, Pos, Size};
use gridwalk_puzzle::explain::Overlay;

use super::animation::Animation;
use super::palette::{OVERLAY, OVERLAY_OPACITY};
use super::runs;
use super::scale::Scale;

pub fn draw_all(
    out: &mut dyn Write,
    overlays: &[Overlay<'_>],
    scale: Scale,
    animation: Animation,
) -> io::Result<()> {
    for (index, overlay) in overlays.iter().enumerate() {
        if !overlay.pattern.cells().is_empty() {
            draw(out, &format!("overlay{index}-"), *overlay, scale, animation)?;
        }
    }
    Ok(())
}

/// Draws a rectangle of the repeated pattern that is long enough to slide for the whole route. A
/// nested `svg` element clips it to the grid, and makes one unit one cell.
fn draw(
    out: &mut dyn Write,
    name: &str,
    Overlay { pattern, direction }: Overlay<'_>,
    scale: Scale,
    animation: Animation,
) -> io::Result<()> {
    let (Size { rows, cols }, period, moves) = (scale.squares, pattern.size(), animation.moves);
    // How far the rectangle reaches beyond each side of the grid.
    let [above, right, below, left] =
        Dir::ALL.map(|side| if side == direction.right().right() { moves } else { 0 });
    let length = Size::new(above + rows + below, left + cols + right);
    let tile = Size::new(period.rows.min(length.rows), period.cols.min(length.cols));
    let (id, width, height) = (animation.panel, scale.width(), scale.height());
    let area = |size: Size| {
        format!(r#"x="-{left}" y="-{above}" width="{}" height="{}""#, size.cols, size.rows)
    };
    write!(
        out,
        r#"<svg width="{width}" height="{height}" viewBox="0 0 {cols} {rows}">
<filter id="{name}blur{id}" filterUnits="userSpaceOnUse" x="-1" y="-1" width="{}" height="{}"><feGaussianBlur stdDeviation=".11"/></filter>
<pattern id="{name}tile{id}" {} patternUnits="userSpaceOnUse">
<path filter="url(#{name}blur{id})" transform="translate(-.5 .5)" stroke="{OVERLAY}" stroke-width=".86" stroke-linecap="round" d=""#,
        tile.cols + 3,
        tile.rows + 1,
        area(tile),
    )?;
    let wrapped =
        |index: usize, back: usize, period: usize| (index + period - back % period) % period;
    for row in 0..tile.rows {
        // An extra column on each side lets a patch continue smoothly into the next tile.
        let source =
            |col| Pos::new(wrapped(row, above, period.rows), wrapped(col, left + 1, period.cols));
        let cells: Vec<_> = (0..tile.cols + 2).map(|col| pattern[source(col)]).collect();
        for (col, length, _) in runs(&cells).filter(|&(.., is_covered)| is_covered) {
            write!(out, "M{col} {row}h{}", length - 1)?;
        }
    }
    writeln!(
        out,
        r#""/>
</pattern>
<rect class="{name}{id}" {} fill="url(#{name}tile{id})" fill-opacity="{OVERLAY_OPACITY}"/>
</svg>"#,
        area(length),
    )?;
    let shift = ["Y(-", "X(", "Y(", "X(-"][direction as usize];
    animation.write_style(out, name, |moves| format!("transform:translate{shift}{moves}px)"))
}
