//! Writing a file whole or not at all.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::folder;

/// Creates the file `path` holding `contents`, with ordinary permissions.
///
/// The file gets its name only once it is complete, so a full disk or a killed process never
/// leaves half of it. Nothing is ever replaced, not even a broken link.
///
/// # Errors
///
/// [`AlreadyExists`](io::ErrorKind::AlreadyExists) if the name is taken, or whatever else kept the
/// file from being written.
pub fn write_new(path: &Path, contents: &[u8]) -> io::Result<()> {
    write_beside(path, contents)?.persist_noclobber(path)?;
    Ok(())
}

/// Replaces the regular file `path` in one step, and keeps its permissions.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Renaming needs no right to write the old file, so opening it checks that the user has one.
    let permissions = File::options().write(true).open(path)?.metadata()?.permissions();
    let file = write_beside(path, contents)?;
    file.as_file().set_permissions(permissions)?;
    file.persist(path)?;
    Ok(())
}

/// Writes a temporary file beside `path`. It is hidden, so no search takes one that is left behind.
fn write_beside(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    // tempfile's own way to open a file would make it private.
    let mut file = tempfile::Builder::new()
        .prefix(".gridwalk-")
        .make_in(folder::or_current(folder::holding(path)), |hidden| File::create_new(hidden))?;
    file.as_file_mut().write_all(contents)?;
    Ok(file)
}
