//! Guesses, for a sentence that makes no sense as it stands. Each leaves a mark on a symbol, so that it is reported.

use super::cast::Cast;
use super::kind::Kind;
use super::lexicon::WORDS;
use super::symbol::Symbol;
use super::words::Token;

/// No more words than this are passed over one at a time. That bounds the work on a sentence.
const MOST_SINGLED_OUT: usize = 5;

/// Other ways to take a sentence's symbols, from the least bold.
pub fn stretches<'a>(symbols: &'a [Symbol], cast: &'a Cast) -> impl Iterator<Item = Vec<Symbol>> + 'a {
    let idle: Vec<usize> = (0..symbols.len()).filter(|&index| may_be_idle(symbols, index, cast)).collect();
    let singly = idle.clone().into_iter().take(MOST_SINGLED_OUT).map(|index| passing_over(symbols, &[index]));
    let all_at_once = (idle.len() > 1).then(|| passing_over(symbols, &idle));
    let others = [
        with_pronoun_first(symbols),
        with_winner_first(symbols, cast),
        without_last_remark(symbols),
        without_companion(symbols),
    ];
    others.into_iter().flatten().chain(singly).chain(all_at_once)
}

fn passing_over(symbols: &[Symbol], indices: &[usize]) -> Vec<Symbol> {
    let mut symbols = symbols.to_vec();
    for &index in indices {
        (symbols[index].kind, symbols[index].is_doubtful) = (Kind::Word, true);
    }
    symbols
}

/// Whether a word that the grammar has a use for could be used in some other sense, as in "all over his shirt".
fn may_be_idle(symbols: &[Symbol], index: usize, cast: &Cast) -> bool {
    use Kind::*;
    let later = &symbols[index + 1..];
    let is_before_item = later.iter().any(|symbol| symbol.kind == Item);
    match symbols[index].kind {
        All | Us | Me | Pronoun | Far | Directly | Then => cast.puzzle.honesty.is_none(),
        Number | One => {
            !later.iter().take(3).any(|symbol| matches!(symbol.kind, Comparative | Direction | Between | Apart | Of))
                && index > 0
                && symbols[index - 1].kind != Than
        }
        And => index > 0 && symbols[index - 1].kind == Word && later.first().is_some_and(|next| next.kind == Word),
        Comparative => later.iter().all(|symbol| symbol.kind != Than),
        Direction | Superlative | Top | Bottom | End | Middle | Last | Ordinal | Apart => {
            !is_before_item && symbols.iter().filter(|symbol| symbol.kind == Item).count() > 1
        }
        _ => false,
    }
}

/// "It was not Ann's" and "her dog is not a pug" may go on about the subject of the sentence before.
fn with_pronoun_first(symbols: &[Symbol]) -> Option<Vec<Symbol>> {
    let first = symbols
        .first()
        .filter(|first| matches!(&*first.word.text, "it" | "this" | "its" | "his" | "her" | "hers" | "their"))?;
    Some([&[Symbol { kind: Kind::Pronoun, ..first.clone() }], &symbols[1..]].concat())
}

/// "Ann won" as "Ann came first".
fn with_winner_first(symbols: &[Symbol], cast: &Cast) -> Option<Vec<Symbol>> {
    let wins =
        |symbol: &Symbol| matches!(&*symbol.word.text, "won" | "win" | "wins" | "winner") && symbol.kind != Kind::Item;
    let index = symbols.iter().position(wins).filter(|_| cast.puzzle.has_positions())?;
    let mut symbols = symbols.to_vec();
    symbols[index].take_as_first();
    Some(symbols)
}

/// One word that is passed over, in place of several.
fn lumped(symbols: &[Symbol]) -> Symbol {
    let end = symbols.iter().map(|symbol| symbol.span().end).max().unwrap_or_default();
    let word = Token { span: symbols[0].span().start..end, ..symbols[0].word.clone() };
    Symbol { kind: Kind::Word, word, is_doubtful: true, items: Vec::new(), ..symbols[0].clone() }
}

fn without_last_remark(symbols: &[Symbol]) -> Option<Vec<Symbol>> {
    let comma = symbols.iter().rposition(|symbol| symbol.kind == Kind::Comma)?;
    let remark = &symbols[comma + 1..];
    let is_idle = |symbol: &Symbol| {
        symbol.kind.is_soft() || matches!(symbol.kind, Kind::All | Kind::And | Kind::Us | Kind::Pronoun | Kind::Far)
    };
    (!remark.is_empty() && remark.iter().all(is_idle)).then(|| [&symbols[..comma], &[lumped(remark)]].concat())
}

/// "Ann and her husband" as "Ann".
fn without_companion(symbols: &[Symbol]) -> Option<Vec<Symbol>> {
    let is_companion = |words: &[Symbol]| {
        words[0].kind == Kind::And
            && WORDS.kind(&words[1].word.text) == Some(Kind::Gendered)
            && words[2].kind != Kind::Item
    };
    let start = symbols.windows(3).position(is_companion)?;
    let rest = &symbols[start + 3..];
    let rest = without_companion(rest).unwrap_or_else(|| rest.to_vec());
    Some([&symbols[..start], &[lumped(&symbols[start..start + 3])], &rest].concat())
}

/// The last resort, for a chatty sentence with two items in it and no word that would relate them: they go together,
/// or if it has a "not", they do not.
pub fn gist(symbols: &[Symbol], cast: &Cast) -> Option<Vec<Symbol>> {
    use Kind::*;
    let is_chatter = |symbol: &&Symbol| {
        symbol.kind.is_soft()
            || matches!(
                symbol.kind,
                Comma | Colon | Quote | Says | And | But | All | Pronoun | Me | Far | Directly | Top
            )
    };
    let (nots, others): (Vec<&Symbol>, Vec<&Symbol>) =
        symbols.iter().filter(|symbol| !is_chatter(symbol)).partition(|symbol| symbol.kind == Not);
    let [first, second] = others[..] else { return None };
    let is_taken_back = symbols.iter().any(|symbol| symbol.kind == But) && nots.is_empty();
    let are_joined =
        symbols.iter().skip_while(|symbol| symbol.kind != Item).nth(1).is_some_and(|next| next.kind == And);
    if first.kind != Item || second.kind != Item || is_taken_back || are_joined || cast.puzzle.honesty.is_some() {
        return None;
    }
    let (kind, taken_as) =
        if nots.is_empty() { (Be, "these two go together") } else { (Not, "these two do not go together") };
    Some(vec![
        first.clone(),
        Symbol { kind, taken_as: Some(taken_as), is_doubtful: false, ..lumped(symbols) },
        second.clone(),
    ])
}
