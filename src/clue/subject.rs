//! A relation with no one in front of it, as in `name(left_of Ann)` and `Ann left_of Bob and right_of Cy`.

use super::labels::Labels;
use super::stuck::{Stuck, word_spans};
use super::words::{is_among, keyword_length};
use crate::base::problem::{Certainty, Fix, Span};
use crate::base::text::code;

/// The keywords that cannot start a relation.
const OTHER_KEYWORDS: [&str; 12] =
    ["and", "or", "xor", "iff", "not", "if", "then", "else", "either", "by", "mod", "says"];

/// What to write instead.
#[derive(Debug)]
pub struct MissingSubject {
    pub help: String,
    pub fix: Fix,
}

impl MissingSubject {
    pub fn find(stuck: &Stuck, labels: &Labels) -> Option<Self> {
        if !starts_relation(stuck) || labels.has_keyword(stuck.token()) {
            return None;
        }
        let before = without_last_word(stuck.before(), &["not"]);
        let start = stuck.masked.len() - stuck.masked[before.len()..].trim_ascii_start().len();
        let variable = labels.free_variable(stuck.text);
        if before.trim_ascii().is_empty() {
            Some(at_start(stuck, variable?))
        } else if before.ends_with('(') {
            in_call(stuck, before.len() - 1, variable?)
        } else {
            after_connective(stuck, before, start)
        }
    }

    fn write(lead: &str, span: Span, replacement: String) -> Self {
        let help = format!("{lead}: write {}", code(&replacement));
        MissingSubject { help, fix: Fix::replace(span, replacement, Certainty::Possible) }
    }
}

/// Whether the token is the first of a relation, and not a keyword that is being used as a name.
fn starts_relation(stuck: &Stuck) -> bool {
    let token = &stuck.masked[stuck.span.clone()];
    let is_keyword = keyword_length(&stuck.masked[stuck.span.start..]).is_some() && !is_among(token, &OTHER_KEYWORDS);
    let is_complete = token == "exact" || token.starts_with("too");
    let has_operand = stuck.after().starts_with(|c: char| !c.is_ascii_punctuation() || matches!(c, '{' | '$'));
    !stuck.stops_short && (is_keyword || matches!(token, "=" | "==" | "!=")) && (is_complete || has_operand)
}

fn without_last_word<'a>(masked: &'a str, words: &[&str]) -> &'a str {
    let rest = masked.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    if is_among(&masked[rest.len()..], words) { rest.trim_ascii_end() } else { masked }
}

/// The name or number that masked text ends with, if it ends with one.
fn last_operand(masked: &str) -> Option<Span> {
    let rest = masked.trim_end_matches(|c: char| c.is_control() || c.is_ascii_digit() || matches!(c, ' ' | '.' | '$'));
    let operand = masked[rest.len()..].trim_ascii_start();
    let start = masked.len() - operand.len();
    (!operand.is_empty()).then(|| start..start + operand.trim_ascii_end().len())
}

fn at_start(stuck: &Stuck, variable: &str) -> MissingSubject {
    let relation = &stuck.text[stuck.whole()];
    let question = format!("who({variable}: {variable} {relation})");
    let help = format!("say first who is meant; or to ask who, write {}", code(&question));
    MissingSubject { help, fix: Fix::replace(stuck.whole(), question, Certainty::Possible) }
}

/// `opening` is the offset of the call's bracket.
fn in_call(stuck: &Stuck, opening: usize, variable: &str) -> Option<MissingSubject> {
    const LEAD: &str = "a relation does not stand for a person";
    let (text, whole) = (stuck.text, stuck.whole());
    let head = last_operand(&stuck.masked[..opening])?;
    let call = head.start..closing_bracket(stuck.masked, opening)? + 1;
    let (function, relation) = (&text[head], text[opening + 1..call.end - 1].trim());
    if call == whole || is_among(function, &["count", "any", "all"]) {
        return Some(MissingSubject::write(LEAD, call, format!("{function}({variable}: {variable} {relation})")));
    }
    if let Some(item) = name_equal_to(stuck, &call) {
        return Some(MissingSubject::write(LEAD, whole, format!("{} {relation}", &text[item])));
    }
    let described = in_brackets_if_loose(format!("{variable} {relation}"), &stuck.masked[call.clone()]);
    let claim = format!("{}{function}({variable}){}", &text[whole.start..call.start], &text[call.end..whole.end]);
    let claim = in_brackets_if_loose(claim, stuck.masked);
    Some(MissingSubject::write(LEAD, whole, format!("any({variable}: {described} and {claim})")))
}

fn closing_bracket(masked: &str, opening: usize) -> Option<usize> {
    let mut depth = 0;
    let is_closing = |&offset: &usize| {
        match masked.as_bytes()[offset] {
            b'(' => depth += 1,
            b')' => depth -= 1,
            _ => {}
        }
        depth == 0
    };
    (opening..masked.len()).find(is_closing)
}

/// The other side, if the clue says only that the call equals a name.
fn name_equal_to(stuck: &Stuck, call: &Span) -> Option<Span> {
    let whole = stuck.whole();
    let is_sign = |span: Span| matches!(stuck.masked[span].trim_ascii(), "=" | "==" | "is");
    if call.start == whole.start {
        last_operand(&stuck.masked[..whole.end]).filter(|name| is_sign(call.end..name.start))
    } else {
        let left = without_last_word(stuck.masked[..call.start].trim_end_matches([' ', '=']), &["is"]);
        last_operand(left)
            .filter(|name| name.start == whole.start && call.end == whole.end && is_sign(name.end..call.start))
    }
}

/// Brackets a statement that is to stand beside `and`, if `masked` has anything that binds less tightly.
fn in_brackets_if_loose(statement: String, masked: &str) -> String {
    let is_loose = word_spans(masked).any(|word| is_among(&masked[word], &["or", "xor", "iff", "if", "says"]));
    if is_loose { format!("({statement})") } else { statement }
}

/// The subject is taken from the relation before. `before` ends with the connective, and `start` is where the subject
/// belongs.
fn after_connective(stuck: &Stuck, before: &str, start: usize) -> Option<MissingSubject> {
    let earlier = without_last_word(before, &["and", "or", "xor"]);
    let connective = before[earlier.len()..].trim_ascii();
    if connective.is_empty() {
        return None;
    }
    let (subject, is_denied) = last_subject(earlier)?;
    let subject = &stuck.text[subject];
    let example = code(format!("{subject} {}", &stuck.text[start..stuck.whole().end]));
    // In "not at 1 or at 4", the `not` is about both.
    if is_denied && connective == "or" && start == stuck.span.start {
        let words = format!("and {subject} not ");
        let help = format!("say each in full; for neither, write {}", code(format!("… {words}{} …", stuck.token())));
        let fix = Fix::replace(before.len() - connective.len()..start, words, Certainty::Possible);
        return Some(MissingSubject { help, fix });
    }
    let fix = Fix::replace(start..start, format!("{subject} "), Certainty::Possible);
    Some(MissingSubject { help: format!("say again who is meant: {example}"), fix })
}

/// The name in front of the last relation of some masked text, and whether that relation is denied.
fn last_subject(masked: &str) -> Option<(Span, bool)> {
    let keywords = word_spans(masked).filter(|word| {
        keyword_length(&masked[word.start..]).is_some() && !is_among(&masked[word.clone()], &OTHER_KEYWORDS)
    });
    let relation = keywords.map(|word| word.start).chain(masked.rfind('=')).max()?;
    let subject =
        last_operand(masked[..relation].trim_end_matches(|c: char| c.is_ascii_alphabetic() || " !=".contains(c)))?;
    let between = &masked[subject.end..relation];
    Some((subject, between.contains("not") || between.contains('!')))
}
