//! Whether a clue speaks of position firmly enough to make its puzzle a row, when the file gives no layout.

use super::functions::Function;
use crate::base::number;
use crate::base::problem::Span;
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
    match &node.syntax {
        Syntax::Call { .. } => Function::of_call(node, names)?.speaks_of_position().then(|| node.span.clone()),
        Syntax::Chain(_, links) => links.iter().find(|link| is_of_position(link, names)).map(|link| link.words.clone()),
        _ => None,
    }
}

/// `before`, `after` and `between` are not enough, since they might be about days or years.
fn is_of_position(link: &Link, names: &Names) -> bool {
    match &link.kind {
        LinkKind::At(Expression { syntax: Syntax::Number { text, .. }, .. }) => !text.contains(number::is_currency),
        LinkKind::At(place) => PlaceWord::of(place).is_some_and(|(_, text)| names.find(text).is_empty()),
        LinkKind::Placed { word, .. } => !matches!(word, Word::Before | Word::After),
        _ => false,
    }
}
