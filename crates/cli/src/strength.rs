//! `check --strength`: the known mistakes that a set of tests would let through.

use std::fmt::Write as _;
use std::io::{ErrorKind, Write as _};

use anyhow::Context;
use gridwalk_puzzle::explain::counted;
use gridwalk_puzzle::{Puzzle, Question};
use gridwalk_runner::{Inputs, Solver};
use gridwalk_stress::{Gap, Strength};

use crate::records::Format;
use crate::terminal;
use crate::terminal::style::{GOOD, HEADING, WARNING};

/// Lists the gaps in each puzzle's tests, and tells whether there are none. It passes over bad
/// inputs, which the check itself reports.
pub fn report(solver: &Solver, inputs: &Inputs, format: Option<Format>) -> anyhow::Result<bool> {
    // A small test is quick to try every mistake on, and leaves fewer for the large ones.
    let mut sources: Vec<_> = inputs.sources().iter().filter(|it| !it.is_stream()).collect();
    sources.sort_by_cached_key(|source| source.path().metadata().map_or(0, |file| file.len()));
    let mut sets: Vec<(&dyn Puzzle, Strength<'_>, usize)> = Vec::new();
    for problem in sources.into_iter().filter_map(|source| solver.load(source).ok()) {
        let (puzzle, name) = (problem.puzzle, problem.puzzle.name());
        let index = sets.iter().position(|set| set.0.name() == name).unwrap_or(sets.len());
        if index == sets.len() {
            let part = match solver.question.for_puzzle(puzzle)? {
                &Question::Part(part) => Some(part),
                Question::All | Question::With(_) => None,
            };
            let strength = Strength::new(puzzle, part)
                .with_context(|| format!("--strength needs known mistakes, and {name} has none"))?;
            sets.push((puzzle, strength, 0));
        }
        let (_, strength, count) = &mut sets[index];
        strength.add(&*problem.input);
        *count += 1;
    }
    sets.sort_by_key(|set| set.0.name());

    let (mut text, mut is_strong) = (String::new(), true);
    for (puzzle, strength, count) in sets {
        let (gaps, tests) = (strength.gaps(), counted(count, &format!("{} test", puzzle.name())));
        is_strong &= gaps.is_empty();
        describe(&mut text, &tests, &gaps)?;
    }
    if format.is_none_or(|format| format == Format::Table) {
        let mut out = terminal::Stdout::new();
        // A closed pipe must not turn weak tests into a success.
        let written = out.write_all(text.as_bytes()).and_then(|()| out.flush());
        written.or_else(|it| if it.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(it) })?;
    } else {
        terminal::eprintln(text.trim_end());
    }
    Ok(is_strong)
}

fn describe(out: &mut String, tests: &str, gaps: &[Gap]) -> std::fmt::Result {
    let mistakes: Vec<_> = gaps.chunk_by(|a, b| a.mistake == b.mistake).collect();
    if mistakes.is_empty() {
        return writeln!(out, "\n{GOOD}No known mistake{GOOD:#} gets through the {tests}.");
    }
    let count = counted(mistakes.len(), "known mistake");
    writeln!(out, "\n{WARNING}{count}{WARNING:#} would get through the {tests}:")?;
    for forms in mistakes {
        writeln!(out, "{HEADING}{}{HEADING:#}", forms[0].mistake.id)?;
        for (index, gap) in forms.iter().enumerate() {
            if forms[..index].iter().all(|earlier| earlier.message != gap.message) {
                let alike = forms.iter().filter(|other| other.message == gap.message);
                writeln!(out, "  {}", form(&alike.collect::<Vec<_>>()))?;
            }
        }
    }
    Ok(())
}

/// One line for gaps that have the same message. Those that are certain take precedence.
fn form(gaps: &[&Gap]) -> String {
    let is_certain = gaps.iter().any(|gap| gap.is_certain);
    let alike = gaps.iter().filter(|gap| gap.is_certain == is_certain);
    let only_part = alike.map(|gap| gap.part).reduce(|a, b| a.filter(|_| a == b)).flatten();
    let part = only_part.map(|part| format!("Part {part}: ")).unwrap_or_default();
    format!("{part}{}{}", gaps[0].message, if is_certain { "" } else { " (possibly)" })
}
