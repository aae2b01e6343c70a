//! A check as a JUnit report, which CI systems show as tests.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, ensure};
use gridwalk_runner::{Checked, Verdict};
use quick_xml::events::{BytesText, Event};
use quick_xml::{Reader, Writer};

use super::{Outcome, why_not_passed};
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
    start: Instant,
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
        ensure!(
            may_replace(path),
            "--junit would replace {}, which is not a JUnit report",
            path.display()
        );
        let file = File::create(path).with_context(|| cannot_write(path))?;
        let cases = Writer::new_with_indent(Vec::new(), b' ', 2);
        Ok(Self {
            path: path.into(),
            file,
            cases,
            totals: Totals::default(),
            start: Instant::now(),
        })
    }

    /// Adds a test case, with the reason if it did not pass.
    pub fn add(&mut self, checked: &Checked<'_>) -> io::Result<()> {
        let attributes = [
            ("name", &*safe_path(checked.solved.path)),
            ("classname", Outcome::from(checked).puzzle().unwrap_or(NO_PUZZLE)),
            ("time", &format!("{:.3}", checked.solved.time.as_secs_f64())),
        ];
        let reason = why_not_passed(checked);
        self.add_case(&attributes, reason.as_deref().map(|reason| (checked.verdict, reason)))
    }

    /// Writes the report. If the check stopped early, the report gets an error that says so.
    pub fn finish(mut self, is_complete: bool) -> anyhow::Result<()> {
        if !is_complete {
            let attributes = [("name", "the check stopped early"), ("classname", NO_PUZZLE)];
            self.add_case(
                &attributes,
                Some((Verdict::Error, "it found no inputs, or could not print")),
            )?;
        }
        self.write().with_context(|| cannot_write(&self.path))
    }

    fn add_case(
        &mut self,
        attributes: &[(&str, &str)],
        failure: Option<(Verdict, &str)>,
    ) -> io::Result<()> {
        self.totals.tests += 1;
        let case =
            self.cases.create_element("testcase").with_attributes(attributes.iter().copied());
        let Some((verdict, message)) = failure else { return case.write_empty().map(drop) };
        let (element, total) = match verdict {
            Verdict::Error => ("error", &mut self.totals.errors),
            _ => ("failure", &mut self.totals.failures),
        };
        *total += 1;
        let message = safe(message);
        let attributes = [("message", &*message), ("type", &verdict.to_string())];
        // Some CI systems show only the attribute, and GitLab shows only the content.
        case.write_inner_content(|case| {
            let element = case.create_element(element).with_attributes(attributes);
            element.write_text_content(BytesText::new(&message)).map(drop)
        })
        .map(drop)
    }

    fn write(&mut self) -> io::Result<()> {
        let Totals { tests, failures, errors } = self.totals;
        let time = self.start.elapsed().as_secs_f64();
        let totals =
            format!(r#"tests="{tests}" failures="{failures}" errors="{errors}" time="{time:.3}""#);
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

/// Whether nothing would be lost with the file at `path`: it is absent, empty or a JUnit report.
fn may_replace(path: &Path) -> bool {
    /// A report's first element starts within this many bytes.
    const MOST_READ: u64 = 64 << 10;

    if !path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
        return true;
    }
    let Ok(file) = File::open(path) else { return false };
    let mut reader = Reader::from_reader(BufReader::new(file.take(MOST_READ)));
    reader.config_mut().trim_text(true);
    loop {
        match reader.read_event_into(&mut Vec::new()) {
            Ok(Event::Decl(_) | Event::Comment(_) | Event::PI(_)) => {}
            Ok(Event::Start(root) | Event::Empty(root)) => {
                return matches!(root.name().as_ref(), b"testsuites" | b"testsuite");
            }
            _ => return false,
        }
    }
}
