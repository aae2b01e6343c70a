//! From the paths that a user gives to the inputs that they mean.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobMatcher};

use crate::folder::{self, Entry, Kind};
use crate::names;
use crate::source::{Source, SourceKind};

/// Why no search could be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FindError {
    /// A path leads nowhere.
    #[error("cannot find {}", path.display())]
    NoSuchPath {
        /// The path as it was given.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// The pattern is not a glob.
    #[error("{0}")]
    Pattern(String),
}

/// The inputs under some paths, in the order of the paths and within a folder in natural order.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    sources: Vec<Source>,
    answer_files: Vec<PathBuf>,
    left_out: usize,
}

impl Inputs {
    /// Takes each file among `paths`, and searches each folder to any depth. `-` is standard input.
    ///
    /// In a folder, the inputs are `*.in`, `*.txt` and, among names with no extension, numbers and
    /// `input*`. A search leaves out hidden entries, pipes and devices, and follows links except in
    /// circles. Answer files are never inputs, even if named in `paths`.
    ///
    /// No file is opened, and each folder is listed once and sorted.
    ///
    /// # Errors
    ///
    /// If one of `paths` does not exist. Anything else that goes wrong costs only its own entry.
    pub fn find(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<Self, FindError> {
        Search::default().run(paths)
    }

    /// As [`find`](Self::find), but a search takes the files that match `glob`, in any letter case.
    ///
    /// The glob is held against the end of a path, so `*.dat` and `large/*.in` match at any depth.
    ///
    /// # Errors
    ///
    /// If `glob` is malformed, or one of `paths` does not exist.
    pub fn find_matching(
        paths: impl IntoIterator<Item: AsRef<Path>>,
        glob: &str,
    ) -> Result<Self, FindError> {
        let glob = GlobBuilder::new(glob.trim_start_matches("./"))
            .case_insensitive(true)
            .literal_separator(true)
            .build()
            .map_err(|error| FindError::Pattern(error.to_string()))?;
        Search { glob: Some(glob.compile_matcher()), ..Search::default() }.run(paths)
    }

    /// The inputs.
    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// The answer files that were named or met.
    pub fn answer_files(&self) -> &[PathBuf] {
        &self.answer_files
    }

    /// How many entries were neither inputs nor answer files. A hidden folder counts as one.
    pub fn left_out(&self) -> usize {
        self.left_out
    }
}

#[derive(Default)]
struct Search {
    glob: Option<GlobMatcher>,
    found: Inputs,
    /// The names of the folders of named files: finding one may cost system calls.
    folder_names: HashMap<PathBuf, String>,
    /// Where the links to folders under the current path led.
    followed: HashSet<PathBuf>,
}

impl Search {
    fn run(mut self, paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<Inputs, FindError> {
        let mut has_stdin = false;
        for path in paths {
            let path = path.as_ref();
            if path.as_os_str() != "-" && path != "/dev/stdin" {
                self.take_named(path)?;
            } else if !std::mem::replace(&mut has_stdin, true) {
                self.found.sources.push(Source { path: path.into(), kind: SourceKind::Stdin });
            }
        }
        Ok(self.found)
    }

    fn take_named(&mut self, path: &Path) -> Result<(), FindError> {
        let kind = match fs::symlink_metadata(path) {
            Ok(metadata) => Kind::of(metadata.file_type(), || path.into()),
            Err(error) if error.kind() == ErrorKind::PermissionDenied => Kind::File,
            Err(source) => return Err(FindError::NoSuchPath { path: path.into(), source }),
        };
        if kind.is_folder() {
            self.followed.clear();
            self.search(path);
        } else if is_stream(path) {
            self.found.sources.push(Source { path: path.into(), kind: SourceKind::Stream });
        } else if self.is_answer_file(path) {
            self.found.answer_files.push(path.into());
        } else {
            self.found.sources.push(kind.source(path.into()));
        }
        Ok(())
    }

    fn is_answer_file(&mut self, path: &Path) -> bool {
        let folder = self.folder_names.entry(folder::holding(path).into());
        let folder = folder.or_insert_with_key(|folder| folder::name(folder));
        names::is_answer_file(folder, &names::folded_name(path))
    }

    fn search(&mut self, folder: &Path) {
        let entries = folder::list(folder, |_| true).unwrap_or_else(|error| {
            let kind = SourceKind::Unlisted(error.kind());
            self.found.sources.push(Source { path: folder.into(), kind });
            Vec::new()
        });
        let folder_name = folder::name(folder);
        for Entry { name, folded, kind } in entries {
            let mut path = PathBuf::with_capacity(folder.as_os_str().len() + 1 + name.len());
            path.extend([folder.as_os_str(), &name]);
            match kind {
                _ if folded.starts_with('.') => self.found.left_out += 1,
                Kind::Folder => self.search(&path),
                Kind::LinkedFolder if self.may_follow(&path) => self.search(&path),
                Kind::File if names::is_answer_file(&folder_name, &folded) => {
                    self.found.answer_files.push(path);
                }
                Kind::File if self.wants(&path, &folded) => {
                    self.found.sources.push(kind.source(path));
                }
                _ => self.found.left_out += 1,
            }
        }
    }

    fn wants(&self, path: &Path, name: &str) -> bool {
        let Some(glob) = &self.glob else { return names::is_input(name) };
        let mut tail = path.components();
        while !glob.is_match(tail.as_path()) {
            if tail.next().is_none() {
                return false;
            }
        }
        true
    }

    /// A link up to a folder that holds it is a circle, and so may be a second link to one place.
    fn may_follow(&mut self, link: &Path) -> bool {
        let target = folder::identity(link);
        let leads_back = |above| folder::identity(above).starts_with(&target);
        let mut route = link.ancestors().skip(1).filter(|above| !above.as_os_str().is_empty());
        !route.any(leads_back) && self.followed.insert(target)
    }
}

/// Whether `path` names a stream that the user opened for us, and so means us to wait for.
fn is_stream(path: &Path) -> bool {
    ["/dev/fd", "/proc/self/fd"].iter().any(|open| path.starts_with(open))
}
