//! Distance fields from `Terrain`, beside queues written by hand over flat arrays.

use std::mem;

use criterion::{Criterion, SamplingMode};
use gridwalk_core::generate::{Random, maze, seeded, snake};
use gridwalk_core::{Grid, Moves, Pos, Size, Terrain};
use rand::RngExt;

/// A cell is a wall, or its cost.
const WALL: u8 = 0;

/// The sum of the least costs from the top left to every cell that can be reached.
type Solver = fn(&Grid<u8>) -> u64;

const STEPS: [Solver; 2] =
    [|grid| sum_of_costs(Terrain::new(grid, Moves::Four)), breadth_first_by_hand];
const TOLLS: [Solver; 2] =
    [|grid| sum_of_costs(Terrain::weighted(grid, Moves::Four)), bucket_queue_by_hand];

fn sum_of_costs(terrain: Terrain<u8>) -> u64 {
    terrain.walls(|&cell| cell == WALL).distances([Pos::ORIGIN]).values().sum()
}

/// The cells inside a border of walls, and their width. The start, at `width + 1`, is walled up.
fn walled_in(grid: &Grid<u8>) -> (Vec<u8>, usize) {
    let width = grid.size().cols + 2;
    let mut cells = vec![WALL; width * (grid.size().rows + 2)];
    for (padded, row) in cells[width + 1..].chunks_mut(width).zip(grid.rows()) {
        padded[..row.len()].copy_from_slice(row);
    }
    cells[width + 1] = WALL;
    (cells, width)
}

fn breadth_first_by_hand(grid: &Grid<u8>) -> u64 {
    let (mut cells, width) = walled_in(grid);
    let (mut distances, mut queue) = (vec![0_u32; cells.len()], Vec::with_capacity(cells.len()));
    queue.push(width + 1);
    let mut done = 0;
    while let Some(&at) = queue.get(done) {
        done += 1;
        for next in [at + 1, at + width, at - 1, at - width] {
            if cells[next] != WALL {
                (cells[next], distances[next]) = (WALL, distances[at] + 1);
                queue.push(next);
            }
        }
    }
    distances.into_iter().map(u64::from).sum()
}

fn bucket_queue_by_hand(grid: &Grid<u8>) -> u64 {
    let (mut cells, width) = walled_in(grid);
    let (mut distances, mut buckets) = (vec![0_u32; cells.len()], vec![Vec::new(); 256]);
    buckets[0].push(width + 1);
    let (mut cost, mut waiting) = (0, 1);
    while waiting > 0 {
        while let Some(at) = buckets[cost as usize % 256].pop() {
            (distances[at], waiting) = (cost, waiting - 1);
            for next in [at + 1, at + width, at - 1, at - width] {
                let toll = mem::replace(&mut cells[next], WALL);
                if toll != WALL {
                    buckets[(cost as usize + usize::from(toll)) % 256].push(next);
                    waiting += 1;
                }
            }
        }
        cost += 1;
    }
    distances.into_iter().map(u64::from).sum()
}

fn compare(
    criterion: &mut Criterion,
    name: &str,
    [ours, by_hand]: [Solver; 2],
    make: impl Fn(&mut Random) -> Grid<u8>,
) {
    // Taking turns between grids keeps the branch predictor from learning one by heart.
    let grids: Vec<_> = (0..20).map(|seed| make(&mut seeded(seed))).collect();
    assert_eq!(ours(&grids[0]), by_hand(&grids[0]), "{name}");
    let mut group = criterion.benchmark_group(format!("terrain/{name}"));
    group.sampling_mode(SamplingMode::Flat);
    for (name, solve) in [("gridwalk", ours), ("by_hand", by_hand)] {
        let mut turns = grids.iter().cycle();
        group.bench_function(name, |bencher| bencher.iter(|| turns.next().map(solve)));
    }
}

fn tolls(size: Size, most: u8) -> impl Fn(&mut Random) -> Grid<u8> {
    move |random| Grid::from_fn(size, |_| random.random_range(1..=most))
}

/// Walls on some `percent` of the cells, but none near the start.
fn obstacles(size: Size, percent: u32) -> impl Fn(&mut Random) -> Grid<u8> {
    let is_near = |pos: Pos| pos.row + pos.col < 10;
    move |random| {
        Grid::from_fn(size, |pos| (is_near(pos) || !random.random_ratio(percent, 100)).into())
    }
}

fn main() {
    let criterion = &mut gridwalk_testkit::brief_criterion();
    let (square, bytes) = (Size::new(501, 501), |open: Grid<bool>| open.map(|&it| it.into()));
    compare(criterion, "tolls to 9, 100x100", TOLLS, tolls(Size::new(100, 100), 9));
    compare(criterion, "tolls to 9", TOLLS, tolls(square, 9));
    compare(criterion, "tolls to 255", TOLLS, tolls(square, 255));
    compare(criterion, "tolls to 9, 30000x8", TOLLS, tolls(Size::new(30_000, 8), 9));
    compare(criterion, "empty", STEPS, obstacles(square, 0));
    compare(criterion, "obstacles", STEPS, obstacles(square, 30));
    compare(criterion, "maze", STEPS, |random| bytes(maze(square, random)));
    compare(criterion, "corridor", STEPS, |_| bytes(snake(square).transposed()));
    criterion.final_summary();
}
