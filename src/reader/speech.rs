//! Who is spoken to, and whom "you", "them" and "both of us" are in what is said.

use super::cast::Cast;
use super::kind::Kind;
use super::symbol::Symbol;

pub fn simplify(symbols: &mut Vec<Symbol>, cast: &Cast) {
    let Some(start) = symbols.iter().position(|symbol| matches!(symbol.kind, Kind::Says | Kind::Quote | Kind::Colon))
    else {
        return;
    };
    let hearer = take_hearer(symbols);
    if cast.puzzle.honesty.is_none() {
        return;
    }
    let is_quoted = symbols.iter().any(|symbol| matches!(symbol.kind, Kind::Quote | Kind::Colon));
    for index in start + 1..symbols.len() {
        let symbol = &symbols[index];
        if symbol.word.is("you") && !follows_telling(&symbols[..index]) {
            symbols[index] = match hearer.as_ref().filter(|_| is_quoted) {
                Some(hearer) => symbol.standing_for(hearer),
                None => symbol.of_kind(Kind::Blocking),
            };
        } else if is_quoted && is_about_some(symbols, index, cast) {
            symbols[index].kind = Kind::Blocking;
        }
    }
}

/// Whether some symbols end with "tells" or "says to".
fn follows_telling(earlier: &[Symbol]) -> bool {
    match earlier {
        [.., verb, to] if to.word.is("to") => verb.kind == Kind::Says,
        [.., verb] => {
            verb.kind == Kind::Says && matches!(verb.word.text.rsplit(' ').next(), Some("tell" | "tells" | "told"))
        }
        [] => false,
    }
}

/// Takes Bob out of "Ann tells Bob that …".
fn take_hearer(symbols: &mut Vec<Symbol>) -> Option<Symbol> {
    let is_hearer = |&index: &usize| {
        let ends_there = symbols
            .get(index + 1)
            .is_none_or(|next| matches!(next.kind, Kind::Comma | Kind::Colon | Kind::Quote | Kind::Who));
        symbols[index].kind == Kind::Item && follows_telling(&symbols[..index]) && ends_there
    };
    let index = (0..symbols.len()).find(is_hearer)?;
    let start = if symbols[index - 1].kind == Kind::Says { index } else { index - 1 };
    symbols.drain(start..=index).next_back()
}

/// A speaker's "them" leaves out the speaker, and "both of us" is not everyone where there are three.
fn is_about_some(symbols: &[Symbol], index: usize, cast: &Cast) -> bool {
    let word = &symbols[index].word;
    let is_near = |words: &[&str]| {
        let near = &symbols[index.saturating_sub(2)..symbols.len().min(index + 3)];
        near.iter().any(|symbol| words.contains(&&*symbol.word.text))
    };
    let is_of_two = is_near(&["both", "neither", "either"]) && cast.puzzle.people() > 2;
    symbols[index].kind == Kind::Us && if word.is("them") { !is_near(&["between"]) } else { is_of_two }
}
