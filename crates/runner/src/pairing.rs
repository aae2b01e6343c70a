//! Which answer files belong to which input.
//!
//! Each folder that may hold answers is listed once, into a table by stem. So pairing is linear in
//! the number of files, and letter case does not matter on any file system.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::folder::{Entry, Kind};
use crate::names::folded_name;
use crate::source::{Source, SourceKind};
use crate::{InputError, folder, names};

/// The answer files of a list of inputs, which are known by their places in that list.
#[derive(Debug)]
pub(crate) struct Pairing<'a> {
    inputs: &'a [Source],
    files: Vec<AnswerFile>,
    /// For each input, the places in `files` of those that belong to it.
    owned: Vec<Vec<usize>>,
    tables: Vec<Table>,
    /// The place in `tables` of each real folder.
    table_by_identity: HashMap<PathBuf, usize>,
    /// For each spelling of a folder, its own table and then those of `out` folders beside it.
    tables_by_spelling: HashMap<&'a Path, Vec<usize>>,
}

#[derive(Debug)]
struct Table {
    folder: PathBuf,
    /// The places in `files` of its answer files, by the stem of the input they belong to.
    by_stem: HashMap<String, Vec<usize>>,
}

/// The folder's path is kept once, in its table, since a batch may have very many of these.
#[derive(Debug)]
struct AnswerFile {
    table: usize,
    name: Box<OsStr>,
    kind: Kind,
    is_planned: bool,
    /// The first input that it belongs to, and the next that is another file.
    owners: [Option<Owner>; 2],
}

#[derive(Clone, Copy, Debug)]
struct Owner {
    input: usize,
    table: usize,
}

impl<'a> Pairing<'a> {
    pub(crate) fn of(inputs: &'a [Source]) -> Self {
        let mut pairing = Self {
            inputs,
            files: Vec::new(),
            owned: Vec::new(),
            tables: Vec::new(),
            table_by_identity: HashMap::new(),
            tables_by_spelling: HashMap::new(),
        };
        pairing.pair();
        pairing
    }

    /// Plans `NAME.out` for each input without an answer file, so that clashes show beforehand.
    pub(crate) fn plan_missing(&mut self) {
        for (index, input) in self.inputs.iter().enumerate() {
            if self.owned[index].is_empty() && input.kind == SourceKind::File {
                let table = self.tables_for(&input.path)[0];
                if self.look_up(table, names::stem(&folded_name(&input.path))).is_empty() {
                    let path = names::new_answer_file(&input.path);
                    self.enter(table, path.file_name().unwrap_or_default(), Kind::File, true);
                }
            }
        }
        self.pair();
    }

    /// The existing answer files of the input at `index`, unless it shares one with another input.
    pub(crate) fn answer_files(
        &self,
        index: usize,
    ) -> Result<impl Iterator<Item = Source>, InputError> {
        let files = self.owned[index].iter().map(|&file| &self.files[file]);
        for file in files.clone() {
            if let [Some(first), Some(second)] = file.owners {
                let other = if first.input == index { second } else { first };
                return Err(InputError::SharedAnswerFile {
                    answer_file: self.source(file).path,
                    other: self.inputs[other.input].path.clone(),
                });
            }
        }
        Ok(files.filter(|file| !file.is_planned).map(|file| self.source(file)))
    }

    fn source(&self, file: &AnswerFile) -> Source {
        file.kind.source(self.tables[file.table].folder.join(&*file.name))
    }

    /// Whether the answer file at `path` belongs to none of the inputs.
    pub(crate) fn is_orphan(&mut self, path: &'a Path) -> bool {
        let table = self.tables_for(path)[0];
        let files = self.look_up(table, names::stem(&folded_name(path)));
        !files
            .iter()
            .map(|&file| &self.files[file])
            .any(|file| Some(&*file.name) == path.file_name() && file.owners[0].is_some())
    }

    fn pair(&mut self) {
        self.files.iter_mut().for_each(|file| file.owners = [None; 2]);
        self.owned = (0..self.inputs.len()).map(|index| self.claim(index)).collect();
    }

    /// Finds the answer files of the input at `index`, and makes it their owner.
    fn claim(&mut self, index: usize) -> Vec<usize> {
        let inputs = self.inputs;
        if inputs[index].kind != SourceKind::File {
            return Vec::new();
        }
        let path = &inputs[index].path;
        let (name, tables) = (folded_name(path), self.tables_for(path));
        let found = tables.iter().map(|&table| self.look_up(table, names::stem(&name)));
        let files = found.collect::<Vec<_>>().concat();
        let owner = Owner { input: index, table: tables[0] };
        // One file may be named twice, and in two ways.
        let identity = |owner: Owner| (owner.table, inputs[owner.input].path.file_name());
        for &file in &files {
            match &mut self.files[file].owners {
                [first @ None, _] => *first = Some(owner),
                [Some(first), second @ None] if identity(*first) != identity(owner) => {
                    *second = Some(owner);
                }
                _ => {}
            }
        }
        files
    }

    fn look_up(&self, table: usize, stem: &str) -> &[usize] {
        self.tables[table].by_stem.get(stem).map_or(&[], Vec::as_slice)
    }

    /// The tables to search for the answers of the file `path`. The first is its own folder's.
    fn tables_for(&mut self, path: &'a Path) -> Vec<usize> {
        let folder = folder::holding(path);
        if let Some(tables) = self.tables_by_spelling.get(folder) {
            return tables.clone();
        }
        let mut tables = vec![self.table_of(folder)];
        tables.extend(answer_folders_beside(folder).iter().map(|beside| self.table_of(beside)));
        self.tables_by_spelling.insert(folder, tables.clone());
        tables
    }

    fn table_of(&mut self, folder: &Path) -> usize {
        let new = self.tables.len();
        let table = *self.table_by_identity.entry(folder::identity(folder)).or_insert(new);
        if table == new {
            self.tables.push(Table { folder: folder.into(), by_stem: HashMap::new() });
            let folder_name = folder::name(folder);
            let is_answer_file = |entry: &Entry| {
                !entry.kind.is_folder() && names::is_answer_file(&folder_name, &entry.folded)
            };
            for entry in folder::list(folder, is_answer_file).unwrap_or_default() {
                self.enter(table, &entry.name, entry.kind, false);
            }
        }
        table
    }

    fn enter(&mut self, table: usize, name: &OsStr, kind: Kind, is_planned: bool) {
        for stem in names::input_stems(&names::fold(name)) {
            self.tables[table].by_stem.entry(stem).or_default().push(self.files.len());
        }
        self.files.push(AnswerFile {
            table,
            name: name.into(),
            kind,
            is_planned,
            owners: [None; 2],
        });
    }
}

/// The `out` or `output` folders that go with `folder`, if it is called `in` or `input`.
///
/// `output` goes with `input` and `out` with `in`. Either goes with the other if its own is absent.
fn answer_folders_beside(folder: &Path) -> Vec<PathBuf> {
    let own = folder::name(folder);
    if !names::OUT_AND_IN.iter().any(|&(_, input)| input == own) {
        return Vec::new();
    }
    let above = folder::above(folder);
    let beside = folder::list(&above, |entry| entry.kind.is_folder()).unwrap_or_default();
    let named = |name: &'static str| beside.iter().filter(move |entry| entry.folded == name);
    names::OUT_AND_IN
        .into_iter()
        .filter(|&(_, input)| input == own || named(input).next().is_none())
        .flat_map(|(out, _)| named(out))
        .map(|entry| above.join(&entry.name))
        .collect()
}
