//! The contents of folders, each listed once however its path is spelled.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use rustc_hash::FxBuildHasher;

use crate::folder;
use crate::names::{self, Role};
use crate::source::{Kind, Source};

/// The folders that have been listed so far.
#[derive(Debug, Default)]
pub(super) struct Listings {
    folders: Vec<Folder>,
    /// The index in `folders` for each spelling of a path, the canonical one among them.
    index_of: HashMap<OsString, usize>,
}

#[derive(Debug)]
pub(super) struct Folder {
    /// The path by which it was first reached.
    pub(super) path: PathBuf,
    /// Sorted by hash and then by name, for quick look-up. Hidden files are here too, since a user may name one.
    files: Vec<File>,
    /// Sorted, and without hidden ones.
    pub(super) subfolders: Vec<OsString>,
}

#[derive(Debug)]
pub(super) struct File {
    pub(super) name: Box<OsStr>,
    name_hash: u32,
    pub(super) kind: Kind,
    pub(super) role: Role,
    /// Whether it is one of the inputs that are being paired.
    pub(super) is_source: bool,
    /// Whether it is a source that needs no reading to be sure that it is an input.
    pub(super) is_certain_source: bool,
}

/// A file in the [`Listings`]. It is small because a batch may have very many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct FileId {
    folder: u32,
    file: u32,
}

impl FileId {
    fn new(folder: usize, file: usize) -> Option<Self> {
        Some(Self { folder: folder.try_into().ok()?, file: file.try_into().ok()? })
    }

    pub(super) fn folder(self) -> usize {
        self.folder as usize
    }
}

impl Listings {
    /// Lists the folder at `path`, unless that has been done, and returns its index.
    pub(super) fn list(&mut self, path: &Path) -> usize {
        if let Some(&index) = self.index_of.get(path.as_os_str()) {
            return index;
        }
        let next = self.folders.len();
        let index = *self.index_of.entry(folder::identity(path).into()).or_insert(next);
        if index == next {
            self.folders.push(Folder::list(path));
        }
        self.index_of.insert(path.into(), index);
        index
    }

    pub(super) fn folder(&self, index: usize) -> &Folder {
        &self.folders[index]
    }

    pub(super) fn files_in(&self, folder: usize) -> impl Iterator<Item = FileId> + use<> {
        (0..self.folders[folder].files.len()).filter_map(move |file| FileId::new(folder, file))
    }

    /// The file at `path`, if its folder can be listed.
    pub(super) fn find(&mut self, path: &Path) -> Option<FileId> {
        let (folder, name) = (self.list(folder::holding(path)), path.file_name()?);
        let files = &self.folders[folder].files;
        let key = (hash(name), name);
        let exact = files.binary_search_by(|file| (file.name_hash, &*file.name).cmp(&key)).ok();
        // Some file systems open a file by its name in any case.
        let any_case = || files.iter().position(|file| file.name.eq_ignore_ascii_case(name));
        FileId::new(folder, exact.or_else(any_case)?)
    }

    /// Marks `source` as one of the inputs that are being paired.
    pub(super) fn add_source(&mut self, source: &Source) -> Option<FileId> {
        let id = (source.kind == Kind::File).then(|| self.find(&source.path))??;
        let file = &mut self.folders[id.folder()].files[id.file as usize];
        file.is_source = true;
        file.is_certain_source |= !source.is_tentative;
        Some(id)
    }

    pub(super) fn file(&self, id: FileId) -> &File {
        &self.folders[id.folder()].files[id.file as usize]
    }

    pub(super) fn name(&self, id: FileId) -> Cow<'_, str> {
        names::text(&self.file(id).name)
    }

    /// The file as something to read.
    pub(super) fn source(&self, id: FileId) -> Source {
        let file = self.file(id);
        let source = Source::new(self.folders[id.folder()].path.join(&*file.name), file.kind);
        Source { is_tentative: !file.is_certain_source && file.role != Role::Input, ..source }
    }
}

impl Folder {
    /// A folder that cannot be listed counts as empty.
    fn list(path: &Path) -> Self {
        let (mut files, mut subfolders) = (Vec::new(), Vec::new());
        let folder_role = folder::role(path);
        for entry in fs::read_dir(folder::or_current(path)).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let kind = entry.file_type().map_or(Kind::File, |own| Kind::of(own, || entry.path()));
            if kind != Kind::Folder {
                let role = Role::of(&names::text(&name), folder_role);
                let (name_hash, name) = (hash(&name), name.into());
                files.push(File {
                    name,
                    name_hash,
                    kind,
                    role,
                    is_source: false,
                    is_certain_source: false,
                });
            } else if !name.as_encoded_bytes().starts_with(b".") {
                subfolders.push(name);
            }
        }
        files.sort_unstable_by(|a, b| (a.name_hash, &a.name).cmp(&(b.name_hash, &b.name)));
        files.shrink_to_fit();
        subfolders.sort_unstable();
        Self { path: path.into(), files, subfolders }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "part of a hash is a hash")]
fn hash(name: &OsStr) -> u32 {
    FxBuildHasher.hash_one(name) as u32
}
