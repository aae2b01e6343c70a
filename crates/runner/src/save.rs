//! Writing the answer files that a batch lacks.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use gridwalk_puzzle::Question;

use crate::batch::PairedBatch;
use crate::pairing::Evidence;
use crate::read::Reader;
use crate::{InputError, Inputs, Solution, Solved, Solver, answer_file_text, parallel, write_new};

/// The outcome of solving one input and saving its answers.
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
    /// They were written to this new file.
    Written(PathBuf),
    /// The input has an answer file already, has no answers, or is a stream.
    Skipped,
    /// This file could not be written, and no part of it was left.
    Failed(PathBuf, io::Error),
}

impl Solver {
    /// Like [`solve_each`](Self::solve_each), but also creates the answer files that are missing,
    /// as `NAME.out` next to the input, with [`write_new`].
    ///
    /// An answer file holds every part, so [`question`](Self::question) is ignored. Two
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
        let batch = PairedBatch::new(Self { question: Question::All, ..self.clone() }, inputs);
        let work = |reader: &mut Reader, index| {
            let solved = batch.solve(reader, index, |problem, _| Ok(problem.input.answers()))?;
            let Ok(solution) = &solved.result else {
                return Some(Saved { solved, saving: Saving::Skipped });
            };
            Some(match save(&batch, reader, index, solution) {
                Ok(saving) => Saved { solved, saving },
                Err(error) => Saved {
                    solved: Solved { result: Err(error), ..solved },
                    saving: Saving::Skipped,
                },
            })
        };
        parallel::in_order(batch.sources.len(), self.jobs, work, sink)
    }
}

fn save(
    batch: &PairedBatch<'_>,
    reader: &mut Reader,
    index: usize,
    solution: &Solution,
) -> Result<Saving, InputError> {
    let has_answer_file = batch.pairing.answer_files(index)?.any(|file| {
        file.evidence == Evidence::Names
            || !matches!(batch.compare(reader, &file, solution), Ok(None))
    });
    if has_answer_file || batch.sources[index].is_stream() {
        return Ok(Saving::Skipped);
    }
    let path = batch.new_answer_file(index)?;
    Ok(match write_new(&path, answer_file_text(&solution.answers).as_bytes()) {
        Ok(()) => Saving::Written(path),
        // The input was named twice, or another run wrote the file first.
        Err(error) if error.kind() == ErrorKind::AlreadyExists && path.is_file() => Saving::Skipped,
        Err(error) => Saving::Failed(path, error),
    })
}
