//! A puzzle from outside, whose answers may be negative, text, and any in number.

use gridwalk_runner::{Answer, Input, InputError, ParseError, Part, Puzzle, Question, Registry};

use crate::support::Folder;

/// Its answers are the pieces of its text between `|`. It has this many parts.
struct Echo(usize);
struct Pieces(String);

impl Puzzle for Echo {
    fn name(&self) -> &'static str {
        "echo"
    }

    fn parse(&self, text: &str) -> Result<Box<dyn Input>, ParseError> {
        Ok(Box::new(Pieces(text.into())))
    }

    fn parts(&self) -> usize {
        self.0
    }
}

impl Input for Pieces {
    fn answers(&self) -> Vec<Answer> {
        assert!(self.0 != "bug", "a bug");
        let answer = |piece: &str| piece.parse::<i64>().map_or_else(|_| piece.into(), Answer::from);
        self.0.split_terminator('|').map(answer).collect()
    }
}

fn folder_for(puzzle: &'static Echo, input: &str) -> Folder {
    let mut folder = Folder::new();
    folder.solver.registry = Registry::new(&[puzzle]);
    folder.write("1.in", input);
    folder
}

#[test]
fn whatever_is_saved_or_accepted_passes() {
    let many = (0..200).map(|number| number.to_string()).collect::<Vec<_>>().join("|");
    let long = "long ".repeat(50);
    for input in
        ["-5", "-5|6,1|a b", "x: 1|y = 2", "?", "|7", "#..\n.#.|3", "3 ms", "", &many, &long]
    {
        let folder = folder_for(&Echo(1), input);
        assert_eq!(folder.save(), ["1.out"]);
        assert_eq!(folder.verdicts(), ["1.in pass"], "{input:?}");
        let extra = folder.read("1.out") + "9\n";
        assert_eq!(folder.write("1.out", extra).verdicts(), ["1.in fail"], "{input:?}");
        assert_eq!(folder.accept(), ["1.out"]);
        assert_eq!(folder.verdicts(), ["1.in pass"], "{input:?}");
    }
}

#[test]
fn text_is_compared_with_its_commas_and_spaces() {
    for (text, wanted) in [
        ("-22\n6,1\n", "pass"),
        ("-22 6,1", "pass"),
        ("Part 1: -22\r\nPart 2: 6,1\r\n", "pass"),
        ("?\n6,1", "pass"),
        ("22\n6,1", "fail"),
        ("-22\n6 1", "fail"),
        ("-22\n6, 1", "fail"),
        ("-22\n6", "fail"),
        ("Part 2: -22\nPart 1: 6,1", "fail"),
    ] {
        let folder = folder_for(&Echo(2), "-22|6,1");
        assert_eq!(folder.write("1.out", text).verdicts(), [format!("1.in {wanted}")], "{text:?}");
    }
}

#[test]
fn each_part_is_found_among_answers_that_are_text() {
    for index in 0..3 {
        let mut folder = folder_for(&Echo(3), "-22|6,1|a b");
        folder.save();
        folder.solver.question = Question::Part(Part::at(index));
        assert_eq!(folder.verdicts(), ["1.in pass"]);
        assert_eq!(folder.write("1.out", "a b\n-22\n6,1\n").verdicts(), ["1.in fail"]);
    }
}

#[test]
fn a_correction_of_text_keeps_its_label() {
    let folder = folder_for(&Echo(2), "-22|6,1");
    folder.write("1.out", "Steps: -22\nByte: 1, 6\n").accept();
    assert_eq!(folder.read("1.out"), "Steps: -22\nByte: 6,1\n");
}

#[test]
fn a_panic_is_the_error_of_one_input() {
    let folder = folder_for(&Echo(1), "bug");
    assert_eq!(folder.write("2.in", "fine").save(), ["2.out"]);
    assert_eq!(folder.verdicts(), ["1.in error", "2.in pass"]);
    let inputs = folder.inputs();
    assert!(matches!(folder.solver.solve(&inputs)[0].result, Err(InputError::Panicked(_))));
}
