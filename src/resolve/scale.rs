//! What a list of labels is worth as numbers. When in doubt it is worth less, so that arithmetic asks for `values`.

use crate::base::number::{self, Number};
use crate::model::Scale;

/// The scale of labels that have no `values`, and their numbers if they are numeric.
pub fn of_labels(labels: &[String]) -> (Scale, Option<Vec<Number>>) {
    let parts: Option<Vec<Measured>> = labels.iter().map(|label| measured(label)).collect();
    match parts {
        Some(parts) if parts.windows(2).all(|pair| pair[0].around == pair[1].around) => {
            if parts.windows(2).all(|pair| pair[0].value < pair[1].value) {
                (Scale::Numeric, Some(parts.iter().map(|part| part.value).collect()))
            } else {
                (Scale::Unordered, None)
            }
        }
        _ if labels.iter().any(|label| label.contains(char::is_numeric)) || skips_calendar(labels) => {
            (Scale::Ranks, None)
        }
        _ => (Scale::Steps, None),
    }
}

/// A label's one plain number, and the text before and after it with endings taken off.
struct Measured {
    value: Number,
    around: (String, String),
}

fn measured(label: &str) -> Option<Measured> {
    let start = label.find(|c: char| c.is_ascii_digit())?;
    let end = label.rfind(|c: char| c.is_ascii_digit())? + 1;
    let (before, digits, after) = (&label[..start], &label[start..end], &label[end..]);
    let is_other_digit = |c: char| c.is_numeric() && !matches!(c, '²' | '³');
    let starts_with_point = before.strip_suffix(['.', ',']).is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
    let unit = after.trim().replace('.', "").to_lowercase();
    let is_clock = digits.contains('.') && matches!(unit.as_str(), "am" | "pm" | "uhr" | "o'clock");
    if !number::is_plain(digits)
        || starts_with_point
        || is_clock
        || before.contains(is_other_digit)
        || after.contains(is_other_digit)
    {
        return None;
    }
    // A sign may stand on either side of a currency symbol, but after a letter it is a hyphen.
    let word_end = before.trim_end_matches(|c| matches!(c, '-' | '−' | '–' | '+') || number::is_currency(c)).len();
    let (words, signs) = before.split_at(word_end);
    let is_hyphen = words.ends_with(char::is_alphanumeric);
    let is_negative = !is_hyphen && signs.contains(['-', '−', '–']);
    let before = format!("{words}{}", signs.replace(|c| !is_hyphen && !number::is_currency(c), ""));
    let is_ordinal = |ending: &&str| {
        after.get(..2).is_some_and(|start| start.eq_ignore_ascii_case(ending))
            && !after[2..].starts_with(char::is_alphabetic)
    };
    let after = if ["st", "nd", "rd", "th"].iter().any(is_ordinal) { &after[2..] } else { after };
    let value = number::parse(digits)?;
    Some(Measured { value: if is_negative { -value } else { value }, around: (singular(&before), singular(after)) })
}

/// Text with each word cut to a stem that its singular and plural share.
fn singular(text: &str) -> String {
    let stem = |word: &str| -> String {
        let irregular = [
            ("feet", "foot"),
            ("people", "person"),
            ("children", "child"),
            ("pence", "penny"),
            ("men", "man"),
            ("women", "woman"),
            ("teeth", "tooth"),
            ("mice", "mouse"),
            ("geese", "goose"),
        ];
        let word = irregular.iter().find(|(plural, _)| *plural == word).map_or(word, |(_, singular)| singular);
        // `m` and `ms` are different units, not one word.
        if word.len() < 3 {
            return word.to_owned();
        }
        let stem = word.trim_end_matches(['s', 'e']);
        match (stem.strip_suffix('i'), stem.strip_suffix('v')) {
            (Some(rest), _) => format!("{rest}y"),
            (_, Some(rest)) => format!("{rest}f"),
            _ => stem.to_owned(),
        }
    };
    text.split_whitespace().map(stem).collect::<Vec<_>>().join(" ")
}

/// Whether the labels are months or weekdays that do not follow one another, so that steps would not be days or months.
fn skips_calendar(labels: &[String]) -> bool {
    const MONTHS: [&str; 12] = [
        "january",
        "february",
        "march",
        "april",
        "may",
        "june",
        "july",
        "august",
        "september",
        "october",
        "november",
        "december",
    ];
    const DAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
    [&MONTHS[..], &DAYS[..]].iter().any(|names| {
        let place = |label: &String| {
            let short = label.trim_end_matches('.').to_lowercase().replace("weds", "wed");
            names.iter().position(|name| short.len() >= 3 && name.starts_with(&short))
        };
        let Some(places) = labels.iter().map(place).collect::<Option<Vec<usize>>>() else { return false };
        let steps_by = |step: usize| places.windows(2).all(|pair| (pair[0] + step) % names.len() == pair[1]);
        !steps_by(1) && !steps_by(names.len() - 1)
    })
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
        ] {
            assert_eq!(scale(&labels), Scale::Ranks, "{labels:?}");
        }
        assert_eq!(scale(&["12pm", "1pm"]), Scale::Unordered);
        assert_eq!(scale(&["December", "January"]), Scale::Steps);
    }
}
