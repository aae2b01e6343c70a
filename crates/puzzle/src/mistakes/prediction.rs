//! What changed rules answer.

/// An answer under some rules. Having no route sorts after every total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cost {
    /// The total along the route.
    Total(u64),
    /// The rules leave no route.
    NoRoute,
}

impl From<Option<u64>> for Cost {
    fn from(total: Option<u64>) -> Self {
        total.map_or(Self::NoRoute, Self::Total)
    }
}

/// Bounds on what a program answers.
///
/// They are equal unless the answer depends on how the program breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prediction {
    /// It answers no less.
    pub least: Cost,
    /// It answers no more.
    pub most: Cost,
}

impl Prediction {
    /// It could answer anything.
    pub const UNKNOWN: Self = Self { least: Cost::Total(0), most: Cost::NoRoute };

    /// It can only answer `cost`.
    pub const fn exactly(cost: Cost) -> Self {
        Self { least: cost, most: cost }
    }

    /// The answer, if only one is possible.
    pub fn exact(self) -> Option<Cost> {
        (self.least == self.most).then_some(self.least)
    }

    /// Whether `cost` is within the bounds.
    pub fn allows(self, cost: Cost) -> bool {
        (self.least..=self.most).contains(&cost)
    }

    /// Whether no answer meets both predictions, so that any answer disproves one of them.
    pub fn contradicts(self, other: Self) -> bool {
        self.most < other.least || other.most < self.least
    }
}
