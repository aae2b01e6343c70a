//! The examples in the manual show what the command really prints.

use crate::support::{Scratch, root, run_in};

#[test]
#[cfg(unix)]
fn each_session_on_the_command_page_is_true() {
    let blocks = include_str!("../docs/command.md").split("```console\n").skip(1);
    let sessions = blocks.map(|block| block.split_once("```").unwrap().0);
    let examples: Vec<_> = sessions.flat_map(|it| it.split("$ gridwalk ").skip(1)).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (line, shown) = example.split_once('\n').unwrap();
        assert_eq!(run_in(root(), line.split(' '), b"").exits(0).stdout, shown, "{line}");
    }
}

#[test]
fn each_puzzle_has_the_answers_that_its_page_gives() {
    let page = include_str!("../docs/puzzles.md");
    for puzzle in ["crucible", "salmon", "dice"] {
        let section = page.split_once(&format!("## {puzzle}\n\n```text\n")).unwrap().1;
        let (input, prose) = section.split_once("```").unwrap();
        let stated = prose.split_once("above answers ").unwrap().1.split(['.', ':']).next();
        let answers = Scratch::new().pipe("solve", input).exits(0).stdout;
        assert_eq!(stated.unwrap(), answers.trim().replace('\n', " and "));
    }
}
