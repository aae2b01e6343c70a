//! Scratch folders of tests, and short ways to run a batch on them.

use std::convert::Infallible;
use std::fs;
use std::path::{Path, PathBuf};

use gridwalk_runner::{Checked, Inputs, Saving, Solver};
use tempfile::TempDir;

/// Two crucible inputs. Each is cheapest along its top and right edges.
pub const CITIES: [&str; 2] =
    ["11111\n99991\n99991\n99991\n99991\n", "11111\n99991\n99991\n99991\n99991\n99991\n"];
/// Their answers. Part 1 cannot follow an edge all the way.
pub const ANSWERS: [&str; 2] = ["16\n8\n", "25\n9\n"];
/// Answers that neither has, and that would parse as a grid.
pub const WRONG: &str = "55\n66\n";

/// A folder that is removed when the test ends.
pub struct Folder {
    root: TempDir,
    pub solver: Solver,
}

impl Folder {
    pub fn new() -> Self {
        Self { root: tempfile::tempdir().unwrap(), solver: Solver::default() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("suite").join(name)
    }

    /// Writes each of `names`, which are separated by spaces, and any folders above them.
    pub fn write(&self, names: &str, contents: impl AsRef<[u8]>) -> &Self {
        for path in names.split(' ').map(|name| self.path(name)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, &contents).unwrap();
        }
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn inputs(&self) -> Inputs {
        Inputs::find([self.path("")]).unwrap()
    }

    /// `path` as it was given to [`write`](Self::write).
    pub fn name(&self, path: &Path) -> String {
        path.strip_prefix(self.path("")).unwrap().to_str().unwrap().replace('\\', "/")
    }

    /// The names of the inputs that solving finds.
    pub fn solved(&self) -> Vec<String> {
        self.solver.solve(&self.inputs()).iter().map(|solved| self.name(solved.path)).collect()
    }

    /// `NAME VERDICT` for each input.
    pub fn verdicts(&self) -> Vec<String> {
        self.describe(&self.solver.checker(&self.inputs()).check())
    }

    pub fn describe(&self, outcomes: &[Checked<'_>]) -> Vec<String> {
        outcomes.iter().map(|it| format!("{} {}", self.name(it.solved.path), it.verdict)).collect()
    }

    /// Creates the answer files that are missing, and returns their names.
    pub fn save(&self) -> Vec<String> {
        let mut written = Vec::new();
        let Ok(()) = self.solver.save_each(&self.inputs(), |saved| {
            if let Saving::Written(path) = saved.saving {
                written.push(self.name(&path));
            }
            Ok::<_, Infallible>(())
        });
        written
    }

    /// Applies every change that a check proposes, and returns the names of the files.
    pub fn accept(&self) -> Vec<String> {
        let inputs = self.inputs();
        let outcomes = self.solver.checker(&inputs).with_changes(true).check();
        let changes = outcomes.iter().flat_map(|checked| &checked.changes);
        changes.inspect(|change| change.apply().unwrap()).map(|it| self.name(&it.path)).collect()
    }
}
