//! What a file's name says about it. Every name here is in lower case, from [`fold`].

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// The words for an answer file or folder, longest first, each with the word for its input.
pub(crate) const OUT_AND_IN: [(&str, &str); 2] = [("output", "input"), ("out", "in")];

/// A name in lower case. Bytes that are not UTF-8 are spelled out, so that they still differ.
pub(crate) fn fold(name: &OsStr) -> String {
    if let Some(name) = name.to_str() {
        return name.to_lowercase();
    }
    // No name holds a slash, so the spelling is no other file's name.
    let spell = |bytes: &[u8]| bytes.escape_ascii().to_string().replace('\\', "/");
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| chunk.valid().to_lowercase() + &spell(chunk.invalid())).collect()
}

/// The last part of `path`, [folded](fold). It is empty if there is none.
pub(crate) fn folded_name(path: &Path) -> String {
    fold(path.file_name().unwrap_or_default())
}

fn extension(name: &str) -> Option<&str> {
    name.rsplit_once('.').map(|(_, extension)| extension)
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the file `name`, in a folder called `folder`, holds answers.
pub(crate) fn is_answer_file(folder: &str, name: &str) -> bool {
    match extension(name) {
        Some("ans" | "a" | "out") => true,
        Some("in") => false,
        _ => name.starts_with("output") || OUT_AND_IN.iter().any(|&(out, _)| folder == out),
    }
}

/// Whether a search takes `name` for an input, unless it is an answer file.
pub(crate) fn is_input(name: &str) -> bool {
    match extension(name) {
        Some(extension) => matches!(extension, "in" | "txt"),
        None => is_number(name) || name.starts_with("input"),
    }
}

/// The name without its extension. A number is no extension: `input.1` is not `input.2`.
pub(crate) fn stem(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, extension)) if !is_number(extension) => stem,
        _ => name,
    }
}

/// The stems of the inputs that the answer file `name` may belong to.
pub(crate) fn input_stems(name: &str) -> impl Iterator<Item = String> {
    let own = stem(name);
    let swapped: String =
        own.split_inclusive(|char: char| !char.is_alphabetic()).map(in_for_out).collect();
    (swapped != own).then_some(swapped).into_iter().chain([own.to_owned()])
}

/// `word` with `in` for the `out` that it starts with, as in `output3`, `out3` and `outb`.
///
/// Any other word stays, or `outside.ans` would be an answer file of `inside.in`.
fn in_for_out(word: &str) -> String {
    let is_label = |rest: &str| rest.chars().filter(|char| char.is_alphabetic()).count() <= 1;
    match word.strip_prefix("out") {
        Some(rest) if rest.starts_with("put") || is_label(rest) => format!("in{rest}"),
        _ => word.to_owned(),
    }
}

/// The path of the answer file to write for `input`: `NAME.out`, beside it.
pub(crate) fn new_answer_file(input: &Path) -> PathBuf {
    let name = folded_name(input);
    if stem(&name) == name {
        OsString::from_iter([input.as_os_str(), ".out".as_ref()]).into()
    } else {
        input.with_extension("out")
    }
}
