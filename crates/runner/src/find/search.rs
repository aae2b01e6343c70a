//! Sorting the files that are named or found into inputs, answer files and the rest.
//!
//! Most files are sorted by their names alone. The others wait until all are found, because it
//! matters whether they pair up with another file.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::candidate::{Candidate, Place};
use super::glob::Glob;
use super::order;
use super::walk::walk;
use super::{FindError, Inputs};
use crate::folder::{self, Ancestors};
use crate::names::{self, Extension, Role};
use crate::pairing::{Evidence, Pairing};
use crate::source::{Kind, Source};

pub(super) struct Search {
    glob: Option<Glob>,
    found: Inputs,
    /// The files that may be inputs, in their final order.
    candidates: Vec<Candidate>,
    /// What is known of each folder that has been met.
    places: HashMap<OsString, Place>,
    ancestors: Ancestors,
}

impl Search {
    pub(super) fn new(glob: Option<Glob>) -> Self {
        Self {
            glob,
            found: Inputs::default(),
            candidates: Vec::new(),
            places: HashMap::new(),
            ancestors: Ancestors::default(),
        }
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
        let found = self.candidates.split_off(start);
        self.candidates.extend(order::sort(found, |it| &it.source.path, root.as_os_str().len()));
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
            None if role == Role::AnswerIfText => Extension::of_name(&name) != Extension::Other,
            None => role != Role::Other,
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
        if let Some(&place) = self.places.get(path.as_os_str()) {
            return place;
        }
        *self.places.entry(path.into()).or_insert(Place::of(self.ancestors.of(path)))
    }

    fn finish(self) -> Inputs {
        let Self { mut found, candidates, .. } = self;
        let has_answer_files = !found.answer_files.is_empty();
        let mut pairing =
            candidates.iter().any(|it| it.depends_on_pairing(has_answer_files)).then(|| {
                let inputs = candidates.iter().filter(|it| !it.role.suggests_answer());
                Pairing::by_name(inputs.map(|it| &it.source))
            });
        let mut answered_stems = HashSet::new();
        if candidates.iter().any(|it| it.role == Role::AnswerIfPaired) {
            answered_stems.extend(found.answer_files.iter().map(|it| it.with_extension("")));
        }

        let mut reader = None;
        let mut sources = Vec::with_capacity(candidates.len());
        for mut candidate in candidates {
            let path = &candidate.source.path;
            let mut ties = pairing.as_mut().map(|it| it.ties(path)).unwrap_or_default();
            // With a `way-out.out` of its own, `way-out.txt` may be an input despite `way-in.txt`.
            if !answered_stems.is_empty() && answered_stems.contains(&path.with_extension("")) {
                ties.as_answers = ties.as_answers.max(Some(Evidence::NamesAndText));
            }
            if candidate.is_answer_file(ties, &mut reader) {
                found.answer_files.push(candidate.source.path);
            } else if candidate.needs_answer_file() && ties.as_input.is_none() {
                found.left_out += 1;
            } else {
                candidate.source.is_tentative &= ties.as_input != Some(Evidence::Names);
                sources.push(candidate.source);
            }
        }
        Inputs { sources, ..found }
    }
}
