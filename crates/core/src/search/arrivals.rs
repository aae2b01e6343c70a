//! The cheapest known arrival at each state, in one word a state.
//!
//! The low bits of a word hold the state before, and the high bits the cost, so the smaller the
//! space, the larger the costs that fit. An arrival that does not fit goes to two more tables.

use std::cmp::Ordering;

use super::interner::NUMBER_BITS;
use super::table::Table;

/// The last step of a route.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    /// Of the whole route.
    pub cost: u64,
    /// The number of the state before. A start is its own parent.
    pub parent: usize,
}

#[derive(Debug)]
pub(super) struct Arrivals {
    states: Option<usize>,
    /// Words are stored inverted, so that an unreached state has the highest cost there is.
    packed: Table,
    parent_bits: u32,
    /// The least cost that does not fit. In `packed` it stands for every cost from there up.
    too_large: u64,
    /// The costs and the parents of the arrivals that do not fit.
    large: Option<Box<[Table; 2]>>,
}

impl Arrivals {
    pub const fn new() -> Self {
        Self { states: None, packed: Table::new(), parent_bits: 0, too_large: 0, large: None }
    }

    /// Forgets every arrival. `states` is how many states there are, if that is known.
    pub fn reset(&mut self, states: Option<usize>) {
        let parent_bits = states.map_or(NUMBER_BITS, |it| it.max(1).ilog2() + 1);
        self.parent_bits = parent_bits.min(u64::BITS - 1);
        self.too_large = (u64::MAX >> self.parent_bits) - 1;
        (self.states, self.large) = (states, None);
        self.packed.reset(states);
    }

    #[inline(always)]
    pub fn get(&self, state: usize) -> Option<Arrival> {
        let word = self.packed.get(state);
        (word != 0).then(|| self.unpack(state, word))
    }

    /// The cost of a state that has been reached.
    #[inline(always)]
    pub fn cost(&mut self, state: usize) -> u64 {
        let word = *self.packed.entry(state);
        self.unpack(state, word).cost
    }

    /// Every state that has been reached, in order of number, with its cost.
    pub fn costs(&self) -> impl Iterator<Item = (usize, u64)> {
        self.packed.iter().map(|(state, word)| (state, self.unpack(state, word).cost))
    }

    /// Records `arrival` if it is cheaper than the best so far, and tells how the two compare.
    #[inline(always)]
    pub fn offer(&mut self, state: usize, arrival: Arrival) -> Ordering {
        if arrival.cost >= self.too_large {
            return self.offer_large(state, arrival);
        }
        let word = self.packed.entry(state);
        let best = !*word >> self.parent_bits;
        if arrival.cost < best {
            *word = pack(arrival, self.parent_bits);
            return Ordering::Less;
        }
        if arrival.cost == best { Ordering::Equal } else { Ordering::Greater }
    }

    /// Records `arrival` if it is the first at its state, and tells whether it is.
    #[inline(always)]
    pub fn offer_first(&mut self, state: usize, arrival: Arrival) -> bool {
        let word = self.packed.entry(state);
        if *word != 0 {
            return false;
        }
        if arrival.cost < self.too_large {
            *word = pack(arrival, self.parent_bits);
        } else {
            self.offer_large(state, arrival);
        }
        true
    }

    #[cold]
    #[inline(never)]
    fn offer_large(&mut self, state: usize, arrival: Arrival) -> Ordering {
        let order = self.get(state).map_or(Ordering::Less, |best| arrival.cost.cmp(&best.cost));
        if order.is_lt() {
            *self.packed.entry(state) = !(self.too_large << self.parent_bits);
            let [costs, parents] = &mut **self.large.get_or_insert_with(|| {
                let mut tables = Box::new([Table::new(), Table::new()]);
                tables.iter_mut().for_each(|table| table.reset(self.states));
                tables
            });
            (*costs.entry(state), *parents.entry(state)) = (arrival.cost, arrival.parent as u64);
        }
        order
    }

    #[inline(always)]
    #[expect(
        clippy::cast_possible_truncation,
        reason = "a parent was a `usize` when it was stored"
    )]
    fn unpack(&self, state: usize, word: u64) -> Arrival {
        let cost = !word >> self.parent_bits;
        match &self.large {
            Some(large) if cost == self.too_large => {
                Arrival { cost: large[0].get(state), parent: large[1].get(state) as usize }
            }
            _ => Arrival { cost, parent: (!word ^ cost << self.parent_bits) as usize },
        }
    }
}

#[inline(always)]
fn pack(arrival: Arrival, parent_bits: u32) -> u64 {
    !(arrival.cost << parent_bits | arrival.parent as u64)
}
