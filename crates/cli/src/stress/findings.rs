//! Putting into words what a test found out about a program.

use gridwalk_puzzle::{Answer, Part};
use gridwalk_stress::{Delivery, Ending, Execution, Stream, Stress, Timing, Trial};

use super::excerpt::clip;
use crate::terminal::{Elapsed, safe, safe_path};

/// Where a program takes its input from, as in `input.txt, without a final newline`.
pub fn source(delivery: &Delivery) -> String {
    let files: Vec<_> = delivery.files.iter().map(|path| safe_path(path)).collect();
    let source = match &files[..] {
        [] if delivery.is_argument => "the file in its argument".into(),
        [] => "standard input".into(),
        files => files.join(" and "),
    };
    match delivery.form.final_line_ends {
        0 => source + " (with no final newline)",
        1 => source,
        _ => source + " (with a blank line at the end)",
    }
}

/// One sentence on what a program reads and which answers it gives.
pub fn habits(stress: Stress<'_>, delivery: &Delivery, example: &Trial) -> String {
    let parts: Vec<_> = example.readings.iter().map(|reading| reading.part).collect();
    let answers = match parts[..] {
        _ if stress.puzzle.parts() <= 1 => "its answer".into(),
        [only] if stress.part.is_none() => format!("part {only} only"),
        [only] => format!("part {only}"),
        _ => format!("parts {}", listed(&parts, " and ")),
    };
    let gives = match example.readings.first().map(|reading| &reading.stream) {
        Some(Stream::File(name)) => format!("writes {answers} to {}", safe(name)),
        Some(Stream::Stderr) => format!("prints {answers} on standard error"),
        Some(Stream::Stdout) | None => format!("prints {answers}"),
    };
    format!("The program reads {} and {gives}", source(delivery))
}

pub fn listed(parts: &[Part], separator: &str) -> String {
    parts.iter().map(Part::to_string).collect::<Vec<_>>().join(separator)
}

/// The lines that the answers were read from.
pub fn lines_read(trial: &Trial) -> String {
    trial.readings.iter().flat_map(|reading| [&reading.line, "\n"]).collect()
}

pub fn verdict(trial: &Trial) -> String {
    match &trial.execution.ending {
        Ending::Finished => "Wrong answer".into(),
        Ending::Crashed(how) => format!("Crash ({how})"),
        Ending::TimedOut(limit) => {
            format!("Timeout (still running after {} s)", limit.as_secs_f64())
        }
        Ending::TooMuchOutput => {
            format!("Too much output (over {} MiB)", Execution::MOST_OUTPUT >> 20)
        }
    }
}

/// The right answers and the program's, each on one line.
pub fn answers(trial: &Trial) -> [String; 2] {
    let expected = trial.readings.iter().map(|reading| reading.expected.to_string());
    let actual = trial
        .readings
        .iter()
        .map(|it| it.actual.as_ref().map_or("nothing".into(), Answer::to_string));
    [expected.collect::<Vec<_>>(), actual.collect()].map(|words| clip(&words.join(" ")))
}

/// The slowest case, and how the time grew on the way to it.
pub fn speed(Timing { slowest: (time, size), exponent, .. }: Timing) -> String {
    let growth = exponent.map(|it| format!(" Its time grows about as cells^{it:.1}."));
    format!("The slowest took {}, on {size}.{}", Elapsed(time), growth.unwrap_or_default())
}

/// How far the test went, if that was not all the way.
pub fn reach(Timing { largest, is_cut_short, abandoned, .. }: Timing) -> Option<String> {
    let reason = match abandoned {
        Some(size) => format!("the program was too slow or printed too much to finish {size}"),
        None if is_cut_short => "larger ones would take the program too long".into(),
        None => return None,
    };
    Some(format!("The cases went up to {largest}: {reason}."))
}

/// The likely cause of a crash that says little itself.
pub fn crash_hint(Execution { ending, stderr, .. }: &Execution) -> Option<&'static str> {
    const OVERFLOWS: [&str; 5] =
        ["RecursionError", "StackOverflow", "stack overflow", "call stack size", "stack exceeds"];
    match ending {
        Ending::Crashed(_) if OVERFLOWS.iter().any(|words| stderr.contains(words)) => {
            Some("it ran out of stack, so a recursion goes too deep or never ends")
        }
        Ending::Crashed(how) if how.contains("SIGSEGV") || how.contains("SIGBUS") => {
            Some("this is usually an index out of bounds, or a stack overflow from deep recursion")
        }
        _ => None,
    }
}
