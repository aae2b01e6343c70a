//! Parts and parameters.

use gridwalk_puzzle::{
    Answer, Arguments, Input, Parameter, ParseError, Part, Problem, Puzzle, Question,
};

const SCALE: Parameter = Parameter::new::<i32>("scale", "N", "Multiply the answer");
const OTHER: Parameter = Parameter::new::<i32>("other", "N", "Belongs to another puzzle");

/// Answers 1, 2 and 3, in this many parts.
struct Counting(usize);

impl Puzzle for Counting {
    fn name(&self) -> &'static str {
        "counting"
    }

    fn parse(&self, _: &str) -> Result<Box<dyn Input>, ParseError> {
        Ok(Box::new(Self(self.0)))
    }

    fn parts(&self) -> usize {
        self.0
    }

    fn parameters(&self) -> &[Parameter] {
        &[SCALE]
    }
}

impl Input for Counting {
    fn answers(&self) -> Vec<Answer> {
        vec![1.into(), 2.into(), 3.into()]
    }
}

fn ask(puzzle: &'static Counting, part: usize) -> Result<Vec<Answer>, String> {
    let question = Question::Part(Part::new(part).unwrap());
    Problem::parse(puzzle, "").unwrap().answers(&question).map_err(|error| error.to_string())
}

#[test]
fn a_part_is_picked_from_all_the_answers() {
    assert_eq!(ask(&Counting(3), 3), Ok(vec![3.into()]));
    assert_eq!(ask(&Counting(3), 4), Err("counting has no part 4".into()));
}

#[test]
fn a_puzzle_of_one_part_gives_all_its_answers_for_any_part() {
    assert_eq!(ask(&Counting(1), 2), Ok(vec![1.into(), 2.into(), 3.into()]));
}

#[test]
fn arguments_reach_only_the_puzzles_that_declare_them() {
    let with = |parameter| Question::With(Arguments::default().with(parameter, "-2").unwrap());
    assert_eq!(with(&SCALE).for_puzzle(&Counting(3)), Ok(&with(&SCALE)));
    assert_eq!(with(&OTHER).for_puzzle(&Counting(3)), Ok(&Question::All));
}
