//! Matching the inputs of one folder with their answer files.
//!
//! Each answer file goes to the input whose name is most [like](Likeness) its own. Every file in
//! the folder competes, so the result does not depend on which of them the user named.

use std::collections::{HashMap, HashSet};

use gridwalk_puzzle::Part;

use super::answer_folders::AnswerFolder;
use super::listing::{FileId, Listings};
use crate::names::{self, Extension, FolderRole, Likeness, Role, first_number};
use crate::read::Reader;

/// An input and one of its answer files.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub(super) input: FileId,
    pub(super) answers: FileId,
    pub(super) evidence: Evidence,
    pub(super) likeness: Likeness,
    /// Whether the names or the text leave no doubt that the file holds answers. One that may be a
    /// program or a write-up makes nothing ambiguous, and does not end the search for another.
    pub(super) is_firm: bool,
}

/// How sure it is that a file holds an input's answers, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Evidence {
    /// The names say so.
    Names,
    /// The names say so, provided that the text looks like answers.
    NamesAndText,
    /// The text looks like answers and nothing else fits. Such a file is never rewritten.
    Guess,
}

/// The state of matching one folder.
pub(super) struct Matching<'a> {
    pub(super) inputs: Vec<FileId>,
    /// The files that may hold answers and have no input yet.
    unmatched: Vec<(FileId, Evidence)>,
    pub(super) pairs: Vec<Pair>,
    /// Says whether a file that is not named as an input is one. It may have to read the file.
    is_input: &'a mut dyn FnMut(&Listings, FileId) -> bool,
    pub(super) reader: &'a mut Reader,
}

impl<'a> Matching<'a> {
    pub(super) fn new(
        listings: &Listings,
        folder: usize,
        is_input: &'a mut dyn FnMut(&Listings, FileId) -> bool,
        reader: &'a mut Reader,
    ) -> Self {
        let (mut inputs, mut unmatched) = (Vec::new(), Vec::new());
        for id in listings.files_in(folder) {
            let file = listings.file(id);
            if file.is_source || matches!(file.role, Role::Input | Role::Text | Role::Data) {
                inputs.push(id);
            }
            if file.role == Role::AnswerIfText || file.role.suggests_answer() && !file.is_source {
                unmatched.push((id, evidence(listings, id, FolderRole::Unknown)));
            }
        }
        Self { inputs, unmatched, pairs: Vec::new(), is_input, reader }
    }

    /// Adds the files of `folder` to those that may hold answers.
    pub(super) fn add_folder(&mut self, listings: &Listings, folder: AnswerFolder) {
        let files = listings.files_in(folder.index).filter(|&id| {
            let name = listings.name(id);
            Extension::of_name(&name) != Extension::Input
                && (listings.file(id).role == Role::Answer || !names::is_note(&name))
        });
        self.unmatched.extend(files.map(|id| (id, evidence(listings, id, folder.role))));
    }

    /// Pairs the files that have been added, by each likeness in turn.
    pub(super) fn match_names(&mut self, listings: &Listings) {
        for likeness in Likeness::ALL {
            if !self.unmatched.is_empty() {
                self.match_by(listings, likeness);
            }
        }
    }

    fn match_by(&mut self, listings: &Listings, likeness: Likeness) {
        let is_loose = likeness >= Likeness::SameNumbers;
        let answered = self.answered();
        let mut groups =
            self.inputs_by_key(listings, likeness, |id| !is_loose || !answered.contains(&id));
        let mut tied_keys = HashSet::new();
        for (answers, evidence) in std::mem::take(&mut self.unmatched) {
            // A bare `output.txt` may be any program's scratch file. It is only a guess for
            // `maze.in`, and not even that where the other inputs are paired by name.
            let key = likeness.answer_key(&listings.name(answers));
            let is_bare = is_loose && key.as_ref().is_some_and(String::is_empty);
            let key = key.filter(|_| !is_bare || answered.is_empty());
            let inputs = key.as_ref().and_then(|key| groups.get_mut(key));
            let Some(inputs) = inputs.filter(|inputs| **inputs != [answers]) else {
                self.unmatched.push((answers, evidence));
                continue;
            };
            let is_guess = is_bare || likeness > Likeness::SameNumbers;
            let evidence = if is_guess { Evidence::Guess } else { evidence };
            let is_firm = evidence == Evidence::Names
                || listings.source(answers).holds_only_answers(self.reader);
            // One shared answer file is enough to report that the inputs are ambiguous.
            if inputs.len() == 1 || tied_keys.insert((key, is_firm)) {
                self.break_tie(listings, inputs, &answered, is_loose);
                let inputs = inputs.iter().filter(|&&input| input != answers);
                self.pairs.extend(inputs.map(|&input| Pair {
                    input,
                    answers,
                    evidence,
                    likeness,
                    is_firm,
                }));
            }
        }
    }

    /// Whether one of the sources has no answer file yet.
    pub(super) fn has_unanswered(&self, listings: &Listings) -> bool {
        let answered = self.answered();
        self.inputs.iter().any(|id| listings.file(*id).is_source && !answered.contains(id))
    }

    /// Runs `add_pairs`, and keeps only its pairs for inputs that had no answer file before.
    pub(super) fn as_fallback(&mut self, add_pairs: impl FnOnce(&mut Self)) {
        let (answered, count) = (self.answered(), self.pairs.len());
        add_pairs(self);
        self.pairs.extract_if(count.., |pair| answered.contains(&pair.input)).for_each(drop);
    }

    pub(super) fn answered(&self) -> HashSet<FileId> {
        self.pairs.iter().filter(|pair| pair.is_firm).map(|pair| pair.input).collect()
    }

    fn inputs_by_key(
        &mut self,
        listings: &Listings,
        likeness: Likeness,
        is_open: impl Fn(FileId) -> bool,
    ) -> HashMap<String, Vec<FileId>> {
        // Keys take time to make, and one stray answer file should not need them for every input.
        let names = self.unmatched.iter().map(|&(id, _)| listings.file(id).name.to_str());
        let numbers: Option<HashSet<_>> = (self.unmatched.len() < self.inputs.len() / 2)
            .then(|| names.map(|name| name.map(first_number)).chain([Some("")]).collect())
            .flatten();
        let mut groups = HashMap::<_, Vec<_>>::new();
        for &id in &self.inputs {
            let name = listings.name(id);
            // `day17_solution.txt` must not take the answers of `day17.txt` if it is a write-up.
            let is_eligible = likeness == Likeness::SameStem
                || !listings.file(id).role.suggests_answer()
                || (self.is_input)(listings, id);
            if is_eligible
                && is_open(id)
                && numbers.as_ref().is_none_or(|numbers| numbers.contains(first_number(&name)))
            {
                groups.entry(likeness.input_key(&name)).or_default().push(id);
            }
        }
        groups
    }

    /// Drops those of `inputs` that lose to the others. If several remain, the pairing is ambiguous.
    pub(super) fn break_tie(
        &mut self,
        listings: &Listings,
        inputs: &mut Vec<FileId>,
        answered: &HashSet<FileId>,
        is_loose: bool,
    ) {
        let mut prefer = |is_better: &mut dyn FnMut(FileId) -> bool| {
            if inputs.len() > 1 {
                let better: Vec<_> = inputs.iter().copied().filter(|&id| is_better(id)).collect();
                if !better.is_empty() {
                    *inputs = better;
                }
            }
        };
        // A search takes a data file only for having an answer file, so any other input comes first.
        prefer(&mut |id| {
            listings.file(id).role != Role::Data || listings.file(id).is_certain_source
        });
        prefer(&mut |id| (self.is_input)(listings, id));
        prefer(&mut |id| !answered.contains(&id));
        // Where the names fit closely, the user can settle the matter by naming one of the inputs.
        prefer(&mut |id| is_loose || listings.file(id).is_source);
    }
}

impl Pair {
    /// The one part that the answer file is for, if its name says so.
    pub(super) fn part(&self, listings: &Listings) -> Option<Part> {
        self.likeness.part(&listings.name(self.answers))
    }
}

/// How far the name of a file, in a folder of the kind `folder`, shows it to hold answers.
fn evidence(listings: &Listings, id: FileId, folder: FolderRole) -> Evidence {
    match (listings.file(id).role, folder) {
        _ if Extension::of_name(&listings.name(id)) == Extension::Other => Evidence::Guess,
        (Role::Answer | Role::AnswerIfPaired, _)
        | (_, FolderRole::Output | FolderRole::Answers) => Evidence::Names,
        _ => Evidence::NamesAndText,
    }
}
