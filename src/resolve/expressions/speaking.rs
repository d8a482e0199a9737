//! Whether a clue speaks of position firmly enough to make its puzzle a row, when the file gives no layout.

use super::functions::Function;
use crate::base::number;
use crate::base::problem::Span;
use crate::clue::Manner;
use crate::clue::{Expression, Link, LinkKind, Syntax, Word};
use crate::resolve::names::Names;
use crate::resolve::place_words::PlaceWord;

/// The first words in a clue or a question that do so.
pub fn words_of_position(tree: &Expression, names: &Names) -> Option<Span> {
    let mut found = None;
    tree.visit(&mut |node| {
        if found.is_none() {
            found = own_words_of_position(node, names);
        }
    });
    found
}

fn own_words_of_position(node: &Expression, names: &Names) -> Option<Span> {
    let needed = names.definitions_needed_by(node);
    if !needed.is_empty() {
        return needed.into_iter().any(|id| names.definitions.get(id).speaks_of_position).then(|| node.span.clone());
    }
    match &node.syntax {
        Syntax::Call { .. } => Function::of_call(node, names)?.speaks_of_position().then(|| node.span.clone()),
        Syntax::Chain(_, links) => links.iter().find(|link| is_of_position(link, names)).map(|link| link.words.clone()),
        _ => None,
    }
}

/// `before`, `after` and `between` are not enough, since they might be about days or years.
fn is_of_position(link: &Link, names: &Names) -> bool {
    match &link.kind {
        LinkKind::At(Expression { syntax: Syntax::Set(places), .. }) if link.negated => {
            places.iter().any(|place| is_a_position(place, names))
        }
        LinkKind::At(place) => is_a_position(place, names),
        LinkKind::Placed { word, .. } => !matches!(word, Word::Before | Word::After),
        LinkKind::Between { manner, .. } => *manner == Manner::Directly,
        _ => false,
    }
}

/// Whether what follows `at` is a position, and not a person.
fn is_a_position(place: &Expression, names: &Names) -> bool {
    match &place.syntax {
        Syntax::Number { text, .. } => !text.contains(number::is_currency),
        _ => PlaceWord::of(place).is_some_and(|(word, text)| !word.is_of_floors() && names.find(text).is_empty()),
    }
}
