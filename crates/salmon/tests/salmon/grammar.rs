//! What makes a kitchen, from text or from parts.

use gridwalk_salmon::{Grid, Kitchen, KitchenError, Pos, Size};

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean: Kitchen = "2 3 2\n.#R\n.C.\n01\n10\n".parse().unwrap();
    assert_eq!((clean.chef(), clean.fridge()), (Pos::new(1, 1), Pos::new(0, 2)));
    for text in [
        "\u{feff}2,3;2\r\n.#R\r\n.C.\r\n01\r\n10",
        "2 3 2\r.#r\r.c.\r01\r10\r",
        "\n\n2\t3  2\n\n \u{a0}.#R\t\n\u{202f}\n\n\t.C. \n\n01\n\n10\n\n",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn a_bad_file_is_refused_in_the_puzzles_terms() {
    for (text, message) in [
        ("1 2\nCR\n0", "line 1, column 1: the header has 2 values, where it needs `N M K`"),
        ("1 2 0\nCR\n", "line 1, column 5: K must be at least 1"),
        ("1 3 1\nC*R\n0", "line 2, column 2: `*` is not `.`, `#`, `C` or `R`"),
        ("1 2 2\nCR\n02", "line 3, column 2: `2` is not `0` or `1`"),
        ("1 2 1\n.R\n0", "line 2, column 1: the kitchen has no `C`, the chef"),
        ("1 2 1\nC.\n0", "line 2, column 1: the kitchen has no `R`, the refrigerator"),
        ("2 2 1\nCR\n.c\n0\n0", "line 3, column 2: a second `C`: the kitchen has just one chef"),
        ("1 3 1\nRCR", "line 2, column 3: a second `R`: the kitchen has just one refrigerator"),
        (
            "1 3 1\nCR\n0",
            "line 2, column 1: this kitchen row has 2 cells, where the header promises 3",
        ),
        (
            "1 2 1\nCR\n01",
            "line 3, column 1: this smoke row has 2 cells, where the header promises 1",
        ),
        (
            "2 1 1\nC\nR\n0\n",
            "line 5, column 1: the file ends after 1 smoke row, where the header promises 2",
        ),
        ("1 2 1\nCR\n0\n0", "line 4, column 1: text after the end of the puzzle"),
    ] {
        assert_eq!(text.parse::<Kitchen>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_header_past_a_limit_is_refused_before_any_row_is_read() {
    for (text, cause) in [
        ("1000 1000 251", "N × M × K is past the limit of 250,000,000"),
        ("2 2 99999999999999999999999", "N × M × K is past the limit of 250,000,000"),
        ("5001 5000 1", "the grid is past the limit of 25,000,000 cells"),
        ("1 2 25000001", "the grid is past the limit of 25,000,000 cells"),
        ("1000 1000 250", "the file ends after 0 kitchen rows, where the header promises 1000"),
    ] {
        assert_eq!(text.parse::<Kitchen>().unwrap_err().cause().to_string(), cause);
    }
}

#[test]
fn parts_are_held_to_the_same_rules() {
    let new = |pattern, fridge| {
        let floor = Grid::from_rows([[true, true, false]]).unwrap();
        Kitchen::new(floor, Grid::filled(pattern, true), Pos::ORIGIN, fridge)
    };
    let (pattern, fridge) = (Size::new(1, 1), Pos::new(0, 1));
    assert_eq!(new(pattern, fridge).unwrap().to_string(), "1 3 1\nCR#\n1\n");
    assert_eq!(new(Size::new(2, 1), fridge), Err(KitchenError::SmokeSize));
    assert_eq!(new(Size::new(1, 0), fridge), Err(KitchenError::SmokeSize));
    for misplaced in [Pos::ORIGIN, Pos::new(0, 2), Pos::new(1, 0)] {
        assert_eq!(new(pattern, misplaced), Err(KitchenError::Misplaced));
    }
}
