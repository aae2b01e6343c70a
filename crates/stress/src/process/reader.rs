//! Reading the files around a program into a [`Project`].
//!
//! Folders are read nearest first, up to a budget. Build output is left out, and installed
//! software is linked. Everything else is copied, so a program cannot write to the original.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use super::kinds::{
    HOME, has_linked_packages, holds_many_tools, is_build_output, is_compiled, is_environment,
    is_executable, is_for_tools, is_installed, is_library, is_library_folder, is_shared, is_tool,
};
use super::project::{Entry, File, Project, SCRATCH_PREFIX, Scope};
use super::{binary, paths};

const MOST_ENTRIES: usize = 4000;
const MOST_BYTES: u64 = 64 << 20;
/// A folder with more entries than this is left empty, unless the command points at it.
const MOST_IN_FOLDER: usize = 1500;
/// A larger file is left out, unless it is executable, or the command or a crash names it.
const LARGEST_FILE: u64 = 2 << 20;
/// How many folders up a project is taken to go, outside a git repository.
const MOST_LEVELS_UP: usize = 4;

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
        let texts = reader.project.sources().chain(scope.settings.iter().map(String::as_str));
        let mut mentioned: BTreeSet<_> =
            texts.flat_map(paths::absolute_in).map(|it| it.1).collect();
        mentioned.extend(reader.redirect_binaries(&scope.working_folder));
        let environments = reader.project.folders.keys().filter(|folder| is_environment(folder));
        reader.project.environments = environments.map(|it| editable_folders(it)).collect();
        mentioned.extend(reader.project.environments.concat());
        for path in mentioned {
            reader.add_mentioned(&paths::resolve(&path));
        }
        if let Some(home) = &*HOME {
            let names = reader.project.sources().flat_map(paths::names_under_home);
            reader.add_home(home, &names.map(String::from).collect());
        }
        reader.read_queue();
        reader.project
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

    /// Adds a path that is written out somewhere. If it is not there yet, it may be an output.
    fn add_mentioned(&mut self, path: &Path) {
        if is_installed(path) || is_shared(path) || is_tool(path) {
            return;
        }
        self.add_unnamed(path);
        // `/data/17.txt` is more likely the end of a path, as in `folder + "/data/17.txt"`.
        let is_deep =
            |it: &&Path| it.components().count() > 2 || is_shared(it) && it.parent().is_some();
        let folder = path.ancestors().skip(1).find(|it| it.is_dir()).filter(is_deep);
        if let Some(folder) = folder.filter(|_| path.is_file() || !path.exists()) {
            self.insert(folder, Entry::Folder);
            self.project.outputs.insert(path.into());
        }
    }

    /// Makes the absolute paths in compiled programs lead into the view, and gives those paths.
    fn redirect_binaries(&mut self, working_folder: &Path) -> Vec<PathBuf> {
        let roots = binary::roots(&self.project.listed);
        let (mut mentioned, mut links) = (Vec::new(), BTreeSet::new());
        for (folder, entries) in &mut self.project.folders {
            for (name, entry) in entries {
                let Entry::File(file) = entry else { continue };
                if !is_compiled(&folder.join(name), &file.bytes) {
                    continue;
                }
                for path in binary::make_relative(&mut file.bytes, &roots) {
                    file.is_patched = true;
                    links.extend([working_folder, folder].map(|it| binary::link_for(&path, it)));
                    mentioned.push(path);
                }
            }
        }
        for (link, target) in links {
            self.insert(&link, Entry::Link(target));
        }
        mentioned
    }

    /// Adds the home folder, or one of its folders for tools. What belongs to tools is linked,
    /// unless it has one of the `names` in the program's code. The rest waits for a crash to name it.
    fn add_home(&mut self, folder: &Path, names: &HashSet<String>) {
        self.insert(folder, Entry::Folder);
        for entry in fs::read_dir(folder).into_iter().flatten().flatten().take(MOST_IN_FOLDER) {
            let path = entry.path();
            let is_named = names.contains(&*entry.file_name().to_string_lossy())
                && (is_shared(folder) || holds_many_tools(folder));
            let is_passed_through =
                self.project.folders.contains_key(&path) && !self.queued.contains(&path);
            if is_named && !holds_many_tools(&path) {
                self.add_unnamed(&path);
                continue;
            }
            if !is_for_tools(&path) {
                continue;
            }
            if (is_named || is_passed_through) && !path.is_symlink() {
                self.add_home(&path, names);
            } else if self.project.entry(&path).is_none() {
                self.insert(&path, Entry::Installed(path.clone()));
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
        let skips_hidden = is_shared(folder);
        names.retain(|name| {
            let name = name.to_string_lossy();
            !(name.starts_with(SCRATCH_PREFIX) || skips_hidden && name.starts_with('.'))
        });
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
    Ok(File {
        bytes: fs::read(path)?,
        permissions: metadata.permissions(),
        modified,
        is_patched: false,
    })
}
