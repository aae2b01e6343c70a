//! What must hold of every parser, on any text.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use gridwalk_parse::ParseError;

/// Parses `bytes`, and gives the value if there is one.
///
/// # Panics
///
/// If an error lies outside the text or is unsafe to print, if a value does not survive being
/// written and read again, or if the same file saved another way reads differently.
pub fn parse<T>(bytes: &[u8]) -> Option<T>
where
    T: FromStr<Err = ParseError> + Display + Debug + PartialEq,
{
    let text = String::from_utf8_lossy(bytes);
    let parsed = text.parse::<T>();
    match &parsed {
        Ok(value) => assert_eq!(value.to_string().parse().as_ref(), Ok(value)),
        Err(error) => {
            assert!(text.get(error.span()).is_some(), "{error:?}");
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
    }
    // Lines of uneven length cannot be read in bulk, so this also sets one path against the other.
    let pad = |(index, line): (usize, &str)| line.to_owned() + ["", "\u{a0}", "\t "][index % 3];
    let lines: Vec<_> =
        text.replace("\r\n", "\n").split(['\n', '\r']).enumerate().map(pad).collect();
    assert_eq!(lines.join("\r\n").parse::<T>().as_ref().ok(), parsed.as_ref().ok());
    parsed.ok()
}
