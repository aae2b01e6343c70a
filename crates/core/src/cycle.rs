//! Where a sequence starts to repeat.

/// The shape of a sequence in which each state decides the next: a lead-in, then laps for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// The steps before the first state that comes again.
    pub start: u64,
    /// The steps in one lap, at least 1.
    pub length: u64,
}

impl Cycle {
    /// Follows `next` from `first` until a state repeats, by Brent's method.
    ///
    /// It keeps two states and takes O(`start` + `length`) steps.
    pub fn find<T: Copy + Eq>(first: T, mut next: impl FnMut(T) -> T) -> Self {
        let (mut anchor, mut runner, mut length, mut patience) = (first, next(first), 1, 1);
        while runner != anchor {
            if length == patience {
                (anchor, length, patience) = (runner, 0, patience * 2);
            }
            runner = next(runner);
            length += 1;
        }
        let (mut behind, mut ahead) = (first, (0..length).fold(first, |state, _| next(state)));
        let mut start = 0;
        while behind != ahead {
            (behind, ahead, start) = (next(behind), next(ahead), start + 1);
        }
        Self { start, length }
    }
}
