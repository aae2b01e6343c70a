//! The files around a program, read once so that each [view](super::view) can have a copy.
//!
//! Folders are read nearest first, up to a budget. Build output is left out, and installed
//! libraries are linked. Everything else is copied, so a program cannot write to the original.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::kinds::{
    has_linked_packages, is_build_output, is_environment, is_executable, is_installed, is_library,
    is_library_folder, is_shared, is_tool,
};
use super::paths;

const MOST_ENTRIES: usize = 4000;
const MOST_BYTES: u64 = 64 << 20;
/// A folder with more entries than this is left empty, unless the command points at it.
const MOST_IN_FOLDER: usize = 1500;
/// A larger file is left out, unless it is executable, or the command or a crash names it.
const LARGEST_FILE: u64 = 2 << 20;
/// How many folders up a project is taken to go, outside a git repository.
const MOST_LEVELS_UP: usize = 4;

/// The start of the name of each temporary folder of ours, which may lie inside a project.
pub(super) const SCRATCH_PREFIX: &str = "gridwalk-stress-";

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
}

/// What to read.
#[derive(Clone, Debug)]
pub(super) struct Scope {
    pub working_folder: PathBuf,
    /// Files and folders that are needed whatever their size.
    pub named: Vec<PathBuf>,
    /// Files that do not exist, but that the program will be given.
    pub missing: Vec<PathBuf>,
    /// Whether to read the folders above, besides those below.
    pub is_wide: bool,
}

/// Paths here are real and absolute, and go through no links.
#[derive(Debug, Default)]
pub(super) struct Project {
    pub folders: BTreeMap<PathBuf, BTreeMap<OsString, Entry>>,
    /// The folders that were read, in that order. The rest hold only what leads to these.
    listed: Vec<PathBuf>,
    missing: Vec<PathBuf>,
    /// For each Python environment, the folders that it imports editable packages from.
    pub environments: Vec<Vec<PathBuf>>,
}

impl Project {
    pub fn read(scope: &Scope) -> Self {
        let project = Self { missing: scope.missing.clone(), ..Self::default() };
        let (queue, queued) = Default::default();
        let mut reader =
            Reader { project, queue, queued, entries: 0, bytes: 0, is_wide: scope.is_wide };
        reader.start_at(&scope.working_folder);
        for path in &scope.named {
            reader.add_named(path);
        }
        reader.read_queue();

        // Code may name the user's files by absolute paths, anywhere.
        let sources = reader.project.files().filter(|(path, _)| paths::is_code(path));
        let texts = sources.filter_map(|(_, file)| str::from_utf8(&file.bytes).ok());
        let mut mentioned: Vec<_> =
            texts.flat_map(paths::absolute_in).map(|found| found.1).collect();
        let environments = reader.project.folders.keys().filter(|folder| is_environment(folder));
        reader.project.environments = environments.map(|it| editable_folders(it)).collect();
        mentioned.extend(reader.project.environments.concat());
        for path in mentioned.iter().filter(|it| it.exists()).map(|it| paths::resolve(it)) {
            if !is_installed(&path) && !is_shared(&path) && !is_tool(&path) {
                reader.add_unnamed(&path);
            }
        }
        reader.read_queue();
        reader.project
    }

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

    /// A number that grows with a file's distance from the program.
    pub fn distance(&self, path: &Path) -> usize {
        self.listed.iter().position(|folder| Some(&**folder) == path.parent()).unwrap_or(usize::MAX)
    }

    /// `text` with each absolute path into the project turned into a path into the view at `root`.
    pub fn relocate(&self, text: &str, root: &Path) -> String {
        let (mut relocated, mut done) = (String::new(), 0);
        for (range, path) in paths::absolute_in(text) {
            let path = paths::resolve(&path);
            let is_in_view = self.file(&path).is_some_and(|file| !file.bytes.is_empty())
                || (self.listed.contains(&path) && !is_shared(&path))
                || (self.missing.iter().any(|it| it.starts_with(&path)) && !path.exists());
            if is_in_view && range.start >= done {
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
}

struct Reader {
    project: Project,
    /// Folders to read, each with the number of levels that may still be gone up from it.
    queue: VecDeque<(PathBuf, usize)>,
    queued: HashSet<PathBuf>,
    entries: usize,
    bytes: u64,
    is_wide: bool,
}

impl Reader {
    /// Reads `folder` at once, whatever the budget, and queues its neighbours.
    fn start_at(&mut self, folder: &Path) {
        self.insert(folder, Entry::Folder);
        if !self.project.listed.iter().any(|listed| listed == folder) {
            let repository = folder.ancestors().position(|it| it.join(".git").exists());
            self.queued.insert(folder.into());
            self.list(
                folder,
                if self.is_wide { repository.unwrap_or(MOST_LEVELS_UP) } else { 0 },
                true,
            );
        }
    }

    fn add_named(&mut self, path: &Path) {
        let resolved = paths::resolve(path);
        // Links on the way are needed too.
        for step in path.ancestors().filter(|step| step.is_symlink()) {
            if let (Some(folder), Some(name)) = (step.parent(), step.file_name()) {
                self.add_unnamed(&paths::resolve(folder).join(name));
            }
        }
        if is_installed(&resolved) {
            self.add_unnamed(&resolved);
        } else if resolved.is_dir() && !is_shared(&resolved) {
            self.start_at(&resolved);
        } else if let (Ok(file), Some(folder)) = (read_file(&resolved), resolved.parent()) {
            self.insert(&resolved, Entry::File(file));
            if !folder.ancestors().take(4).any(is_build_output) && !is_shared(folder) {
                self.start_at(folder);
            }
        }
    }

    fn read_queue(&mut self) {
        while let Some((folder, levels_up)) = self.queue.pop_front()
            && self.entries < MOST_ENTRIES
        {
            if !self.project.listed.contains(&folder) {
                self.list(&folder, levels_up, false);
            }
        }
    }

    fn list(&mut self, folder: &Path, levels_up: usize, is_start: bool) {
        if let Some(parent) = folder.parent().filter(|it| levels_up > 0 && !is_shared(it)) {
            self.queued.insert(parent.into());
            self.queue.push_back((parent.into(), levels_up - 1));
        }
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut names: Vec<_> = entries.take(MOST_IN_FOLDER + 1).map(|it| it.file_name()).collect();
        if names.len() > MOST_IN_FOLDER && !is_start {
            return;
        }
        names.sort();
        self.project.listed.push(folder.into());
        // The hidden files of a home folder are settings and secrets, and part of no project.
        let skipped = [SCRATCH_PREFIX, if is_shared(folder) { "." } else { SCRATCH_PREFIX }];
        names.retain(|name| !skipped.iter().any(|it| name.to_string_lossy().starts_with(it)));
        for name in names {
            self.add_unnamed(&folder.join(name));
        }
    }

    fn add_unnamed(&mut self, path: &Path) {
        if let Some(installed) = path.ancestors().filter(|it| is_library_folder(it)).last() {
            if has_linked_packages(installed) {
                return self.add_packages(installed);
            }
            return self.insert(installed, Entry::Installed(installed.into()));
        }
        let Ok(metadata) = path.symlink_metadata() else { return };
        if is_installed(path) || self.project.file(path).is_some() {
            return;
        }
        if metadata.is_symlink() {
            let Ok(target) = path.canonicalize() else { return };
            if is_installed(&target)
                || (is_tool(&target)
                    && !self.project.folders.contains_key(target.parent().unwrap_or(&target)))
            {
                return self.insert(path, Entry::Installed(target));
            }
            self.insert(path, Entry::Link(target.clone()));
            self.add_unnamed(&target);
        } else if metadata.is_dir() && path.ends_with(".git") {
            // This much is enough for git to find the top of the repository.
            self.add_unnamed(&path.join("HEAD"));
            for name in ["objects", "refs"] {
                self.insert(&path.join(name), Entry::Folder);
            }
        } else if metadata.is_dir() {
            self.insert(path, Entry::Folder);
            if !is_build_output(path) && !is_shared(path) && self.queued.insert(path.into()) {
                self.queue.push_back((path.into(), 0));
            }
        } else if (metadata.len() <= LARGEST_FILE || is_executable(path))
            && self.bytes + metadata.len() <= MOST_BYTES
        {
            let Ok(file) = read_file(path) else { return };
            self.bytes += metadata.len();
            self.insert(path, Entry::File(file));
        } else if is_library(path) {
            self.insert(path, Entry::Installed(path.into()));
        }
    }

    /// Links the packages in `folder` one by one, so that those which are themselves links into
    /// the project lead into the view.
    fn add_packages(&mut self, folder: &Path) {
        if self.project.folders.contains_key(folder) {
            return;
        }
        self.insert(folder, Entry::Folder);
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let (path, target) = (entry.path(), paths::resolve(&entry.path()));
            if !is_installed(&target) {
                self.insert(&path, Entry::Link(target.clone()));
                self.add_unnamed(&target);
            } else if entry.file_name().as_encoded_bytes().starts_with(b"@") {
                self.add_packages(&path);
            } else {
                self.insert(&path, Entry::Installed(target));
            }
        }
    }

    /// Adds an entry, and the folders above it.
    fn insert(&mut self, path: &Path, entry: Entry) {
        if matches!(entry, Entry::Folder) {
            self.project.folders.entry(path.into()).or_default();
        }
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return };
        if !self.project.folders.contains_key(folder) {
            self.insert(folder, Entry::Folder);
        }
        // A folder that is already in the view stays one, since a program may be working in it.
        let entry = if self.project.folders.contains_key(path) { Entry::Folder } else { entry };
        self.project.folders.entry(folder.into()).or_default().insert(name.into(), entry);
        self.entries += 1;
    }
}

/// The folders that the `.pth` files of a Python environment add to its import path.
fn editable_folders(environment: &Path) -> Vec<PathBuf> {
    let list =
        |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    let files = list(environment.join("lib")).flat_map(|python| list(python.join("site-packages")));
    let texts =
        files.filter(|it| it.extension() == Some("pth".as_ref())).flat_map(fs::read_to_string);
    let folders = texts.flat_map(|text| text.lines().map(PathBuf::from).collect::<Vec<_>>());
    folders
        .filter(|it| it.is_absolute() && it.is_dir() && !is_installed(it))
        .map(|it| paths::resolve(&it))
        .collect()
}

fn read_file(path: &Path) -> io::Result<File> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let age = metadata.modified()?.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    let modified = SystemTime::UNIX_EPOCH + Duration::from_secs(age.as_secs() & !1);
    Ok(File { bytes: fs::read(path)?, permissions: metadata.permissions(), modified })
}
