//! Adding inputs and their answer files to a folder, under names that nothing there has.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use gridwalk_puzzle::Answer;
use gridwalk_runner::{answer_file_text, write_new};

/// A folder that is being added to.
pub struct CaseFolder<'a> {
    path: &'a Path,
    /// The extension of the answer files that are added.
    pub answer_extension: &'static str,
    /// The names in it, less their extensions: any such file could pair up with one of ours.
    taken: HashSet<String>,
}

impl<'a> CaseFolder<'a> {
    /// Opens the folder at `path`, and makes it if there is none.
    pub fn open(path: &'a Path) -> anyhow::Result<Self> {
        let stem = |entry: fs::DirEntry| {
            entry.path().file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
        };
        let taken = fs::create_dir_all(path)
            .and_then(|()| fs::read_dir(path)?.map(|entry| entry.map(stem)).collect())
            .with_context(|| format!("cannot use the folder {}", path.display()))?;
        Ok(Self { path, answer_extension: "out", taken })
    }

    /// Writes `NAME.in` and its answer file for the first free name, and gives the input's path.
    pub fn add(
        &mut self,
        mut names: impl Iterator<Item = String>,
        text: &str,
        answers: &[Answer],
    ) -> anyhow::Result<PathBuf> {
        let name = names.find(|name| self.taken.insert(name.clone())).context("no name is free")?;
        let write = |extension, text: &str| {
            let path = self.path.join(format!("{name}.{extension}"));
            write_new(&path, text.as_bytes())
                .with_context(|| format!("cannot write {}", path.display()))
                .map(|()| path)
        };
        let path = write("in", text)?;
        write(self.answer_extension, &answer_file_text(answers))
            .inspect_err(|_| drop(fs::remove_file(&path)))?;
        Ok(path)
    }
}
