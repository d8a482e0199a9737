//! The fixes for a clue on which the grammar got stuck.
//!
//! A fix is proposed as certain here if the tokens around it allow only one reading. `parse` then tries it out, and
//! lets it stay certain only if the whole clue comes right.

use super::advice::{Construct, Habit, Misspelling};
use super::fault::deletion;
use super::labels::Labels;
use super::mask::NAME;
use super::stuck::{Stuck, last_token};
use super::words::is_keyword;
use crate::base::number::is_currency;
use crate::base::problem::Certainty::{self, Certain, Possible};
use crate::base::problem::{Edit, Fix, Span};
use crate::base::text::{code, is_space};

pub fn fixes(stuck: &Stuck, labels: &Labels) -> Vec<Fix> {
    let token = stuck.token();
    if labels.has_keyword(token) {
        return vec![quote_keyword(stuck, Certain)];
    }
    if stuck.stops_short {
        return if is_keyword(token) { vec![quote_keyword(stuck, Possible)] } else { Vec::new() };
    }
    let habit = Habit::at(stuck);
    let fixes = match habit {
        Some(habit) => habit_fixes(habit, stuck, labels),
        None => Vec::new(),
    };
    if !fixes.is_empty() {
        fixes
    } else if let Some(Misspelling { span, correction }) = Misspelling::find(stuck.text) {
        vec![Fix::replace(span, correction.meant, correction.certainty)]
    } else if habit.is_none() && is_keyword(token) {
        vec![quote_keyword(stuck, Possible)]
    } else {
        Vec::new()
    }
}

fn habit_fixes(habit: Habit, stuck: &Stuck, labels: &Labels) -> Vec<Fix> {
    let previous = stuck.previous_token();
    let token = stuck.span.clone();
    let with_previous = previous.start..token.end;
    match habit {
        Habit::AndSign => vec![write_word(stuck, token, "and", Certain)],
        Habit::OrSign => vec![write_word(stuck, token, "or", Certain)],
        // Elsewhere `!` and `^` bind more tightly than `not` and `xor` do here.
        Habit::NotSign => vec![write_word(stuck, token, "not", Possible)],
        Habit::Caret => vec![write_word(stuck, token, "xor", Possible)],
        Habit::Arrow => arrow(stuck, if stuck.token() == ">" { with_previous } else { token }),
        Habit::EqualsLess => vec![Fix::replace(with_previous, "<=", certain_if(previous.end == token.start))],
        Habit::Percent => vec![write_word(stuck, token, "mod", certain_if(is_remainder(stuck)))],
        Habit::SquareBracket => Vec::from_iter(square_brackets(stuck, &stuck.masked[previous])),
        Habit::Separator => vec![separator(stuck)],
        Habit::FinalSeparator => vec![deletion(token, &code(stuck.token()), Certain)],
        Habit::Dash => vec![Fix::replace(token, "-", certain_if(is_minus(stuck)))],
        Habit::LeadingEither => leading_either(stuck),
        Habit::EqualsNot => {
            // `Ann = not guilty` may be about an item called `Not Guilty`.
            let may_be_label = labels.starts_in_any_case(&stuck.text[token.start..]);
            vec![Fix::replace(with_previous, "!=", certain_if(!may_be_label))]
        }
        Habit::NotEquals => {
            let before_not = last_token(stuck.masked[..previous.start].trim_ascii_end());
            let start = if stuck.masked[before_not.clone()] == *"is" { before_not.start } else { previous.start };
            vec![Fix::replace(start..token.end, "!=", Certain)]
        }
        Habit::Percentage => vec![Fix::replace(token, " / 100", Possible)],
        Habit::Bars => Vec::from_iter(bars(stuck)),
        Habit::Slashes => vec![Fix::replace(token.end - "//".len()..token.end, "#", Possible)],
        Habit::Colon if stuck.masked[previous.clone()] == *"says" => vec![deletion(token, "the colon", Possible)],
        Habit::Colon => vec![write_word(stuck, token, "says", Possible)],
        Habit::LateIf => vec![condition_first(stuck)],
        Habit::NotName if Misspelling::find(stuck.text).is_none() => vec![Fix::replace(previous, "!=", Possible)],
        Habit::NotName | Habit::StrayBy | Habit::EarlyClosingBracket => Vec::new(),
    }
}

fn certain_if(has_one_reading: bool) -> Certainty {
    if has_one_reading { Certain } else { Possible }
}

fn quote_keyword(stuck: &Stuck, certainty: Certainty) -> Fix {
    Fix::replace(stuck.span.clone(), format!("'{}'", stuck.token()), certainty)
}

fn write_word(stuck: &Stuck, span: Span, word: &str, certainty: Certainty) -> Fix {
    Fix { title: format!("write {}", code(word)), edits: vec![word_edit(stuck, span, word)], certainty }
}

/// Puts a word in place of a sign, with the spaces that a word needs and a sign does not.
fn word_edit(stuck: &Stuck, span: Span, word: &str) -> Edit {
    let needs_space_before = stuck.text[..span.start].ends_with(|c: char| !is_space(c) && c != '(');
    let needs_space_after = stuck.text[span.end..].starts_with(|c: char| !is_space(c));
    let space = |is_needed: bool| if is_needed { " " } else { "" };
    Edit { span, replacement: format!("{}{word}{}", space(needs_space_before), space(needs_space_after)) }
}

/// An arrow does not show where its condition starts, and `=>` may also be a slip for `>=`.
fn arrow(stuck: &Stuck, arrow: Span) -> Vec<Fix> {
    let mut edits = Vec::new();
    if Construct::unfinished(stuck) != Some(Construct::IfThen) {
        let start = stuck.clue_start();
        edits.push(Edit { span: start..start, replacement: "if ".into() });
    }
    edits.push(word_edit(stuck, arrow.clone(), "then"));
    let mut fixes = vec![Fix { title: "write `if … then …`".into(), edits, certainty: Possible }];
    if stuck.masked[arrow.clone()].starts_with('=') {
        fixes.push(Fix::replace(arrow, ">=", Possible));
    }
    fixes
}

/// A comma between statements may mean "and", "or" or "then".
fn separator(stuck: &Stuck) -> Fix {
    let span = stuck.span.clone();
    let word = match Construct::unfinished(stuck) {
        Some(construct) => construct.keywords().1,
        None => "and",
    };
    write_word(stuck, span, word, Possible)
}

/// "Either P or Q" may or may not allow both.
fn leading_either(stuck: &Stuck) -> Vec<Fix> {
    let Some(or) = stuck.find_keyword("or").filter(|or| or.start > stuck.span.end) else { return Vec::new() };
    let next_token = stuck.masked.len() - stuck.masked[stuck.span.end..].trim_ascii_start().len();
    let delete_either = Edit { span: stuck.span.start..next_token, replacement: String::new() };
    let exclusive = vec![delete_either.clone(), Edit { span: or, replacement: "xor".into() }];
    vec![
        Fix { title: "write `P xor Q`, for one but not both".into(), edits: exclusive, certainty: Possible },
        Fix { title: "write `P or Q`, for one or both".into(), edits: vec![delete_either], certainty: Possible },
    ]
}

fn bars(stuck: &Stuck) -> Option<Fix> {
    let closing = stuck.span.end + stuck.masked[stuck.span.end..].find('|')?;
    let inside = stuck.text[stuck.span.end..closing].trim();
    Some(Fix::replace(stuck.span.start..closing + 1, format!("abs({inside})"), Possible))
}

/// `P if Q` as `if Q then P`.
fn condition_first(stuck: &Stuck) -> Fix {
    let whole = stuck.whole();
    let claim = stuck.text[whole.start..stuck.span.start].trim();
    let condition = stuck.text[stuck.span.end..whole.end].trim();
    Fix::replace(whole, format!("if {condition} then {claim}"), Possible)
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Whether `%` has a divisor after it, and is not the end of a percentage.
fn is_remainder(stuck: &Stuck) -> bool {
    stuck.after().starts_with(is_digit) && !stuck.is_after_digit()
}

/// Whether a dash can only be a minus sign. Between numbers or names it may mark a range, and before words an aside.
fn is_minus(stuck: &Stuck) -> bool {
    let (before, after) = (stuck.before(), stuck.after());
    let has_number_after = after.starts_with(|c| is_digit(c) || is_currency(c));
    let has_call_after = after.trim_start_matches(NAME).starts_with('(');
    if before.ends_with([')', '=', '<', '>', '(']) {
        has_number_after || has_call_after
    } else {
        before.ends_with(is_digit) && has_call_after
    }
}

/// Square brackets may stand for a set, a range, an ordered list, a call or plain grouping.
fn square_brackets(stuck: &Stuck, previous: &str) -> Option<Fix> {
    if stuck.token() != "[" {
        return None;
    }
    let inside_start = stuck.span.end;
    let inside_end = inside_start + stuck.masked[inside_start..].find(['[', ']'])?;
    if !stuck.masked[inside_end..].starts_with(']') {
        return None;
    }
    let inside = &stuck.masked[inside_start..inside_end];
    let follows_in = previous == "in";
    let is_call = !follows_in && stuck.before().ends_with(NAME);
    let (title, opening, closing) = if follows_in || (inside.contains(',') && !is_call) {
        ("write the set in curly brackets", "{", "}")
    } else {
        ("write round brackets", "(", ")")
    };
    let edits = vec![
        Edit { span: stuck.span.clone(), replacement: opening.into() },
        Edit { span: inside_end..inside_end + 1, replacement: closing.into() },
    ];
    Some(Fix { title: title.into(), edits, certainty: certain_if(follows_in && !may_be_range(stuck, inside)) })
}

/// `age(Ann) in [20, 40]`, `month(Ann) in [March, May]` and `Ann in [1-3]` may each mean all that lies between.
fn may_be_range(stuck: &Stuck, inside: &str) -> bool {
    let subject = stuck.before().trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == ' ');
    let is_about_values = subject.ends_with(')') || inside.contains(is_digit);
    let has_two_ends = inside.split(',').count() <= 2;
    let has_dash = stuck.text[stuck.span.end..][..inside.len()].contains(['-', '−']);
    has_dash || (is_about_values && has_two_ends)
}
