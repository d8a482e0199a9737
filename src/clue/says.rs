//! Tells the keyword `says` from the same word in a name, such as `Simon Says`. The name always wins.

use super::labels::Labels;
use super::words::{first_word, keyword_length};
use crate::base::text::{is_space, loose};

pub fn is_says(word: &str) -> bool {
    word.eq_ignore_ascii_case("says")
}

/// The names with `says` in them that one clue can use.
pub struct NamesWithSays<'a> {
    labels: &'a Labels,
    /// The loose names of such variables as the clue has declared.
    variables: Vec<String>,
}

impl<'a> NamesWithSays<'a> {
    pub fn new(labels: &'a Labels) -> Self {
        NamesWithSays { labels, variables: Vec::new() }
    }

    /// Whether the `says` that ends at `says_end` is part of a name which starts at `name_start`.
    pub fn has_name_at(&mut self, clue: &str, name_start: usize, says_end: usize) -> bool {
        let following = clue[says_end..].trim_start_matches(is_space);
        let is_before_set_or_colon = following.starts_with(':') || first_word(following).eq_ignore_ascii_case("in");
        if is_before_set_or_colon && clue[..name_start].trim_end().ends_with('(') {
            self.variables.push(loose(&clue[name_start..says_end]));
            return true;
        }
        if self.variables.is_empty() && !self.labels.has_any_with_says() {
            return false;
        }
        possible_ends(clue, says_end).into_iter().any(|end| {
            let name = loose(&clue[name_start..end]);
            self.labels.has_with_says(&name) || self.variables.contains(&name)
        })
    }
}

/// Where a name that has got this far can end: before another `says`, or where its words stop.
fn possible_ends(clue: &str, mut end: usize) -> Vec<usize> {
    const MOST_WORDS: usize = 64;
    let mut ends = Vec::new();
    for _ in 0..MOST_WORDS {
        let rest = clue[end..].trim_start_matches(is_space);
        let word = first_word(rest);
        if word.is_empty() || keyword_length(rest).is_some() {
            break;
        }
        if is_says(word) {
            ends.push(end);
        }
        end = clue.len() - rest.len() + word.len();
    }
    ends.push(end);
    ends
}
