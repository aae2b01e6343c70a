//! Changes to answer files as a unified diff that `git apply` and `patch -p1` accept.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use gridwalk_runner::Change;
use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, ChangeTag, capture_diff_slices, group_diff_ops};

use crate::terminal::safe;
use crate::terminal::style::{ERROR, GOOD, HEADING, PLAIN};

/// How many unchanged lines surround a change.
const CONTEXT: usize = 3;

pub struct Diff {
    /// A terminal gets colour, and control characters spelled out. A patch needs the exact bytes.
    is_for_terminal: bool,
    /// An input that is named twice must not be patched twice.
    written: HashSet<PathBuf>,
}

impl Diff {
    pub fn new(is_for_terminal: bool) -> Self {
        Self { is_for_terminal, written: HashSet::new() }
    }

    pub fn write(&mut self, out: &mut Vec<u8>, change: &Change) -> io::Result<()> {
        let path = path_in_patch(&change.path)?;
        let old_name =
            if change.old.is_some() { file_name("a", &path) } else { "/dev/null".into() };
        let new_name = file_name("b", &path);
        if change.new.is_empty() && change.old.is_none() || !self.written.insert(path) {
            // A unified diff has no way to create an empty file.
            return Ok(());
        }
        let heading = if self.is_for_terminal { HEADING } else { PLAIN };
        writeln!(out, "{heading}--- {old_name}\n+++ {new_name}{heading:#}")?;

        // similar's own splitting would also end a line at a lone CR, which git does not.
        let [old, new] = [change.old.as_deref().unwrap_or_default(), change.new.as_bytes()]
            .map(|text| text.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>());
        for hunk in group_diff_ops(capture_diff_slices(Algorithm::Myers, &old, &new), CONTEXT) {
            writeln!(out, "{}", UnifiedHunkHeader::new(&hunk))?;
            for line in hunk.iter().flat_map(|operation| operation.iter_changes(&old, &new)) {
                self.write_line(out, line.tag(), line.value())?;
            }
        }
        Ok(())
    }

    fn write_line(&self, out: &mut Vec<u8>, tag: ChangeTag, line: &[u8]) -> io::Result<()> {
        let text = line.strip_suffix(b"\n");
        if self.is_for_terminal {
            let style = match tag {
                ChangeTag::Equal => PLAIN,
                ChangeTag::Delete => ERROR,
                ChangeTag::Insert => GOOD,
            };
            let text = String::from_utf8_lossy(text.unwrap_or(line));
            write!(out, "{style}{tag}{}{style:#}", safe(&text))?;
        } else {
            write!(out, "{tag}")?;
            out.extend(text.unwrap_or(line));
        }
        writeln!(out, "{}", if text.is_some() { "" } else { "\n\\ No newline at end of file" })
    }
}

/// The path of `file` from the current folder, or else from the root of its repository.
///
/// Git refuses a path that has `..` in it, is absolute, or goes through a link.
fn path_in_patch(file: &Path) -> io::Result<PathBuf> {
    let folder = Path::new(".").join(file.parent().unwrap_or(file)).canonicalize()?;
    let current = Path::new(".").canonicalize()?;
    let repository = || folder.ancestors().find(|above| above.join(".git").exists());
    let base = if folder.starts_with(&current) { Some(&*current) } else { repository() };
    let below = base.and_then(|base| folder.strip_prefix(base).ok()).unwrap_or(&folder);
    let names = below.components().filter(|it| matches!(it, Component::Normal(_)));
    Ok(names.collect::<PathBuf>().join(file.file_name().unwrap_or_default()))
}

/// `side/path` as git writes it: in quotes and with octal escapes, unless it is plain ASCII.
fn file_name(side: &str, path: &Path) -> String {
    let bytes = path.iter().flat_map(|name| b"/".iter().chain(name.as_encoded_bytes()));
    let escape = |&byte: &u8| match byte {
        b'"' | b'\\' | ..b' ' | 0x7f.. => format!("\\{byte:03o}"),
        _ => char::from(byte).into(),
    };
    let name: String = bytes.map(escape).collect();
    if name.contains('\\') {
        format!("\"{side}{name}\"")
    } else if name.contains(' ') {
        // Without the tab, what follows the space could be a date.
        format!("{side}{name}\t")
    } else {
        format!("{side}{name}")
    }
}
