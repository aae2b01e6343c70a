//! The course of a diagnosis: which probes to run, and which hypotheses are left.

use std::collections::BTreeSet;
use std::io;
use std::ops::Range;

use gridwalk_puzzle::Part;
use gridwalk_puzzle::mistakes::{Cost, Mistakes};

use super::Diagnosis;
use super::fit::Fit;
use super::hypotheses::{Hypotheses, Hypothesis};
use super::observation::Observation;
use super::symptoms::{Record, spares_squares};
use crate::probe_pool::ProbePool;

/// How many probes to open with, both square and of any shape.
const OPENING: usize = 10;
/// How many more of each to run if it is unclear whether the shape of the grid matters.
const SHAPE_TEST: usize = 30;
/// Each round's answers may change the simplest hypothesis, and so call for other probes.
const MOST_ROUNDS: usize = 6;

/// Runs the program on some inputs. It gives `None` if there is no more time for that, and may
/// leave out inputs if the time runs out on the way.
pub type Run<'a> = dyn FnMut(Vec<String>) -> io::Result<Option<Vec<Observation>>> + 'a;

/// A diagnosis that is under way.
pub struct Inquiry<'a> {
    mistakes: &'a dyn Mistakes,
    run: &'a mut Run<'a>,
    squares: ProbePool<'a>,
    /// Probes of any shape, unless the program is only meant for squares.
    rectangles: Option<ProbePool<'a>>,
    /// The square probes that have been run.
    asked: Vec<usize>,
    /// What the program answered before diagnosis began, on the smallest inputs first.
    history: Vec<Observation>,
    /// What it answered to probes.
    fresh: Vec<Observation>,
    parts: Vec<Hypotheses<'a>>,
}

impl<'a> Inquiry<'a> {
    pub fn new(
        mistakes: &'a dyn Mistakes,
        mut history: Vec<Observation>,
        run: &'a mut Run<'a>,
        is_square: bool,
        seed: u64,
    ) -> Self {
        history.sort_by_key(|it| (it.size.cells(), it.input.len()));
        let parts: BTreeSet<_> = history.iter().map(|it| it.part).collect();
        Self {
            mistakes,
            run,
            squares: ProbePool::new(mistakes, true, seed),
            rectangles: (!is_square).then(|| ProbePool::new(mistakes, false, seed)),
            asked: Vec::new(),
            history,
            fresh: Vec::new(),
            parts: parts.into_iter().map(|part| Hypotheses::new(mistakes, part)).collect(),
        }
    }

    /// Runs the probes, and concludes. The example is on the `counterexample` if it can be.
    pub fn diagnose(mut self, counterexample: &str) -> io::Result<Diagnosis> {
        self.ask(&(0..OPENING).collect::<Vec<_>>(), 0..OPENING)?;
        let mut is_complete = self.ask_until_settled()?;
        if self.parts.iter().any(|part| self.is_shape_in_doubt(part)) {
            let squares = (0..).filter(|probe| !self.asked.contains(probe)).take(SHAPE_TEST);
            self.ask(&squares.collect::<Vec<_>>(), OPENING..OPENING + SHAPE_TEST)?;
            self.admit_all_shapes(Self::is_shape_in_doubt);
            is_complete = self.ask_until_settled()?;
        }
        let mut diagnosis = Diagnosis::default();
        for index in 0..self.parts.len() {
            let confirmed = self.parts[index].confirmed(&mut self.squares);
            let part = &self.parts[index];
            if let Some(fit) = self.fit(part, confirmed) {
                fit.report(self.mistakes, is_complete, counterexample, &mut diagnosis);
            } else {
                let record = Record::new(self.observations(part.part));
                record.report(part.part, self.mistakes, &self.probes(part.part), &mut diagnosis);
            }
        }
        Ok(diagnosis)
    }

    /// Runs these probes, and tells whether there was time to.
    fn ask(&mut self, squares: &[usize], rectangles: Range<usize>) -> io::Result<bool> {
        let mut inputs: Vec<String> =
            squares.iter().map(|&it| self.squares.get(it).into()).collect();
        if let Some(probes) = &mut self.rectangles {
            inputs.extend(rectangles.map(|probe| probes.get(probe).into()));
        }
        let Some(observations) = (self.run)(inputs)? else { return Ok(false) };
        for part in &mut self.parts {
            let is_evidence = |it: &&Observation| it.part == part.part && it.is_square();
            let history: Vec<_> =
                self.history.iter().filter(is_evidence).filter(|it| it.is_small()).collect();
            let replies: Vec<_> = observations.iter().filter(is_evidence).collect();
            part.recall(&history);
            for reply in replies {
                let probe = squares.iter().copied().find(|&it| self.squares.get(it) == reply.input);
                part.observe(reply, probe);
            }
            part.recall(&history);
        }
        self.asked.extend(squares);
        self.fresh.extend(observations);
        // Blaming the shape would add a mistake, so an explanation that needs none comes first.
        self.admit_all_shapes(|this, part| part.can_explain(&this.small_rectangles(part.part)));
        Ok(true)
    }

    /// Lets grids that are not square refute hypotheses too, in each part that `is_chosen`.
    fn admit_all_shapes(&mut self, is_chosen: impl Fn(&Self, &Hypotheses<'a>) -> bool) {
        for index in 0..self.parts.len() {
            if is_chosen(self, &self.parts[index]) {
                let part = &mut self.parts[index];
                let all = self.fresh.iter().chain(&self.history);
                let small: Vec<_> =
                    all.filter(|it| it.part == part.part && it.is_small()).collect();
                part.recall(&small);
            }
        }
    }

    /// Runs the probes that the hypotheses call for, and tells whether it got through them all.
    fn ask_until_settled(&mut self) -> io::Result<bool> {
        for _ in 0..MOST_ROUNDS {
            let mut plan = Vec::new();
            for part in &mut self.parts {
                part.plan(&mut self.squares, &self.asked, &mut plan);
            }
            if plan.is_empty() || !self.ask(&plan, 0..0)? {
                return Ok(plan.is_empty());
            }
        }
        Ok(false)
    }

    /// Whether `part` fails on a grid that is not square, but too seldom to blame the shape.
    fn is_shape_in_doubt(&self, part: &Hypotheses<'a>) -> bool {
        part.survivors().first().is_some_and(|leader| {
            let departs = |it: &Observation| !it.is_square() && self.departs(part, leader, it);
            self.small_rectangles(part.part).into_iter().any(departs)
                && !spares_squares(&self.probes(part.part), departs)
        })
    }

    /// Checks the `confirmed` hypotheses against everything, large grids and all shapes included.
    /// It is `None` if none is left, or if the program is right as far as they can tell.
    fn fit<'b>(
        &'b self,
        part: &'b Hypotheses<'a>,
        mut confirmed: Vec<Hypothesis>,
    ) -> Option<Fit<'b>> {
        let leader = confirmed.first()?.clone();
        let departs = |it: &Observation| self.departs(part, &leader, it);
        let is_square_only = spares_squares(&self.probes(part.part), departs)
            && !self
                .observations(part.part)
                .any(|it| it.is_square() && it.is_small() && departs(it));
        let observations: Vec<_> =
            self.observations(part.part).filter(|it| it.is_square() || !is_square_only).collect();
        confirmed.retain(|hypothesis| observations.iter().all(|it| part.fits(hypothesis, it)));
        let has_other_failures = observations.iter().any(|it| !it.is_answered() && departs(it));
        (!confirmed.is_empty() && (is_square_only || !leader.is_empty())).then_some(Fit {
            part,
            confirmed,
            observations,
            is_square_only,
            has_other_failures,
        })
    }

    /// Whether the program did what `hypothesis` cannot account for.
    ///
    /// A part that has no route may crash the program before it answers another part.
    fn departs(&self, part: &Hypotheses<'_>, hypothesis: &[usize], it: &Observation) -> bool {
        let may_crash = |other: &Hypotheses<'_>| {
            let leader = other.survivors().first().filter(|_| other.part != part.part);
            leader.is_some_and(|leader| other.predict(leader, it).allows(Cost::NoRoute))
        };
        it.cost_under(part.predict(hypothesis, it)).is_none()
            && (it.is_answered() || !self.parts.iter().any(may_crash))
    }

    fn observations(&self, part: Part) -> impl Iterator<Item = &Observation> {
        self.fresh.iter().chain(&self.history).filter(move |it| it.part == part)
    }

    fn small_rectangles(&self, part: Part) -> Vec<&Observation> {
        self.observations(part).filter(|it| it.is_small() && !it.is_square()).collect()
    }

    fn probes(&self, part: Part) -> Vec<&Observation> {
        self.fresh.iter().filter(|it| it.part == part).collect()
    }
}
