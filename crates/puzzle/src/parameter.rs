//! Rules of a puzzle that its users may change.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

/// A rule of a puzzle that its users may change. The command offers it as the option `--NAME`.
///
/// ```
/// use gridwalk_puzzle::{Arguments, Parameter};
///
/// const STEPS: Parameter = Parameter::new::<u32>("steps", "N", "Stop after this many steps");
///
/// let arguments = Arguments::default().with(&STEPS, "64")?;
/// assert_eq!(arguments.get::<u32>(&STEPS), Some(64));
/// assert!(Arguments::default().with(&STEPS, "many").is_err());
/// # Ok::<(), gridwalk_puzzle::BadArgument>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// The option's name, without its dashes.
    pub name: &'static str,
    /// What stands for the value in the command's help.
    pub value_name: &'static str,
    /// One line for the command's help.
    pub help: &'static str,
    check: fn(&str) -> Result<(), BadArgument>,
}

impl Parameter {
    /// A parameter whose values are the texts that parse as a `T`.
    pub const fn new<T: FromStr<Err: Display>>(
        name: &'static str,
        value_name: &'static str,
        help: &'static str,
    ) -> Self {
        let check =
            |text: &str| text.parse::<T>().map(drop).map_err(|why| BadArgument(why.to_string()));
        Self { name, value_name, help, check }
    }

    /// Checks that `text` is a value of this parameter.
    ///
    /// # Errors
    ///
    /// If it is not.
    pub fn check(&self, text: &str) -> Result<(), BadArgument> {
        (self.check)(text)
    }
}

/// Why a text is not a value of a [`Parameter`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadArgument(String);

/// Valid values for some [`Parameter`]s.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arguments(BTreeMap<&'static str, String>);

impl Arguments {
    /// Gives `parameter` the value `text`.
    ///
    /// # Errors
    ///
    /// If that is not one of its values.
    pub fn with(mut self, parameter: &Parameter, text: &str) -> Result<Self, BadArgument> {
        parameter.check(text)?;
        self.0.insert(parameter.name, text.into());
        Ok(self)
    }

    /// The value of `parameter`, if it was given one. `T` is the type that it was declared with.
    pub fn get<T: FromStr>(&self, parameter: &Parameter) -> Option<T> {
        self.0.get(parameter.name)?.parse().ok()
    }

    /// The names of the parameters that have a value.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.keys().copied()
    }
}
