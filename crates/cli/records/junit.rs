//! A check as a JUnit report, which CI systems show as tests.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use gridwalk_runner::{Checked, Verdict};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::Record;
use crate::terminal::{safe, safe_path};

/// A report that is being gathered.
pub struct Junit {
    path: PathBuf,
    file: File,
    suite: TestSuite,
}

impl Junit {
    /// Opens the file at once, so that a bad path is known before the work, and no stale report
    /// outlives a run that stops early.
    pub fn create(path: &Path) -> anyhow::Result<Self> {
        // `--junit tests/*`, with the report's name forgotten, must not cost the first test.
        ensure!(!is_precious(path), "--junit would replace {}, which is no report", path.display());
        let file = File::create(path).with_context(|| cannot_write(path))?;
        Ok(Self { path: path.into(), file, suite: TestSuite::new("gridwalk check") })
    }

    /// Adds a test case, with the reason if it did not pass.
    pub fn add(&mut self, checked: &Checked<'_>, complaint: Option<&str>) {
        let mut status = match checked.verdict {
            Verdict::Pass => TestCaseStatus::success(),
            Verdict::Missing | Verdict::Fail => {
                TestCaseStatus::non_success(NonSuccessKind::Failure)
            }
            Verdict::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
        };
        if let Some(complaint) = complaint {
            status.set_type(checked.verdict.to_string()).set_message(safe(complaint));
        }
        let mut case = TestCase::new(safe_path(checked.solved.path), status);
        case.set_classname(Record::from(checked).puzzle().unwrap_or("gridwalk"));
        case.set_time(checked.solved.time);
        self.suite.add_test_case(case);
    }

    /// Writes the report. That of a check which stopped early must not look like success.
    pub fn finish(mut self, is_complete: bool) -> anyhow::Result<()> {
        if !is_complete {
            let status = TestCaseStatus::non_success(NonSuccessKind::Error);
            self.suite.add_test_case(TestCase::new("the check stopped early", status));
        }
        let mut report = Report::new("gridwalk");
        report.add_test_suite(self.suite);
        let mut out = BufWriter::new(self.file);
        let written = report.serialize(&mut out).map_err(io::Error::other);
        written.and_then(|()| out.flush()).with_context(|| cannot_write(&self.path))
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
