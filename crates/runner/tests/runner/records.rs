//! Outcomes as data for snapshots.

use crate::support::{ANSWERS, CITIES, Folder};

#[test]
fn outcomes_serialise_without_times_or_the_folders_own_path() {
    let folder = Folder::new();
    folder
        .write("a/1.in 3.in 3.txt", CITIES[0])
        .write("a/1.out 3.out", ANSWERS[0])
        .write("2.in", "1x");
    let inputs = folder.inputs();
    insta::assert_yaml_snapshot!("solved", folder.solver.solve(&inputs));
    insta::assert_yaml_snapshot!("checked", folder.solver.checker(&inputs).check());
}
