//! A walk: its trail, the signs along it, and a light that follows it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use gridwalk_core::{Dir, Pos};
use gridwalk_puzzle::explain::{Ink, Mark, Panel, Picture};

use super::ground;
use super::motion::Motion;
use super::palette::{self, ALERT, CARD, TEXT};
use super::scale::Scale;
use super::signs::{discs, signs};

const LETTER_RADIUS: usize = 9;

/// A move from one square to the next.
type Move = (Pos, Dir);

pub struct Walk {
    index: usize,
    scale: Scale,
    legs: Vec<(Ink, Vec<Move>)>,
    /// In the order of drawing.
    marks: BTreeMap<Mark, BTreeSet<Pos>>,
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
        let mut marks = BTreeMap::<_, BTreeSet<_>>::new();
        for &(cell, mark) in &panel.marks {
            marks.entry(mark).or_default().insert(scale.square(cell));
        }
        Self { index, scale, legs: legs.collect(), marks }
    }

    pub fn motion(&self) -> Motion {
        Motion { panel: self.index, moves: self.legs.iter().map(|(_, moves)| moves.len()).sum() }
    }

    pub fn show(&self, out: &mut dyn Write, picture: &Picture<'_>) -> io::Result<()> {
        let scale = self.scale;
        writeln!(out, r#"<g fill="none" stroke-linecap="round" stroke-linejoin="round">"#)?;
        if scale.is_roomy() {
            self.light(out, &[(scale.percent(110), ".35"), (scale.percent(80), "1")])?;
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
        self.marks(out)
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
    fn light(&self, out: &mut dyn Write, glows: &[(usize, &str)]) -> io::Result<()> {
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
        for (width, opacity) in glows {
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
            let (x, y) = scale.centre(square);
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
                let is_alert = self.marks.get(&Mark::Alert).is_some_and(|it| it.contains(&pos));
                under = if is_alert { ALERT } else { palette::ink(ink) };
                discs(out, &[scale.centre(pos)], scale.percent(26), under)?;
            }
            ground::label(out, picture, scale, pos, under.writing())?;
        }
        writeln!(out)
    }

    fn marks(&self, out: &mut dyn Write) -> io::Result<()> {
        let (scale, is_roomy) = (self.scale, self.scale.is_roomy());
        for (&mark, squares) in &self.marks {
            // A letter moves to a corner where it would hide a label.
            let aside = if is_roomy { scale.percent(34) } else { 0 };
            let (radius, left, right) = match mark {
                // Its beads have the colour already.
                Mark::Alert if is_roomy => continue,
                Mark::Alert => (scale.percent(36).max(2), 0, 0),
                Mark::Revisit if is_roomy => (scale.percent(33), 0, 0),
                Mark::Revisit => (scale.percent(50).max(3), 0, 0),
                Mark::Start(_) => (LETTER_RADIUS, aside, 0),
                Mark::End(_) => (LETTER_RADIUS, 0, aside),
            };
            let points = squares.iter().map(|&square| scale.centre(square));
            let points: Vec<_> =
                points.map(|(x, y)| (x + right - left, y - left - right)).collect();
            signs(out, mark, &points, radius)?;
        }
        Ok(())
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
