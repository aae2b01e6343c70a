//! The files around a program, read once so that each [view](super::view) can have a copy.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::fs::Permissions;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use memchr::memchr;

use super::kinds::{HOME, is_shared};
use super::paths;

/// The start of the name of each temporary folder of ours, which may lie inside a project.
pub(super) const SCRATCH_PREFIX: &str = "gridwalk-stress-";
/// A text file with more bytes than this is data, unless it is named as code.
const LARGEST_SETTINGS: usize = 64 << 10;

#[derive(Debug)]
pub(super) enum Entry {
    Folder,
    File(File),
    /// A link to this path within the view.
    Link(PathBuf),
    /// A link out of the view, to installed software at this path.
    Installed(PathBuf),
}

#[derive(Debug)]
pub(super) struct File {
    pub bytes: Vec<u8>,
    pub permissions: Permissions,
    /// In even seconds, which every file system can store.
    pub modified: SystemTime,
    /// Whether it is a [compiled program](super::binary) whose paths have been changed.
    pub is_patched: bool,
}

impl File {
    /// Whether this file at `path` may spell out other paths. Settings can have any name, such as
    /// `Makefile` or `.env`, so any small text file counts besides code, except logs and prose.
    pub fn may_name_paths(&self, path: &Path) -> bool {
        let is_code = paths::is_code(path) || self.bytes.starts_with(b"#!");
        let is_prose = path.extension().is_some_and(|it| it == "log" || it == "md");
        let may_be_settings = self.bytes.len() <= LARGEST_SETTINGS && !is_prose;
        (is_code || may_be_settings) && memchr(0, &self.bytes).is_none()
    }
}

/// What to read.
#[derive(Clone, Debug)]
pub(super) struct Scope {
    pub working_folder: PathBuf,
    /// Files and folders that are needed whatever their size.
    pub named: Vec<PathBuf>,
    /// Files that do not exist, but that the program will be given.
    pub missing: Vec<PathBuf>,
    /// The command's words and the values of some variables, in which there may be absolute paths.
    pub settings: Vec<String>,
    /// Whether to read the folders above, besides those below.
    pub is_wide: bool,
}

/// Paths here are real and absolute, and go through no links.
#[derive(Debug, Default)]
pub(super) struct Project {
    pub folders: BTreeMap<PathBuf, BTreeMap<OsString, Entry>>,
    /// The folders that were read, in that order. The rest hold only what leads to these.
    pub listed: Vec<PathBuf>,
    pub missing: Vec<PathBuf>,
    /// Files that the program names, and so may write.
    pub outputs: HashSet<PathBuf>,
    /// For each Python environment, the folders that it imports editable packages from.
    pub environments: Vec<Vec<PathBuf>>,
}

impl Project {
    pub fn entry(&self, path: &Path) -> Option<&Entry> {
        self.folders.get(path.parent()?)?.get(path.file_name()?)
    }

    pub fn file(&self, path: &Path) -> Option<&File> {
        if let Entry::File(file) = self.entry(path)? { Some(file) } else { None }
    }

    pub fn files(&self) -> impl Iterator<Item = (PathBuf, &File)> {
        self.folders.iter().flat_map(|(folder, entries)| {
            entries.iter().filter_map(|(name, entry)| match entry {
                Entry::File(file) => Some((folder.join(name), file)),
                _ => None,
            })
        })
    }

    /// The text of the files that may name paths, in pieces around any bytes that are not UTF-8.
    pub fn sources(&self) -> impl Iterator<Item = &str> {
        let files = self.files().filter(|(path, file)| file.may_name_paths(path));
        files.flat_map(|(_, file)| file.bytes.utf8_chunks().map(|chunk| chunk.valid()))
    }

    /// A number that grows with a file's distance from the program.
    pub fn distance(&self, path: &Path) -> usize {
        self.listed.iter().position(|folder| Some(&**folder) == path.parent()).unwrap_or(usize::MAX)
    }

    /// `text` with each absolute path into the project turned into a path into the view at `root`.
    pub fn relocate(&self, text: &str, root: &Path) -> String {
        let (mut relocated, mut done) = (String::new(), 0);
        for (range, path) in paths::absolute_in(text) {
            let path = paths::resolve(&path);
            if self.covers(&path) && range.start >= done {
                relocated.extend([
                    &text[done..range.start],
                    &root.to_string_lossy(),
                    &path.to_string_lossy(),
                ]);
                done = range.end;
            }
        }
        relocated + &text[done..]
    }

    /// Whether the view stands in for `path`, which need not exist.
    fn covers(&self, path: &Path) -> bool {
        let is_own =
            |folder: &Path| self.listed.iter().any(|it| it == folder) && !is_shared(folder);
        let is_new = !path.exists()
            && (path.parent().is_some_and(is_own)
                || self.missing.iter().any(|it| it.starts_with(path)));
        is_new
            || is_own(path)
            || self.file(path).is_some()
            || self.outputs.contains(path)
            || HOME.as_deref() == Some(path)
    }
}
