//! Showing some of what a program printed, within a number of rows.

use std::fmt::Write;

use gridwalk_render::table::width;

use crate::terminal::safe;
use crate::terminal::style::FAINT;

/// The size of the smallest screen that the end of a report must fit on, less a row for the prompt.
pub const SCREEN_ROWS: usize = 23;
pub const SCREEN_COLUMNS: usize = 80;
/// A longer line loses its middle, so that it takes at most two rows.
const LONGEST_LINE: usize = 150;

/// The rows that `text` takes on that screen.
pub fn rows(text: &str) -> usize {
    let plain = anstream::adapter::strip_str(text).to_string();
    plain.lines().map(|line| width(line).div_ceil(SCREEN_COLUMNS).max(1)).sum()
}

/// The lines of `text`, made safe and marked as a quotation. If they need more than `most_rows`,
/// the middle is left out: some languages name an error first, and others last.
pub fn excerpt(text: &str, most_rows: usize) -> String {
    let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
    let mut lines: Vec<_> = lines.collect();
    lines.dedup();
    let quote = |line: &&str| format!("{FAINT}|{FAINT:#} {}\n", clip(line));
    let fitting = |lines: &mut dyn Iterator<Item = &&str>, mut room: usize| -> Vec<String> {
        let fits = |line: &String| room.checked_sub(rows(line)).map(|left| room = left).is_some();
        lines.map(quote).take_while(fits).collect()
    };
    let all = fitting(&mut lines.iter(), most_rows);
    if all.len() == lines.len() {
        return all.concat();
    }
    let is_python = text.contains("Traceback (most recent call last)");
    let mut start =
        fitting(&mut lines.iter(), if is_python { 0 } else { most_rows * 2 / 3 }).concat();
    let room = most_rows.saturating_sub(rows(&start) + 1);
    let _ = writeln!(start, "{FAINT}| …{FAINT:#}");
    start.extend(fitting(&mut lines.iter().rev(), room).into_iter().rev());
    start
}

/// `line` made safe. A long one keeps both its ends.
pub fn clip(line: &str) -> String {
    let line = line.replace('\t', "    ");
    if line.len() <= LONGEST_LINE {
        return safe(&line).into();
    }
    let start = &line[..line.floor_char_boundary(LONGEST_LINE / 2)];
    let end = &line[line.ceil_char_boundary(line.len() - LONGEST_LINE / 2)..];
    format!("{} … {}", safe(start), safe(end))
}
