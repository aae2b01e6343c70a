//! The timing that all of a panel's animations share.

use std::io::{self, Write};

/// A route of up to this many moves pauses on each cell, so that every move can be seen.
const MOST_SLOW_MOVES: usize = 40;
/// The pause at the end of a route, as a percentage of the whole animation.
const PAUSE: usize = 12;

#[derive(Clone, Copy)]
pub struct Animation {
    /// The panel's index, which makes its CSS names unique.
    pub panel: usize,
    pub moves: usize,
}

impl Animation {
    /// Animates the panel's class `name`. `style` gives its CSS after any number of moves.
    pub fn write_style(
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
            ..=MOST_SLOW_MOVES => (1, "cubic-bezier(.8,0,.2,1)", 1000 + 700 * moves),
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
