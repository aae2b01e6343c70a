//! How answers are shown and serialised.

use gridwalk_puzzle::Answer;

#[test]
fn every_kind_of_answer_is_exact_as_text_and_as_json() {
    for (answer, text, json) in [
        (Answer::from(None::<u8>), "none", "null"),
        (Answer::from(-7), "-7", "-7"),
        (Answer::from(1u64 << 53), "9007199254740992", "9007199254740992"),
        (Answer::from((1u64 << 53) + 1), "9007199254740993", r#""9007199254740993""#),
        (Answer::from(-(1i64 << 53) - 1), "-9007199254740993", r#""-9007199254740993""#),
        (Answer::from(Some("6,1")), "6,1", r#""6,1""#),
    ] {
        assert_eq!(answer.to_string(), text);
        assert_eq!(serde_json::to_string(&answer).unwrap(), json);
    }
}

#[test]
fn the_largest_integers_keep_their_digits() {
    assert_eq!(Answer::from(u128::MAX).to_string(), u128::MAX.to_string());
    assert_eq!(Answer::from(i128::MIN).number(), Some(i128::MIN));
}
