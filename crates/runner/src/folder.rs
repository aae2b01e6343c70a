//! What a folder holds, and what it is called.

use std::ffi::OsString;
use std::fs::{self, FileType};
use std::io;
use std::path::{Path, PathBuf};

use crate::names::{fold, folded_name};
use crate::source::{Source, SourceKind};

/// One thing in a folder.
pub(crate) struct Entry {
    pub(crate) name: OsString,
    /// The name in lower case.
    pub(crate) folded: String,
    pub(crate) kind: Kind,
}

/// What a path leads to, through any links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A regular file, or a broken link: opening that tells what is wrong with it.
    File,
    Folder,
    LinkedFolder,
    /// A named pipe, a socket or a device.
    Special,
}

impl Kind {
    /// Only a link costs a system call, and only then is `path` asked for.
    pub(crate) fn of(file_type: FileType, path: impl FnOnce() -> PathBuf) -> Self {
        let target = if file_type.is_symlink() {
            fs::metadata(path()).map(|target| target.file_type())
        } else {
            Ok(file_type)
        };
        match target {
            Ok(target) if target.is_dir() && file_type.is_symlink() => Self::LinkedFolder,
            Ok(target) if target.is_dir() => Self::Folder,
            Ok(target) if !target.is_file() => Self::Special,
            _ => Self::File,
        }
    }

    pub(crate) fn is_folder(self) -> bool {
        matches!(self, Self::Folder | Self::LinkedFolder)
    }

    pub(crate) fn source(self, path: PathBuf) -> Source {
        Source {
            path,
            kind: if self == Self::File { SourceKind::File } else { SourceKind::Special },
        }
    }
}

/// The wanted entries of `folder` sorted as people expect: `9`, `10`, `a`, `B`.
pub(crate) fn list(folder: &Path, is_wanted: impl Fn(&Entry) -> bool) -> io::Result<Vec<Entry>> {
    let entries = fs::read_dir(or_current(folder))?.map(|entry| {
        let entry = entry?;
        let name = entry.file_name();
        let kind = entry.file_type().map_or(Kind::File, |own| Kind::of(own, || entry.path()));
        Ok(Entry { folded: fold(&name), name, kind })
    });
    let entries = entries.filter(|entry| entry.as_ref().map_or(true, &is_wanted));
    let mut entries = entries.collect::<io::Result<Vec<_>>>()?;
    entries.sort_unstable_by(|a, b| {
        alphanumeric_sort::compare_str(&a.folded, &b.folded).then_with(|| a.name.cmp(&b.name))
    });
    Ok(entries)
}

/// The folder that holds the file `path`. It is the empty path for a bare name.
pub(crate) fn holding(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// The system takes no empty path for the current folder.
pub(crate) fn or_current(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

/// The same path for every way to spell `folder`.
pub(crate) fn identity(folder: &Path) -> PathBuf {
    or_current(folder).canonicalize().unwrap_or_else(|_| folder.to_owned())
}

/// The name of `folder` in lower case, even where it is spelled `.` or `..`.
pub(crate) fn name(folder: &Path) -> String {
    match folder.file_name() {
        Some(name) => fold(name),
        None => folded_name(&identity(folder)),
    }
}

/// The folder that holds `folder`.
pub(crate) fn above(folder: &Path) -> PathBuf {
    match folder.file_name() {
        Some(_) => holding(folder).to_owned(),
        None => folder.join(".."),
    }
}
