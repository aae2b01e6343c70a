//! Inputs and answer files as editors, shells and spreadsheets leave them, in every combination.

use crate::support::{Scratch, sample};

const LINE_ENDS: [&str; 3] = ["\n", "\r\n", "\r"];
const PADDINGS: [&str; 3] = ["", "  ", "\t\u{a0}"];
const SEPARATORS: [&str; 4] = [" ", "\t", "\u{a0}\u{a0}", ", ;"];
const ENCODINGS: [fn(&str) -> Vec<u8>; 4] = [
    |text| text.into(),
    |text| format!("\u{feff}{text}").into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

/// Every form of `clean`. A text whose header gives its size `may_have_gaps` between lines.
fn forms(clean: &str, may_have_gaps: bool) -> Vec<Vec<u8>> {
    let mut forms = Vec::new();
    for end in LINE_ENDS {
        for pad in PADDINGS {
            for separator in SEPARATORS {
                let pad_line = |line: &str| format!("{pad}{}{pad}", line.replace(' ', separator));
                let lines: Vec<_> = clean.lines().map(pad_line).collect();
                let gap = format!("{end}{pad}{end}");
                let loose = lines.join(if may_have_gaps { &gap } else { end }).to_lowercase();
                for text in [lines.join(end), format!("{gap}{loose}{gap}")] {
                    forms.extend(ENCODINGS.map(|encode| encode(&text)));
                }
            }
        }
    }
    forms
}

#[test]
fn every_form_reads_as_the_clean_file_does() {
    for (clean, answers, may_have_gaps) in [
        (sample("crucible/official-1.in"), "102 94", false),
        (sample("salmon/official-2.in"), "6", true),
        (sample("dice/official-8.in"), "3901", true),
        ("2 5\n1 1\n1 1\n".into(), "20", true),
    ] {
        let scratch = Scratch::new();
        let pairs = forms(&clean, may_have_gaps).into_iter().zip(forms(answers, true));
        for (number, (input, answers)) in pairs.enumerate() {
            scratch.write(format!("{number}.in"), input).write(format!("{number}.out"), answers);
        }
        scratch.run("check .").exits(0).says("288 pass");
    }
}

#[test]
fn a_long_file_is_decoded_across_its_chunks() {
    // Each row scores the same, and is padded so that characters straddle any boundary.
    let text = format!("20000 2 1\n{}", "1\u{a0}1\u{202f}\n".repeat(20_000));
    for encode in ENCODINGS {
        let scratch = Scratch::new();
        assert_eq!(
            scratch.write("1.in", encode(&text)).run("solve 1.in").exits(0).stdout,
            "40000\n"
        );
        assert_eq!(scratch.pipe("solve", encode(&text)).exits(0).stdout, "40000\n");
    }
}
