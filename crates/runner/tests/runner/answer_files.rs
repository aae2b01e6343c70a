//! What an answer file may say.

use gridwalk_runner::{Part, Question};

use crate::support::{CITIES, Folder};

/// The verdict on `text`, for an input whose answers are 16 and 8.
fn verdict(text: &str, question: &Question) -> String {
    let mut folder = Folder::new();
    folder.solver.question = question.clone();
    folder.write("1.in", CITIES[0]).write("1.out", text).verdicts()[0].replace("1.in ", "")
}

#[test]
fn labels_are_skipped_and_the_numbers_still_count() {
    for form in [
        "Part 1: A\nPart 2: B\n",
        "Part 2: B\r\nPart 1: A\r\n",
        "Part One: A, Part Two: B",
        "part1=A part2=B",
        "Part 1 - A\nPart 2 - B",
        "Part 1 A\nPart 2 B",
        "Part 1:\nA\nPart 2:\nB\n",
        "p1 => A\np2 -> B",
        "Answer: A B",
        "Case #1: A\nCase #2: B",
        "The least loss is A.\nWith ultra crucibles it is B.",
        "--- Day 17 ---\nPart 1: A (1.2ms)\nPart 2: B (16 ms)\nTime: 8ms\n",
        "Day 17, part 1: A\nDay 17, part 2: B",
        r#"{"part1": A, "part2": B}"#,
    ] {
        for (one, two, wanted) in [
            ("16", "8", "pass"),
            ("?", "8", "pass"),
            ("8", "16", "fail"),
            ("16", "9", "fail"),
            ("-16", "8", "fail"),
            ("16.0", "8", "fail"),
            ("16", "none", "fail"),
            ("16", "8 8", "fail"),
        ] {
            let text = form.replace(" A", &format!(" {one}")).replace("=A", &format!("={one}"));
            let text = text.replace("\nA\n", &format!("\n{one}\n")).replace('B', two);
            assert_eq!(verdict(&text, &Question::All), wanted, "{text:?}");
        }
    }
}

#[test]
fn a_label_cannot_hide_a_wrong_answer() {
    for text in [
        "Part 2: 16\nPart 1: 8",
        "Part 1: 16\nPart 1: 8",
        "Part 1: 16",
        "Part 1: wrong\nPart 2: 8",
        "Part 1: 17 (expected 16)\nPart 2: 8",
        "17: 16\n9: 8",
        "not 16\nnot 8",
    ] {
        assert_eq!(verdict(text, &Question::All), "fail", "{text:?}");
    }
}

#[test]
fn one_part_is_found_by_its_label() {
    for (text, wanted) in [
        ("Part 2: 8", "pass"),
        ("Part 2: 8\nPart 1: 0", "pass"),
        ("Part 1: 8", "missing"),
        ("Part 1: 8\nPart 2: 16", "fail"),
    ] {
        assert_eq!(verdict(text, &Question::Part(Part::TWO)), wanted, "{text:?}");
    }
}
