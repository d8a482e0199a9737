//! Many words are of one kind here and another there: "left" may be a side or a verb, and "2 days" an item or an amount.
//! Those are settled by their neighbours, so that the grammar need not.

use super::cast::Cast;
use super::kind::Kind;
use super::lexicon::{Dimension, WORDS, deed_of};
use super::symbol::Symbol;
use super::words::Token;
use crate::base::calendar::Duration;
use crate::base::number::{Number, is_currency, whole};
use crate::model::{CategoryId, ItemId};

pub fn settle(symbols: &mut [Symbol], cast: &Cast) {
    for index in 0..symbols.len() {
        settle_first_or_last(symbols, index, cast);
        settle_winner(symbols, index, cast);
        symbols[index].kind = kind_in_context(symbols, index, cast);
        if is_harmless(symbols, index) {
            symbols[index].is_doubtful = false;
        }
        symbols[index].is_doubtful |= may_be_someone_else(symbols, index, cast);
        // In "Ann did not like that she was last", the "not" is not about her place.
        if let [.., verb, that, pronoun] = &mut symbols[..=index]
            && that.word.is("that")
            && WORDS.kind(&pronoun.word.text) == Some(Kind::Pronoun)
            && verb.may_be_verb()
            && verb.kind != Kind::Word
        {
            pronoun.kind = Kind::Blocking;
        }
    }
    for index in 0..symbols.len() {
        settle_outer_places(symbols, index, cast);
        settle_number(symbols, index, cast);
        // As in "a fiver more than".
        if let [article, noun, comparative, ..] = &mut symbols[index..]
            && article.kind == Kind::Determiner
            && article.word.is("a")
            && noun.kind == Kind::Word
            && comparative.kind == Kind::Comparative
        {
            noun.is_doubtful |= !matches!(&*noun.word.text, "bit" | "little" | "lot" | "slightly" | "much");
        }
        if symbols[index].kind == Kind::Item && symbols[index].items.len() > 1 {
            symbols[index].items = likeliest_items(symbols, index, cast);
        }
    }
}

/// "The last appointment" is the latest, where appointments have times that are not the positions.
fn settle_first_or_last(symbols: &mut [Symbol], index: usize, cast: &Cast) {
    let [symbol, noun, ..] = &mut symbols[index..] else { return };
    let has_times = |id: CategoryId| {
        let profile = &cast.profiles[id.index()];
        profile.dimension == Some(Dimension::Moment)
            && Some(id) != cast.puzzle.order()
            && profile.is_cued_by(&noun.word)
    };
    let superlative = match symbol.kind {
        Kind::Ordinal if symbol.value == Some(Number::ONE) => "earliest",
        Kind::Last => "latest",
        _ => return,
    };
    if noun.kind == Kind::Word && cast.puzzle.category_ids().any(has_times) {
        (symbol.kind, symbol.word.text) = (Kind::Superlative, superlative.into());
    }
}

/// "The top three" and "the first three" mention no item, even where the places are listed as 1st, 2nd and 3rd.
fn settle_outer_places(symbols: &mut [Symbol], index: usize, cast: &Cast) {
    let [.., end, count] = &mut symbols[..=index] else { return };
    let is_a_place = |symbol: &Symbol| {
        let is_ranked = |&item| matches!(cast.profile(item).dimension, Some(Dimension::Rank | Dimension::Floor));
        symbol.kind == Kind::Item && symbol.items.iter().all(is_ranked)
    };
    let is_first = is_a_place(end) && end.word.is("first");
    let is_an_end = is_first || matches!(end.kind, Kind::Top | Kind::Bottom | Kind::Last);
    if is_an_end && is_a_place(count) && count.word.number().is_some() && !count.word.text.contains(' ') {
        count.kind = Kind::Number;
        if is_first {
            end.kind = Kind::Ordinal;
        }
    }
}

/// "The winner", with no more said of who that is, has the first position.
fn settle_winner(symbols: &mut [Symbol], index: usize, cast: &Cast) {
    let stands_alone = symbols.get(index + 1).is_none_or(|next| next.kind == Kind::Comma || next.may_be_verb());
    let symbol = &mut symbols[index];
    if symbol.kind == Kind::Word
        && symbol.word.is("winner")
        && stands_alone
        && cast.puzzle.has_positions()
        && !cast.nouns_for_all.contains("winner")
    {
        symbol.take_as_first();
    }
}

/// "Ann's friend" is not Ann, unless the puzzle has a category of friends.
fn may_be_someone_else(symbols: &[Symbol], index: usize, cast: &Cast) -> bool {
    let [.., owner, noun] = &symbols[..=index] else { return false };
    let is_of_others = |id: CategoryId| {
        cast.profiles[id.index()].is_cued_by(&noun.word) && owner.items.iter().all(|item| item.category != id)
    };
    // "Design" has the stem of "designer".
    let is_for_someone = match WORDS.class(&noun.word.stem).filter(|_| noun.kind == Kind::Word) {
        Some("relative") => true,
        Some("job") => deed_of(&noun.word.text).is_some(),
        _ => noun.kind == Kind::Person,
    };
    is_for_someone
        && owner.is_possessive
        && cast.is_a_name(&owner.items)
        && !cast.puzzle.category_ids().any(is_of_others)
}

/// Whether a word that may matter does not where it stands, as in "Bob has one too" and "only Ann has the fox".
fn is_harmless(symbols: &[Symbol], index: usize) -> bool {
    let is_plain = |symbol: &Symbol| symbol.kind.is_soft() || symbol.kind == Kind::Item;
    match &*symbols[index].word.text {
        "too" => symbols.get(index + 1).is_none_or(|next| next.kind == Kind::Comma),
        "only" if index > 0 && symbols[index - 1].kind == Kind::Who => {
            symbols.get(index + 1).is_some_and(|verb| verb.kind == Kind::Plain)
        }
        "only" => symbols[index].kind == Kind::Exactly || symbols.iter().all(is_plain),
        _ => false,
    }
}

fn kind_in_context(symbols: &[Symbol], index: usize, cast: &Cast) -> Kind {
    use Kind::*;
    let kind_at =
        |offset: isize| index.checked_add_signed(offset).and_then(|index| symbols.get(index)).map(|symbol| symbol.kind);
    let (symbol, previous, next) = (&symbols[index], kind_at(-1), kind_at(1));
    let follows_owner = index > 0 && symbols[index - 1].is_possessive;
    let is_of_honesty = cast.puzzle.honesty.is_some();
    match symbol.kind {
        Gendered | Determiner if opens_clause_as_owner(symbols, index) => Pronoun,
        Gendered => Determiner,
        // "Between Ann and Bob, one … and the other …" is about no place.
        Between if index == 0 && symbols.iter().any(|later| later.kind == TheOther) => Of,
        Neighbors if previous == Some(Different) => Person,
        // "In neighboring houses"
        NextTo if symbol.word.text.ends_with("ing") && next == Some(Slot) && kind_at(2).is_none() => Neighbors,
        Left | Right if symbols.get(index + 1).is_some_and(Symbol::is_neighbor) => symbol.kind,
        Right if matches!(next, Some(Direction | NextTo | Between | Opposite)) => Directly,
        Left | Right => {
            let is_after_lead = previous == Some(Determiner) && matches!(kind_at(-2), Some(Preposition | From));
            let is_side = is_after_lead
                || follows_owner
                || matches!(previous, Some(Far | Directly | Somewhere))
                || matches!(next, Some(Of | End));
            if is_side { symbol.kind } else { Word }
        }
        Far if !matches!(next, Some(Left | Right)) && !matches!(kind_at(3), Some(Left | Right)) => Word,
        Superlative
            if matches!(next, Some(Left | Right))
                || (next == Some(Preposition) && matches!(kind_at(3), Some(Left | Right))) =>
        {
            Far
        }
        Comparative
            if matches!(next, Some(Left | Right))
                || (next == Some(Preposition) && matches!(kind_at(3), Some(Left | Right))) =>
        {
            Somewhere
        }
        Word if next == Some(Than) && symbol.word.text.ends_with("er") => Comparative,
        One if matches!(previous, Some(Determiner | Item | Comparative))
            && next != Some(End)
            && !is_amount(symbols, index) =>
        {
            Person
        }
        Word if symbol.word.is("only") && matches!(next, Some(Number | One)) => Exactly,
        Directly if matches!(next, Some(Number | One)) => Exactly,
        Directly if next.is_none_or(|next| matches!(next, Word | Plain | Item)) && kind_at(2) != Some(Direction) => {
            Word
        }
        // "First" is an adverb in "first seen by", and no place in "first name".
        Ordinal | Last if is_not_a_place(symbols, index) => Word,
        Last if next == Some(Word) && symbol.word.is("final") => Word,
        // "The top speed" is not at the top, and "the middle house" is in the middle.
        Top | Middle | End
            if next == Some(Word)
                && (symbol.kind == Top || previous != Some(Determiner))
                && !cast.puzzle.has_positions() =>
        {
            Word
        }
        Pronoun if previous.is_some_and(|previous| previous.is_soft()) && !matches!(kind_at(-2), Some(Says)) => Plain,
        Truthful | Lying if !is_of_honesty => Word,
        Says if !is_of_honesty && !symbols.iter().any(|symbol| symbol.kind == Quote) => {
            if next == Some(Who) {
                Blocking
            } else {
                Word
            }
        }
        Me if !is_of_honesty && !symbols.iter().any(|symbol| symbol.kind == Quote) => Word,
        Top if previous == Some(Preposition)
            && next.is_none()
            && symbols.iter().filter(|symbol| symbol.kind == Item).count() > 1 =>
        {
            Word
        }
        Apart
            if symbol.word.is("away")
                && symbols[..index].iter().rev().take(4).all(|earlier| earlier.value.is_none())
                && next != Some(From) =>
        {
            Word
        }
        End if next == Some(Plain) && symbols[index + 1].word.is("up") => Word,
        // "Every day" says only when.
        All if index > 0
            && previous != Some(Comma)
            && symbol.word.text.starts_with('e')
            && next == Some(Word)
            && kind_at(2).is_none() =>
        {
            Plain
        }
        Parity if !symbols[index + 1..].iter().take(2).any(|next| next.kind == Slot) => {
            if symbol.word.is("even") && next != Some(Plain) && previous != Some(Be) { Word } else { Blocking }
        }
        Multiple if next != Some(As) => Blocking,
        Plain
            if symbol.word.is("number")
                && next == Some(Number)
                && previous == Some(Preposition)
                && cast.puzzle.has_positions() =>
        {
            Slot
        }
        Word if cast.is_noun_for_positions(&symbol.word) => Slot,
        // "Hut 2", where the story is about huts.
        Word if next == Some(Number)
            && cast.puzzle.has_positions()
            && cast.wording.contains(&symbol.word.stem)
            && previous == Some(Preposition) =>
        {
            Slot
        }
        Then if previous == Some(Item)
            && (next == Some(Says) || symbols.iter().any(|symbol| symbol.kind == Quote))
            && symbols.get(index + 1).is_some_and(|next| next.kind == Says || next.may_be_verb()) =>
        {
            Word
        }
        Then if !symbols[..index].iter().any(|earlier| earlier.kind == If) => Blocking,
        kind => kind,
    }
}

/// In "Ann is first, and her dog is 9", the dog is Ann's.
fn opens_clause_as_owner(symbols: &[Symbol], index: usize) -> bool {
    use Kind::*;
    let opens_clause =
        symbols[..index].last().is_none_or(|previous| matches!(previous.kind, Comma | And | But | Or | Then));
    if !opens_clause || !matches!(&*symbols[index].word.text, "his" | "her" | "their") {
        return false;
    }
    let later = &symbols[index + 1..];
    let is_adjective =
        |word: &&Symbol| word.kind == Word && !word.is_possessive && WORDS.class(&word.word.stem).is_none();
    let owned = &later[later.iter().take(2).take_while(is_adjective).count()..];
    matches!(owned, [item, rest @ ..] if item.kind == Item
        && rest.iter().take_while(|later| later.kind.is_soft()).any(Symbol::may_be_verb))
}

/// Whether an ordinal tells of something else than a place, as in "was first seen" and "last name".
fn is_not_a_place(symbols: &[Symbol], index: usize) -> bool {
    let Some(next) = symbols.get(index + 1).map(|next| &next.word) else { return false };
    let is_first_or_last = symbols[index].value.is_none_or(|value| value == Number::ONE);
    let follows_verb = index > 0 && symbols[index - 1].may_be_verb() && symbols[index - 1].kind != Kind::Be;
    let is_adverb =
        next.text.ends_with("ed") && symbols[index + 1].kind != Kind::Slot && is_first_or_last && !follows_verb;
    is_adverb || matches!(&*next.stem, "name" | "seen" | "time" | "week" | "month" | "night" | "year")
}

/// Whether a number is how much more or how far away something is, as in "2 days after" and "3 more goals than".
fn is_amount(symbols: &[Symbol], index: usize) -> bool {
    const MOST_UNIT_WORDS: usize = 2;
    let earlier = &symbols[..index];
    let previous = earlier.last();
    if previous.is_some_and(|previous| previous.kind == Kind::By) {
        return earlier
            .iter()
            .any(|symbol| matches!(symbol.kind, Kind::Than | Kind::Direction) || symbol.word.stem == "differ");
    }
    let is_verb = |symbol: &Symbol| symbol.kind == Kind::Plain && WORDS.dimensions(&symbol.word.stem).is_empty();
    let later = &symbols[index + 1..];
    let units =
        later.iter().take(MOST_UNIT_WORDS).take_while(|symbol| symbol.kind.is_noun() && !is_verb(symbol)).count();
    let after_lead = later[units..].iter().find(|symbol| !matches!(symbol.kind, Kind::Preposition | Kind::Determiner));
    let goes_on = match later.get(units).map(|symbol| symbol.kind) {
        Some(Kind::Comparative | Kind::Direction | Kind::Apart) => true,
        Some(Kind::Between) => units > 0,
        _ => units > 0 && after_lead.is_some_and(|symbol| matches!(symbol.kind, Kind::Left | Kind::Right)),
    };
    let is_a_name = previous.is_some_and(|previous| previous.word.is("the"))
        && units > 0
        && symbols[index].kind != Kind::Determiner;
    goes_on && !is_a_name
}

/// Tells an item from a number that only happens to be one, and finds the number in "the day before".
fn settle_number(symbols: &mut [Symbol], index: usize, cast: &Cast) {
    let symbol = &symbols[index];
    let next = symbols.get(index + 1);
    let is_unit = |next: &Symbol| {
        let is_measure =
            symbol.word.text.starts_with('a') && next.kind.is_noun() && !WORDS.dimensions(&next.word.stem).is_empty();
        next.kind == Kind::Slot || Duration::of_unit(&next.word.text).is_some() || is_measure
    };
    let is_before_direction = symbols
        .get(index + 2)
        .is_some_and(|after| matches!(after.kind, Kind::Direction | Kind::Comparative | Kind::Apart));
    // "On a floor below" does not say how far, as "a floor below" and "on the floor below" do.
    let is_any = symbol.word.text.starts_with('a') && index > 0 && symbols[index - 1].kind == Kind::Preposition;
    if symbol.kind == Kind::Determiner
        && !is_any
        && next.is_some_and(|next| is_unit(next) && !next.word.text.ends_with('s'))
        && is_before_direction
    {
        symbols[index] = Symbol { kind: Kind::Number, value: Some(Number::ONE), ..symbol.clone() };
        return;
    }
    let (Kind::Item, Some(_)) = (symbol.kind, symbol.value) else { return };
    let is_ordinal = WORDS.ordinal(symbol.word.text.split(' ').next().unwrap_or_default()).is_some();
    let is_own_word = |word: &Symbol| symbol.items.iter().any(|&item| cast.profile(item).is_cued_by(&word.word));
    if is_ordinal {
        let is_from_an_end =
            symbols[index + 1..].iter().take(4).any(|later| matches!(later.kind, Kind::Right | Kind::Last | Kind::Top));
        if next.is_some_and(|next| next.kind == Kind::Superlative) {
            symbols[index].kind = Kind::Ordinal;
        } else if next.is_some_and(|next| is_not_a_place(symbols, index) && !is_own_word(next)) {
            symbols[index].kind = Kind::Word;
        } else if is_from_an_end
            && symbols[index + 1..].iter().take(4).all(|later| !matches!(later.kind, Kind::Be | Kind::Item))
        {
            symbols[index].kind = Kind::Ordinal;
        }
        return;
    }
    let previous = index.checked_sub(1).map(|previous| &symbols[previous]);
    let has_subject = symbols[..index]
        .iter()
        .any(|earlier| matches!(earlier.kind, Kind::Item | Kind::Pronoun | Kind::Superlative | Kind::Be));
    let is_a_place = previous.is_some_and(|previous| previous.kind == Kind::Slot && !is_own_word(previous))
        && cast.puzzle.has_positions()
        && symbol.value <= Some(whole(cast.puzzle.people()))
        && symbol.word.number().is_some();
    // The 2 of "2 people" is not the item `$2`.
    let lacks_sign = !symbol.word.text.contains(is_currency)
        && symbol.items.iter().all(|&item| cast.puzzle.label(item).contains(is_currency));
    let is_in_words = symbol.word.text.starts_with(char::is_alphabetic);
    let may_count = lacks_sign || is_in_words;
    let counts_people = |next: &Symbol| {
        matches!(next.kind, Kind::Person | Kind::Slot)
            && next.word.text != next.word.stem
            && !is_own_word(next)
            && may_count
    };
    let counts_everyone =
        |next: &Symbol| may_count && cast.nouns_for_all.contains(&next.word.stem) && next.word.text.ends_with('s');
    let counts_ends = |next: &Symbol| is_in_words && next.word.is("ends");
    let is_a_head_count = next.is_some_and(|next| {
        next.kind == Kind::Different || counts_people(next) || counts_everyone(next) || counts_ends(next)
    }) || previous
        .is_some_and(|previous| matches!(previous.kind, Kind::Exactly | Kind::AtLeast | Kind::AtMost))
        && symbol.word.text.starts_with(char::is_alphabetic)
        && next.is_some_and(|next| !is_own_word(next))
        || (index <= 1
            && symbol.word.text.starts_with(char::is_alphabetic)
            && symbol.value == Some(whole(cast.puzzle.people())));
    let is_a_moment = symbol
        .items
        .iter()
        .all(|&item| matches!(cast.profile(item).dimension, Some(Dimension::Moment | Dimension::Year)));
    if (has_subject && !is_a_moment && is_amount(symbols, index)) || is_a_place || is_a_head_count {
        symbols[index].kind = Kind::Number;
    }
}

/// Of the items that a mention may be, those whose categories the words round it point to most.
fn likeliest_items(symbols: &[Symbol], index: usize, cast: &Cast) -> Vec<ItemId> {
    const REACH: usize = 4;
    let is_near = |symbol: &&Symbol| symbol.kind.is_soft() || symbol.kind == Kind::Not;
    let before = symbols[..index].iter().rev().take(REACH).take_while(is_near);
    let after = symbols[index + 1..].iter().take(REACH / 2).take_while(|symbol| symbol.kind.is_noun());
    let near: Vec<&Token> = before.chain(after).map(|symbol| &symbol.word).collect();
    let mention = &symbols[index];
    let score = |item: ItemId| {
        let profile = cast.profile(item);
        let cues = near.iter().filter(|word| profile.is_cued_by(word) || profile.is_measured_by(word)).count();
        let has_sign =
            mention.value.is_some() && cast.puzzle.label(item).chars().next() == mention.word.text.chars().next();
        // "Color" points to `color` more than to `hair color`, and a name by itself is someone's own.
        let unsaid = profile.name.iter().filter(|stem| near.iter().all(|word| word.stem != **stem)).count();
        let is_own_name = profile.names_people && profile.name.iter().all(|stem| stem == "name");
        (cues, has_sign, if cues > 0 { usize::MAX - unsaid } else { usize::from(is_own_name) })
    };
    let best = mention.items.iter().map(|&item| score(item)).max();
    mention.items.iter().copied().filter(|&item| Some(score(item)) == best).collect()
}
