//! The bit grid and region labelling, beside loops written by hand over flat arrays.

use criterion::Criterion;
use gridwalk_core::generate::{maze, seeded, snake};
use gridwalk_core::{BitGrid, Grid, Offset, Pos, Size};
use rand::RngExt;

/// The cell that surrounds a grid in [`bordered`].
const BORDER: u8 = u8::MAX;
const GENERATIONS: usize = 20;

/// The cells with a border around them, which spares a loop all tests for edges, and their width.
fn bordered(grid: &Grid<u8>) -> (Vec<u8>, usize) {
    let width = grid.size().cols + 2;
    let mut cells = vec![BORDER; width * (grid.size().rows + 2)];
    for (padded, row) in cells[width + 1..].chunks_mut(width).zip(grid.rows()) {
        padded[..row.len()].copy_from_slice(row);
    }
    (cells, width)
}

/// The area and perimeter of the region around `first`, by a flood fill that marks it `seen`.
fn fill(
    cells: &[u8],
    width: usize,
    first: usize,
    seen: &mut [bool],
    stack: &mut Vec<usize>,
) -> (usize, usize) {
    let (mut area, mut perimeter) = (0, 0);
    seen[first] = true;
    stack.push(first);
    while let Some(at) = stack.pop() {
        area += 1;
        for next in [at + 1, at + width, at - 1, at - width] {
            if cells[next] != cells[first] {
                perimeter += 1;
            } else if !std::mem::replace(&mut seen[next], true) {
                stack.push(next);
            }
        }
    }
    (area, perimeter)
}

fn compare(
    criterion: &mut Criterion,
    name: &str,
    ours: impl Fn() -> usize,
    by_hand: impl Fn() -> usize,
) {
    assert_eq!(ours(), by_hand(), "{name}");
    let mut group = criterion.benchmark_group(format!("cells/{name}"));
    group.bench_function("gridwalk", |bencher| bencher.iter(&ours));
    group.bench_function("by_hand", |bencher| bencher.iter(&by_hand));
}

/// The sum over all regions of area × perimeter.
fn regions(criterion: &mut Criterion, name: &str, grid: &Grid<u8>) {
    let ours = || grid.regions().iter().map(|it| it.area() * it.perimeter()).sum();
    compare(criterion, &format!("regions/{name}"), ours, || {
        let (cells, width) = bordered(grid);
        let mut seen: Vec<bool> = cells.iter().map(|&cell| cell == BORDER).collect();
        let (mut total, mut stack) = (0, Vec::new());
        for first in 0..cells.len() {
            if !seen[first] {
                let (area, perimeter) = fill(&cells, width, first, &mut seen, &mut stack);
                total += area * perimeter;
            }
        }
        total
    });
}

/// How many cells can be reached from the top left.
fn flood(criterion: &mut Criterion, name: &str, grid: &Grid<u8>) {
    let ours = || {
        let mut reached = BitGrid::new(grid.size());
        reached.insert(Pos::ORIGIN);
        reached.flood(&grid.bits(|&cell| cell == grid[Pos::ORIGIN]));
        reached.count()
    };
    compare(criterion, &format!("flood/{name}"), ours, || {
        let (cells, width) = bordered(grid);
        fill(&cells, width, width + 1, &mut vec![false; cells.len()], &mut Vec::new()).0
    });
}

/// How many cells are alive after some generations of the Game of Life.
fn life(criterion: &mut Criterion, grid: &Grid<u8>) {
    let generation = |live: BitGrid, _| {
        let around = |counts| live.with_neighbours(Offset::NEIGHBOURS8, counts);
        around(3..=3) | (around(2..=2) & &live)
    };
    let ours = || (0..GENERATIONS).fold(grid.bits(|&cell| cell == 1), generation).count();
    compare(criterion, &format!("life/{}x{}", grid.size().rows, grid.size().cols), ours, || {
        let (cells, width) = bordered(grid);
        let mut live: Vec<u8> = cells.iter().map(|&cell| u8::from(cell == 1)).collect();
        let mut next = live.clone();
        for _ in 0..GENERATIONS {
            for row in 1..=grid.size().rows {
                for at in row * width + 1..(row + 1) * width - 1 {
                    let three = |middle: usize| live[middle - 1] + live[middle] + live[middle + 1];
                    let block = three(at - width) + three(at) + three(at + width);
                    next[at] = u8::from((block - live[at]) | live[at] == 3);
                }
            }
            std::mem::swap(&mut live, &mut next);
        }
        live.iter().map(|&cell| usize::from(cell)).sum()
    });
}

fn main() {
    let mut criterion = gridwalk_testkit::brief_criterion();
    let (size, mut random) = (Size::new(501, 501), seeded(1));
    let noise = Grid::from_fn(size, |_| random.random_range(0..26));
    let mut ragged = |place: usize| (place + random.random_range(0..3)) / 8;
    let patches = Grid::from_fn(size, |pos| noise[(ragged(pos.row), ragged(pos.col))]);
    let bytes = |open: Grid<bool>| open.map(|&cell| u8::from(cell));
    let mut obstacles = noise.map(|&cell| u8::from(cell < 6));
    obstacles.cells_mut()[..size.cols].fill(0);
    let maze = bytes(maze(size, &mut seeded(1)));
    let corridors = bytes(snake(size).transposed());

    regions(&mut criterion, "patches", &patches);
    regions(&mut criterion, "noise", &noise);
    for (name, grid) in
        [("obstacles", &obstacles), ("maze", &maze), ("vertical corridors", &corridors)]
    {
        regions(&mut criterion, name, grid);
        flood(&mut criterion, name, grid);
    }
    life(&mut criterion, &obstacles);
    criterion.final_summary();
}
