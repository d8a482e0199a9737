//! What a list of labels is worth as numbers. When in doubt it is worth less, so that arithmetic asks for `values`.

use crate::base::calendar::{Moment, Timeline};
use crate::base::number::{self, Number};
use crate::model::Scale;

/// The scale of labels that have no `values`, and their numbers if they are numeric.
pub fn of_labels(labels: &[String]) -> (Scale, Option<Vec<Number>>) {
    if let Some(values) = numbers_in_same_words(labels) {
        let are_rising = values.is_sorted_by(|a, b| a < b);
        return match are_rising {
            true => (Scale::Numeric, Some(values)),
            false if Timeline::of_labels(labels).is_some() => (Scale::Ranks, None),
            false => (Scale::Unordered, None),
        };
    }
    let has_digits = labels.iter().any(|label| label.contains(char::is_numeric));
    (if has_digits || skips_calendar(labels) { Scale::Ranks } else { Scale::Steps }, None)
}

/// What follows the number in each label, if that is the same in all and the numbers are these values.
pub fn unit_of(labels: &[String], values: &[Number]) -> Option<String> {
    let last = labels.last()?;
    let unit = without_ordinal_ending(&last[last.rfind(|c: char| c.is_ascii_digit())? + 1..]).trim();
    (!unit.is_empty() && numbers_in_same_words(labels)? == values).then(|| unit.to_owned())
}

/// Whether two units differ only in case, in number, or in a full stop.
pub fn is_same_unit(a: &str, b: &str) -> bool {
    let plain = |unit: &str| stems(&unit.trim_end_matches('.').replace('_', " ").to_lowercase());
    plain(a) == plain(b)
}

/// The number in each label, if each has exactly one, and all have the same words round it.
pub fn numbers_in_same_words(labels: &[String]) -> Option<Vec<Number>> {
    let measures: Vec<Measure> = labels.iter().map(|label| measure(label)).collect::<Option<_>>()?;
    let are_alike = measures.windows(2).all(|pair| pair[0].before == pair[1].before && pair[0].after == pair[1].after);
    are_alike.then(|| measures.iter().map(|measure| measure.value).collect())
}

/// A label's one plain number, and the words on each side of it with their endings taken off.
struct Measure {
    before: String,
    value: Number,
    after: String,
}

fn measure(label: &str) -> Option<Measure> {
    let start = label.find(|c: char| c.is_ascii_digit())?;
    let end = label.rfind(|c: char| c.is_ascii_digit())? + 1;
    let before = &label[..start];
    let digits = &label[start..end];
    let after = &label[end..];
    if !number::is_plain(digits) || is_misleading(before, digits, after) {
        return None;
    }
    let size = number::parse(digits)?;
    let (before, is_negative) = without_sign(before);
    let value = if is_negative { -size } else { size };
    Some(Measure { before: stems(&before), value, after: stems(without_ordinal_ending(after)) })
}

/// Whether the digits are not the whole of the number, as in `.5` and `1½`, or are a time such as `8.30am`.
fn is_misleading(before: &str, digits: &str, after: &str) -> bool {
    // The point in `No.5` ends a word, and the `²` in `5 m²` is part of a unit.
    let starts_with_point = before.strip_suffix(['.', ',']).is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
    let is_other_digit = |c: char| c.is_numeric() && !matches!(c, '²' | '³');
    let unit = after.trim().replace('.', "").to_lowercase();
    let is_time = digits.contains('.') && matches!(unit.as_str(), "am" | "pm" | "uhr" | "o'clock");
    starts_with_point || is_time || before.contains(is_other_digit) || after.contains(is_other_digit)
}

/// The text before a number without the number's sign, and whether that sign is a minus.
///
/// A sign may stand on either side of a currency symbol. After a letter it is a hyphen, as in `A-1`, and stays.
fn without_sign(before: &str) -> (String, bool) {
    const MINUSES: [char; 3] = ['-', '−', '–'];
    let words = before.trim_end_matches(|c| MINUSES.contains(&c) || c == '+' || number::is_currency(c));
    if words.ends_with(char::is_alphanumeric) {
        return (before.to_owned(), false);
    }
    let signs = &before[words.len()..];
    (format!("{words}{}", signs.replace(|c| !number::is_currency(c), "")), signs.contains(MINUSES))
}

/// The text after a number, without the `nd` of `2nd`.
fn without_ordinal_ending(after: &str) -> &str {
    let Some((ending, rest)) = after.split_at_checked(2) else { return after };
    let is_ordinal = ["st", "nd", "rd", "th"].iter().any(|ordinal| ordinal.eq_ignore_ascii_case(ending));
    if is_ordinal && !rest.starts_with(char::is_alphabetic) { rest } else { after }
}

fn stems(text: &str) -> String {
    text.split_whitespace().map(stem).collect::<Vec<_>>().join(" ")
}

/// What the singular and the plural of a word have in common. It need not be a word itself.
fn stem(word: &str) -> String {
    let word = match word {
        "feet" => "foot",
        "people" => "person",
        "children" => "child",
        "pence" => "penny",
        "men" => "man",
        "women" => "woman",
        "teeth" => "tooth",
        "mice" => "mouse",
        "geese" => "goose",
        regular => regular,
    };
    // `m` and `ms` are different units, not one word.
    if word.len() < 3 {
        return word.to_owned();
    }
    // `puppies` must meet `puppy`, and `loaves` must meet `loaf`.
    let stem = word.trim_end_matches(['s', 'e']);
    if let Some(rest) = stem.strip_suffix('i') {
        format!("{rest}y")
    } else if let Some(rest) = stem.strip_suffix('v') {
        format!("{rest}f")
    } else {
        stem.to_owned()
    }
}

/// Whether the labels are months or weekdays that do not follow one another in either direction, so that steps would not
/// be days or months.
fn skips_calendar(labels: &[String]) -> bool {
    let place_in_cycle = |label: &String| match Moment::read(label).filter(|_| !label.contains([' ', ',']))? {
        Moment::Weekday(day) => Some((day, 7)),
        Moment::Month { month, .. } => Some((month, 12)),
        Moment::Clock { .. } | Moment::Date { .. } => None,
    };
    let Some(places) = labels.iter().map(place_in_cycle).collect::<Option<Vec<(i64, i64)>>>() else { return false };
    let steps_by = |step: i64| places.windows(2).all(|pair| (pair[0].0 + step).rem_euclid(pair[0].1) == pair[1].0);
    let are_of_one_kind = places.windows(2).all(|pair| pair[0].1 == pair[1].1);
    are_of_one_kind && !steps_by(1) && !steps_by(-1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scale(labels: &[&str]) -> Scale {
        of_labels(&labels.iter().map(|label| label.to_string()).collect::<Vec<_>>()).0
    }

    #[test]
    fn labels_with_one_rising_number_are_numeric() {
        for labels in [
            ["$4.50", "$5"],
            ["1 box", "2 boxes"],
            ["1 foot", "2 feet"],
            ["1 puppy", "2 puppies"],
            ["1st", "2nd"],
            ["-5°C", "3°C"],
            ["A-1", "A-2"],
            ["1 lb", "2 lbs"],
            ["1 day", "2 days"],
            ["1 tie", "2 ties"],
        ] {
            assert_eq!(scale(&labels), Scale::Numeric, "{labels:?}");
        }
    }

    #[test]
    fn doubtful_labels_have_no_arithmetic() {
        for labels in [
            ["8.30am", "9.30am"],
            [".5", ".6"],
            ["4,50", "5,50"],
            ["1½", "2½"],
            ["1 m", "2 km"],
            ["Fri", "Mon"],
            ["11am", "1pm"],
            ["12pm", "1pm"],
        ] {
            assert_eq!(scale(&labels), Scale::Ranks, "{labels:?}");
        }

        assert_eq!(scale(&["December", "January"]), Scale::Steps);
    }
}
