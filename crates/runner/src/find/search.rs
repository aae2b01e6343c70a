//! Sorting the files that are named or found into inputs, answer files and the rest.
//!
//! Most files are sorted by their names alone. The others wait until all are found, because it
//! matters whether they pair up with another file.

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::glob::Glob;
use super::walk::walk;
use super::{FindError, Inputs};
use crate::folder;
use crate::names::{self, Extension, FolderRole, Role};
use crate::pairing::{Evidence, Pairing};
use crate::read::Reader;
use crate::source::{Kind, Source};

pub(super) struct Search {
    glob: Option<Glob>,
    found: Inputs,
    /// The files that may be inputs, in their final order.
    candidates: Vec<Candidate>,
    /// What is known of each folder. To find it out may take system calls.
    places: HashMap<PathBuf, Place>,
}

struct Candidate {
    source: Source,
    role: Role,
    place: Place,
    /// Whether the user chose it, by its path or by a glob.
    is_chosen: bool,
}

#[derive(Clone, Copy)]
struct Place {
    folder: FolderRole,
    /// Whether the name of the folder, or of one just above it, has a word for an answer.
    is_among_answers: bool,
}

impl Place {
    const NOWHERE: Self = Self { folder: FolderRole::Unknown, is_among_answers: false };
}

impl Search {
    pub(super) fn new(glob: Option<Glob>) -> Self {
        Self { glob, found: Inputs::default(), candidates: Vec::new(), places: HashMap::new() }
    }

    pub(super) fn run(
        mut self,
        paths: impl IntoIterator<Item: AsRef<Path>>,
    ) -> Result<Inputs, FindError> {
        let mut has_stdin = false;
        for path in paths {
            let path = path.as_ref();
            if path.as_os_str() != "-" && path != "/dev/stdin" {
                self.take_named(path)?;
            } else if !std::mem::replace(&mut has_stdin, true) {
                self.take_unconditionally(Source::new(path.into(), Kind::Stdin));
            }
        }
        Ok(self.finish())
    }

    fn take_named(&mut self, path: &Path) -> Result<(), FindError> {
        let kind = match fs::symlink_metadata(path) {
            Ok(metadata) => Kind::of(metadata.file_type(), || path),
            Err(error) if error.kind() == ErrorKind::PermissionDenied => Kind::File,
            Err(source) => return Err(FindError::NoSuchPath { path: path.into(), source }),
        };
        if kind == Kind::Folder {
            self.search(path);
        } else if ["/dev/fd", "/proc/self/fd"].iter().any(|open| path.starts_with(open)) {
            // The user opened this stream for us, so it is right to wait for it.
            self.take_unconditionally(Source::new(path.into(), Kind::Stream));
        } else {
            self.take(Source::new(path.into(), kind), true);
        }
        Ok(())
    }

    fn search(&mut self, root: &Path) {
        let start = self.candidates.len();
        let left_out = walk(root, |source| match source.kind {
            Kind::File => self.take(source, false),
            _ => self.take_unconditionally(source),
        });
        self.found.left_out += left_out;
        let root_length = root.as_os_str().len();
        self.candidates[start..]
            .sort_by_cached_key(|it| NaturalOrder::of(&it.source.path, root_length));
    }

    fn take_unconditionally(&mut self, source: Source) {
        let (role, place) = (Role::Input, Place::NOWHERE);
        self.candidates.push(Candidate { source, role, place, is_chosen: true });
    }

    fn take(&mut self, source: Source, is_named: bool) {
        let place = self.place(folder::holding(&source.path));
        let name = names::of_path(&source.path);
        let role = Role::of(&name, place.folder);
        let is_wanted = match &self.glob {
            _ if is_named => true,
            Some(glob) => glob.matches(&source.path),
            None => Extension::of_name(&name) != Extension::Other,
        };
        if role == Role::Answer {
            self.found.answer_files.push(source.path);
        } else if is_wanted {
            // A glob such as `*.txt` does not vouch for files that a search would consider anyway.
            let is_chosen =
                is_named || self.glob.is_some() && matches!(role, Role::Data | Role::Other);
            let source = Source { is_tentative: !is_chosen && role != Role::Input, ..source };
            self.candidates.push(Candidate { source, role, place, is_chosen });
        } else {
            self.found.left_out += 1;
            if names::is_archive(&name) {
                self.found.archive.get_or_insert(source.path);
            }
        }
    }

    fn place(&mut self, path: &Path) -> Place {
        if let Some(&place) = self.places.get(path) {
            return place;
        }
        let mut roles = folder::nearest_ancestors(path).map(|above| folder::role(&above));
        let is_among_answers = roles.any(FolderRole::suggests_answers);
        let place = Place { folder: folder::role(path), is_among_answers };
        self.places.insert(path.into(), place);
        place
    }

    fn finish(self) -> Inputs {
        let Self { mut found, candidates, .. } = self;
        let has_answer_files = !found.answer_files.is_empty();
        let mut pairing =
            candidates.iter().any(|it| it.depends_on_pairing(has_answer_files)).then(|| {
                let inputs = candidates.iter().filter(|it| !it.role.suggests_answer());
                Pairing::by_name(inputs.map(|it| &it.source))
            });
        let mut reader = None;
        let sort = |candidate: Candidate| {
            let ties =
                pairing.as_mut().map(|it| it.ties(&candidate.source.path)).unwrap_or_default();
            let Candidate { mut source, role, place, is_chosen } = candidate;
            let has_answers = ties.as_input == Some(Evidence::Names);
            let may_be_answers = ties.as_answers.is_some()
                || role.suggests_answer()
                || place.folder.suggests_answers() && role != Role::Input && !has_answers;
            if ties.as_answers == Some(Evidence::Names)
                || may_be_answers
                    && source.holds_only_answers(reader.get_or_insert_with(Reader::new))
            {
                found.answer_files.push(source.path);
                return None;
            }
            let is_text = Extension::of_name(&names::of_path(&source.path)) == Extension::Txt;
            let needs_answers = role == Role::Data || role.suggests_answer() && !is_text;
            if needs_answers && !is_chosen && ties.as_input.is_none() {
                found.left_out += 1;
                return None;
            }
            source.is_tentative &= !has_answers;
            Some(source)
        };
        let sources = candidates.into_iter().filter_map(sort).collect();
        found.sources = sources;
        found.sources.shrink_to_fit();
        found
    }
}

impl Candidate {
    /// Whether its name leaves open what it is, in a way that other files' names could settle.
    fn depends_on_pairing(&self, has_answer_files: bool) -> bool {
        let has_input_extension =
            || Extension::of_name(&names::of_path(&self.source.path)) == Extension::Input;
        self.role == Role::AnswerIfPaired
            || self.place.is_among_answers && !has_input_extension()
            || !self.is_chosen
                && match self.role {
                    Role::Input => false,
                    Role::Text => has_answer_files,
                    _ => true,
                }
    }
}

/// A key that sorts paths as people expect: `9`, `10`, `a`, `B`, and each folder in one piece.
#[derive(PartialEq, Eq)]
struct NaturalOrder {
    lower_case: Box<str>,
    /// Breaks ties between names that differ only in case.
    exact: Box<str>,
}

impl NaturalOrder {
    /// The key of `path`, whose first `root_length` bytes all the paths have in common.
    fn of(path: &Path, root_length: usize) -> Self {
        let text = names::text(path.as_os_str());
        let exact = text.get(root_length..).unwrap_or(&text).replace(MAIN_SEPARATOR, "\0");
        let lower_case = names::lower_case(&exact);
        let exact = if exact == lower_case { Box::default() } else { exact.into() };
        Self { lower_case: lower_case.into(), exact }
    }
}

impl Ord for NaturalOrder {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        alphanumeric_sort::compare_str(&self.lower_case, &other.lower_case)
            .then_with(|| other.exact.cmp(&self.exact))
    }
}

impl PartialOrd for NaturalOrder {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
