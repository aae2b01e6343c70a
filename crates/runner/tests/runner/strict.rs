//! A strict check, as a problem setter would run it.

use crate::support::{ANSWERS, CITIES, Folder};

/// The error of each input, or an empty string.
fn errors(folder: &Folder) -> Vec<String> {
    let inputs = folder.inputs();
    let outcomes = folder.solver.checker(&inputs).strict(true).check();
    outcomes
        .iter()
        .map(|it| it.solved.result.as_ref().err().map(ToString::to_string).unwrap_or_default())
        .collect()
}

#[test]
fn the_first_difference_from_the_clean_form_is_located() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let clean = "2 2 1\n1 2\n3 4\n";
    assert_eq!(errors(Folder::new().write("1.in", clean)), [""]);
    for (bytes, place, difference) in [
        (utf16(&format!("\u{feff}{clean}")), "line 1, column 1", "UTF-16LE"),
        (format!("\u{feff}{clean}").into(), "line 1, column 1", "byte-order mark"),
        (clean.replace('\n', "\r\n").into(), "line 1, column 6", "a carriage return"),
        (clean.replace("3 4", "3,4").into(), "line 3, column 2", "`,` where it would have a space"),
        (clean.replace("1 2", "1 2 ").into(), "line 2, column 4", "a space"),
        (clean.trim().into(), "line 3, column 4", "the end of the file"),
        (format!("{clean}\n").into(), "line 4, column 1", "a line feed"),
        ("1 2 1\ncR\n0\n".into(), "line 2, column 1", "`c` where it would have `C`"),
    ] {
        let error = errors(Folder::new().write("1.in", bytes)).remove(0);
        assert!(error.contains(place) && error.contains(difference), "{error}");
    }
}

#[test]
fn a_copy_of_an_input_names_the_original() {
    let folder = Folder::new();
    folder.write("1.in 3.in", CITIES[0]).write("2.in", CITIES[1]).write("1.out 3.out", ANSWERS[0]);
    assert_eq!(
        errors(&folder),
        ["", "", &format!("identical to {}", folder.path("1.in").display())]
    );
}
