//! Pairing by text, for answer files whose names have no word that we know.
//!
//! Without this, `solve --write` would put a right answer file beside a wrong one, and a check
//! would never see the wrong one.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::listing::{FileId, Listings};
use super::matching::{Evidence, Matching, Pair};
use crate::names::{Likeness, Role};

impl Matching<'_> {
    /// Pairs the inputs that have no answer file with the files in `folders` that have a similar
    /// name and hold just a number or two.
    pub(super) fn guess(&mut self, listings: &Listings, folders: &[usize]) {
        let mut paired: HashSet<_> = self
            .pairs
            .iter()
            .filter(|it| it.is_firm)
            .flat_map(|it| [it.input, it.answers])
            .collect();
        let may_hold_answers = |id: &FileId| {
            let file = listings.file(*id);
            matches!(file.role, Role::Text | Role::Data | Role::Other) && !file.is_certain_source
        };
        let mut files: Vec<_> =
            folders.iter().flat_map(|&it| listings.files_in(it)).filter(may_hold_answers).collect();
        for likeness in [Likeness::SameStem, Likeness::WithPart, Likeness::SameNumbers] {
            files.retain(|id| !paired.contains(id));
            if files.is_empty() {
                return;
            }
            let mut groups = HashMap::<_, Vec<_>>::new();
            for &id in self.inputs.iter().filter(|id| !paired.contains(id)) {
                groups.entry(likeness.input_key(&listings.name(id))).or_default().push(id);
            }
            let key = |id| match likeness {
                Likeness::WithPart => likeness.answer_key(&listings.name(id)),
                // Two names without any number have nothing in common.
                _ => Some(likeness.input_key(&listings.name(id))).filter(|key| !key.is_empty()),
            };
            let is_guessed = |&id: &FileId| {
                key(id).and_then(|key| groups.get(&key)).is_some_and(|inputs| *inputs != [id])
                    && listings.source(id).holds_only_answers(self.reader)
            };
            let guessed: BTreeSet<_> = files.iter().copied().filter(is_guessed).collect();
            for &answers in &guessed {
                let Some(inputs) = key(answers).and_then(|key| groups.get_mut(&key)) else {
                    continue;
                };
                inputs.retain(|input| !guessed.contains(input));
                self.break_tie(listings, inputs, &paired, true);
                let evidence = Evidence::Guess;
                let pair = |&input| Pair { input, answers, evidence, likeness, is_firm: true };
                self.pairs.extend(inputs.iter().map(pair));
                if inputs.len() > 1 {
                    // One shared answer file is enough to report that the inputs are ambiguous.
                    inputs.clear();
                }
            }
            paired.extend(self.answered().into_iter().chain(guessed));
        }
    }
}
