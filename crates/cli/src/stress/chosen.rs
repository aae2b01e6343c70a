//! The inputs that `--inputs` names.

use std::path::Path;

use anyhow::ensure;
use gridwalk_puzzle::explain::counted;
use gridwalk_runner::{Solver, Source};
use gridwalk_stress::{Case, Stress};

use crate::{diagnostic, input, terminal};

/// Those of the user's inputs that it is fair to test with.
pub struct Chosen<'a> {
    stress: Stress<'a>,
    solver: Solver,
    /// A file is read again when its turn comes, to keep memory bounded. A stream cannot be.
    inputs: Vec<(Source, Option<Case>)>,
}

impl<'a> Chosen<'a> {
    /// Reads the inputs under `path`, and says how many are skipped.
    pub fn find(path: &Path, stress: Stress<'a>, solver: Solver) -> anyhow::Result<Self> {
        let found = input::find(&[path.into()], None)?;
        let choose = |source: &Source| {
            let case = load(source, stress, &solver)?;
            Some((source.clone(), source.is_stream().then_some(case)))
        };
        let inputs: Vec<_> = found.sources().iter().filter_map(choose).collect();
        let skipped = found.sources().len() - inputs.len();
        if skipped > 0 {
            terminal::eprintln(format_args!(
                "Skipped {}: not {}{} within the official constraints, with a route.",
                counted(skipped, "input"),
                if stress.square { "square " } else { "" },
                stress.puzzle.name(),
            ));
        }
        ensure!(!inputs.is_empty(), "every input was skipped: `gridwalk check --strict` says why");
        Ok(Self { stress, solver, inputs })
    }

    pub fn len(&self) -> usize {
        self.inputs.len()
    }

    pub fn cases(&mut self) -> impl Iterator<Item = Case> {
        self.inputs.iter_mut().filter_map(|(source, kept)| {
            kept.take().or_else(|| load(source, self.stress, &self.solver))
        })
    }

    /// What to call the case at `index`.
    pub fn name(&self, index: usize) -> String {
        diagnostic::name(self.inputs[index].0.path())
    }
}

fn load(source: &Source, stress: Stress<'_>, solver: &Solver) -> Option<Case> {
    stress.admit(solver.load(source).ok()?.input.clean_text()?)
}
