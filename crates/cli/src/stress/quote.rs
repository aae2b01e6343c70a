//! Writing a command so that it can be pasted into a shell.

use std::ffi::OsString;

use crate::terminal::is_unsafe;

/// Text that a POSIX shell splits into exactly `words`, and that is safe to print.
pub fn command_line(words: &[OsString]) -> String {
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}

fn quote(word: &OsString) -> String {
    let printable = word.to_str().filter(|text| !text.contains(is_unsafe));
    if let Some(Ok(quoted)) = printable.map(shlex::try_quote) {
        return quoted.into();
    }
    // Only `printf` spells any byte in every shell, but substitution drops the newlines at its end.
    let bytes = word.as_encoded_bytes();
    let end = bytes.iter().rposition(|&byte| byte != b'\n').map_or(0, |last| last + 1);
    let spelled: String = bytes[..end].iter().enumerate().map(spell).collect();
    let newlines = &bytes[end..];
    let ending = if newlines.is_empty() {
        String::new()
    } else {
        format!("'{}'", "\n".repeat(newlines.len()))
    };
    format!("\"$(printf '{spelled}')\"{ending}")
}

/// A byte as it stands in a format for `printf`, between single quotes.
fn spell((index, &byte): (usize, &u8)) -> String {
    match byte {
        b'\n' => r"\n".into(),
        b' '..=b'~' if !br"'\%".contains(&byte) && (index, byte) != (0, b'-') => {
            char::from(byte).into()
        }
        _ => format!(r"\{byte:03o}"),
    }
}
