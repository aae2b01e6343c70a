//! Searches of random graphs, against `pathfinding`.

use std::collections::BTreeMap;

use gridwalk_core::{BestRoutes, Counter, Found, Pos, Search, Size};
use gridwalk_testkit::seeded;
use pathfinding::prelude::{bfs, dijkstra_all};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// Nodes are multiples of a gap, which spreads them thickly or thinly over the space.
#[derive(Clone, Debug)]
struct Graph {
    space: Counter,
    edges: Vec<(usize, usize, u32)>,
    starts: Vec<usize>,
    goals: Vec<usize>,
}

fn graphs() -> impl Strategy<Value = Graph> {
    let dearest = select(&[0, 1, 9, 100, 5000, 1_000_000_000, u32::MAX][..]);
    let gap = select(&[1, 17, 300, usize::MAX / 100][..]);
    (1..60_usize, gap, dearest).prop_flat_map(|(nodes, gap, dearest)| {
        let node = move || (0..nodes).prop_map(move |node| node * gap);
        let cost = prop_oneof![1 => Just(0), 2 => Just(dearest), 4 => 0..=dearest];
        let parts =
            (vec((node(), node(), cost), 0..nodes * 5), vec(node(), 0..4), vec(node(), 1..3));
        parts.prop_map(move |(edges, starts, goals)| Graph {
            space: Counter(nodes * gap),
            edges,
            starts,
            goals,
        })
    })
}

impl Graph {
    fn steps(&self, from: usize) -> impl Iterator<Item = (usize, u32)> + use<'_> {
        self.edges.iter().filter(move |edge| edge.0 == from).map(|&(_, to, cost)| (to, cost))
    }

    fn is_goal(&self, node: usize) -> bool {
        self.goals.contains(&node)
    }

    fn reversed(&self) -> Self {
        let edges = self.edges.iter().map(|&(from, to, cost)| (to, from, cost)).collect();
        Self { space: self.space, edges, starts: self.goals.clone(), goals: self.starts.clone() }
    }

    /// `pathfinding` takes one start, so `None` stands for a node before all of ours.
    fn rooted_steps(&self, from: Option<usize>) -> Vec<(Option<usize>, u64)> {
        match from {
            None => self.starts.iter().map(|&start| (Some(start), 0)).collect(),
            Some(from) => self.steps(from).map(|(to, cost)| (Some(to), cost.into())).collect(),
        }
    }

    fn costs(&self) -> BTreeMap<usize, u64> {
        let all = dijkstra_all(&None, |&from| self.rooted_steps(from));
        all.into_iter().filter_map(|(node, (_, cost))| Some((node?, cost))).collect()
    }

    fn least_cost(&self) -> Option<u64> {
        self.costs().into_iter().filter(|&(node, _)| self.is_goal(node)).map(|it| it.1).min()
    }

    /// Checks that the route runs from a start to the goal for what it claims, and gives that.
    fn replay(&self, found: &Found<'_, Counter>) -> u64 {
        let route = found.route();
        assert!(self.starts.contains(&route[0]));
        assert_eq!(route.last(), Some(&found.goal()));
        let cheapest = |&[from, to]: &[usize; 2]| {
            let costs = self.steps(from).filter(|step| step.0 == to).map(|step| u64::from(step.1));
            costs.min().expect("each step of a route is an edge")
        };
        assert_eq!(route.array_windows().map(cheapest).sum::<u64>(), found.cost());
        found.cost()
    }

    fn dijkstra(&self, search: &mut Search<Counter>) -> Option<u64> {
        let found =
            search.dijkstra(self.starts.clone(), |it| self.steps(it), |it| self.is_goal(it))?;
        assert!(self.is_goal(found.goal()));
        Some(self.replay(&found))
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn breadth_first_takes_the_fewest_steps(graph in graphs()) {
        let theirs = bfs(
            &None,
            |&from| graph.rooted_steps(from).into_iter().map(|step| step.0),
            |node| node.is_some_and(|it| graph.is_goal(it)),
        );
        let mut search = Search::new(graph.space);
        let next = |from| graph.steps(from).map(|step| step.0);
        let ours = search.breadth_first(graph.starts.clone(), next, |it| graph.is_goal(it));
        prop_assert_eq!(
            ours.map(|found| (found.cost(), found.route().len())),
            theirs.map(|route| (route.len() as u64 - 2, route.len() - 1))
        );
    }

    #[test]
    fn dijkstra_is_cheapest_whatever_was_searched_before(graph in graphs()) {
        let (mut search, reversed) = (Search::new(graph.space), graph.reversed());
        for graph in [&graph, &reversed, &graph] {
            prop_assert_eq!(graph.dijkstra(&mut search), graph.least_cost());
        }
    }

    #[test]
    fn a_star_is_cheapest_with_any_estimate_that_is_not_too_high(
        graph in graphs(),
        quarters in vec(0..=4_u64, 1..8),
    ) {
        let left = graph.reversed().costs();
        let estimate = |node| left.get(&node).map_or(u64::MAX, |it| it * quarters[node % quarters.len()] / 4);
        let mut search = Search::new(graph.space);
        let found = search.a_star(graph.starts.clone(), |it| graph.steps(it), estimate, |it| graph.is_goal(it));
        prop_assert_eq!(found.map(|found| graph.replay(&found)), graph.least_cost());
    }

    #[test]
    fn every_state_within_the_limit_has_its_cost_and_a_route(graph in graphs(), rank in 0..60_usize) {
        let all = graph.costs();
        let limit = all.values().nth(rank).copied().unwrap_or(u64::MAX);
        let mut search = Search::new(graph.space).with_limit(limit);
        prop_assert_eq!(graph.dijkstra(&mut search), graph.least_cost().filter(|&it| it <= limit));

        let costs = search.costs(graph.starts.clone(), |it| graph.steps(it));
        prop_assert!(costs.iter().eq(all.clone().into_iter().filter(|it| it.1 <= limit)));
        for (node, _, _) in graph.edges.clone() {
            let expected = all.get(&node).copied().filter(|&it| it <= limit);
            prop_assert_eq!(costs.get(node), expected);
            prop_assert_eq!(costs.way_to(node).map(|found| graph.replay(&found)), expected);
        }
    }

    #[test]
    fn a_state_is_on_a_best_route_if_its_costs_from_both_ends_add_up(graph in graphs()) {
        let expected = graph.least_cost().map(|cost| {
            let left = graph.reversed().costs();
            let adds_up = |(node, spent): &(usize, u64)| left.get(node).is_some_and(|it| spent + it == cost);
            BestRoutes { cost, states: graph.costs().into_iter().filter(adds_up).map(|it| it.0).collect() }
        });
        let mut search = Search::new(graph.space);
        let best = search.best_routes(graph.starts.clone(), |it| graph.steps(it), |it| graph.is_goal(it));
        prop_assert_eq!(best, expected);
    }
}

#[test]
fn totals_pass_32_bits() {
    let mut search = Search::new(Counter(100_001));
    let found = search.dijkstra([0], |it| [(it + 1, u32::MAX)], |it| it == 100_000);
    assert_eq!(found.unwrap().cost(), 100_000 * u64::from(u32::MAX));
}

#[test]
fn states_outside_the_space_are_ignored() {
    let mut search = Search::new(Size::new(2, 2));
    let outside = Pos::new(0, 2);
    assert!(
        search.breadth_first([outside, Pos::ORIGIN], Pos::neighbours, |it| it == outside).is_none()
    );
    assert!(Search::new(Counter(0)).breadth_first([0], |it| [it], |_| true).is_none());
}

/// How many states A* visits from corner to corner of a grid with these tolls.
fn visits(size: Size, toll: fn(Pos) -> u32, estimate: impl Fn(Pos) -> u64) -> usize {
    let mut visits = 0;
    let steps = |pos: Pos| {
        visits += 1;
        pos.neighbours().into_iter().filter(|&to| size.contains(to)).map(|to| (to, toll(to)))
    };
    assert!(
        Search::new(size).a_star([Pos::ORIGIN], steps, estimate, |it| it == size.last()).is_some()
    );
    visits
}

#[test]
fn a_perfect_estimate_leads_straight_to_the_goal() {
    let size = Size::new(50, 50);
    assert_eq!(visits(size, |_| 1, |pos| pos.distance(size.last()) as u64), 98);
}

#[test]
fn an_estimate_that_drops_does_not_multiply_the_visits() {
    let size = Size::new(50, 50);
    let toll = |pos: Pos| 5 + u32::from((pos.row * 7 + pos.col * pos.col) % 5 < 2) * 3;
    assert!(visits(size, toll, |pos| if pos == Pos::ORIGIN { 5 * 98 } else { 0 }) <= size.cells());
}
