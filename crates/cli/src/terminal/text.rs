//! Putting things into words, and keeping users' text from being more than text.

use std::borrow::Cow;
use std::fmt;
use std::path::Path;
use std::time::Duration;

/// Whether `char` could steer a terminal, reorder or hide the text around it, or break XML.
pub fn is_unsafe(char: char) -> bool {
    char.is_control()
        || matches!(
            char,
            '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        )
}

/// `text` on one line, with each [unsafe](is_unsafe) character spelled out, as in `\u{1b}`.
pub fn safe(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let spell =
        |char| if is_unsafe(char) { char.escape_default().to_string() } else { char.into() };
    text.chars().map(spell).collect()
}

/// `path` made [`safe`], with each byte that is not UTF-8 spelled out, as in `\xff`.
pub fn safe_path(path: &Path) -> Cow<'_, str> {
    if let Some(text) = path.to_str() {
        return safe(text);
    }
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks
        .map(|chunk| format!("{}{}", safe(chunk.valid()), chunk.invalid().escape_ascii()))
        .collect()
}

/// Displays a time to about three figures.
#[derive(Clone, Copy, Debug)]
pub struct Elapsed(pub Duration);

impl fmt::Display for Elapsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.0.as_micros() {
            micros @ ..1000 => format!("{micros} µs"),
            1000..1_000_000 => format!("{:.1} ms", self.0.as_secs_f64() * 1e3),
            _ => format!("{:.2} s", self.0.as_secs_f64()),
        })
    }
}
