//! Creating a file whole or not at all.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use crate::folder;

/// Anyone may read and write, less the user's umask: what any other new file gets.
#[cfg(target_os = "linux")]
const ORDINARY_MODE: u32 = 0o666;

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
    let folder = folder::or_current(folder::holding(path));
    #[cfg(target_os = "linux")]
    if write_nameless(folder, path, contents).is_ok() {
        return Ok(());
    }
    write_hidden(folder, path, contents)
}

/// Leaves no trace if the process is killed, but not every file system can do it.
#[cfg(target_os = "linux")]
fn write_nameless(folder: &Path, path: &Path, contents: &[u8]) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, OFlags, linkat, open};

    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    let mut file = File::from(open(folder, flags, ORDINARY_MODE.into())?);
    file.write_all(contents)?;
    let open_file = format!("/proc/self/fd/{}", file.as_raw_fd());
    Ok(linkat(CWD, open_file, CWD, path, AtFlags::SYMLINK_FOLLOW)?)
}

/// Works everywhere. A killed process may leave a hidden file, which no search takes.
fn write_hidden(folder: &Path, path: &Path, contents: &[u8]) -> io::Result<()> {
    // tempfile's own way to open a file would make it private.
    let mut file = tempfile::Builder::new()
        .prefix(".gridwalk-")
        .make_in(folder, |hidden| File::create_new(hidden))?;
    file.as_file_mut().write_all(contents)?;
    file.persist_noclobber(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn either_way_makes_an_ordinary_file_and_replaces_nothing() {
        let scratch = tempfile::tempdir().unwrap();
        let [plain, new, hidden] = ["plain", "new", "hidden"].map(|name| scratch.path().join(name));
        fs::write(&plain, "0").unwrap();
        write_new(&new, b"1").unwrap();
        write_hidden(scratch.path(), &hidden, b"1").unwrap();

        for path in [new, hidden] {
            assert_eq!(write_new(&path, b"2").unwrap_err().kind(), io::ErrorKind::AlreadyExists);
            assert_eq!(fs::read(&path).unwrap(), b"1");
            let permissions = |path: &Path| path.metadata().unwrap().permissions();
            assert_eq!(permissions(&path), permissions(&plain));
        }
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 3);
    }
}
