//! Damaged files: the verdict, and the line at fault, are those of a plain parser.

use gridwalk_core::Grid;
use gridwalk_parse::{Cause, Opening};
use gridwalk_testkit::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::as_saved::saved;
use crate::{Outcome, bare, packed, table};

const PADDING: &str = " \t\u{a0}\u{2007}\u{202f}";
const FRAGMENTS: &[&str] =
    &["", "", "0", "77", " ", ",", "\n", "\r", "\n\n", "x", "/", ":", "\0", "é", "\u{a0}", "🎲"];

/// Where to cut, how many characters to drop, and what to put there.
type Edit = (Index, usize, &'static str);

fn damaged(text: &str, edits: &[Edit]) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    for (place, dropped, fragment) in edits {
        let start = place.index(chars.len() + 1);
        chars.splice(start..chars.len().min(start + dropped), fragment.chars());
    }
    chars.into_iter().collect()
}

fn lines(text: &str) -> Vec<String> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    text.split(['\n', '\r'])
        .map(|line| line.trim_matches(|it| PADDING.contains(it)).into())
        .collect()
}

fn words(line: &str) -> Vec<&str> {
    line.split(|it| PADDING.contains(it) || ",;".contains(it)).filter(|it| !it.is_empty()).collect()
}

fn characters(line: &str) -> Vec<&str> {
    line.split_inclusive(|_| true).collect()
}

fn row(cells: &[&str], cols: usize) -> Option<Vec<u8>> {
    let digits = cells.iter().map(|cell| cell.parse().ok().filter(|_| cell.len() == 1));
    digits.collect::<Option<Vec<u8>>>().filter(|row| row.len() == cols)
}

/// The rows, or the line at fault if there is one to point to.
type Verdict = Result<Vec<Vec<u8>>, Option<usize>>;

fn plain_bare(text: &str) -> Verdict {
    let lines = lines(text);
    let first = lines.iter().position(|line| !line.is_empty()).ok_or(None)?;
    let last = lines.iter().rposition(|line| !line.is_empty()).ok_or(None)?;
    (first..=last)
        .map(|at| row(&characters(&lines[at]), lines[first].len()).ok_or(Some(at + 1)))
        .collect()
}

fn plain_headed(text: &str, cells: fn(&str) -> Vec<&str>) -> Verdict {
    let lines = lines(text);
    let mut lines = lines.iter().zip(1..);
    let (header, at) = lines.find(|(line, _)| !words(line).is_empty()).ok_or(None)?;
    let numbers: Result<Vec<usize>, _> = words(header).into_iter().map(str::parse).collect();
    let Ok(&[rows @ 1..=25_000_000, cols @ 1..=25_000_000]) = numbers.as_deref() else {
        return Err(Some(at));
    };
    let mut lines = lines.map(|(line, at)| (cells(line), at)).filter(|it| !it.0.is_empty());
    let found = lines.by_ref().take(rows).map(|(cells, at)| row(&cells, cols).ok_or(Some(at)));
    let found = found.collect::<Result<Vec<_>, _>>()?;
    if found.len() == rows {
        lines.next().map_or(Ok(found), |(_, at)| Err(Some(at)))
    } else {
        Err(None)
    }
}

fn verdict(text: &str, outcome: Outcome) -> Verdict {
    let rows = |grid: Grid<u8>| grid.rows().map(<[u8]>::to_vec).collect();
    outcome.map(rows).map_err(|error| {
        assert!(text.get(error.span()).is_some(), "{error:?}");
        assert!(!error.to_string().contains(char::is_control), "{error:?}");
        let before = lines(&text[..error.span().start]);
        assert_eq!(error.line(), before.len());
        (!matches!(error.cause(), Cause::Empty | Cause::MissingRows { .. })).then_some(error.line())
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn damaged_files_get_the_plain_verdict(
        saved in saved(),
        edits in vec((any::<Index>(), 0..3_usize, select(FRAGMENTS)), 1..3),
    ) {
        let text = damaged(&saved.bare(), &edits);
        prop_assert_eq!(verdict(&text, bare(&text)), plain_bare(&text));
        let text = damaged(&saved.packed(), &edits);
        prop_assert_eq!(verdict(&text, packed(&text)), plain_headed(&text, characters));
        let text = damaged(&saved.table(), &edits);
        prop_assert_eq!(verdict(&text, table(&text)), plain_headed(&text, words));
    }

    #[test]
    fn random_fragments_open_with_their_first_line_that_has_a_word(fragments in vec(select(FRAGMENTS), 0..30)) {
        let text = fragments.concat();
        let first = lines(&text).into_iter().find(|line| !words(line).is_empty());
        let (first, opening) = (first.unwrap_or_default(), Opening::of(&text));
        prop_assert_eq!(words(opening.first), words(&first));
        for count in (0..5).filter(|&count| opening.starts_with_numbers(count)) {
            prop_assert_eq!(count, words(&first).len());
        }
    }
}
