//! The sum over a garden's regions of area × perimeter.

mod support;

use std::process::ExitCode;

use gridwalk_core::Regions;

fn solve(text: &str) -> support::Answer {
    let garden = gridwalk_parse::grid(text)?;
    let areas = Regions::new(&garden).map(|_, area| area);
    let price = garden.iter().map(|(pos, plant)| {
        areas[pos] * pos.neighbours().iter().filter(|&&to| garden.get(to) != Some(plant)).count()
    });
    Ok(Some(price.sum::<usize>().try_into()?))
}

fn main() -> ExitCode {
    support::solve_folder(solve)
}
