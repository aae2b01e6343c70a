//! Paths and times as text that is safe to print.

use std::borrow::Cow;
use std::fmt;
use std::path::Path;
use std::time::Duration;

use gridwalk_render::safe;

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
