//! Filling the gap in a phrase such as "owns {a lower}".

use super::grammar::{plural, with_article};
use super::nouns::{is_adjective, is_plural};
use crate::base::text::list;

/// How a gap is written, and what it does to a word that is put in it.
struct Gap {
    marker: &'static str,
    shape: fn(&str) -> String,
}

/// Authors use the first four. The rest are for the stock phrases, and for phrases that are said of several people.
const GAPS: [Gap; 7] = [
    Gap { marker: "{}", shape: str::to_owned },
    Gap { marker: "{lower}", shape: str::to_lowercase },
    Gap { marker: "{a}", shape: with_article },
    Gap { marker: "{a lower}", shape: |word| with_article(&word.to_lowercase()) },
    Gap { marker: "{any}", shape: one_of_a_kind },
    Gap { marker: "{plural}", shape: several_of_a_kind },
    Gap { marker: "{plural lower}", shape: |word| several_of_a_kind(&word.to_lowercase()) },
];

/// "a liar", "honest", "snails".
fn one_of_a_kind(word: &str) -> String {
    if is_plural(word) || is_adjective(word) { word.to_owned() } else { with_article(word) }
}

/// "liars", "honest".
fn several_of_a_kind(word: &str) -> String {
    if is_plural(word) || is_adjective(word) { word.to_owned() } else { plural(word) }
}

/// Puts words into a phrase's gap, as alternatives: "owns a dog or a fox". A phrase with no gap stays as it is.
pub fn fill(phrase: &str, words: &[impl AsRef<str>]) -> String {
    for gap in &GAPS {
        // This is quicker than a search for the whole marker, which takes long to set up.
        let mut braces = phrase.match_indices('{').map(|(offset, _)| phrase.split_at(offset));
        if let Some((before, after)) = braces.find_map(|(before, rest)| Some((before, rest.strip_prefix(gap.marker)?)))
        {
            let shaped: Vec<String> = words.iter().map(|word| (gap.shape)(word.as_ref())).collect();
            return [before, &list(&shaped, "or"), after].concat();
        }
    }
    phrase.to_owned()
}

/// A phrase of comparison with no amount: "is {} older than" as "is older than".
pub fn without_amount(phrase: &str) -> String {
    let words: Vec<String> = phrase.split(' ').map(|word| fill(word, &[""])).filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// Makes an author's word safe to build a phrase from, by changing any braces that could be taken for a gap.
pub fn without_gaps(text: &str) -> String {
    text.replace('{', "(").replace('}', ")")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_for_having_nothing_get_no_article() {
        assert_eq!([fill("has {a}", &["no pet"]), fill("has {a}", &["nose"])], ["has no pet", "has a nose"]);
    }
}
