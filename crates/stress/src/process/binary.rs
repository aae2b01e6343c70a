//! Absolute paths inside compiled programs, as from `freopen("/home/me/out.txt", …)`.
//!
//! A string in a binary cannot grow, so the path of the view cannot be put before it. Its first
//! byte is changed instead: `/home/me/out.txt` becomes the relative path `.home/me/out.txt`, and
//! the view has a link named `.home` that leads to its own `/home`.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use memchr::memmem;

use super::kinds::{HOME, is_for_tools, is_installed, is_shared};

/// No path is looked for beyond this many bytes.
const LONGEST_PATH: usize = 300;

/// How the paths to the user's files start, given the `folders` of a project.
pub(super) fn roots(folders: &[PathBuf]) -> BTreeSet<PathBuf> {
    let top = |folder: &PathBuf| {
        Some(folder.ancestors().take_while(|it| !is_shared(it)).last()?.to_path_buf())
    };
    let home = HOME.clone().filter(|home| home.parent().is_some());
    folders.iter().filter_map(top).chain(home).collect()
}

/// Makes each path in `bytes` to something of the user's relative, and gives those paths.
pub(super) fn make_relative(bytes: &mut [u8], roots: &BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
    let find = |root: &PathBuf| -> Vec<_> {
        memmem::find_iter(bytes, root.as_os_str().as_encoded_bytes()).collect()
    };
    let starts: BTreeSet<_> = roots.iter().flat_map(find).collect();
    let (mut paths, mut known, mut done) = (BTreeSet::new(), HashMap::new(), 0);
    for start in starts {
        let rest = &bytes[start..bytes.len().min(start + LONGEST_PATH)];
        let text = rest.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let text = text.split(char::is_control).next().unwrap_or_default();
        let is_relative = start < done || bytes[..start].ends_with(b".");
        let path = known.entry(text.to_owned()).or_insert_with(|| users_path(text));
        if let Some(path) = path.as_ref().filter(|_| !is_relative) {
            (bytes[start], done) = (b'.', start + path.as_os_str().len());
            paths.insert(path.clone());
        }
    }
    paths
}

/// The longest start of `text` that is a file or folder, if that is the user's own. Nothing marks
/// where a string ends in a Rust or Go program.
fn users_path(text: &str) -> Option<PathBuf> {
    if is_for_tools(text.as_ref()) {
        return None;
    }
    let starts = (1..=text.len()).rev().filter_map(|end| text.get(..end));
    let path = starts.map(Path::new).find(|path| path.exists())?;
    // One name alone, such as `/src`, is far more often the middle of some other path.
    let is_whole = path.components().count() > 2 || HOME.as_deref() == Some(path);
    (is_whole && !is_installed(path)).then(|| path.into())
}

/// The link that lets the relative form of `path` be opened from `folder`, and its target.
pub(super) fn link_for(path: &Path, folder: &Path) -> (PathBuf, PathBuf) {
    let first = path.iter().nth(1).unwrap_or_default();
    (folder.join(format!(".{}", first.display())), Path::new("/").join(first))
}

/// Lets a changed program run. On macOS that takes a new signature.
pub(super) fn sign(program: &Path) -> io::Result<()> {
    if cfg!(target_os = "macos") {
        Command::new("codesign").args(["--force", "--sign", "-"]).arg(program).output()?;
    }
    Ok(())
}
