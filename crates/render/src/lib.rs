//! Lays out explanations as text and as SVG, at a width that the caller gives.
//!
//! A puzzle describes its explanation in the terms of [`gridwalk_puzzle::explain`]. [`TextPage`]
//! turns its paragraphs, maps and tables into text, and [`write_svg`] draws its picture. Both write
//! to any [`Write`](std::io::Write), and neither looks at the terminal or the environment. The
//! [`table`] module also serves for tables that are no part of an explanation.
//!
//! ```
//! use gridwalk_core::{Pos, Size};
//! use gridwalk_puzzle::explain::{Map, Page, Tone};
//! use gridwalk_render::{Detail, TextPage};
//!
//! let mut out = Vec::new();
//! let mut page = TextPage::new(&mut out, 80, Detail::Full);
//! page.paragraph("The lamp is in the corner.")?;
//! let cell = |pos| Tone::Plain.of(if pos == Pos::ORIGIN { '*' } else { '.' });
//! page.map(&Map { size: Size::new(2, 3), cell: &cell, legend: &[] })?;
//!
//! // The text has ANSI colours, which `anstream` removes where they are not wanted.
//! let text = anstream::adapter::strip_str(str::from_utf8(&out)?).to_string();
//! assert_eq!(text, "The lamp is in the corner.\n\n   1 2 3\n1  * . .\n2  . . .\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod escape;
pub mod style;
mod svg;
pub mod table;
mod text;

pub use escape::{is_unsafe, safe};
pub use svg::write_svg;
pub use text::{Detail, TextPage};
