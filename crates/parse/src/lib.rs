//! Parsers for grid puzzles, on [nom], that read text as people save it.
//!
//! Lines may end in LF, CRLF or CR, and be padded with spaces, tabs and no-break spaces. Numbers
//! may be separated by any run of those, commas and semicolons. Anything else is a [`ParseError`]
//! with a line, a column and a [`Cause`].
//!
//! A grammar is a function from text to [`Parsed`], built from [`header`], [`char_grid`] and
//! [`digit_table`] and run by [`whole`]. For a file that is one grid of any characters, there is
//! [`grid`]. Each takes time linear in the text, and refuses what passes the [`limits`] before
//! allocating it. nom's own parsers mix freely with these, and their errors are located too.
//! [`Opening`] helps to tell formats apart before parsing.
//!
//! The examples `maze` and `valley` solve whole puzzles with this crate and `gridwalk-core`.
//!
//! ```
//! use gridwalk_parse::{Alphabet, Extent, Grid, Parsed, char_grid, header, whole};
//!
//! fn lamps(text: &str) -> Parsed<'_, Grid<bool>> {
//!     let (text, [rows, cols]) = header(text, ["N", "M"])?;
//!     let size = rows.by(cols)?;
//!     let lamp = Alphabet::new("`.` or `*`", |byte| b".*".contains(&byte).then_some(byte == b'*'));
//!     char_grid(text, &lamp, Extent::Promised { size, name: "lamp" })
//! }
//!
//! assert_eq!(whole("1, 2\r\n.*\r\n", lamps)?.cells(), [false, true]);
//! let error = whole("1 2\n.x\n", lamps).unwrap_err();
//! assert_eq!(error.to_string(), "line 2, column 2: `x` is not `.` or `*`");
//! # Ok::<(), gridwalk_parse::ParseError>(())
//! ```

mod alphabet;
mod error;
mod grids;
mod header;
pub mod limits;
mod lines;
mod opening;
mod rows;
mod runs;

pub use alphabet::{Alphabet, digits};
pub use error::{Cause, Fault, ParseError, Parsed, counted};
pub use grids::{Extent, char_grid, digit_table, grid};
pub use gridwalk_core::{Grid, Pos, Size};
pub use header::{Field, header};
pub use lines::{all_words, whole};
pub use nom;
pub use opening::Opening;
