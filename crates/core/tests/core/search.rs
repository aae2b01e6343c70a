//! Searches of random graphs, against `pathfinding`.

use std::collections::BTreeMap;

use gridwalk_core::{
    BestRoutes, Costs, Counter, Dir, Found, Offset, Pos, Search, Size, States, TooManyRoutes,
};
use gridwalk_testkit::seeded;
use pathfinding::prelude::dijkstra_all;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const MOST_NODES: usize = 60;

/// Numbered or hashed nodes.
trait Nodes: States<State = usize> {}

impl<S: States<State = usize>> Nodes for S {}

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
    (1..MOST_NODES, gap, dearest).prop_flat_map(|(nodes, gap, dearest)| {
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
    fn replay(&self, found: &Found<'_, impl Nodes>) -> u64 {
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

    fn dijkstra(&self, search: &mut Search<impl Nodes>) -> Option<u64> {
        let found =
            search.dijkstra(self.starts.clone(), |it| self.steps(it), |it| self.is_goal(it))?;
        assert!(self.is_goal(found.goal()));
        Some(self.replay(&found))
    }

    /// The same graph, with every step costing 1.
    fn unweighted(&self) -> Self {
        let edges = self.edges.iter().map(|&(from, to, _)| (from, to, 1)).collect();
        Self { edges, ..self.clone() }
    }

    fn targets(&self, from: usize) -> impl Iterator<Item = usize> + use<'_> {
        self.steps(from).map(|step| step.0)
    }

    /// The cost of some node, so that a limit cuts through the graph, or else no limit.
    fn limit(&self, rank: usize) -> u64 {
        self.costs().into_values().nth(rank).unwrap_or(u64::MAX)
    }

    fn assert_costs(&self, costs: &Costs<'_, impl Nodes>, limit: u64) {
        let expected: BTreeMap<_, _> =
            self.costs().into_iter().filter(|it| it.1 <= limit).collect();
        assert_eq!(costs.iter().count(), expected.len());
        assert_eq!(costs.iter().collect::<BTreeMap<_, _>>(), expected);
        for &(node, _, _) in &self.edges {
            let cost = expected.get(&node).copied();
            assert_eq!(costs.get(node), cost);
            assert_eq!(costs.way_to(node).map(|found| self.replay(&found)), cost);
        }
    }

    /// Counts the walks that end on a goal, a length at a time, over the edges that pass `is_used`.
    /// If one is longer than there are nodes, it has gone round a cycle.
    fn count_walks(
        &self,
        is_used: impl Fn(&(usize, usize, u32)) -> bool,
        is_end: impl Fn(usize) -> bool,
    ) -> Result<u64, TooManyRoutes> {
        let mut walks: BTreeMap<usize, u64> = self.starts.iter().map(|&it| (it, 1)).collect();
        let mut total = 0_u64;
        for length in 0..2 * MOST_NODES {
            for (_, &count) in walks.iter().filter(|it| is_end(*it.0)) {
                if length >= MOST_NODES {
                    return Err(TooManyRoutes::Endless);
                }
                total = total.saturating_add(count);
            }
            let shorter = std::mem::take(&mut walks);
            for (from, to, _) in self.edges.iter().filter(|edge| is_used(edge)) {
                if let Some(&count) = shorter.get(from) {
                    let sum = walks.entry(*to).or_default();
                    *sum = sum.saturating_add(count);
                }
            }
        }
        Ok(total)
    }
}

/// Runs a block on a search of the graph's space, and then on a hashed search.
macro_rules! both_ways {
    ($graph:expr, $limit:expr, |$search:ident| $body:block) => {
        let mut $search = Search::new($graph.space).with_limit($limit);
        $body
        let mut $search = Search::hashed().with_limit($limit);
        $body
    };
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn unweighted_searches_take_the_fewest_steps(graph in graphs(), rank in 0..MOST_NODES) {
        let graph = graph.unweighted();
        let (all, limit) = (graph.costs(), graph.limit(rank));
        let (starts, next) = (|| graph.starts.clone(), |it| graph.targets(it));
        both_ways!(graph, limit, |search| {
            let found = search.breadth_first(starts(), next, |it| graph.is_goal(it));
            prop_assert_eq!(found.map(|it| graph.replay(&it)), graph.least_cost().filter(|&it| it <= limit));

            let mut reached: Vec<_> = search.reachable(starts(), next).collect();
            reached.sort_unstable();
            prop_assert!(reached.iter().eq(all.keys().filter(|node| all[node] <= limit)));

            graph.assert_costs(&search.distances(starts(), next), limit);
        });
    }

    #[test]
    fn dijkstra_is_cheapest_whatever_was_searched_before(graph in graphs()) {
        let reversed = graph.reversed();
        both_ways!(graph, u64::MAX, |search| {
            for graph in [&graph, &reversed, &graph] {
                prop_assert_eq!(graph.dijkstra(&mut search), graph.least_cost());
            }
        });
    }

    #[test]
    fn a_star_is_cheapest_with_any_estimate_that_is_not_too_high(
        graph in graphs(),
        quarters in vec(0..=4_u64, 1..8),
    ) {
        let left = graph.reversed().costs();
        let estimate = |node| left.get(&node).map_or(u64::MAX, |it| it * quarters[node % quarters.len()] / 4);
        both_ways!(graph, u64::MAX, |search| {
            let found = search.a_star(graph.starts.clone(), |it| graph.steps(it), estimate, |it| graph.is_goal(it));
            prop_assert_eq!(found.map(|found| graph.replay(&found)), graph.least_cost());
        });
    }

    #[test]
    fn every_state_within_the_limit_has_its_cost_and_a_route(graph in graphs(), rank in 0..MOST_NODES) {
        let limit = graph.limit(rank);
        both_ways!(graph, limit, |search| {
            prop_assert_eq!(graph.dijkstra(&mut search), graph.least_cost().filter(|&it| it <= limit));
            graph.assert_costs(&search.costs(graph.starts.clone(), |it| graph.steps(it)), limit);
        });
        let mut search = Search::new(graph.space);
        prop_assert!(search.costs(graph.starts.clone(), |it| graph.steps(it)).iter().is_sorted());
    }

    #[test]
    fn a_state_is_on_a_best_route_if_its_costs_from_both_ends_add_up(graph in graphs()) {
        let expected = graph.least_cost().map(|cost| {
            let left = graph.reversed().costs();
            let adds_up = |(node, spent): &(usize, u64)| left.get(node).is_some_and(|it| spent + it == cost);
            BestRoutes { cost, states: graph.costs().into_iter().filter(adds_up).map(|it| it.0).collect() }
        });
        let (starts, steps, is_goal) = (|| graph.starts.clone(), |it| graph.steps(it), |it| graph.is_goal(it));
        prop_assert_eq!(&Search::new(graph.space).best_routes(starts(), steps, is_goal), &expected);
        let mut hashed = Search::hashed().best_routes(starts(), steps, is_goal);
        if let Some(best) = &mut hashed {
            best.states.sort_unstable();
        }
        prop_assert_eq!(hashed, expected);
    }

    #[test]
    fn best_routes_are_counted(graph in graphs()) {
        let (costs, least) = (graph.costs(), graph.least_cost());
        let expected = graph.count_walks(
            |(from, to, step)| costs.get(from).is_some_and(|it| it + u64::from(*step) == costs[to]),
            |node| graph.is_goal(node) && Some(costs[&node]) == least,
        );
        both_ways!(graph, u64::MAX, |search| {
            let count = search.count_best_routes(graph.starts.clone(), |it| graph.steps(it), |it| graph.is_goal(it));
            prop_assert_eq!(count, expected);
        });
    }

    #[test]
    fn all_routes_are_counted_unless_they_are_endless(mut graph in graphs(), backward in 0..4_usize) {
        // Only the first few edges may lead backwards, so many of the graphs have no cycle.
        for edge in graph.edges.iter_mut().skip(backward) {
            *edge = (edge.0.min(edge.1), edge.0.max(edge.1), u32::from(edge.0 != edge.1) * 7);
        }
        graph.edges.retain(|edge| edge.2 != 0);
        graph.starts.push(0);
        let expected = graph.count_walks(|edge| !graph.is_goal(edge.0), |it| graph.is_goal(it));
        both_ways!(graph, u64::MAX, |search| {
            let count = search.count_routes(graph.starts.clone(), |it| graph.targets(it), |it| graph.is_goal(it));
            prop_assert_eq!(count, expected);
        });
    }
}

#[test]
fn a_count_is_exact_or_refused() {
    let count = |end| Search::hashed().count_routes([0], |it| [it + 1; 2], |it| it == end);
    assert_eq!((count(63), count(64)), (Ok(1 << 63), Err(TooManyRoutes::Overflow)));
    assert_eq!(Search::hashed().count_routes([0], |it| [it + 1], |it| it == 300_000), Ok(1));
}

#[test]
fn a_large_search_agrees_in_every_form_of_table() {
    let (start, radius) = (Pos::new(200, 200), 150);
    let check = |costs: Vec<(Pos, u64)>| {
        assert_eq!(costs.len(), Offset::within(radius).count());
        assert!(costs.iter().all(|&(pos, cost)| pos.distance(start) as u64 == cost));
    };
    for side in [400, 1 << 15] {
        let mut search = Search::new(Size::new(side, side)).with_limit(radius as u64);
        let near =
            |pos: Pos| pos.neighbours().into_iter().filter(|it| it.distance(start) <= radius);
        let reached = Search::new(Size::new(side, side)).reachable([start], near).count();
        assert_eq!(reached, Offset::within(radius).count());
        for _ in 0..2 {
            check(search.distances([start], Pos::neighbours).iter().collect());
        }
    }
    let mut search = Search::hashed().with_limit(radius as u64);
    check(search.distances([start], Pos::neighbours).iter().collect());
}

#[test]
fn hashed_states_need_not_be_copy() {
    let longer = |word: String| ["a", "b"].map(|letter| word.clone() + letter);
    let mut search = Search::hashed();
    let found = search.breadth_first([String::new()], longer, |word| word == "ba").unwrap();
    assert_eq!(found.route(), ["", "b", "ba"]);
}

#[test]
#[should_panic(expected = "count of 3 is outside its `Counter`")]
fn a_counter_that_is_too_small_is_not_mistaken_for_no_route() {
    let size = Size::new(1, 5);
    let steps = |(pos, time): (Pos, usize)| pos.neighbours().map(|to| (to, time + 1));
    Search::new((size, Counter(3))).breadth_first([(Pos::ORIGIN, 0)], steps, |it| it.0.col == 4);
}

#[test]
fn only_a_state_that_a_larger_counter_would_hold_is_an_overflow() {
    let (size, start) = (Size::new(1, 3), (Pos::ORIGIN, 0));
    let east = |(pos, time): (Pos, usize)| [(pos + Dir::East, time + 1)];
    let mut search = Search::new((size, Counter(2)));
    assert_eq!((search.reachable([start], east).count(), search.overflow()), (2, Some(2)));
    assert_eq!((search.reachable([], east).count(), search.overflow()), (0, None));

    // These states are off the grid, past the limit, or outside a range.
    assert!(Search::new((size, Counter(3))).breadth_first([start], east, |_| false).is_none());
    assert!(search.with_limit(1).breadth_first([start], east, |_| false).is_none());
    assert!(Search::new((size, 0..2)).breadth_first([start], east, |_| false).is_none());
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
    assert!(Search::new(0..0).breadth_first([0], |it| [it], |_| true).is_none());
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
