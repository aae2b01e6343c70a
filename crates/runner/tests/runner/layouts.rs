//! Folders of tests as judges, tools and people lay them out.

use gridwalk_runner::Inputs;

use crate::support::{ANSWERS, CITIES, Folder, WRONG};

/// An input and its answer file, with `#` for the number of the test.
const LAYOUTS: &[(&str, &str)] = &[
    // Kattis, DOMjudge, USACO and oj
    ("data/secret/#.in", "data/secret/#.ans"),
    ("test/sample-#.in", "test/sample-#.out"),
    ("I.#", "O.#"),
    // Polygon and ejudge
    ("tests/0#", "tests/0#.a"),
    ("example.0#", "example.0#.a"),
    ("tests/00#.dat", "tests/00#.ans"),
    // CMS, HackerRank and AtCoder
    ("input/input#.txt", "output/output#.txt"),
    ("input.00#", "output.00#"),
    ("in/#.txt", "out/#.txt"),
    ("A/in/test_#", "A/out/test_#"),
    // National olympiads
    ("task.in.#a", "task.out.#a"),
    ("task.in#", "task.ou#"),
    ("task.i0#", "task.o0#"),
    ("#-task.in", "#-task.ok"),
    ("#.inp", "#.cor"),
    ("#.in", "#.sol"),
    ("entrada#.txt", "salida#.txt"),
    // Tools for contests
    ("in#.txt", "ans#.txt"),
    ("in_#.txt", "out_#.txt"),
    ("A_input#.txt", "A_output#.txt"),
    ("in#", "out#"),
    // Advent of Code
    ("inputs/day#.txt", "answers/day#.txt"),
    ("inputs/2023/#.txt", "expected/2023/#.txt"),
    ("data/inputs/#.txt", "data/solutions/#.txt"),
    ("day#/input.txt", "day#/answer.txt"),
    ("day#/input", "day#/solution"),
    ("day#/example.txt", "day#/example_answer.txt"),
    ("day#.txt", "day#.solution.txt"),
    ("2023_#_input.txt", "2023_#_answer.txt"),
    // Golden files
    ("testdata/#.input", "testdata/#.golden"),
    ("#.stdin", "#.stdout"),
    ("#.txt", "#.txt.expected"),
    ("#.in", "#.in.out"),
    ("#.in.txt", "#.out.txt"),
    ("#/stdin", "#/expected_stdout"),
    // Words in any place and any spelling
    ("testInput#.txt", "testOutput#.txt"),
    ("Case#Input.txt", "Case#ExpectedOutput.txt"),
    ("sampleinput#.txt", "sampleanswer#.txt"),
    ("INPUT#.TXT", "EXPECTED#.TXT"),
    ("input#.txt", "expected_output_#.txt"),
    ("input_#.txt", "result_#.txt"),
    ("#.in", "output#.txt"),
    ("input_no_solution#.txt", "output_no_solution#.txt"),
    ("input#_no_answer.txt", "expected#_no_answer.txt"),
    ("test#.txt", "ans#.txt"),
    ("case#/grid.in", "case#/expected.txt"),
    // Folders
    ("test_inputs/#.txt", "test_outputs/#.txt"),
    ("TestInputs/#.txt", "ExpectedOutputs/#.txt"),
    ("inputs/input#.txt", "expected/input#.txt"),
    ("in/#.in", "ans/#.ans"),
    ("secret_in/#", "secret_out/#"),
    ("tests/#.txt", "expected/#.txt"),
    ("tests/#.in", "tests/expected/#.out"),
    ("#.txt", "answers/#.txt"),
    ("grids/#.txt", "answers/#.txt"),
    ("expected/#/input.txt", "expected/#/expected.txt"),
    ("solutions/day#.txt", "solutions/day#.out"),
    ("in-out/#.txt", "in-out/#.out"),
    // Names that only the text gives away
    ("#.in", "#.txt"),
    ("#.in", "#.rez"),
    ("q#.txt", "a#.txt"),
    ("vstup#.txt", "vystup#.txt"),
    ("in/#.txt", "soll/#.txt"),
    ("day0#.txt", "answers/#.txt"),
];

#[test]
fn each_layout_passes_and_a_wrong_answer_fails_even_after_saving() {
    let mut broken = Vec::new();
    for (input, answers) in LAYOUTS {
        let [inputs, answers] = [input, answers].map(|it| ["1", "2"].map(|n| it.replace('#', n)));
        let folder = Folder::new();
        for test in 0..2 {
            folder.write(&inputs[test], CITIES[test]).write(&answers[test], ANSWERS[test]);
        }
        let verdicts = |second| [format!("{} pass", inputs[0]), format!("{} {second}", inputs[1])];
        let alone = Inputs::find([folder.path(&inputs[1])]).unwrap();
        let holds = folder.verdicts() == verdicts("pass")
            && folder.solver.checker(&folder.inputs()).orphans().is_empty()
            && folder.describe(&folder.solver.checker(&alone).check()) == verdicts("pass")[1..]
            && folder.write(&answers[1], WRONG).solved() == inputs
            && folder.save().is_empty()
            && folder.verdicts() == verdicts("fail");
        if !holds {
            broken.push((input, folder.verdicts()));
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn several_layouts_in_one_folder_keep_their_own_answers() {
    let folder = Folder::new();
    folder.write("1.in input1.txt 1_in.txt in/1.txt", CITIES[0]);
    folder.write("1.out output1.txt 1_out.txt out/1.txt", ANSWERS[0]);
    folder.write("in1.txt input_1.txt test1.txt input/1.txt", CITIES[1]);
    folder.write("ans1.txt output_1.txt test1.ans output/1.txt", ANSWERS[1]);
    let verdicts = folder.verdicts();
    assert!(verdicts.len() == 8 && verdicts.iter().all(|it| it.ends_with("pass")), "{verdicts:?}");
}

#[test]
fn a_wrong_answer_file_counts_even_where_it_was_once_solved_as_a_grid() {
    let folder = Folder::new();
    folder.write("in1.txt", CITIES[0]).write("in1.out", ANSWERS[0]);
    folder.write("ans1.txt", WRONG).write("ans1.out", "11\nnone\n");
    assert_eq!(folder.verdicts(), ["in1.txt fail"]);
}

#[test]
fn an_input_may_have_a_word_for_an_answer_in_its_name() {
    let folder = Folder::new();
    folder.write("no-answer.txt out-of-bounds.txt result.txt walled-in.txt", CITIES[0]);
    assert_eq!(
        folder.save(),
        ["no-answer.out", "out-of-bounds.out", "result.out", "walled-in.out"]
    );
    assert!(folder.verdicts().iter().all(|it| it.ends_with("pass")), "{:?}", folder.verdicts());
}

#[test]
fn an_input_whose_name_pairs_with_anothers_is_not_lost() {
    let folder = Folder::new();
    folder.write("way-in.txt way-out.txt", CITIES[0]);
    assert!(folder.accept().is_empty());
    folder.write("way-in.out way-out.out", ANSWERS[0]);
    assert_eq!(folder.verdicts(), ["way-in.txt pass", "way-out.txt pass"]);
}

#[test]
fn each_part_may_have_a_file_of_its_own() {
    for [input, one, two] in [
        ["day17.txt", "day17.part1.ans", "day17.part2.ans"],
        ["input.txt", "answer1.txt", "answer2.txt"],
        ["input.txt", "part1.txt", "part2.txt"],
        ["2023_17_input.txt", "2023_17a_answer.txt", "2023_17b_answer.txt"],
    ] {
        let folder = Folder::new();
        folder.write(input, CITIES[0]).write(one, "16").write(two, "8");
        assert_eq!(folder.verdicts(), [format!("{input} pass")]);
        assert_eq!(folder.write(two, "16").verdicts(), [format!("{input} fail")]);
    }
}

#[test]
fn a_programs_own_output_folder_is_not_taken_for_answers() {
    let folder = Folder::new();
    folder.write("tests/1.in", CITIES[0]).write("tests/1.ans", ANSWERS[0]);
    assert_eq!(
        folder.write("out/1.out tests/out/1.out tests/outputs/1.out", WRONG).verdicts(),
        ["tests/1.in pass"]
    );
}

#[test]
fn a_folder_of_expected_answers_counts_beside_a_programs_own_output() {
    let folder = Folder::new();
    folder.write("tests/1.in", CITIES[0]).write("tests/1.out", ANSWERS[0]);
    assert_eq!(folder.write("tests/expected/1.txt", WRONG).verdicts(), ["tests/1.in fail"]);
    assert_eq!(folder.write("tests/expected/1.txt", ANSWERS[0]).verdicts(), ["tests/1.in pass"]);
}

#[test]
fn notes_in_an_answer_file_are_never_overwritten() {
    let folder = Folder::new();
    folder.write("input.txt", CITIES[0]);
    folder.write("output.txt", "Tried 700, too high\nPart 1: 9\nPart 2: 8\n");
    assert!(folder.accept().is_empty());
    assert_eq!(folder.verdicts(), ["input.txt fail"]);
}

#[test]
fn an_ambiguous_pairing_is_an_error_that_names_the_files() {
    for names in [
        ["1.in", "1.txt", "1.out"],
        ["in1.txt", "input1.txt", "ans1.txt"],
        ["big1.txt", "small1.txt", "output1.txt"],
        ["example.txt", "real.txt", "answer.txt"],
    ] {
        let folder = Folder::new();
        folder.write(names[0], CITIES[0]).write(names[1], CITIES[1]).write(names[2], ANSWERS[0]);
        let inputs = folder.inputs();
        let outcomes = folder.solver.checker(&inputs).check();
        assert_eq!(outcomes.len(), 2);
        for (checked, other) in outcomes.iter().zip([names[1], names[0]]) {
            let message = checked.solved.result.as_ref().unwrap_err().to_string();
            assert!(message.contains(other) && message.contains(names[2]), "{message}");
        }
        assert!(folder.save().is_empty() && folder.accept().is_empty());
    }
}

#[test]
fn naming_one_input_does_not_give_it_anothers_answers() {
    let folder = Folder::new();
    folder
        .write("example.txt", CITIES[0])
        .write("input.txt", CITIES[1])
        .write("answer.txt", ANSWERS[1]);
    let inputs = Inputs::find([folder.path("example.txt")]).unwrap();
    assert_eq!(folder.describe(&folder.solver.checker(&inputs).check()), ["example.txt missing"]);
}

#[test]
fn a_package_gives_its_real_tests_only() {
    for (marker, test, others) in [
        (
            "problem.yaml",
            "data/secret/1.in",
            "data/invalid_input/1.in data/invalid_output/1.in input_validators/bad_inputs/1.in",
        ),
        (
            "problem.xml",
            "tests/1.in",
            "files/tests/validator-tests/1.in files/tests/checker-tests/1.in statements/english/1.in",
        ),
    ] {
        let folder = Folder::new();
        folder.write(marker, "name").write(test, CITIES[0]).write(others, "0 0 0");
        assert_eq!(folder.solved(), [test]);
    }
    // Outside a package the names mean nothing.
    assert_eq!(
        Folder::new().write("bad/1.in files/1.in", "x").solved(),
        ["bad/1.in", "files/1.in"]
    );
}

#[test]
fn a_glob_ignores_the_case_of_any_letter() {
    let folder = Folder::new();
    folder.write("Ä1.DAT b.dat", CITIES[0]);
    let inputs = Inputs::find_matching([folder.path("")], "ä*.dat").unwrap();
    assert_eq!(
        inputs.sources().iter().map(|it| folder.name(it.path())).collect::<Vec<_>>(),
        ["Ä1.DAT"]
    );
}
