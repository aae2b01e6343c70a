//! Working with folders however their paths are spelled: as `.`, through links, or not at all.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::names::{self, FolderRole};

/// The folder that holds the file `path`. It is the empty path for a bare name.
pub(crate) fn holding(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// `folder`, or `.` if it is the empty path, which system calls do not accept.
pub(crate) fn or_current(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

/// The same path for every way to spell `folder`.
pub(crate) fn identity(folder: &Path) -> PathBuf {
    or_current(folder).canonicalize().unwrap_or_else(|_| folder.to_owned())
}

/// The name of `folder`, even where it is spelled `.` or `..`.
fn name(folder: &Path) -> String {
    match folder.file_name() {
        Some(name) => names::text(name).into(),
        None => names::of_path(&identity(folder)).into(),
    }
}

/// What the name of `folder` says that it holds.
pub(crate) fn role(folder: &Path) -> FolderRole {
    FolderRole::of(&name(folder))
}

/// The folder that holds `folder`.
pub(crate) fn above(folder: &Path) -> PathBuf {
    match folder.file_name() {
        Some(_) => holding(folder).to_owned(),
        None => folder.join(".."),
    }
}

/// Gives the nearest ancestors of folders. It remembers those above, which many folders share.
#[derive(Default)]
pub(crate) struct Ancestors(HashMap<PathBuf, [Ancestor; 2]>);

/// A folder, and what it is called.
#[derive(Clone)]
pub(crate) struct Ancestor {
    pub(crate) path: PathBuf,
    pub(crate) name: String,
    pub(crate) role: FolderRole,
}

impl Ancestors {
    /// `folder` and the two above it. A folder of inputs or of answers may have that many levels,
    /// as in `inputs/2023/17/`.
    pub(crate) fn of(&mut self, folder: &Path) -> [Ancestor; 3] {
        let describe = |path: PathBuf| {
            let name = name(&path);
            Ancestor { role: FolderRole::of(&name), name, path }
        };
        let known = self.0.entry(above(folder));
        let [parent, grandparent] =
            known.or_insert_with_key(|it| [it.clone(), above(it)].map(describe)).clone();
        [describe(folder.into()), parent, grandparent]
    }
}
