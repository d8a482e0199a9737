//! Rewrites parts of a clue to mean something a little different, and leaves the rest in the author's own words.

use crate::base::problem::Span;
use crate::clue::{Connective, Expression, Link, LinkKind, Manner, Syntax, Word};
use crate::model::Layout;

/// New words for a part of a clue.
pub struct Rewording {
    pub span: Span,
    pub words: String,
    /// The words are several statements in place of one, and so need brackets unless they are the whole clue.
    is_compound: bool,
}

impl Rewording {
    pub fn plain(span: Span, words: String) -> Self {
        Rewording { span, words, is_compound: false }
    }

    fn compound(span: Span, words: String) -> Self {
        Rewording { span, words, is_compound: true }
    }
}

/// The `clue` part of the text with the changes made, but for any that lies inside another.
pub fn apply_outermost(mut changes: Vec<Rewording>, text: &str, clue: &Span) -> String {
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

pub fn links(node: &Expression) -> &[Link] {
    if let Syntax::Chain(_, links) = &node.syntax { links } else { &[] }
}

/// The subject and the link of a relation that is not part of a longer chain.
fn single_link(node: &Expression) -> Option<(&Expression, &Link)> {
    match &node.syntax {
        Syntax::Chain(subject, links) if links.len() == 1 => Some((subject, &links[0])),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nearness {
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

/// What a link such as `above` says.
struct Upright {
    is_above: bool,
    nearness: Nearness,
}

impl Upright {
    /// `None` for any other link, and for one that leaves no doubt. On floors "directly" does leave some, since a bare
    /// `above` is refused there and the author may have had to guess.
    fn of(link: &Link, has_floors: bool) -> Option<Upright> {
        let LinkKind::Placed { manner, word: word @ (Word::Above | Word::Below), by: None, .. } = link.kind else {
            return None;
        };
        let nearness = match manner {
            Manner::Directly if !has_floors => return None,
            Manner::Directly | Manner::Unsaid => Nearness::Directly,
            Manner::Somewhere => Nearness::Somewhere,
        };
        Some(Upright { is_above: word == Word::Above, nearness })
    }
}

/// `before` becomes `left_of`, or `left_of` becomes `somewhere left_of`. That still implies a row, which `before` would
/// not.
pub fn side_as(nearness: Nearness, link: &Link) -> Option<&'static str> {
    let said = Sideways::of(link).filter(|said| said.nearness != nearness)?;
    Some(match (nearness, said.is_left) {
        (Nearness::Directly, true) => "left_of",
        (Nearness::Directly, false) => "right_of",
        (Nearness::Somewhere, true) => "somewhere left_of",
        (Nearness::Somewhere, false) => "somewhere right_of",
    })
}

/// `above` becomes `somewhere above`, or that becomes `directly above`.
pub fn height_as(nearness: Nearness, link: &Link, layout: Layout) -> Option<&'static str> {
    let said = Upright::of(link, layout == Layout::Floors).filter(|said| said.nearness != nearness)?;
    Some(match (nearness, said.is_above) {
        (Nearness::Directly, true) => "directly above",
        (Nearness::Directly, false) => "directly below",
        (Nearness::Somewhere, true) => "somewhere above",
        (Nearness::Somewhere, false) => "somewhere below",
    })
}

/// A relation between two people that is not part of a longer chain.
struct Pair<'a> {
    span: Span,
    link: &'a Link,
    people: [&'a str; 2],
}

impl<'a> Pair<'a> {
    fn of(node: &'a Expression, text: &'a str) -> Option<Self> {
        let (subject, link) = single_link(node)?;
        let people = [subject, link.chains_from()?].map(|person| written(person, text));
        Some(Pair { span: subject.span.start..link.span.end, link, people })
    }

    /// `row(A) < row(B)`, or the like.
    fn compared(&self, function: &str, is_less: bool) -> String {
        let [a, b] = self.people;
        let sign = match (is_less, self.link.negated) {
            (true, false) => "<",
            (true, true) => ">=",
            (false, false) => ">",
            (false, true) => "<=",
        };
        format!("{function}({a}) {sign} {function}({b})")
    }
}

/// On a grid, `A left_of B` becomes `row(A) = row(B) and column(A) < column(B)`.
pub fn side_in_same_row(node: &Expression, text: &str) -> Option<Rewording> {
    let pair = Pair::of(node, text)?;
    let columns = pair.compared("column", Sideways::of(pair.link)?.is_left);
    let [a, b] = pair.people;
    let (sign, connective) = if pair.link.negated { ("!=", "or") } else { ("=", "and") };
    Some(Rewording::compound(pair.span, format!("row({a}) {sign} row({b}) {connective} {columns}")))
}

/// `A left_of B` becomes `column(A) < column(B)`.
pub fn side_in_any_row(node: &Expression, text: &str) -> Option<Rewording> {
    let pair = Pair::of(node, text)?;
    let columns = pair.compared("column", Sideways::of(pair.link)?.is_left);
    Some(Rewording::plain(pair.span, columns))
}

/// `A above B` becomes `row(A) < row(B)`, since row 1 is at the top.
pub fn height_in_any_column(node: &Expression, text: &str) -> Option<Rewording> {
    let pair = Pair::of(node, text)?;
    let rows = pair.compared("row", Upright::of(pair.link, false)?.is_above);
    Some(Rewording::plain(pair.span, rows))
}

/// `A between B and C`, where it is not denied.
pub struct Between<'a> {
    pub span: Span,
    pub manner: Manner,
    /// The words for A, B and C.
    pub people: [&'a str; 3],
}

impl<'a> Between<'a> {
    pub fn of(node: &Expression, text: &'a str) -> Option<Self> {
        let (middle, link) = single_link(node)?;
        let LinkKind::Between { manner, ends: (first, last) } = &link.kind else { return None };
        if link.negated {
            return None;
        }
        let people = [middle, first, last].map(|person| written(person, text));
        Some(Between { span: middle.span.start..link.span.end, manner: *manner, people })
    }
}

/// `B before A before C` becomes `A between B and C`.
pub fn chain_as_between(node: &Expression, text: &str) -> Option<Rewording> {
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
pub fn connective_as(node: &Expression, from: Connective, to: &str) -> Option<Rewording> {
    let Syntax::Logic(connective, parts) = &node.syntax else { return None };
    let [left, right] = &parts[..] else { return None };
    if *connective != from {
        return None;
    }
    Some(Rewording::plain(left.span.end..right.span.start, format!(" {to} ")))
}

/// `A in {B, C}` becomes `A = either B or C`.
pub fn set_as_either(node: &Expression, text: &str) -> Option<Rewording> {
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
pub fn either_as_set(node: &Expression, text: &str) -> Option<Rewording> {
    let (_, link) = single_link(node)?;
    let LinkKind::Either(first, second) = &link.kind else { return None };
    if link.negated {
        return None;
    }
    let words = format!("in {{{}, {}}}", written(first, text), written(second, text));
    Some(Rewording::plain(link.span.clone(), words))
}
