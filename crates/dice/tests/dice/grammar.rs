//! What makes a game, from text or from parts.

use gridwalk_dice::{Game, GameError, Grid, Judge, MAX_MOVES, Size};

#[test]
fn the_header_tells_the_judge() {
    let judge = |text: &str| text.parse::<Game>().unwrap().judge();
    assert_eq!(judge("2 2 5\n1 2\n3 4\n"), Judge::Baekjoon);
    assert_eq!(judge("\u{feff}\r\n2,5,\r\n1,2\r\n3,4"), Judge::CodeTree);
    assert!(Game::parse_as(Judge::CodeTree, "2 2 5\n1 2\n3 4\n").is_err());
}

#[test]
fn a_bad_file_is_refused_in_the_puzzles_terms() {
    for (text, message) in [
        ("2 1 5\n1\n1", "line 1, column 3: the board needs at least 2 rows and 2 columns"),
        ("0 5\n", "line 1, column 1: the board needs at least 2 rows and 2 columns"),
        ("2 2 1000000000000000001", "line 1, column 5: K is past the limit of 10^18 moves"),
        ("2 2 18446744073709551617", "line 1, column 5: K is past the limit of 10^18 moves"),
        ("5001 5", "line 1, column 1: the grid is past the limit of 25,000,000 cells"),
        ("2 2 5\n1 2\n3 10", "line 3, column 3: `10` is not a digit 0–9"),
        (
            "3 2 5\n1 2 3",
            "line 2, column 1: this board row has 3 cells, where the header promises 2",
        ),
    ] {
        assert_eq!(text.parse::<Game>().unwrap_err().to_string(), message);
    }
}

#[test]
fn parts_are_held_to_the_same_rules() {
    let new = |rows, digit, moves, judge| {
        Game::new(Grid::filled(Size::new(rows, 2), digit), moves, judge)
    };
    assert_eq!(new(1, 1, 1, Judge::Baekjoon), Err(GameError::TooNarrow));
    assert_eq!(new(3, 1, 1, Judge::CodeTree), Err(GameError::NotSquare));
    assert_eq!(new(2, 10, 1, Judge::Baekjoon), Err(GameError::NotADigit(10)));
    assert_eq!(new(2, 1, MAX_MOVES + 1, Judge::Baekjoon), Err(GameError::TooManyMoves));
}
