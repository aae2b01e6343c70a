//! Values are valid by construction.

use gridwalk_crucible::{City, CityError, Grid, Runs, Size};

#[test]
fn a_grid_must_hold_digits_and_fit_the_limit() {
    let city = |rows, cols, loss| City::new(Grid::filled(Size::new(rows, cols), loss)).err();
    assert_eq!(city(0, 3, 1), Some(CityError::Empty));
    assert_eq!(city(2, 2, 10), Some(CityError::NotADigit(10)));
    assert_eq!(city(5000, 5001, 0), Some(CityError::TooLarge));
    assert_eq!(city(5000, 5000, 0), None);
}

#[test]
fn runs_start_at_one_and_do_not_run_backwards() {
    assert_eq!(Runs::new(0, 3), None);
    assert_eq!(Runs::new(4, 3), None);
    assert_eq!(Runs::new(4, 10), Some(Runs::PART_2));
}
