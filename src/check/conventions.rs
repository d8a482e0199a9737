//! What publishers variously mean by "right of", "between" and "either", and how a clue is rewritten to mean each.

use crate::base::problem::Span;
use crate::clue::{Connective, Expression, Link, LinkKind, Manner, Syntax, Word};

/// One meaning of some words that have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    SidesAreDirect,
    SidesAreAnywhere,
    BetweenIsOrdered,
    BetweenIsDirect,
    BetweenIsDirectAndOrdered,
    BetweenIsUnordered,
    OrIsExclusive,
    OrIsInclusive,
}

impl Convention {
    /// In the order in which they are tried.
    pub const ALL: [Convention; 8] = [
        Convention::SidesAreDirect,
        Convention::SidesAreAnywhere,
        Convention::BetweenIsOrdered,
        Convention::BetweenIsDirect,
        Convention::BetweenIsDirectAndOrdered,
        Convention::BetweenIsUnordered,
        Convention::OrIsExclusive,
        Convention::OrIsInclusive,
    ];

    /// Completes "The puzzle has one solution if …".
    pub fn description(self) -> &'static str {
        match self {
            Convention::SidesAreDirect => "\"left of\" and \"right of\" mean directly beside",
            Convention::SidesAreAnywhere => "\"left of\" and \"right of\" mean anywhere on that side",
            Convention::BetweenIsOrdered => "\"between\" means in the order given",
            Convention::BetweenIsDirect => "\"between\" means directly between",
            Convention::BetweenIsDirectAndOrdered => "\"between\" means directly between, in the order given",
            Convention::BetweenIsUnordered => "\"between\" means somewhere between, in either order",
            Convention::OrIsExclusive => "\"either\" and \"or\" mean one but not both",
            Convention::OrIsInclusive => "\"either\" and \"or\" allow both",
        }
    }

    /// A clue as it would have been written under this convention, or `None` if that would be no different. The spans
    /// of `tree` are offsets in `text`.
    pub fn rewrite(self, tree: &Expression, text: &str) -> Option<String> {
        let mut changes = Vec::new();
        tree.visit(&mut |node| {
            if let Some(change) = self.change(node, text) {
                changes.push(change);
            }
        });
        match &changes[..] {
            [] => None,
            [only] if only.span == tree.span => Some(only.words.clone()),
            _ => Some(apply_outermost(changes, text, &tree.span)),
        }
    }

    /// The change to one node's own words.
    fn change(self, node: &Expression, text: &str) -> Option<Rewording> {
        match self {
            Convention::SidesAreDirect => side_as(Nearness::Directly, node),
            Convention::SidesAreAnywhere => side_as(Nearness::Somewhere, node),
            Convention::BetweenIsOrdered => {
                let (span, [a, b, c]) = between(node, text)?;
                Some(Rewording::plain(span, format!("{b} before {a} before {c}")))
            }
            Convention::BetweenIsDirect => {
                let (span, [a, b, c]) = between(node, text)?;
                Some(Rewording::compound(span, format!("{a} next_to {b} and {a} next_to {c} and {b} != {c}")))
            }
            Convention::BetweenIsDirectAndOrdered => {
                let (span, [a, b, c]) = between(node, text)?;
                Some(Rewording::plain(span, format!("{b} left_of {a} left_of {c}")))
            }
            Convention::BetweenIsUnordered => chain_as_between(node, text),
            Convention::OrIsExclusive => {
                connective_as(node, Connective::Or, "xor").or_else(|| set_as_either(node, text))
            }
            Convention::OrIsInclusive => {
                connective_as(node, Connective::Xor, "or").or_else(|| either_as_set(node, text))
            }
        }
    }
}

/// New words for a part of a clue.
struct Rewording {
    span: Span,
    words: String,
    /// The words are several statements in place of one, and so need brackets unless they are the whole clue.
    is_compound: bool,
}

impl Rewording {
    fn plain(span: Span, words: String) -> Self {
        Rewording { span, words, is_compound: false }
    }

    fn compound(span: Span, words: String) -> Self {
        Rewording { span, words, is_compound: true }
    }
}

/// The `clue` part of the text with the changes made, but for any that lies inside another.
fn apply_outermost(mut changes: Vec<Rewording>, text: &str, clue: &Span) -> String {
    changes.sort_by_key(|change| change.span.start);
    let mut edited = String::new();
    let mut copied_to = clue.start;
    for Rewording { span, words, is_compound } in changes {
        if span.start >= copied_to {
            edited += &text[copied_to..span.start];
            edited += &if is_compound { format!("({words})") } else { words };
            copied_to = span.end;
        }
    }
    edited + &text[copied_to..clue.end]
}

fn written<'a>(node: &Expression, text: &'a str) -> &'a str {
    &text[node.span.clone()]
}

/// The subject and the link of a relation that is not part of a longer chain.
fn single_link(node: &Expression) -> Option<(&Expression, &Link)> {
    match &node.syntax {
        Syntax::Chain(subject, links) if links.len() == 1 => Some((subject, &links[0])),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Nearness {
    Directly,
    Somewhere,
}

/// What a link such as `left_of` or `after` says.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Sideways {
    is_left: bool,
    nearness: Nearness,
}

impl Sideways {
    /// `None` for any other link, and for one that has "directly" or a distance, since those leave no doubt.
    fn of(link: &Link) -> Option<Sideways> {
        let LinkKind::Placed { manner, word, by: None, .. } = link.kind else { return None };
        let nearness = match (word, manner) {
            (Word::LeftOf | Word::RightOf, Manner::Unsaid) => Nearness::Directly,
            (Word::LeftOf | Word::RightOf, Manner::Somewhere) => Nearness::Somewhere,
            (Word::Before | Word::After, Manner::Unsaid | Manner::Somewhere) => Nearness::Somewhere,
            _ => return None,
        };
        Some(Sideways { is_left: matches!(word, Word::LeftOf | Word::Before), nearness })
    }
}

/// `A before B` becomes `A left_of B`, or `A left_of B` becomes `A somewhere left_of B`.
fn side_as(nearness: Nearness, node: &Expression) -> Option<Rewording> {
    let (_, link) = single_link(node)?;
    let said = Sideways::of(link)?;
    if said.nearness == nearness {
        return None;
    }
    let side = if said.is_left { "left_of" } else { "right_of" };
    let words = match nearness {
        Nearness::Directly => side.to_owned(),
        // This still implies a row, which `before` would not.
        Nearness::Somewhere => format!("somewhere {side}"),
    };
    Some(Rewording::plain(link.words.clone(), words))
}

/// Where `A between B and C` is, and the words for A, B and C.
fn between<'a>(node: &Expression, text: &'a str) -> Option<(Span, [&'a str; 3])> {
    let (middle, link) = single_link(node)?;
    let LinkKind::Between { ends: (first, last), .. } = &link.kind else { return None };
    if link.negated {
        return None;
    }
    Some((middle.span.start..link.span.end, [middle, first, last].map(|person| written(person, text))))
}

/// `B before A before C` becomes `A between B and C`.
fn chain_as_between(node: &Expression, text: &str) -> Option<Rewording> {
    let Syntax::Chain(first, links) = &node.syntax else { return None };
    let [to_middle, to_last] = &links[..] else { return None };
    if Sideways::of(to_middle)? != Sideways::of(to_last)? {
        return None;
    }
    let a = written(to_middle.chains_from()?, text);
    let b = written(first, text);
    let c = written(to_last.chains_from()?, text);
    // This may be the only clue that implies a row, and `between` does not. So `left_of` has to stay in it somewhere.
    let implies_row = matches!(to_middle.kind, LinkKind::Placed { word: Word::LeftOf | Word::RightOf, .. });
    let span = first.span.start..to_last.span.end;
    Some(if implies_row {
        Rewording::compound(span, format!("{b} somewhere left_of {a} before {c} or {c} before {a} before {b}"))
    } else {
        Rewording::plain(span, format!("{a} between {b} and {c}"))
    })
}

/// Where just two statements are joined by `from`, they are joined by the word `to` instead.
fn connective_as(node: &Expression, from: Connective, to: &str) -> Option<Rewording> {
    let Syntax::Logic(connective, parts) = &node.syntax else { return None };
    let [left, right] = &parts[..] else { return None };
    if *connective != from {
        return None;
    }
    Some(Rewording::plain(left.span.end..right.span.start, format!(" {to} ")))
}

/// `A in {B, C}` becomes `A = either B or C`.
fn set_as_either(node: &Expression, text: &str) -> Option<Rewording> {
    let (_, link) = single_link(node)?;
    let LinkKind::In(Expression { syntax: Syntax::Set(members), .. }) = &link.kind else { return None };
    let [first, second] = &members[..] else { return None };
    if link.negated {
        return None;
    }
    let words = format!("= either {} or {}", written(first, text), written(second, text));
    Some(Rewording::plain(link.span.clone(), words))
}

/// `A = either B or C` becomes `A in {B, C}`.
fn either_as_set(node: &Expression, text: &str) -> Option<Rewording> {
    let (_, link) = single_link(node)?;
    let LinkKind::Either(first, second) = &link.kind else { return None };
    if link.negated {
        return None;
    }
    let words = format!("in {{{}, {}}}", written(first, text), written(second, text));
    Some(Rewording::plain(link.span.clone(), words))
}
