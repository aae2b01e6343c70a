//! The least cost of each state, in as few bytes as the totals allow.

/// A state is a cell in a plane, and is numbered plane after plane.
///
/// The greatest number stands for "not reached". One of the two arrays is always empty.
#[derive(Clone, Debug)]
pub(super) struct Labels {
    narrow: Vec<u32>,
    wide: Vec<u64>,
}

impl Labels {
    pub fn unreached(states: usize) -> Self {
        Self::from(vec![u32::MAX; states])
    }

    #[inline]
    pub fn get(&self, state: usize) -> Option<u64> {
        match self.narrow.get(state) {
            Some(&label) => (label != u32::MAX).then_some(label.into()),
            None => self.wide.get(state).copied().filter(|&label| label != u64::MAX),
        }
    }

    #[inline]
    pub fn set(&mut self, state: usize, cost: u64) {
        match (self.narrow.get_mut(state), u32::try_from(cost)) {
            (Some(label), Ok(cost)) if cost < u32::MAX => *label = cost,
            _ => self.set_wide(state, cost),
        }
    }

    #[cold]
    fn set_wide(&mut self, state: usize, cost: u64) {
        if self.wide.is_empty() {
            self.wide = (0..self.narrow.len()).map(|it| self.get(it).unwrap_or(u64::MAX)).collect();
            self.narrow = Vec::new();
        }
        self.wide[state] = cost;
    }

    /// The least label of each reached cell, given that there are one or two planes of `cells`.
    #[inline]
    pub fn least_by_cell(&self, cells: usize) -> impl Iterator<Item = u64> + Clone {
        fn least<T: Copy + Ord>(labels: &[T], cells: usize) -> impl Iterator<Item = T> + Clone {
            let (only, both) = labels.split_at(if labels.len() == cells { cells } else { 0 });
            let (first, second) = both.split_at(both.len() / 2);
            only.iter()
                .copied()
                .chain(first.iter().zip(second).map(|(&one, &other)| one.min(other)))
        }
        let narrow = least(&self.narrow, cells).filter(|&label| label != u32::MAX).map(u64::from);
        narrow.chain(least(&self.wide, cells).filter(|&label| label != u64::MAX))
    }
}

impl From<Vec<u32>> for Labels {
    fn from(narrow: Vec<u32>) -> Self {
        Self { narrow, wide: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_beyond_32_bits_widens_the_labels_and_keeps_the_rest() {
        let mut labels = Labels::unreached(4);
        labels.set(0, 7);
        labels.set(2, u32::MAX.into());
        labels.set(3, 1 << 40);
        let expected = [Some(7), None, Some(u32::MAX.into()), Some(1 << 40)];
        assert_eq!([0, 1, 2, 3].map(|state| labels.get(state)), expected);
        assert!(labels.least_by_cell(2).eq([7, 1 << 40]));
    }
}
