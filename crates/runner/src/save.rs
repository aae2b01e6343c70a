//! Writing the answer files that a batch lacks.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use gridwalk_puzzle::{Answer, Question};

use crate::pairing::Pairing;
use crate::read::Reader;
use crate::{Inputs, Solved, Solver, names, parallel, write_new};

/// What became of one input and its answer file.
#[derive(Debug)]
pub struct Saved<'a> {
    /// The answers.
    pub solved: Solved<'a>,
    /// Whether they were written.
    pub saving: Saving,
}

/// Whether an input's answers were written.
#[derive(Debug)]
pub enum Saving {
    /// They were, to this new file.
    Written(PathBuf),
    /// The input has an answer file already, has no answers, or is a stream.
    Skipped,
    /// This file could not be written, and no part of it was left.
    Failed(PathBuf, io::Error),
}

/// The text of an answer file: one answer a line.
pub fn answer_file_text(answers: &[Answer]) -> String {
    answers.iter().map(|answer| answer.to_string() + "\n").collect()
}

impl Solver {
    /// As [`solve_each`](Self::solve_each), and creates the answer files that are lacking,
    /// as `NAME.out` next to the input, with [`write_new`].
    ///
    /// An answer file holds every part, so [`question`](Self::question) is not consulted. Two
    /// inputs that share an answer file, or would, are both errors.
    ///
    /// # Errors
    ///
    /// The first error of `sink`, which ends the batch.
    pub fn save_each<'a, E: Send>(
        &self,
        inputs: &'a Inputs,
        sink: impl FnMut(Saved<'a>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let (every_part, sources) =
            (Self { question: Question::All, ..self.clone() }, inputs.sources());
        let mut pairing = Pairing::of(sources);
        pairing.plan_missing();
        let work = |reader: &mut Reader, index: usize| {
            let mut solved = every_part.solve_one(reader, &sources[index]);
            let mut saving = Saving::Skipped;
            solved.result = solved.result.and_then(|solution| {
                if pairing.answer_files(index)?.next().is_none() && !sources[index].is_stream() {
                    saving = save(names::new_answer_file(solved.path), &solution.answers);
                }
                Ok(solution)
            });
            Saved { solved, saving }
        };
        parallel::in_order(sources.len(), self.jobs, work, sink)
    }
}

fn save(path: PathBuf, answers: &[Answer]) -> Saving {
    match write_new(&path, answer_file_text(answers).as_bytes()) {
        Ok(()) => Saving::Written(path),
        // The input was named twice, or another run got there first.
        Err(error) if error.kind() == ErrorKind::AlreadyExists && path.is_file() => Saving::Skipped,
        Err(error) => Saving::Failed(path, error),
    }
}
