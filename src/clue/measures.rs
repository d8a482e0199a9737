//! Finds the times and amounts that have punctuation in them, such as `7:15 p.m.` and `5 km/h`. Each is read as a name.

use super::words::{first_word, keyword_length};
use crate::base::number::{self, is_currency};
use crate::base::text::{is_space, is_word_char};

/// The length of the time that `text` starts with. `before` is the masked clue so far.
pub fn clock_length(text: &str, before: &str) -> Option<usize> {
    let after_digits = |text: &'_ str| text.bytes().take_while(u8::is_ascii_digit).count();
    let hour @ 1..=2 = after_digits(text) else { return None };
    let has_minutes = text[hour..].strip_prefix([':', '.']).is_some_and(|rest| after_digits(rest) == 2);
    let length = if has_minutes { hour + ":00".len() } else { hour };

    let rest = text[length..].trim_start_matches(is_space);
    let ending = ["a.m.", "p.m.", "a.m", "p.m"].into_iter().find(|ending| starts_with_word(rest, ending));
    if let Some(ending) = ending {
        return Some(text.len() - rest.len() + ending.len());
    }
    (has_minutes && text[hour..].starts_with(':') && !may_end_a_set(before)).then_some(length)
}

/// In `sum(x in 2:10)` and `sum(x in age.20:10)`, the colon is a quantifier's.
fn may_end_a_set(before: &str) -> bool {
    let before = before.trim_end_matches(|c| matches!(c, ' ' | '-' | '−') || is_currency(c));
    before.ends_with('.') || before.ends_with("in")
}

/// Whether a unit has to be known to the parser, and is safe to look for after every number.
pub fn is_odd_unit(unit: &str) -> bool {
    let is_allowed = |c: char| c.is_alphabetic() || matches!(c, '%' | '°' | '/' | '²' | '³');
    let has_sign = !unit.chars().all(is_word_char) && !unit.starts_with('/');
    unit == "in" || (has_sign && unit.chars().all(is_allowed))
}

/// The length of the number with one of these units that `text` starts with.
pub fn amount_length(text: &str, odd_units: &[String]) -> Option<usize> {
    if odd_units.is_empty() {
        return None;
    }
    let rest = number::split_leading(text)?.1.trim_start_matches(is_space);
    let unit = odd_units.iter().filter(|unit| starts_with_word(rest, unit)).max_by_key(|unit| unit.len())?;
    let after = &rest[unit.len()..];
    // `5 in` is five inches, but `5 in {Ann, Bob}` is about someone.
    let is_keyword = unit == "in" && starts_an_operand(after.trim_start_matches(is_space));
    (!is_keyword).then_some(text.len() - after.len())
}

fn starts_an_operand(text: &str) -> bool {
    let is_word = !first_word(text).is_empty() && keyword_length(text).is_none();
    let ends_the_amount = text.is_empty() || text.starts_with([')', '}', ',', '.', '=', '<', '>', '+', '*', '/']);
    is_word || (!ends_the_amount && keyword_length(text).is_none() && !text.starts_with("- "))
}

fn starts_with_word(text: &str, start: &str) -> bool {
    let Some((head, rest)) = text.split_at_checked(start.len()) else { return false };
    head.eq_ignore_ascii_case(start) && !rest.starts_with(is_word_char)
}
