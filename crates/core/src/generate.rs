//! Seeded floor plans for tests and benchmarks. In each, `true` marks an open cell.
//!
//! Every plan is open where an even row meets an even column, has one route between any two open
//! cells, and takes time linear in its size.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::{Dir, Grid, Pos, Size};

/// The source of randomness that generators use. Its output is the same on every machine.
pub type Random = ChaCha8Rng;

/// A source of randomness that starts from `seed`.
pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// A maze with rooms on the even rows and columns, and long passages.
pub fn maze(size: Size, random: &mut Random) -> Grid<bool> {
    dig(size, |_| {
        let mut dirs = Dir::ALL;
        dirs.shuffle(random);
        dirs
    })
}

/// A single corridor that runs along every second row, east and west by turns.
pub fn snake(size: Size) -> Grid<bool> {
    dig(size, |_| [Dir::East, Dir::West, Dir::South, Dir::North])
}

/// One corridor that winds clockwise from the rim to the middle.
pub fn spiral(size: Size) -> Grid<bool> {
    dig(size, |heading| [heading, heading.right(), heading.left(), heading.reverse()])
}

/// Opens passages depth first, two cells at a time, in the first direction of `preference` that
/// leads to a closed cell.
fn dig(size: Size, mut preference: impl FnMut(Dir) -> [Dir; 4]) -> Grid<bool> {
    let mut plan = Grid::from_fn(size, |pos| pos == Pos::ORIGIN);
    let (mut room, mut trail) = (Pos::ORIGIN, Vec::new());
    loop {
        let dirs = preference(trail.last().copied().unwrap_or(Dir::East));
        if let Some(dir) =
            dirs.into_iter().find(|&dir| plan.get(room.stride(dir, 2)) == Some(&false))
        {
            plan[room.step(dir)] = true;
            room = room.stride(dir, 2);
            plan[room] = true;
            trail.push(dir);
        } else if let Some(dir) = trail.pop() {
            room = room.stride(dir.reverse(), 2);
        } else {
            return plan;
        }
    }
}
