//! A route: its line, the markers and marks along it, and a moving dot that follows it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::mem;

use gridwalk_core::{Dir, Pos, Size};
use gridwalk_puzzle::explain::{Emphasis, Mark, Panel, Picture};

use super::animation::Animation;
use super::palette::{self, ALERT, PAGE, TEXT};
use super::scale::Scale;
use super::{labels, marks};

const LETTER_RADIUS: usize = 9;

/// A move from one square to the next.
#[derive(Clone, Copy)]
struct Move {
    from: Pos,
    dir: Dir,
    emphasis: Emphasis,
}

/// The route and the marks of one panel, in squares instead of cells.
pub struct Route {
    panel: usize,
    scale: Scale,
    moves: Vec<Move>,
    has_numbers: bool,
    /// In the order in which they are drawn.
    marks: BTreeMap<Mark, BTreeSet<Pos>>,
}

impl Route {
    /// Takes the route of the panel with this `index`, as far as it stays on a grid of `size`.
    pub fn new(index: usize, panel: &Panel, size: Size, scale: Scale) -> Self {
        let (mut cell, mut moves) = (panel.start, Vec::new());
        let segments = panel.segments.iter();
        for (dir, emphasis) in segments.flat_map(|it| it.1.iter().map(|&dir| (dir, it.0))) {
            let to = cell.step(dir);
            if !size.contains(cell) || !size.contains(to) {
                break;
            }
            let from = scale.square(mem::replace(&mut cell, to));
            moves.extend((from != scale.square(to)).then_some(Move { from, dir, emphasis }));
        }
        let mut marks = BTreeMap::<_, BTreeSet<_>>::new();
        for &(cell, mark) in panel.marks.iter().filter(|it| size.contains(it.0)) {
            marks.entry(mark).or_default().insert(scale.square(cell));
        }
        let has_numbers = panel.numbers_moves && scale.has_labels();
        Self { panel: index, scale, moves, has_numbers, marks }
    }

    pub fn animation(&self) -> Animation {
        Animation { panel: self.panel, moves: self.moves.len() }
    }

    pub fn draw(&self, out: &mut dyn Write, picture: &Picture<'_>) -> io::Result<()> {
        let scale = self.scale;
        writeln!(out, r#"<g fill="none" stroke-linecap="round" stroke-linejoin="round">"#)?;
        if scale.has_labels() {
            self.draw_dot(out, &[(scale.percent(110), ".35"), (scale.percent(80), "1")])?;
            self.draw_lines(out, scale.percent(8))?;
            self.draw_arrowheads(out)?;
        } else {
            self.draw_lines(out, scale.percent(36).max(2))?;
            self.draw_dot(out, &[(scale.side + 16, ".3"), (scale.side / 2 + 6, "1")])?;
        }
        writeln!(out, "</g>")?;
        if scale.has_labels() {
            self.draw_markers_and_labels(out, picture)?;
        }
        self.draw_marks(out)
    }

    fn draw_lines(&self, out: &mut dyn Write, width: usize) -> io::Result<()> {
        for segment in self.moves.chunk_by(|one, next| one.emphasis == next.emphasis) {
            let (path, colour) = (self.path(segment), palette::route(segment[0].emphasis));
            writeln!(
                out,
                r#"<path stroke="{PAGE}" stroke-opacity=".7" stroke-width="{}" d="{path}"/>
<path stroke="{colour}" stroke-width="{width}" d="{path}"/>"#,
                width + 3,
            )?;
        }
        Ok(())
    }

    /// Draws the moving dot as discs of the given widths and opacities. Each is one dash of no
    /// length, which the animation slides along the route.
    fn draw_dot(&self, out: &mut dyn Write, discs: &[(usize, &str)]) -> io::Result<()> {
        if self.moves.is_empty() {
            return Ok(());
        }
        let (id, side, path) = (self.panel, self.scale.side, self.path(&self.moves));
        let gap = 2 * side * self.moves.len();
        writeln!(
            out,
            r#"<g class="dot{id}" visibility="hidden" stroke="{TEXT}" stroke-dasharray="0 {gap}">"#
        )?;
        for (width, opacity) in discs {
            // The extra pixel keeps the dash on the path at the very end.
            writeln!(
                out,
                r#"<path stroke-width="{width}" stroke-opacity="{opacity}" d="{path}h1"/>"#
            )?;
        }
        writeln!(out, "</g>")?;
        let position = |moves| format!("stroke-dashoffset:-{}px", moves * side);
        self.animation().write_style(out, "dot", position)
    }

    /// Draws an arrowhead on each move. A move and its reverse get two that point apart.
    fn draw_arrowheads(&self, out: &mut dyn Write) -> io::Result<()> {
        let scale = self.scale;
        let (base, length, half) = (scale.percent(51), scale.percent(20), scale.percent(13));
        let mut distinct = BTreeMap::new();
        distinct.extend(self.moves.iter().map(|it| ((it.from, it.dir), it.emphasis)));
        for ((square, dir), emphasis) in distinct {
            let (x, y) = scale.centre(square);
            let (angle, colour, side) = (90 * dir as usize, palette::route(emphasis), 2 * half);
            writeln!(
                out,
                r#"<path transform="translate({x} {y}) rotate({angle})" fill="{colour}" stroke="{PAGE}" d="M-{half}-{base}h{side}l-{half}-{length}z"/>"#
            )?;
        }
        Ok(())
    }

    /// Writes on every cell. On the route, the text stands on a marker that hides the line.
    fn draw_markers_and_labels(
        &self,
        out: &mut dyn Write,
        picture: &Picture<'_>,
    ) -> io::Result<()> {
        let (scale, visits) = (self.scale, self.visits());
        for (pos, &fill) in picture.background.iter() {
            let (mut label, on_fill) = ((picture.label)(pos), palette::fill(fill).for_text());
            let is_alert = self.marks.get(&Mark::Alert).is_some_and(|it| it.contains(&pos));
            let route_colour = visits.get(&pos).map(|it| palette::route(it.emphasis));
            let marker = if is_alert { Some(ALERT) } else { route_colour };
            if let Some((colour, visits)) = marker.zip(visits.get(&pos))
                && self.has_numbers
            {
                labels::draw_move_numbers(out, &visits.moves, pos, scale, colour)?;
            } else {
                if let Some(colour) = marker {
                    marks::draw_discs(out, &[scale.centre(pos)], scale.percent(26), colour)?;
                }
                let colour = marker.map_or(on_fill, palette::Colour::for_text);
                labels::draw_centred(out, &mem::take(&mut label.text), pos, scale, colour)?;
            }
            labels::draw_in_corners(out, &label, pos, scale, on_fill)?;
        }
        writeln!(out)
    }

    fn draw_marks(&self, out: &mut dyn Write) -> io::Result<()> {
        let (scale, has_labels) = (self.scale, self.scale.has_labels());
        // A letter moves to a top corner where it would hide a label.
        let aside = if has_labels { scale.percent(34).max(scale.percent(22) + 6) } else { 0 };
        for (&mark, squares) in &self.marks {
            let (radius, left, right) = match mark {
                // The markers already show these two.
                Mark::Alert if has_labels => continue,
                Mark::Revisit if self.has_numbers => continue,
                Mark::Alert => (scale.percent(36).max(2), 0, 0),
                Mark::Revisit if has_labels => (scale.percent(33), 0, 0),
                Mark::Revisit => (scale.percent(50).max(3), 0, 0),
                Mark::Start(_) => (LETTER_RADIUS, aside, 0),
                Mark::End(_) => (LETTER_RADIUS, 0, aside),
            };
            let points = squares.iter().map(|&square| scale.centre(square));
            let points: Vec<_> =
                points.map(|(x, y)| (x + right - left, y - left - right)).collect();
            marks::draw(out, mark, &points, radius)?;
        }
        Ok(())
    }

    /// The squares of the route.
    fn visits(&self) -> BTreeMap<Pos, Visits> {
        let start = self.moves.first().map(|it| (it.from, it.emphasis));
        let ends = self.moves.iter().map(|it| (it.from.step(it.dir), it.emphasis));
        let mut squares = BTreeMap::new();
        for (moves, (square, emphasis)) in start.into_iter().chain(ends).enumerate() {
            let visits = squares.entry(square).or_insert(Visits { moves: Vec::new(), emphasis });
            visits.moves.push(moves);
            visits.emphasis = emphasis;
        }
        squares
    }

    /// SVG path data for consecutive `moves`.
    fn path(&self, moves: &[Move]) -> String {
        let start = moves.first().map(|first| {
            let (x, y) = self.scale.centre(first.from);
            format!("M{x} {y}")
        });
        let lines = moves.chunk_by(|one, next| one.dir == next.dir).map(|run| {
            let command = ["v-", "h", "v", "h-"][run[0].dir as usize];
            format!("{command}{}", run.len() * self.scale.side)
        });
        start.into_iter().chain(lines).collect()
    }
}

/// When a route is on one square.
struct Visits {
    /// How many moves it has made at each visit.
    moves: Vec<usize>,
    /// That of the last visit.
    emphasis: Emphasis,
}
