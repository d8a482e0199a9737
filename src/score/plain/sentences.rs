//! Cuts cues into sentences, and sentences into clauses.

use super::cue::{Cue, CueKind};
use crate::score::words::WordRole;

/// An aside between brackets or commas is no longer than this.
const LONGEST_ASIDE: usize = 16;

/// Takes out the line ends that end nothing, and the asides that say nothing of the answer. With `are_numbers_kept`, a
/// numbered list stays an entry for each question.
pub fn tidy<'a>(cues: &[Cue<'a>], are_numbers_kept: bool) -> Vec<Cue<'a>> {
    let sign = |sign| Cue { kind: CueKind::Sign(sign), word: "" };
    let mut kept: Vec<Cue> = Vec::with_capacity(cues.len());
    let mut rest = cues;
    while let Some((cue, after)) = rest.split_first() {
        rest = after;
        if cue.is_sign('\n') {
            match kept.last() {
                Some(last) if last.is_sign(':') || last.is_any_of(&["is", "are", "or"]) => continue,
                Some(_) if ends_in_heading(&kept) => kept.push(sign(':')),
                Some(_) if let Some(entry) = next_in_list(&kept, after, are_numbers_kept) => {
                    kept.push(sign(','));
                    rest = entry;
                }
                _ => kept.push(cue.clone()),
            }
        } else if let Some(length) = idle_aside(kept.last(), cue, after) {
            rest = &after[length..];
        } else {
            kept.push(cue.clone());
        }
    }
    kept
}

/// Whether the line so far is a heading such as "Final answer" or "Knights".
fn ends_in_heading(cues: &[Cue]) -> bool {
    let is_asked_of = |cue: &Cue| matches!(cue.kind, CueKind::Subject(_) | CueKind::Sibling);
    let mut line = cues.iter().rev().take_while(|cue| !cue.is_sign('\n'));
    line.next().is_some_and(|last| last.has_role(WordRole::Announces) || is_asked_of(last))
        && line.all(|cue| cue.has_role(WordRole::Filler))
}

/// The cues from the next line's nominee on, if this line and that one are entries of a list that have nothing else.
fn next_in_list<'s, 'a>(before: &[Cue], after: &'s [Cue<'a>], are_numbers_kept: bool) -> Option<&'s [Cue<'a>]> {
    let is_bullet = |cue: &Cue| matches!(cue.kind, CueKind::Bullet(number) if number.is_none() || !are_numbers_kept);
    let [.., lead, last] = before else { return None };
    let next = if is_bullet(after.first()?) { &after[1..] } else { after };
    let is_entry =
        last.is_nominee() && (is_bullet(lead) || lead.is_sign(',') || lead.is_sign(':') && !are_numbers_kept);
    (is_entry && matches!(next, [entry, end, ..] if entry.is_nominee() && end.is_sign('\n'))).then_some(next)
}

/// How many cues after `opening` make up an aside such as "(house 3)", or the middle of "Ann, who is 7, sold figs".
fn idle_aside(before: Option<&Cue>, opening: &Cue, after: &[Cue]) -> Option<usize> {
    let closing = match opening.kind {
        CueKind::Sign('(') => ')',
        CueKind::Sign(',') if before?.is_nominee() => ',',
        _ => return None,
    };
    let length = after.iter().take(LONGEST_ASIDE).position(|cue| cue.is_sign(closing) || cue.is_sign('\n'))?;
    let is_idle = |cue: &Cue| match cue.kind {
        CueKind::Aside | CueKind::Asked(_) | CueKind::Sign(',' | ':') => true,
        CueKind::Word(role) => matches!(role, WordRole::Filler | WordRole::Unknown | WordRole::Relates),
        _ => false,
    };
    let is_verb = |cue: &Cue| matches!(cue.kind, CueKind::Asked(_)) || cue.is_any_of(&["is", "was", "has", "must"]);
    let is_closed = after[length].is_sign(closing) && (closing == ')' || after.get(length + 1).is_some_and(is_verb));
    (is_closed && after[..length].iter().all(is_idle)).then_some(length + 1)
}

pub fn ends_sentence(cue: &Cue) -> bool {
    matches!(cue.kind, CueKind::Sign('.' | ';' | '?' | '\n') | CueKind::Echo(_))
}

/// The clauses of a sentence. A list of nominees stays in one.
pub fn clauses<'s, 'a>(sentence: &'s [Cue<'a>]) -> Vec<&'s [Cue<'a>]> {
    let mut clauses = Vec::new();
    let mut start = 0;
    for (index, cue) in sentence.iter().enumerate() {
        let (before, after) = (&sentence[start..index], &sentence[index + 1..]);
        let is_break = match cue.kind {
            CueKind::Sign(',') => !is_within_list(before, after),
            CueKind::Sign('(') => !matches!(after, [only, end, ..] if only.is_item() && end.is_sign(')')),
            CueKind::Sign(')') => true,
            CueKind::Word(WordRole::Concludes | WordRole::Justifies | WordRole::Reconsiders) => true,
            CueKind::Word(WordRole::Filler) => cue.word == "and" && !is_within_list(before, after),
            _ => false,
        };
        if is_break && !before.is_empty() {
            clauses.push(before);
            start = index;
        }
    }
    clauses.push(&sentence[start..]);
    clauses
}

/// Whether a comma or an "and" stands between two nominees of one list. It does not in "the knave is Bob and Ann is a
/// knight".
fn is_within_list(before: &[Cue], after: &[Cue]) -> bool {
    let joins = |cue: &&Cue| cue.is_sign(',') || cue.is_any_of(&["and", "or", "nor"]);
    let mut following = after.iter().take(4).skip_while(joins);
    if !before.iter().rev().take(2).find(|cue| !joins(cue)).is_some_and(Cue::is_nominee)
        || !following.next().is_some_and(Cue::is_nominee)
    {
        return false;
    }
    let starts_a_clause = following.next().is_some_and(|cue| cue.is_any_of(&["is", "was"]) || cue.is_sign(':'));
    let has_had_its_verb = before.iter().rev().nth(1).is_some_and(|cue| cue.is_any_of(&["is", "was"]));
    !(starts_a_clause && has_had_its_verb)
}
