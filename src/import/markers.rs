//! The numbers, letters and bullets that start lines.

use crate::base::text::{is_space, is_word_char};
use crate::reader::WORDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Number(usize),
    Bullet,
    /// Markdown's `#`.
    Heading,
}

/// Each line's marker, and the rest of it.
pub fn split_off<'t>(lines: &[&'t str]) -> Vec<(Option<Marker>, &'t str)> {
    let mut split: Vec<(Option<Marker>, &str)> = lines.iter().map(|line| marker_of(line)).collect();
    // `2 `, `B.` and `ii.` could start a sentence, so they are markers only in a run that counts up from one.
    for style in [bare_number, letter, roman_number] {
        let mut run = Vec::new();
        for (index, line) in lines.iter().enumerate().filter(|(index, _)| split[*index].0.is_none()) {
            if let Some(rest) =
                style(line, run.len() + 1).filter(|rest| rest.starts_with(is_space) && rest.trim().contains(' '))
            {
                run.push((index, rest.trim_start_matches(is_space)));
            }
        }
        if run.len() > 1 {
            for ((index, rest), number) in run.into_iter().zip(1..) {
                split[index] = (Some(Marker::Number(number)), rest);
            }
        }
    }
    split
}

fn bare_number(line: &str, number: usize) -> Option<&str> {
    let rest = line.strip_prefix(&number.to_string())?;
    (!rest.trim_start().starts_with(char::is_lowercase)).then_some(rest)
}

fn letter(line: &str, number: usize) -> Option<&str> {
    let letter = ('a'..='z').nth(number - 1)?;
    after_label(line, &letter.to_string())
}

fn roman_number(line: &str, number: usize) -> Option<&str> {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    after_label(line, &("x".repeat(number / 10) + UNITS[number % 10]))
}

/// What follows `b.`, `B)` or `(b)`.
fn after_label<'t>(line: &'t str, label: &str) -> Option<&'t str> {
    let line = line.strip_prefix('(').unwrap_or(line);
    let (start, rest) = line.split_at_checked(label.len())?;
    rest.strip_prefix(['.', ')']).filter(|_| start.eq_ignore_ascii_case(label))
}

fn marker_of(line: &str) -> (Option<Marker>, &str) {
    if let Some(rest) = line.strip_prefix(['-', '*', '•', '–', '—', '·', '◦', '▪', '●', '+', '☐'])
        && (rest.starts_with(is_space) || !line.starts_with(['-', '+']))
    {
        return (Some(Marker::Bullet), rest.trim_start_matches(is_space));
    }
    if let Some((number, length)) = leading_number(line) {
        return (Some(Marker::Number(number)), line[length..].trim_start_matches(is_space));
    }
    match line.trim_start_matches('#') {
        rest if rest.len() < line.len() && rest.starts_with(is_space) => {
            (Some(Marker::Heading), rest.trim_start_matches(is_space))
        }
        _ => (None, line),
    }
}

/// The number and the length of a `3.`, `3)`, `(3)`, `[3]`, `#3`, `C3.` or `Clue 3:` that starts a clue.
pub fn leading_number(text: &str) -> Option<(usize, usize)> {
    let word = &text[..text.len() - text.trim_start_matches(char::is_alphabetic).len()];
    let is_labelled =
        matches!(word, "C" | "R") || WORDS.of_story("clues").iter().any(|label| label.eq_ignore_ascii_case(word));
    let digits = if is_labelled { text[word.len()..].trim_start() } else { text }.trim_start_matches(['(', '[', '#']);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = digits[..digits.len() - rest.len()].parse().ok().filter(|&number| number < 1_000)?;
    let after = rest.strip_prefix(['.', ')', ']', ':']).map(|after| after.strip_prefix(')').unwrap_or(after));
    let is_set_apart = rest.starts_with('\t') || rest.starts_with("  ") || text.starts_with('#');
    let after = after.or_else(|| rest.strip_prefix(" - ")).or(is_set_apart.then_some(rest))?;
    let is_a_number = after.starts_with(|c: char| c.is_ascii_digit());
    (!is_a_number && after.contains(is_word_char)).then_some((number, text.len() - after.len()))
}
