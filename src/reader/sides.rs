//! The many ways to say who is on whose side, each put as "A is to the left of B" or "A is between B and C".

use super::kind::Kind;
use super::symbol::Symbol;

pub fn simplify(symbols: &mut Vec<Symbol>) {
    drop_neighbor_after_side(symbols);
    put_owners_last(symbols);
    clockwise_as_left(symbols);
    let turned =
        with_object_first(symbols).or_else(|| with_both_sides(symbols)).or_else(|| with_neighbors_last(symbols));
    if let Some(turned) = turned {
        *symbols = turned;
    }
}

fn is_side(symbol: &Symbol) -> bool {
    matches!(symbol.kind, Kind::Left | Kind::Right)
}

/// "The left neighbor of Ann" as "the directly left of Ann".
fn drop_neighbor_after_side(symbols: &mut Vec<Symbol>) {
    while let Some(side) = symbols.windows(2).position(|pair| is_side(&pair[0]) && pair[1].is_neighbor()) {
        let noun = symbols.remove(side + 1);
        if noun.kind == Kind::NextTo {
            symbols.insert(side + 1, noun.of_kind(Kind::Of));
        }
        symbols.insert(side, symbols[side].of_kind(Kind::Directly));
    }
}

/// "To Ann's left" as "to the left of Ann", "Ann's neighbor" as "next to Ann", and "Ann's junior" as "younger than Ann".
fn put_owners_last(symbols: &mut Vec<Symbol>) {
    for index in 0..symbols.len() {
        if !symbols[index].is_possessive || symbols[index].kind != Kind::Item {
            continue;
        }
        let adverbs = symbols[index + 1..].iter().take_while(|symbol| symbol.kind == Kind::Directly).count();
        let is_after_years = index > 0 && symbols[index - 1].word.stem == "year";
        let Some(noun) = symbols.get_mut(index + 1 + adverbs) else { continue };
        let mut of = is_side(noun).then(|| noun.of_kind(Kind::Of));
        if noun.kind == Kind::Word && matches!(&*noun.word.text, "junior" | "senior") && is_after_years {
            (noun.kind, noun.word.text) =
                (Kind::Comparative, if noun.word.is("junior") { "younger" } else { "older" }.into());
            of = Some(noun.of_kind(Kind::Than));
        }
        if noun.kind == Kind::Blocking && noun.is_neighbor() {
            noun.kind = Kind::NextTo;
        } else if of.is_none() {
            continue;
        }
        symbols[index].is_possessive = false;
        symbols[index..=index + 1 + adverbs].rotate_left(1);
        symbols.splice(index + 1 + adverbs..index + 1 + adverbs, of);
    }
}

/// "Going clockwise, Ann comes after Bob" as "Ann comes left of Bob".
fn clockwise_as_left(symbols: &mut Vec<Symbol>) {
    let Some(comma) = symbols.iter().take(3).position(|symbol| symbol.kind == Kind::Comma) else { return };
    let is_clockwise =
        matches!(&symbols[..comma], [verb, way] if verb.word.text.ends_with("ing") && way.word.is("clockwise"));
    let is_order = |symbol: &Symbol| symbol.word.is("after") || symbol.word.is("before");
    let is_direct = |pair: &[Symbol]| pair[0].kind == Kind::Directly && is_order(&pair[1]);
    if is_clockwise && let Some(adverb) = symbols.windows(2).position(is_direct) {
        let order = &symbols[adverb + 1];
        let side = order.of_kind(if order.word.is("after") { Kind::Left } else { Kind::Right });
        symbols.splice(adverb + 1..adverb + 2, [side.clone(), side.of_kind(Kind::Of)]);
        symbols.drain(..=comma);
    }
}

/// "Ann's neighbors are Bob and Cy" as "Ann is directly between Bob and Cy", and "Neither of Ann's neighbors has the
/// dog" as "Ann is not next to the dog".
fn with_neighbors_last(symbols: &[Symbol]) -> Option<Vec<Symbol>> {
    let owner = symbols.iter().position(|symbol| symbol.kind == Kind::Item && symbol.is_possessive)?;
    let noun = owner + 1 + usize::from(symbols.get(owner + 1)?.word.is("two"));
    let neighbors = symbols.get(noun).filter(|noun| noun.kind == Kind::Neighbors)?;
    let (lead, rest) = (&symbols[..owner], &symbols[noun + 1..]);
    let owner = [Symbol { is_possessive: false, ..symbols[owner].clone() }];
    let words = |kinds: [Kind; 3]| kinds.map(|kind| neighbors.of_kind(kind));
    if lead.iter().all(|symbol| symbol.kind == Kind::Determiner) {
        let (verb, pair) = rest.split_first()?;
        let and = pair.iter().position(|symbol| symbol.kind == Kind::And)?;
        let is_a_pair = verb.kind == Kind::Be && is_one_person(&pair[..and]) && is_one_person(&pair[and + 1..]);
        return is_a_pair.then(|| [&owner[..], &words([Kind::Be, Kind::Directly, Kind::Between]), pair].concat());
    }
    let is_denied = matches!(lead, [neither, of] if neither.kind == Kind::Neither && of.kind == Kind::Of);
    let item = rest
        .iter()
        .find(|symbol| symbol.kind == Kind::Item)
        .filter(|_| is_denied && is_one_person(rest) && !rest.iter().any(Symbol::is_reported))?;
    Some([&owner[..], &words([Kind::Be, Kind::Not, Kind::NextTo]), std::slice::from_ref(item)].concat())
}

/// The subject, the verb and the rest of a sentence that starts as "Ann has" does.
fn split_at_has(symbols: &[Symbol]) -> Option<(&[Symbol], &Symbol, &[Symbol])> {
    let first_item = symbols.iter().position(|symbol| symbol.kind == Kind::Item)?;
    let has =
        first_item + symbols[first_item..].iter().position(|symbol| symbol.word.is("has") || symbol.word.is("had"))?;
    // "Ann, who is last, has …"
    let (named, subject) = match &symbols[..has] {
        [subject @ .., comma] if comma.kind == Kind::Comma => {
            (subject.split(|symbol| symbol.kind == Kind::Comma).next()?, subject)
        }
        subject => (subject, subject),
    };
    is_one_person(named).then(|| (subject, &symbols[has], &symbols[has + 1..]))
}

fn is_one_person(words: &[Symbol]) -> bool {
    matches!(words.iter().filter(|symbol| !symbol.kind.is_soft()).collect::<Vec<_>>()[..], [only] if only.kind == Kind::Item)
}

/// "Ann has Bob on her left" as "Bob is on the left of Ann".
fn with_object_first(symbols: &[Symbol]) -> Option<Vec<Symbol>> {
    let (subject, has, rest) = split_at_has(symbols)?;
    let (side, before_side) = rest.split_last().filter(|(side, _)| is_side(side))?;
    let is_lead = |symbol: &&Symbol| {
        matches!(symbol.kind, Kind::Directly | Kind::Somewhere | Kind::Preposition | Kind::As | Kind::Determiner)
    };
    let (object, lead) = before_side.split_at(before_side.len() - before_side.iter().rev().take_while(is_lead).count());
    // In "Ann has the house on the left", no one else is meant.
    let is_subjects_side =
        lead.iter().any(|word| word.kind == Kind::As || matches!(&*word.word.text, "his" | "her" | "their"));
    let adverb = lead.iter().find(|word| matches!(word.kind, Kind::Directly | Kind::Somewhere));
    let relation: Vec<Symbol> = [has.of_kind(Kind::Be)]
        .into_iter()
        .chain(adverb.cloned())
        .chain([side.clone(), side.of_kind(Kind::Of)])
        .collect();
    (is_subjects_side && is_one_person(object)).then(|| [object, &relation, subject].concat())
}

/// "Ann has Bob on one side and Cy on the other" as "Ann is directly between Bob and Cy".
fn with_both_sides(symbols: &[Symbol]) -> Option<Vec<Symbol>> {
    let (subject, has, rest) = split_at_has(symbols)?;
    let one_side = rest
        .windows(4)
        .position(|words| words[1].word.is("one") && words[2].word.is("side") && words[3].kind == Kind::And)?;
    let (first, and, rest) = (&rest[..one_side], &rest[one_side + 3], &rest[one_side + 4..]);
    let rest = rest.split_last().filter(|(last, _)| last.word.is("side")).map_or(rest, |(_, rest)| rest);
    let [second @ .., _, other] = rest else { return None };
    let relation = [Kind::Be, Kind::Directly, Kind::Between].map(|kind| has.of_kind(kind));
    (other.kind == Kind::TheOther && is_one_person(subject) && is_one_person(first) && is_one_person(second))
        .then(|| [subject, &relation, first, std::slice::from_ref(and), second].concat())
}
