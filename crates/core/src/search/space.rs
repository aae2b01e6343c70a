//! Numbering states, so that a search can keep them in an array.

use std::ops::Range;

use crate::{Axis, Dir, Pos, Size};

/// A set of states, numbered from 0 without gaps.
///
/// A search uses least memory when the states that it reaches have numbers close together.
///
/// A tuple of spaces is a space of tuples, so most searches need no implementation of their own:
///
/// | Space | State |
/// | --- | --- |
/// | `grid.size()` | `Pos` |
/// | `(grid.size(), Dirs)` | `(Pos, Dir)` |
/// | `(grid.size(), Axes)` | `(Pos, Axis)` |
/// | `(grid.size(), Dirs, Counter(4))` | `(Pos, Dir, usize)`, the last below 4 |
/// | `(grid.size(), 1..4)` | `(Pos, usize)`, the last from 1 to 3 |
pub trait Space {
    /// One member of the set.
    type State: Copy;

    /// How many states there are, or `usize::MAX` if there are too many to number.
    fn count(&self) -> usize;

    /// The number of `state`, below [`count`](Self::count), or `None` if it is not in the set.
    fn index(&self, state: Self::State) -> Option<usize>;

    /// The state that [`index`](Self::index) gave this number. It may panic on any other.
    fn state(&self, index: usize) -> Self::State;

    /// If only a [`Counter`] keeps `state` out of the set, the value that does not fit it.
    #[inline]
    fn overflow(&self, _state: Self::State) -> Option<usize> {
        None
    }
}

impl Space for Size {
    type State = Pos;

    #[inline]
    fn count(&self) -> usize {
        self.cells()
    }

    #[inline]
    fn index(&self, pos: Pos) -> Option<usize> {
        self.contains(pos).then(|| pos.row * self.cols + pos.col)
    }

    #[inline]
    fn state(&self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }
}

/// The [`Space`] of the numbers below this one, for a count that should never get that far.
///
/// A search drops a state whose count is too large, but [notices](crate::Search::overflow) it, and
/// panics rather than report that there is no route. Where the bound is a rule of the puzzle, use
/// a range such as `0..4` as the space: states outside a range are simply ignored.
#[derive(Clone, Copy, Debug)]
pub struct Counter(pub usize);

impl Space for Counter {
    type State = usize;

    #[inline]
    fn count(&self) -> usize {
        self.0
    }

    #[inline]
    fn index(&self, number: usize) -> Option<usize> {
        (number < self.0).then_some(number)
    }

    #[inline]
    fn state(&self, index: usize) -> usize {
        index
    }

    #[inline]
    fn overflow(&self, number: usize) -> Option<usize> {
        (number >= self.0).then_some(number)
    }
}

impl Space for Range<usize> {
    type State = usize;

    #[inline]
    fn count(&self) -> usize {
        self.len()
    }

    #[inline]
    fn index(&self, number: usize) -> Option<usize> {
        self.contains(&number).then(|| number - self.start)
    }

    #[inline]
    fn state(&self, index: usize) -> usize {
        self.start + index
    }
}

macro_rules! enum_space {
    ($space:ident, $state:ident) => {
        #[doc = concat!("The [`Space`] of every [`", stringify!($state), "`].")]
        #[derive(Clone, Copy, Debug)]
        pub struct $space;

        impl Space for $space {
            type State = $state;

            #[inline]
            fn count(&self) -> usize {
                $state::ALL.len()
            }

            #[inline]
            fn index(&self, state: $state) -> Option<usize> {
                Some(state as usize)
            }

            #[inline]
            fn state(&self, index: usize) -> $state {
                $state::ALL[index]
            }
        }
    };
}

enum_space!(Dirs, Dir);
enum_space!(Axes, Axis);

macro_rules! tuple_space {
    ($($part:ident $field:tt),+) => {
        impl<$($part: Space),+> Space for ($($part,)+) {
            type State = ($($part::State,)+);

            #[inline]
            fn count(&self) -> usize {
                1_usize $(.saturating_mul(self.$field.count()))+
            }

            #[inline]
            fn index(&self, state: Self::State) -> Option<usize> {
                let mut index = 0;
                $(index = index * self.$field.count() + self.$field.index(state.$field)?;)+
                Some(index)
            }

            #[inline]
            fn state(&self, mut index: usize) -> Self::State {
                let mut digits = [$(self.$field.count()),+];
                for digit in digits[1..].iter_mut().rev() {
                    (index, *digit) = (index / *digit, index % *digit);
                }
                digits[0] = index;
                ($(self.$field.state(digits[$field]),)+)
            }

            #[inline]
            fn overflow(&self, state: Self::State) -> Option<usize> {
                let mut overflow = None;
                $(if self.$field.index(state.$field).is_none() {
                    overflow = Some(self.$field.overflow(state.$field)?);
                })+
                overflow
            }
        }
    };
}

tuple_space!(A 0, B 1);
tuple_space!(A 0, B 1, C 2);
tuple_space!(A 0, B 1, C 2, D 3);
