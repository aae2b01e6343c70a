//! Keeping text from acting as anything but text.

use std::borrow::Cow;

/// Whether `char` could control a terminal, reorder or hide the text around it, or break XML.
pub fn is_unsafe(char: char) -> bool {
    char.is_control()
        || matches!(
            char,
            '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        )
}

/// `text` on one line, with each [unsafe](is_unsafe) character escaped, as in `\u{1b}`.
pub fn safe(text: &str) -> Cow<'_, str> {
    // Nearly all text is printable ASCII, which a test with no early exit can check in vectors.
    let is_plain = text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    if is_plain || !text.contains(is_unsafe) {
        return text.into();
    }
    let escape =
        |char| if is_unsafe(char) { char.escape_default().to_string() } else { char.into() };
    text.chars().map(escape).collect()
}
