//! Telling the user what their program did.

use std::io::Write;

use gridwalk_core::Size;
use gridwalk_puzzle::Question;
use gridwalk_puzzle::explain::counted;
use gridwalk_stress::{Ending, Failure, Fault, Stress, Trial};

use crate::diagnostic;
use crate::explanation::{self, Extent};
use crate::records::spaced;
use crate::terminal::style::{ERROR, FAINT, HEADING};
use crate::terminal::{self, safe};

/// How much of a program's output is shown.
const MOST_LINES: usize = 15;
const LONGEST_LINE: usize = 200;

/// Prints the input that fails, both answers, why ours is right, and how to see it all again.
pub fn failure(
    stress: Stress<'_>,
    failure: &Failure,
    origin: &str,
    repeat: &str,
) -> anyhow::Result<()> {
    let trial = &failure.shrunk;
    let (input, size) = (trial.case.text(), trial.case.size());
    let out = &mut terminal::Stdout::new();
    writeln!(out, "{ERROR}{}{ERROR:#} on {origin} ({}).\n", verdict(trial), failure.size)?;
    writeln!(out, "{HEADING}The simplest input found that does the same ({size}):{HEADING:#}")?;
    writeln!(out, "{input}\n{}", comparison(trial))?;
    let is_just_answers = trial.run.stdout.split_whitespace().eq(trial.answers());
    if !is_just_answers {
        write!(out, "{}", output(trial))?;
    }
    writeln!(out, "{}", errors(trial))?;
    if let Some(input) = trial.case.input().as_explain() {
        explanation::write_text(out, input, stress.question, Extent::Brief)?;
    }
    if trial.fault() == Some(Fault::Timeout) {
        writeln!(out, "\nIf your program is slow but not stuck, give it longer with --timeout.")?;
    }
    if seems_to_ignore_input(failure) {
        writeln!(
            out,
            "\nYour program gave the same answer for the sample. Does it read a file of its own?\n\
             It must read standard input, or the file that it gets for an argument {{}}."
        )?;
    }
    let sample =
        Stress { square: true, ..stress }.admit(stress.generator.catalogue().sample.into());
    if sample.is_some() && !is_square(size) {
        writeln!(
            out,
            "\nThis grid is not square. If your program relies on square grids,\n\
             add --square to test it on square grids only."
        )?;
        if is_square(failure.size) {
            writeln!(out, "It also failed on a square one, so the shape is not the only cause.")?;
        }
    }
    writeln!(out, "\n{HEADING}To repeat this:{HEADING:#}\n{repeat}")?;
    Ok(out.flush()?)
}

/// Shows what a program did with the sample, and guesses why.
pub fn unusable(stress: Stress<'_>, trial: &Trial) {
    let (wanted, found) = (trial.case.expected().len(), trial.answers().len());
    let is_crash = trial.fault() == Some(Fault::Crash);
    diagnostic::error(if is_crash {
        format!("{} on the sample", verdict(trial))
    } else {
        let wanted = counted(wanted, "number");
        format!("the program should print exactly {wanted} for the sample")
    });
    let (sample, comparison) = (trial.case.text(), comparison(trial));
    let streams = output(trial) + &errors(trial);
    terminal::eprintln(format_args!(
        "\n{HEADING}The sample:{HEADING:#}\n{sample}\n{comparison}\n{streams}"
    ));

    let (too_few, too_many) = (!is_crash && found < wanted, !is_crash && found > wanted);
    let has_part = *stress.question != Question::All;
    let hints = [
        (too_few && found > 0, "if it solves only one part, say which with --part 1 or --part 2"),
        (too_many && has_part, "--part is for a program that prints only that part"),
        (too_many, "each word that is a whole number counts: print the rest to standard error"),
        (too_few, "an answer is a word of its own: `102`, but not `102,`, `102.0` or `x=102`"),
        (
            is_crash || found == 0,
            "it gets the input on standard input, or as a file for an argument {}",
        ),
        (is_crash, "it must exit with code 0"),
    ];
    for (_, hint) in hints.iter().filter(|(applies, _)| *applies) {
        terminal::eprintln(format_args!("{HEADING}hint{HEADING:#}: {hint}"));
    }
}

/// Whether the program gave one wrong answer both for the sample and for a smaller input.
fn seems_to_ignore_input(Failure { number, size, answers, shrunk }: &Failure) -> bool {
    *number == 0
        && shrunk.fault() == Some(Fault::WrongAnswer)
        && shrunk.case.size() != *size
        && shrunk.answers() == *answers
}

fn is_square(size: Size) -> bool {
    size.rows == size.cols
}

fn verdict(trial: &Trial) -> String {
    match trial.run.ending {
        Ending::Exited(status) if status.success() => "Wrong answer".into(),
        Ending::Exited(status) => match status.code() {
            Some(code) => format!("Crash (exit code {code})"),
            None => format!("Crash ({status})"),
        },
        Ending::TimedOut(limit) => {
            format!("Timeout (still running after {} s)", limit.as_secs_f64())
        }
        Ending::Flooded => "Too much output (over 1 MiB)".into(),
    }
}

fn comparison(trial: &Trial) -> String {
    let answers = trial.answers();
    let given = if answers.is_empty() { "no number".into() } else { clip(&answers.join(" ")) };
    format!("Expected:     {}\nYour program: {given}", spaced(trial.case.expected()))
}

/// The start of the program's standard output.
fn output(trial: &Trial) -> String {
    let mut lines = trial.run.stdout.lines();
    let shown: Vec<_> = lines.by_ref().take(MOST_LINES).collect();
    quoted(if lines.next().is_some() { "The start of its output" } else { "Its output" }, &shown)
}

/// The end of its standard error.
fn errors(trial: &Trial) -> String {
    let lines: Vec<_> = trial.run.stderr.trim_matches('\n').lines().collect();
    let skipped = lines.len().saturating_sub(MOST_LINES);
    quoted(
        if skipped > 0 { "The end of its standard error" } else { "Its standard error" },
        &lines[skipped..],
    )
}

fn quoted(title: &str, lines: &[&str]) -> String {
    if lines.is_empty() {
        return String::new();
    }
    let lines = lines.iter().map(|line| format!("{FAINT}|{FAINT:#} {}\n", clip(line)));
    format!("\n{HEADING}{title}:{HEADING:#}\n{}", lines.collect::<Vec<_>>().concat())
}

/// `line` made safe. A long one keeps both its ends.
fn clip(line: &str) -> String {
    let line = line.replace('\t', "    ");
    if line.len() <= LONGEST_LINE {
        return safe(&line).into();
    }
    let start = &line[..line.floor_char_boundary(LONGEST_LINE / 2)];
    let end = &line[line.ceil_char_boundary(line.len() - LONGEST_LINE / 2)..];
    format!("{} … {}", safe(start), safe(end))
}
