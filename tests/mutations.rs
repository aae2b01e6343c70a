//! Valid files, damaged at random: each gives an answer or a located error, and never a panic.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{Scratch, sample};

/// What the grammars and the decoder give a meaning to.
const PIECES: &[&[u8]] = &[
    b"",
    b"0",
    b"1",
    b"9",
    b"99999999999999999999",
    b" ",
    b"\t",
    b",",
    b"\n",
    b"\r",
    b"\n\n",
    b"C",
    b"r",
    b"#",
    b".",
    b"-",
    b"\0",
    b"\x1b",
    b"\xc2\xa0",
    b"\xef\xbb\xbf",
    b"\xff\xfe",
    b"\xe2\x80",
];

/// A sample with a few short stretches replaced.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let samples = ["crucible/official-2.in", "salmon/official-2.in", "dice/official-8.in"];
    let piece = prop_oneof![4 => select(PIECES).prop_map(Vec::from), 1 => vec(any::<u8>(), 0..4)];
    let edits = vec((any::<Index>(), 0..4_usize, piece), 1..4);
    (select(samples.map(sample).to_vec()), edits).prop_map(|(text, edits)| {
        let mut bytes = text.into_bytes();
        for (at, length, piece) in edits {
            let start = at.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), piece);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(gridwalk_testkit::seeded(30))]

    #[test]
    fn a_damaged_file_gives_an_answer_or_a_located_error(files in vec(damaged(), 1..200)) {
        let scratch = Scratch::new();
        for (number, file) in files.iter().enumerate() {
            scratch.write(format!("{number}.in"), file);
        }
        let run = scratch.run("solve . --format jsonl");
        prop_assert!(run.code == 0 || run.code == 1, "{}", run.stderr);
        let records = run.records();
        prop_assert_eq!(records.len(), files.len());
        for (record, file) in records.iter().zip(&files) {
            let is_inside = |place: &str| {
                record["error"][place].as_u64().is_some_and(|at| (1..=file.len() as u64).contains(&at))
            };
            prop_assert!(record["answers"].is_array() || is_inside("line") && is_inside("column"));
        }
    }
}
