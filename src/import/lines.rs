//! Pasted text as its author laid it out: lines with their wrapping undone, and their numbers or bullets taken off.

use super::lists;
use super::markers::{self, Marker, leading_number};
use crate::base::text::{is_space, is_word_char};
use crate::reader::{Kind, WORDS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub marker: Option<Marker>,
    /// A blank line is above it, or it is the first.
    pub starts_paragraph: bool,
}

/// A shorter line than this was ended on purpose, and not for want of room.
const SHORTEST_WRAPPED: usize = 38;

pub fn lines(text: &str) -> Vec<Line> {
    // Lists in JSON each get a line.
    let text = text.replace("], \"", "]\n\"");
    let plain: Vec<String> = text.lines().map(without_markup).collect();
    let plain: Vec<&str> = plain.iter().map(String::as_str).collect();
    let mut lines: Vec<Line> = Vec::new();
    let mut starts_paragraph = true;
    let mut previous_length = 0;
    for ((marker, rest), written) in markers::split_off(&plain).into_iter().zip(text.lines()) {
        if !rest.contains(is_word_char) && !rest.starts_with('|') {
            starts_paragraph = true;
            continue;
        }
        match lines.last_mut() {
            Some(last)
                if marker.is_none()
                    && !starts_paragraph
                    && goes_on(last, previous_length, rest, written.starts_with(is_space)) =>
            {
                if !last.text.ends_with('-') || last.text.ends_with(" -") {
                    last.text.push(' ');
                }
                last.text.push_str(rest);
            }
            _ => lines.push(Line { text: rest.to_owned(), marker, starts_paragraph }),
        }
        previous_length = written.trim().chars().count();
        starts_paragraph = false;
    }
    lines.into_iter().flat_map(split_at_numbers).collect()
}

/// A worksheet's line for the name and the date comes back empty.
fn without_markup(line: &str) -> String {
    if line.contains("____") && !line.contains('?') {
        return String::new();
    }
    let mut plain = without_colors(line).replace("**", "").replace("__", "");
    // A row of dots may lead from a heading to its list.
    if let Some((heading, items)) = plain.split_once("....") {
        plain = format!("{}: {}", heading.trim_end(), items.trim_start_matches(['.', ' ']));
    }
    plain.trim_matches(is_space).trim_start_matches('>').trim_start_matches(is_space).to_owned()
}

/// Text that was copied from a terminal may have its codes for colors.
fn without_colors(line: &str) -> String {
    let mut parts = line.split("\u{1b}[");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |plain, part| {
        plain + part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m').unwrap_or(part)
    })
}

/// Whether a line is the rest of the one above it, whose last part was so long.
fn goes_on(above: &Line, length_above: usize, line: &str, is_indented: bool) -> bool {
    let is_labelled = line
        .split_once(':')
        .is_some_and(|(label, rest)| label.split(' ').count() <= 4 && !rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_in_table = line.contains(['|', '\t']) || above.text.contains('|');
    let are_both_lists = lists::headed(line, None).is_some() && lists::headed(&above.text, None).is_some();
    if above.marker == Some(Marker::Heading)
        || are_both_lists
        || is_in_table
        || (is_labelled && above.text.contains(':') && !above.text.ends_with(','))
    {
        return false;
    }
    if above.text.ends_with(['.', '!', '?', ':', '"', '”']) {
        return is_indented && above.marker.is_some();
    }
    let last_word = above.text.rsplit(' ').next().unwrap_or_default();
    let is_unfinished = above.text.ends_with([',', '-', ';'])
        || WORDS.kind(last_word).is_some_and(|kind| {
            matches!(
                kind,
                Kind::Determiner
                    | Kind::Of
                    | Kind::And
                    | Kind::Or
                    | Kind::Be
                    | Kind::Who
                    | Kind::Preposition
                    | Kind::Than
            )
        });
    let is_a_list = |text: &str| lists::headed(text, None).is_some();
    if !is_unfinished && is_a_list(&above.text) && !is_a_list(&format!("{} {line}", above.text)) {
        return false;
    }
    is_unfinished
        || (line.starts_with(char::is_lowercase) && length_above >= SHORTEST_WRAPPED)
        || (is_indented && above.marker.is_some())
        || (length_above >= 2 * SHORTEST_WRAPPED - 16
            && line.ends_with('.')
            && !line.starts_with("The ")
            && !is_labelled)
}

/// Numbered clues that have been run together in one paragraph.
fn split_at_numbers(line: Line) -> Vec<Line> {
    let first = if let Some(Marker::Number(number)) = line.marker { number + 1 } else { 1 };
    let mut cuts = Vec::new();
    for (offset, space) in line.text.match_indices(is_space) {
        let start = offset + space.len();
        let follows_stop = line.text[..offset].trim_end().ends_with(['.', ':', '!', '?', ';', '"', '”']);
        let window = &line.text[start..line.text.floor_char_boundary(start + 40)];
        if let Some((number, length)) =
            leading_number(window).filter(|(number, _)| follows_stop && *number == first + cuts.len())
        {
            cuts.push((start, start + length, number));
        }
    }
    if cuts.len() + usize::from(first > 1) < 2 {
        return vec![line];
    }
    let mut lines = vec![Line { text: line.text[..cuts[0].0].trim().to_owned(), ..line.clone() }];
    for (index, &(_, start, number)) in cuts.iter().enumerate() {
        let end = cuts.get(index + 1).map_or(line.text.len(), |next| next.0);
        lines.push(Line {
            text: line.text[start..end].trim().to_owned(),
            marker: Some(Marker::Number(number)),
            starts_paragraph: false,
        });
    }
    lines
}
