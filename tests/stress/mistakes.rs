//! Mistakes that people make are caught, shrunk and named, and correct solutions pass.

use std::env;
use std::ops::Range;

use gridwalk_puzzle::mistakes::Comparison;
use gridwalk_puzzle::{Answer, catch_panic};
use gridwalk_runner::{PUZZLES, Registry};
use gridwalk_stress::{Example, Failure, Outcome, Stress, Suite, Symptom, Test};
use insta::assert_snapshot;

use super::{solutions, verdict, workshop};

/// Solutions of `tests/programs` with their quirks, and the mistakes that must be named for each.
/// For crucible, a number after a mistake is the part that it is named in.
const MISTAKES: &str = "
    crucible       stops-short                              last-run:2
    crucible       whole-runs+stops-short                   last-run:2
    crucible       a-star+2:stops-late+panics               last-run:2
    crucible       starts-east                              first-heading:1 first-heading:2
    crucible       2:starts-south+whole-runs                first-heading:2
    crucible       starts-moving+on-push                    first-run:2
    crucible       reverses                                 reverses:1 reverses:2
    crucible       2:reverses-from-south+a-star             reverses:2
    crucible       never-up-or-left                         never-back:1 never-back:2
    crucible       2:never-left                             never-back:2
    crucible       2:runs-too-far                           run-length:2
    crucible       1:turns-too-soon                         run-length:1
    crucible       turns-to-zero                            run-length:1 run-length:2
    crucible       counts-start                             counts-start:1 counts-start:2
    crucible       visits-cells                             visited-key:1 visited-key:2
    crucible       visits-headings+newest-first             visited-key:1 visited-key:2
    crucible       2:visits-headings+on-push+panics         visited-key:2
    crucible       2:visits-runs+a-star+on-push             visited-key:2
    crucible       visits-axes+oldest-first                 visited-key:1 visited-key:2
    crucible       assumes-square                           square-only:1 square-only:2
    crucible       1:starts-south+2:stops-short             first-heading:1 last-run:2
    part-1         visits-cells+on-push+a-star              visited-key:1
    part-1         visits-runs                              visited-key:1
    part-1         visits-headings+never-up-or-left         never-back:1 visited-key:1
    part-1         starts-east+starts-moving                first-run:1
    part-2         swaps-goal+panics+stops-short            last-run:2 square-only:2
    part-2         starts-east+starts-moving                first-heading:2 first-run:2
    part-2         stops-short+visits-axes                  last-run:2 visited-key:2
    salmon         waits                                    waits:1
    salmon         visits-cells                             visited-key:1
    salmon         visits-cells+on-push+newest-first        visited-key:1
    salmon         no-heap                                  breadth-first:1
    salmon         no-heap+on-push+visits-cells             breadth-first:1
    salmon         never-back-to-c                          never-returns:1
    salmon         pays-on-entry                            pays-on-entry:1
    salmon         pays-ahead                               pays-on-entry:1
    salmon         drifts-right                             smoke-drift:1
    salmon         smoke-stands                             smoke-drift:1
    salmon         starts-at-one+waits                      smoke-drift:1 waits:1
    salmon         wraps-by-width                           wrong-period:1
    salmon         swaps-sides                              swapped-sides:1
    dice           mirrored                                 mirrored-die:1
    dice           joins-corners                            joins-corners:1
    dice           keeps-heading                            bounce:1
    dice           bounces-only-to-turn                     bounce:1
    dice           compares-top                             turns:1
    dice           turns-other-way+extra-move               move-count:1 turns:1
    dice           scores-bottom                            score:1
    dice           sixteen-bits                             overflow:1
    dice           swaps-sides+joins-corners                joins-corners:1 swapped-sides:1
    dice-codetree  mirrored                                 mirrored-die:1
    dice-codetree  keeps-heading+joins-corners              bounce:1 joins-corners:1
";

/// Solutions with a bug that is not in the catalogue, alone or beside one that is.
const UNKNOWN_MISTAKES: &str = "
    crucible  overestimates
    crucible  whole-runs+on-push
    crucible  pays-on-leaving
    crucible  avoids-left-edge
    part-1    never-turns-right
    part-2    stops-short+overestimates
    salmon    on-push
    salmon    smoke-costs-two
    salmon    waits+smoke-costs-two
    dice      skips-lone-cells
";

/// The solution, its quirks and its mistakes on each line of `table`.
fn rows(table: &str) -> impl Iterator<Item = (&str, &str, Vec<&str>)> {
    table.lines().filter_map(|line| {
        let mut words = line.split_whitespace();
        Some((words.next()?, words.next()?, words.collect()))
    })
}

/// Set `STRESS_SEEDS` for a longer hunt.
fn seeds() -> Range<u64> {
    0..env::var("STRESS_SEEDS").map_or(1, |seeds| seeds.parse().unwrap())
}

fn stress_of(solution: &str) -> Stress<'static> {
    let puzzle = if solution.starts_with("part-") { "crucible" } else { solution };
    Stress::new(Registry::new(PUZZLES).named(puzzle).unwrap()).unwrap()
}

#[track_caller]
fn failure(stress: Stress<'_>, subject: impl Fn(&str) -> String) -> Failure {
    match stress.run(&subject, |_| ()).unwrap().outcome {
        Outcome::Failed(failure) => failure,
        other => panic!("{other:?}"),
    }
}

fn named(failure: &Failure) -> Vec<String> {
    let findings = failure.diagnosis.findings.iter();
    let mut names: Vec<_> = findings.map(|it| format!("{}:{}", it.mistake.id, it.part)).collect();
    names.sort();
    names.dedup();
    names
}

#[test]
fn each_solution_gets_its_own_mistakes_named_and_no_other() {
    let mut complaints = Vec::new();
    for (solution, quirks, mistakes) in rows(MISTAKES).chain(rows(UNKNOWN_MISTAKES)) {
        for seed in seeds() {
            let stress = Stress { seed, ..stress_of(solution) };
            let failure = failure(stress, |text| solutions::solve(solution, quirks, text));
            let (names, cells) = (named(&failure), failure.shrunk.case.cells());
            if names != mistakes || cells > 100 {
                complaints
                    .push(format!("{solution} {quirks}, seed {seed}: {names:?}, {cells} cells"));
            }
            if let Some(Example { input, comparison, .. }) = failure.diagnosis.example.as_deref() {
                let Comparison { right, changed, .. } = comparison;
                let marks = changed.iter().chain([right]).filter_map(|route| route.marked);
                assert_eq!(marks.count(), 1, "{solution} {quirks} {seed}\n{input}{comparison:?}");
            }
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

#[test]
fn a_coincidence_on_the_probes_hides_no_mistake() {
    for (solution, quirks, seed, mistakes) in [
        // The square probes all fit a plain search, and only other shapes show that it is A*.
        ("part-1", "visits-cells+on-push+a-star", 3, &["visited-key:1"][..]),
        // On one input, each part gives the other's right answer.
        ("crucible", "1:starts-south+2:stops-short", 46, &["first-heading:1", "last-run:2"]),
        // Probes of one size get the same answer.
        ("part-2", "stops-short+visits-axes", 63, &["last-run:2", "visited-key:2"]),
    ] {
        let stress = Stress { seed, ..stress_of(solution) };
        let failure = failure(stress, |text| solutions::solve(solution, quirks, text));
        assert_eq!(named(&failure), mistakes, "{solution} {quirks}");
    }
}

#[test]
fn the_suite_rejects_each_wrong_solution() {
    for (solution, quirks, _) in rows(MISTAKES).chain([("salmon", "infinity-10000", Vec::new())]) {
        let suite = Suite::new(stress_of(solution).puzzle, 0).unwrap();
        let is_failed = |test: &Test| {
            let output =
                |quirks| catch_panic(|| solutions::solve(solution, quirks, &test.text)).ok();
            output(quirks) != output("none")
        };
        assert!(suite.small.iter().chain(&suite.extremes).any(is_failed), "{solution} {quirks}");
    }
}

/// A quick subject for `puzzle`, which is right unless `alter` changes its answer to an input.
fn altered(puzzle: &str, alter: impl Fn(i128, &str) -> i128) -> Failure {
    let stress = stress_of(puzzle);
    failure(stress, |text| {
        let answer = stress.puzzle.parse(text).unwrap().answers()[0].number().unwrap();
        alter(answer, text).to_string()
    })
}

#[test]
fn a_limit_on_the_answer_is_told_from_a_limit_on_the_size() {
    for infinity in [10_000, -1] {
        let failure =
            altered("salmon", |answer, _| if answer < 10_000 { answer } else { infinity });
        assert_eq!(named(&failure), ["small-infinity:1"]);
    }
    let failure =
        altered("dice", |answer, text| if text.lines().count() > 18 { 0 } else { answer });
    assert_eq!(named(&failure), [""; 0]);
    let symptoms: Vec<_> = failure.diagnosis.symptoms.into_iter().map(|it| it.1).collect();
    assert!(
        matches!(symptoms[..], [Symptom::TooLow { .. }, Symptom::OnlyIfLarge(_)]),
        "{symptoms:?}"
    );
}

#[test]
fn an_unknown_mistake_gets_the_symptoms_that_hold() {
    let symptoms = |failure: Failure| -> Vec<_> {
        assert_eq!(named(&failure), [""; 0]);
        failure.diagnosis.symptoms.into_iter().map(|it| it.1).collect()
    };
    let drifting = symptoms(altered("dice", |answer, _| answer + answer / 50_000));
    assert!(
        matches!(
            drifting[..],
            [Symptom::TooHigh { misses_routes: false }, Symptom::OnlyAbove(10_000..50_000)]
        ),
        "{drifting:?}"
    );
    assert_eq!(
        symptoms(failure(stress_of("salmon"), |it| solutions::solve(
            "salmon",
            "smoke-costs-two",
            it
        ))),
        [Symptom::TooLow { takes_illegal_routes: true }]
    );
}

#[test]
fn the_report_ends_with_the_mistakes_on_one_screen() {
    let scratch = workshop();
    for (name, line) in [
        ("two_mistakes", "crucible -- ./mine crucible swaps-goal+stops-short"),
        ("missed_route", "salmon -- ./mine salmon visits-cells"),
        ("wrong_bounce", "dice -- ./mine dice keeps-heading"),
    ] {
        let run = scratch.run(&format!("stress {line}")).exits(1);
        let last_screen = &run.stdout[run.stdout.find(verdict(&run)).unwrap()..];
        assert!(
            last_screen.lines().count() < 24
                && last_screen.lines().all(|it| it.chars().count() <= 80)
        );
        assert_snapshot!(name, run.stdout);
    }
}

#[test]
fn json_names_the_mistake_and_an_input_that_the_program_really_gets_wrong() {
    let line = "stress crucible --format json -- ./mine crucible stops-short";
    let report = &workshop().run(line).exits(1).records()[0];
    let [mistake] = &report["mistakes"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!((&mistake["id"], &mistake["part"]), (&"last-run".into(), &2.into()));
    assert_eq!(mistake["message"], "Your last run may be shorter than 4 moves.");
    let output = |quirks| solutions::solve("crucible", quirks, report["input"].as_str().unwrap());
    assert_ne!(output("none"), output("stops-short"));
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
    for (puzzle, solution) in [
        ("crucible", "crucible whole-runs+a-star"),
        ("crucible", "part-2 on-push+oldest-first"),
        ("salmon", "salmon none"),
        ("dice", "dice none"),
        ("dice-codetree", "dice none"),
    ] {
        let line = format!("stress {puzzle} --cases 40 --timeout 60 -- ./mine {solution}");
        let run = scratch.run(&line).exits(0).says("The slowest took");
        let untested = "Part 1 was not tested: no answer to it follows the input.\n";
        let untested = if solution.starts_with("part-2") { untested } else { "" };
        assert_eq!(run.stdout, format!("Passed 40 cases and the sample.\n{untested}"));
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
