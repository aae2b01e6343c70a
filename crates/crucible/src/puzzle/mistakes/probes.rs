//! Small cities on which slightly different rules give different answers.
//!
//! In a random city the best route heads more or less straight for the goal, and never tests most
//! of the rules. So most probes have a cheap trail through costly blocks, which wanders in all
//! directions and often only just keeps to the rules, or only just breaks them.

use std::ops::RangeInclusive;

use gridwalk_core::generate::{Random, seeded};
use gridwalk_core::{Dir, Grid, Pos, Size};
use rand::RngExt;

use crate::City;

/// From the least that has a route for both parts, to enough for a run that is too long for part 2.
const SIDES: RangeInclusive<usize> = 5..=13;

pub fn probe(seed: u64, is_square: bool) -> String {
    let random = &mut seeded(seed);
    let rows = random.random_range(SIDES);
    let size = Size::new(rows, if is_square { rows } else { random.random_range(SIDES) });
    // Varied digits make ties rare, and ties make the answer of a wrong visited set uncertain.
    let cheapest = [1, 5, 7, 9][random.random_range(0..4)];
    let mut losses = Grid::from_fn(size, |_| random.random_range(cheapest..=9));
    for _ in 0..random.random_range(1..=2) {
        let lengths = if random.random_ratio(1, 3) { 1..=4 } else { 3..=11 };
        for pos in trail(size, &lengths, random) {
            losses[pos] = 1;
        }
    }
    City::new(losses).map(|city| city.to_string()).unwrap_or_default()
}

/// The blocks of a random route to the goal, in runs of these lengths. Now and then it turns back.
fn trail(size: Size, lengths: &RangeInclusive<usize>, random: &mut Random) -> Vec<Pos> {
    const ATTEMPTS: usize = 200;
    let most_moves = 2 * (size.rows + size.cols);
    let attempt = |_| {
        let (mut blocks, mut pos) = (Vec::new(), Pos::ORIGIN);
        let mut heading = if random.random() { Dir::East } else { Dir::South };
        for _ in 0..2 * most_moves {
            let dir = if random.random_ratio(1, 8) {
                heading.reverse()
            } else {
                heading.axis().across().dirs()[usize::from(random.random_ratio(1, 3))]
            };
            let length = random.random_range(lengths.clone());
            if size.contains(pos.stride(dir, length)) {
                blocks.extend((1..=length).map(|moves| pos.stride(dir, moves)));
                (pos, heading) = (pos.stride(dir, length), dir);
            }
            if pos == size.last() || blocks.len() > most_moves {
                break;
            }
        }
        (pos == size.last()).then_some(blocks)
    };
    (0..ATTEMPTS).find_map(attempt).unwrap_or_default()
}
