//! Splitting one line of output into words, values and punctuation.

use gridwalk_puzzle::Answer;

/// How programs say that they found no route.
const NO_ROUTE: [&str; 7] = ["none", "inf", "infinity", "null", "nil", "undefined", "nan"];
/// The units that make a number a measurement. `102 s` is not the answer 102.
const UNITS: [&str; 14] = [
    "ns",
    "us",
    "µs",
    "μs",
    "ms",
    "s",
    "sec",
    "secs",
    "kb",
    "mb",
    "nanoseconds",
    "microseconds",
    "milliseconds",
    "millis",
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Token<'a> {
    /// A letter, and any letters and digits after it.
    Word(&'a str),
    /// A number, or a word for having no route.
    Value(Answer),
    /// Punctuation. A row of one character is a single token.
    Mark(char),
    /// Digits that cannot be an answer, such as `3ms`.
    Other,
}

pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let before = &line[..line.len() - rest.len()];
        let is_sign = matches!(first, '-' | '+')
            && rest[1..].starts_with(|it: char| it.is_ascii_digit())
            && !before.ends_with(|it: char| it.is_alphanumeric() || it == first);
        let (token, after) = if first.is_ascii_digit() || is_sign {
            number(rest)
        } else if first.is_alphabetic() {
            let (word, after) = split_word(rest);
            let is_no_route = NO_ROUTE.iter().any(|it| it.eq_ignore_ascii_case(word));
            (if is_no_route { Token::Value(Answer::None) } else { Token::Word(word) }, after)
        } else {
            (Token::Mark(first), rest.trim_start_matches(first))
        };
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

/// Scripts that are written without spaces put digits right beside a word, so those end it.
fn split_word(text: &str) -> (&str, &str) {
    let is_latin = text.starts_with(|it: char| it.is_ascii() || "µμ".contains(it));
    let continues = |it: char| it.is_alphabetic() || (is_latin && it.is_ascii_digit());
    text.split_at(text.find(|it| !continues(it)).unwrap_or(text.len()))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()))
}

/// Reads a number that starts with a digit or a sign.
fn number(text: &str) -> (Token<'_>, &str) {
    let (_, after) = split_digits(&text[1..]);
    let whole = &text[..text.len() - after.len()];
    let (fraction, after) = match after.strip_prefix('.').map(split_digits) {
        Some((fraction, after)) if !fraction.is_empty() => (fraction, after),
        _ => ("", after),
    };
    let (next_word, after_word) = split_word(after.trim_start());
    let is_glued = after.starts_with(|it: char| it.is_ascii_alphabetic());
    if is_glued || UNITS.iter().any(|unit| unit.eq_ignore_ascii_case(next_word)) {
        return (Token::Other, after_word);
    }
    let answer = match whole.parse() {
        Ok(number) if fraction.bytes().all(|digit| digit == b'0') => Answer::Number(number),
        _ => text[..text.len() - after.len()].into(),
    };
    (Token::Value(answer), after)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_found_however_they_are_dressed() {
        for (line, expected) in [
            ("heat loss=159", "159"),
            ("Part 1: 159, Part 2: 166.", "1 159 2 166"),
            ("(np.int64(102), 94.0)", "102 94"),
            ("p1 -> +094 in 3ms, 0.5 s, 12 µs", "94"),
            ("--- Day 17 --- 2023-12 -1", "17 2023 12 -1"),
            ("None inf Infinity nonempty", "none none none"),
            ("答案102 정답은 94입니다", "102 94"),
            (
                "0.25 340282366920938463463374607431768211550",
                "0.25 340282366920938463463374607431768211550",
            ),
        ] {
            let values = tokens(line).into_iter().filter_map(|token| match token {
                Token::Value(answer) => Some(answer.to_string()),
                _ => None,
            });
            assert_eq!(values.collect::<Vec<_>>().join(" "), expected, "{line}");
        }
    }
}
