//! Comparisons with a number: "under 40", "at least 9", "9 or older".

use super::cast::Cast;
use super::kind::Kind;
use super::lexicon::Dimension;
use super::symbol::Symbol;
use super::words::Token;
use crate::base::number::{is_currency, whole};
use crate::model::CategoryId;

pub fn simplify(symbols: &mut Vec<Symbol>, cast: &Cast) {
    for index in 1..symbols.len() {
        mark_figure(symbols, index, cast);
    }
    bound_as_comparison(symbols, cast);
}

fn ends_clause(rest: &[Symbol]) -> bool {
    rest.first().is_none_or(|next| matches!(next.kind, Kind::Comma | Kind::And | Kind::But))
}

/// A number in digits that ends a comparison is a figure. It must lie among some category's values, and have no unit but
/// that category's own. If it does not, the sentence is not read, since the number is then no count of people either.
fn mark_figure(symbols: &mut [Symbol], index: usize, cast: &Cast) {
    let [.., lead, number] = &symbols[..=index] else { return };
    let (Kind::Number | Kind::Item, Some(value)) = (number.kind, number.value) else { return };
    let is_unit = |word: &&Symbol| matches!(word.kind, Kind::Word | Kind::Plain);
    let units: Vec<&Symbol> = symbols[index + 1..].iter().take_while(is_unit).collect();
    let is_over = lead.kind == Kind::Word && lead.word.is("over");
    let is_compared = is_over || matches!(lead.kind, Kind::Than | Kind::Direction | Kind::AtLeast | Kind::AtMost);
    if !is_compared
        || number.word.text.contains(char::is_alphabetic)
        || number.is_possessive
        || !ends_clause(&symbols[index + 1 + units.len()..])
    {
        return;
    }
    let is_amount = |id| cast.puzzle.category(id).is_numeric() && cast.puzzle.category(id).timeline.is_none();
    let may_be_in = |&id: &CategoryId| {
        let (category, profile) = (cast.puzzle.category(id), &cast.profiles[id.index()]);
        let is_own_unit = |unit: &&Symbol| {
            let is_of_age = profile.dimension == Some(Dimension::Age) && category.unit.is_none();
            profile.is_cued_by(&unit.word)
                || (profile.dimension == Some(Dimension::Age) && unit.word.is("old"))
                || (is_of_age && unit.word.is("years"))
        };
        let has_sign = |sign: char| category.labels.iter().all(|label| label.contains(sign));
        is_amount(id)
            && category.values.iter().any(|own| *own < value)
            && category.values.iter().any(|own| *own > value)
            && number.word.text.chars().filter(|&c| is_currency(c)).all(has_sign)
            && units.iter().all(is_own_unit)
    };
    let is_own = |id: &CategoryId| number.items.iter().any(|item| item.category == *id) && number.kind == Kind::Item;
    let others = cast.puzzle.category_ids().filter(|id| !is_own(id) && may_be_in(id));
    let mut items: Vec<_> = others.map(|id| id.item(0)).collect();
    if items.is_empty() {
        if number.kind == Kind::Number && (units.is_empty() || value > whole(cast.puzzle.people())) {
            symbols[index].kind = Kind::Blocking;
        }
        return;
    }
    // In "younger than 40", the number is an age even if some other list of amounts has it.
    let own: Vec<CategoryId> = cast.puzzle.category_ids().filter(is_own).collect();
    if own.iter().any(|&id| !is_amount(id) || Some(id) == cast.puzzle.order()) {
        return;
    }
    items.extend(own.into_iter().map(|id| id.item(0)));
    (symbols[index].kind, symbols[index].items) = (Kind::Figure, items);
    if is_over {
        symbols[index - 1].take_as_direction("above");
    }
}

/// "… is at least 9" and "… is 9 or older" as "… is at least as old as 9", where 9 is an item or a figure.
fn bound_as_comparison(symbols: &mut Vec<Symbol>, cast: &Cast) {
    use Kind::*;
    for index in (1..symbols.len()).rev() {
        let Some((item, later)) = symbols[index..].split_first() else { continue };
        let ((Item, &[id]) | (Figure, &[id, ..])) = (item.kind, &item.items[..]) else { continue };
        let profile = cast.profile(id);
        let is_unit = |word: &&Symbol| profile.is_cued_by(&word.word) || profile.is_measured_by(&word.word);
        let end = index + 1 + later.iter().take_while(|word| word.kind.is_noun()).take_while(is_unit).count();
        let previous = &symbols[index - 1];
        // "Or more" is one symbol, and "or older" is two.
        let (start, bound, comparative, length_after) = match &symbols[end..] {
            _ if profile.dimension.is_none() || item.is_possessive => continue,
            rest if matches!(previous.kind, AtLeast | AtMost) && ends_clause(rest) => {
                (index - 1, previous.kind, "more", 0)
            }
            _ if previous.kind == Determiner => continue,
            [or, word, rest @ ..] if (or.kind, word.kind) == (Or, Comparative) && ends_clause(rest) => {
                (index, AtLeast, &*word.word.text, 2)
            }
            [both, rest @ ..]
                if matches!(&*both.word.text, "or more" | "or less" | "or fewer") && ends_clause(rest) =>
            {
                (index, AtLeast, &both.word.text["or ".len()..], 1)
            }
            _ => continue,
        };
        let span = if start < index { previous.span() } else { symbols[end + length_after - 1].span() };
        let word = |kind: Kind, text: &str| Symbol::new(kind, &[Token::new(text, span.clone(), false)]);
        let lead = [word(bound, "at"), word(As, "as"), word(Positive, comparative), word(As, "as")];
        symbols.drain(end..end + length_after);
        symbols.splice(start..index, lead);
    }
}
