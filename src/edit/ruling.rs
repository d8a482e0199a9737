//! Which rule a clue's words get, as they are typed and as the lists change.
//!
//! Words that have several readings, or a doubtful one, get no rule until the author chooses one.

use super::clue_rows::ClueWords;
use super::gloss::Gloss;
use crate::clue::is_safe_name;
use crate::resolve::Resolved;

/// Whether words have signs that English does not.
fn looks_like_rule(words: &str) -> bool {
    let is_call = words.match_indices('(').any(|(at, _)| words[..at].ends_with(char::is_alphabetic));
    // A sentence may start with "#1", and must not be lost as a comment.
    let is_comment = words == "#" || words.starts_with("# ");
    words.contains(['=', '_', '{', '<', '>']) || is_comment || is_call
}

/// "Ann is left of Bob" is a rule too, but one whose author may not know that it means "directly".
fn looks_like_sentence(words: &str) -> bool {
    words.ends_with(['.', '!']) || words.split(' ').any(|word| word.eq_ignore_ascii_case("is"))
}

pub fn is_out_of_place(gloss: &Gloss, resolved: &Resolved) -> bool {
    gloss.needs_row && !resolved.may_become_row()
}

/// What a row is to hold, once `typed` has taken the place of the `old` words.
pub fn reworded(
    old: &ClueWords,
    old_gloss: &Gloss,
    typed: &str,
    gloss: &Gloss,
    resolved: Option<&Resolved>,
) -> ClueWords {
    let only_rule = ClueWords { rule: typed.to_owned(), ..ClueWords::default() };
    let with_rule = |rule: &str| ClueWords { rule: rule.to_owned(), text: typed.to_owned(), is_unread: false };
    let unread = ClueWords { is_unread: true, ..with_rule("") };
    let is_read_as_english = looks_like_sentence(typed) && !gloss.readings.is_empty();
    if typed.is_empty() || looks_like_rule(typed) || (gloss.is_rule && !is_read_as_english) {
        return only_rule;
    }
    let Some(resolved) = resolved else { return unread };
    // A reading that was chosen, or a rule for words that cannot be read, stays while the words are only polished.
    if !old.text.is_empty() && !old.rule.is_empty() && gloss.is_read_as(old_gloss) {
        return with_rule(&old.rule);
    }
    match gloss.sure_reading() {
        Some(reading) if !is_out_of_place(gloss, resolved) => with_rule(&reading.rule),
        _ if gloss.is_flavor => with_rule(""),
        _ => unread,
    }
}

/// The rule for "Ann is the oldest" names an age, so it goes stale when a greater one is listed. This gives the reading
/// that differs from such a rule only in its names and numbers, or an empty rule if there are several to choose from.
pub fn reranked<'g>(rule: &str, gloss: &'g Gloss, resolved: Option<&Resolved>) -> Option<&'g str> {
    if !gloss.speaks_of_ranks || rule.is_empty() {
        return None;
    }
    let statement = resolved?.statement(rule).ok();
    if gloss.readings.iter().any(|reading| Some(&reading.statement) == statement.as_ref()) {
        return None;
    }
    let mut alike =
        gloss.readings.iter().filter(|reading| signs_and_keywords(&reading.rule).eq(signs_and_keywords(rule)));
    let first = alike.next()?;
    Some(if alike.next().is_some() { "" } else { &first.rule })
}

fn signs_and_keywords(rule: &str) -> impl Iterator<Item = &str> {
    let is_sign = |word: &str| word.chars().all(|c| "=!<>+-".contains(c));
    let is_keyword = |word: &str| word.chars().all(|c| c.is_ascii_lowercase() || c == '_') && !is_safe_name(word);
    rule.split_whitespace().filter(move |word| is_sign(word) || is_keyword(word))
}
