//! Answers are read from wherever they stand, and no other number counts.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{crucible, gist, solve, test};

/// Output made from the input and the two answers.
type Format = fn(&str, u64, u64) -> String;

fn rows(text: &str) -> usize {
    text.lines().count()
}

/// The grid with its diagonal drawn over, except in the first row.
fn drawn(text: &str) -> String {
    let draw = |(row, line): (usize, &str)| {
        let cells =
            line.chars().enumerate().map(|(col, it)| if row == col && row > 0 { 'v' } else { it });
        cells.chain(['\n']).collect::<String>()
    };
    text.lines().enumerate().map(draw).collect()
}

fn route(text: &str) -> String {
    format!("{:?}", (0..text.len() / 20).map(|step| (step, step / 2)).collect::<Vec<_>>())
}

/// A counter that only a large input lets get far enough to print.
fn counter(text: &str) -> String {
    (1..=text.len() / 1000).map(|thousands| thousands.to_string() + "000\n").collect()
}

/// A counter that keeps to one line of the terminal.
fn rewritten_counter(text: &str) -> String {
    (0..text.len()).map(|count| "\r".to_owned() + &(count / 40).to_string()).collect()
}

/// Every way to reach the goal, and then the least. That is too low unless the grid is square.
fn candidates_and_least(text: &str, answer: u64, label: &str) -> String {
    let least = answer - u64::from(text.find('\n') != Some(rows(text)));
    let mut costs = [answer + 5, answer, least, answer + 2];
    costs.rotate_left(rows(text) % 4);
    format!("{}{label}{least}", costs.map(|cost| format!("1 3 {cost}\n")).concat())
}

fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", number / 1000, number % 1000)
    }
}

const FORMATS: [Format; 17] = [
    |_, a, b| format!("{a}\n{b}\n"),
    |_, a, b| format!("\u{feff}+0{a}\r\n{b}.0\r\n"),
    |_, a, b| format!("{b},{a}"),
    |_, a, b| format!("Part 1: {a}, Part 2: {b}."),
    |_, a, b| format!("*** PART 1 ***\n\x1b[1;32m{a}\x1b[0m\n*** PART 2 ***\n{b}"),
    |_, a, b| format!("p1={a}\np2={b}\ntook 3 ms"),
    |_, a, b| format!("part 1 102\npart 2 94\npart 1 {a}\npart 2 {b}"),
    |text, a, b| format!("{text}{a}\n{text}{b}\n{text}"),
    |text, a, b| format!("{0}{a}\n{0}{b}\n{0}", drawn(text)),
    |text, a, b| format!("{a} {0}\n{b} {0}", route(text)),
    |text, a, b| format!("{0} {a}\n{0} {b}", route(text)),
    |text, a, b| format!("{0}{a}\n{0}{b}", counter(text)),
    |text, a, b| format!("{}\n{a} {b}\n{} states", rows(text), text.len() * 12),
    |text, a, b| format!("{0}Answer: {a}\n{0}Answer: {b}", "Working... 7\n".repeat(rows(text))),
    |_, a, b| format!("current cost: {}\n{a}\ncurrent cost: {}\n{b}", a - 1, b - 1),
    |_, a, b| format!("best {}\nbest {a}\nultra {}\nultra {b}", a + 3, b + 2),
    |text, a, b| format!("{0}\r{a}\n{0}\r{b}\n", rewritten_counter(text)),
];

#[test]
fn a_right_program_passes_in_every_format() {
    for (index, format) in FORMATS.into_iter().enumerate() {
        let subject = |text: &str| format(text, solve(text)[0], solve(text)[1]);
        assert_eq!(gist(&test(crucible(), &subject)), "passed 1 2", "format {index}");
    }
}

#[test]
fn a_wrong_answer_is_read_in_every_format() {
    let always: fn(&str) -> bool = |_| true;
    for (index, format) in FORMATS.into_iter().enumerate() {
        // The second is right on all the probes, which are square.
        for is_wrong in [always, |text| text.find('\n') != Some(rows(text))] {
            let second = |text: &str| solve(text)[1] + u64::from(is_wrong(text)) * 2;
            let report = test(crucible(), &|text: &str| format(text, solve(text)[0], second(text)));
            assert_eq!(gist(&report), "WrongAnswer 1 2", "format {index}");
        }
    }
}

#[test]
fn parts_may_finish_in_either_order() {
    let is_swapped: [fn(&str) -> bool; 2] =
        [|text| rows(text).is_multiple_of(2), |text| rows(text) > 14];
    for (index, is_swapped) in is_swapped.into_iter().enumerate() {
        let verdict = |labels: [&str; 2], error: u64| {
            gist(&test(crucible(), &|text: &str| {
                let [a, b] = solve(text);
                let lines =
                    [format!("{}{a}\n", labels[0]), format!("{}{}\n", labels[1], b + error)];
                if is_swapped(text) { [&*lines[1], &lines[0]].concat() } else { lines.concat() }
            }))
        };
        assert_eq!(verdict(["Part 1: ", "Part 2: "], 0), "passed 1 2", "order {index}");
        assert_eq!(verdict(["Part 1: ", "Part 2: "], 1), "WrongAnswer 1 2", "order {index}");
        assert_eq!(verdict(["", ""], 0), "Ambiguous", "order {index}");
    }
}

#[test]
fn a_number_that_varies_by_itself_is_no_answer_however_close_it_comes() {
    let runs = AtomicU64::new(0);
    let lucky_noise = |text: &str| {
        let run = runs.fetch_add(1, Ordering::Relaxed);
        (solve(text)[0] + 1 + run / 2).to_string()
    };
    assert_eq!(gist(&test(crucible(), &lucky_noise)), "IgnoresInput");
}

#[test]
fn digits_may_be_grouped() {
    let nines = format!("{}\n", "9".repeat(141)).repeat(141);
    let subject = |text: &str| solve(text).map(grouped).join(" ");
    assert_eq!(gist(&crucible().run_on(&subject, &[nines], |_| ()).unwrap()), "passed 1 2");
}

#[test]
fn other_outputs_get_a_true_verdict() {
    let outputs: [(Format, &str); 19] = [
        (|_, _, b| format!("heat loss={b}"), "passed 2"),
        (|_, a, _| format!("{:?}\n{a}", (a - 8..a + 9).collect::<Vec<_>>()), "passed 1"),
        (
            |text, a, _| {
                format!(
                    "east: {}\nsouth: {}",
                    a + u64::from(rows(text) > 13),
                    a + a / 2 * u64::from(rows(text) <= 13)
                )
            },
            "Ambiguous",
        ),
        (|text, a, _| format!("{a}\n{}", 2 * rows(text)), "passed 1"),
        (|text, a, _| format!("Part 1: {a}\nPart 2: {} states", text.len()), "passed 1"),
        (|_, a, _| format!("Part 1: {a}\nPart 2: None"), "passed 1"),
        (|_, a, b| format!("part 0: {a}\npart 1: {b}"), "passed 1 2"),
        (|_, a, _| format!("Part 1: {a}\nPart 2: {a}"), "WrongAnswer 1 2"),
        (|_, a, b| format!("{} {}", a * 7, b * 7), "WrongAnswer 1 2"),
        (|_, a, _| format!("bound {a}\nPart 1: {}", a + 1), "WrongAnswer 1"),
        (|_, a, _| format!("{:?}\n{}", (0..300).collect::<Vec<_>>(), a + a % 2), "WrongAnswer 1"),
        (|_, a, _| format!("{}\n{}", a + a % 2, a + 1 - a % 2), "Ambiguous"),
        (
            |_, a, _| format!("{:?}", (0..9).map(|it| a + (a + it) % 9 % 2).collect::<Vec<_>>()),
            "Ambiguous",
        ),
        (|_, a, b| format!("{} {b}", a + a / 4), "WrongAnswer 1 2"),
        (
            |text, a, b| format!("{a}\n{}", if rows(text) > 12 { b } else { 1 << 30 }),
            "WrongAnswer 1 2",
        ),
        (|text, a, _| candidates_and_least(text, a, "ans "), "WrongAnswer 1"),
        (|text, a, _| candidates_and_least(text, a, ""), "WrongAnswer 1"),
        (|_, _, _| "102 94".into(), "IgnoresInput"),
        (|text, _, _| format!("read {} rows", rows(text)), "NoAnswer"),
    ];
    for (index, (format, expected)) in outputs.into_iter().enumerate() {
        let subject = |text: &str| format(text, solve(text)[0], solve(text)[1]);
        assert_eq!(gist(&test(crucible(), &subject)), expected, "output {index}");
    }
}
