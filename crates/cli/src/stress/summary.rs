//! The short reports: a row of a table, or a JSON object, for each program.

use std::io::{self, Write};

use gridwalk_puzzle::explain::counted;
use gridwalk_puzzle::{Answer, Part};
use gridwalk_render::table::{Align, Layout};
use gridwalk_stress::{Diagnosis, FailureKind, Finding, Outcome, Trial};
use serde::Serialize;

use super::inputs::Tally;
use super::{Target, TestResult, Tester, findings};
use crate::terminal::style::{ERROR, GOOD, PLAIN, WARNING};

const PASS: &str = "pass";
const UNUSABLE: &str = "unusable";

/// One program's result. It serialises as the JSON report.
#[derive(Default, Serialize)]
pub struct Summary<'a> {
    program: String,
    verdict: &'static str,
    parts: Vec<usize>,
    input: Option<&'a str>,
    expected: Option<Vec<&'a Answer>>,
    actual: Option<Vec<Option<&'a Answer>>>,
    mistakes: Vec<Mistake<'a>>,
    symptoms: Vec<Symptom>,
    /// The verdict in words.
    message: String,
    /// Where the program takes its input from.
    reads: Option<String>,
    /// The lines that the answers were read from.
    lines: Vec<&'a str>,
    /// The end of its standard error, or what its compiler said.
    stderr: Option<&'a str>,
    /// How many cases passed, and the rows and columns of the largest.
    cases: Option<usize>,
    largest: Option<[usize; 2]>,
    /// Whether a judge that compares the output exactly would reject it.
    extra_words: bool,
    inputs: Option<Tally>,
}

#[derive(Serialize)]
struct Mistake<'a> {
    id: &'static str,
    part: usize,
    message: &'a str,
    fix: &'static str,
}

#[derive(Serialize)]
struct Symptom {
    part: usize,
    message: String,
}

impl<'a> Summary<'a> {
    pub fn new(tester: &Tester<'_>, target: &Target, result: &'a TestResult) -> Self {
        let mut summary = Self { program: target.name(), verdict: UNUSABLE, ..Self::default() };
        let (delivery, report) = match result {
            TestResult::Ran(delivery, report) => (delivery, report),
            TestResult::NotStarted { reason, output } => {
                return Self { message: reason.clone(), stderr: Some(output), ..summary };
            }
        };
        summary.parts = report.parts.iter().copied().map(Part::number).collect();
        summary.inputs = tester.inputs.map(|inputs| inputs.tally(&report.inputs));
        if let Some(example) = &report.example {
            summary.reads = Some(findings::source(delivery));
            summary.lines = lines(example);
        }
        match &report.outcome {
            Outcome::Passed { cases, timing } => {
                let extra_words = tester.has_extra_words(report);
                let warning =
                    if extra_words { ", but the judge would reject its extra words" } else { "" };
                let message =
                    format!("{} up to {}{warning}", counted(*cases, "case"), timing.largest);
                let (cases, largest) =
                    (Some(*cases), Some([timing.largest.rows, timing.largest.cols]));
                Self { verdict: PASS, message, cases, largest, extra_words, ..summary }
            }
            Outcome::Unusable(reason, trial) => Self {
                message: reason.to_string(),
                stderr: Some(&trial.execution.stderr),
                ..summary
            },
            Outcome::Failed(failure) => {
                summary.with_failure(&failure.shrunk).with_diagnosis(&failure.diagnosis)
            }
        }
    }

    fn with_failure(self, trial: &'a Trial) -> Self {
        let kind = trial.failure().unwrap_or(FailureKind::WrongAnswer);
        let ([expected, actual], size) = (findings::answers(trial), trial.case.size());
        let message = match kind {
            FailureKind::WrongAnswer => format!("{actual} instead of {expected} on {size}"),
            _ => format!("{} on {size}", findings::verdict(trial)),
        };
        Self {
            verdict: verdict_of(kind),
            input: Some(trial.case.text()),
            expected: Some(trial.readings.iter().map(|reading| &reading.expected).collect()),
            actual: Some(trial.readings.iter().map(|reading| reading.actual.as_ref()).collect()),
            message,
            lines: lines(trial),
            stderr: Some(&trial.execution.stderr),
            ..self
        }
    }

    fn with_diagnosis(self, diagnosis: &'a Diagnosis) -> Self {
        let mistakes = diagnosis.findings.iter().map(|Finding { part, mistake, message }| {
            Mistake { id: mistake.id, part: part.number(), message, fix: mistake.fix }
        });
        let symptoms = diagnosis.symptoms.iter();
        let symptoms =
            symptoms.map(|(part, it)| Symptom { part: part.number(), message: it.to_string() });
        Self { mistakes: mistakes.collect(), symptoms: symptoms.collect(), ..self }
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }

    pub fn write_row(&self, out: &mut dyn Write, table: &Layout) -> io::Result<()> {
        let style = match self.verdict {
            PASS => GOOD,
            UNUSABLE => WARNING,
            _ => ERROR,
        };
        let parts: Vec<_> = self.parts.iter().map(usize::to_string).collect();
        let mut ids: Vec<_> = self.mistakes.iter().map(|mistake| mistake.id).collect();
        ids.sort_unstable();
        ids.dedup();
        // The row has the program's name already.
        let message = self.message.strip_prefix(&format!("cannot run `{}`: ", self.program));
        let error = self
            .stderr
            .filter(|_| message.is_some())
            .and_then(|it| it.lines().find(|it| it.contains("error")));
        let detail = [message.unwrap_or(&self.message)]
            .into_iter()
            .chain(error)
            .collect::<Vec<_>>()
            .join(": ");
        let cells = [&self.program, self.verdict, &parts.join(" "), &ids.join(" "), &detail];
        table.write_row(out, cells.into_iter().zip([PLAIN, style, PLAIN, PLAIN, PLAIN]))
    }
}

/// The columns for the rows of `targets`, which are printed as they come.
pub fn table(targets: &[Target]) -> Layout {
    let titles = ["program", "verdict", "parts", "mistake", "detail"];
    let mut layout = Layout::new(titles.map(|title| (title, Align::Left)));
    for target in targets {
        layout.fit([&target.name(), verdict_of(FailureKind::WrongAnswer), "", "small-infinity"]);
    }
    layout
}

pub fn verdict_of(kind: FailureKind) -> &'static str {
    match kind {
        FailureKind::WrongAnswer => "wrong-answer",
        FailureKind::Crash => "crash",
        FailureKind::Timeout => "timeout",
        FailureKind::TooMuchOutput => "too-much-output",
    }
}

fn lines(trial: &Trial) -> Vec<&str> {
    trial.readings.iter().map(|reading| reading.line.as_str()).collect()
}
