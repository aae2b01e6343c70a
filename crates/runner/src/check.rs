//! Comparing a batch's answers with its answer files.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwalk_puzzle::{Answer, Question};

use crate::pairing::Pairing;
use crate::read::Reader;
use crate::{InputError, Inputs, Problem, Solved, Solver, Source, parallel};

/// The word for an answer that is not known.
const UNKNOWN: &str = "?";
/// The most words kept of an answer file, and characters of a word: more than any right one has.
const MOST_KEPT: usize = 48;

/// How an input's answers compare with its answer files, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

/// One input's answers, held against its answer files.
#[derive(Debug)]
pub struct Checked<'a> {
    /// Our answers.
    pub solved: Solved<'a>,
    /// The worst verdict of any of its answer files.
    pub verdict: Verdict,
    /// The first answer file with that verdict.
    pub answer_file: Option<PathBuf>,
    /// The words of that file that were compared. Very long or very many words are cut.
    pub expected: Vec<String>,
}

impl<'a> Checked<'a> {
    fn without_file(solved: Solved<'a>) -> Self {
        let verdict = if solved.result.is_ok() { Verdict::Missing } else { Verdict::Error };
        Self { solved, verdict, answer_file: None, expected: Vec::new() }
    }
}

/// A batch whose inputs are paired with their answer files. [`Solver::checker`] makes one.
#[derive(Debug)]
pub struct Checker<'a> {
    solver: Solver,
    sources: &'a [Source],
    pairing: Pairing<'a>,
    orphans: Vec<&'a Path>,
    is_strict: bool,
}

impl Solver {
    /// Finds the answer files of `inputs`, at the cost of one listing of each folder.
    ///
    /// Files pair up by name, whatever their extensions and letter case. An answer file's name, or
    /// its folder's, may say `out` or `output` where its input's says `in` or `input`.
    pub fn checker<'a>(&self, inputs: &'a Inputs) -> Checker<'a> {
        let mut pairing = Pairing::of(inputs.sources());
        let answer_files = inputs.answer_files().iter().map(PathBuf::as_path);
        let orphans = answer_files.filter(|path| pairing.is_orphan(path)).collect();
        Checker {
            solver: self.clone(),
            sources: inputs.sources(),
            pairing,
            orphans,
            is_strict: false,
        }
    }
}

impl<'a> Checker<'a> {
    /// Whether inputs outside the official constraints are errors, and so are the
    /// [orphans](Self::orphans), which then follow the inputs.
    #[must_use]
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// The answer files that were found and belong to no input.
    pub fn orphans(&self) -> &[&'a Path] {
        &self.orphans
    }

    /// The path of each outcome to come, in order.
    pub fn paths(&self) -> impl Iterator<Item = &'a Path> + Clone {
        self.sources.iter().map(Source::path).chain(self.refused_orphans().iter().copied())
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
        let work = |reader: &mut Reader, index| self.check_one(reader, index);
        parallel::in_order(self.sources.len(), self.solver.jobs, work, &mut sink)?;
        self.refused_orphans().iter().try_for_each(|path| {
            let solved = Solved { path, result: Err(InputError::Orphan), time: Duration::ZERO };
            sink(Checked::without_file(solved))
        })
    }

    fn refused_orphans(&self) -> &[&'a Path] {
        if self.is_strict { &self.orphans } else { &[] }
    }

    fn check_one(&self, reader: &mut Reader, index: usize) -> Checked<'a> {
        let answer = |problem: &Problem| self.answers(problem);
        let solved = self.solver.solve_by(reader, &self.sources[index], answer);
        let mut checked = Checked::without_file(solved);
        if let Err(error) = self.compare(reader, index, &mut checked) {
            return Checked::without_file(Solved { result: Err(error), ..checked.solved });
        }
        checked
    }

    /// The answers asked for. A strict check first holds the input to the official constraints.
    fn answers(&self, problem: &Problem) -> Result<Vec<Answer>, InputError> {
        if self.is_strict {
            problem.input.check_official().map_err(InputError::Unofficial)?;
        }
        let answers = problem.answers(&self.solver.question)?;
        if self.is_strict && answers.contains(&Answer::None) {
            return Err(InputError::Unofficial("there is no route".into()));
        }
        Ok(answers)
    }

    /// Gives `checked` the worst verdict of its answer files.
    fn compare(
        &self,
        reader: &mut Reader,
        index: usize,
        checked: &mut Checked<'a>,
    ) -> Result<(), InputError> {
        let Ok(solution) = &checked.solved.result else { return Ok(()) };
        for file in self.pairing.answer_files(index)? {
            let mut expected = words(file.text(reader).map_err(|error| {
                InputError::AnswerFile { path: file.path.clone(), error: Box::new(error) }
            })?);
            // The file may hold every part, or just the one that is asked for.
            if let Question::Part(part) = self.solver.question
                && solution.puzzle.parts() > 1
                && expected.len() == solution.puzzle.parts()
            {
                expected = vec![expected.swap_remove(part.index())];
            }
            let verdict = judge(&expected, &solution.answers);
            if checked.answer_file.is_none() || verdict > checked.verdict {
                checked.verdict = verdict;
                checked.answer_file = Some(file.path);
                checked.expected = expected;
            }
        }
        Ok(())
    }
}

/// The words of an answer file, cut to a size that can be shown.
fn words(text: &str) -> Vec<String> {
    let cut = |word: &str| match word.char_indices().nth(MOST_KEPT) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.to_owned(),
    };
    gridwalk_parse::all_words(text).take(MOST_KEPT).map(cut).collect()
}

fn judge(expected: &[String], answers: &[Answer]) -> Verdict {
    let agree = |(word, answer): (&String, &Answer)| word == UNKNOWN || *word == answer.to_string();
    if expected.iter().all(|word| word == UNKNOWN) {
        Verdict::Missing
    } else if expected.len() == answers.len() && expected.iter().zip(answers).all(agree) {
        Verdict::Pass
    } else {
        Verdict::Fail
    }
}
