//! Writes errors to standard error, in the style of a compiler, with users' text made safe.

use std::fmt::Display;
use std::path::Path;

use annotate_snippets::renderer::DEFAULT_LINE_NUM_STYLE;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use gridwalk_runner::{Excerpt, InputError, Invalid};

use crate::input::STDIN;
use crate::terminal::style::ERROR;
use crate::terminal::{eprintln, safe, safe_path};

/// Wide enough for any excerpt, since an excerpt is already cut short.
const WIDTH: usize = 1000;

/// Shows an error of one line.
pub fn error(message: impl Display) {
    eprintln(headline(message));
}

/// Shows an error in the arguments. Its message may quote them, so it is made safe too.
pub fn usage(mistake: &clap::Error) {
    let text = mistake.to_string().lines().map(safe).collect::<Vec<_>>().join("\n");
    match text.strip_prefix("error") {
        Some(rest) => eprintln(format_args!("{ERROR}error{ERROR:#}{rest}")),
        None => eprintln(text),
    }
}

/// Shows why the input at `path` was refused, and where.
pub fn bad_input(path: &Path, error: &InputError) {
    match error {
        InputError::Invalid(invalid) => invalid_text(&name(path), invalid),
        InputError::AnswerFile { path, error } => bad_input(path, error),
        _ => self::error(format_args!("{}: {error}", name(path))),
    }
}

/// What to call the input at `path`.
pub fn name(path: &Path) -> String {
    if path == STDIN { "<stdin>".into() } else { safe_path(path).into() }
}

/// Shows the cause, its place, and the part of the line around it.
fn invalid_text(name: &str, Invalid { error, excerpt }: &Invalid) {
    let Excerpt { before, spot, after } = excerpt;
    let [before, spot, after] =
        [before, spot, after].map(|part| safe(&part.replace('\t', " ")).into_owned());
    let (line, column) = (error.line(), error.column());
    let snippet = Snippet::source(format!("{before}{spot}{after}\n"))
        .line_start(line)
        .annotation(AnnotationKind::Primary.span(before.len()..before.len() + spot.len()));
    let group = Group::with_level(Level::ERROR).element(snippet);
    let snippet = Renderer::styled().term_width(WIDTH).render(&[group]);
    // Given the name, the snippet would count the column from the start of the excerpt.
    let (indent, arrow) = (" ".repeat(line.to_string().len()), DEFAULT_LINE_NUM_STYLE);
    let place = format!("{indent}{arrow}-->{arrow:#} {name}:{line}:{column}");
    eprintln(format_args!("{}\n{place}\n{snippet}\n", headline(error.cause())));
}

fn headline(message: impl Display) -> String {
    format!("{ERROR}error{ERROR:#}: {}", safe(&message.to_string()))
}
