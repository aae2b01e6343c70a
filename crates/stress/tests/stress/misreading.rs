//! A program with a known mistake is wrong on many probes. Its answers must be found all the same,
//! and be taken for the parts that they are meant for.

use gridwalk_crucible::Crucible;
use gridwalk_dice::{Dice, Judge};
use gridwalk_puzzle::mistakes::Cost;
use gridwalk_puzzle::{Part, Puzzle};
use gridwalk_stress::Stress;

use super::{crucible, solve};

const SEEDS: u64 = 3;

/// A number that a program might print about its grid.
type Stray = fn(&[Vec<u64>]) -> u64;

#[test]
fn a_stray_number_is_not_taken_for_the_part_that_a_program_lacks() {
    let strays: [Stray; 5] = [
        |grid| grid.concat().len() as u64,
        |grid| 2 * grid.len() as u64 + grid[0][1] % 3 * 2,
        |grid| grid.concat().iter().sum(),
        |grid| grid.concat().len() as u64 * 9 + grid[1][1],
        |grid| grid[grid.len() - 1][0],
    ];
    let mut misread = Vec::new();
    for (index, stray) in strays.into_iter().enumerate() {
        for (part, label) in
            [Part::ONE, Part::TWO].into_iter().flat_map(|it| [(it, ""), (it, "seen ")])
        {
            let subject = |text: &str| {
                let row = |line: &str| line.bytes().map(|digit| u64::from(digit - b'0')).collect();
                let grid: Vec<_> = text.lines().map(row).collect();
                format!("{label}{}\n{}", stray(&grid), solve(text)[part.index()])
            };
            for seed in 0..SEEDS {
                if (Stress { seed, ..crucible() }).parts_answered(&subject).unwrap() != [part] {
                    misread.push(format!("stray {label}{index} beside part {part}, seed {seed}"));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn an_estimate_is_not_taken_for_the_part_that_a_program_lacks() {
    for (estimate, label) in [("Upper bound", "Best: "), ("Staircase", ""), ("Greedy", "Part 1: ")]
    {
        let subject = |text: &str| {
            let [first, second] = solve(text);
            format!("{estimate}: {}\n{label}{first}", second + 2)
        };
        for seed in 0..SEEDS {
            let parts = Stress { seed, ..crucible() }.parts_answered(&subject).unwrap();
            assert_eq!(parts, [Part::ONE], "{estimate}, seed {seed}");
        }
    }
}

/// On a small grid, the route along two edges is often the best that part 2 allows.
#[test]
fn the_loss_along_the_edges_is_not_taken_for_part_2() {
    for format in ["EDGE\nBEST", "naive route: EDGE\nbest: BEST", "BEST\nupper bound EDGE"] {
        let subject = |text: &str| {
            let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
            let blocks = rows[0][1..].iter().chain(rows[1..].iter().filter_map(|row| row.last()));
            let edge: u64 = blocks.map(|digit| u64::from(digit - b'0')).sum();
            format.replace("EDGE", &edge.to_string()).replace("BEST", &solve(text)[0].to_string())
        };
        for seed in 0..SEEDS {
            let parts = Stress { seed, ..crucible() }.parts_answered(&subject).unwrap();
            assert_eq!(parts, [Part::ONE], "{format}, seed {seed}");
        }
    }
}

#[test]
fn bare_answers_are_matched_to_their_parts_whatever_the_mistake() {
    let programs: [(&dyn Puzzle, &[Part]); 4] = [
        (&Crucible, &[Part::ONE, Part::TWO]),
        (&Crucible, &[Part::ONE]),
        (&Crucible, &[Part::TWO]),
        (&Dice(Judge::Baekjoon), &[Part::ONE]),
    ];
    let mut misread = Vec::new();
    for (puzzle, parts) in programs {
        let mistakes = puzzle.mistakes().unwrap();
        for (index, change) in mistakes.changes().into_iter().enumerate() {
            // With other runs, part 1 may really be more like part 2.
            if parts == [Part::ONE] && ["run-length", "first-run"].contains(&change.mistake.id) {
                continue;
            }
            let subject = |text: &str| {
                let answer = |&part: &Part| {
                    let changes = Vec::from_iter(change.applies_to(part).then_some(index));
                    let prediction = mistakes.predict(text, part, &changes);
                    // What a wrong visited set answers depends on ties. Usually it finds some route.
                    match if prediction.most == Cost::NoRoute {
                        prediction.least
                    } else {
                        prediction.most
                    } {
                        Cost::Total(total) => total.to_string(),
                        Cost::NoRoute => "None".into(),
                    }
                };
                parts.iter().map(answer).collect::<Vec<_>>().join("\n")
            };
            for seed in 0..SEEDS {
                let stress = Stress { seed, ..Stress::new(puzzle).unwrap() };
                let found = stress.parts_answered(&subject).unwrap();
                if found != parts {
                    misread
                        .push(format!("{parts:?} as {found:?}, seed {seed}: {}", change.message));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}
