//! Puts some turns of phrase into a form that the grammar has, so that it needs no rules for them.

use super::cast::Cast;
use super::kind::Kind;
use super::lexicon::WORDS;
use super::symbol::Symbol;
use super::{echoes, sides, thresholds};
use crate::base::number::whole;

pub fn simplify(symbols: &mut Vec<Symbol>, cast: &Cast) {
    drop_labels(symbols, cast);
    sides::simplify(symbols);
    drop_count_of_all(symbols, cast);
    drop_range_of_superlative(symbols, cast);
    opposite_ends_as_apart(symbols, cast);
    put_order_last(symbols);
    differ_as_apart(symbols);
    repeat_slots(symbols);
    mark_balance(symbols);
    mark_positives(symbols);
    thresholds::simplify(symbols, cast);
    mark_bounds(symbols);
    separate_as_between(symbols);
    drop_not_until(symbols);
    echoes::fill(symbols);
}

/// "Pet: dog" as "pet dog". In "…, and plot 3 is …" the noun goes, so that it is not taken for a verb.
fn drop_labels(symbols: &mut Vec<Symbol>, cast: &Cast) {
    for index in (2..symbols.len()).rev() {
        let Some([first, second, item]) = symbols.get(index - 2..=index) else { continue };
        let is_label = |word: &Symbol| item.items.iter().any(|&item| cast.profile(item).name.contains(&word.word.stem));
        let starts_clause =
            matches!(first.kind, Kind::Comma | Kind::And | Kind::But) && second.kind.is_noun() && !second.may_be_verb();
        if item.kind == Kind::Item
            && ((second.kind == Kind::Colon && is_label(first)) || (starts_clause && is_label(second)))
        {
            symbols.remove(index - 1);
        }
    }
}

/// "All three of us" as "all of us", if there are three.
fn drop_count_of_all(symbols: &mut Vec<Symbol>, cast: &Cast) {
    let is_everyone = |words: &[Symbol]| {
        [0, 1, 2].map(|index| words[index].kind) == [Kind::All, Kind::Number, Kind::Of]
            && words[1].value == Some(whole(cast.puzzle.people()))
    };
    if let Some(all) = symbols.windows(3).position(is_everyone) {
        symbols.remove(all + 1);
    }
}

/// "The oldest of the four" as "the oldest", if there are four.
fn drop_range_of_superlative(symbols: &mut Vec<Symbol>, cast: &Cast) {
    let is_of_all = |words: &[Symbol]| {
        [0, 1, 2].map(|index| words[index].kind) == [Kind::Superlative, Kind::Of, Kind::Determiner]
            && words[3].word.text.starts_with(char::is_alphabetic)
            && words[3].word.number() == Some(whole(cast.puzzle.people()))
    };
    if let Some(superlative) = symbols.windows(4).position(is_of_all) {
        symbols.drain(superlative + 1..superlative + 4);
    }
}

/// "… are at opposite ends" as "… are four places apart", in a row of five.
fn opposite_ends_as_apart(symbols: &mut [Symbol], cast: &Cast) {
    if let [.., opposite, ends] = symbols
        && (opposite.kind, ends.kind) == (Kind::Opposite, Kind::End)
        && cast.puzzle.layout().is_line()
    {
        (opposite.kind, opposite.value) = (Kind::Number, Some(whole(cast.puzzle.people() - 1)));
        ends.kind = Kind::Apart;
    }
}

/// "… are, in some order, Ann and Bob" as "… are Ann and Bob in some order".
fn put_order_last(symbols: &mut Vec<Symbol>) {
    use Kind::*;
    let is_order = |words: &[Symbol]| {
        words[0].may_be_verb()
            && matches!([1, 2, 3].map(|index| words[index].kind), [Comma, InThatOrder | InSomeOrder, Comma])
    };
    if let Some(verb) = symbols.windows(4).position(is_order)
        && symbols[verb..].iter().filter(|symbol| matches!(symbol.kind, And | But | Or)).count() == 1
    {
        let order = symbols[verb + 2].clone();
        symbols.drain(verb + 1..verb + 4);
        symbols.push(order);
    }
}

/// "… differ by two years" as "… are two years apart".
fn differ_as_apart(symbols: &mut [Symbol]) {
    if let [.., verb, by, number, unit] = symbols
        && verb.word.stem == "differ"
        && by.kind == Kind::By
        && matches!(number.kind, Kind::Number | Kind::One)
        && unit.kind.is_noun()
    {
        (verb.kind, by.kind) = (Kind::Be, Kind::Apart);
        let length = symbols.len();
        symbols[length - 3..].rotate_left(1);
    }
}

/// "House 2 or 4" as "house 2 or house 4".
fn repeat_slots(symbols: &mut Vec<Symbol>) {
    let mut slot: Option<Symbol> = None;
    let mut index = 0;
    while let Some(symbol) = symbols.get(index) {
        let is_last_of_phrase = symbols
            .get(index + 1)
            .is_none_or(|next| matches!(next.kind, Kind::Comma | Kind::Or | Kind::Nor | Kind::And));
        match (symbol.kind, &slot) {
            (Kind::Slot, _) => slot = Some(symbol.clone()),
            (Kind::Number | Kind::One, Some(slot))
                if is_last_of_phrase && matches!(symbols[index - 1].kind, Kind::Comma | Kind::Or | Kind::Nor) =>
            {
                symbols.insert(index, symbol.standing_for(slot));
                index += 1;
            }
            (Kind::Number | Kind::One | Kind::Comma | Kind::Or | Kind::Nor | Kind::Plain, _) => {}
            _ => slot = None,
        }
        index += 1;
    }
}

/// In "as many people live above Ann as below Bob", the second "as" works as a "than" does.
fn mark_balance(symbols: &mut Vec<Symbol>) {
    if let [first, many, rest @ ..] = &mut symbols[..]
        && first.kind == Kind::As
        && many.word.is("many")
        && let Some(second) = rest.iter_mut().rfind(|symbol| symbol.kind == Kind::As)
    {
        (many.kind, second.kind) = (Kind::AsMany, Kind::Than);
        symbols.remove(0);
    }
}

/// "As tall as" compares what "taller" does. Any other word between two `as` makes a comparison that is not known.
fn mark_positives(symbols: &mut [Symbol]) {
    const MOST_BETWEEN: usize = 4;
    for index in 1..symbols.len() {
        let is_closed = || {
            symbols[index + 1..]
                .iter()
                .take(MOST_BETWEEN)
                .take_while(|later| later.kind.is_soft())
                .any(|later| later.kind == Kind::As)
        };
        let is_opened = symbols[index - 1].kind == Kind::As
            && symbols[index].kind != Kind::Determiner
            && symbols[index].kind != Kind::Item;
        let is_closed = is_opened && is_closed();
        if is_closed || (is_opened && matches!(&*symbols[index].word.text, "many" | "much")) {
            let symbol = &mut symbols[index];
            match WORDS.comparative_of(&symbol.word.text).filter(|_| is_closed) {
                Some(comparative) => (symbol.kind, symbol.word.text) = (Kind::Positive, comparative),
                None => symbol.kind = Kind::Blocking,
            }
        }
    }
}

/// In "more than two people", the first two words are a bound, as "at least" is.
fn mark_bounds(symbols: &mut Vec<Symbol>) {
    for index in (0..symbols.len()).rev() {
        if let [comparative, than, number, noun, ..] = &mut symbols[index..]
            && than.kind == Kind::Than
            && matches!(number.kind, Kind::Number | Kind::One)
            && (noun.kind.is_noun() || noun.kind == Kind::Of)
        {
            comparative.kind = match &*comparative.word.text {
                "more" => Kind::MoreThan,
                "fewer" | "less" => Kind::LessThan,
                _ => continue,
            };
            symbols.remove(index + 1);
        }
    }
}

/// "Two seats separate Ann from Bob" as "two seats between Ann and Bob".
fn separate_as_between(symbols: &mut [Symbol]) {
    let is_counted =
        |index: usize| index >= 2 && matches!(symbols[index - 2].kind, Kind::Number | Kind::One | Kind::Nobody);
    let Some(verb) = (0..symbols.len()).find(|&index| {
        symbols[index].word.stem == "separ" && symbols[index].kind != Kind::Separated && is_counted(index)
    }) else {
        return;
    };
    symbols[verb].kind = Kind::Between;
    let mut after_first = symbols[verb..].iter_mut().skip_while(|symbol| symbol.kind != Kind::Item);
    if let Some(from) = after_first.find(|symbol| matches!(symbol.kind, Kind::From | Kind::And)) {
        from.kind = Kind::And;
    }
}

/// "Did not come until after Ann" as "came after Ann".
fn drop_not_until(symbols: &mut Vec<Symbol>) {
    let Some(until) = symbols.windows(2).position(|pair| pair[0].word.is("until") && pair[1].word.is("after")) else {
        return;
    };
    if let Some(not) =
        symbols[..until].iter().rposition(|symbol| !symbol.kind.is_soft()).filter(|&not| symbols[not].kind == Kind::Not)
    {
        symbols.remove(until);
        symbols.remove(not);
    }
}
