//! The renderers, on explanations that belong to no puzzle.

mod svg;
mod table;
mod text;

/// `bytes` as text without colours.
fn uncoloured(bytes: &[u8]) -> String {
    anstream::adapter::strip_str(str::from_utf8(bytes).unwrap()).to_string()
}
