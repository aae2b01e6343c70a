//! Successors whose number does not grow with the length of a run.
//!
//! A run from one stop may end on any of W = MAX − MIN + 1 cells in a row. Cut each line into
//! segments of W cells: those ends are then the tail of one segment and the head of the next. So
//! a stop hands over to two chains that all stops share. One rolls *on* from the nearest end to
//! the last cell of its segment. The other works *back* from the farthest end to the first cell of
//! its segment. Either may stop at each cell that it passes.

use gridwalk_core::{Axis, Counter, Dir, Grid, Pos, Search, Size};

use crate::rules::{STARTS, Stop};
use crate::{City, Runs};

/// The least loss, in time linear in the blocks however long the runs are.
pub(crate) fn least_loss(city: &City, runs: Runs) -> Option<u64> {
    let (relay, goal) = (Relay::new(city, runs), city.size().last());
    let is_goal = |state| Leg::stop(state).is_some_and(|(pos, _)| pos == goal);
    let mut search = Search::new(relay.space());
    Some(search.dijkstra(STARTS.map(Leg::state), |it| relay.successors(it), is_goal)?.cost())
}

/// A cell, and the index of a [`Leg`].
type State = (Pos, usize);

#[derive(Clone, Copy)]
pub(crate) enum Leg {
    Stop(Axis),
    /// Has paid for the run as far as this cell.
    On(Dir),
    /// Has paid for the run as far as the first cell of this cell's segment.
    Back(Dir),
}

impl Leg {
    const COUNT: usize = 10;

    pub fn state((pos, axis): Stop) -> State {
        Self::Stop(axis).at(pos)
    }

    pub fn stop((pos, index): State) -> Option<Stop> {
        if let Self::Stop(axis) = Self::from_index(index) { Some((pos, axis)) } else { None }
    }

    fn at(self, pos: Pos) -> State {
        match self {
            Self::On(dir) => (pos, dir as usize),
            Self::Back(dir) => (pos, 4 + dir as usize),
            Self::Stop(axis) => (pos, 8 + axis as usize),
        }
    }

    fn from_index(index: usize) -> Self {
        match index {
            ..4 => Self::On(Dir::ALL[index]),
            4..8 => Self::Back(Dir::ALL[index - 4]),
            _ => Self::Stop(Axis::ALL[index - 8]),
        }
    }
}

pub(crate) struct Relay<'a> {
    losses: &'a Grid<u8>,
    runs: Runs,
    /// For each axis, the digits from the start of the line up to and including the cell.
    sums: Grid<[u32; 2]>,
}

impl<'a> Relay<'a> {
    pub fn new(city: &'a City, runs: Runs) -> Self {
        let mut sums = Grid::filled(city.size(), [0; 2]);
        for (pos, &digit) in city.losses.iter() {
            sums[pos] = Axis::ALL.map(|axis| {
                let before = sums.get(pos.step(axis.dirs()[1]));
                before.map_or(0, |sums| sums[axis as usize]) + u32::from(digit)
            });
        }
        Self { losses: &city.losses, runs, sums }
    }

    pub fn space(&self) -> (Size, Counter) {
        (self.losses.size(), Counter(Leg::COUNT))
    }

    pub fn successors(&self, (pos, index): State) -> impl Iterator<Item = (State, u32)> + use<> {
        let successors = match Leg::from_index(index) {
            Leg::Stop(axis) => axis.across().dirs().map(|dir| self.hand_over(pos, dir)),
            Leg::On(dir) => {
                let next = pos.step(dir);
                let goes_on = self.room(pos, dir) > 0 && self.depth(next, dir) > 0;
                let on = goes_on.then(|| (Leg::On(dir).at(next), self.losses[next].into()));
                [[Some((Leg::Stop(dir.axis()).at(pos), 0)), on], [None; 2]]
            }
            Leg::Back(dir) => {
                let depth = self.depth(pos, dir);
                let rest = self.loss(pos.stride(dir.reverse(), depth), dir, depth);
                let back = (depth > 0).then(|| (Leg::Back(dir).at(pos.step(dir.reverse())), 0));
                [[Some((Leg::Stop(dir.axis()).at(pos), rest)), back], [None; 2]]
            }
        };
        successors.into_iter().flatten().flatten()
    }

    /// Where the runs from `from` towards `dir` join the two chains.
    fn hand_over(&self, from: Pos, dir: Dir) -> [Option<(State, u32)>; 2] {
        let (min, max) = (self.runs.min(), self.runs.max().min(self.room(from, dir)));
        if max < min {
            return [None; 2];
        }
        let (nearest, farthest) = (from.stride(dir, min), from.stride(dir, max));
        let to_next_segment = max.checked_sub(self.depth(farthest, dir)).filter(|&it| it > min);
        [
            Some((Leg::On(dir).at(nearest), self.loss(from, dir, min))),
            to_next_segment.map(|moves| (Leg::Back(dir).at(farthest), self.loss(from, dir, moves))),
        ]
    }

    /// How many moves there are from `pos` to the edge.
    fn room(&self, pos: Pos, dir: Dir) -> usize {
        let last = self.losses.size().last();
        match dir {
            Dir::North => pos.row,
            Dir::East => last.col - pos.col,
            Dir::South => last.row - pos.row,
            Dir::West => pos.col,
        }
    }

    /// How many moves `pos` is from the first cell of its segment, for a run towards `dir`.
    fn depth(&self, pos: Pos, dir: Dir) -> usize {
        self.room(pos, dir.reverse()) % (self.runs.max() - self.runs.min() + 1)
    }

    /// The heat lost in `moves` moves from `from`.
    fn loss(&self, from: Pos, dir: Dir, moves: usize) -> u32 {
        let to = from.stride(dir, moves);
        let [from_sum, to_sum] = [from, to].map(|pos| self.sums[pos][dir.axis() as usize]);
        match dir {
            Dir::East | Dir::South => to_sum - from_sum,
            Dir::North | Dir::West => {
                from_sum + u32::from(self.losses[to]) - to_sum - u32::from(self.losses[from])
            }
        }
    }
}
