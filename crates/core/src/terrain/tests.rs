//! Every way of searching a terrain, against the `pathfinding` crate on the rules as stated.

use std::collections::HashMap;

use gridwalk_testkit::{seeded, simd_levels};
use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;
use proptest::sample::Index;

use super::sweep::{Budget, Query};
use super::*;
use crate::{Axis, Size, generate};

#[derive(Clone, Copy, Debug)]
struct Cell {
    cost: u8,
    height: u8,
    is_wall: bool,
}

#[derive(Clone, Debug)]
struct Case {
    grid: Grid<Cell>,
    moves: Moves,
    has_costs: bool,
    has_walls: bool,
    has_rule: bool,
    starts: Vec<Pos>,
    goal: Pos,
}

/// A cell, and the axis of the run that ended there. Single steps count as horizontal.
type Stop = (Pos, Axis);

fn is_gentle(from: Cell, to: Cell) -> bool {
    to.height <= from.height + 4
}

impl Case {
    fn terrain(&self) -> Terrain<'_, Cell> {
        let mut terrain = Terrain::new(&self.grid, self.moves);
        if self.has_rule {
            terrain = terrain.steps_where(|&from, &to| is_gentle(from, to));
        }
        if self.has_walls {
            terrain = terrain.walls(|cell| cell.is_wall);
        }
        if self.has_costs { terrain.costs(|cell| cell.cost) } else { terrain }
    }

    /// Where one step leads and what it costs, if it is allowed.
    fn step(&self, from: Pos, (down, right): (isize, isize)) -> Option<(Pos, u64)> {
        let to = Pos::new(from.row.checked_add_signed(down)?, from.col.checked_add_signed(right)?);
        let cell = self.grid.get(to)?;
        let is_barred =
            self.has_walls && cell.is_wall || self.has_rule && !is_gentle(self.grid[from], *cell);
        (!is_barred).then_some((to, if self.has_costs { cell.cost.into() } else { 1 }))
    }

    fn successors(&self, (from, axis): Stop) -> Vec<(Stop, u64)> {
        let around = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
        let mut stops = Vec::new();
        for way in around.filter(|&way| way != (0, 0)) {
            let (lengths, next_axis) = match (self.moves, way, axis) {
                (Moves::Eight, ..) | (Moves::Four, (0, _) | (_, 0), _) => (1..=1, axis),
                (Moves::Runs { min, max }, (0, _), Axis::Vertical)
                | (Moves::Runs { min, max }, (_, 0), Axis::Horizontal) => {
                    (min..=max, axis.across())
                }
                _ => continue,
            };
            let (mut pos, mut total) = (from, 0);
            for length in 1..=*lengths.end() {
                let Some((next, cost)) = self.step(pos, way) else { break };
                (pos, total) = (next, total + cost);
                stops.extend(lengths.contains(&length).then_some(((pos, next_axis), total)));
            }
        }
        stops
    }

    fn axes(&self) -> &'static [Axis] {
        if matches!(self.moves, Moves::Runs { .. }) { &Axis::ALL } else { &[Axis::Horizontal] }
    }

    fn expected(&self) -> HashMap<Stop, u64> {
        let starts =
            self.starts.iter().flat_map(|&pos| self.axes().iter().map(move |&it| (pos, it)));
        let costs = dijkstra_all(&None, |&stop: &Option<Stop>| {
            let next = match stop {
                Some(stop) => self.successors(stop),
                None => starts.clone().map(|stop| (stop, 0)).collect(),
            };
            next.into_iter().map(|(stop, cost)| (Some(stop), cost))
        });
        costs.into_iter().filter_map(|(stop, (_, cost))| Some((stop?, cost))).collect()
    }

    /// Checks that `route` keeps the rules and costs what it says.
    fn check_route(&self, route: &Route) {
        assert!(self.starts.contains(&route.cells[0]));
        assert_eq!(route.cells.last(), Some(&self.goal));
        let way = |pair: &[Pos]| {
            let gap = |from: usize, to: usize| to.cast_signed() - from.cast_signed();
            (gap(pair[0].row, pair[1].row), gap(pair[0].col, pair[1].col))
        };
        let pairs = route.cells.windows(2);
        let costs = pairs.clone().map(|pair| self.step(pair[0], way(pair)).unwrap().1);
        assert_eq!(costs.sum::<u64>(), route.cost);

        let ways: Vec<_> = pairs.map(way).collect();
        for &(down, right) in &ways {
            assert_eq!(down.abs().max(right.abs()), 1);
            assert!(self.moves == Moves::Eight || down * right == 0);
        }
        if let Moves::Runs { min, max } = self.moves {
            assert!(ways.chunk_by(|a, b| a == b).all(|run| (min..=max).contains(&run.len())));
            assert!(ways.windows(2).all(|pair| pair[0] != (-pair[1].0, -pair[1].1)));
        }
    }

    /// Checks the queues, and the kernel at every SIMD level, whichever a user would be given.
    fn check_each_search(
        &self,
        terrain: &Terrain<Cell>,
        expected: &HashMap<Stop, u64>,
        least: Option<u64>,
    ) {
        let (graph, starts) = (&terrain.graph, &terrain.indices(self.starts.clone()));
        let (size, goal) = (graph.size, graph.index(self.goal).unwrap());
        let stops =
            self.axes().iter().flat_map(|&axis| size.positions().map(move |pos| (pos, axis)));
        let expected: Vec<_> = stops.map(|stop| expected.get(&stop).copied()).collect();
        let listed =
            |labels: Labels| (0..expected.len()).map(|it| labels.get(it)).collect::<Vec<_>>();
        assert_eq!(listed(queue::labels(graph, starts, None)), expected);
        assert_eq!(queue::least_cost(graph, starts, goal), least);

        if sweep::suits(graph) {
            for level in simd_levels() {
                let labels =
                    search::by_kernel(level, graph, starts, None, Budget::UNLIMITED).unwrap();
                assert_eq!(listed(labels), expected, "{level:?}");
                let query = Query {
                    graph,
                    starts,
                    goal: Some(goal),
                    field: None,
                    budget: Budget::UNLIMITED,
                };
                assert_eq!(sweep::search(level, query).unwrap(), least, "{level:?}");
            }
        }
    }

    fn check(&self) {
        let (terrain, expected) = (self.terrain(), self.expected());
        let least =
            |pos| self.axes().iter().filter_map(|&it| expected.get(&(pos, it))).min().copied();
        let field: Vec<_> =
            self.grid.size().positions().filter_map(|pos| Some((pos, least(pos)?))).collect();

        let distances = self.terrain().distances(self.starts.clone());
        assert!(distances.iter().eq(field.iter().copied()));
        assert!(distances.values().eq(field.iter().map(|&(_, cost)| cost)));
        for (&(pos, axis), &cost) in &expected {
            assert_eq!(distances.get_along(pos, axis), Some(cost));
        }
        assert_eq!(terrain.least_cost(self.starts.clone(), self.goal), least(self.goal));
        self.check_each_search(&terrain, &expected, least(self.goal));

        let route = terrain.route(self.starts.clone(), self.goal);
        assert_eq!(route.as_ref().map(|route| route.cost), least(self.goal));
        assert_eq!(route, distances.route_to(self.goal));
        route.inspect(|route| self.check_route(route));
    }
}

fn grids() -> impl Strategy<Value = Grid<Cell>> {
    let sizes = prop_oneof![
        3 => (1..12_usize, 1..12_usize),
        2 => (1..80_usize, 1..80_usize),
        1 => (60..140_usize, 60..140_usize),
        1 => (1..6_usize, 100..500_usize),
        1 => (100..500_usize, 1..6_usize),
    ];
    let costs =
        proptest::sample::select(&[(0, 0), (0, 1), (0, 9), (1, 9), (9, 40), (0, 255), (255, 255)]);
    (sizes, costs, 0..50_u32).prop_perturb(|((rows, cols), (least, most), walls), mut rng| {
        let size = Size::new(rows, cols);
        let open = match walls {
            48.. => generate::spiral(size),
            44.. => generate::maze(size, &mut generate::seeded(rng.random())),
            _ => Grid::from_fn(size, |_| !rng.random_ratio(walls, 100)),
        };
        open.map(|&is_open| Cell {
            cost: rng.random_range(least..=most),
            height: rng.random_range(0..10),
            is_wall: !is_open,
        })
    })
}

fn cases() -> impl Strategy<Value = Case> {
    let runs = |(min, more): (usize, usize)| Moves::Runs { min, max: min.saturating_add(more) };
    let moves = prop_oneof![
        3 => Just(Moves::Four),
        2 => Just(Moves::Eight),
        1 => Just(Moves::Runs { min: 1, max: 3 }),
        1 => Just(Moves::Runs { min: 4, max: 10 }),
        3 => (1..6_usize, 0..12_usize).prop_map(runs),
        1 => (1..20_usize, 0..40_usize).prop_map(runs),
        1 => (1..3_usize, prop_oneof![30..50_usize, Just(usize::MAX)]).prop_map(runs),
    ];
    let ends =
        proptest::option::of((proptest::collection::vec(any::<Index>(), 0..4), any::<Index>()));
    (grids(), moves, any::<[bool; 3]>(), ends).prop_map(|(grid, moves, options, ends)| {
        let [has_costs, has_walls, has_rule] = options;
        let cells: Vec<_> = grid.size().positions().collect();
        let (starts, goal) =
            ends.map_or((vec![Pos::ORIGIN], grid.size().last()), |(starts, goal)| {
                (starts.iter().map(|start| *start.get(&cells)).collect(), *goal.get(&cells))
            });
        Case { grid, moves, has_costs, has_walls, has_rule, starts, goal }
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn costs_and_routes_agree_with_a_plain_search(case in cases()) {
        case.check();
    }
}

#[test]
fn nothing_outside_the_grid_is_reached() {
    let outside = Pos::new(5, 0);
    for size in [Size::new(0, 0), Size::new(0, 3), Size::new(3, 0), Size::new(2, 2)] {
        for moves in [Moves::Four, Moves::Eight, Moves::Runs { min: 0, max: 3 }] {
            let grid = Grid::filled(size, 1);
            let terrain = Terrain::weighted(&grid, moves).steps_where(|_, _| true);
            assert_eq!(terrain.least_cost([Pos::ORIGIN], outside), None);
            assert_eq!(terrain.route([outside], Pos::ORIGIN), None);
            assert_eq!(terrain.distances([outside]).values().count(), 0);
        }
    }
}

#[test]
fn an_empty_range_of_runs_allows_no_move() {
    let grid = Grid::filled(Size::new(5, 5), 1);
    for (min, max) in [(3, 2), (0, 0), (5, 9), (usize::MAX, usize::MAX)] {
        let terrain = Terrain::weighted(&grid, Moves::Runs { min, max });
        assert!(terrain.distances([Pos::ORIGIN]).iter().eq([(Pos::ORIGIN, 0)]));
    }
}

#[test]
fn the_kernel_gives_up_in_a_maze_but_not_on_open_ground() {
    let finishes = |open: Grid<bool>| {
        let terrain = Terrain::new(&open, Moves::Four).walls(|&is_open| !is_open);
        let budget = Budget::new(&terrain.graph);
        search::by_kernel(simd_levels()[0], &terrain.graph, &[0], None, budget).is_ok()
    };
    let size = Size::new(301, 301);
    assert!(finishes(Grid::from_fn(size, |pos| pos.row % 3 != 1 || pos.col % 3 != 1)));
    assert!(!finishes(generate::maze(size, &mut generate::seeded(1))));
    assert!(!finishes(generate::snake(size).transposed()));
}

#[test]
fn totals_beyond_32_bits_are_exact() {
    let line = Grid::filled(Size::new(1, 17_000_001), u8::MAX);
    let (goal, total) = (line.size().last(), Some(17_000_000 * 255));
    assert_eq!(Terrain::weighted(&line, Moves::Four).distances([Pos::ORIGIN]).get(goal), total);
    let one_run = Moves::Runs { min: 17_000_000, max: usize::MAX };
    assert_eq!(Terrain::weighted(&line, one_run).least_cost([Pos::ORIGIN], goal), total);
}
