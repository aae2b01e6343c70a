//! Parsers for grid puzzles, on [nom], that read text as people save it.
//!
//! Lines may end in LF, CRLF or CR, and be padded with spaces, tabs and no-break spaces. Numbers
//! may be separated by any run of those, commas and semicolons. Anything else is a [`ParseError`]
//! with a line, a column and a [`Cause`].
//!
//! # A file that is one grid
//!
//! [`grid`] accepts any visible characters, and [`grid_of`] those of an [`Alphabet`], which may
//! include the space. [`maze`] also finds the characters that must appear exactly once.
//!
//! ```
//! use gridwalk_parse::{Pos, maze};
//!
//! let (grid, [start, end]) = maze("S.#\n..E\n", ".#", ['S', 'E'])?;
//! assert_eq!((start, end), (Pos::new(0, 0), Pos::new(1, 2)));
//! assert_eq!(grid.row(0), b"S.#");
//! # Ok::<(), gridwalk_parse::ParseError>(())
//! ```
//!
//! The example `maze` solves a whole puzzle with this crate and `gridwalk-core`.
//!
//! # Any other file
//!
//! A grammar is a nom parser: a function from text to [`Parsed`]. Build it from these and from
//! nom's own parsers, whose errors are located too, and run it with [`whole`].
//!
//! | Parser | Reads |
//! | --- | --- |
//! | [`header`] | A line of named whole numbers |
//! | [`char_grid`] | Rows of characters, up to the end, a blank line or a given size: see [`Extent`] |
//! | [`grid_with_landmarks`] | The same, where some characters appear exactly once |
//! | [`number_table`], [`digit_table`] | Rows of separated numbers |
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
//!
//! Each takes linear time, and refuses what passes the [`limits`] before allocating it. A limit
//! ends the parse. Every other error is one that `alt`, `opt` and `many0` can backtrack over, so
//! use nom's `cut` once a branch is certain. To read grids up to the end of the text, use
//! `many_till(grid, eof)`, which keeps a bad grid's error where `many1` would drop it. [`Opening`]
//! tells formats apart without parsing.
//!
//! ```
//! use gridwalk_parse::nom::combinator::opt;
//! use gridwalk_parse::{Extent, char_grid, digits, header, whole};
//!
//! let size = |text| header(text, ["N", "M"]);
//! let tolls = |text| char_grid(text, &digits(), Extent::Rest);
//! assert!(whole("1 3\n241\n", (opt(size), tolls))?.0.is_some());
//! assert!(whole("241\n", (opt(size), tolls))?.0.is_none());
//! # Ok::<(), gridwalk_parse::ParseError>(())
//! ```

mod alphabet;
mod bulk;
mod cause;
mod char_set;
mod error;
mod extent;
mod grids;
mod header;
mod landmarks;
pub mod limits;
mod lines;
mod opening;
mod rows;
mod whole;

pub use alphabet::{Alphabet, digits};
pub use cause::Cause;
pub use error::{Fault, ParseError, Parsed};
pub use extent::Extent;
pub use grids::{char_grid, digit_table, grid, grid_of, number_table};
pub use gridwalk_core::{Grid, Pos, Size};
pub use header::{Field, header};
pub use landmarks::{Landmark, grid_with_landmarks, maze};
pub use lines::all_words;
pub use nom;
pub use opening::Opening;
pub use whole::whole;
