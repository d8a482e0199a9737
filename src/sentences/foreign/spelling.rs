//! Mends the places where the parts of a sentence meet, and gives it its capital and its stop.

use super::vocabulary::ForeignWords;
use crate::base::text::capitalize;

impl ForeignWords<'_> {
    /// A clause as a whole sentence.
    pub fn sentence(&self, clause: &str) -> String {
        let clause = clause.trim_end_matches(',');
        let is_ended = clause.ends_with(['.', '?', '!']);
        self.polished(&if is_ended { clause.to_owned() } else { self.book.say("sentence", &[("clause", clause)]) })
    }

    /// Words that already have any stop that they need.
    pub fn polished(&self, words: &str) -> String {
        let contractions = self.book.try_to_say("contractions", &[]).unwrap_or_default();
        let words = without_spare_commas(&contracted(words, &contractions));
        let (marks, rest) =
            words.split_at(words.len() - words.trim_start_matches(['¿', '¡', '«', '„', '“', '"']).len());
        [marks, &capitalize(rest)].concat()
    }
}

/// Each line of `rules` is like `de el = del`. With a `*`, as in `y i* = e i*`, it holds for the start of a word.
fn contracted(words: &str, rules: &str) -> String {
    let between_spaces = |side: &str| match side.trim().strip_suffix('*') {
        Some(start) => format!(" {start}"),
        None => format!(" {} ", side.trim()),
    };
    let mut words = format!(" {words} ");
    for (from, to) in rules.lines().filter_map(|rule| rule.split_once('=')) {
        let (from, to) = (between_spaces(from), between_spaces(to));
        // A rule that lengthens the words could be made to do so without end.
        if to.len() <= from.len() {
            words = words.replace(&from, &to);
        }
    }
    words.trim().to_owned()
}

/// A phrase such as "wer eine Katze hat," ends in a comma, which gives way to any other mark.
fn without_spare_commas(words: &str) -> String {
    let next = words.chars().skip(1).chain(['.']);
    let is_spare = |(c, next): &(char, char)| *c == ',' && ",.;:?!".contains(*next);
    words.chars().zip(next).filter(|pair| !is_spare(pair)).map(|(c, _)| c).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_are_contracted_unless_a_rule_has_a_star() {
        let rules = "de el = del\ny Í* = e Í*";
        assert_eq!(contracted("de el niño y Íñigo", rules), "del niño e Íñigo");
        assert_eq!(contracted("desde el río de El Salvador y de ella", rules), "desde el río de El Salvador y de ella");
    }

    #[test]
    fn a_comma_gives_way_to_another_mark() {
        assert_eq!(
            without_spare_commas("das Kind, das malt,, 1,5 und wer singt,."),
            "das Kind, das malt, 1,5 und wer singt."
        );
    }
}
