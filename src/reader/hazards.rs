//! Words that add nothing in most places, and change a sentence's meaning in some: "the flight over Rome" is one thing,
//! and "Ann is over 10" another.

use super::cast::Cast;
use super::kind::Kind;
use super::lexicon::{Dimension, WORDS};
use super::symbol::Symbol;

pub fn mark(symbols: &mut [Symbol], cast: &Cast) {
    for index in 0..symbols.len() {
        mark_before_measure(symbols, index, cast);
        if changes_a_place(symbols, index) {
            symbols[index].kind = Kind::Blocking;
        }
        symbols[index].is_doubtful |= may_relate(symbols, index, cast)
            || may_be_a_step(symbols, index)
            || may_be_undone(symbols, index, cast)
            || is_given_up(symbols, index)
            || may_shift_an_age(symbols, index, cast)
            || may_be_a_shortened_item(symbols, index, cast)
            || may_be_a_mistyped_name(&symbols[index], cast);
        symbols[index].is_strange_link = is_strange_link(symbols, index, cast);
    }
}

/// What the next mention measures, if only "the" or the like stands in front of it.
fn measure_after(symbols: &[Symbol], index: usize, cast: &Cast) -> Option<Dimension> {
    let is_lead = |symbol: &&Symbol| symbol.kind == Kind::Slot || symbol.word.is("the") || symbol.word.is("age");
    let next = symbols[index + 1..].iter().find(|symbol| !is_lead(symbol))?;
    cast.profile(*next.items.first().filter(|_| next.kind == Kind::Item)?).dimension
}

/// "Over $5", "past noon", "by April" and "about 10" do not say that it is just so much.
fn mark_before_measure(symbols: &mut [Symbol], index: usize, cast: &Cast) {
    let Some(dimension) = measure_after(symbols, index, cast) else { return };
    let is_bare = symbols[index + 1].kind == Kind::Item;
    let is_a_time = matches!(dimension, Dimension::Moment | Dimension::Year);
    let is_up_to = index > 0 && symbols[index - 1].word.is("up");
    let symbol = &mut symbols[index];
    match &*symbol.word.text {
        "over" if is_bare && !is_a_time => symbol.take_as_direction("above"),
        "past" if is_a_time => symbol.take_as_direction("after"),
        "past" | "beyond" | "till" | "until" | "since" => symbol.kind = Kind::Blocking,
        "by" if is_a_time => symbol.kind = Kind::Blocking,
        "to" if is_up_to => symbol.kind = Kind::Blocking,
        "about" | "around" | "round" if is_bare => symbol.is_doubtful = true,
        _ => {}
    }
}

/// As in "outside the first three", "the oldest after Bob" and "one floor up from Bob".
fn changes_a_place(symbols: &[Symbol], index: usize) -> bool {
    use Kind::*;
    let later = &symbols[index + 1..];

    match &*symbols[index].word.text {
        "outside" | "past" | "beyond" | "off" => {
            let next = later.iter().map(|symbol| symbol.kind).find(|kind| !matches!(kind, Determiner | Of));
            matches!(next, Some(Ordinal | Last | Top | Bottom | Middle | End | Leftmost | Rightmost))
        }
        // "Ann's seat number is the age of Bob."
        "number" if index > 0 && symbols[index - 1].kind == Slot => match later {
            [of, ..] if of.kind == Of => true,
            [be, said, ..] => {
                be.kind == Be
                    && (said.word.is("the")
                        || said.is_possessive
                        || said.kind == Comparative && !said.word.text.ends_with("numbered"))
            }
            _ => false,
        },
        "up" | "down" | "along" | "across" | "over" => {
            let mut run = later.iter().take_while(|symbol| symbol.kind.is_soft() || symbol.kind == Item);
            run.next().is_some_and(|next| next.kind == From) && run.any(|symbol| symbol.kind == Item)
        }
        _ => {
            symbols[index].kind == Superlative
                && symbols[..index].iter().rev().take(2).any(|earlier| earlier.kind == Be)
                && later.first().is_some_and(|next| next.kind == Direction)
        }
    }
}

/// "Lives by the red house" may mean next to it. In "… make Ann sneeze", Ann is no owner.
fn may_relate(symbols: &[Symbol], index: usize, cast: &Cast) -> bool {
    let [.., previous, symbol] = &symbols[..=index] else { return false };
    let is_a_name = cast.is_a_name(&previous.items) && !previous.is_possessive;
    match symbol.kind {
        Kind::By => {
            let is_of_place = matches!(&*previous.word.stem, "live" | "sit" | "sat" | "stand" | "stood" | "seat");
            is_of_place || matches!(previous.kind, Kind::Be | Kind::Directly)
        }
        // As in "from directly overhead".
        Kind::Word if matches!(&*symbol.word.text, "directly" | "immediately") => true,
        Kind::Word if symbol.word.is("past") => previous.may_be_verb(),
        Kind::Word => {
            let follows_verb = index > 1 && symbols[index - 2].may_be_verb() && symbols[index - 2].kind != Kind::Be;
            is_a_name && follows_verb && index + 1 == symbols.len() && is_strange(symbol, cast)
        }
        _ => false,
    }
}

/// "Ann is the speaker after Bob" may mean the very next one.
fn may_be_a_step(symbols: &[Symbol], index: usize) -> bool {
    let Some([lead, the, noun, direction]) = index.checked_sub(2).and_then(|start| symbols.get(start..index + 2))
    else {
        return false;
    };
    matches!(lead.kind, Kind::Be | Kind::Preposition)
        && the.word.is("the")
        && matches!(noun.kind, Kind::Word | Kind::Person)
        && direction.kind == Kind::Direction
}

/// "Ann plans to buy the dog" and "Ann is about to buy it" do not say that she does.
fn may_be_undone(symbols: &[Symbol], index: usize, cast: &Cast) -> bool {
    let [symbol, to, deed, ..] = &symbols[index..] else { return false };
    let Some(previous) = symbols[..index].last() else { return false };
    if !to.word.is("to") || !matches!(symbol.kind, Kind::Word | Kind::Plain) {
        return false;
    }
    let is_deed = deed.word.is("be")
        || (matches!(deed.kind, Kind::Word | Kind::Plain) && !deed.word.is_capitalized && WORDS.ties(&deed.word.stem));
    let is_verb_or_adjective = symbol.may_be_verb() || previous.is_helper() || previous.kind == Kind::Not;
    let is_achieved = WORDS.achieves(&symbol.word.stem) && !symbol.word.is("going");
    is_deed
        && is_verb_or_adjective
        && previous.kind != Kind::Determiner
        && !is_achieved
        && !cast.is_own_word(&symbol.word)
        && WORDS.dimensions(&symbol.word.stem).is_empty()
}

/// "Stops" is a verb in "stops drinking tea", though it is a place in "two stops after".
fn is_given_up(symbols: &[Symbol], index: usize) -> bool {
    matches!(&symbols[index..], [verb, deed, ..] if verb.word.stem == "stop" && deed.word.text.ends_with("ing"))
}

/// As in "Ann will be 10" and "Ann was 9 last year".
fn may_shift_an_age(symbols: &[Symbol], index: usize, cast: &Cast) -> bool {
    const REACH: usize = 3;
    let symbol = &symbols[index];
    let is_an_age = |at: usize| {
        let is_said_of_someone = at > 0 && symbols[at - 1].kind != Kind::Determiner;
        let is_age = |&item| cast.profile(item).dimension == Some(Dimension::Age);
        is_said_of_someone && symbols[at].kind == Kind::Item && symbols[at].items.iter().any(is_age)
    };
    let mut near = if symbol.may_be_verb() {
        index + 1..(index + REACH).min(symbols.len())
    } else {
        index.saturating_sub(REACH)..index
    };
    symbol.kind.is_noun() && WORDS.of_story("other_age").contains(&symbol.word.text) && near.any(is_an_age)
}

/// "Ann, who sold the tart, is 9" makes sense without the lemon tart.
fn may_be_a_shortened_item(symbols: &[Symbol], index: usize, cast: &Cast) -> bool {
    let [.., lead, symbol] = &symbols[..=index] else { return false };
    let is_before_noun = symbols
        .get(index + 1)
        .is_some_and(|next| next.kind == Kind::Item || (next.kind.is_noun() && !next.may_be_verb()));
    let is_unmentioned = |item| symbols.iter().all(|other| !other.items.contains(&item));
    symbol.kind == Kind::Word
        && (lead.kind == Kind::Determiner || lead.is_possessive || lead.may_be_verb())
        && !is_before_noun
        && cast.shortened_to(&symbol.word).is_some_and(is_unmentioned)
}

/// "Anm, who has the dog, is 9" makes sense without its first word, which was meant for Ann.
fn may_be_a_mistyped_name(symbol: &Symbol, cast: &Cast) -> bool {
    symbol.kind == Kind::Word
        && symbol.word.is_capitalized
        && cast.mistyped_for(&symbol.word).is_some_and(|item| cast.is_a_name(&[item]))
}

/// Whether a word is in no list, and is not one of the puzzle's own.
fn is_strange(symbol: &Symbol, cast: &Cast) -> bool {
    let word = &symbol.word;
    symbol.kind == Kind::Word
        && !word.is_capitalized
        && !symbol.is_doubtful
        && word.text.starts_with(char::is_alphabetic)
        && WORDS.kind(&word.text).is_none()
        && !WORDS.ties(&word.stem)
        && WORDS.dimensions(&word.stem).is_empty()
        && !cast.is_own_word(word)
}

/// Whether a strange word stands where a verb would that links two mentions, as in "Ann spurned the dog".
fn is_strange_link(symbols: &[Symbol], index: usize, cast: &Cast) -> bool {
    let symbol = &symbols[index];
    let is_adverb = |symbol: &Symbol| symbol.kind == Kind::Word && symbol.word.text.ends_with("ly");
    let Some(previous) = symbols[..index].iter().rfind(|earlier| !is_adverb(earlier)) else { return false };
    let follows_helper = previous.kind == Kind::Not || previous.is_helper();
    let follows_subject = (previous.kind.is_noun()
        || matches!(previous.kind, Kind::Item | Kind::Who | Kind::Pronoun | Kind::Neighbors | Kind::And | Kind::But))
        && !previous.is_possessive
        && !previous.may_be_verb();
    let later = &symbols[index + 1..];
    // No verb denies in "grossed $5 million" or "captained by Ann".
    let could_be_denied = |next: &Symbol| {
        let is_agent = later[0].kind == Kind::By && next.word.is_capitalized;
        !is_agent && next.items.iter().any(|&item| cast.profile(item).dimension.is_none())
    };
    let leads_to_mention = later.iter().find(|later| !later.kind.is_soft()).is_some_and(could_be_denied);
    let is_before_verb = later.first().is_some_and(|next| next.kind != Kind::Word && next.may_be_verb());
    (follows_helper || (follows_subject && symbol.may_be_verb()))
        && leads_to_mention
        && !is_before_verb
        && !is_adverb(symbol)
        && is_strange(symbol, cast)
}
