//! Where a sequence starts to repeat.

/// The shape of a sequence in which each state decides the next: a lead-in, then laps for ever.
///
/// ```
/// use gridwalk_core::Cycle;
///
/// // The last two digits of the powers of 2.
/// let double = |number: u64| number * 2 % 100;
/// assert_eq!(Cycle::find(1, double), Cycle { start: 2, length: 20 });
/// assert_eq!(Cycle::sum(1, 2 + 20_000_000_000, |it| (double(it), it)), 3 + 1_000_000_000_000);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// The steps before the first state that comes again.
    pub start: u64,
    /// The steps in one lap, at least 1.
    pub length: u64,
}

impl Cycle {
    /// Follows `next` from `first` until a state repeats.
    ///
    /// It keeps two states and takes O(`start` + `length`) steps.
    pub fn find<T: Copy + Eq>(first: T, mut next: impl FnMut(T) -> T) -> Self {
        let length = Lap::find(first, u64::MAX, &mut |state| (next(state), 0)).length;
        let (mut behind, mut ahead) = (first, (0..length).fold(first, |state, _| next(state)));
        let mut start = 0;
        while behind != ahead {
            (behind, ahead, start) = (next(behind), next(ahead), start + 1);
        }
        Self { start, length }
    }

    /// The total worth of `steps` steps from `first`, where `next` gives the state that follows
    /// and what the step to it is worth.
    ///
    /// Whole laps are multiplied out, so it calls `next` O(`start` + `length`) times, and never
    /// more than `steps` times. The sum cannot overflow.
    pub fn sum<T: Copy + Eq>(first: T, steps: u64, mut next: impl FnMut(T) -> (T, u64)) -> u128 {
        let lap = Lap::find(first, steps, &mut next);
        let left = steps - lap.end.steps;
        if left == 0 {
            return lap.end.total;
        }
        let last = (0..left % lap.length).fold(lap.end, |mark, _| mark.advance(&mut next));
        last.total + lap.total * u128::from(left / lap.length)
    }
}

/// A point in a sequence, with the number and the worth of the steps that led there.
#[derive(Clone, Copy)]
struct Mark<T> {
    state: T,
    steps: u64,
    total: u128,
}

impl<T> Mark<T> {
    #[inline(always)]
    fn advance(self, next: &mut impl FnMut(T) -> (T, u64)) -> Self {
        let (state, worth) = next(self.state);
        Self { state, steps: self.steps + 1, total: self.total + u128::from(worth) }
    }
}

/// A stretch of a sequence that ends in the state that it began with, or else at a limit.
struct Lap<T> {
    end: Mark<T>,
    length: u64,
    total: u128,
}

impl<T: Copy + Eq> Lap<T> {
    /// Brent's method: wait for an anchor to come again, and move it up ever more rarely.
    #[inline]
    fn find(state: T, limit: u64, next: &mut impl FnMut(T) -> (T, u64)) -> Self {
        /// Waiting less than this would only put off finding all but the shortest laps.
        const LEAST_WAIT: u64 = 16;

        let mut end = Mark { state, steps: 0, total: 0 };
        loop {
            let anchor = end;
            let deadline = anchor.steps.saturating_add(LEAST_WAIT + anchor.steps / 2).min(limit);
            let mut is_closed = false;
            while !is_closed && end.steps < deadline {
                end = end.advance(next);
                is_closed = end.state == anchor.state;
            }
            if is_closed || end.steps == limit {
                let (length, total) = (end.steps - anchor.steps, end.total - anchor.total);
                return Self { end, length, total };
            }
        }
    }
}
