//! How a program is started: by a command, or from a source file.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::kinds::{is_executable, is_installed, is_tool};
use super::language::{Language, read_text};
use super::view::scratch_folder;
use super::{Supervisor, paths};

/// The argument that stands for the input's file.
pub(super) const PLACEHOLDER: &str = "{}";
/// Code that puts a file's text into the compiled program.
const EMBEDS: [&str; 4] = ["include_str!", "include_bytes!", "//go:embed", "#embed"];
/// The options of `cargo run` that decide what is built: those with no value, and those with one.
const CARGO_FLAGS: [&str; 4] = ["--release", "-r", "--offline", "--all-features"];
const CARGO_OPTIONS: [&str; 7] =
    ["--bin", "--example", "-p", "--package", "--features", "--profile", "--manifest-path"];

/// How to start a program. [`Program::new`](crate::Program::new) takes one.
#[derive(Debug)]
pub struct Launch {
    pub(super) words: Vec<OsString>,
    pub(super) working_folder: PathBuf,
    /// The source file, if that is all that the user named.
    pub(super) source: Option<PathBuf>,
    pub(super) rebuild: Option<Rebuild>,
    /// Where builds go.
    pub(super) out: TempDir,
}

/// A build that has to take place in the view. Its time is not the program's.
#[derive(Debug)]
pub(super) enum Rebuild {
    /// Once, because the source has paths to the user's files in it.
    Once(&'static Language),
    /// Before each run, because the input is compiled in.
    EachRun(&'static Language),
    /// `cargo` with these arguments before each run, which leaves `cargo run` nothing to build.
    Cargo(Vec<String>),
}

/// Why a source file cannot be run.
#[derive(Debug, thiserror::Error)]
pub enum SourceError {
    /// Its extension is not known.
    #[error("it is not a source file in C, C++, Rust, Go, Java, Python or JavaScript")]
    UnknownLanguage,
    /// No compiler or interpreter was found.
    #[error("{language} needs `{tool}`, which is not on the path")]
    MissingToolchain {
        /// The name of the language.
        language: &'static str,
        /// The usual name of its tool.
        tool: &'static str,
    },
    /// The compiler refused it, with this output.
    #[error("it does not compile")]
    Compile(String),
    /// It could not be read, or the compiler could not be run.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Launch {
    /// A program and its arguments, to be run in `folder` with no shell.
    ///
    /// An argument `{}` becomes the path of a file that holds the input.
    ///
    /// # Errors
    ///
    /// If the folder does not exist, or no temporary folder can be made.
    pub fn command(
        words: impl IntoIterator<Item: Into<OsString>>,
        folder: &Path,
    ) -> io::Result<Self> {
        let words: Vec<OsString> = words.into_iter().map(Into::into).collect();
        let rebuild = cargo_build_arguments(&words).map(Rebuild::Cargo);
        Ok(Self {
            words,
            working_folder: folder.canonicalize()?,
            source: None,
            rebuild,
            out: scratch_folder()?,
        })
    }

    /// Builds a source file in a temporary folder, to be run in the current one. An executable
    /// file of any other kind is run as it is.
    ///
    /// # Errors
    ///
    /// If its language is not known or not installed, or it does not compile.
    pub fn file(path: &Path, supervisor: &Supervisor) -> Result<Self, SourceError> {
        let here = Path::new(".");
        if Language::of(path).is_none() && is_executable(path) {
            return Ok(Self::command([here.join(path)], here)?);
        }
        let (text, source) = (read_text(path)?, path.canonicalize()?);
        let language = Language::of(path).ok_or(SourceError::UnknownLanguage)?;
        let (name, tool) = (language.name, language.tools[0]);
        language.tool().ok_or(SourceError::MissingToolchain { language: name, tool })?;

        let has_own_paths = paths::absolute_in(&text)
            .any(|(range, path)| text[..range.start].ends_with('"') && !is_installed(&path));
        let rebuild = match () {
            () if !language.is_compiled() => None,
            () if EMBEDS.iter().any(|it| text.contains(it)) => Some(Rebuild::EachRun(language)),
            () => has_own_paths.then_some(Rebuild::Once(language)),
        };
        let out = scratch_folder()?;
        let build = language.build(&source, out.path(), supervisor)?;
        let lacks_its_input =
            matches!(rebuild, Some(Rebuild::EachRun(_))) && build.stderr.contains("No such file");
        if !build.has_finished() && !lacks_its_input {
            return Err(SourceError::Compile(build.stdout + &build.stderr));
        }
        let (words, working_folder) = (language.command(&source, out.path()), here.canonicalize()?);
        Ok(Self { words, working_folder, source: Some(source), rebuild, out })
    }

    /// Whether `path` is of a kind that [`file`](Self::file) can run.
    pub fn is_program(path: &Path) -> bool {
        Language::of(path).is_some() || is_executable(path)
    }

    pub(super) fn has_placeholder(&self) -> bool {
        self.words.iter().skip(1).any(|word| word == PLACEHOLDER)
    }

    /// The words that the user wrote.
    pub(super) fn users_words(&self) -> impl Iterator<Item = String> {
        self.words.iter().filter(|_| self.source.is_none()).map(|it| it.to_string_lossy().into())
    }

    /// The files and folders that the command names.
    pub(super) fn named_paths(&self) -> Vec<PathBuf> {
        if let Some(source) = &self.source {
            // What is built for each run must not be copied, or the copy would be run.
            let built = self.rebuild.is_none().then(|| self.out.path().into());
            return [source.clone()].into_iter().chain(built).collect();
        }
        let mut named: Vec<PathBuf> = self.words.iter().map(PathBuf::from).collect();
        for word in self.words.iter().filter_map(|word| word.to_str()) {
            named.extend(paths::in_argument(word).map(PathBuf::from));
            // This is the file that `python3 -m year.day` runs.
            named.push(format!("{}.py", word.replace('.', "/")).into());
        }
        named.retain(|path| !(path.is_absolute() && is_tool(path)));
        named
            .iter()
            .map(|path| self.working_folder.join(path))
            .filter(|path| path.exists())
            .collect()
    }
}

/// The arguments that build what a command with `cargo` in it will run.
fn cargo_build_arguments(words: &[OsString]) -> Option<Vec<String>> {
    let words = words.iter().filter_map(|word| word.to_str()).flat_map(str::split_whitespace);
    let mut words = words.skip_while(|word| !Path::new(word).ends_with("cargo"));
    words.next()?;
    let (mut arguments, mut words) = (vec!["build"], words.take_while(|word| *word != "--"));
    while let Some(word) = words.next() {
        let has_value = word.split_once('=').is_some_and(|it| CARGO_OPTIONS.contains(&it.0));
        if CARGO_OPTIONS.contains(&word) {
            arguments.extend([word, words.next()?]);
        } else if CARGO_FLAGS.contains(&word) || has_value {
            arguments.push(word);
        }
    }
    Some(arguments.into_iter().map(String::from).collect())
}
