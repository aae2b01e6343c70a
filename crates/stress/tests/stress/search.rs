//! Panics, generators that fail, and puzzles with answers of other kinds.

use std::cell::RefCell;

use gridwalk_core::Grid;
use gridwalk_puzzle::generate::{Catalogue, Draft, Generate, Recipe, RecipeError};
use gridwalk_puzzle::{Answer, Input, ParseError, Puzzle};
use gridwalk_stress::{FailureKind, InputResult, Outcome, Stress, Unfair};

use super::{crucible, gist, solve, test};

fn right(text: &str) -> String {
    format!("{:?}", solve(text))
}

#[test]
fn a_panic_is_a_crash_to_shrink() {
    let subject = |text: &str| {
        assert!(text.lines().count() < 14, "too many rows");
        right(text)
    };
    let Outcome::Failed(failure) = test(crucible(), &subject).outcome else { panic!() };
    assert_eq!(failure.shrunk.failure(), Some(FailureKind::Crash));
    assert_eq!(failure.shrunk.execution.stderr, "too many rows");
    assert_eq!(failure.shrunk.case.text(), "11111\n".repeat(14));
}

#[test]
fn given_inputs_are_judged_without_the_sample() {
    let seen = RefCell::new(Vec::new());
    let subject = |text: &str| {
        seen.borrow_mut().push(text.to_owned());
        right(text)
    };
    let inputs = ["11111\n".repeat(5), "11\n11\n".into()];
    let report = crucible().run_on(&subject, &inputs, |_| ()).unwrap();
    assert_eq!(report.inputs, [InputResult::Passed, InputResult::Skipped(Unfair::NoRoute)]);
    assert!(!seen.borrow().iter().any(|text| text == crucible().generator.catalogue().sample));
}

/// A puzzle whose answers are the first row as text, and then each row's sum.
struct Rows {
    can_generate: bool,
}

struct Table(Grid<u8>);

impl Puzzle for Rows {
    fn name(&self) -> &'static str {
        "rows"
    }

    fn parse(&self, text: &str) -> Result<Box<dyn Input>, ParseError> {
        Ok(Box::new(Table(text.parse::<gridwalk_crucible::City>()?.losses().clone())))
    }

    fn generator(&self) -> Option<&dyn Generate> {
        Some(self)
    }
}

impl Input for Table {
    fn answers(&self) -> Vec<Answer> {
        let rows = self.0.cells().chunks(self.0.size().cols);
        let sums = rows.map(|row| row.iter().map(|&it| -i32::from(it)).sum::<i32>().into());
        [format!("{},x", self.0.cells()[0]).into()].into_iter().chain(sums).collect()
    }

    fn draft(&self) -> Option<Draft> {
        Some(Draft::new(self.0.clone(), 1))
    }
}

impl Generate for Rows {
    fn catalogue(&self) -> Catalogue {
        Catalogue::new("12\n34\n", 1..=20)
    }

    fn generate(&self, recipe: &Recipe) -> Result<String, RecipeError> {
        if self.can_generate { crucible().generator.generate(recipe) } else { Err("broken".into()) }
    }

    fn rebuild(&self, draft: &Draft) -> Option<String> {
        crucible().generator.rebuild(draft)
    }
}

#[test]
fn a_generator_that_always_fails_is_an_error_and_no_pass() {
    let stress = Stress::new(&Rows { can_generate: false }).unwrap();
    let error = stress.run(&|_: &str| String::new(), |_| ()).unwrap_err();
    assert!(error.to_string().contains("makes no official input"), "{error}");
}

#[test]
fn answers_may_be_text_and_any_in_number() {
    let puzzle = Rows { can_generate: true };
    let stress = Stress { count: Some(40), ..Stress::new(&puzzle).unwrap() };
    for (most, expected) in [(usize::MAX, "passed 1"), (15, "WrongAnswer 1")] {
        let subject = |text: &str| {
            let answers = puzzle.parse(text).unwrap().answers();
            answers.iter().take(most).map(|answer| answer.to_string() + "\n").collect()
        };
        assert_eq!(gist(&test(stress, &subject)), expected);
    }
}
