//! However a file is saved, it reads as the clean one does.

use gridwalk_core::{Grid, Size};
use gridwalk_parse::{Extent, header, number_table, whole};
use gridwalk_testkit::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{bare, packed, table};

const PADDINGS: &[&str] = &["", "", "", " ", "\t", "  ", "\u{a0}", "\u{2007}", "\u{202f} "];
const SEPARATORS: &[&str] =
    &[" ", " ", "\t", ",", ";", ", ", "\u{a0}", "   ", " ;\t ", "\u{202f},"];
const LINE_ENDS: &[&str] = &["\n", "\r\n", "\r"];

/// How one line is written.
#[derive(Clone, Debug)]
struct LineStyle {
    indent: &'static str,
    separators: Vec<&'static str>,
    trailer: &'static str,
    end: &'static str,
    blank_lines: usize,
}

/// A grid, and the styles in which its lines are written, in turn.
#[derive(Clone, Debug)]
pub struct Saved {
    pub grid: Grid<u8>,
    styles: Vec<LineStyle>,
    /// How many lines in a row share a style.
    period: usize,
    prologue: &'static str,
    has_final_line_end: bool,
}

impl Saved {
    pub fn bare(&self) -> String {
        self.write(false, false)
    }

    pub fn packed(&self) -> String {
        self.write(true, false)
    }

    pub fn table(&self) -> String {
        self.write(true, true)
    }

    fn write(&self, has_header: bool, is_separated: bool) -> String {
        let Size { rows, cols } = self.grid.size();
        let header = has_header.then(|| (vec![rows.to_string(), cols.to_string()], true));
        let rows =
            self.grid.rows().map(|row| (row.iter().map(u8::to_string).collect(), is_separated));
        let mut text = String::from(self.prologue);
        for (line, (words, is_separated)) in header.into_iter().chain(rows).enumerate() {
            let style = &self.styles[line / self.period % self.styles.len()];
            text += style.indent;
            for (index, word) in words.iter().enumerate() {
                if is_separated && index > 0 {
                    text += style.separators[index / self.period % style.separators.len()];
                }
                text += word;
            }
            let lines = if has_header { 1 + style.blank_lines } else { 1 };
            text += &[style.trailer, style.end].concat().repeat(lines);
        }
        if self.has_final_line_end { text } else { text.trim_end_matches(['\r', '\n']).into() }
    }
}

pub fn saved() -> impl Strategy<Value = Saved> {
    let side = || prop_oneof![1..4_usize, 1..70_usize];
    let grid = (side(), side()).prop_flat_map(|(rows, cols)| {
        vec(0..10_u8, rows * cols)
            .prop_filter_map("", move |cells| Grid::from_cells(Size::new(rows, cols), cells))
    });
    let (padding, blank_lines) = (|| select(PADDINGS), select(&[0, 0, 0, 1, 2][..]));
    let style =
        (padding(), vec(select(SEPARATORS), 1..3), padding(), select(LINE_ENDS), blank_lines)
            .prop_map(|(indent, separators, trailer, end, blank_lines)| LineStyle {
                indent,
                separators,
                trailer,
                end,
                blank_lines,
            });
    let prologue = select(&["", "", "\u{feff}", "\n \n", "\u{feff}\r\n"][..]);
    (grid, vec(style, 1..4), side(), prologue, any::<bool>()).prop_map(
        |(grid, styles, period, prologue, has_final_line_end)| Saved {
            grid,
            styles,
            period,
            prologue,
            has_final_line_end,
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_mix_of_styles_gives_the_same_grid(saved in saved()) {
        prop_assert_eq!(&bare(&saved.bare())?, &saved.grid);
        prop_assert_eq!(&packed(&saved.packed())?, &saved.grid);
        prop_assert_eq!(&table(&saved.table())?, &saved.grid);
        let text = saved.table();
        let numbers = whole(&text, |text| {
            let (text, [rows, cols]) = header(text, ["N", "M"])?;
            number_table::<u8>(text, Extent::Promised { size: rows.by(cols)?, name: "table" })
        });
        prop_assert_eq!(&numbers?, &saved.grid);
    }
}

#[test]
fn files_longer_than_the_cache_lose_no_row() {
    for size in [Size::new(70_000, 1), Size::new(400, 400), Size::new(3, 70_000)] {
        let grid = Grid::from_fn(size, |pos| u8::try_from((pos.row * 3 + pos.col) % 7).unwrap());
        let style = LineStyle {
            indent: "",
            separators: vec![", "],
            trailer: "",
            end: "\r\n",
            blank_lines: 0,
        };
        let saved =
            Saved { grid, styles: vec![style], period: 1, prologue: "", has_final_line_end: true };
        assert!(bare(&saved.bare()).unwrap() == saved.grid, "{size}");
        assert!(table(&saved.table()).unwrap() == saved.grid, "{size}");
    }
}

#[test]
fn a_cr_that_ends_many_rows_may_be_half_of_a_crlf_in_the_next() {
    for rows in 1..40 {
        let text = "12\r".repeat(rows) + "\n34";
        assert_eq!(bare(&text).unwrap().size(), Size::new(rows + 1, 2));
    }
}

#[test]
fn a_spreadsheet_may_pad_lines_with_separators() {
    assert_eq!(table(",,\n2,1,\n5,,\n,,\n6,,\n,,\n").unwrap().cells(), [5, 6]);
}
