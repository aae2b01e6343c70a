//! The result of solving.

use std::fmt;

use serde::{Serialize, Serializer};

/// Many JSON readers round whole numbers that are further than this from zero.
const EXACT_IN_JSON: i64 = 1 << 53;

/// One answer to an input.
///
/// Make one with `into`, from any integer, from text, or from an `Option` of those.
///
/// ```
/// use gridwalk_puzzle::Answer;
///
/// assert_eq!(Answer::from(Some(-7)), Answer::Number(-7));
/// assert_eq!(Answer::from("6,1").to_string(), "6,1");
/// assert_eq!(Answer::from(None::<u64>).to_string(), "none");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// There is no route. It displays as `none`, and serialises as null.
    None,
    /// A whole number. Beyond ±2^53 it serialises as a string, so that no JSON reader rounds it.
    Number(i128),
    /// Anything else, such as a word or a pair of coordinates.
    Text(String),
}

impl Answer {
    /// The number, if this answer is one.
    pub fn number(&self) -> Option<i128> {
        match *self {
            Self::Number(number) => Some(number),
            Self::None | Self::Text(_) => None,
        }
    }
}

macro_rules! answer_from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Answer {
            fn from(number: $integer) -> Self {
                // Only the upper half of `u128` does not fit, and its digits are still exact.
                i128::try_from(number).map_or_else(|_| Self::Text(number.to_string()), Self::Number)
            }
        }
    )*};
}
answer_from_integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Answer {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Self>> From<Option<T>> for Answer {
    fn from(answer: Option<T>) -> Self {
        answer.map_or(Self::None, Into::into)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.pad("none"),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.pad(text),
        }
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if *self == Self::None {
            return serializer.serialize_none();
        }
        let small = self.number().and_then(|number| i64::try_from(number).ok());
        match small.filter(|number| (-EXACT_IN_JSON..=EXACT_IN_JSON).contains(number)) {
            Some(number) => serializer.serialize_i64(number),
            None => serializer.collect_str(self),
        }
    }
}
