//! The options that come from the registry: the puzzles' names, parts, parameters and numbers.
//!
//! A subcommand declares [`PuzzleOptions`] among its arguments, and [`add_to`] fills in what the
//! registered puzzles declare.

use std::collections::BTreeMap;

use anyhow::{bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command};
use gridwalk_puzzle::{Parameter, Puzzle, Registry};

/// Starts the id of each argument that a puzzle declares, to tell it from the command's own.
const ID_PREFIX: &str = "puzzle:";

/// The values that were given for the options that puzzles declare, by the options' names.
#[derive(Clone, Debug, Default)]
pub struct PuzzleOptions(BTreeMap<String, String>);

impl PuzzleOptions {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Fails if an option was given that none of the inputs at hand has a use for.
    ///
    /// Such an option is probably a mistake, and to ignore it would hide that.
    pub fn ensure_used(&self, is_used: impl Fn(&str) -> bool, inputs: &str) -> anyhow::Result<()> {
        match self.0.keys().find(|name| !is_used(name)) {
            Some(name) => bail!("--{name} does not apply to {inputs}"),
            None => Ok(()),
        }
    }
}

impl clap::FromArgMatches for PuzzleOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = matches.ids().filter_map(|id| {
            let name = id.as_str().strip_prefix(ID_PREFIX)?;
            Some((name.into(), matches.get_one::<String>(id.as_str())?.clone()))
        });
        Ok(Self(given.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}

// The arguments depend on the registry, which clap cannot pass to these methods.
impl clap::Args for PuzzleOptions {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}

/// Completes the subcommands of `command` with what the puzzles in `registry` declare.
pub fn add_to(command: Command, registry: &Registry) -> anyhow::Result<Command> {
    let mut outcome = Ok(());
    let command = command.mut_subcommands(|subcommand| {
        let subcommand = subcommand.mut_args(|arg| with_possible_values(arg, registry));
        let declared = match subcommand.get_name() {
            "solve" | "check" | "explain" => parameters(registry, &subcommand),
            "gen" => numbers(registry),
            _ => Vec::new(),
        };
        match ensure_free(&subcommand, &declared) {
            Ok(()) => subcommand.args(declared),
            clash => {
                outcome = clash;
                subcommand
            }
        }
    });
    outcome.map(|()| command)
}

fn with_possible_values(arg: Arg, registry: &Registry) -> Arg {
    match arg.get_id().as_str() {
        "puzzle" => {
            arg.value_parser(PossibleValuesParser::new(registry.puzzles().map(Puzzle::name)))
        }
        "part" => {
            let most = registry.puzzles().map(Puzzle::parts).fold(1, usize::max);
            let numbers = PossibleValuesParser::new((1..=most).map(|part| part.to_string()));
            arg.value_parser(numbers.try_map(|part| crate::args::parse_part(&part)))
        }
        _ => arg,
    }
}

/// An option for each parameter. Its value must suit every puzzle that declares it.
fn parameters(registry: &Registry, subcommand: &Command) -> Vec<Arg> {
    // A parameter asks another question than the parts do, and an answer file holds the parts.
    let conflicts = subcommand.get_arguments().map(Arg::get_id);
    let conflicts: Vec<_> = conflicts
        .filter(|id| ["part", "write", "accept", "strength"].contains(&id.as_str()))
        .cloned()
        .collect();
    let declared = by_name(registry, |puzzle| {
        puzzle.parameters().iter().map(|&parameter| (parameter.name, parameter)).collect()
    });
    let to_arg = |(name, (puzzles, all)): (_, (Vec<_>, Vec<Parameter>))| {
        option(name, all[0].value_name, all[0].help, &puzzles)
            .help_heading("Rules")
            .conflicts_with_all(&conflicts)
            .value_parser(move |text: &str| {
                all.iter().try_for_each(|parameter| parameter.check(text)).map(|()| text.to_owned())
            })
    };
    declared.into_iter().map(to_arg).collect()
}

/// An option for each number that a generator takes.
fn numbers(registry: &Registry) -> Vec<Arg> {
    let declared = by_name(registry, |puzzle| {
        let numbers = puzzle.generator().map(|it| it.catalogue().numbers).unwrap_or_default();
        numbers.iter().map(|number| (number.name, number.help)).collect()
    });
    let to_arg = |(name, (puzzles, helps)): (_, (Vec<_>, Vec<_>))| {
        option(name, "K", helps[0], &puzzles)
            .value_parser(|text: &str| text.parse::<u64>().map(|number| number.to_string()))
    };
    declared.into_iter().map(to_arg).collect()
}

/// Groups the puzzles' declarations by name, each with the puzzles that make it.
fn by_name<T>(
    registry: &Registry,
    declarations: impl Fn(&dyn Puzzle) -> Vec<(&'static str, T)>,
) -> BTreeMap<&'static str, (Vec<&'static str>, Vec<T>)> {
    let mut groups = BTreeMap::<_, (Vec<_>, Vec<_>)>::new();
    for puzzle in registry.puzzles() {
        for (name, declaration) in declarations(puzzle) {
            let (puzzles, all) = groups.entry(name).or_default();
            puzzles.push(puzzle.name());
            all.push(declaration);
        }
    }
    groups
}

fn option(name: &'static str, value_name: &'static str, help: &str, puzzles: &[&str]) -> Arg {
    Arg::new(format!("{ID_PREFIX}{name}"))
        .long(name)
        .value_name(value_name)
        .allow_negative_numbers(true)
        .help(format!("{help}, for {}", puzzles.join(" and ")))
}

fn ensure_free(subcommand: &Command, declared: &[Arg]) -> anyhow::Result<()> {
    for name in declared.iter().filter_map(Arg::get_long) {
        let mut taken = subcommand.get_arguments().filter_map(Arg::get_long).chain(["help"]);
        ensure!(
            taken.all(|taken| taken != name),
            "a puzzle declares --{name}, but `{}` has an option of that name already",
            subcommand.get_name()
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use gridwalk_puzzle::{Input, Parameter, ParseError, Puzzle, Registry};

    use crate::commands::definition;

    /// A puzzle of three parts with one parameter.
    struct Declares([Parameter; 1]);

    impl Puzzle for Declares {
        fn name(&self) -> &'static str {
            "own"
        }

        fn parse(&self, _: &str) -> Result<Box<dyn Input>, ParseError> {
            unreachable!("these tests read no input")
        }

        fn parts(&self) -> usize {
            3
        }

        fn parameters(&self) -> &[Parameter] {
            &self.0
        }
    }

    #[test]
    fn the_options_are_those_that_the_puzzles_declare() {
        const OWN: Declares = Declares([Parameter::new::<i8>("bias", "N", "Add this")]);
        let command = definition(&Registry::new(&[&OWN])).unwrap();
        let accepts = |line: &str| {
            command.clone().try_get_matches_from(format!("own {line}").split(' ')).is_ok()
        };
        for line in ["solve --bias -3", "check a --part 3", "explain --puzzle own --bias 1"] {
            assert!(accepts(line), "{line}");
        }
        for line in [
            "solve --bias 300",
            "solve --part 4",
            "solve --run 1-3",
            "solve --puzzle dice",
            "solve --bias 1 --part 1",
            "solve --bias 1 --write",
            "gen own --moves 3",
        ] {
            assert!(!accepts(line), "{line}");
        }
    }

    #[test]
    fn a_parameter_cannot_take_the_name_of_another_option() {
        const OWN: Declares = Declares([Parameter::new::<i8>("time", "N", "Stop at this time")]);
        let error = definition(&Registry::new(&[&OWN])).unwrap_err();
        assert!(error.to_string().contains("declares --time"), "{error}");
    }
}
