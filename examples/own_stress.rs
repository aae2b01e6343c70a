//! The maze of the example `own_puzzle`, with generating and shrinking added, so that it also gets
//! `gen` and `stress`. It repeats that example so that it can be copied alone.

use gridwalk_cli::{PUZZLES, Registry};
use gridwalk_core::generate::{maze, seeded};
use gridwalk_core::{Dir, Dirs, Grid, Pos, Search};
use gridwalk_parse::limits::MAX_CELLS;
use gridwalk_puzzle::generate::{Catalogue, Draft, Generate, Recipe, RecipeError};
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

    fn generator(&self) -> Option<&dyn Generate> {
        Some(self)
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

    fn draft(&self) -> Option<Draft> {
        let walls = self.grid.map(|&cell| if cell == b'#' { b'#' } else { b'.' });
        Some(Draft { marks: vec![self.start, self.end], ..Draft::new(walls, b'.') })
    }
}

impl Generate for MazePuzzle {
    fn catalogue(&self) -> Catalogue {
        Catalogue::new("S.#.\n#...\n..#E\n", 2..=41)
    }

    fn generate(&self, recipe: &Recipe) -> Result<String, RecipeError> {
        if !(2..=MAX_CELLS).contains(&recipe.size.cells()) {
            return Err("a maze has from 2 to 25,000,000 cells".into());
        }
        // One maze has a single route. Two mazes laid over each other offer a choice.
        let mut random = seeded(recipe.seed);
        let [first, second] = [(); 2].map(|()| maze(recipe.size, &mut random));
        let is_open = |pos| first[pos] || second[pos] || pos + Dir::East == recipe.size.last();
        let walls = Grid::from_fn(recipe.size, |pos| if is_open(pos) { b'.' } else { b'#' });
        Ok(draw(walls, Pos::ORIGIN, recipe.size.last()))
    }

    fn rebuild(&self, draft: &Draft) -> Option<String> {
        Some(draw(draft.grids[0].clone(), draft.marks[0], draft.marks[1]))
    }
}

fn draw(mut grid: Grid<u8>, start: Pos, end: Pos) -> String {
    (grid[start], grid[end]) = (b'S', b'E');
    grid.map(|&cell| char::from(cell)).to_string()
}

fn main() -> std::process::ExitCode {
    gridwalk_cli::run(&Registry::new(PUZZLES).with(&MazePuzzle))
}
