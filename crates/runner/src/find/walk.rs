//! Listing every file under a folder.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::packages;
use crate::folder;
use crate::source::{Kind, Source};

/// Gives `visit` each file under `root`, and each folder that cannot be listed, in no set order.
///
/// Returns how many entries it left out: hidden ones, pipes and devices, folders that
/// [hold no tests](packages::holds_no_tests), and links that would lead to a folder twice.
pub(super) fn walk(root: &Path, mut visit: impl FnMut(Source)) -> usize {
    let mut left_out = 0;
    let mut followed = HashSet::new();
    let mut starts = vec![(root.to_owned(), 0)];
    while let Some((start, start_depth)) = starts.pop() {
        let depth = |below| u16::try_from(start_depth + below).unwrap_or(u16::MAX);
        let mut links = Vec::new();
        let mut entries = WalkDir::new(&start).min_depth(1).into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let kind = error.io_error().map_or(ErrorKind::Other, std::io::Error::kind);
                    let path = error.path().unwrap_or(&start).into();
                    visit(Source {
                        depth: depth(error.depth()),
                        ..Source::new(path, Kind::Unlisted(kind))
                    });
                    continue;
                }
            };
            let kind = Kind::of(entry.file_type(), || entry.path());
            if entry.file_name().as_encoded_bytes().starts_with(b".")
                || kind == Kind::Special
                || kind == Kind::Folder && packages::holds_no_tests(entry.path())
            {
                left_out += 1;
                if entry.file_type().is_dir() {
                    entries.skip_current_dir();
                }
            } else if kind == Kind::File {
                visit(Source {
                    depth: depth(entry.depth()),
                    ..Source::new(entry.into_path(), kind)
                });
            } else if entry.path_is_symlink() {
                links.push((entry.path().to_owned(), start_depth + entry.depth()));
            }
        }
        // Sorted, so that the same one of two links to a folder is followed in every run.
        links.sort();
        let count = links.len();
        links.retain(|(link, _)| may_follow(link, &mut followed));
        left_out += count - links.len();
        starts.extend(links);
    }
    left_out
}

/// Whether `link` leads neither up to a folder that holds it, nor to where another link led.
///
/// The check that walkdir has would let a link to `..` bring in everything beside the search.
fn may_follow(link: &Path, followed: &mut HashSet<PathBuf>) -> bool {
    let target = folder::identity(link);
    let leads_back = |above| folder::identity(above).starts_with(&target);
    let mut route = link.ancestors().skip(1).filter(|above| !above.as_os_str().is_empty());
    !route.any(leads_back) && followed.insert(target)
}
