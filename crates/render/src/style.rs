//! The colours of text, as ANSI styles.

use anstyle::{AnsiColor, Style};
use gridwalk_puzzle::explain::Tone;

/// Ordinary text.
pub const PLAIN: Style = Style::new();
/// Headings, and the titles of columns.
pub const HEADING: Style = Style::new().bold();
/// Details that matter less.
pub const FAINT: Style = Style::new().dimmed();
/// A success, or the most important item.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// Something that deserves a second look.
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
/// A failure.
pub const ERROR: Style = AnsiColor::BrightRed.on_default().bold();

/// The style of text in `tone`.
pub const fn of(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Faint => FAINT,
        Tone::Route => AnsiColor::Cyan.on_default().bold(),
        Tone::Alert => WARNING,
        Tone::Key => GOOD,
    }
}
