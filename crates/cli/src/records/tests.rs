//! Every format carries every answer of a puzzle from outside, whatever kind it is.

use std::fs;

use gridwalk_runner::{Answer, Input, Inputs, ParseError, Puzzle, Registry, Solver};

use super::{Columns, Format, Printer};

struct Toy;

impl Puzzle for Toy {
    fn name(&self) -> &'static str {
        "toy"
    }

    fn parse(&self, _: &str) -> Result<Box<dyn Input>, ParseError> {
        Ok(Box::new(Self))
    }
}

impl Input for Toy {
    fn answers(&self) -> Vec<Answer> {
        vec![(-5).into(), "6,1".into(), "go left".into(), "=1+1".into()]
    }
}

#[test]
fn no_format_drops_or_garbles_an_answer() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1.in"), "").unwrap();
    fs::write(folder.path().join("1.out"), "-5\n6,1\ngo right\n=1+1\n").unwrap();
    let inputs = Inputs::find([folder.path()]).unwrap();
    let solver = Solver { registry: Registry::new(&[&Toy]), ..Solver::default() };
    let checked = solver.checker(&inputs).with_changes(true).check().remove(0);

    for (format, wanted) in [
        (Format::Plain, "-5\n6,1\ngo left\n=1+1\n"),
        (Format::Table, r#"-5 6,1 "go right" =1+1  -5 6,1 "go left" =1+1"#),
        (Format::Jsonl, r#"[-5,"6,1","go left","=1+1"],"expected":["-5","6,1","go right","=1+1"]"#),
        (Format::Csv, ",toy,-5,\"6,1\ngo left\n'=1+1\",,"),
        (Format::Diff, "@@ -1,4 +1,4 @@\n -5\n 6,1\n-go right\n+go left\n =1+1\n"),
        (Format::Markdown, r#"`-5 6,1 "go right" =1+1`, actual `-5 6,1 "go left" =1+1`"#),
    ] {
        let columns = Columns { puzzle_width: 3, answers: 2, verdict: true, time: false };
        let mut printer = Printer::new(format, columns, false, [checked.solved.path].into_iter());
        let outcome =
            if format == Format::Plain { (&checked.solved).into() } else { (&checked).into() };
        let mut bytes = printer.outcome(outcome).unwrap().to_vec();
        bytes.extend(printer.ending().unwrap());
        let text = String::from_utf8(bytes).unwrap();
        assert!(text.contains(wanted), "{format:?}:\n{text}");
    }
}
