//! The reasons for which a text can be refused.

use crate::Fault;

/// The most characters of the input that a message quotes.
const LONGEST_QUOTE: usize = 24;

/// Why a text was refused. Text quoted from the input is cut short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// There is nothing but blank lines.
    #[error("the file is empty")]
    Empty,
    /// The text holds something that is not allowed at this place.
    #[error("{found} is not {wanted}")]
    Unexpected {
        /// What is there, quoted.
        found: String,
        /// What may be there.
        wanted: &'static str,
    },
    /// A character is not among those that [`Alphabet::of`](crate::Alphabet::of) was given.
    #[error("{found} is not {wanted}")]
    NotOneOf {
        /// What is there, quoted.
        found: String,
        /// The characters that are allowed, as a list in words.
        wanted: String,
    },
    /// A word of a [`number_table`](crate::number_table) is not a number of the table's type.
    #[error("{found} is not a valid number here: {reason}")]
    BadNumber {
        /// What is there, quoted.
        found: String,
        /// Why the type rejected it.
        reason: String,
    },
    /// The header has too few or too many words.
    #[error("the header has {found} value{}, where it needs `{names}`", plural(*.found))]
    HeaderLength {
        /// How many it has.
        found: usize,
        /// The names of those that it needs.
        names: String,
    },
    /// A word of the header is not made of digits.
    #[error("{name} is not a whole number: it is {found}")]
    NotANumber {
        /// The name of the number that should be there.
        name: &'static str,
        /// What is there, quoted.
        found: String,
    },
    /// A number of the header is 0, and may not be.
    #[error("{0} must be at least 1")]
    Zero(&'static str),
    /// A row is not as long as those above it.
    #[error("this row has {found} cell{}, where the rows above have {wanted}", plural(*.found))]
    Ragged {
        /// The length of this row.
        found: usize,
        /// The length of the rows above.
        wanted: usize,
    },
    /// A row is not as long as the header says.
    #[error(
        "this {name} row has {found} cell{}, where the header promises {wanted}",
        plural(*.found)
    )]
    RowLength {
        /// The grid's name.
        name: &'static str,
        /// The row's length.
        found: usize,
        /// The header's number.
        wanted: usize,
    },
    /// The text ends before the last row.
    #[error(
        "the file ends after {found} {name} row{}, where the header promises {wanted}",
        plural(*.found)
    )]
    MissingRows {
        /// The grid's name.
        name: &'static str,
        /// How many rows there are.
        found: usize,
        /// The header's number.
        wanted: usize,
    },
    /// A blank line splits a grid whose size no header gives.
    #[error("a blank line inside the grid: a file holds one grid, and nothing after it")]
    BlankLine,
    /// The text ends where a grammar needs more.
    #[error("the file ends too soon")]
    CutShort,
    /// Something follows the puzzle.
    #[error("text after the end of the puzzle")]
    TrailingText,
    /// The input passes a limit.
    #[error("{what} is past the limit of {limit}")]
    Limit {
        /// What is too large.
        what: &'static str,
        /// The limit, with its unit.
        limit: &'static str,
    },
    /// One of the puzzle's own rules is broken. The message is shown as it is given.
    #[error("{0}")]
    Rule(String),
}

impl Cause {
    /// The text has more than [`MAX_BYTES`](crate::limits::MAX_BYTES).
    pub const TOO_MANY_BYTES: Self = Self::Limit { what: "the input", limit: "128 MiB" };
    /// A grid has more than [`MAX_CELLS`](crate::limits::MAX_CELLS).
    pub const TOO_MANY_CELLS: Self = Self::Limit { what: "the grid", limit: "25,000,000 cells" };

    /// Reports this cause at `spot`, which must be a slice of the text being parsed, and ends the
    /// parse. This is nom's `Failure`, so no alternative is tried.
    #[cold]
    pub fn at(self, spot: &str) -> nom::Err<Fault<'_>> {
        nom::Err::Failure(Fault::new(spot, self))
    }

    /// Like [`at`](Self::at), but `alt`, `opt` and `many0` may backtrack and try something else.
    #[cold]
    pub fn recoverable_at(self, spot: &str) -> nom::Err<Fault<'_>> {
        nom::Err::Error(Fault::new(spot, self))
    }

    pub(crate) fn unexpected(found: &str, wanted: &'static str) -> Self {
        Self::Unexpected { found: quoted(found), wanted }
    }
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// Puts the start of `text` in backticks, and escapes any character that would not be visible.
pub(crate) fn quoted(text: &str) -> String {
    let mut quote = String::from('`');
    let mut chars = text.chars();
    for char in chars.by_ref().take(LONGEST_QUOTE) {
        match char {
            '"' | '\'' | '\\' => quote.push(char),
            _ => quote.extend(char.escape_debug()),
        }
    }
    quote + if chars.next().is_some() { "…`" } else { "`" }
}
