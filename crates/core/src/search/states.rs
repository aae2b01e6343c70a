//! How a search turns states into numbers: by a [`Space`], or by hashing.

use std::hash::Hash;

use super::Space;
use super::interner::Interner;

/// A state's number and handle, or else its [`Space::overflow`].
type Numbered<Handle> = Result<(usize, Handle), Option<usize>>;

/// What a [`Search`](crate::Search) can run over: any [`Space`], or [`Hashed`] states.
///
/// Name it to write a function that takes either kind. To number states of your own, implement
/// [`Space`].
pub trait States {
    /// One state.
    type State: Clone;

    /// The quickest way back to a state that has been numbered.
    #[doc(hidden)]
    type Handle: Copy;

    /// How many states there are, or `None` if they are numbered as they come.
    #[doc(hidden)]
    fn state_count(&self) -> Option<usize>;

    /// Forgets the numbers that were given out during the last search.
    #[doc(hidden)]
    fn forget_numbers(&mut self) {}

    /// Numbers `state`, if it has no number yet.
    #[doc(hidden)]
    fn assign_number(&mut self, state: Self::State) -> Numbered<Self::Handle>;

    /// The state with this handle.
    #[doc(hidden)]
    fn state_of(&self, handle: Self::Handle) -> Self::State;

    /// The number of `state`, if it has one.
    #[doc(hidden)]
    fn number_of(&self, state: Self::State) -> Option<usize>;

    /// The state with this number.
    #[doc(hidden)]
    fn state_numbered(&self, number: usize) -> Self::State;
}

impl<S: Space> States for S {
    type State = S::State;
    /// Working a state out from its number would take a division.
    type Handle = S::State;

    fn state_count(&self) -> Option<usize> {
        Some(self.count())
    }

    #[inline(always)]
    fn assign_number(&mut self, state: S::State) -> Numbered<S::State> {
        self.index(state).map(|number| (number, state)).ok_or_else(|| self.overflow(state))
    }

    #[inline(always)]
    fn state_of(&self, state: S::State) -> S::State {
        state
    }

    #[inline]
    fn number_of(&self, state: S::State) -> Option<usize> {
        self.index(state)
    }

    #[inline(always)]
    fn state_numbered(&self, number: usize) -> S::State {
        self.state(number)
    }
}

/// The states of a [`Search::hashed`](crate::Search::hashed): every value of type `T`.
#[derive(Debug)]
pub struct Hashed<T>(pub(super) Interner<T>);

impl<T: Clone + Eq + Hash> States for Hashed<T> {
    type State = T;
    type Handle = usize;

    fn state_count(&self) -> Option<usize> {
        None
    }

    fn forget_numbers(&mut self) {
        self.0.clear();
    }

    #[inline(always)]
    fn assign_number(&mut self, state: T) -> Numbered<usize> {
        let number = self.0.intern(state);
        Ok((number, number))
    }

    #[inline(always)]
    fn state_of(&self, number: usize) -> T {
        self.state_numbered(number)
    }

    #[inline]
    fn number_of(&self, state: T) -> Option<usize> {
        self.0.get(&state)
    }

    #[inline(always)]
    fn state_numbered(&self, number: usize) -> T {
        self.0.keys()[number].clone()
    }
}

/// The states of a search, and whether any has overflowed a counter.
#[derive(Debug)]
pub(super) struct Numbering<S> {
    pub states: S,
    pub overflow: Option<usize>,
}

impl<S: States> Numbering<S> {
    /// Prepares for a new search, and gives the number of states if that is known.
    pub fn reset(&mut self) -> Option<usize> {
        self.overflow = None;
        self.states.forget_numbers();
        self.states.state_count()
    }

    /// The number of `state`, or `None` if it is outside the space.
    #[inline(always)]
    pub fn number(&mut self, state: S::State) -> Option<usize> {
        Some(self.enter(state)?.0)
    }

    /// The number and the handle of `state`, or `None` if it is outside the space.
    #[inline(always)]
    pub fn enter(&mut self, state: S::State) -> Option<(usize, S::Handle)> {
        let number = self.states.assign_number(state);
        if let Err(Some(value)) = number {
            self.overflow.get_or_insert(value);
        }
        number.ok()
    }

    #[inline(always)]
    pub fn state(&self, number: usize) -> S::State {
        self.states.state_numbered(number)
    }

    /// Call it when a search has found no route, which is only certain if no counter overflowed.
    #[track_caller]
    pub fn confirm_no_route(&self) {
        if let Some(value) = self.overflow {
            panic!(
                "the search found no route, but it dropped a state whose count of {value} is \
                 outside its `Counter`; enlarge the `Counter`, or use a range such as `0..n` in \
                 its place to ignore such states"
            );
        }
    }
}
