//! The search for the changes to the rules that explain one part's answers on square grids.

use std::collections::{BTreeSet, HashMap};

use gridwalk_puzzle::Part;
use gridwalk_puzzle::mistakes::{Change, Cost, Mistakes, Prediction};

use super::observation::Observation;
use crate::probe_pool::ProbePool;

/// How many witnesses to seek for each change, and how many it takes to name one.
const WITNESSES_SOUGHT: usize = 8;
const WITNESSES_NEEDED: usize = 3;
/// How many probes to look through for witnesses, and for one that separates two hypotheses.
const WITNESS_SEARCH: usize = 3000;
const SEPARATOR_SEARCH: usize = 300;
/// The search for witnesses ends after this many predictions that depend on ties, which are slow.
/// The count starts again at each witness, until there are enough to name the change.
const MOST_INEXACT: usize = 300;
/// How many rivals to separate a hypothesis from, if it has too few witnesses to be named anyway.
const FEW_RIVALS: usize = 4;
/// Witnesses are sought for this many of the simplest hypotheses. Any more are near copies of them.
const MOST_LEADERS: usize = 4;

/// Up to two changes, as indices into the catalogue.
pub type Hypothesis = Vec<usize>;

/// The hypotheses that nothing has refuted yet.
pub struct Hypotheses<'a> {
    mistakes: &'a dyn Mistakes,
    changes: Vec<Change>,
    pub part: Part,
    /// Those with fewer changes come first.
    survivors: Vec<Hypothesis>,
    /// The observations that every survivor has been checked against.
    evidence: Vec<Observation>,
    /// The probes that the program has answered.
    answered: Vec<usize>,
    /// Predictions for probes, by hypothesis and probe.
    cache: HashMap<Hypothesis, HashMap<usize, Prediction>>,
}

impl<'a> Hypotheses<'a> {
    /// No change at all, and each single change. Pairs are added once the first of those fails.
    pub fn new(mistakes: &'a dyn Mistakes, part: Part) -> Self {
        let changes = mistakes.changes();
        let singles = (0..changes.len()).filter(|&index| changes[index].applies_to(part));
        let survivors = [Vec::new()].into_iter().chain(singles.map(|index| vec![index])).collect();
        let (evidence, answered, cache) = Default::default();
        Self { mistakes, changes, part, survivors, evidence, answered, cache }
    }

    /// Drops the hypotheses that `observation` refutes. It may be the reply to a `probe`.
    pub fn observe(&mut self, observation: &Observation, probe: Option<usize>) {
        if !observation.is_answered() {
            return;
        }
        let mut survivors = std::mem::take(&mut self.survivors);
        if !observation.is_right() && survivors.first().is_some_and(Vec::is_empty) {
            let stands = |pair: &Hypothesis| {
                self.fits(pair, observation) && self.evidence.iter().all(|it| self.fits(pair, it))
            };
            survivors.extend(self.pairs().filter(stands));
        }
        survivors.retain(|hypothesis| self.fits(hypothesis, observation));
        self.survivors = survivors;
        self.evidence.push(observation.clone());
        self.answered.extend(probe);
    }

    /// Drops the simplest hypothesis until one is left that fits all of `history`.
    ///
    /// Only an observation that refutes it is tried on the others, since a history can be long.
    pub fn recall(&mut self, history: &[&Observation]) {
        while let Some(leader) = self.survivors.first()
            && let Some(refutation) = history.iter().find(|it| !self.fits(leader, it))
        {
            self.observe(refutation, None);
        }
    }

    /// Whether any of the simplest hypotheses fits all of `history`.
    pub fn can_explain(&self, history: &[&Observation]) -> bool {
        self.leaders().iter().any(|leader| history.iter().all(|it| self.fits(leader, it)))
    }

    /// Adds to `plan` the probes that would confirm the simplest hypotheses, and separate the
    /// likeliest of them from each rival. It adds none that has been `asked` before.
    pub fn plan(&mut self, probes: &mut ProbePool<'_>, asked: &[usize], plan: &mut Vec<usize>) {
        // Of those that fit, the likeliest is the one that left the program the least freedom.
        let (mut leaders, answered) = (self.leaders().to_vec(), self.answered.clone());
        leaders.sort_by_cached_key(|leader| {
            let is_loose = |&&it: &&usize| self.predict_probe(probes, it, leader).exact().is_none();
            answered.iter().filter(is_loose).count()
        });
        let mut covered = Vec::new();
        for leader in leaders.iter().take(MOST_LEADERS) {
            let messages = self.messages(leader);
            if !covered.contains(&messages) && self.plan_witnesses(probes, leader, asked, plan) {
                covered.push(messages);
            }
        }
        let has_witnesses = |it: &&Hypothesis| covered.contains(&self.messages(it));
        let Some(leader) = leaders.iter().find(has_witnesses).or(leaders.first()) else { return };
        let mut rivals = self.survivors.clone();
        // Another way to make the same mistakes would not alter what is said.
        rivals.retain(|rival| {
            self.messages(rival) != self.messages(leader)
                && (rival.len() == leader.len() || self.ids(rival) != self.ids(leader))
        });
        if covered.is_empty() {
            rivals.truncate(FEW_RIVALS);
        }
        for rival in rivals {
            // A rival that has witnesses of its own would keep the leader from being named, and a
            // part that has been right so far may have a mistake that seldom shows.
            let is_serious = leader.is_empty() || covered.contains(&self.messages(&rival));
            let most = if is_serious { WITNESS_SEARCH } else { SEPARATOR_SEARCH };
            let fresh = (0..most).filter(|probe| !asked.contains(probe));
            let separator = plan.iter().copied().chain(fresh).find(|&probe| {
                let ours = self.predict_probe(probes, probe, leader);
                // Where ties matter, a prediction is slow and seldom settles anything.
                if !is_serious && ours.exact().is_none() {
                    return false;
                }
                let theirs = self.predict_probe(probes, probe, &rival);
                // Any wrong number may stand for no route, so that would settle nothing.
                ours.contradicts(theirs) && ours.least.max(theirs.least) != Cost::NoRoute
            });
            plan.extend(separator.filter(|probe| !plan.contains(probe)));
        }
    }

    /// Adds witnesses for each change of `hypothesis` to `plan`, and tells whether it found enough.
    fn plan_witnesses(
        &mut self,
        probes: &mut ProbePool<'_>,
        hypothesis: &[usize],
        asked: &[usize],
        plan: &mut Vec<usize>,
    ) -> bool {
        hypothesis.iter().all(|&change| {
            let known = [&self.answered[..], plan].concat();
            let fresh = (0..WITNESS_SEARCH).filter(|it| !asked.contains(it) && !known.contains(it));
            let (mut witnesses, mut inexact) = (Vec::new(), 0);
            for probe in known.iter().copied().chain(fresh) {
                if self.is_witness(probes, probe, hypothesis, change) {
                    witnesses.push(probe);
                    if witnesses.len() < WITNESSES_NEEDED {
                        inexact = 0;
                    }
                }
                inexact +=
                    usize::from(self.predict_probe(probes, probe, hypothesis).exact().is_none());
                if witnesses.len() == WITNESSES_SOUGHT || inexact == MOST_INEXACT {
                    break;
                }
            }
            plan.extend(witnesses.iter().filter(|probe| !known.contains(probe)));
            witnesses.len() >= WITNESSES_NEEDED
        })
    }

    /// The simplest hypotheses whose every change has enough witnesses.
    pub fn confirmed(&mut self, probes: &mut ProbePool<'_>) -> Vec<Hypothesis> {
        let (mut leaders, answered) = (self.leaders().to_vec(), self.answered.clone());
        leaders.retain(|leader| {
            leader.iter().all(|&change| {
                let is_witness = |&&probe: &&usize| self.is_witness(probes, probe, leader, change);
                answered.iter().filter(is_witness).count() >= WITNESSES_NEEDED
            })
        });
        leaders
    }

    pub fn survivors(&self) -> &[Hypothesis] {
        &self.survivors
    }

    pub fn changes(&self, hypothesis: &[usize]) -> impl Iterator<Item = Change> {
        hypothesis.iter().map(|&index| self.changes[index])
    }

    pub fn predict(&self, hypothesis: &[usize], observation: &Observation) -> Prediction {
        match u64::try_from(observation.expected) {
            Ok(expected) if hypothesis.is_empty() => Prediction::exactly(Cost::Total(expected)),
            _ => self.mistakes.predict(&observation.input, self.part, hypothesis),
        }
    }

    pub fn fits(&self, hypothesis: &[usize], observation: &Observation) -> bool {
        !observation.refutes(self.predict(hypothesis, observation))
    }

    fn pairs(&self) -> impl Iterator<Item = Hypothesis> {
        let singles =
            || (0..self.changes.len()).filter(|&it| self.changes[it].applies_to(self.part));
        singles().flat_map(move |b| singles().take_while(move |&a| a < b).map(move |a| vec![a, b]))
    }

    /// The survivors with the fewest changes.
    fn leaders(&self) -> &[Hypothesis] {
        self.survivors.chunk_by(|a, b| a.len() == b.len()).next().unwrap_or_default()
    }

    fn ids(&self, hypothesis: &[usize]) -> BTreeSet<&'static str> {
        self.changes(hypothesis).map(|change| change.mistake.id).collect()
    }

    fn messages(&self, hypothesis: &[usize]) -> BTreeSet<&'static str> {
        self.changes(hypothesis).map(|change| change.message).collect()
    }

    /// Whether `hypothesis` predicts one exact number for `probe`, which it could not give without
    /// `change`. A program is unlikely to print that number for any other reason.
    fn is_witness(
        &mut self,
        probes: &mut ProbePool<'_>,
        probe: usize,
        hypothesis: &[usize],
        change: usize,
    ) -> bool {
        let with = self.predict_probe(probes, probe, hypothesis);
        let rest: Hypothesis = hypothesis.iter().copied().filter(|&it| it != change).collect();
        matches!(with.exact(), Some(Cost::Total(_)))
            && with.contradicts(self.predict_probe(probes, probe, &rest))
    }

    fn predict_probe(
        &mut self,
        probes: &mut ProbePool<'_>,
        probe: usize,
        hypothesis: &[usize],
    ) -> Prediction {
        let known = self.cache.entry(hypothesis.to_vec()).or_default().entry(probe);
        *known.or_insert_with(|| self.mistakes.predict(probes.get(probe), self.part, hypothesis))
    }
}
