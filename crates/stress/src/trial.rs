//! Judging one run.

use anstream::adapter::strip_str;

use crate::{Case, Ending, Run};

/// More numbers than any puzzle has answers.
const MOST_NUMBERS: usize = 20;

/// The kind of a failure, which shrinking keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A number differs, or the count of them does.
    WrongAnswer,
    /// An exit code other than 0, or death by a signal.
    Crash,
    /// No end within the time limit.
    Timeout,
    /// More than 1 MiB of output.
    Flood,
}

/// A case, and what the solution made of it.
#[derive(Debug)]
pub struct Trial {
    /// What it was given.
    pub case: Case,
    /// What it did.
    pub run: Run,
}

impl Trial {
    /// The solution's answers: the first 20 whole numbers that it prints as words.
    ///
    /// Colours, a byte-order mark, a plus sign and leading zeros are ignored. `-1` counts, since it
    /// is how many solutions say that they found no route.
    pub fn answers(&self) -> Vec<String> {
        let text = strip_str(self.run.stdout.trim_start_matches('\u{feff}')).to_string();
        text.split_whitespace().filter_map(whole_number).take(MOST_NUMBERS).collect()
    }

    /// What went wrong, if anything.
    pub fn fault(&self) -> Option<Fault> {
        match self.run.ending {
            Ending::TimedOut(_) => Some(Fault::Timeout),
            Ending::Flooded => Some(Fault::Flood),
            Ending::Exited(status) if !status.success() => Some(Fault::Crash),
            Ending::Exited(_) => {
                let expected = self.case.expected().iter().map(ToString::to_string);
                expected.ne(self.answers()).then_some(Fault::WrongAnswer)
            }
        }
    }
}

/// The usual spelling of `word`, if it is a whole number. It stays text, so no length overflows.
fn whole_number(word: &str) -> Option<String> {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(match digits.trim_start_matches('0') {
        "" => "0".into(),
        digits if word.starts_with('-') => format!("-{digits}"),
        digits => digits.into(),
    })
}
