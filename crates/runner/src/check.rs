//! Comparing a batch's answers with its answer files.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwalk_puzzle::{Answer, Question};
use serde::Serialize;

use crate::answers::UNKNOWN;
use crate::batch::{Compared, PairedBatch};
use crate::pairing::Evidence;
use crate::read::Reader;
use crate::strict::{self, Fingerprint, Originals};
use crate::{
    Change, InputError, Inputs, Problem, Solved, Solver, Source, Unchangeable, answer_file_text,
    names, parallel,
};

/// How an input's answers compare with its answer files, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Each answer that the files give is ours.
    Pass,
    /// There is no answer file, or one states no answer.
    Missing,
    /// A file gives another answer, or too few or too many.
    Fail,
    /// The input or an answer file cannot be used: [`Solved::result`] says why.
    Error,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pass => "pass",
            Self::Missing => "missing",
            Self::Fail => "fail",
            Self::Error => "error",
        })
    }
}

/// The outcome of checking one input. It serialises as its [`Record`](crate::Record).
#[derive(Debug)]
pub struct Checked<'a> {
    /// Our answers.
    pub solved: Solved<'a>,
    /// The worst verdict of any of its answer files.
    pub verdict: Verdict,
    /// The first answer file with that verdict.
    pub answer_file: Option<PathBuf>,
    /// The answers in that file, without their labels. Very long or very many answers are cut.
    pub expected: Vec<String>,
    /// What would make the input pass, if the checker was made [with changes](Checker::with_changes).
    pub changes: Vec<Change>,
    /// The wrong answer files for which no change is proposed, and why.
    pub unchangeable: Vec<(PathBuf, Unchangeable)>,
}

impl<'a> Checked<'a> {
    fn without_file(solved: Solved<'a>) -> Self {
        Self {
            verdict: if solved.result.is_ok() { Verdict::Missing } else { Verdict::Error },
            solved,
            answer_file: None,
            expected: Vec::new(),
            changes: Vec::new(),
            unchangeable: Vec::new(),
        }
    }

    /// This outcome, or an error in its place.
    fn unless(self, result: Result<(), InputError>) -> Self {
        match result {
            Ok(()) => self,
            Err(error) => Self::without_file(Solved { result: Err(error), ..self.solved }),
        }
    }
}

/// A batch whose inputs are paired with their answer files. [`Solver::checker`] makes one.
#[derive(Debug)]
pub struct Checker<'a> {
    batch: PairedBatch<'a>,
    orphans: Vec<&'a Path>,
    is_strict: bool,
    proposes_changes: bool,
}

impl Solver {
    /// Finds the answer files of `inputs`.
    ///
    /// Each answer file goes to the input whose name is most like its own, apart from letter case,
    /// extensions and the words for input and answer. It may be beside the input, or in a folder
    /// such as `expected` beside the input's.
    pub fn checker<'a>(&self, inputs: &'a Inputs) -> Checker<'a> {
        let mut batch = PairedBatch::new(self.clone(), inputs);
        let answer_files = inputs.answer_files().iter().map(PathBuf::as_path);
        let mut orphans: Vec<_> = answer_files.filter(|it| batch.pairing.is_orphan(it)).collect();
        orphans.sort_unstable();
        Checker { batch, orphans, is_strict: false, proposes_changes: false }
    }
}

impl<'a> Checker<'a> {
    /// Whether to check the tests as a problem setter would.
    ///
    /// An input is then an error if it is outside the official constraints, is not byte for byte as
    /// a judge would give it, or is a copy of an earlier one. The [orphans](Self::orphans) are
    /// errors too, and their outcomes follow those of the inputs.
    #[must_use]
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Whether to work out the [changes](Checked::changes) that would make each input pass.
    ///
    /// An answer file holds every part, so there are none unless the solver is asked for all.
    #[must_use]
    pub fn with_changes(self, is_wanted: bool) -> Self {
        Self { proposes_changes: is_wanted && self.batch.solver.question == Question::All, ..self }
    }

    /// The answer files that were found and belong to no input.
    pub fn orphans(&self) -> &[&'a Path] {
        &self.orphans
    }

    /// The answer files of the input at `index` in [`Inputs::sources`], as far as names tell.
    ///
    /// # Errors
    ///
    /// If one of them fits another input just as well.
    ///
    /// # Panics
    ///
    /// If there is no such input.
    pub fn answer_files(&self, index: usize) -> Result<Vec<PathBuf>, InputError> {
        let files = self.batch.pairing.answer_files(index)?;
        Ok(files.filter(|it| it.evidence == Evidence::Names).map(|it| it.source.path).collect())
    }

    /// The paths that may get an outcome, in order. A note among the inputs will get none.
    pub fn paths(&self) -> impl Iterator<Item = &'a Path> + Clone {
        self.batch.sources.iter().map(Source::path).chain(self.refused_orphans().iter().copied())
    }

    /// Checks every input, and returns the outcomes in order.
    pub fn check(&self) -> Vec<Checked<'a>> {
        parallel::collect(|sink| self.check_each(sink))
    }

    /// Checks every input, and gives each outcome to `sink` as soon as those before it are done.
    ///
    /// # Errors
    ///
    /// The first error of `sink`, which ends the batch.
    pub fn check_each<E: Send>(
        &self,
        mut sink: impl FnMut(Checked<'a>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let mut originals = Originals::default();
        let work = |reader: &mut Reader, index| self.check_one(reader, index);
        let deliver = |(checked, text): (Checked<'a>, Option<Fingerprint>)| {
            let unique = text.map_or(Ok(()), |text| originals.add(checked.solved.path, text));
            sink(checked.unless(unique))
        };
        parallel::in_order(self.batch.sources.len(), self.batch.solver.jobs, work, deliver)?;
        self.refused_orphans().iter().try_for_each(|path| {
            let (result, time) = (Err(InputError::Orphan), Duration::ZERO);
            sink(Checked::without_file(Solved { path, result, time, depth: 1 }))
        })
    }

    fn refused_orphans(&self) -> &[&'a Path] {
        if self.is_strict { &self.orphans } else { &[] }
    }

    /// The outcome of the source at `index`, and in a strict check the fingerprint of its text.
    fn check_one(
        &self,
        reader: &mut Reader,
        index: usize,
    ) -> Option<(Checked<'a>, Option<Fingerprint>)> {
        let solved =
            self.batch.solve(reader, index, |problem, reader| self.answers(problem, reader))?;
        let text =
            (self.is_strict && solved.result.is_ok()).then(|| Fingerprint::of(reader.text()));
        let mut checked = Checked::without_file(solved);
        let compared = self.compare(reader, index, &mut checked);
        Some((checked.unless(compared), text))
    }

    /// The answers that are asked for, of an input that `reader` has just read.
    fn answers(&self, problem: &Problem, reader: &Reader) -> Result<Vec<Answer>, InputError> {
        if self.is_strict {
            strict::check_clean(reader, &*problem.input)?;
            problem.input.check_official().map_err(InputError::Unofficial)?;
        }
        let answers = problem.answers(&self.batch.solver.question)?;
        if self.is_strict && answers.contains(&Answer::None) {
            return Err(InputError::Unofficial("there is no route".into()));
        }
        Ok(answers)
    }

    /// Gives `checked` the worst verdict of its answer files, and the changes that they need.
    fn compare(
        &self,
        reader: &mut Reader,
        index: usize,
        checked: &mut Checked<'a>,
    ) -> Result<(), InputError> {
        let Ok(solution) = &checked.solved.result else { return Ok(()) };
        let mut by_part = Vec::new();
        for file in self.batch.pairing.answer_files(index)? {
            let Some(compared) = self.batch.compare(reader, &file, solution)? else { continue };
            let verdict = compared.comparison.verdict;
            let expected = compared.ours.excerpt(&compared.comparison);
            if let Some(part) = file.part.filter(|_| solution.answers.len() > 1) {
                by_part.resize(solution.answers.len(), UNKNOWN.into());
                by_part[part.index()] = expected.join(" ");
            }
            if verdict != Verdict::Pass && self.proposes_changes {
                match propose(&self.batch.solver, &compared, checked.solved.path)? {
                    Ok(change) => checked.changes.push(change),
                    Err(reason) => checked.unchangeable.push((file.source.path.clone(), reason)),
                }
            }
            if checked.answer_file.is_none() || verdict > checked.verdict {
                (checked.verdict, checked.expected) = (verdict, expected);
                checked.answer_file = Some(file.source.path);
            }
        }
        if !by_part.is_empty() && checked.expected.len() < by_part.len() {
            checked.expected = by_part;
        }
        let is_file = !self.batch.sources[index].is_stream();
        if self.proposes_changes && checked.answer_file.is_none() && is_file {
            let (path, new) =
                (self.batch.new_answer_file(index)?, answer_file_text(&solution.answers));
            checked.changes.push(Change { path, old: None, new });
        }
        Ok(())
    }
}

/// The change that would correct a wrong answer file of `input`, or why there should be none.
fn propose(
    solver: &Solver,
    wrong: &Compared<'_>,
    input: &Path,
) -> Result<Result<Change, Unchangeable>, InputError> {
    let path = wrong.file.source.path();
    if wrong.file.evidence == Evidence::Guess {
        return Ok(Err(Unchangeable::Guessed(names::new_answer_file(input))));
    }
    // One answer too many is a likelier slip than a grid of three rows under an answer file's name.
    let tolerated = usize::from(wrong.file.evidence == Evidence::Names);
    if wrong.ours.surplus_in(&wrong.comparison) > tolerated && solver.parse(wrong.text).is_ok() {
        return Ok(Err(Unchangeable::Puzzle));
    }
    if wrong.ours.finds_notes_in(&wrong.comparison) {
        return Ok(Err(Unchangeable::Notes));
    }
    if path.is_symlink() {
        return Ok(Err(Unchangeable::Link));
    }
    let new = wrong.ours.correct(wrong.text, &wrong.comparison);
    Change::correction(path, new).map(Ok).map_err(|error| InputError::AnswerFile {
        path: path.into(),
        error: Box::new(InputError::Unreadable(error)),
    })
}
