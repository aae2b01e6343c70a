//! Which other folders hold the answers for a folder of inputs.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::listing::Listings;
use crate::folder::{self, Ancestor, Ancestors};
use crate::names::{self, FolderRole, Likeness};

/// A folder that holds answers, by its index in the [`Listings`].
#[derive(Clone, Copy, Debug)]
pub(super) struct AnswerFolder {
    pub(super) index: usize,
    /// What the name says that led to it, which may be that of a folder further up.
    pub(super) role: FolderRole,
}

/// Finds the answer folders of input folders.
#[derive(Default)]
pub(super) struct AnswerFolders {
    /// For each folder that has been looked at, how its subfolders go together.
    by_parent: HashMap<usize, Siblings>,
    ancestors: Ancestors,
}

/// The names of the answer folders in one folder, by the name of the input folder that each is for.
/// The empty name stands for the folder itself.
type Siblings = HashMap<String, Vec<PathBuf>>;

impl AnswerFolders {
    /// Those that go with a folder that is named for inputs: `expected/2023` for `inputs/2023`.
    pub(super) fn of_named(&mut self, listings: &mut Listings, path: &Path) -> Vec<AnswerFolder> {
        self.beside(listings, path, true)
    }

    /// Those inside the folder that are named for the right answers, such as `tests/expected`.
    pub(super) fn expected_inside(
        &mut self,
        listings: &mut Listings,
        path: &Path,
    ) -> Vec<AnswerFolder> {
        let mut found = self.inside(listings, path, "", Path::new(""));
        // One such as `outputs` may just as well hold what some program printed.
        let says_output =
            |index| names::of_path(&listings.folder(index).path).to_lowercase().contains("out");
        found.retain(|it| it.role == FolderRole::Answers && !says_output(it.index));
        found
    }

    /// Those that go with any other folder: `expected` or `tests/expected` for `tests`.
    pub(super) fn of_unnamed(&mut self, listings: &mut Listings, path: &Path) -> Vec<AnswerFolder> {
        let mut found = self.inside(listings, path, "", Path::new(""));
        found.extend(self.beside(listings, path, false));
        found
    }

    fn beside(
        &mut self,
        listings: &mut Listings,
        path: &Path,
        is_named: bool,
    ) -> Vec<AnswerFolder> {
        let mut found = Vec::new();
        let mut below = PathBuf::new();
        for Ancestor { path, name, role } in self.ancestors.of(path) {
            if role.suggests_inputs() == is_named && !name.is_empty() {
                found.extend(self.inside(listings, &folder::above(&path), &name, &below));
            }
            below = Path::new(&name).join(below);
        }
        found
    }

    /// The path `below` in each of the answer folders that `parent` has for its subfolder `name`.
    fn inside(
        &mut self,
        listings: &mut Listings,
        parent: &Path,
        name: &str,
        below: &Path,
    ) -> Vec<AnswerFolder> {
        let index = listings.list(parent);
        let siblings =
            self.by_parent.entry(index).or_insert_with(|| pair_subfolders(listings, index));
        let to_folder = |answers: &PathBuf| AnswerFolder {
            index: listings.list(&parent.join(answers).join(below)),
            role: folder::role(answers),
        };
        siblings.get(name).into_iter().flatten().map(to_folder).collect()
    }
}

/// The one folder beside the input folder at `path`, if there is just one and its name is unknown.
pub(super) fn only_neighbour(listings: &mut Listings, path: &Path) -> Option<usize> {
    folder::role(path).suggests_inputs().then_some(())?;
    let parent = folder::above(path);
    let index = listings.list(&parent);
    let [first, second] = &listings.folder(index).subfolders[..] else { return None };
    let mut both = [first, second].map(|name| parent.join(name)).into_iter();
    both.find(|it| folder::role(it) == FolderRole::Unknown).map(|it| listings.list(&it))
}

/// Gives each answer folder in `parent` to the folders beside it whose names are most like its own.
fn pair_subfolders(listings: &Listings, parent: usize) -> Siblings {
    let subfolders = listings.folder(parent).subfolders.iter();
    let (mut answers, others): (Vec<_>, Vec<_>) = subfolders
        .map(|name| (names::text(name), name))
        .partition(|(name, _)| FolderRole::of(name).suggests_answers());
    let mut siblings = Siblings::new();
    // Gives the folder `answers` to each of `owners`, and says whether it is still without any.
    let mut give = |answers: &Path, owners: &[&str]| {
        for &owner in owners {
            siblings.entry(owner.into()).or_default().push(answers.into());
        }
        owners.is_empty()
    };
    for likeness in [Likeness::OutForIn, Likeness::SamePattern, Likeness::SameWords] {
        if answers.is_empty() {
            break;
        }
        let mut by_key = HashMap::<_, Vec<&str>>::new();
        for (name, _) in &others {
            by_key.entry(likeness.input_key(&as_file(name))).or_default().push(name);
        }
        answers.retain(|(name, path)| {
            let owners = likeness.answer_key(&as_file(name)).and_then(|key| by_key.get(&key));
            give(path.as_ref(), owners.map_or(&[], Vec::as_slice))
        });
    }
    for (_, path) in answers.iter().filter(|(name, _)| Likeness::is_generic(&as_file(name))) {
        let generic = others.iter().map(|(name, _)| &**name);
        let (named, mut unnamed): (Vec<_>, Vec<_>) = generic
            .filter(|name| Likeness::is_generic(&as_file(name)))
            .partition(|name| FolderRole::of(name).suggests_inputs());
        unnamed.push("");
        give(path.as_ref(), if named.is_empty() { &unnamed } else { &named });
    }
    siblings
}

/// A folder's name has no extension, so it gets an empty one before it is compared as a file's.
fn as_file(folder: &str) -> String {
    format!("{folder}.")
}
