//! Errors, as a compiler shows them. Everything here makes its text safe and goes to standard error.

use std::fmt::Display;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use gridwalk_runner::{Excerpt, InputError, Invalid};

use crate::input::STDIN;
use crate::terminal::style::ERROR;
use crate::terminal::{eprintln, safe, safe_path};

/// Wide enough for any excerpt, which is cut already.
const WIDTH: usize = 1000;
/// After the title, our origin and a spacer, the snippet draws an empty origin of its own.
const SNIPPET_ORIGIN_LINE: usize = 3;

/// Shows an error of one line.
pub fn error(message: impl Display) {
    eprintln(format_args!("{ERROR}error{ERROR:#}: {}", safe(&message.to_string())));
}

/// Shows a mistake in the arguments, which it may quote.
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
        InputError::Invalid(invalid) => excerpt(&name(path), invalid),
        InputError::AnswerFile { path, error } => bad_input(path, error),
        _ => self::error(format_args!("{}: {error}", name(path))),
    }
}

/// What to call the input at `path`.
pub fn name(path: &Path) -> String {
    if path == STDIN { "<stdin>".into() } else { safe_path(path).into() }
}

fn excerpt(name: &str, Invalid { error, excerpt }: &Invalid) {
    let Excerpt { before, spot, after } = excerpt;
    let [before, spot, after] =
        [before, spot, after].map(|part| safe(&part.replace('\t', " ")).into_owned());
    let title = Level::ERROR.primary_title(safe(&error.cause().to_string()).into_owned());
    // The snippet would count the column from the start of the excerpt, not of the line.
    let origin = Origin::path(name).line(error.line()).char_column(error.column());
    let snippet = Snippet::source(format!("{before}{spot}{after}\n"))
        .line_start(error.line())
        .annotation(AnnotationKind::Primary.span(before.len()..before.len() + spot.len()));
    let group = Group::with_title(title).element(origin).element(snippet);
    let rendered = Renderer::styled().term_width(WIDTH).render(&[group]);
    let lines = rendered.lines().enumerate().filter(|&(index, _)| index != SNIPPET_ORIGIN_LINE);
    eprintln(lines.flat_map(|(_, line)| [line, "\n"]).collect::<String>());
}
