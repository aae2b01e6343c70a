//! The catalogue of dice's mistakes.

use gridwalk_core::Dir::{East, North, South, West};
use gridwalk_puzzle::mistakes::{ChangeTable, Mistake};

use super::rules::{Bounce, Rules};

const MIRRORED_DIE: Mistake = Mistake {
    id: "mirrored-die",
    message: "Your die is a mirror image of the right one.",
    fix: "Check its faces at the start, and which comes to the bottom for each way that it rolls.",
};
const JOINS_CORNERS: Mistake = Mistake {
    id: "joins-corners",
    message: "Your regions join cells that meet only at a corner.",
    fix: "Spread a region to the four cells that share an edge, not to all eight.",
};
const BOUNCE: Mistake = Mistake {
    id: "bounce",
    message: "Your die bounces wrongly at the edge.",
    fix: "Reverse the heading itself, and then roll one cell that way in the same move.",
};
const TURNS: Mistake = Mistake {
    id: "turns",
    message: "Your die turns wrongly after a move.",
    fix: "Turn clockwise if the bottom face is above the digit, and anticlockwise if it is below.",
};
const SCORE: Mistake = Mistake {
    id: "score",
    message: "You score a move wrongly.",
    fix: "Multiply the digit that the die lands on by the number of cells in its region.",
};
const MOVE_COUNT: Mistake = Mistake {
    id: "move-count",
    message: "Your number of moves is off by one.",
    fix: "Make exactly K moves, and score each one.",
};

#[rustfmt::skip]
pub const CHANGES: ChangeTable<Rules> = ChangeTable(&[
    (MIRRORED_DIE.form("Your die has its north and south faces the wrong way round."),
        |it| it.tips.swap(North as usize, South as usize)),
    (MIRRORED_DIE.form("Your die has its east and west faces the wrong way round."),
        |it| it.tips.swap(East as usize, West as usize)),

    (JOINS_CORNERS.form(JOINS_CORNERS.message), |it| it.joins_corners = true),

    (BOUNCE.form("Your die rolls back from the edge, but keeps its old heading."),
        |it| it.bounce = Bounce::KeepsHeading),
    (BOUNCE.form("Your die rolls back from the edge, but keeps its old heading if no turn follows."),
        |it| it.bounce = Bounce::ForgetsUnlessItTurns),
    (BOUNCE.form("Your die moves back from the edge, but its faces roll towards it."),
        |it| it.bounce = Bounce::TipsForwards),
    (BOUNCE.form("Your die spends a move on turning round at the edge."),
        |it| it.bounce = Bounce::LosesMove),
    (BOUNCE.form("Your die turns right at the edge, where it should turn round."),
        |it| it.bounce = Bounce::TurnsRight),

    (TURNS.form("Your die turns left where it should turn right, and right for left."),
        |it| it.turns.reverse()),
    (TURNS.form("You compare the top face with the digit, not the bottom face."),
        |it| it.face = |die| 7 - die.bottom()),
    (TURNS.form("Your die turns right when its bottom face equals the digit."),
        |it| it.turns[1] = 1),
    (TURNS.form("Your die turns left when its bottom face equals the digit."),
        |it| it.turns[1] = -1),

    (SCORE.form("You score only the digit."), |it| it.score = |on| on.digit),
    (SCORE.form("You score only the size of the region."), |it| it.score = |on| on.region),
    (SCORE.form("You add the digit to the size of the region."),
        |it| it.score = |on| on.digit + on.region),
    (SCORE.form("You multiply by the die's bottom face, not by the digit."),
        |it| it.score = |on| on.bottom * on.region),
    (SCORE.form("You count one cell too few in each region."),
        |it| it.score = |on| on.digit * (on.region - 1)),
    (SCORE.form("You count one cell too many in each region."),
        |it| it.score = |on| on.digit * (on.region + 1)),
    (SCORE.form("You count the die's own cell twice when its region has other cells."),
        |it| it.score = |on| on.digit * (on.region + u64::from(on.region > 1))),
    (SCORE.form("You score the cell that the die leaves, not the one that it lands on."),
        |it| it.scores_cell_left = true),

    (MOVE_COUNT.form("You make one move too many."), |it| it.moves += 1),
    (MOVE_COUNT.form("You make one move too few."), |it| it.moves = it.moves.saturating_sub(1)),
]);
