//! A file that may be an input, and the rules that decide whether it is one.

use crate::Source;
use crate::folder::Ancestor;
use crate::names::{self, Extension, FolderRole, Role};
use crate::pairing::{Evidence, Ties};
use crate::read::Reader;

pub(super) struct Candidate {
    pub(super) source: Source,
    pub(super) role: Role,
    pub(super) place: Place,
    /// Whether the user chose it, by its path or by a glob.
    pub(super) is_chosen: bool,
}

/// What the names of the folders above a file say about it.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The role of the folder that holds the file.
    pub(super) folder: FolderRole,
    /// Whether that folder, or one just above it, has a word for an answer in its name.
    is_among_answers: bool,
}

impl Place {
    /// The place of something that is in no folder, such as a stream.
    pub(super) const NOWHERE: Self = Self { folder: FolderRole::Unknown, is_among_answers: false };

    pub(super) fn of(ancestors: [Ancestor; 3]) -> Self {
        let roles = ancestors.map(|ancestor| ancestor.role);
        Self { folder: roles[0], is_among_answers: roles.iter().any(|it| it.suggests_answers()) }
    }
}

impl Candidate {
    /// Whether its name leaves open what it is, in a way that other files' names could settle.
    pub(super) fn depends_on_pairing(&self, are_there_answer_files: bool) -> bool {
        let is_unsettled = match self.role {
            Role::AnswerIfPaired => true,
            Role::Input => false,
            Role::Text => !self.is_chosen && are_there_answer_files,
            _ => !self.is_chosen,
        };
        is_unsettled || self.place.is_among_answers && self.extension() != Extension::Input
    }

    /// Whether it holds answers. It is read only if the names suggest so but leave a doubt.
    pub(super) fn is_answer_file(&self, ties: Ties, reader: &mut Option<Reader>) -> bool {
        let is_named_input = self.role == Role::Input || ties.as_input == Some(Evidence::Names);
        let is_suggested = ties.as_answers.is_some()
            || self.role.suggests_answer()
            || self.place.folder.suggests_answers() && !is_named_input;
        ties.as_answers == Some(Evidence::Names)
            || is_suggested
                && self.source.holds_only_answers(reader.get_or_insert_with(Reader::new))
    }

    /// Whether a search takes it only if it has an answer file.
    pub(super) fn needs_answer_file(&self) -> bool {
        let is_data = self.role == Role::Data
            || self.role.suggests_answer() && self.extension() != Extension::Txt;
        is_data && !self.is_chosen
    }

    fn extension(&self) -> Extension {
        Extension::of_name(&names::of_path(&self.source.path))
    }
}
