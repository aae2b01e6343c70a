//! A small set of tests that no known mistake survives.

use gridwalk_core::Size;
use gridwalk_puzzle::generate::{Generate, Recipe};
use gridwalk_puzzle::mistakes::Mistakes;
use gridwalk_puzzle::{Answer, Puzzle};

use crate::probe_pool::ProbePool;
use crate::strength::Mutant;

/// The most tests in a suite, the sample included.
const MOST_TESTS: usize = 40;
/// Small tests are picked from this many probes, and from as many again for as long as that
/// leaves some mistake unrejected.
const PROBES_AT_A_TIME: usize = 1000;
const MOST_PROBES: usize = 20_000;

/// The tests of one puzzle. All are official, and have a route for every part.
#[derive(Clone, Debug)]
pub struct Suite {
    /// The puzzle's sample.
    pub sample: Test,
    /// The smallest tests found that between them reject every change in the puzzle's catalogue of
    /// mistakes, in each part and however it breaks ties. They are named for the mistakes.
    pub small: Vec<Test>,
    /// Tests of middling size, named for their shapes, as far as there is room.
    pub shapes: Vec<Test>,
    /// The tests that reach the puzzle's limits.
    pub extremes: Vec<Test>,
}

/// One input with its answers.
#[derive(Clone, Debug)]
pub struct Test {
    /// What it tests, in lower case with hyphens. Two tests may have the same name.
    pub name: &'static str,
    /// The text of the input.
    pub text: String,
    /// The right answers.
    pub answers: Vec<Answer>,
    /// The size of its main grid.
    pub size: Size,
}

impl Test {
    fn new(puzzle: &dyn Puzzle, name: &'static str, text: String) -> Option<Self> {
        let input = puzzle.parse(&text).ok()?;
        let (answers, size) = (input.answers(), input.draft()?.size());
        let is_fair = input.check_official().is_ok() && !answers.contains(&Answer::None);
        is_fair.then_some(Self { name, text, answers, size })
    }
}

impl Suite {
    /// The suite that `seed` stands for, or `None` unless the puzzle has a generator and known
    /// mistakes.
    pub fn new(puzzle: &dyn Puzzle, seed: u64) -> Option<Self> {
        let generator = puzzle.generator()?;
        let sample = Test::new(puzzle, "sample", generator.catalogue().sample.into())?;
        let small = small_tests(puzzle, puzzle.mistakes()?, false, seed);
        let extremes = generator.extremes().into_iter();
        let extremes: Vec<_> =
            extremes.filter_map(|(name, text)| Test::new(puzzle, name, text)).collect();
        let room = MOST_TESTS.saturating_sub(1 + small.len() + extremes.len());
        let shapes = shape_tests(puzzle, generator, seed).take(room).collect();
        Some(Self { sample, small, shapes, extremes })
    }

    /// Every test but the sample, from the small ones to the extremes.
    pub fn secret(&self) -> impl Iterator<Item = &Test> {
        self.small.iter().chain(&self.shapes).chain(&self.extremes)
    }
}

/// See [`Suite::small`]. The smallest come first.
pub(crate) fn small_tests(
    puzzle: &dyn Puzzle,
    mistakes: &dyn Mistakes,
    is_square: bool,
    seed: u64,
) -> Vec<Test> {
    let (changes, mutants) = (mistakes.changes(), Mutant::all(puzzle, mistakes));
    let name = |mutant: &Mutant| changes[mutant.change].mistake.id;
    let rejects = |test: &Test, mutant: &Mutant| {
        mutant.passes(mistakes, &test.text, &test.answers) == Some(false)
    };
    let mut probes = ProbePool::new(mistakes, is_square, seed);
    let mut tests: Vec<Test> = Vec::new();
    let mut survivors = mutants.clone();
    for start in (0..MOST_PROBES).step_by(PROBES_AT_A_TIME) {
        let indices = start..start + PROBES_AT_A_TIME;
        let mut pool: Vec<_> =
            indices.filter_map(|it| Test::new(puzzle, "", probes.get(it).into())).collect();
        pool.sort_by_key(|test| test.text.len());
        let mut claim = |tests: &mut Vec<Test>, name, is_wanted: &dyn Fn(&Test) -> bool| {
            let found = pool.iter().position(is_wanted).map(|index| pool.remove(index));
            found.map(|test| tests.push(Test { name, ..test })).is_some()
        };
        if start == 0 {
            let name = mistakes.wrong_unless_square().id;
            claim(&mut tests, name, &|test| test.size.cols > test.size.rows + 1);
            claim(&mut tests, name, &|test| test.size.rows > test.size.cols + 1);
        }
        survivors.retain(|mutant| {
            // Each kind of mistake gets at least one test under its own name.
            let has_own = tests.iter().any(|test| test.name == name(mutant));
            let is_rejected = has_own && tests.iter().any(|test| rejects(test, mutant));
            !(is_rejected || claim(&mut tests, name(mutant), &|test| rejects(test, mutant)))
        });
        if survivors.is_empty() {
            break;
        }
    }
    tests.sort_by_key(|test| test.text.len());
    tests
}

/// One test of each shape, in which the sides and the other numbers all differ where they may.
fn shape_tests(
    puzzle: &dyn Puzzle,
    generator: &dyn Generate,
    seed: u64,
) -> impl Iterator<Item = Test> {
    let catalogue = generator.catalogue();
    let largest = catalogue.largest(seed);
    let length = |sevenths: usize| (largest.size.rows * sevenths / 7).max(*catalogue.sides.start());
    let (short, long) = (length(2), length(if catalogue.always_square { 2 } else { 3 }));
    let numbers: Vec<_> = largest.numbers.iter().map(|most| most.div_ceil(7)).collect();
    catalogue.shapes.into_iter().enumerate().filter_map(move |(shape, (name, _))| {
        let size = if shape % 2 == 0 { Size::new(short, long) } else { Size::new(long, short) };
        let seed = seed.wrapping_add(shape as u64);
        let recipe = Recipe { shape, size, numbers: numbers.clone(), seed };
        Test::new(puzzle, name, generator.generate(&recipe).ok()?)
    })
}
