//! The whole `gridwalk` command with one more puzzle: a maze of `#`, `.`, `S` and `E`, in which you
//! start facing east, a step costs 1 and a quarter turn costs 1000.

use gridwalk_cli::{PUZZLES, Registry};
use gridwalk_core::{Dir, Dirs, Grid, Pos, Search};
use gridwalk_puzzle::{Answer, Input, ParseError, Puzzle};

struct MazePuzzle;

struct Maze {
    grid: Grid<u8>,
    start: Pos,
    end: Pos,
}

impl Puzzle for MazePuzzle {
    fn name(&self) -> &'static str {
        "maze"
    }

    fn parse(&self, text: &str) -> Result<Box<dyn Input>, ParseError> {
        let (grid, [start, end]) = gridwalk_parse::maze(text, ".#", ['S', 'E'])?;
        Ok(Box::new(Maze { grid, start, end }))
    }
}

impl Input for Maze {
    fn answers(&self) -> Vec<Answer> {
        let moves = |(pos, dir): (Pos, Dir)| {
            [((pos + dir, dir), 1), ((pos, dir.left()), 1000), ((pos, dir.right()), 1000)]
                .into_iter()
                .filter(|&((to, _), _)| self.grid.get(to).is_some_and(|&cell| cell != b'#'))
        };
        let mut search = Search::new((self.grid.size(), Dirs));
        let best = search.dijkstra([(self.start, Dir::East)], moves, |(pos, _)| pos == self.end);
        vec![best.map(|route| route.cost()).into()]
    }
}

fn main() -> std::process::ExitCode {
    gridwalk_cli::run(&Registry::new(PUZZLES).with(&MazePuzzle))
}
