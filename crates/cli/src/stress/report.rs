//! The full report on one program. What matters most comes last, and fits on one screen.

use std::io::Write;

use gridwalk_puzzle::{Part, Question};
use gridwalk_stress::{
    Delivery, Ending, Failure, FailureKind, InputResult, Origin, Outcome, Report, Stream, Timing,
    Trial, Unusable,
};

use super::excerpt::{SCREEN_COLUMNS, SCREEN_ROWS, excerpt, rows};
use super::{GivenInputs, TestResult, Tester, diagnosis, findings};
use crate::diagnostic;
use crate::explanation::{self, Extent};
use crate::terminal;
use crate::terminal::style::{ERROR, FAINT, GOOD, HEADING};
use gridwalk_puzzle::explain::counted;

/// The rows that a traceback keeps, however large the input is.
const LEAST_TRACEBACK: usize = 7;
/// The rows for output that is only background.
const BACKGROUND: usize = 4;

/// Prints the report. `repeat` is the command that gives it again.
pub fn print(tester: &Tester<'_>, result: &TestResult, repeat: &str) -> anyhow::Result<()> {
    let (delivery, report) = match result {
        TestResult::Ran(delivery, report) => (delivery, report),
        TestResult::NotStarted { reason, output } => {
            if !output.is_empty() {
                terminal::eprintln(excerpt(output, SCREEN_ROWS - 3).trim_end());
            }
            diagnostic::error(reason);
            return Ok(());
        }
    };
    if let Some(inputs) = tester.inputs {
        inputs.note_skipped(&report.inputs);
    }
    if let Some(example) = &report.example {
        let habits = findings::habits(tester.stress, delivery, example);
        let lines = excerpt(&findings::lines_read(example), BACKGROUND);
        terminal::eprintln(format_args!("{habits}, like this:\n{}", lines.trim_end()));
    }
    if delivery.skips_assertions {
        terminal::eprintln(
            "Its assertions were turned off, since they hold only for its own input.",
        );
    }
    match &report.outcome {
        Outcome::Passed { cases, timing } => passed(tester, report, *cases, *timing),
        Outcome::Failed(failure) => failed(tester, report, failure, repeat),
        Outcome::Unusable(reason, trial) => {
            unusable(*reason, trial, delivery);
            Ok(())
        }
    }
}

fn passed(
    tester: &Tester<'_>,
    report: &Report,
    cases: usize,
    timing: Timing,
) -> anyhow::Result<()> {
    let out = &mut terminal::Stdout::new();
    let what = match tester.inputs.map(|inputs| inputs.tally(&report.inputs)) {
        Some(tally) => format!("{}: 0 failed, {} skipped", counted(cases, "input"), tally.skipped),
        None => format!("{} and the sample", counted(cases, "case")),
    };
    writeln!(out, "{GOOD}Passed{GOOD:#} {what}.")?;
    let parts = (0..tester.stress.puzzle.parts()).map(Part::at);
    for part in parts.filter(|part| tester.stress.part.is_none() && !report.parts.contains(part)) {
        writeln!(out, "Part {part} was not tested: no answer to it follows the input.")?;
    }
    if let Some(reach) = findings::reach(timing) {
        writeln!(out, "{reach}")?;
    }
    if tester.has_extra_words(report) {
        writeln!(
            out,
            "But the judge would reject it: it compares the output exactly, so print only the answer."
        )?;
    }
    out.flush()?;
    terminal::eprintln(findings::speed(timing));
    Ok(())
}

fn failed(
    tester: &Tester<'_>,
    report: &Report,
    failure: &Failure,
    repeat: &str,
) -> anyhow::Result<()> {
    let (out, trial) = (&mut terminal::Stdout::new(), &failure.shrunk);
    let has_parts = tester.stress.puzzle.parts() > 1;
    if let Some(example) = &failure.diagnosis.example {
        diagnosis::routes(out, example, trial.case.text(), has_parts)?;
        writeln!(out)?;
    } else if trial.failure() == Some(FailureKind::WrongAnswer)
        && let (Some(part), Some(input)) = (trial.wrong_part(), trial.case.input().as_explain())
    {
        let question = Question::Part(part);
        explanation::write_text(
            out,
            input,
            question.for_puzzle(tester.stress.puzzle)?,
            Extent::Brief,
        )?;
        writeln!(out)?;
    }
    writeln!(out, "{HEADING}To repeat this:{HEADING:#}\n{repeat}\n")?;

    let origin = match (failure.origin, tester.inputs) {
        (Origin::Sample, _) => "the sample".into(),
        (Origin::Generated(number), _) => format!("case {number}"),
        (Origin::Input(index), Some(inputs)) => inputs.name(index).into(),
        (Origin::Probe | Origin::Input(_), _) => "a probe".into(),
    };
    let counts = tester.inputs.map(|it| list_failures(out, it, &report.inputs)).transpose()?;
    let heading = format!(
        "{}{ERROR}{}{ERROR:#} on {origin} ({}).\n\n\
         {HEADING}The simplest input found that does the same ({}):{HEADING:#}\n",
        counts.unwrap_or_default(),
        findings::verdict(trial),
        failure.size,
        trial.case.size(),
    );

    // An input that is too large for the last screen is also printed whole, above it.
    let conclusions = diagnosis::conclusions(&failure.diagnosis, has_parts);
    let room = SCREEN_ROWS.saturating_sub(rows(&heading) + 1 + rows(&conclusions));
    let (input, least) = (trial.case.text(), rows(&symptoms(tester, trial, LEAST_TRACEBACK)));
    let shown = start_of(input, room.saturating_sub(least));
    if shown != input {
        writeln!(out, "{HEADING}The whole input:{HEADING:#}\n{input}")?;
    }
    let spare = room.saturating_sub(least + rows(&shown));
    write!(out, "{heading}{shown}\n{}", symptoms(tester, trial, LEAST_TRACEBACK + spare))?;
    write!(out, "{conclusions}")?;
    Ok(out.flush()?)
}

/// Names each given input that failed, and gives the line with the counts.
fn list_failures(
    out: &mut dyn Write,
    inputs: &GivenInputs,
    results: &[InputResult],
) -> anyhow::Result<String> {
    for (index, result) in results.iter().enumerate() {
        if let InputResult::Failed(kind) = result {
            writeln!(out, "Failed {}: {}.", inputs.name(index), super::summary::verdict_of(*kind))?;
        }
    }
    let tally = inputs.tally(results);
    Ok(format!("{} passed, {} failed, {} skipped.\n", tally.passed, tally.failed, tally.skipped))
}

/// `input` if it fits in `room` rows, or else as much of its top left corner as does.
fn start_of(input: &str, room: usize) -> String {
    if rows(input) <= room {
        return input.into();
    }
    let lines = input.lines().take(room.saturating_sub(1).min(BACKGROUND));
    let corner = lines.flat_map(|line| [&line[..line.floor_char_boundary(SCREEN_COLUMNS)], "\n"]);
    format!("{}{FAINT}… (the whole input is above){FAINT:#}\n", corner.collect::<String>())
}

/// What the program did wrong: both answers, or at most `traceback_rows` of what it said.
fn symptoms(tester: &Tester<'_>, trial: &Trial, traceback_rows: usize) -> String {
    let execution = &trial.execution;
    let stderr = titled("Its standard error", &execution.stderr, traceback_rows);
    if execution.ending == Ending::Finished {
        let [expected, actual] = findings::answers(trial);
        let lacks_answer = trial.readings.iter().any(|reading| reading.actual.is_none());
        let output = if lacks_answer {
            titled("Its output", &execution.stdout, BACKGROUND)
        } else if trial.has_bare_output() {
            String::new()
        } else {
            titled("Read from", &findings::lines_read(trial), BACKGROUND)
        };
        let is_read = trial.readings.iter().any(|reading| reading.stream == Stream::Stderr);
        let stderr = titled(
            "Its standard error",
            if is_read { "" } else { &execution.stderr },
            BACKGROUND - 1,
        );
        return format!("Expected:     {expected}\nYour program: {actual}\n{output}{stderr}");
    }
    let hint = match (&execution.ending, tester.stress.timeout) {
        (Ending::TimedOut(_), Some(_)) => {
            Some("without --timeout, only a program that hangs fails")
        }
        (Ending::TimedOut(_), None) => {
            Some("if it is slow but not stuck, give it longer with --timeout")
        }
        _ => findings::crash_hint(execution),
    };
    let said = if stderr.is_empty() {
        titled("Its output", &execution.stdout, BACKGROUND)
    } else {
        stderr
    };
    said + &hint.map(hint_line).unwrap_or_default()
}

/// Shows what a program did with one input, and why that rules out a verdict.
fn unusable(reason: Unusable, trial: &Trial, delivery: &Delivery) {
    let execution = &trial.execution;
    let answers: Vec<_> = trial.case.answers().iter().map(ToString::to_string).collect();
    let stdout = titled(
        "Its output",
        &execution.stdout,
        if execution.stderr.is_empty() { 12 } else { BACKGROUND },
    );
    let stderr = titled(
        "Its standard error",
        &execution.stderr,
        14usize.saturating_sub(rows(&stdout)).max(2),
    );
    let ending = if execution.ending == Ending::Finished {
        String::new()
    } else {
        findings::verdict(trial) + ".\n"
    };
    terminal::eprintln(format_args!(
        "It was given a {} input through {}, which should give {}.\n{ending}{stdout}{stderr}",
        trial.case.size(),
        findings::source(delivery),
        answers.join(" "),
    ));
    diagnostic::error(reason);
    let hint = match reason {
        Unusable::IgnoresInput | Unusable::NoAnswer if delivery.files.is_empty() => Some(
            "if it reads a file, name that with --input-file; an input in its source cannot be replaced",
        ),
        Unusable::Ambiguous => Some("print only the one that is its answer"),
        Unusable::LacksPart(_) => Some("without --part, the parts that it prints are tested"),
        _ => findings::crash_hint(execution),
    };
    if let Some(hint) = hint {
        terminal::eprintln(hint_line(hint).trim_end());
    }
}

fn titled(title: &str, text: &str, most_rows: usize) -> String {
    let lines = excerpt(text, most_rows);
    if lines.is_empty() { lines } else { format!("{HEADING}{title}:{HEADING:#}\n{lines}") }
}

fn hint_line(hint: &str) -> String {
    format!("{HEADING}hint{HEADING:#}: {hint}\n")
}
