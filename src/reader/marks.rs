//! Clears a sentence's symbols of what the grammar has no use for.

use super::kind::Kind;
use super::symbol::Symbol;
use super::words::Token;

/// Drops words that add nothing, with their commas; quotes round a name; and brackets, which become commas if there is
/// an item in them.
pub fn without_idle_marks(symbols: Vec<Symbol>) -> Vec<Symbol> {
    let mut kept: Vec<Symbol> = Vec::with_capacity(symbols.len());
    let mut skips_comma = false;
    for symbol in symbols {
        let is_after_idle_word = std::mem::take(&mut skips_comma);
        match symbol.kind {
            Kind::Nothing if symbol.word.is_word() => {
                skips_comma = kept.pop_if(|last| last.kind == Kind::Comma).is_some() || kept.is_empty()
            }
            Kind::Nothing => {}
            Kind::Comma if is_after_idle_word || kept.last().is_some_and(|last| last.kind == Kind::Comma) => {}
            Kind::Colon if is_after_idle_word => {}
            // "If, and only if, …"
            Kind::OnlyIf
                if let [.., first, comma, and] = &kept[..]
                    && [first.kind, comma.kind, and.kind] == [Kind::If, Kind::Comma, Kind::And] =>
            {
                kept.splice(kept.len() - 3.., [Symbol { kind: Kind::Iff, ..symbol }]);
                skips_comma = true;
            }
            Kind::Possessive => match kept.last_mut() {
                Some(last)
                    if matches!(last.kind, Kind::Who | Kind::Pronoun)
                        || last.word.is("it")
                        || last.word.is("there") =>
                {
                    kept.push(Symbol { kind: Kind::Be, ..symbol });
                }
                Some(last) => last.is_possessive = true,
                None => {}
            },
            Kind::Quote if let Some(opening) = opening_of_name(&kept) => drop(kept.remove(opening)),
            _ if symbol.word.is(")")
                && let Some(opening) = kept.iter().rposition(|earlier| earlier.word.is("(")) =>
            {
                close_bracket(&mut kept, opening, symbol);
            }
            _ => kept.push(symbol),
        }
    }
    while kept.pop_if(|last| last.kind == Kind::Comma).is_some() {}
    kept
}

/// The quote that is open, if there is no more than a name after it.
fn opening_of_name(kept: &[Symbol]) -> Option<usize> {
    let opening = kept.iter().rposition(|symbol| symbol.kind == Kind::Quote)?;
    let is_open = kept.iter().filter(|symbol| symbol.kind == Kind::Quote).count() % 2 == 1;
    let mut inside = kept[opening + 1..].iter().filter(|symbol| !matches!(symbol.kind, Kind::Word | Kind::Comma));
    (is_open && inside.nth(1).is_none()).then_some(opening)
}

fn close_bracket(kept: &mut Vec<Symbol>, opening: usize, closing: Symbol) {
    let inside = &kept[opening + 1..];
    let is_a_place = matches!(inside, [slot, _] if slot.kind == Kind::Slot);
    if !is_a_place && inside.iter().any(|symbol| symbol.kind == Kind::Item) {
        kept[opening].kind = Kind::Comma;
        kept.push(Symbol { kind: Kind::Comma, ..closing });
        return;
    }
    // Such an aside mostly says again what has been said, as in "the middle house (house 3)".
    let may_matter =
        inside.iter().any(|symbol| matches!(symbol.kind, Kind::Not | Kind::Blocking | Kind::Item | Kind::Or));
    let span = kept[opening].word.span.start..closing.word.span.end;
    kept.truncate(opening);
    if may_matter {
        kept.push(Symbol {
            kind: Kind::Word,
            is_doubtful: true,
            word: Token { span, ..closing.word.clone() },
            ..closing
        });
    }
}
