//! A check as a JUnit report, which CI systems show as tests.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use gridwalk_runner::{Checked, Verdict};
use quick_xml::Writer;

use super::Record;
use crate::terminal::{safe, safe_path};

/// The class of a test case whose puzzle is not known.
const NO_PUZZLE: &str = "gridwalk";

/// A report that is being gathered.
pub struct Junit {
    path: PathBuf,
    file: File,
    /// The test cases so far, as XML. They wait here because their totals come first.
    cases: Writer<Vec<u8>>,
    totals: Totals,
}

#[derive(Default)]
struct Totals {
    tests: usize,
    failures: usize,
    errors: usize,
}

impl Junit {
    /// Opens the file at once, so that a bad path is known before the work, and no stale report
    /// outlives a run that stops early.
    pub fn create(path: &Path) -> anyhow::Result<Self> {
        // `--junit tests/*`, with the report's name forgotten, must not cost the first test.
        ensure!(!is_precious(path), "--junit would replace {}, which is no report", path.display());
        let file = File::create(path).with_context(|| cannot_write(path))?;
        let cases = Writer::new_with_indent(Vec::new(), b' ', 2);
        Ok(Self { path: path.into(), file, cases, totals: Totals::default() })
    }

    /// Adds a test case, with the reason if it did not pass.
    pub fn add(&mut self, checked: &Checked<'_>, complaint: Option<&str>) -> io::Result<()> {
        let attributes = [
            ("name", &*safe_path(checked.solved.path)),
            ("classname", Record::from(checked).puzzle().unwrap_or(NO_PUZZLE)),
            ("time", &format!("{:.3}", checked.solved.time.as_secs_f64())),
        ];
        self.add_case(&attributes, complaint.map(|complaint| (checked.verdict, complaint)))
    }

    /// Writes the report. That of a check which stopped early must not look like success.
    pub fn finish(mut self, is_complete: bool) -> anyhow::Result<()> {
        if !is_complete {
            let attributes = [("name", "the check stopped early"), ("classname", NO_PUZZLE)];
            self.add_case(&attributes, Some((Verdict::Error, "its output could not be written")))?;
        }
        self.write().with_context(|| cannot_write(&self.path))
    }

    fn add_case(
        &mut self,
        attributes: &[(&str, &str)],
        fault: Option<(Verdict, &str)>,
    ) -> io::Result<()> {
        self.totals.tests += 1;
        let case =
            self.cases.create_element("testcase").with_attributes(attributes.iter().copied());
        let Some((verdict, message)) = fault else { return case.write_empty().map(drop) };
        let (element, total) = match verdict {
            Verdict::Error => ("error", &mut self.totals.errors),
            _ => ("failure", &mut self.totals.failures),
        };
        *total += 1;
        let reason = [("message", &*safe(message)), ("type", &verdict.to_string())];
        case.write_inner_content(|case| {
            case.create_element(element).with_attributes(reason).write_empty().map(drop)
        })
        .map(drop)
    }

    fn write(&mut self) -> io::Result<()> {
        let Totals { tests, failures, errors } = self.totals;
        let totals = format!(r#"tests="{tests}" failures="{failures}" errors="{errors}""#);
        let head = format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="gridwalk" {totals}>
<testsuite name="gridwalk check" {totals} skipped="0">
"#
        );
        let parts = [head.as_bytes(), self.cases.get_ref(), b"\n</testsuite>\n</testsuites>\n"];
        parts.iter().try_for_each(|part| self.file.write_all(part))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write the report {}", path.display())
}

/// Whether `path` holds something, and is XML neither by its name nor by its first byte.
fn is_precious(path: &Path) -> bool {
    let mut first = [0];
    !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xml"))
        && path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut first)).is_ok()
        && first != *b"<"
}
