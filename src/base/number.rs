//! Exact numbers, and how they are read and written.

use super::limits::MAGNITUDE;
use num_integer::Integer;
use num_traits::Signed;

/// Sizes and denominators stay within 10^15, so numerators stay within 10^30 and nothing overflows.
pub type Number = num_rational::Ratio<i128>;

pub fn whole(value: usize) -> Number {
    Number::from_integer(value as i128)
}

/// The number as a count, unless it is negative or has a fraction.
pub fn as_count(value: Number) -> Option<usize> {
    if value.is_integer() { usize::try_from(*value.numer()).ok() } else { None }
}

pub fn within_limit(value: &Number) -> bool {
    *value.denom() <= MAGNITUDE && value.numer().abs() <= MAGNITUDE * value.denom()
}

/// The least common multiple of two denominators, unless it is past the limit.
pub fn common_denominator(a: i128, b: i128) -> Option<i128> {
    if a == b {
        return Some(a);
    }
    let common = (a / a.gcd(&b)).checked_mul(b)?;
    (common <= MAGNITUDE).then_some(common)
}

/// The remainder with the sign of the divisor.
pub fn modulo(value: Number, divisor: Number) -> Number {
    let scale = value.denom().lcm(divisor.denom());
    Number::new(scaled(value, scale).mod_floor(&scaled(divisor, scale)), scale)
}

/// `value` times `scale`, which must be a multiple of its denominator.
pub fn scaled(value: Number, scale: i128) -> i128 {
    if value.is_integer() { value.numer() * scale } else { value.numer() * (scale / value.denom()) }
}

/// The number of `3rd`.
pub fn ordinal_in_digits(word: &str) -> Option<usize> {
    ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending)?.parse().ok())
}

pub fn is_currency(c: char) -> bool {
    matches!(c, '$' | '¢' | '£' | '¤' | '¥' | '฿' | '\u{20a0}'..='\u{20bf}')
}

/// Whether the text is a number as clues write it: `25`, `-5`, `$4.50`, `30,000`.
pub fn is_plain(text: &str) -> bool {
    let text = text.strip_prefix(['-', '−']).unwrap_or(text);
    let text = text.strip_prefix(is_currency).unwrap_or(text);
    let (integer, fraction) = text.split_once('.').unwrap_or((text, "0"));
    (is_digits(integer) || is_grouped_in_thousands(integer)) && is_digits(fraction)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_grouped_in_thousands(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(',') else { return false };
    is_digits(first) && first.len() <= 3 && rest.split(',').all(|group| group.len() == 3 && is_digits(group))
}

/// Reads a plain number or a TOML decimal. `None` means that it is past the limit, or no number.
pub fn parse(text: &str) -> Option<Number> {
    let kept = text.chars().filter(|&c| c != ',' && c != '_' && !is_currency(c));
    let text: String = kept.map(|c| if c == '−' { '-' } else { c }).collect();
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let (integer, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let digits: i128 = format!("{integer}{fraction}").parse().ok()?;
    // The least `i128` has no opposite, so its size could not be taken.
    if digits == i128::MIN {
        return None;
    }
    let decimal_places = i32::try_from(fraction.len()).ok()?;
    let exponent = exponent.parse::<i32>().ok()?.checked_sub(decimal_places)?;
    let power = 10_i128.checked_pow(exponent.unsigned_abs())?;
    let value =
        if exponent >= 0 { Number::from_integer(digits.checked_mul(power)?) } else { Number::new(digits, power) };
    within_limit(&value).then_some(value)
}

/// The plain number that a text starts with, and the rest of the text.
pub fn split_leading(text: &str) -> Option<(Number, &str)> {
    let length = text.find(|c: char| !c.is_ascii_digit() && c != '.' && c != ',').unwrap_or(text.len());
    let (digits, rest) = text.split_at(length);
    if is_plain(digits) { Some((parse(digits)?, rest)) } else { None }
}

/// The shortest exact decimal, or else `p/q`.
pub fn show(value: Number) -> String {
    let (numerator, denominator) = (value.numer().abs(), *value.denom());
    let sign = if value.is_negative() { "-" } else { "" };
    if !divides_a_power_of_ten(denominator) {
        return format!("{sign}{numerator}/{denominator}");
    }
    let mut text = format!("{sign}{}", numerator / denominator);
    let mut rest = numerator % denominator;
    if rest != 0 {
        text.push('.');
    }
    while rest != 0 {
        text.push_str(&(rest * 10 / denominator).to_string());
        rest = rest * 10 % denominator;
    }
    text
}

fn divides_a_power_of_ten(mut denominator: i128) -> bool {
    for factor in [2, 5] {
        while denominator % factor == 0 {
            denominator /= factor;
        }
    }
    denominator == 1
}

/// Puts thousands commas into a run of digits.
pub fn with_commas(digits: impl ToString) -> String {
    let digits = digits.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_exactly() {
        assert_eq!(parse("$4.50"), Some(Number::new(9, 2)));
        assert_eq!(parse("-0.1"), Some(Number::new(-1, 10)));
        assert_eq!(parse("1.5e3"), Some(whole(1500)));
        assert_eq!(parse("1,000,000,000,000,001"), None);
        assert_eq!(parse("inf"), None);
    }

    #[test]
    fn numbers_are_shown_as_decimals_or_fractions() {
        assert_eq!(show(Number::new(-1, 8)), "-0.125");
        assert_eq!(show(Number::new(7, 3)), "7/3");
        assert_eq!(with_commas(24_883_200_000_u64), "24,883,200,000");
    }

    #[test]
    fn a_remainder_has_the_sign_of_the_divisor() {
        assert_eq!(modulo(-whole(20), whole(7)), whole(1));
        assert_eq!(modulo(whole(20), -whole(7)), -whole(1));
    }
}
