//! Explanations as pictures.

use gridwalk_core::{Dir, Grid, Pos, Size};
use gridwalk_puzzle::explain::{Emphasis, Fill, Label, Mark, Overlay, Panel, Picture, Symbol};
use gridwalk_render::write_svg;
use roxmltree::{Document, Node};

/// A picture of an open grid, with one route that starts at the top left.
fn picture(size: Size, moves: &[Dir]) -> Picture<'static> {
    let panel = Panel {
        heading: "A heading".into(),
        caption: "A caption.".into(),
        start: Pos::ORIGIN,
        segments: vec![(Emphasis::Primary, moves.to_vec())],
        numbers_moves: true,
        marks: vec![(Pos::ORIGIN, Mark::Start('S')), (Pos::ORIGIN, Mark::Revisit)],
    };
    Picture {
        panels: vec![panel],
        legend: vec![(Symbol::Mark(Mark::Revisit), "visited again")],
        ..Picture::new("A title".into(), Grid::filled(size, Fill::Floor))
    }
}

fn drawn(picture: &Picture<'_>, max_width: usize) -> String {
    let mut out = Vec::new();
    write_svg(&mut out, picture, max_width).unwrap();
    String::from_utf8(out).unwrap()
}

fn number(node: Node<'_, '_>, attribute: &str) -> f64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

/// The lines of text on each marker, in reading order. Each must fit inside its marker.
fn move_numbers(svg: &str) -> Vec<Vec<String>> {
    let document = Document::parse(svg).unwrap();
    let is_marker =
        |it: &Node<'_, '_>| it.has_tag_name("rect") && it.attribute("stroke") == Some("#10141c");
    let lines = |marker: Node<'_, '_>| {
        let texts = marker.next_siblings().skip(1).take_while(|it| it.has_tag_name("text"));
        let line = |text: Node<'_, '_>| {
            let (line, size) = (text.text().unwrap(), number(text, "font-size"));
            let width = 0.6 * size * f64::from(u8::try_from(line.chars().count()).unwrap());
            let top = number(text, "y") - size / 2.0 - number(marker, "y");
            assert!(width <= number(marker, "width"), "{line} is too wide");
            assert!(top >= 0.0 && top + size <= number(marker, "height"), "{line} sticks out");
            line.to_owned()
        };
        texts.map(line).collect()
    };
    document.descendants().filter(is_marker).map(lines).collect()
}

#[test]
fn a_picture_keeps_to_its_width() {
    for (rows, cols) in [(0, 0), (1, 1), (5, 12), (30, 30), (141, 141), (2, 5000), (5000, 2)] {
        let mut picture = picture(Size::new(rows, cols), &[Dir::East]);
        picture.panels.push(Panel { heading: "long ".repeat(40), ..picture.panels[0].clone() });
        for max_width in [0, 360, 500, 988, 3000] {
            let svg = drawn(&picture, max_width);
            let document = Document::parse(&svg).unwrap();
            let width: usize = document.root_element().attribute("width").unwrap().parse().unwrap();
            assert!(width <= max_width.max(360), "{rows}×{cols} takes {width} of {max_width}");
        }
    }
}

#[test]
fn each_cell_of_a_route_lists_the_moves_that_reach_it() {
    let moves = [Dir::East, Dir::East, Dir::West, Dir::South];
    let svg = drawn(&picture(Size::new(2, 3), &moves), 988);
    assert_eq!(move_numbers(&svg), [&["0"][..], &["1", "3"], &["2"], &["4"]]);
    assert!(!svg.contains("visited again"), "the numbers show it");
}

#[test]
fn many_long_numbers_stay_inside_their_marker_at_every_scale() {
    for cols in [2, 15, 25, 35] {
        let mut moves = [Dir::East, Dir::West].repeat(500);
        moves.extend([Dir::South, Dir::North].repeat(4));
        let numbers = move_numbers(&drawn(&picture(Size::new(2, cols), &moves), 988));
        assert_eq!(numbers[0].join(" "), "0 2 4 6 8 …");
        assert_eq!(numbers[2].join(" "), "1001 1003 1005 1007");
    }
}

#[test]
fn cells_too_small_for_numbers_get_a_ring_instead() {
    let svg = drawn(&picture(Size::new(100, 100), &[Dir::East, Dir::West]), 988);
    assert!(move_numbers(&svg).is_empty() && svg.contains("visited again"));
}

#[test]
fn a_route_is_drawn_only_as_far_as_it_stays_on_the_grid() {
    let svg = drawn(&picture(Size::new(1, 2), &[Dir::East, Dir::North, Dir::South]), 988);
    assert_eq!(move_numbers(&svg), [["0"], ["1"]]);
}

#[test]
fn an_overlay_slides_its_own_way_and_covers_the_grid_throughout() {
    let pattern = Grid::from_rows([[true, false], [false, false]]).unwrap();
    for (direction, shift, area) in [
        (Dir::North, "translateY(-1px)", [0, 0, 3, 3]),
        (Dir::East, "translateX(1px)", [-1, 0, 4, 2]),
        (Dir::South, "translateY(1px)", [0, -1, 3, 3]),
        (Dir::West, "translateX(-1px)", [0, 0, 4, 2]),
    ] {
        let overlays = vec![Overlay { pattern: &pattern, direction }];
        let svg = drawn(&Picture { overlays, ..picture(Size::new(2, 3), &[Dir::East]) }, 988);
        assert!(svg.contains(shift), "{direction}");
        let document = Document::parse(&svg).unwrap();
        let sheet = document.descendants().find(|it| it.attribute("class") == Some("overlay0-0"));
        let whole = |name| sheet.unwrap().attribute(name).unwrap().parse::<i32>().unwrap();
        assert_eq!(["x", "y", "width", "height"].map(whole), area, "{direction}");
    }
}

#[test]
fn a_puzzles_text_stays_text() {
    let text = "<script>&\"\u{1b}";
    let mut picture = picture(Size::new(1, 2), &[]);
    picture.title = text.into();
    (picture.panels[0].heading, picture.panels[0].caption) = (text.into(), text.into());
    picture.panels[0].marks.push((Pos::ORIGIN, Mark::End('<')));
    picture.label = Box::new(|_| Label { text: text.into(), note: text.into() });
    picture.label_legend = Some(text);
    let svg = drawn(&picture, 988);
    let document = Document::parse(&svg).unwrap();
    let is_escaped = |it: &Node<'_, '_>| it.is_text() && it.text() == Some("<script>&\"\\u{1b}");
    assert_eq!(document.descendants().filter(is_escaped).count(), 9);
}
