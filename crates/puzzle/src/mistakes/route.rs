//! A wrong route beside the right one.

use gridwalk_core::{Grid, Pos};

/// The right route and the route under changed rules, on one input.
///
/// At most one of the two has a marked move. On the changed route, it is the first move that the
/// puzzle's rules forbid or price differently. If there is none, it is on the right route: the
/// first move that the changed rules miss or price differently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The grid, as the input draws it.
    pub grid: Grid<char>,
    /// The route under the puzzle's rules.
    pub right: Route,
    /// The route under the changed rules, if they leave one.
    pub changed: Option<Route>,
}

/// A walk over a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The start, and then the cell after each move. A move may stay where it is.
    pub cells: Vec<Pos>,
    /// What the walk costs or scores.
    pub total: u64,
    /// The index in `cells` of the cell that the marked move leads to.
    pub marked: Option<usize>,
}
