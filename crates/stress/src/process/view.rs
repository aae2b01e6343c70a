//! A private copy of a project, in which one run at a time takes place.
//!
//! The view mirrors the whole absolute path: `/home/me/aoc` is at `VIEW/home/me/aoc`. So `..` leads
//! where it should, from the working folder and from a script's own location alike. After each run
//! the view is put back as it was, so that no cache or output file reaches the next.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{OsStr, OsString};
use std::fs::{self, FileTimes, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use tempfile::TempDir;

use super::project::{Entry, Project, SCRATCH_PREFIX};
use super::{binary, symlink};
use crate::Execution;

/// Every folder is checked after this many runs. Later, only those that have ever changed are.
const THOROUGH_RUNS: usize = 3;
/// The most files that are read for answers after one run.
const MOST_WRITTEN: usize = 8;
/// The access time of every file in a view until something reads it.
const UNREAD: SystemTime = SystemTime::UNIX_EPOCH;

#[derive(Debug)]
pub(super) struct View {
    _folder: TempDir,
    root: PathBuf,
    project: Arc<Project>,
    /// The files that were given to the last run.
    given: Vec<PathBuf>,
    /// The folders that a run has changed.
    changed: BTreeSet<PathBuf>,
    runs: usize,
    /// Whether the program has been built here.
    pub is_built: bool,
}

impl View {
    pub fn new(project: Arc<Project>) -> io::Result<Self> {
        let folder = scratch_folder()?;
        let root = folder.path().canonicalize()?;
        let (given, changed) = Default::default();
        let mut view =
            Self { _folder: folder, root, project, given, changed, runs: 0, is_built: false };
        view.restore()?;
        (view.changed, view.runs) = (BTreeSet::new(), 0);
        Ok(view)
    }

    /// Where a real path is in this view.
    pub fn path(&self, real: &Path) -> PathBuf {
        self.root.join(real.strip_prefix("/").unwrap_or(real))
    }

    /// `text` with its absolute paths into the project leading into this view.
    pub fn relocate(&self, text: &str) -> String {
        self.project.relocate(text, &self.root)
    }

    /// As [`relocate`](Self::relocate), for an argument or a variable.
    pub fn relocate_word(&self, word: &OsStr) -> OsString {
        word.to_str().map_or(word.into(), |text| self.relocate(text).into())
    }

    /// As [`relocate`](Self::relocate), for a file whose comments may be in a legacy encoding.
    fn relocate_bytes(&self, bytes: &[u8]) -> Vec<u8> {
        let mut relocated = Vec::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            relocated.extend(self.relocate(chunk.valid()).as_bytes());
            relocated.extend(chunk.invalid());
        }
        relocated
    }

    /// `text` with its paths into this view leading to the real files, as the user knows them.
    pub fn hide_in(&self, text: &str) -> String {
        text.replace(&*self.root.to_string_lossy(), "")
    }

    /// Puts `text` in the file at `real` for the next run.
    pub fn give(&mut self, real: &Path, text: &str) -> io::Result<()> {
        let path = self.path(real);
        let existing = path.ancestors().skip(1).find_map(|folder| folder.canonicalize().ok());
        if !existing.is_some_and(|folder| folder.starts_with(&self.root)) {
            let message =
                format!("{} is among installed software, which is not copied", real.display());
            return Err(io::Error::other(message));
        }
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        remove(&path)?;
        let mut file = fs::File::create_new(&path)?;
        file.write_all(text.as_bytes())?;
        file.set_times(FileTimes::new().set_accessed(UNREAD))?;
        let known = real.ancestors().skip(1).find(|it| self.project.folders.contains_key(*it));
        self.changed.extend(known.map(PathBuf::from));
        self.given.push(real.into());
        Ok(())
    }

    /// The files that have been read or removed, or `None` if this file system does not record access times.
    pub fn files_read(&self) -> Option<BTreeSet<PathBuf>> {
        let was_read =
            |path: &Path| path.metadata().and_then(|it| it.accessed()).ok() != Some(UNREAD);
        let mut test = tempfile::NamedTempFile::new_in(&self.root).ok()?;
        test.write_all(b"read me").ok()?;
        test.as_file().set_times(FileTimes::new().set_accessed(UNREAD)).ok()?;
        let is_recorded =
            !was_read(test.path()) && fs::read(&test).is_ok() && was_read(test.path());
        let files = self.project.files().map(|file| file.0).chain(self.given.iter().cloned());
        is_recorded.then(|| files.filter(|real| was_read(&self.path(real))).collect())
    }

    /// Undoes a run, and gives the text files that it wrote.
    pub fn restore(&mut self) -> io::Result<BTreeMap<PathBuf, String>> {
        let (project, mut written) = (Arc::clone(&self.project), BTreeMap::new());
        for (folder, entries) in &project.folders {
            if self.runs >= THOROUGH_RUNS && !self.changed.contains(folder) {
                continue;
            }
            let (mut intact, mut has_changed) = (BTreeSet::new(), false);
            fs::create_dir_all(self.path(folder))?;
            for found in fs::read_dir(self.path(folder))? {
                let found = found?;
                let (name, metadata) = (found.file_name(), found.metadata()?);
                if entries.get(&name).is_some_and(|entry| is_unchanged(entry, &metadata)) {
                    intact.insert(name);
                } else {
                    has_changed = true;
                    self.collect(&folder.join(name), &mut written);
                    remove(&found.path())?;
                }
            }
            for (name, entry) in entries.iter().filter(|(name, _)| !intact.contains(*name)) {
                has_changed = true;
                self.create(&folder.join(name), entry)?;
            }
            self.changed.extend(has_changed.then(|| folder.clone()));
        }
        self.given.clear();
        self.runs += 1;
        Ok(written)
    }

    /// Adds the text of the new or changed file at `real`, or of those in the new folder there.
    fn collect(&self, real: &Path, written: &mut BTreeMap<PathBuf, String>) {
        let path = self.path(real);
        let Ok(metadata) = path.symlink_metadata() else { return };
        if written.len() >= MOST_WRITTEN || self.given.iter().any(|given| given == real) {
            return;
        }
        if metadata.is_dir() {
            for found in fs::read_dir(&path).into_iter().flatten().flatten().take(MOST_WRITTEN) {
                self.collect(&real.join(found.file_name()), written);
            }
        } else if metadata.is_file() {
            let file = fs::File::open(path).map(|file| file.take(Execution::MOST_OUTPUT as u64));
            written.extend(file.and_then(io::read_to_string).map(|text| (real.into(), text)));
        }
    }

    fn create(&mut self, real: &Path, entry: &Entry) -> io::Result<()> {
        let path = self.path(real);
        match entry {
            Entry::Folder => {
                // A folder that a run removed has to be filled again.
                self.changed.insert(real.into());
                fs::create_dir(path)
            }
            Entry::Link(target) => symlink(self.path(target), path),
            Entry::Installed(target) => symlink(target, path),
            Entry::File(file) => {
                let text = file.may_name_paths(real).then(|| self.relocate_bytes(&file.bytes));
                fs::write(&path, text.as_ref().unwrap_or(&file.bytes))?;
                if file.is_patched {
                    binary::sign(&path)?;
                }
                let copy = fs::File::open(path)?;
                copy.set_permissions(file.permissions.clone())?;
                copy.set_times(FileTimes::new().set_accessed(UNREAD).set_modified(file.modified))
            }
        }
    }
}

/// A temporary folder that only this user can enter.
pub(super) fn scratch_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let made = builder.prefix(SCRATCH_PREFIX).tempdir();
    made.map_err(|error| io::Error::other(format!("cannot make a temporary folder: {error}")))
}

fn is_unchanged(entry: &Entry, metadata: &Metadata) -> bool {
    match entry {
        Entry::Folder => metadata.is_dir(),
        Entry::File(file) => metadata.is_file() && metadata.modified().ok() == Some(file.modified),
        Entry::Link(_) | Entry::Installed(_) => metadata.is_symlink(),
    }
}

/// Removes whatever is at `path`, without following a link.
fn remove(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(metadata) if metadata.is_dir() => fs::remove_dir_all(path),
        Ok(_) => fs::remove_file(path),
        Err(_) => Ok(()),
    }
}
