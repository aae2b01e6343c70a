//! Matching the inputs of one folder with their answer files.
//!
//! Each answer file goes to the input whose name is most [like](Likeness) its own. Every file in
//! the folder competes, so the result does not depend on which of them the user named.

use std::collections::{BTreeSet, HashMap, HashSet};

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
    inputs: Vec<FileId>,
    /// The files that may hold answers and have no input yet.
    unmatched: Vec<(FileId, Evidence)>,
    pairs: Vec<Pair>,
    /// Says whether a file that is not named as an input is one. It may have to read the file.
    is_input: &'a mut dyn FnMut(&Listings, FileId) -> bool,
}

impl<'a> Matching<'a> {
    pub(super) fn new(
        listings: &Listings,
        folder: usize,
        is_input: &'a mut dyn FnMut(&Listings, FileId) -> bool,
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
        Self { inputs, unmatched, pairs: Vec::new(), is_input }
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

    /// Pairs the files that have been added, by each of `likenesses` in turn.
    pub(super) fn match_by(&mut self, listings: &Listings, likenesses: &[Likeness]) {
        for &likeness in likenesses {
            if self.unmatched.is_empty() {
                return;
            }
            let is_loose = likeness >= Likeness::SameNumbers;
            let answered = self.answered();
            let mut groups =
                self.inputs_by_key(listings, likeness, |id| !is_loose || !answered.contains(&id));
            let mut settled = HashSet::new();
            let mut unmatched = std::mem::take(&mut self.unmatched);
            unmatched.retain(|&(answers, evidence)| {
                let Some(key) = likeness.answer_key(&listings.name(answers)) else { return true };
                // `output.txt` may be any program's scratch file, so it is only a guess for
                // `maze.in`, and not even that where the other inputs are paired by name.
                let is_guess = likeness == Likeness::WithSuffix || is_loose && key.is_empty();
                let Some(inputs) = groups.get_mut(&key) else { return true };
                if is_guess && !answered.is_empty() && key.is_empty() {
                    return true;
                }
                if inputs.len() > 1 {
                    if !settled.insert(key) {
                        // One shared answer file is enough to report that the inputs are ambiguous.
                        return false;
                    }
                    self.break_tie(listings, inputs, &answered, is_loose);
                }
                let evidence = if is_guess { Evidence::Guess } else { evidence };
                let count = self.pairs.len();
                let inputs = inputs.iter().filter(|&&input| input != answers);
                self.pairs.extend(inputs.map(|&input| Pair { input, answers, evidence, likeness }));
                self.pairs.len() == count
            });
            self.unmatched = unmatched;
        }
    }

    /// Pairs the inputs that are left with the files in `folders` that hold just a number or two,
    /// whatever their names say. Otherwise a wrong answer under an unknown name would go unseen.
    pub(super) fn guess(&mut self, listings: &Listings, folders: &[usize], reader: &mut Reader) {
        let paired: HashSet<_> = self.pairs.iter().flat_map(|it| [it.input, it.answers]).collect();
        self.inputs.retain(|id| !paired.contains(id));
        let mut files: Vec<_> = folders.iter().flat_map(|&it| listings.files_in(it)).collect();
        files.retain(|id| {
            let file = listings.file(*id);
            matches!(file.role, Role::Text | Role::Data | Role::Other)
                && !file.is_certain_source
                && !paired.contains(id)
        });
        for likeness in [Likeness::SameStem, Likeness::SameNumbers] {
            if files.is_empty() {
                return;
            }
            let key = |id| likeness.input_key(&listings.name(id));
            let mut groups = HashMap::<_, Vec<_>>::new();
            self.inputs.iter().for_each(|&id| groups.entry(key(id)).or_default().push(id));
            groups.remove("");
            let guessed: BTreeSet<_> = files
                .extract_if(.., |&mut id| {
                    groups.get(&key(id)).is_some_and(|inputs| inputs != &[id])
                        && listings.source(id).holds_only_answers(reader)
                })
                .collect();
            for &answers in &guessed {
                let Some(mut inputs) = groups.remove(&key(answers)) else { continue };
                inputs.retain(|input| !guessed.contains(input));
                self.break_tie(listings, &mut inputs, &paired, true);
                let evidence = Evidence::Guess;
                self.pairs.extend(inputs.iter().map(|&input| Pair {
                    input,
                    answers,
                    evidence,
                    likeness,
                }));
            }
            let answered = self.answered();
            self.inputs.retain(|id| !answered.contains(id) && !guessed.contains(id));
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

    pub(super) fn into_pairs(self) -> Vec<Pair> {
        self.pairs
    }

    fn answered(&self) -> HashSet<FileId> {
        self.pairs.iter().map(|pair| pair.input).collect()
    }

    fn inputs_by_key(
        &self,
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
            // An input that is called `no-answer.txt` is not the input of `no.out`.
            let is_eligible =
                likeness == Likeness::SameStem || !listings.file(id).role.suggests_answer();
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
    fn break_tie(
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
