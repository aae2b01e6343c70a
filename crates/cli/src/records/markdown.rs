//! A check as Markdown, for a CI job's summary or a pull request: the totals, then what did not pass.

use std::io::{self, Write};

use gridwalk_puzzle::explain::counted;
use gridwalk_runner::{Checked, Verdict};

use super::{Tally, spaced, why_not_passed};
use crate::terminal::{safe, safe_path};

/// The list stops growing at this length, since a comment on GitHub holds 65,536 characters.
const LONGEST_LIST: usize = 60_000;

#[derive(Default)]
pub struct Markdown {
    tally: Tally,
    /// The items so far. They wait here because the totals come first.
    list: Vec<u8>,
    not_listed: usize,
}

impl Markdown {
    pub fn add(&mut self, checked: &Checked<'_>) -> io::Result<()> {
        self.tally.add(checked.verdict);
        let Some(reason) = why_not_passed(checked) else { return Ok(()) };
        if self.list.len() >= LONGEST_LIST {
            self.not_listed += 1;
            return Ok(());
        }
        let reason = match (&checked.solved.result, &checked.answer_file) {
            (Err(_), _) => code(&reason),
            (Ok(solution), Some(file)) if checked.verdict == Verdict::Fail => format!(
                "expected {}, actual {} (answer file {})",
                code(&spaced(&checked.expected)),
                code(&spaced(&solution.answers)),
                code(&safe_path(file)),
            ),
            (Ok(solution), _) => {
                format!("no answer is stated, actual {}", code(&spaced(&solution.answers)))
            }
        };
        let path = code(&safe_path(checked.solved.path));
        writeln!(self.list, "- **{}** {path}: {reason}", checked.verdict)
    }

    pub fn write(&self, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "**Checked {}:** {}.", counted(self.tally.total(), "input"), self.tally)?;
        if !self.list.is_empty() {
            out.push(b'\n');
            out.extend(&self.list);
        }
        if self.not_listed > 0 {
            writeln!(out, "\n{} more did not pass.", self.not_listed)?;
        }
        Ok(())
    }
}

/// `text` as a code span, in which nothing is markup, a link or a mention.
fn code(text: &str) -> String {
    let text = safe(text);
    let longest_run = text.split(|char| char != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    // One space on each side is dropped when the span is shown.
    let pad = if longest_run > 0 || text.is_empty() || text.starts_with(' ') { " " } else { "" };
    format!("{fence}{pad}{text}{pad}{fence}")
}
