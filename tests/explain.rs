//! `gridwalk explain`.

use std::fs;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::{Run, Scratch, root, run_in, sample};

const FORMATS: [&str; 3] = ["text", "json", "svg"];

/// The best route steps back through `C` to let the smoke pass.
const STEP_BACK: &str = "2 5 4\nR..C.\n.####\n0001\n0110\n";
const WALLED_OFF: &str = "3 5 2\nC.#..\n..#.R\n.#...\n01\n10\n11\n";
const LONGEST_GAME: &str = "2 3 1000000000000000000\n9 9 9\n9 9 1\n";

fn explain(options: &str, input: &str) -> Run {
    Scratch::new().pipe(&format!("explain {options}"), input)
}

fn text(options: &str, input: &str) -> String {
    explain(options, input).exits(0).stdout
}

fn first_part(options: &str, input: &str) -> Value {
    explain(&format!("--format json {options}"), input).exits(0).records()[0]["parts"][0].take()
}

/// A picture, which must be well-formed and must need nothing outside itself.
fn picture(options: &str, input: &str) -> String {
    let svg = text(&format!("--format svg {options}"), input);
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(document.root_element().has_tag_name(("http://www.w3.org/2000/svg", "svg")));
    for node in document.descendants() {
        assert!(!["script", "image", "foreignObject"].contains(&node.tag_name().name()));
    }
    for opening in ["href=\"", "url("] {
        for rest in svg.split(opening).skip(1) {
            let id = rest.strip_prefix('#').unwrap().split(['"', ')']).next();
            assert_eq!(document.descendants().filter(|it| it.attribute("id") == id).count(), 1);
        }
    }
    svg
}

fn ones(rows: usize, cols: usize) -> String {
    ("1".repeat(cols) + "\n").repeat(rows)
}

fn generated(options: &str) -> String {
    Scratch::new().run(&format!("gen {options}")).exits(0).stdout
}

#[test]
fn each_puzzle_in_each_format() {
    for (name, input) in [
        ("crucible", sample("crucible/official-2.in")),
        ("salmon", STEP_BACK.into()),
        ("dice", sample("dice/official-7.in")),
    ] {
        assert_snapshot!(format!("{name}_text"), text("", &input));
        assert_snapshot!(format!("{name}_json"), text("--format json", &input));
        assert_snapshot!(format!("{name}_svg"), picture("", &input));
    }
}

#[test]
fn a_long_game_is_summed_by_laps() {
    assert_snapshot!(text("", LONGEST_GAME));
}

#[test]
fn a_route_that_crosses_itself_is_marked() {
    assert_snapshot!(text("--run 4-5", &ones(5, 7)));
}

#[test]
fn a_cell_visited_again_reads_clearly_on_a_wide_map() {
    assert_snapshot!(text("", "1 14 4\nR...........C.\n1000\n"));
}

#[test]
fn no_route_has_a_reason_in_the_puzzles_terms() {
    let cases = [
        ("--part 2", ones(3, 6)),
        ("--part 1", ones(1, 6)),
        ("--run 3-3", ones(5, 4)),
        ("", WALLED_OFF.into()),
    ];
    for (options, input) in &cases {
        let part = first_part(options, input);
        assert_eq!([part.get("answer"), part.get("route")], [Some(&Value::Null); 2]);
        assert!(picture(options, input).contains("There is no route"));
    }
    assert_snapshot!(cases.map(|(options, input)| text(options, &input)).join("\n"));
}

#[test]
fn a_route_of_no_moves_is_empty_and_not_null() {
    assert_eq!(first_part("", "7"), json!({"answer": 0, "route": "", "arrivals": []}));
    let part = first_part("", "2 2 0\n1 1\n1 2\n");
    assert_eq!(json!([part["answer"], part["route"], part["truncated"]]), json!([0, "", false]));
    for input in ["7", "2 2 0\n1 1\n1 2\n"] {
        assert!(text("", input).contains("never moves"));
        assert!(picture("", input).contains("never moves"));
    }
}

#[test]
fn large_numbers_are_strings_and_a_long_route_is_truncated() {
    let part = first_part("", LONGEST_GAME);
    let answer = Scratch::new().pipe("solve", LONGEST_GAME).stdout;
    assert_eq!(part["answer"], answer.trim());
    assert!(part["cycle"]["laps"].is_string());
    assert_eq!(part["route"].as_str().unwrap().len(), 10_000);
    assert_eq!(part["truncated"], true);
}

#[test]
fn codetree_keeps_its_name_and_its_die() {
    let input = "2 2\n1 1\n1 1\n";
    assert_eq!(explain("--format json", input).column("puzzle"), ["dice-codetree"]);
    assert!(text("", input).contains("2 to the south"));
}

#[test]
fn an_arrival_table_is_no_longer_than_the_grid() {
    let part = first_part("--run 1-1000000000", &ones(50, 70));
    assert_eq!(part["arrivals"].as_array().unwrap().len(), 49 + 69);
}

#[test]
fn a_cut_table_keeps_its_winner_and_says_how_to_get_the_rest() {
    let [brief, all] = ["", "--all"].map(|it| text(&format!("--run 1-99 {it}"), &corner(40)));
    assert!(
        brief.contains("◀ the answer") && brief.contains("rows left out; `gridwalk explain --all`")
    );
    assert!(!all.contains("left out"));
    assert_eq!(all.lines().filter(|line| line.starts_with(['→', '↓'])).count(), 2 * 39);

    let moves = text("--all", &sample("dice/official-8.in"));
    assert_eq!(moves.lines().filter(|line| line.contains(['<', '=', '>'])).count(), 1000);
}

/// A square that is cheap only down its left side and along its bottom.
fn corner(side: usize) -> String {
    format!("1{}\n", "9".repeat(side - 1)).repeat(side - 1) + &"1".repeat(side)
}

#[test]
fn a_huge_map_is_left_out_or_split_and_a_huge_picture_is_scaled_down() {
    let strip = ones(5, 1000);
    assert!(text("--part 1", &strip).contains("The 5×1000 map is left out"));
    let all = text("--part 1 --all", &strip);
    assert!(all.lines().all(|line| line.chars().count() <= 240));
    let rows = all.lines().filter_map(|line| line.strip_prefix("5 "));
    assert_eq!(rows.map(|row| row.chars().count()).sum::<usize>(), 1000);
    assert!(picture("", &strip).contains("a square stands for 1×5 cells"));
}

#[test]
fn official_sizes_give_a_short_text_and_a_small_picture() {
    for options in ["crucible", "salmon --shape corridor-thick", "salmon --shape maze", "dice"] {
        let input = generated(options);
        assert!(text("", &input).lines().count() < 450, "{options}");
        assert!(picture("", &input).len() < 500_000, "{options}");
    }
}

#[test]
fn nothing_moves_for_a_viewer_who_wants_no_motion() {
    let svg = picture("", STEP_BACK);
    let styles: Vec<_> = svg.lines().filter(|line| line.contains("animation:")).collect();
    assert_eq!(styles.len(), 2, "the smoke and the chef");
    let guard = "<style>@media (prefers-reduced-motion:no-preference){";
    assert!(styles.iter().all(|style| style.starts_with(guard)));
}

#[test]
fn bad_input_and_bad_usage_have_their_exit_codes() {
    for format in FORMATS {
        let run = explain(&format!("--format {format}"), "12\n3\n").exits(1).says("<stdin>:2");
        assert_eq!(run.stdout, "");
    }
    explain(".", "").exits(2).says("is a folder");
    explain("absent.in", "").exits(2);
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_ends_it_quietly() {
    let scratch = Scratch::new();
    scratch.write("wide.in", ones(2, 200_000));
    for format in FORMATS {
        let script =
            format!("(gridwalk explain wide.in --all --format {format}; echo $? >&2) | true");
        assert_eq!(scratch.shell(&script).stderr, "0\n", "{format}");
    }
}

#[test]
fn the_picture_in_the_docs_is_current() {
    let args = ["explain", "data/crucible/official-1.in", "--format", "svg"];
    let saved = fs::read_to_string(root().join("docs/explain.svg")).unwrap();
    let is_current = saved == run_in(root(), args, b"").exits(0).stdout;
    assert!(is_current, "run: gridwalk {} > docs/explain.svg", args.join(" "));
}

#[test]
fn each_session_in_the_docs_is_true() {
    let blocks = include_str!("../docs/explain.md").split("```console\n$ gridwalk ").skip(1);
    let sessions: Vec<_> = blocks.map(|block| block.split_once("```").unwrap().0).collect();
    assert!(!sessions.is_empty());
    for (line, shown) in sessions.iter().map(|session| session.split_once('\n').unwrap()) {
        assert_eq!(run_in(root(), line.split(' '), b"").exits(0).stdout, shown, "{line}");
    }
}
