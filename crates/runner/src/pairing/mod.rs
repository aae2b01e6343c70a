//! Which answer files belong to which input.
//!
//! Each folder is listed once and matched through hash tables, so pairing takes about linear time,
//! and letter case does not matter on any file system.

mod answer_folders;
mod guess;
mod listing;
mod matching;

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use gridwalk_puzzle::Part;

use self::answer_folders::{AnswerFolders, only_neighbour};
use self::listing::{FileId, Listings};
pub(crate) use self::matching::Evidence;
use self::matching::{Matching, Pair};
use crate::names::{self, Extension, Likeness, Role};
use crate::read::Reader;
use crate::{InputError, Solver, Source};

/// The answer files of a list of sources, which are known by their indices in that list.
#[derive(Debug)]
pub(crate) struct Pairing {
    listings: Listings,
    /// The file of each source. A stream has none.
    sources: Vec<Option<FileId>>,
    /// Sorted by input.
    pairs: Vec<Pair>,
    /// Each file that belongs to an input, sorted, with the best evidence for that.
    answer_files: Vec<(FileId, Evidence)>,
    /// For each input that shares an answer file: that file, and another of its inputs.
    shared: HashMap<FileId, (FileId, FileId)>,
}

/// A file that holds an input's answers, or may.
#[derive(Debug)]
pub(crate) struct AnswerFile {
    pub(crate) source: Source,
    pub(crate) evidence: Evidence,
    /// The one part that it is for, if its name says so.
    pub(crate) part: Option<Part>,
}

/// How one file is paired with others.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ties {
    /// The strongest evidence that it holds the answers of some input.
    pub(crate) as_answers: Option<Evidence>,
    /// The strongest evidence that some file holds its answers.
    pub(crate) as_input: Option<Evidence>,
}

impl Pairing {
    /// Pairs `sources`. Where names leave a choice between inputs, `solver` tells which are notes.
    pub(crate) fn new(sources: &[Source], solver: &Solver) -> Self {
        let mut reader = Reader::new();
        Self::build(sources.iter(), |listings, id| {
            solver.is_input(&mut reader, &listings.source(id))
        })
    }

    /// Pairs `sources` without knowing the puzzles. A file that is named as an input wins any tie.
    pub(crate) fn by_name<'a>(sources: impl Iterator<Item = &'a Source>) -> Self {
        Self::build(sources, |listings, id| listings.file(id).role == Role::Input)
    }

    fn build<'a>(
        sources: impl Iterator<Item = &'a Source>,
        mut is_input: impl FnMut(&Listings, FileId) -> bool,
    ) -> Self {
        let mut listings = Listings::default();
        let sources: Vec<_> = sources.map(|source| listings.add_source(source)).collect();
        let folders: BTreeSet<_> = sources.iter().flatten().map(|id| id.folder()).collect();
        let (mut answer_folders, mut reader) = (AnswerFolders::default(), Reader::new());
        let mut pairs = Vec::new();
        for folder in folders {
            let matching = Matching::new(&listings, folder, &mut is_input, &mut reader);
            pairs.extend(pair_folder(matching, &mut listings, folder, &mut answer_folders));
        }

        pairs.sort_unstable_by_key(|pair| (pair.answers, pair.input, pair.evidence));
        pairs.dedup_by_key(|pair| (pair.answers, pair.input));
        let (mut answer_files, mut shared) = (Vec::new(), HashMap::new());
        for owners in pairs.chunk_by_mut(|a, b| a.answers == b.answers) {
            owners.sort_by_key(|pair| &listings.file(pair.input).name);
            answer_files.extend(owners.iter().map(|it| (it.answers, it.evidence)).min());
            if let [first, second, ..] = *owners
                && first.is_firm
            {
                for owner in owners {
                    let other = if owner.input == first.input { second } else { first };
                    shared.entry(owner.input).or_insert((owner.answers, other.input));
                }
            }
        }
        pairs.sort_unstable_by_key(|pair| pair.input);
        for files in pairs.chunk_by_mut(|a, b| a.input == b.input) {
            files.sort_by_key(|pair| (pair.answers.folder(), &listings.file(pair.answers).name));
        }
        Self { listings, sources, pairs, answer_files, shared }
    }

    /// The files that may hold the answers of the source at `index`.
    ///
    /// Fails if one of them fits another input just as well.
    pub(crate) fn answer_files(
        &self,
        index: usize,
    ) -> Result<impl Iterator<Item = AnswerFile>, InputError> {
        if let Some(&(answers, other)) = self.sources[index].and_then(|id| self.shared.get(&id)) {
            let [answer_file, other] = [answers, other].map(|id| self.listings.source(id).path);
            return Err(InputError::SharedAnswerFile { answer_file, other });
        }
        Ok(self.pairs_of(self.sources[index]).iter().map(|pair| AnswerFile {
            source: self.listings.source(pair.answers),
            evidence: pair.evidence,
            part: pair.part(&self.listings),
        }))
    }

    /// Whether the names say that the source at `index` has an answer file, and so is an input.
    pub(crate) fn is_answered(&self, index: usize) -> bool {
        self.pairs_of(self.sources[index]).iter().any(|pair| pair.evidence == Evidence::Names)
    }

    /// How the file at `path` is paired.
    pub(crate) fn ties(&mut self, path: &Path) -> Ties {
        let Some(id) = self.listings.find(path) else { return Ties::default() };
        let at = self.answer_files.binary_search_by_key(&id, |&(file, _)| file);
        let as_input = self.pairs_of(Some(id)).iter().map(|pair| pair.evidence).min();
        // Of two files that share an answer file, one may be a note.
        let least = if self.shared.contains_key(&id) { Evidence::Guess } else { Evidence::Names };
        Ties {
            as_answers: at.ok().map(|at| self.answer_files[at].1),
            as_input: as_input.map(|evidence| evidence.max(least)),
        }
    }

    /// Whether the answer file at `path` belongs to none of the sources.
    pub(crate) fn is_orphan(&mut self, path: &Path) -> bool {
        self.ties(path).as_answers.is_none()
    }

    /// Groups the sources that would get the same `NAME.out`, by their indices.
    pub(crate) fn namesakes(&self) -> Vec<Vec<usize>> {
        let key =
            |id: FileId| (id.folder(), Likeness::SameStem.input_key(&self.listings.name(id)), id);
        let files = self.sources.iter().enumerate();
        let mut files: Vec<_> =
            files.filter_map(|(index, id)| Some((key((*id)?), index))).collect();
        files.sort_unstable();
        let groups = files.chunk_by(|(a, _), (b, _)| (a.0, &a.1) == (b.0, &b.1));
        groups.filter(|it| it.len() > 1).map(|it| it.iter().map(|file| file.1).collect()).collect()
    }

    /// Whether two sources are one file that was named twice.
    pub(crate) fn is_same_file(&self, first: usize, second: usize) -> bool {
        self.sources[first] == self.sources[second]
    }

    fn pairs_of(&self, input: Option<FileId>) -> &[Pair] {
        let rest = &self.pairs[self.pairs.partition_point(|pair| Some(pair.input) < input)..];
        &rest[..rest.iter().take_while(|pair| Some(pair.input) == input).count()]
    }
}

/// Looks for the answer files of the inputs in `folder`, further afield for as long as any lack one.
fn pair_folder(
    mut matching: Matching<'_>,
    listings: &mut Listings,
    folder: usize,
    answer_folders: &mut AnswerFolders,
) -> Vec<Pair> {
    let path = listings.folder(folder).path.clone();
    let mut certain = answer_folders.of_named(listings, &path);
    let expected = answer_folders.expected_inside(listings, &path);
    certain.extend(expected.into_iter().filter(|it| !has_own_inputs(listings, it.index)));
    for &answers in &certain {
        matching.add_folder(listings, answers);
    }
    matching.match_names(listings);

    // Beside `tests/1.in` and `tests/1.ans`, a folder `out` holds some program's output.
    if matching.has_unanswered(listings) {
        let others = answer_folders.of_unnamed(listings, &path);
        let is_new = |index| certain.iter().all(|it| it.index != index);
        let others: Vec<_> = others
            .into_iter()
            .filter(|it| is_new(it.index) && !has_own_inputs(listings, it.index))
            .collect();
        if !others.is_empty() {
            matching.as_fallback(|matching| {
                for answers in others {
                    matching.add_folder(listings, answers);
                }
                matching.match_names(listings);
            });
        }
        let folders: Vec<_> = [folder].into_iter().chain(only_neighbour(listings, &path)).collect();
        matching.guess(listings, &folders);
    }
    matching.pairs
}

fn has_own_inputs(listings: &Listings, folder: usize) -> bool {
    let mut names = listings.files_in(folder).map(|id| names::text(&listings.file(id).name));
    names.any(|name| Extension::of_name(&name) == Extension::Input)
}
