//! What checking and saving share: a batch of inputs with their answer files.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::OnceLock;

use gridwalk_puzzle::{Problem, Question};

use crate::answers::{Comparison, Ours};
use crate::pairing::{AnswerFile, Evidence, Pairing};
use crate::read::Reader;
use crate::{Answer, InputError, Inputs, Solution, Solved, Solver, Source, names};

/// Inputs that are paired with their answer files, and known by their indices.
#[derive(Debug)]
pub(crate) struct PairedBatch<'a> {
    pub(crate) solver: Solver,
    pub(crate) sources: &'a [Source],
    pub(crate) pairing: Pairing,
    /// For each input whose new answer file would be another's too, that other input.
    namesakes: OnceLock<HashMap<usize, usize>>,
}

/// An answer file, read and compared.
pub(crate) struct Compared<'a> {
    pub(crate) file: &'a AnswerFile,
    pub(crate) text: &'a str,
    pub(crate) ours: Ours<'a>,
    pub(crate) comparison: Comparison<'a>,
}

impl<'a> PairedBatch<'a> {
    pub(crate) fn new(solver: Solver, inputs: &'a Inputs) -> Self {
        let pairing = Pairing::new(inputs.sources(), &solver);
        Self { solver, sources: inputs.sources(), pairing, namesakes: OnceLock::new() }
    }

    /// Solves the source at `index` with `answer`, unless it turns out not to be an input.
    pub(crate) fn solve(
        &self,
        reader: &mut Reader,
        index: usize,
        answer: impl FnOnce(&Problem, &Reader) -> Result<Vec<Answer>, InputError>,
    ) -> Option<Solved<'a>> {
        let source = &self.sources[index];
        let is_tentative = source.is_tentative && !self.pairing.is_answered(index);
        self.solver.solve_by(reader, source, is_tentative, answer)
    }

    /// Compares `file` with `solution`. Gives nothing if the file is for a part that was not asked
    /// for, or if its name left a doubt and its text is not answers.
    pub(crate) fn compare<'r>(
        &self,
        reader: &'r mut Reader,
        file: &'r AnswerFile,
        solution: &'r Solution,
    ) -> Result<Option<Compared<'r>>, InputError> {
        let (answers, parts) = (&solution.answers[..], solution.puzzle.parts());
        let asked = match self.solver.question {
            Question::Part(part) if parts > 1 => Some(part),
            _ => None,
        };
        let ours = match (file.part, asked) {
            (None, _) => Ours::new(answers, asked.map(|part| (part, parts))),
            (Some(part), Some(asked)) if part == asked => Ours::new(answers, Some((part, parts))),
            (Some(part), None) if answers.len() == parts && part.index() < parts => {
                Ours::new(&answers[part.index()..][..1], Some((part, parts)))
            }
            (Some(_), _) => return Ok(None),
        };
        let is_certain = file.evidence == Evidence::Names;
        let text = match file.source.text(reader) {
            Ok(text) => text,
            Err(_) if !is_certain => return Ok(None),
            Err(error) => {
                let (path, error) = (file.source.path.clone(), Box::new(error));
                return Err(InputError::AnswerFile { path, error });
            }
        };
        let comparison = ours.compare(text);
        let counts = is_certain || ours.is_resembled_by(&comparison);
        Ok(counts.then_some(Compared { file, text, ours, comparison }))
    }

    /// Where to create an answer file for the input at `index`.
    ///
    /// Fails if the file would belong to another input too.
    pub(crate) fn new_answer_file(&self, index: usize) -> Result<PathBuf, InputError> {
        let answer_file = names::new_answer_file(&self.sources[index].path);
        match self.namesakes.get_or_init(|| self.find_namesakes()).get(&index) {
            Some(&other) => {
                let other = self.sources[other].path.clone();
                Err(InputError::SharedAnswerFile { answer_file, other })
            }
            None => Ok(answer_file),
        }
    }

    fn find_namesakes(&self) -> HashMap<usize, usize> {
        let (mut namesakes, mut reader) = (HashMap::new(), Reader::new());
        for mut group in self.pairing.namesakes() {
            group.retain(|&index| self.solver.is_input(&mut reader, &self.sources[index]));
            for &index in &group {
                let other = group.iter().find(|&&other| !self.pairing.is_same_file(index, other));
                namesakes.extend(other.map(|&other| (index, other)));
            }
        }
        namesakes
    }
}
