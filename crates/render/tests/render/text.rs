//! Explanations as text.

use std::io;

use gridwalk_core::{Pos, Size};
use gridwalk_puzzle::explain::{Align, Map, Page, Row, Table, Tone};
use gridwalk_render::{Detail, TextPage};

use crate::uncoloured;

const BRIEF: Detail<'_> = Detail::Brief { full_command: "show all" };

fn page(
    width: usize,
    detail: Detail<'_>,
    write: impl Fn(&mut dyn Page) -> io::Result<()>,
) -> String {
    let mut out = Vec::new();
    write(&mut TextPage::new(&mut out, width, detail)).unwrap();
    uncoloured(&out)
}

fn letters(page: &mut dyn Page, size: Size) -> io::Result<()> {
    let cell = |pos: Pos| Tone::Route.of(('a'..='z').cycle().nth(pos.col).unwrap());
    let legend = [(Tone::Route.of("a–z"), "one of the letters of the alphabet, in their order")];
    page.map(&Map { size, cell: &cell, legend: &legend })
}

#[test]
fn paragraphs_and_maps_keep_to_any_width_and_lose_nothing() {
    for width in 12..130 {
        let text = page(width, Detail::Full, |page| {
            page.heading("A heading that is longer than a narrow page")?;
            page.paragraph(&"many words ".repeat(30))?;
            letters(page, Size::new(1, 104))
        });
        assert!(text.lines().all(|line| line.chars().count() <= width), "{width}:\n{text}");
        assert_eq!(text.matches("words").count(), 30);
        let cells: String = text.lines().filter_map(|line| line.strip_prefix("1 ")).collect();
        assert_eq!(cells, ('a'..='z').collect::<String>().repeat(4));
    }
}

#[test]
fn a_page_of_no_width_or_a_map_of_no_cells_is_no_error() {
    assert!(page(0, BRIEF, |page| letters(page, Size::new(1, 2))).contains("1 b"));
    assert_eq!(page(80, BRIEF, |page| letters(page, Size::new(3, 0))), "");
}

#[test]
fn a_brief_page_leaves_out_a_large_map() {
    let text = page(80, BRIEF, |page| letters(page, Size::new(1, 201)));
    assert_eq!(text, "The 1×201 map is left out; `show all` shows it.\n");
}

#[test]
fn a_brief_page_keeps_the_ends_of_a_table_and_its_pinned_row() {
    let numbers = |page: &mut dyn Page| {
        page.table(&Table {
            columns: &[("n", Align::Left)],
            len: 100,
            rows: &|range| Box::new(range.map(|index| Row::new(Tone::Plain, &[&index]))),
            pinned: Some(50),
        })
    };
    let shown = |text: &str| text.lines().filter_map(|line| line.parse().ok()).collect::<Vec<u8>>();
    let brief = page(80, BRIEF, numbers);
    assert_eq!(shown(&brief), (0..20).chain([50]).chain(92..100).collect::<Vec<_>>());
    assert!(brief.contains("19\n… 30 rows left out; `show all` shows every row\n50\n… 41 rows"));
    assert_eq!(shown(&page(80, Detail::Full, numbers)), (0..100).collect::<Vec<_>>());
}

#[test]
fn control_characters_are_escaped() {
    let clear = "\u{1b}[2J";
    let text = page(80, BRIEF, |page| {
        page.heading(clear)?;
        page.paragraph(clear)?;
        let legend = [(Tone::Plain.of(clear), clear)];
        page.map(&Map { size: Size::new(1, 1), cell: &|_| Tone::Plain.of(clear), legend: &legend })
    });
    assert_eq!(text.matches("\\u{1b}[2J").count(), 5);
}
