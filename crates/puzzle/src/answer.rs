//! The result of solving.

use std::fmt;

use serde::{Serialize, Serializer};

/// Many JSON readers round whole numbers above this.
const EXACT_IN_JSON: u64 = 1 << 53;

/// A number, or `None` where there is no route.
///
/// It displays as digits or `none`. It serialises as a number, as null, or above 2^53 as a string
/// of digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Answer(pub Option<u128>);

impl<T: Into<u128>> From<Option<T>> for Answer {
    fn from(number: Option<T>) -> Self {
        Self(number.map(Into::into))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(number) => number.fmt(f),
            None => f.pad("none"),
        }
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.map(u64::try_from) {
            None => serializer.serialize_none(),
            Some(Ok(number @ ..=EXACT_IN_JSON)) => serializer.serialize_u64(number),
            Some(_) => serializer.collect_str(self),
        }
    }
}
