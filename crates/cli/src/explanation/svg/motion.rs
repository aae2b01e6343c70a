//! The clock that all of a panel's animations keep to.

use std::io::{self, Write};

/// A walk up to this long rests on each cell, so that each moment can be seen.
const MOST_RESTS: usize = 40;
/// The pause at the end of a walk, in hundredths of the whole.
const PAUSE: usize = 12;

#[derive(Clone, Copy)]
pub struct Motion {
    /// The panel's index, which keeps its names apart from the others'.
    pub panel: usize,
    pub moves: usize,
}

impl Motion {
    /// Animates the panel's class `name`, given its style after any number of moves.
    pub fn animate(
        self,
        out: &mut dyn Write,
        name: &str,
        style: impl Fn(usize) -> String,
    ) -> io::Result<()> {
        let Self { panel, moves } = self;
        if moves == 0 {
            return Ok(());
        }
        let (stride, easing, millis) = match moves {
            ..=MOST_RESTS => (1, "cubic-bezier(.8,0,.2,1)", 1000 + 700 * moves),
            _ => (moves, "linear", 15_000 + 40 * moves),
        };
        write!(
            out,
            "<style>@media (prefers-reduced-motion:no-preference){{\
             .{name}{panel}{{visibility:visible;animation:{name}{panel} {millis}ms {easing} infinite}}}}\
             @keyframes {name}{panel}{{"
        )?;
        for done in (0..=moves).step_by(stride) {
            let share = 100 * (100 - PAUSE) * done / moves;
            write!(out, "{}.{:02}%{{{}}}", share / 100, share % 100, style(done))?;
        }
        writeln!(out, "to{{{}}}}}</style>", style(moves))
    }
}
