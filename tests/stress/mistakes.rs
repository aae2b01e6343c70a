//! Mistakes that people make are caught and shrunk, and correct solutions pass.

use std::env;

use gridwalk_puzzle::{Answer, Part};
use gridwalk_runner::{PUZZLES, Registry};
use gridwalk_stress::{Outcome, Stress};

use super::{shown_input, solutions, verdict, workshop};

/// Each solution of `tests/programs` with its mistakes.
const MISTAKES: [(&str, &str); 6] = [
    (
        "crucible",
        "starts-east stops-short reverses never-up-or-left visits-cells visits-cells-on-push \
         visits-headings never-left runs-too-far 2:starts-east 2:reverses 2:never-up-or-left \
         2:visits-cells-on-push 2:visits-headings-on-push",
    ),
    ("part-1", "starts-east reverses never-up-or-left visits-headings"),
    ("part-2", "starts-east stops-short reverses never-up-or-left visits-headings runs-too-far"),
    (
        "salmon",
        "waits visits-cells visits-cells-on-push never-back-to-c pays-on-entry pays-ahead drifts-right",
    ),
    ("dice", "mirrored joins-corners keeps-heading"),
    ("dice-codetree", "mirrored joins-corners keeps-heading"),
];

fn mistakes() -> impl Iterator<Item = (&'static str, &'static str)> {
    MISTAKES.into_iter().flat_map(|(solution, all)| all.split(' ').map(move |it| (solution, it)))
}

/// The arguments that name what `solution` solves.
fn rules(solution: &str) -> String {
    solution.replace("part-", "crucible --part ")
}

#[test]
fn each_mistake_of_a_program_is_shown_on_an_input_that_it_really_gets_wrong() {
    let scratch = workshop();
    for (solution, mistake) in mistakes() {
        let line = format!("stress {} -- ./mine {solution} {mistake}", rules(solution));
        let run = scratch.run(&line).exits(1);
        assert!(verdict(&run).starts_with("Wrong answer"), "{line}: {}", run.stdout);
        let input = shown_input(&run);
        let [right, wrong] = ["none", mistake].map(|it| solutions::solve(solution, it, &input));
        assert_ne!(right, wrong, "{line}");
    }
}

fn stress_of(puzzle: &str) -> Stress<'static> {
    Stress::new(Registry::new(PUZZLES).named(puzzle).unwrap()).unwrap()
}

/// Set `STRESS_SEEDS` for a longer hunt.
#[test]
fn each_mistake_shrinks_to_60_cells_on_any_seed() {
    let seeds = env::var("STRESS_SEEDS").map_or(3, |seeds| seeds.parse().unwrap());
    for (solution, mistake) in mistakes() {
        let (puzzle, part) = match solution {
            "part-1" => ("crucible", Some(Part::ONE)),
            "part-2" => ("crucible", Some(Part::TWO)),
            puzzle => (puzzle, None),
        };
        for seed in 0..seeds {
            let stress = Stress { part, seed, ..stress_of(puzzle) };
            let solve = |text: &str| solutions::solve(solution, mistake, text);
            match stress.run(&solve, |_| ()).unwrap().outcome {
                Outcome::Failed(failure) if failure.shrunk.case.cells() <= 60 => {}
                other => panic!("{solution} {mistake}, seed {seed}: {other:?}"),
            }
        }
    }
}

#[test]
fn a_failure_that_no_edit_can_shrink_is_looked_for_again_among_small_inputs() {
    let stress = stress_of("dice");
    let large = stress.cases(1).next().unwrap();
    let text = large.text().to_owned();
    // No one edit of the large input leads to the other inputs that fail.
    let solve = |input: &str| {
        let is_wrong = input == text || input.starts_with("3 7 ");
        if is_wrong { "0".into() } else { solutions::solve("dice", "none", input) }
    };
    let report = stress.run_on(&solve, &[large.text().into()], |_| ()).unwrap();
    let Outcome::Failed(failure) = report.outcome else { panic!("{report:?}") };
    assert_eq!(failure.shrunk.case.text(), format!("3 7 1\n{}", "1 1 1 1 1 1 1\n".repeat(3)));
}

#[test]
fn a_correct_program_passes() {
    let scratch = workshop();
    for (solution, _) in MISTAKES {
        let line =
            format!("stress {} --cases 40 --timeout 60 -- ./mine {solution} none", rules(solution));
        let run = scratch.run(&line).exits(0).says("The slowest took");
        assert_eq!(run.stdout, "Passed 40 cases and the sample.\n");
    }
}

#[test]
fn cases_are_official_and_grow_from_tiny_to_the_largest_size() {
    for &puzzle in PUZZLES {
        let stress = Stress::new(puzzle).unwrap();
        for (count, square) in [(2, false), (30, true), (500, false)] {
            let cases: Vec<_> = Stress { square, ..stress }.cases(count).collect();
            assert_eq!(cases.len(), count);
            assert!(cases[0].cells() <= 25, "{}", cases[0].text());
            assert_eq!(cases[count - 1].size(), stress.generator.catalogue().largest(0).size);
            for case in &cases {
                let input = case.input();
                assert_eq!(input.check_official(), Ok(()));
                assert!(!input.answers().contains(&Answer::None));
                assert!(!square || case.size().rows == case.size().cols);
            }
        }
    }
}
