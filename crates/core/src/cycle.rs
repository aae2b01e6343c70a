//! Finding where a sequence starts to repeat, and skipping the repeats.

/// The shape of a sequence in which each state decides the next: some steps that happen once, and
/// then a cycle that repeats for ever.
///
/// A state can be anything that can be cloned and compared, such as a whole [`Grid`](crate::Grid).
/// No function here keeps more than three states at a time.
///
/// ```
/// use gridwalk_core::Cycle;
///
/// // The last two digits of the powers of 2.
/// let double = |number: u64| number * 2 % 100;
/// assert_eq!(Cycle::find(1, double), Cycle { start: 2, length: 20 });
/// assert_eq!(Cycle::state_after(1, 1_000_000_000, double), 76);
/// assert_eq!(Cycle::sum(1, 2 + 20_000_000_000, |it| (double(it), it)), 3 + 1_000_000_000_000);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// The number of steps before the first state that comes again.
    pub start: u64,
    /// The number of steps once round the cycle, at least 1.
    pub length: u64,
}

impl Cycle {
    /// Follows `next` from `first` until a state repeats, in O(`start` + `length`) steps.
    pub fn find<T: Clone + Eq>(first: T, mut next: impl FnMut(T) -> T) -> Self {
        let length = Lap::find(first.clone(), u64::MAX, &mut |state| (next(state), 0)).length;
        let mut ahead = (0..length).fold(first.clone(), |state, _| next(state));
        let (mut behind, mut start) = (first, 0);
        while behind != ahead {
            (behind, ahead, start) = (next(behind), next(ahead), start + 1);
        }
        Self { start, length }
    }

    /// The state after `steps` steps from `first`.
    ///
    /// Whole laps of the cycle are skipped, so it calls `next` O(`start` + `length`) times, and
    /// never more than `steps` times.
    pub fn state_after<T: Clone + Eq>(first: T, steps: u64, mut next: impl FnMut(T) -> T) -> T {
        Progress::after(first, steps, |state| (next(state), 0)).state
    }

    /// The sum of the values of `steps` steps from `first`, where `next` gives the state that
    /// follows and the value of the step to it. The sum cannot overflow.
    ///
    /// It calls `next` as often as [`state_after`](Self::state_after) does.
    pub fn sum<T: Clone + Eq>(first: T, steps: u64, next: impl FnMut(T) -> (T, u64)) -> u128 {
        Progress::after(first, steps, next).total
    }
}

/// A state, with the number of steps that led to it and the sum of their values.
#[derive(Clone)]
struct Progress<T> {
    state: T,
    steps: u64,
    total: u128,
}

impl<T: Clone + Eq> Progress<T> {
    #[inline]
    fn after(first: T, steps: u64, mut next: impl FnMut(T) -> (T, u64)) -> Self {
        let lap = Lap::find(first, steps, &mut next);
        let left = steps - lap.end.steps;
        if left == 0 {
            return lap.end;
        }
        let last = (0..left % lap.length).fold(lap.end, |it, _| it.advance(&mut next));
        let total = last.total + lap.total * u128::from(left / lap.length);
        Self { state: last.state, steps, total }
    }

    #[inline(always)]
    fn advance(self, next: &mut impl FnMut(T) -> (T, u64)) -> Self {
        let (state, value) = next(self.state);
        Self { state, steps: self.steps + 1, total: self.total + u128::from(value) }
    }
}

/// One trip round the cycle, or the last steps before a limit if the limit came first.
struct Lap<T> {
    end: Progress<T>,
    length: u64,
    total: u128,
}

impl<T: Clone + Eq> Lap<T> {
    /// Brent's algorithm: save a state and watch for it to come again. If it does not, save a
    /// later one and watch for longer.
    #[inline]
    fn find(state: T, limit: u64, next: &mut impl FnMut(T) -> (T, u64)) -> Self {
        /// A shorter wait would miss all but the shortest cycles.
        const LEAST_WAIT: u64 = 16;

        let mut end = Progress { state, steps: 0, total: 0 };
        loop {
            let saved = end.clone();
            let deadline = saved.steps.saturating_add(LEAST_WAIT + saved.steps / 2).min(limit);
            let mut has_repeated = false;
            while !has_repeated && end.steps < deadline {
                end = end.advance(next);
                has_repeated = end.state == saved.state;
            }
            if has_repeated || end.steps == limit {
                let (length, total) = (end.steps - saved.steps, end.total - saved.total);
                return Self { end, length, total };
            }
        }
    }
}
