//! Building and running a source file with the toolchain on the path.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs, io};

use super::Supervisor;
use crate::{Ending, Execution};

/// The time that a compiler may take.
pub(super) const BUILD_LIMIT: Duration = Duration::from_mins(10);
/// The name of the program that a compiler makes.
const BINARY: &str = "program";

/// A language whose source files can be tested directly.
#[derive(Debug)]
pub(super) struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// Its compiler or interpreter. The first that is on the path is used.
    pub tools: &'static [&'static str],
    kind: Kind,
}

#[derive(Debug)]
enum Kind {
    Interpreted,
    /// The arguments for each dialect, in the order to try them. `OUT` and `IN` stand for the files.
    Compiled(&'static [&'static str]),
    Java,
}

const LANGUAGES: [Language; 7] = [
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["cc", "gcc", "clang"],
        kind: Kind::Compiled(&["-O2 -o OUT IN -lm", "-O2 -std=gnu99 -o OUT IN -lm"]),
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["c++", "g++", "clang++"],
        kind: Kind::Compiled(&[
            "-O2 -std=gnu++17 -o OUT IN",
            "-O2 -std=gnu++2b -o OUT IN",
            "-O2 -std=gnu++14 -o OUT IN",
        ]),
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        kind: Kind::Compiled(&[
            "-O --edition 2021 --crate-name program -o OUT IN",
            "-O --edition 2024 --crate-name program -o OUT IN",
        ]),
    },
    Language {
        name: "Go",
        extensions: &["go"],
        tools: &["go"],
        kind: Kind::Compiled(&["build -o OUT IN"]),
    },
    Language { name: "Java", extensions: &["java"], tools: &["javac"], kind: Kind::Java },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: &["python3", "python"],
        kind: Kind::Interpreted,
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        tools: &["node", "nodejs"],
        kind: Kind::Interpreted,
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    }

    pub fn is_compiled(&self) -> bool {
        !matches!(self.kind, Kind::Interpreted)
    }

    /// The first of its tools that is on the path.
    pub fn tool(&self) -> Option<&'static str> {
        let folders: Vec<_> = env::split_paths(&env::var_os("PATH")?).collect();
        self.tools.iter().copied().find(|tool| folders.iter().any(|it| it.join(tool).is_file()))
    }

    /// The command that runs `source`, once it has been built into the folder `out`.
    pub fn command(&self, source: &Path, out: &Path) -> Vec<OsString> {
        match self.kind {
            Kind::Interpreted => vec![self.tool().unwrap_or_default().into(), source.into()],
            Kind::Compiled(_) => vec![out.join(BINARY).into()],
            Kind::Java => {
                let class = main_class(&read_text(source).unwrap_or_default());
                vec![
                    "java".into(),
                    "-XX:+UseSerialGC".into(),
                    "-cp".into(),
                    out.into(),
                    class.into(),
                ]
            }
        }
    }

    /// Builds `source` into the folder `out`. If every dialect fails, it gives the first failure.
    pub fn build(
        &self,
        source: &Path,
        out: &Path,
        supervisor: &Supervisor,
    ) -> io::Result<Execution> {
        let folder = source.parent().unwrap_or(source);
        let attempts: Vec<Vec<OsString>> = match self.kind {
            Kind::Interpreted => Vec::new(),
            Kind::Compiled(dialects) => {
                // With a relative name, `__FILE__` and `file!()` lead nowhere outside the view.
                let name = Path::new(".").join(source.file_name().unwrap_or_default());
                let fill = |word| match word {
                    "OUT" => out.join(BINARY).into(),
                    "IN" => name.clone().into(),
                    word => OsString::from(word),
                };
                dialects.iter().map(|dialect| dialect.split(' ').map(fill).collect()).collect()
            }
            Kind::Java => vec![javac_arguments(source, out)?],
        };
        let mut first_failure = None;
        for arguments in attempts {
            let mut command = Command::new(self.tool().unwrap_or_default());
            command.args(arguments).current_dir(folder).stdin(Stdio::null());
            let mut build = supervisor.run(&mut command, BUILD_LIMIT, &AtomicBool::new(false))?;
            if build.ending == Ending::Finished {
                return Ok(build);
            }
            build.stderr = build.stderr.replace(&format!("{}/", out.display()), "");
            first_failure.get_or_insert(build);
        }
        Ok(first_failure.unwrap_or_default())
    }
}

/// A source file's text. Comments in another encoding do no harm.
pub(super) fn read_text(source: &Path) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(source)?).trim_start_matches('\u{feff}').into())
}

/// Java wants a file to be named after its public class, so a copy with that name is compiled.
fn javac_arguments(source: &Path, out: &Path) -> io::Result<Vec<OsString>> {
    let text = read_text(source)?;
    let public = top_level_types(&text).into_iter().find(|it| it.is_public).map(|it| it.name);
    let copy = out.join(format!("{}.java", public.as_deref().unwrap_or("Main")));
    fs::write(&copy, &text)?;
    let depth = package(&text).map_or(0, |package| package.split('.').count());
    let folders = [1, depth + 1].map(|levels| source.ancestors().nth(levels).map(PathBuf::from));
    let sources = env::join_paths(folders.into_iter().flatten()).unwrap_or_default();
    let words = ["-encoding", "UTF-8", "-nowarn", "-sourcepath"].map(OsString::from);
    Ok([&words[..], &[sources, "-d".into(), out.into(), copy.into()]].concat())
}

fn package(text: &str) -> Option<&str> {
    let rest = text.lines().find_map(|line| line.trim().strip_prefix("package "))?;
    Some(rest.split(';').next()?.trim())
}

/// The full name of the class to run.
fn main_class(text: &str) -> String {
    let types = top_level_types(text);
    let best = types.iter().max_by_key(|it| (it.has_main, it.is_public, it.name == "Main"));
    let name = best.map_or("Main", |it| &it.name);
    package(text).map_or(name.into(), |package| format!("{package}.{name}"))
}

#[derive(Default)]
struct JavaType {
    name: String,
    is_public: bool,
    has_main: bool,
}

fn top_level_types(text: &str) -> Vec<JavaType> {
    let code = without_comments_and_strings(text).replace('{', " { ").replace('}', " } ");
    let words = code.split(|it: char| !it.is_alphanumeric() && !"_${}".contains(it));
    let (mut types, mut current) = (Vec::new(), JavaType::default());
    let (mut depth, mut previous) = (0usize, "");
    for word in words.filter(|word| !word.is_empty()) {
        match (depth, previous, word) {
            (_, _, "{") => depth += 1,
            (1, _, "}") => {
                depth = 0;
                types.push(std::mem::take(&mut current));
            }
            (_, _, "}") => depth = depth.saturating_sub(1),
            (0, _, "public") => current.is_public = true,
            (0, "class" | "enum" | "record" | "interface", name) => current.name = name.into(),
            (1, "void", "main") => current.has_main = true,
            _ => {}
        }
        previous = word;
    }
    types.retain(|it| !it.name.is_empty());
    types
}

fn without_comments_and_strings(mut text: &str) -> String {
    const DELIMITERS: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut code, mut closing) = (String::new(), None::<&str>);
    while let Some(first) = text.chars().next() {
        let mut length = first.len_utf8();
        match closing {
            Some(end) if text.starts_with(end) => (closing, length) = (None, end.len()),
            Some("\"" | "'") if first == '\\' => length = text.ceil_char_boundary(2),
            Some(_) => {}
            None => match DELIMITERS.iter().find(|(start, _)| text.starts_with(start)) {
                Some(&(start, end)) => {
                    (closing, length) = (Some(end), start.len());
                    code.push(' ');
                }
                None => code.push(first),
            },
        }
        text = &text[length..];
    }
    code
}

#[cfg(test)]
mod tests {
    use super::main_class;

    #[test]
    fn the_class_with_main_is_run_whatever_surrounds_it() {
        let helper = "class Die { char c = '{'; String s = \"\\\"}\"; } // public class Old {\n";
        let main = "/* class A { */ class Solution { static void main(String[] a) {} class B {} }";
        assert_eq!(main_class(&format!("{helper}{main}")), "Solution");
        assert_eq!(main_class(&format!("package boj.gold;\n{main}{helper}")), "boj.gold.Solution");
    }
}
