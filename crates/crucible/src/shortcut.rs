//! A quick look for a route that nothing could beat.
//!
//! Every route enters at least as many blocks as a staircase to the goal does, and each loses at
//! least the city's least digit. So a staircase made of that digit alone is a best route. In a
//! plain city one is found in a few runs, where the sweep would still visit every block. In any
//! other, the look ends within the first few.

use crate::rules::STARTS;
use crate::{City, Runs};

/// How many blocks may be looked at for each move of a staircase.
const PATIENCE: usize = 8;

/// The least loss, if a perfect route turns up soon.
pub(crate) fn least_loss(city: &City, runs: Runs) -> Option<u64> {
    let (losses, goal) = (city.losses(), city.size().last());
    let moves = goal.row + goal.col;
    // The last block is on every route, so only its digit can make a perfect one.
    let digit = losses[goal];
    let mut patience = PATIENCE * moves;
    // Depth first, from the longest run.
    let mut stops = Vec::from(STARTS);
    while let Some((from, axis)) = stops.pop() {
        if from == goal {
            let is_least = losses.cells().iter().copied().min() == Some(digit);
            return is_least.then(|| u64::from(digit) * moves as u64);
        }
        let [dir, _] = axis.across().dirs();
        let left = [goal.col - from.col, goal.row - from.row];
        if can_alternate(runs, left[dir.axis() as usize], left[axis as usize]) {
            let blocks = (0..runs.max()).map(|done| from.stride(dir, done + 1));
            let length = blocks.clone().take_while(|&pos| losses.get(pos) == Some(&digit)).count();
            patience = patience.checked_sub(1 + length)?;
            stops.extend(blocks.take(length).skip(runs.min() - 1).map(|pos| (pos, dir.axis())));
        }
    }
    None
}

/// Whether runs that take turns can cover `first` moves one way and `second` the other.
fn can_alternate(runs: Runs, first: usize, second: usize) -> bool {
    let fewest = first.div_ceil(runs.max()).max(second.div_ceil(runs.max()));
    let most = (first / runs.min()).min(second / runs.min() + 1);
    fewest <= most
}

#[cfg(test)]
mod tests {
    use gridwalk_core::{Grid, Size};

    use super::*;

    #[test]
    fn a_plain_city_needs_no_sweep() {
        for (rows, cols) in [(141, 141), (100, 141), (300, 141)] {
            let city = City::new(Grid::filled(Size::new(rows, cols), 7)).unwrap();
            for runs in [Runs::PART_1, Runs::PART_2] {
                assert_eq!(least_loss(&city, runs), Some(7 * (rows + cols - 2) as u64));
            }
        }
    }

    #[test]
    fn a_staircase_of_one_digit_is_not_perfect_beside_a_cheaper_digit() {
        let city: City = "222\n122\n222".parse().unwrap();
        assert_eq!(least_loss(&city, Runs::PART_1), None);
        assert_eq!(city.least_loss(Runs::PART_1), Some(7));
    }
}
