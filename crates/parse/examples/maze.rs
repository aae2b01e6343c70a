//! A maze in which a step costs 1 and a turn 1000. What does the best route from `S`, facing
//! east, to `E` cost, and how many cells lie on any route that is as good?

use std::collections::HashSet;
use std::error::Error;

use gridwalk_core::{BestRoutes, Dir, Dirs, Pos, Search};

const MAZE: &str = "
    ###########
    #.....#..E#
    #.#.#.#.#.#
    #.........#
    #.#.#.###.#
    #S....#...#
    ###########";

fn solve(text: &str) -> Result<(u64, usize), Box<dyn Error>> {
    let (maze, [start, end]) = gridwalk_parse::maze(text, ".#", ['S', 'E'])?;
    let start = (start, Dir::East);
    let moves = |(pos, dir): (Pos, Dir)| {
        [((pos.step(dir), dir), 1), ((pos, dir.left()), 1000), ((pos, dir.right()), 1000)]
            .into_iter()
            .filter(|&((to, _), _)| maze.get(to).is_some_and(|&cell| cell != b'#'))
    };
    let best = Search::new((maze.size(), Dirs)).best_routes([start], moves, |it| it.0 == end);
    let BestRoutes { cost, states } = best.ok_or("no route")?;
    Ok((cost, states.iter().map(|(pos, _)| pos).collect::<HashSet<_>>().len()))
}

#[expect(clippy::print_stdout, reason = "an example shows its answer")]
fn main() -> Result<(), Box<dyn Error>> {
    let (cost, cells) = solve(MAZE)?;
    println!("The best routes cost {cost} and cover {cells} cells.");
    Ok(())
}

#[test]
fn routes_that_tie_are_all_counted() {
    assert_eq!(solve(MAZE).unwrap(), (3012, 19));
}
