//! A walk: its trail, the signs along it, and a light that follows it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use gridwalk_core::{Dir, Pos};
use gridwalk_puzzle::explain::{Ink, Mark, Panel, Picture};
use quick_xml::escape::escape;

use super::ground;
use super::motion::Motion;
use super::palette::{self, ALERT, CARD, Colour, END, START, TEXT};
use super::scale::Scale;

/// A move from one square to the next.
type Move = (Pos, Dir);

pub struct Walk {
    index: usize,
    scale: Scale,
    legs: Vec<(Ink, Vec<Move>)>,
    /// In the order of drawing.
    marks: BTreeSet<(Mark, Pos)>,
}

impl Walk {
    /// Takes the panel with this `index` from cells to squares.
    pub fn new(index: usize, panel: &Panel, scale: Scale) -> Self {
        let mut cell = panel.start;
        let mut leave = |&dir: &Dir| {
            let from = scale.square(cell);
            cell = cell.step(dir);
            (scale.square(cell) != from).then_some((from, dir))
        };
        let legs = panel
            .legs
            .iter()
            .map(|(ink, dirs)| (*ink, dirs.iter().filter_map(&mut leave).collect()));
        let marks = panel.marks.iter().map(|&(cell, mark)| (mark, scale.square(cell)));
        Self { index, scale, legs: legs.collect(), marks: marks.collect() }
    }

    pub fn motion(&self) -> Motion {
        Motion { panel: self.index, moves: self.legs.iter().map(|(_, moves)| moves.len()).sum() }
    }

    pub fn show(&self, out: &mut dyn Write, picture: &Picture<'_>) -> io::Result<()> {
        let scale = self.scale;
        writeln!(out, r#"<g fill="none" stroke-linecap="round" stroke-linejoin="round">"#)?;
        if scale.is_roomy() {
            self.light(out, &[(scale.percent(92), ".45")])?;
            self.trails(out, scale.percent(8))?;
            self.arrowheads(out)?;
        } else {
            self.trails(out, scale.percent(36).max(2))?;
            self.light(out, &[(scale.pitch + 16, ".3"), (scale.pitch / 2 + 6, "1")])?;
        }
        writeln!(out, "</g>")?;
        if scale.is_roomy() {
            self.beads(out, picture)?;
        }
        self.marks.iter().try_for_each(|&(mark, square)| self.mark(out, mark, square))
    }

    fn trails(&self, out: &mut dyn Write, width: usize) -> io::Result<()> {
        for (ink, moves) in self.legs.iter().filter(|(_, moves)| !moves.is_empty()) {
            let (path, colour, casing) = (self.path(moves), palette::ink(*ink), width + 3);
            writeln!(
                out,
                r#"<path stroke="{CARD}" stroke-opacity=".7" stroke-width="{casing}" d="{path}"/>
<path stroke="{colour}" stroke-width="{width}" d="{path}"/>"#
            )?;
        }
        Ok(())
    }

    /// Discs of these widths and opacities. Each is one dash of no length, slid along the trail.
    fn light(&self, out: &mut dyn Write, discs: &[(usize, &str)]) -> io::Result<()> {
        let moves: Vec<_> = self.legs.iter().flat_map(|(_, moves)| moves).copied().collect();
        if moves.is_empty() {
            return Ok(());
        }
        let (id, pitch, path) = (self.index, self.scale.pitch, self.path(&moves));
        let gap = 2 * pitch * moves.len();
        writeln!(
            out,
            r#"<g class="light{id}" visibility="hidden" stroke="{TEXT}" stroke-dasharray="0 {gap}">"#
        )?;
        for (width, opacity) in discs {
            // A pixel more keeps the dash on the path at the very end.
            writeln!(
                out,
                r#"<path stroke-width="{width}" stroke-opacity="{opacity}" d="{path}h1"/>"#
            )?;
        }
        writeln!(out, "</g>")?;
        self.motion().animate(out, "light", |done| format!("stroke-dashoffset:-{}px", done * pitch))
    }

    /// One on each move. Those of a move and of its reverse point away from each other.
    fn arrowheads(&self, out: &mut dyn Write) -> io::Result<()> {
        let scale = self.scale;
        let (base, length, half) = (scale.percent(51), scale.percent(20), scale.percent(13));
        for ((square, dir), ink) in self.inked(|step| [step]) {
            let (x, y) = (scale.middle(square.col), scale.middle(square.row));
            let (angle, colour, side) = (90 * dir as usize, palette::ink(ink), 2 * half);
            writeln!(
                out,
                r#"<path transform="translate({x} {y}) rotate({angle})" fill="{colour}" stroke="{CARD}" d="M-{half}-{base}h{side}l-{half}-{length}z"/>"#
            )?;
        }
        Ok(())
    }

    /// Writes on every cell, and on a disc where the trail would be in the way.
    fn beads(&self, out: &mut dyn Write, picture: &Picture<'_>) -> io::Result<()> {
        let scale = self.scale;
        let visited = self.inked(|(square, dir)| [square, square.step(dir)]);
        for (pos, &fill) in picture.ground.iter() {
            let mut under = palette::fill(fill);
            if let Some(&ink) = visited.get(&pos) {
                let is_alert = self.marks.contains(&(Mark::Alert, pos));
                under = if is_alert { ALERT } else { palette::ink(ink) };
                disc(
                    out,
                    (scale.middle(pos.col), scale.middle(pos.row)),
                    scale.percent(26),
                    under,
                )?;
            }
            ground::label(out, picture, scale, pos, under.writing())?;
        }
        writeln!(out)
    }

    fn mark(&self, out: &mut dyn Write, mark: Mark, square: Pos) -> io::Result<()> {
        let scale = self.scale;
        let (x, y) = (scale.middle(square.col), scale.middle(square.row));
        let aside = if scale.is_roomy() { scale.percent(34) } else { 0 };
        match mark {
            // Its bead has the colour already.
            Mark::Alert if scale.is_roomy() => Ok(()),
            Mark::Alert => sign(out, mark, (x, y), scale.percent(36).max(2)),
            Mark::Revisit if scale.is_roomy() => sign(out, mark, (x, y), scale.percent(33)),
            Mark::Revisit => sign(out, mark, (x, y), scale.percent(50).max(3)),
            Mark::Start(_) => sign(out, mark, (x - aside, y - aside), 9),
            Mark::End(_) => sign(out, mark, (x + aside, y - aside), 9),
        }
    }

    /// What `parts` makes of each move, once, with the ink of the last leg that has it.
    fn inked<T: Ord, const N: usize>(&self, parts: fn(Move) -> [T; N]) -> BTreeMap<T, Ink> {
        let moves = self.legs.iter().flat_map(|(ink, moves)| moves.iter().map(|&it| (it, *ink)));
        let mut inked = BTreeMap::new();
        inked.extend(moves.flat_map(|(step, ink)| parts(step).map(|part| (part, ink))));
        inked
    }

    /// Path data for some moves that follow each other.
    fn path(&self, moves: &[Move]) -> String {
        let scale = self.scale;
        let start = moves
            .first()
            .map(|(it, _)| format!("M{} {}", scale.middle(it.col), scale.middle(it.row)));
        let lines = moves.chunk_by(|one, next| one.1 == next.1).map(|run| {
            format!("{}{}", ["v-", "h", "v", "h-"][run[0].1 as usize], run.len() * scale.pitch)
        });
        start.into_iter().chain(lines).collect()
    }
}

/// Draws `mark` around a point.
pub fn sign(
    out: &mut dyn Write,
    mark: Mark,
    (x, y): (usize, usize),
    radius: usize,
) -> io::Result<()> {
    match mark {
        Mark::Alert => disc(out, (x, y), radius, ALERT),
        Mark::Revisit => writeln!(
            out,
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="{TEXT}" stroke-width="1.5"/>"#
        ),
        Mark::Start(letter) | Mark::End(letter) => {
            disc(out, (x, y), radius, if matches!(mark, Mark::Start(_)) { START } else { END })?;
            let letter = escape(letter.to_string());
            writeln!(
                out,
                r#"<text x="{x}" y="{y}" dy=".35em" font-size="11" font-weight="700" text-anchor="middle" fill="{CARD}">{letter}</text>"#
            )
        }
    }
}

fn disc(
    out: &mut dyn Write,
    (x, y): (usize, usize),
    radius: usize,
    colour: Colour,
) -> io::Result<()> {
    writeln!(out, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}" stroke="{CARD}"/>"#)
}
