//! The loop over files that the examples share.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::{env, str};

use gridwalk_parse::limits::MAX_BYTES;

/// A puzzle's answer, `None` if it has none, or what is wrong with its text.
pub type Answer = Result<Option<u64>, Box<dyn Error>>;

/// Solves the files of the folder named on the command line in order of name, and prints one
/// answer a line, or `none`. A file that cannot be solved gets the line `error`, and a message.
#[expect(clippy::print_stderr, reason = "an example reports its own errors")]
pub fn solve_folder(mut solve: impl FnMut(&str) -> Answer) -> ExitCode {
    let Some(folder) = env::args_os().nth(1) else {
        eprintln!("usage: {} FOLDER", env!("CARGO_CRATE_NAME"));
        return ExitCode::FAILURE;
    };
    let (mut status, mut buffer) = (ExitCode::SUCCESS, Vec::new());
    let mut solve_all = || {
        let mut paths = Vec::new();
        for entry in fs::read_dir(&folder)? {
            let entry = entry?;
            if !entry.file_type()?.is_dir() {
                paths.push(entry.path().into_os_string());
            }
        }
        paths.sort_unstable();
        let mut out = BufWriter::new(io::stdout().lock());
        for path in &paths {
            match read(Path::new(path), &mut buffer).and_then(&mut solve) {
                Ok(Some(answer)) => writeln!(out, "{answer}")?,
                Ok(None) => writeln!(out, "none")?,
                Err(error) => {
                    eprintln!("{}: {error}", path.to_string_lossy().escape_debug());
                    status = ExitCode::FAILURE;
                    writeln!(out, "error")?;
                }
            }
        }
        out.flush()
    };
    match solve_all() {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("{}: {error}", folder.to_string_lossy().escape_debug());
            ExitCode::FAILURE
        }
        _ => status,
    }
}

/// Reads a file into `buffer`, which is reused because fresh pages cost more than the reading.
fn read<'a>(path: &Path, buffer: &'a mut Vec<u8>) -> Result<&'a str, Box<dyn Error>> {
    let (mut file, mut length) = (File::open(path)?, 0);
    while length <= MAX_BYTES {
        if length == buffer.len() {
            let size = usize::try_from(file.metadata()?.len())?;
            buffer.resize(size.max(2 * length).min(MAX_BYTES) + 1, 0);
        }
        match file.read(&mut buffer[length..])? {
            0 => return Ok(str::from_utf8(&buffer[..length])?.trim_start_matches('\u{feff}')),
            count => length += count,
        }
    }
    Err(format!("the file has more than {MAX_BYTES} bytes").into())
}
